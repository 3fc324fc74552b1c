"""Telling a folder's server processes from all others. A process id alone proves nothing: ids are reused."""

import os
import signal
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import psutil

from ibldb.postgres.embedded.folder import ServerFolder

_PREFIX = "ibldb-"


@dataclass(frozen=True)
class PidFile:
    """What PostgreSQL last wrote to postmaster.pid. A killed server leaves it behind."""

    pid: int
    started: int
    state: str

    @classmethod
    def read(cls, folder: ServerFolder) -> Self | None:
        try:
            lines = (folder.data / "postmaster.pid").read_text(errors="replace").splitlines()
            # A single-user backend writes its id negated.
            return cls(abs(int(lines[0])), int(lines[2]), "".join(lines[7:8]).strip())
        except (FileNotFoundError, IndexError, ValueError):
            return None


def cluster_name(folder: ServerFolder) -> str:
    """The name in the title of each server process. A moved folder keeps it, and a copy gets another."""
    data = folder.data.stat()
    return f"{_PREFIX}{data.st_dev:x}-{data.st_ino:x}"


def postmaster(folder: ServerFolder) -> psutil.Process | None:
    """The first process of the server that ibldb started in this folder."""
    recorded = PidFile.read(folder)
    if recorded:
        with suppress(psutil.Error):
            process = psutil.Process(recorded.pid)
            if f"cluster_name={cluster_name(folder)}" in process.cmdline():
                return process
    return None


def started_by_hand(folder: ServerFolder) -> int | None:
    """The id of a PostgreSQL process that runs on this data without ibldb having started it."""
    recorded = PidFile.read(folder)
    if recorded is None:
        return None
    with suppress(psutil.Error, FileNotFoundError):
        process = psutil.Process(recorded.pid)
        if process.name() not in ("postgres", "postmaster") or f"cluster_name={_PREFIX}" in _title(process):
            return None
        try:
            same = folder.data.samefile(process.cwd())
        except (psutil.AccessDenied, PermissionError):
            # Root in a container may not look into another user's process.
            same = abs(process.create_time() - recorded.started) < 5
        if same and process.status() != psutil.STATUS_ZOMBIE:
            return recorded.pid
    return None


def kill_orphans(folder: ServerFolder) -> bool:
    """Kill backends that outlived their postmaster, and say whether there were any.

    A busy backend does not notice the loss, and no new server can start while it holds the old shared
    memory. Whatever it committed is in the write-ahead log.
    """
    name = cluster_name(folder)
    uid = folder.account.uid
    orphans = []
    for pid in psutil.pids():
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if pid == os.getpid() or process.uids().effective != uid:
                continue
            if f"cluster_name={name}" in process.cmdline():
                # A postmaster that has yet to write its pid file, or has just removed it.
                return False
            if _title(process).startswith(f"postgres: {name}: "):
                orphans.append(process)
    for orphan in orphans:
        send(orphan, signal.SIGKILL)
    return bool(orphans)


def send(process: psutil.Process, number: int) -> None:
    # psutil checks that the id still belongs to the same process.
    try:
        process.send_signal(number)
    except psutil.NoSuchProcess:
        pass
    except psutil.AccessDenied as error:
        raise PermissionError(f"this user may not signal its process {process.pid}") from error


def _title(process: psutil.Process) -> str:
    return " ".join(process.cmdline())
