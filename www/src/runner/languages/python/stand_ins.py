"""Runs inside the sandbox. It replaces what would block or call the system with something that says so."""

import builtins
import os
import random
import threading
import time
from typing import NoReturn


class Refusal(BaseException):
    """Ends the grading with a `fault-` message. `except Exception` does not catch it."""

    def __init__(self, cause: str, detail: str = "", kind: str = "") -> None:
        self.stop = {"cause": cause, "detail": detail, "kind": kind}


def missing(cause: str, name: str) -> object:
    def refuse(*args: object, **options: object) -> NoReturn:
        raise Refusal(cause, name)

    return refuse


class Lock:
    """There is one thread, so to wait for a lock that is held would be to wait for ever."""

    def __init__(self) -> None:
        self._is_held = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if not self._is_held:
            self._is_held = True
            return True
        if blocking and timeout < 0:
            raise Refusal("deadlock")
        return False

    def release(self) -> None:
        if not self._is_held:
            raise RuntimeError("release unlocked lock")
        self._is_held = False

    def locked(self) -> bool:
        return self._is_held

    __enter__ = acquire

    def __exit__(self, *exception: object) -> None:
        self.release()


seed_as_given = random.Random.seed


def seed(self: random.Random, a: int | None = None, version: int = 2) -> None:
    """With no seed, Python would ask the system for one."""
    seed_as_given(self, random.getrandbits(64) if a is None else a, version)


random.seed(1)
for owner, name, stand_in in [
    (builtins, "open", missing("no-system", "open()")),
    (builtins, "input", missing("no-system", "input()")),
    (builtins, "breakpoint", missing("no-system", "breakpoint()")),
    (time, "sleep", missing("no-timers", "time.sleep()")),
    (threading.Timer, "start", missing("no-timers", "threading.Timer")),
    (threading.Thread, "start", missing("no-timers", "threading.Thread")),
    (threading, "Lock", Lock),
    (threading, "_allocate_lock", Lock),
    (os, "urandom", random.randbytes),
    (random, "_urandom", random.randbytes),
    (random.Random, "seed", seed),
]:
    setattr(owner, name, stand_in)

# The module's own function was bound to the old method.
random.seed = vars(random)["_inst"].seed
