"""The methods that the tests call, as in `../adapter.ts`. A Python loop cannot be paused, so a turn runs one client to its end."""

import json
import math
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from types import CoroutineType, ModuleType
from typing import TypedDict

from driver import call_by_name, describe, note_event, refuse

MULTIPLIER = 48_271
MODULUS = 2_147_483_647
# Stands in for an endless sleep, which JSON cannot hold.
LONGEST_SLEEP_MS = 1e15
# A loop that draws until it likes the number would never end on a draw that is always the same.
MOST_STEADY_DRAWS = 100


class Planned(TypedDict):
    status: int
    retryAfter: int | None
    takesMs: int


class Case(TypedDict):
    maxAttempts: int
    baseMs: int
    capMs: int
    start: int
    deadline: int | None
    replies: list[Planned]


class Draws(TypedDict):
    seed: int
    steady: float | None


@dataclass(frozen=True)
class Reply:
    status: int
    retry_after: int | None


class Halt(BaseException):
    """Ends a client that would go on too long."""


class Client:
    """It has a clock of its own, in milliseconds from the start."""

    def __init__(self, case: Case, draws: Draws, is_heard: bool, most_sleeps: int) -> None:
        self.case = case
        self.start = case["start"]
        self.state = draws["seed"]
        self.steady = draws["steady"]
        self.is_heard = is_heard
        self.sleeps_left = most_sleeps
        self.sleeps_since_call = 0
        self.time: float = 0
        self.calls: list[float] = []
        self.drawn: list[int] = []
        self.draws = 0
        self.clock_reads = 0
        self.has_slept = False
        self.bad_sleep: tuple[int, str] | None = None
        self.is_halted = False
        self.is_cut_short = False

    def planned(self, call: int) -> Planned:
        replies = self.case["replies"]
        return replies[min(call, len(replies) - 1)]

    def call(self) -> Reply:
        if self.is_halted:
            raise Halt
        planned = self.planned(len(self.calls))
        self.calls.append(self.time)
        self.drawn.append(self.draws)
        self.sleeps_since_call = 0
        if self.is_heard:
            note_event(repr(self.time))
        # Two calls too many tell an off-by-one from a loop with no end.
        if len(self.calls) > self.case["maxAttempts"] + 1:
            self.is_halted = True
            raise Halt
        self.time += planned["takesMs"]
        return Reply(planned["status"], planned["retryAfter"])

    def now(self) -> float:
        self.clock_reads += 1
        return self.start + self.time

    def sleep(self, ms: object) -> None:
        if self.is_halted:
            raise Halt
        length = length_of(ms)
        if length >= 0:
            self.has_slept = self.has_slept or length > 0
            self.time += length
        elif self.bad_sleep is None:
            self.bad_sleep = (len(self.calls), describe(ms))
        self.sleeps_since_call += 1
        self.sleeps_left -= 1
        if self.sleeps_left < 0:
            self.end_long_wait()

    def end_long_wait(self) -> None:
        """Sleeping in slices is fine, so a wait that could still be right is judged as far as it went."""
        planned = self.planned(max(0, len(self.calls) - 1))
        waited = self.time - (self.calls[-1] if self.calls else 0) - planned["takesMs"]
        is_overdue = waited > (planned["retryAfter"] or 0) * 1000 + self.case["capMs"] + 1
        is_still = self.sleeps_since_call > 1000 and waited < self.sleeps_since_call / 100
        if is_still or (is_overdue and len(self.calls) <= 1 and not planned["retryAfter"]):
            refuse("endless")
        self.is_halted = True
        self.is_cut_short = not is_overdue
        raise Halt

    def random(self) -> float:
        self.state = self.state * MULTIPLIER % MODULUS
        self.draws += 1
        if self.steady is None or self.draws - (self.drawn[-1] if self.drawn else 0) > MOST_STEADY_DRAWS:
            return (self.state - 1) / MODULUS
        return self.steady

    def run(self, retry: object) -> dict[str, object]:
        """Gives Rust's `Conduct`."""
        case = self.case
        try:
            returned = call_by_name(
                retry,
                self.call,
                max_attempts=case["maxAttempts"],
                base_ms=case["baseMs"],
                cap_ms=case["capMs"],
                deadline=math.inf if case["deadline"] is None else self.start + case["deadline"],
                now=self.now,
                sleep=self.sleep,
                random=self.random,
            )
        except Halt:
            returned = None
        if isinstance(returned, CoroutineType):
            returned.close()
            refuse("async")
        if not self.calls:
            refuse("no-call")
        status = None if self.is_halted else getattr(returned, "status", None)
        if not self.is_halted and not isinstance(status, int):
            refuse("bad-answer", returned)
        return {
            "calls": self.calls,
            "drawn": self.drawn,
            "draws": self.draws,
            "clockReads": self.clock_reads,
            "hasSlept": self.has_slept,
            "ended": self.time,
            "status": status,
            "badSleep": self.bad_sleep,
            "isCutShort": self.is_cut_short,
        }


def length_of(ms: object) -> float:
    """Negative or NaN, if it is no length of time."""
    if isinstance(ms, int):
        # It may be too large for a float.
        return max(-1, min(ms, LONGEST_SLEEP_MS))
    return min(float(ms), LONGEST_SLEEP_MS) if isinstance(ms, (float, Decimal, Real)) else math.nan


class Adapter:
    METHODS = "start turn callAt report"

    def __init__(self, submission: ModuleType) -> None:
        self.submission = submission
        self.waiting: list[Client] = []
        self.seen: list[dict[str, object]] = []

    def start(self, order: str) -> int:
        case, draws, is_heard, most_sleeps = json.loads(order)
        self.waiting = [Client(case, own, is_heard, most_sleeps) for own in reversed(draws)]
        self.seen = []
        return len(self.waiting)

    def turn(self) -> int:
        """Says how many clients are left."""
        self.seen.append(self.waiting.pop().run(getattr(self.submission, "retry", None)))
        return len(self.waiting)

    def callAt(self, call: int) -> int:
        """The calls of a client that is heard are events in what it prints."""
        return -1

    def report(self) -> str:
        return json.dumps(self.seen)
