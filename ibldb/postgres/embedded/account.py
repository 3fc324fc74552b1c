"""The operating-system user that the server runs as. PostgreSQL refuses to run as root."""

import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from ibldb.errors import SetupError

if sys.platform != "win32":
    import pwd

ELSEWHERE = "start PostgreSQL with `docker compose up`, or use any server with pgvector, and pass its URL"
_NOBODY = 65534


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def require_unix() -> None:
    if sys.platform == "win32":
        raise SetupError(f"The embedded server needs Linux or macOS. On Windows, use WSL, or {ELSEWHERE}.")


def folder_from(variable: str) -> Path | None:
    """The folder that an environment variable names, if it is set."""
    chosen = os.environ.get(variable)
    return Path(os.path.expanduser(chosen)) if chosen else None  # noqa: PTH111 (Path raises on ~typo)


def make_folders(path: Path, mode: int = 0o755) -> None:
    """Create what is missing of a path. Root's new folders ignore the umask, so that the server can enter them."""
    if path.is_dir():
        return
    make_folders(path.parent)
    try:
        path.mkdir(mode)
    except FileExistsError:
        if not path.is_dir():
            raise
    else:
        if is_root():
            path.chmod(mode)


@dataclass(frozen=True)
class Account:
    uid: int
    gid: int

    @classmethod
    def nobody(cls) -> Self:
        try:
            entry = pwd.getpwnam("nobody")
        except KeyError:
            return cls(_NOBODY, _NOBODY)
        return cls(entry.pw_uid, entry.pw_gid)

    @classmethod
    def serving(cls, *paths: Path) -> Self:
        """This user; for root, the first other user to own one of the paths, or else `nobody`."""
        if not is_root():
            return cls(os.geteuid(), os.getegid())
        for path in paths:
            if not path.exists():
                continue
            owner = path.stat()
            if owner.st_uid != 0:
                # Root's group would open more to the server than it needs.
                return cls(owner.st_uid, owner.st_gid or cls.nobody().gid)
        return cls.nobody()

    @property
    def name(self) -> str:
        try:
            return pwd.getpwuid(self.uid).pw_name
        except KeyError:
            return str(self.uid)

    def chown(self, file: Path | int) -> None:
        """Make a path, or an open file, this user's."""
        if is_root():
            os.chown(file, self.uid, self.gid, follow_symlinks=isinstance(file, int))

    def run(self, command: Sequence[str | Path], **options: Any) -> subprocess.CompletedProcess[str]:
        """Run a program as this user, out of reach of the terminal's Ctrl-C and the caller's PG variables."""
        if is_root():
            options |= {"user": self.uid, "group": self.gid, "extra_groups": []}
        options.setdefault("stdout", subprocess.PIPE)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            cwd="/",
            env=environment | {"LC_ALL": "C"},
            start_new_session=True,
            text=True,
            errors="replace",
            check=False,
            **options,
        )

    def require_access(self, path: Path, remedy: str) -> None:
        """Fail if a folder on the way to `path`, or `path` itself, is closed to this user."""
        if not is_root():
            return
        # Asking as that user also covers groups and access control lists.
        script = 'for step; do test -x "$step" || { printf %s "$step"; break; }; done'
        steps = [step for step in (*reversed(path.parents), path) if step.exists()]
        closed = self.run(["/bin/sh", "-c", script, "sh", *steps]).stdout
        if closed:
            raise SetupError(
                f"PostgreSQL cannot run as root, so it runs as {self.name}, who cannot reach {path}: "
                f"{closed} is closed to that user. {remedy}"
            )
