from collections import deque
from collections.abc import Callable
from typing import Literal, Protocol


class Job(Protocol):
    id: int
    kind: Literal["work", "health"]


class BoundedQueue:
    """Holds requests until a worker is free.

    Each is handed out or refused, once.
    """

    def __init__(
        self,
        capacity: int,
        timeout_ms: int,
        service_ms: int,
        retry_after_ms: int,
        now: Callable[[], float],
        refuse: Callable[[Job, int, dict[str, str]], None],
    ):
        # Places for waiting work. Health checks need none.
        self.capacity = capacity
        # How long a caller waits for its answer, from offer().
        self.timeout_ms = timeout_ms
        # How long a slow request takes to serve.
        self.service_ms = service_ms
        # How long a refused caller should stay away.
        self.retry_after_ms = retry_after_ms
        self.now = now
        # Takes a job, an HTTP status and headers.
        self.refuse = refuse
        self.waiting: deque[tuple[Job, float]] = deque()

    def offer(self, job: Job) -> None:
        self.waiting.append((job, self.now()))

    def next(self) -> Job | None:
        """What a free worker should do next, if anything."""
        while self.waiting:
            job, since = self.waiting.popleft()
            waited = self.now() - since
            if waited <= self.timeout_ms:
                return job
            self._shed(job)
        return None

    def _shed(self, job: Job) -> None:
        self.refuse(job, 503, {})
