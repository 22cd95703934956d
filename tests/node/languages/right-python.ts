// Right solutions besides the model ones, each built in another way.

export const RIGHT = {
  "token-bucket": {
    "exact fractions under a lock, with a BOM, CRLF and a __main__ block": `\uFEFF# -*- coding: utf-8 -*-
"""Um limitador, com reposição exata."""
from __future__ import annotations
import threading
from fractions import Fraction

class TokenBucketLimiter:
    def __init__(self, capacity, refill_per_second, now):
        self.full, self.now = capacity, now
        self.rate = Fraction(str(refill_per_second)) / 1000
        self.lock, self.keys = threading.Lock(), {}

    def take(self, key):
        with self.lock:
            now = self.now()
            tokens, at = self.keys.get(key, (self.full, now))
            tokens = min(self.full, tokens + (now - at) * self.rate)
            if tokens < 1:
                return False, (1 - tokens) / self.rate
            self.keys[key] = tokens - 1, now
            return True, 0

if __name__ == "__main__":
    raise SystemExit(input())
`.replaceAll("\n", "\r\n"),
    "GCRA in integers": `from collections import defaultdict
class TokenBucketLimiter:
    def __init__(self, *, capacity, refill_per_second, now):
        self.slack, self.gain, self.now = (capacity - 1) * 10**6, round(refill_per_second * 1000), now
        self.due = defaultdict(int)
    def take(self, key):
        now = self.now() * self.gain
        if (early := self.due[key] - now - self.slack) > 0:
            return False, -(-early // self.gain)
        self.due[key] = max(now, self.due[key]) + 10**6
        return True, 0
`,
    "decimals in a dataclass, with an enum and logging": `import enum, logging
from dataclasses import dataclass, field
from decimal import Decimal, ROUND_CEILING
from typing import Callable, NamedTuple
log = logging.getLogger(__name__)
class Verdict(enum.Enum):
    ALLOW = enum.auto()
    DENY = enum.auto()
class Answer(NamedTuple):
    allowed: bool
    retry_after_ms: Decimal
@dataclass(slots=True)
class TokenBucketLimiter:
    capacity: int
    refill_per_second: float
    now: Callable[[], float]
    levels: dict[str, tuple[Decimal, int]] = field(default_factory=dict)
    def __post_init__(self):
        log.info("made with %d", self.capacity)
    def take(self, key: str) -> Answer:
        rate, now = Decimal(str(self.refill_per_second)) / 1000, self.now()
        level, at = self.levels.get(key, (Decimal(self.capacity), now))
        level = min(Decimal(self.capacity), level + (now - at) * rate)
        match Verdict.ALLOW if level >= 1 else Verdict.DENY:
            case Verdict.ALLOW:
                self.levels[key] = level - 1, now
                return Answer(True, Decimal(0))
        return Answer(False, ((1 - level) / rate).to_integral_value(ROUND_CEILING))
`,
    "a debt, forgotten through a heap once it is paid": `import heapq, math
class TokenBucketLimiter:
    def __init__(self, capacity, refill_per_second, now):
        self.capacity, self.rate, self.now = capacity, refill_per_second / 1000, now
        self.debts, self.paid_by = {}, []
    def owed(self, key, now):
        since, calls = self.debts.get(key, (now, 0))
        return calls - (now - since) * self.rate
    def take(self, key):
        now = self.now()
        while self.paid_by and self.paid_by[0][0] < now:
            _, old = heapq.heappop(self.paid_by)
            if self.owed(old, now) <= 0:
                self.debts.pop(old, None)
        debt = self.owed(key, now)
        if debt <= 0:
            self.debts[key], debt = (now, 0), 0
        if debt + 1 > self.capacity:
            return False, math.ceil((debt + 1 - self.capacity) / self.rate)
        since, calls = self.debts[key]
        self.debts[key] = since, calls + 1
        heapq.heappush(self.paid_by, (now + (debt + 1) / self.rate, key))
        return True, 0.0
`,
  },
  retry: {
    "a generator of ceilings": `from http import HTTPStatus
def ceilings(ceiling, cap):
    while True:
        yield ceiling
        ceiling = min(cap, ceiling * 2)
def retry(call, *, max_attempts, base_ms, cap_ms, deadline, now, sleep, random):
    reply = call()
    for _, ceiling in zip(range(max_attempts - 1), ceilings(base_ms, cap_ms)):
        if reply.status != HTTPStatus.TOO_MANY_REQUESTS and reply.status < 500:
            break
        wait = max(1000 * (reply.retry_after or 0), random() * ceiling)
        if now() + wait >= deadline:
            break
        sleep(wait)
        reply = call()
    return reply
`,
    "sleeping in slices of a second": `def retry(call, **o):
    for attempt in range(o["max_attempts"]):
        reply = call()
        if not (reply.status == 429 or reply.status // 100 == 5) or attempt == o["max_attempts"] - 1:
            return reply
        left = (reply.retry_after or 0) * 1000 + o["random"]() * min(o["cap_ms"], o["base_ms"] << attempt)
        if o["now"]() + left >= o["deadline"]:
            return reply
        while left > 0:
            o["sleep"](min(left, 1000))
            left -= 1000
`,
    "a policy object, with whole milliseconds": `import itertools, math
from dataclasses import dataclass
@dataclass(frozen=True)
class Policy:
    base: int
    cap: int
    def wait(self, attempt, reply, draw):
        return 1000 * (reply.retry_after or 0) + math.floor(draw * min(self.cap, self.base * 2.0 ** min(attempt, 30)))
def retry(call, max_attempts, base_ms, cap_ms, deadline, now, sleep, random):
    policy = Policy(base_ms, cap_ms)
    for attempt in itertools.count():
        match reply := call():
            case object(status=status) if (status == 429 or status >= 500) and attempt + 1 < max_attempts:
                wait = policy.wait(attempt, reply, random())
                if wait < deadline - now():
                    sleep(wait)
                    continue
        return reply
`,
    "an exception for giving up, and exact fractions": `from fractions import Fraction
class GiveUp(Exception): pass
def retry(call, *, max_attempts, base_ms, cap_ms, deadline, now, sleep, random):
    made = 0
    try:
        while True:
            reply = call()
            made += 1
            if made == max_attempts or reply.status not in {429, *range(500, 505)}:
                raise GiveUp
            wait = (1 - Fraction(random())) * min(cap_ms, base_ms * 2 ** (made - 1))
            if reply.retry_after is not None:
                wait += reply.retry_after * 1000
            if now() + wait >= deadline:
                raise GiveUp
            sleep(wait)
    except GiveUp:
        return reply
`,
  },
  "bounded-queue": {
    "one heap for both kinds": `import heapq, itertools, math
class BoundedQueue:
    def __init__(self, capacity, timeout_ms, service_ms, retry_after_ms, now, refuse):
        self.room, self.patience, self.now = capacity, timeout_ms - service_ms, now
        self.no = lambda job: refuse(job, 503, {"retry-after": math.ceil(retry_after_ms / 1000)})
        self.heap, self.turn = [], itertools.count()
    def offer(self, job):
        is_work = job.kind == "work"
        if is_work and not self.room:
            return self.no(job)
        self.room -= is_work
        heapq.heappush(self.heap, (is_work, next(self.turn), self.now(), job))
    def next(self):
        while self.heap:
            is_work, _, since, job = heapq.heappop(self.heap)
            self.room += is_work
            if not is_work or self.now() - since <= self.patience:
                return job
            self.no(job)
`,
    "a dataclass that expires eagerly": `from collections import deque
from dataclasses import dataclass, field
from http import HTTPStatus
@dataclass
class BoundedQueue:
    capacity: int
    timeout_ms: int
    service_ms: int
    retry_after_ms: int
    now: object
    refuse: object
    work: deque = field(default_factory=deque)
    checks: list = field(default_factory=list)
    def shed(self, job):
        self.refuse(job, status=HTTPStatus.SERVICE_UNAVAILABLE, headers={"Retry-After": f"{-(-self.retry_after_ms // 1000)}"})
    def expire(self):
        while self.work and self.work[0][0] < self.now():
            self.shed(self.work.popleft()[1])
    def offer(self, job):
        self.expire()
        if job.kind == "health":
            self.checks.append(job)
        elif len(self.work) == self.capacity:
            self.shed(job)
        else:
            self.work.append((self.now() + self.timeout_ms - self.service_ms, job))
    def next(self):
        self.expire()
        return self.checks.pop() if self.checks else self.work.popleft()[1] if self.work else None
`,
    "the standard library's queues": `import queue
class BoundedQueue:
    def __init__(self, capacity, timeout_ms, service_ms, retry_after_ms, now, refuse):
        self.work, self.checks = queue.Queue(capacity), queue.SimpleQueue()
        self.patience, self.now, self.refuse = timeout_ms - service_ms, now, refuse
        self.headers = {"Retry-After": str((retry_after_ms + 999) // 1000)}
    def offer(self, job):
        try:
            (self.checks if job.kind == "health" else self.work).put_nowait((job, self.now()))
        except queue.Full:
            self.refuse(job, 503, self.headers)
    def next(self):
        if not self.checks.empty():
            return self.checks.get()[0]
        while not self.work.empty():
            job, since = self.work.get()
            if self.now() - since < self.patience:
                return job
            self.refuse(job, 503, self.headers)
`,
    "a dict keyed by job, which prints": `import math
class BoundedQueue:
    def __init__(self, **options):
        vars(self).update(options)
        self.since = {}
    def shed(self, job):
        print("refused", job)
        self.refuse(job, 503, {"Content-Type": "text/plain", "RETRY-AFTER": float(math.ceil(self.retry_after_ms / 1e3))})
    def offer(self, job):
        if job.kind == "work" and sum(other.kind == "work" for other in self.since) >= self.capacity:
            self.shed(job)
        else:
            self.since[job] = self.now()
    def next(self):
        for job in sorted(self.since, key=lambda job: job.kind):
            if self.now() - self.since.pop(job) + self.service_ms <= self.timeout_ms:
                return job
            self.shed(job)
`,
  },
};
