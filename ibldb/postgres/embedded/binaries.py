"""Where PostgreSQL and pgvector come from: the user's own, or conda-forge's, installed once."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from ibldb.common.progress import progress
from ibldb.errors import SetupError, Unavailable
from ibldb.postgres.embedded.account import ELSEWHERE, folder_from, is_root, make_folders, require_unix
from ibldb.postgres.embedded.locks import Lock

POSTGRES_MAJOR = 18
_PACKAGES = ("pgvector >=0.8", f"postgresql {POSTGRES_MAJOR}.*")
_COMPLETE = ".complete"


def cache_folder() -> Path:
    chosen = folder_from("IBLDB_CACHE")
    if chosen:
        return chosen.resolve()
    if is_root():
        # The server's user cannot enter root's home.
        return Path("/Library/Caches/ibldb" if sys.platform == "darwin" else "/var/cache/ibldb")
    return platformdirs.user_cache_path("ibldb")


def find_binaries() -> Path:
    """The folder that holds `postgres`: $IBLDB_PG_BIN, else the cache, which is filled on first use."""
    require_unix()
    chosen = folder_from("IBLDB_PG_BIN")
    if chosen:
        return _checked(chosen.resolve())
    # One home folder may be mounted on machines of several kinds.
    prefix = cache_folder() / f"postgresql-{POSTGRES_MAJOR}-{sys.platform}-{os.uname().machine}"
    try:
        if not _is_installed(prefix):
            make_folders(prefix.parent)
            with Lock(prefix.with_name(f"{prefix.name}.lock")) as lock:
                if not _is_installed(prefix):
                    _install(prefix, lock)
    except OSError as error:
        raise SetupError(
            f"PostgreSQL cannot be installed in {prefix.parent}: {error}. "
            "Point IBLDB_CACHE at a folder that this user can write to."
        ) from error
    return prefix / "bin"


def _checked(binaries: Path) -> Path:
    for program in ("postgres", "initdb"):
        if not os.access(binaries / program, os.X_OK):
            raise SetupError(
                f"IBLDB_PG_BIN is {binaries}, which has no {program} that this user can run. Point it at "
                "the bin folder of a PostgreSQL with pgvector, or unset it to have them installed."
            )
    return binaries


def _is_installed(prefix: Path) -> bool:
    return (prefix / _COMPLETE).exists() and (prefix / "bin" / "postgres").exists()


def _install(prefix: Path, lock: Lock) -> None:
    # The packages have their location written into them, so they cannot be installed aside and renamed.
    if prefix.exists():
        shutil.rmtree(prefix)
    if sys.stderr:
        print(f"ibldb: installing PostgreSQL and pgvector in {prefix} (once, about 45 MB)", file=sys.stderr)
    # A process of its own keeps rattler's threads and event loop out of a caller that may fork or run a
    # loop already, and has its own umask, so the server's user can read the files.
    with progress("Installing PostgreSQL and pgvector from conda-forge"):
        done = subprocess.run(
            [sys.executable, "-P", Path(__file__).with_name("download.py"), prefix, *_PACKAGES],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            umask=0o022,
            pass_fds=[lock.descriptor],
            check=False,
        )
    if done.returncode:
        shutil.rmtree(prefix, ignore_errors=True)
        reason = " ".join(done.stderr.split())[-400:] or f"exit status {done.returncode}"
        raise Unavailable(
            f"PostgreSQL and pgvector could not be installed from conda-forge ({reason}). The first use "
            "needs the network. If this machine is offline or has no such packages, point IBLDB_PG_BIN at "
            f"the bin folder of a PostgreSQL with pgvector, or {ELSEWHERE}."
        )
    (prefix / _COMPLETE).touch()
