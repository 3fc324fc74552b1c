"""A private PostgreSQL server in a folder: started by its first user and stopped by its last."""

import atexit
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ibldb.errors import Error, SetupError, Unavailable
from ibldb.server.embedded import control, processes
from ibldb.server.embedded.account import is_root, require_unix
from ibldb.server.embedded.folder import Folder
from ibldb.server.embedded.locks import Lock, would_wait

_users: set["EmbeddedServer"] = set()
_thread = threading.local()


def default_folder() -> Path:
    """$IBLDB_HOME, else the user's data folder."""
    if chosen := os.environ.get("IBLDB_HOME"):
        return Path(chosen).expanduser()
    if is_root():
        # The server's user cannot enter root's home.
        return Path("/Library/Application Support/ibldb" if sys.platform == "darwin" else "/var/lib/ibldb")
    import platformdirs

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
        self._folder = Folder(folder)
        self._share: Lock | None = None
        self.folder = self._folder.path
        self.url = control.url_of(self._folder)

    def __repr__(self) -> str:
        return f"EmbeddedServer({str(self.folder)!r})"

    def acquire(self) -> None:
        """Become a user of the server, which is installed, created and started as needed."""
        try:
            with self._turn(claim=True) as turn:
                self._join(turn)
        except BaseException:
            # Ctrl-C may have come after the launch, and would leave a server that nobody uses.
            with suppress(Error):
                self.release()
            raise

    def release(self) -> None:
        """Stop being a user. The last one stops the server, unless it is pinned."""
        # A finalizer may call this in the middle of a turn, and would then wait for its own thread.
        if not self._leave() or self.folder in getattr(_thread, "turns", ()):
            return
        with self._translated():
            if not self._folder.turn_lock.exists():
                # The folder was deleted. PostgreSQL notices within a minute and exits.
                return
        with self._turn():
            if not self._folder.pin.exists() and not would_wait(self._folder.users_lock):
                control.bring_down(self._folder)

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
        with self._turn() as turn:
            if self._share is not None:
                self._join(turn)

    def start(self) -> None:
        """Start the server and pin it, so that it outlives its users."""
        with self._turn(claim=True) as turn:
            control.bring_up(self._folder, turn)
            self._folder.write(self._folder.pin, "")

    def stop(self) -> None:
        """Unpin the server and stop it. If it has other users, raise and leave stopping to the last."""
        self._leave()
        with self._translated():
            if not self._folder.turn_lock.exists():
                return
        with self._turn():
            self._folder.pin.unlink(missing_ok=True)
            if would_wait(self._folder.users_lock):
                raise Unavailable(
                    f"The server in {self.folder} is in use by other processes or handles, so it was not "
                    "stopped. It is unpinned, and stops when the last of them closes."
                )
            control.bring_down(self._folder)

    def status(self) -> ServerStatus:
        """Look at the server without starting or creating anything."""
        with self._translated():
            alive = control.is_alive(self._folder)
            postmaster = processes.postmaster(self._folder) if alive else None
            return ServerStatus(
                folder=self.folder,
                running=postmaster is not None,
                pid=postmaster.pid if postmaster else None,
                pinned=self._folder.pin.exists(),
                version=self._folder.version,
                url=self.url,
            )

    def _join(self, turn: Lock) -> None:
        if not (self._share and self._share.held):
            self._share = Lock(self._folder.users_lock, shared=True)
            _users.add(self)
        control.bring_up(self._folder, turn)

    def _leave(self) -> bool:
        """Give up the share, and say whether this process had one. A forked child starts with none."""
        share, self._share = self._share, None
        _users.discard(self)
        if not (share and share.held):
            return False
        share.release()
        return True

    @contextmanager
    def _turn(self, *, claim: bool = False) -> Iterator[Lock]:
        """Keep every other thread and process from starting, joining or stopping the server."""
        earlier = getattr(_thread, "turns", ())
        _thread.turns = (*earlier, self.folder)
        try:
            with self._translated():
                if claim:
                    self._folder.claim()
                with Lock(self._folder.turn_lock) as turn:
                    yield turn
        finally:
            _thread.turns = earlier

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
