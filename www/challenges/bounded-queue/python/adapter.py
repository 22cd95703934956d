"""The methods that the tests call, as in `../adapter.ts`."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import CoroutineType, ModuleType

from driver import call_by_name, refuse

# In the order of Rust's `Action`. Any other is `next()`.
KINDS = ("work", "health")


@dataclass(unsafe_hash=True)
class Job:
    id: int
    kind: str


class Adapter:
    METHODS = "create step"

    offer: Callable[[Job], object]
    next: Callable[[], object]

    def __init__(self, submission: ModuleType) -> None:
        self.submission = submission
        self.time = 0
        self.offered = 0
        self.refusals: list[tuple[int, int, str | None]] = []

    def create(self, capacity: int, timeout_ms: int, service_ms: int, retry_after_ms: int, start: int) -> int:
        make = getattr(self.submission, "BoundedQueue", None)
        self.time = start
        queue = call_by_name(
            make,
            capacity=capacity,
            timeout_ms=timeout_ms,
            service_ms=service_ms,
            retry_after_ms=retry_after_ms,
            now=self.now,
            refuse=self.refuse,
        )
        offer, take_next = getattr(queue, "offer", None), getattr(queue, "next", None)
        if not callable(offer) or not callable(take_next):
            refuse("no-method")
        self.offer, self.next = offer, take_next
        return 0

    def now(self) -> int:
        return self.time

    def refuse(self, job: object, status: object, headers: object = None) -> None:
        job_id = self.id_of(job, "bad-job")
        if not isinstance(status, int) or abs(status) > 1e9:
            refuse("bad-response", status)
        if not isinstance(headers, Mapping | None):
            refuse("bad-response", headers)
        self.refusals.append((job_id, int(status), retry_after_in(headers or {})))

    def id_of(self, job: object, kind: str) -> int:
        job_id = getattr(job, "id", None)
        if not isinstance(job_id, int) or not 1 <= job_id <= self.offered:
            refuse(kind, job)
        return job_id

    def step(self, action: int, at: int) -> int | str:
        """Gives the id handed out, or 0. If there were refusals, that and they are written as JSON."""
        self.time = at
        self.refusals.clear()
        is_offer = action < len(KINDS)
        self.offered += is_offer
        answer = self.offer(Job(self.offered, KINDS[action])) if is_offer else self.next()
        if isinstance(answer, CoroutineType):
            answer.close()
            refuse("async")
        served = 0 if is_offer or answer is None else self.id_of(answer, "bad-next")
        return json.dumps((served, self.refusals)) if self.refusals else served


def retry_after_in(headers: Mapping[object, object]) -> str | None:
    for name, value in headers.items():
        if str(name).lower() != "retry-after" or value is None:
            continue
        if not isinstance(value, (str, int, float)):
            refuse("bad-response", headers)
        is_whole = isinstance(value, float) and value.is_integer()
        return str(int(value) if is_whole else value).strip()[:40]
    return None
