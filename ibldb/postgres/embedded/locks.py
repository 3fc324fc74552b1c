"""File locks that end with their holder, however it dies, and that a forked child does not inherit.

`filelock` has no lock that can be handed to a server process, so this is `flock` itself.
"""

import os
import sys
import threading
from pathlib import Path
from typing import Self

if sys.platform != "win32":
    import fcntl

_held: set["Lock"] = set()
# Keeps a fork from falling between the opening of a file and its entry in `_held`.
_registry = threading.RLock()


class Lock:
    """A lock on a file, waited for on creation. Two in one process exclude each other like any others."""

    def __init__(self, path: Path, *, shared: bool = False) -> None:
        with _registry:
            self.descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
            _held.add(self)
        try:
            fcntl.flock(self.descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
        except BaseException:
            self.abandon()
            raise

    @property
    def held(self) -> bool:
        """False once released, and in a forked child."""
        return self in _held

    def release(self) -> None:
        """End the lock, also for any process that has a copy of it."""
        with _registry:
            if self.held:
                fcntl.flock(self.descriptor, fcntl.LOCK_UN)
                self.abandon()

    def abandon(self) -> None:
        """Close this process's copy. The lock lasts while another process has one."""
        with _registry:
            if self.held:
                _held.remove(self)
                os.close(self.descriptor)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def is_locked(path: Path, *, shared: bool = False) -> bool:
    """Whether someone's lock stands in the way of this one. Creates nothing."""
    with _registry:
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_NOFOLLOW)
        except (FileNotFoundError, NotADirectoryError):
            return False
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        except BlockingIOError:
            return True
        finally:
            os.close(descriptor)
    return False


def _abandon_all() -> None:
    for lock in list(_held):
        lock.abandon()
    _registry.release()


if sys.platform != "win32":
    os.register_at_fork(
        before=_registry.acquire, after_in_parent=_registry.release, after_in_child=_abandon_all
    )
