"""The folder of an embedded server: what lies where in it, and who may use it."""

import hashlib
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ibldb.errors import InvalidInput, SetupError
from ibldb.postgres.embedded.account import Account, is_root, make_folders
from ibldb.postgres.embedded.locks import is_locked

ROLE = "ibldb"
PORT = 5432
OTHER_FOLDER = "Choose a folder that it can reach, for example under /var/lib, or run as another user."
_SOCKET_NAME = f".s.PGSQL.{PORT}"
# macOS has the lowest limit on the path of a socket.
_SOCKET_PATH_BYTES = 103
# What the system itself leaves in an empty folder.
_SYSTEM_FILES = {".DS_Store", "lost+found"}


class ServerFolder:
    def __init__(self, path: Path) -> None:
        # Python spells a file name's undecodable bytes as the surrogates DC80 to DCFF. No name has the others.
        if re.search("[\0\r\n\ud800-\udc7f\udd00-\udfff]", str(path)):
            raise InvalidInput(
                f"The folder {str(path)!r} has a line break, NUL or lone surrogate in its name. Use another."
            )
        self.path = Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111 (Path raises on ~typo)
        self.data = self.path / "data"
        self.log = self.path / "server.log"
        self.pin = self.path / "pinned"
        # Held by whoever is starting, joining or stopping the server. It also marks the folder as ibldb's.
        self.control_lock = self.path / "ibldb.lock"
        # Shared by the users.
        self.users_lock = self.path / "users.lock"
        # Inherited by every process of the server, so it is free exactly when the last has gone.
        self.server_lock = self.path / "server.lock"
        self.socket = _socket_folder(self.path) / _SOCKET_NAME
        # With the port spelled out, $PGPORT cannot send a client to another socket.
        self.url = f"postgresql://{ROLE}@/postgres?host={quote(str(self.socket.parent), safe='')}&port={PORT}"

    def is_alive(self) -> bool:
        """Whether any process of the server exists."""
        return is_locked(self.server_lock, shared=True)

    @property
    def account(self) -> Account:
        return Account.serving(self.data, self.path)

    @property
    def version(self) -> str | None:
        """The major version of PostgreSQL that wrote the data, if there is any."""
        try:
            return (self.data / "PG_VERSION").read_text(errors="replace").strip()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def claim(self) -> None:
        """Make the folder ready for its locks, unless it is in use for something else."""
        locks = (self.control_lock, self.users_lock, self.server_lock)
        if all(lock.exists() for lock in locks):
            return
        self._refuse_if_taken()
        self.account.require_access(self.path.parent, OTHER_FOLDER)
        make_folders(self.path, 0o711 if is_root() else 0o700)
        for lock in locks:
            os.close(self.open(lock, os.O_WRONLY))

    def _refuse_if_taken(self) -> None:
        if not self.path.exists():
            return
        if not self.path.is_dir():
            raise InvalidInput(f"{self.path} is a file. The embedded server needs a new or empty folder.")
        names = {entry.name for entry in self.path.iterdir()} - _SYSTEM_FILES
        # A backup may have left the lock files out.
        if names and self.control_lock.name not in names and not (self.data / "initdb.conf").exists():
            raise InvalidInput(
                f"{self.path} holds other files, such as {min(names)!r}, and no ibldb server. "
                f"Give a new or empty folder, such as {self.path / 'ibldb'}."
            )

    def chown_data(self) -> None:
        """As root, give the server's user what it needs of this folder, and nothing outside it."""
        if not is_root():
            return
        account = self.account
        folder = self.path.stat()
        if folder.st_uid == 0 and not folder.st_mode & stat.S_IXOTH:
            account.chown(self.path)
        # Data that root owns is a copy that root made. Its top folder changes hands last, so that an
        # interrupted change is taken up again.
        if self.version and self.data.stat().st_uid == 0:
            for path in (*self.data.rglob("*"), self.data.resolve()):
                account.chown(path)

    def open(self, path: Path, flags: int) -> int:
        """Open or create a file that only the server's user can read."""
        descriptor = os.open(path, flags | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        try:
            self.account.chown(descriptor)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor

    def write(self, path: Path, text: str, *, durable: bool = False) -> None:
        # Truncating a file makes ext4 write it out on closing, which every start would wait for.
        path.unlink(missing_ok=True)
        with os.fdopen(self.open(path, os.O_WRONLY | os.O_EXCL), "w", encoding="utf-8") as file:
            file.write(text)
            if durable:
                file.flush()
                os.fsync(file.fileno())

    def prepare_socket(self) -> None:
        """Provide a private, empty place for the socket. The server must be down."""
        place = self.socket.parent
        account = self.account
        with suppress(FileExistsError):
            place.mkdir(0o700)
        found = place.lstat()
        if not stat.S_ISDIR(found.st_mode) or found.st_uid not in (account.uid, os.geteuid()):
            raise SetupError(
                f"The server's socket belongs in {place}, which is not a folder of this user's. "
                "Have it removed, or move the server's folder to another path."
            )
        place.chmod(0o700)
        account.chown(place)
        self.socket.unlink(missing_ok=True)
        self.socket.with_name(f"{_SOCKET_NAME}.lock").unlink(missing_ok=True)

    def remove_socket(self) -> None:
        with suppress(OSError):
            self.socket.parent.rmdir()


def _socket_folder(folder: Path) -> Path:
    inside = folder / "socket"
    text = str(inside / _SOCKET_NAME)
    # Clients read a comma as a list of hosts, and the server's setting gives quotes a meaning.
    if text.isascii() and len(text) <= _SOCKET_PATH_BYTES and not set(text) & set(',"'):
        return inside
    # Not $TMPDIR, which may be long and differs between the processes that share a server.
    return Path("/tmp") / f"ibldb-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:24]}"
