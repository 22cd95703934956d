import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


class Answer(NamedTuple):
    allowed: bool
    # How long a denied client should wait. 0 when allowed.
    retry_after_ms: float


@dataclass
class Bucket:
    tokens: float
    refilled_at: float


class TokenBucketLimiter:
    """A bucket of tokens for each client. A request costs one."""

    def __init__(
        self,
        capacity: int,
        refill_per_second: float,
        now: Callable[[], float],
    ):
        # The most tokens that a bucket holds.
        self.capacity = capacity
        self.refill_per_second = refill_per_second
        # The time, in milliseconds.
        self.now = now
        self.buckets: dict[str, Bucket] = {}

    def take(self, key: str) -> Answer:
        bucket = self._bucket_for(key)
        self._refill(bucket)

        if bucket.tokens >= 1:
            bucket.tokens -= 1
            return Answer(True, 0)
        missing = 1 - bucket.tokens
        wait = missing / self.refill_per_second * 1000
        return Answer(False, math.ceil(wait))

    def _bucket_for(self, key: str) -> Bucket:
        if key not in self.buckets:
            self.buckets[key] = Bucket(self.capacity, self.now())
        return self.buckets[key]

    def _refill(self, bucket: Bucket) -> None:
        now = self.now()
        seconds = (now - bucket.refilled_at) / 1000
        earned = seconds * self.refill_per_second
        bucket.tokens = min(self.capacity, bucket.tokens + earned)
        bucket.refilled_at = now
