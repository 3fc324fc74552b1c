"""A private PostgreSQL server in a folder: started by its first user and stopped by its last."""

import atexit
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from ibldb.errors import Error, SetupError, Unavailable
from ibldb.postgres.embedded import control, processes
from ibldb.postgres.embedded.account import folder_from, is_root, require_unix
from ibldb.postgres.embedded.folder import ServerFolder
from ibldb.postgres.embedded.locks import Lock, is_locked

_users: set["EmbeddedServer"] = set()
# Its `locked` has the folders whose control lock this thread holds.
_thread = threading.local()


def default_folder() -> Path:
    """$IBLDB_HOME, else the user's data folder."""
    chosen = folder_from("IBLDB_HOME")
    if chosen:
        return chosen
    if is_root():
        # The server's user cannot enter root's home.
        return Path("/Library/Application Support/ibldb" if sys.platform == "darwin" else "/var/lib/ibldb")
    return platformdirs.user_data_path("ibldb")


@dataclass(frozen=True)
class ServerStatus:
    """`version` is the major version of PostgreSQL that the data belongs to, or None without data."""

    folder: Path
    running: bool
    pid: int | None
    pinned: bool
    version: str | None
    url: str


class EmbeddedServer:
    """One user's hold on the server of a folder. Any number of these, in any processes, can share it."""

    def __init__(self, folder: Path) -> None:
        require_unix()
        self._folder = ServerFolder(folder)
        self._share: Lock | None = None
        self.folder = self._folder.path
        self.url = self._folder.url

    def __repr__(self) -> str:
        return f"EmbeddedServer({str(self.folder)!r})"

    def acquire(self) -> None:
        """Become a user of the server, which is installed, created and started as needed."""
        try:
            with self._locked(claim=True) as lock:
                self._join(lock)
        except BaseException:
            # Ctrl-C may have come after the launch, and would leave a server that nobody uses.
            with suppress(Error):
                self.release()
            raise

    def release(self) -> None:
        """Stop being a user. The last one stops the server, unless it is pinned."""
        # A finalizer may call this under the control lock, and would then wait for its own thread.
        if not self._leave() or self.folder in getattr(_thread, "locked", ()):
            return
        if self._is_gone():
            return
        with self._locked():
            if not self._folder.pin.exists() and not is_locked(self._folder.users_lock):
                control.stop(self._folder)

    def revive(self) -> None:
        """Restart the server if it died, and wait until it accepts connections. Does nothing if released.

        A forked child that calls this becomes a user in its own right.
        """
        if self._share is None:
            return
        with self._translated():
            if self._folder.version is None:
                raise Unavailable(
                    f"The database in {self.folder} was deleted or moved while in use. "
                    "Connect again, to its new place or to start an empty one."
                )
        with self._locked() as lock:
            if self._share is not None:
                self._join(lock)

    def start(self) -> None:
        """Start the server and pin it, so that it outlives its users."""
        with self._locked(claim=True) as lock:
            control.start(self._folder, lock)
            self._folder.write(self._folder.pin, "")

    def stop(self) -> None:
        """Unpin the server and stop it. If it has other users, raise and leave stopping to the last."""
        self._leave()
        if self._is_gone():
            return
        with self._locked():
            self._folder.pin.unlink(missing_ok=True)
            if is_locked(self._folder.users_lock):
                raise Unavailable(
                    f"The server in {self.folder} is in use by other processes or handles, so it was not "
                    "stopped. It is unpinned, and stops when the last of them closes."
                )
            control.stop(self._folder)

    def status(self) -> ServerStatus:
        """Look at the server without starting or creating anything."""
        with self._translated():
            postmaster = processes.postmaster(self._folder) if self._folder.is_alive() else None
            return ServerStatus(
                folder=self.folder,
                running=postmaster is not None,
                pid=postmaster.pid if postmaster else None,
                pinned=self._folder.pin.exists(),
                version=self._folder.version,
                url=self.url,
            )

    def _is_gone(self) -> bool:
        """PostgreSQL notices within a minute that its folder was deleted, and exits."""
        with self._translated():
            return not self._folder.control_lock.exists()

    def _join(self, lock: Lock) -> None:
        if not (self._share and self._share.held):
            self._share = Lock(self._folder.users_lock, shared=True)
            _users.add(self)
        control.start(self._folder, lock)

    def _leave(self) -> bool:
        """Give up the share, and say whether this process had one. A forked child starts with none."""
        share = self._share
        self._share = None
        _users.discard(self)
        if not (share and share.held):
            return False
        share.release()
        return True

    @contextmanager
    def _locked(self, *, claim: bool = False) -> Iterator[Lock]:
        """Keep every other thread and process from starting, joining or stopping the server."""
        earlier = getattr(_thread, "locked", ())
        _thread.locked = (*earlier, self.folder)
        try:
            with self._translated():
                if claim:
                    self._folder.claim()
                with Lock(self._folder.control_lock) as lock:
                    yield lock
        finally:
            _thread.locked = earlier

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SetupError(
                f"The embedded server cannot use {self.folder}: {error}. "
                "It needs a folder that belongs to this user, on a local disk with free space."
            ) from error


@atexit.register
def _release_all() -> None:
    for server in list(_users):
        # Nobody is left to handle an error, and the next user mends whatever state this leaves.
        with suppress(Error):
            server.release()
