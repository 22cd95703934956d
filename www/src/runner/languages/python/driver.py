"""Runs inside the sandbox, beside the submission, so the host trusts nothing from here."""

import gc
import io
import itertools
import json
import linecache
import logging
import struct
import sys
import traceback
from types import ModuleType
from typing import NoReturn

from app import OFFERED
from stand_ins import Refusal

DETAIL_LENGTH = 300
FRAMES_SHOWN = 8
# No object is smaller.
BYTES_AN_OBJECT = 16
# Starts a line that tells of an event, not one that the submission printed. `printout.ts` has it too.
EVENT = "\x01"

# The host reads this straight from memory after each call: a count of bytes, then those bytes.
# There is room for more than it keeps, so that it can tell when some is lost.
ROOM = 256 * 1024
COUNT = struct.Struct("<I")
PRINTED = bytearray(COUNT.size + ROOM)
# While a view is held, the array cannot be moved.
printed_text = memoryview(PRINTED)[COUNT.size :]

file_name = ""


class Printer(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        (start,) = COUNT.unpack_from(PRINTED)
        data = text[:ROOM].encode("utf-8", "backslashreplace")[: ROOM - start]
        printed_text[start : start + len(data)] = data
        COUNT.pack_into(PRINTED, 0, start + len(data))
        return len(text)


printer = Printer()
sys.stdout = sys.stderr = printer
# The submission's text is in the cache, and there is no file to check it against.
linecache.checkcache = lambda filename=None: None
# Python would show only warnings. Whoever logs here wants to see it, unless they set a level themselves.
logging.root.setLevel(logging.DEBUG)
logging.lastResort = logging.StreamHandler(printer)


def load(source: str, name: str) -> ModuleType:
    """Runs a file as an imported module, so that its `__main__` block does not run."""
    global file_name
    file_name = name
    linecache.cache[name] = (len(source), None, [f"{line}\n" for line in source.split("\n")], name)
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = name
    exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    return module


def refuse(kind: str, culprit: object = None) -> NoReturn:
    """Ends the grading with this kind of the challenge's `fault-contract` message."""
    raise Refusal("contract", describe(culprit), kind)


def call_by_name(function: object, *arguments: object, **options: object) -> object:
    """Python's own complaint about a signature would take the submission's names for the right ones."""
    if not callable(function):
        refuse("no-export")
    try:
        return function(*arguments, **options)
    except TypeError as error:
        has_entered = error.__traceback__ and error.__traceback__.tb_next
        if has_entered:
            raise
    refuse("signature")


def describe(value: object) -> str:
    """Without an address, which would say nothing."""
    text = repr(value)
    return f"an object of type {type(value).__name__}" if " at 0x" in text else text[:DETAIL_LENGTH]


def note_event(text: str) -> None:
    printer.write(f"{EVENT}{text}\n")


def held_bytes() -> int:
    """An estimate, from the references that live objects hold. This build's allocator keeps no count."""
    gc.collect()
    return len(gc.get_referents(*gc.get_objects())) * BYTES_AN_OBJECT


def explain(error: BaseException) -> str:
    """What an exception means, as the host's `Stop`."""
    if isinstance(error, (MemoryError, RecursionError)):
        # There may be no room for more than this.
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == file_name]
        cause = "memory" if isinstance(error, MemoryError) else "stack"
        return json.dumps({"cause": cause, "line": lines[-1] if lines else None})

    told = traceback.TracebackException.from_exception(error, lookup_lines=False)
    place = located(told.stack)
    if isinstance(error, Refusal):
        return json.dumps(error.stop | place)
    if isinstance(error, ModuleNotFoundError):
        return json.dumps({"cause": "no-module", "detail": error.name, "kind": ", ".join(OFFERED[1:])} | place)
    lines_told = list(told.format_exception_only())
    if isinstance(error, SyntaxError) and error.filename == file_name:
        detail = lines_told[-1].removeprefix("SyntaxError: ").strip()
        trace = "".join(lines_told[:-1]).rstrip()[: DETAIL_LENGTH * 3]
        return json.dumps({"cause": "syntax", "detail": detail, "line": error.lineno, "trace": trace})
    return json.dumps({"cause": "exception", "detail": "".join(lines_told).strip()[:DETAIL_LENGTH]} | place)


def whereabouts() -> str:
    """Where the submission was when it was stopped from outside, which leaves its frames as they were."""
    sys.setrecursionlimit(sys.getrecursionlimit() + 100)
    frames = itertools.islice(traceback.walk_stack(sys._getframe()), 100)
    own = [(frame.f_code, line) for frame, line in frames]
    stack = [traceback.FrameSummary(code.co_filename, line, code.co_name) for code, line in reversed(own)]
    return json.dumps(located(stack))


def located(stack: list[traceback.FrameSummary]) -> dict[str, str | int | None]:
    """The learner's own frames."""
    own = [frame for frame in stack if frame.filename == file_name]
    if not own:
        return {}
    text = "".join(traceback.StackSummary.from_list(own[-FRAMES_SHOWN:]).format())
    trace = "\n".join(line[:DETAIL_LENGTH] for line in text.splitlines())
    return {"line": own[-1].lineno, "trace": f"Traceback (most recent call last):\n{trace}"}
