"""The time that a call has left. Whatever waits, or works for long, asks here."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import ContextVar, Token, copy_context
from numbers import Real
from typing import TypeVar

from ibldb.errors import DatabaseError, InvalidInput, Timeout, logger, shown

T = TypeVar("T")

POLL_SECONDS = 0.025
"""How often a wait looks whether the time is up, or the call was cancelled."""
# For cancelling the statement and rolling back. With the polls, a call ends within half a second of its deadline.
_GRACE_SECONDS = 0.3
_SLOW_SECONDS = 1.0

_current: ContextVar["Deadline | None"] = ContextVar("deadline", default=None)
current = _current.get


class Deadline:
    """A moment by which to end. One that is set within another ends with that at the latest.

    Without seconds it comes only by being cancelled.
    """

    __slots__ = ("_at", "_outer", "_seconds", "give_up_at")

    def __init__(self, seconds: float | None, outer: "Deadline | None" = None) -> None:
        self._seconds = seconds
        self._outer = outer
        self._at = math.inf if seconds is None else time.monotonic() + seconds
        self.give_up_at: float | None = None
        """When to stop waiting even for a rollback. It is set when the time is first found to be up."""

    def left(self) -> float:
        own = self._at - time.monotonic()
        return min(own, self._outer.left()) if self._outer else own

    def is_over(self) -> bool:
        if self.give_up_at is None and self.left() <= 0:
            self.give_up_at = time.monotonic() + _GRACE_SECONDS
        return self.give_up_at is not None

    def cancel(self) -> None:
        """End now. Any thread may call this."""
        self._at = -math.inf

    def error(self, kind: type[Timeout] = Timeout) -> Timeout:
        if self._outer and self._outer.left() <= 0:
            return self._outer.error(kind)
        if self._at == -math.inf:
            return kind("The call was cancelled.")
        return kind(f"The call did not finish within its timeout of {self._seconds:g} s.")

    def run(self, work: Callable[[], T]) -> T:
        token = _current.set(self)
        try:
            return work()
        finally:
            _current.reset(token)


class Call:
    """The block of one public call: sets its deadline, if it has one, and logs it if it is slow."""

    __slots__ = ("_began", "_deadline", "_seconds", "_subject", "_token", "_verb", "_writes")
    _token: Token[Deadline | None]

    def __init__(self, verb: str, seconds: float | None, subject: str = "", writes: bool = False) -> None:
        self._verb = verb
        self._seconds = seconds
        self._subject = subject
        self._writes = writes

    def __enter__(self) -> None:
        self._began = time.monotonic()
        if self._seconds is not None:
            self._deadline = Deadline(self._seconds, current())
            self._token = _current.set(self._deadline)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._seconds is not None:
            _current.reset(self._token)
        took = time.monotonic() - self._began
        if took >= _SLOW_SECONDS or isinstance(error, Timeout):
            outcome = "timed out after" if isinstance(error, Timeout) else "was slow, and took"
            call = f"{self._verb} on {self._subject!r}" if self._subject else self._verb
            logger.info("%s %s %.2f s.", call, outcome, took)
        if isinstance(error, Timeout):
            if self._writes:
                with_outcome(error)
        # Code that met the timeout on its way may have taken it for a fault of a shard or of a right.
        elif isinstance(error, DatabaseError) and self._seconds is not None and self._deadline.give_up_at:
            late = self._deadline.error()
            raise (with_outcome(late) if self._writes else late) from error


def with_outcome(error: Timeout) -> Timeout:
    """The timeout of a write, which says what became of the change."""
    outcome = (
        "The change may have committed, and is either whole or absent. Check which before you repeat it."
        if error.may_have_committed
        else "The change was not committed."
    )
    if not str(error).endswith(outcome):
        error.args = (f"{error} {outcome}",)
    return error


def check_timeout(value: object) -> float:
    if type(value) is not float and (isinstance(value, bool) or not isinstance(value, Real)):
        raise InvalidInput(f"timeout is a number of seconds, not {shown(value)}.", options=["timeout"])
    seconds = float(min(value, 1e18))
    if not seconds > 0:
        raise InvalidInput(
            f"timeout is {shown(value)}. Give a number of seconds above 0.", options=["timeout"]
        )
    return math.inf if seconds >= 1e18 else seconds


def is_set() -> bool:
    """Whether the running call has been given its time, even an infinite one."""
    deadline = current()
    return deadline is not None and deadline._seconds is not None


def left() -> float:
    """The seconds that the running call has left: infinite without a timeout, and never below 0."""
    deadline = current()
    return max(deadline.left(), 0.0) if deadline else math.inf


def check() -> None:
    """Raise `Timeout` if the running call's time is up."""
    deadline = current()
    if deadline and deadline.is_over():
        raise deadline.error()


def sleep(seconds: float) -> None:
    end = time.monotonic() + seconds
    rest = seconds
    while rest > 0:
        check()
        time.sleep(min(rest, POLL_SECONDS) if current() else rest)
        rest = end - time.monotonic()


def wait_for(attempt: Callable[[float], object]) -> None:
    """Repeat a wait, given its seconds, until it returns something true or the time is up."""
    while not attempt(POLL_SECONDS if current() else threading.TIMEOUT_MAX):
        check()


def bounded(work: Callable[[], T], late: Callable[[T], object] = lambda _: None) -> T:
    """Do work that cannot be interrupted, such as a name lookup, without waiting past the deadline.

    If the time runs out, the work goes on in its own thread, and `late` gets its result.
    """
    if current() is None:
        return work()
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    def hand_over_late(_: object) -> None:
        if outcome.exception() is None:
            late(outcome.result())

    # The work is the caller's, so it runs in a copy of the caller's context.
    threading.Thread(target=copy_context().run, args=[run], name="ibldb", daemon=True).start()
    try:
        wait_for(lambda seconds: wait([outcome], seconds).done)
    except BaseException:
        outcome.add_done_callback(hand_over_late)
        raise
    return outcome.result()
