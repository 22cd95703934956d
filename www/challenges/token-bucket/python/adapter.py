"""The methods that the tests call, as in `../adapter.ts`."""

import math
from collections.abc import Callable
from decimal import Decimal
from numbers import Real
from types import CoroutineType, ModuleType

from driver import call_by_name, refuse

# A denial is its wait, which is finite.
ALLOWED = math.inf
ALLOWED_WITH_WAIT = -math.inf


class Clock:
    def __init__(self, time: int) -> None:
        self.time = time
        self.reads = 0

    def now(self) -> int:
        self.reads += 1
        return self.time


class Adapter:
    METHODS = "create take lastWait clockReads"

    def __init__(self, submission: ModuleType) -> None:
        self.submission = submission
        self.limiters: list[tuple[Callable[[str], object], Clock]] = []
        self.wait = 0.0

    def create(self, capacity: int, refill_per_second: float, now: int) -> int:
        make = getattr(self.submission, "TokenBucketLimiter", None)
        clock = Clock(now)
        limiter = call_by_name(make, capacity=capacity, refill_per_second=float(refill_per_second), now=clock.now)
        take = getattr(limiter, "take", None)
        if not callable(take):
            refuse("no-take")
        self.limiters.append((take, clock))
        return len(self.limiters) - 1

    def take(self, index: int, key: str, now: int) -> float:
        take, clock = self.limiters[index]
        clock.time = now
        answer = take(key)
        allowed, wait = answer if isinstance(answer, tuple) and len(answer) == 2 else parts_of(answer)
        if allowed is not True and allowed is not False:
            refuse("bad-allowed", allowed)
        self.wait = milliseconds(wait)
        if not allowed:
            return self.wait
        return ALLOWED_WITH_WAIT if self.wait else ALLOWED

    def lastWait(self) -> float:
        return self.wait

    def clockReads(self) -> int:
        return sum(clock.reads for _, clock in self.limiters)


def parts_of(answer: object) -> tuple[object, object]:
    """A list or a dataclass will do for the tuple."""
    match answer:
        case [allowed, wait]:
            return allowed, wait
        case CoroutineType():
            answer.close()
            refuse("async-answer")
    if hasattr(answer, "allowed") and hasattr(answer, "retry_after_ms"):
        return answer.allowed, answer.retry_after_ms
    refuse("bad-answer", answer)


def milliseconds(wait: object) -> float:
    if isinstance(wait, (int, float, Decimal, Real)) and not isinstance(wait, bool) and math.isfinite(wait):
        return float(wait)
    refuse("bad-wait", wait)
