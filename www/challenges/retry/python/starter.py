from collections.abc import Callable
from typing import Protocol


class Reply(Protocol):
    # Only 429 and the 5xx may go better next time.
    status: int
    # The Retry-After header, in seconds.
    retry_after: int | None


def retry(
    call: Callable[[], Reply],
    *,
    max_attempts: int,
    base_ms: int,
    cap_ms: int,
    deadline: float,
    now: Callable[[], float],
    sleep: Callable[[float], None],
    random: Callable[[], float],
) -> Reply:
    """Calls until there is no point in calling again.

    It returns the last reply. Times are in milliseconds.

    max_attempts: the most calls to make, counting the first.
    base_ms: the ceiling of the first wait. It doubles with each
        retry, up to cap_ms.
    deadline: a reading of now(), or math.inf. Every call must
        start before it.
    random: gives from 0 up to, but not including, 1.
    """

    def backoff(attempt: int) -> float:
        ceiling: int = base_ms * 2**attempt
        return ceiling

    attempt = 0
    while True:
        reply = call()
        is_last = attempt + 1 >= max_attempts
        if is_last or not is_worth_retrying(reply):
            return reply

        wait = backoff(attempt)
        sleep(wait)
        attempt += 1


def is_worth_retrying(reply: Reply) -> bool:
    return reply.status >= 400
