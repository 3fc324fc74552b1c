"""The connection slots of a capped pool, and the queue for them."""

import threading
from collections import deque

from ibldb import deadline
from ibldb.errors import Timeout


class Slots:
    """A semaphore that serves in order of arrival, so that a caller who needs two slots is not starved."""

    def __init__(self, size: int) -> None:
        self.size = self.free = size
        # A finalizer may end a transaction, and so give a slot back, in a thread that holds this lock.
        self._lock = threading.RLock()
        self._queue: deque[tuple[int, threading.Event]] = deque()

    def try_acquire(self) -> bool:
        with self._lock:
            if is_free := self.free > 0 and not self._queue:
                self.free -= 1
        return is_free

    def acquire(self, count: int, *, wait: bool = True) -> None:
        """Without `wait`, or when asked for more than it has in all, it is overdrawn."""
        with self._lock:
            if not wait or (not self._queue and self._fits(count)):
                self.free -= count
                return
            self._queue.append(waiter := (count, threading.Event()))
        try:
            deadline.wait_for(waiter[1].wait)
        except BaseException as error:
            with self._lock:
                if not (is_served := waiter[1].is_set()):
                    self._queue.remove(waiter)
                self.release(count if is_served else 0)
            if isinstance(error, Timeout):
                raise Timeout(f"{error} It was waiting for one of max_connections={self.size}.") from None
            raise

    def release(self, count: int) -> None:
        with self._lock:
            self.free += count
            while self._queue and self._fits(self._queue[0][0]):
                wanted, served = self._queue.popleft()
                self.free -= wanted
                served.set()

    def _fits(self, count: int) -> bool:
        return self.free >= min(count, self.size)
