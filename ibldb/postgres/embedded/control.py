"""Starting or stopping a folder's server from whatever state it is in. The caller holds the control lock."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psycopg

from ibldb.common import deadline
from ibldb.common.progress import progress
from ibldb.errors import Unavailable
from ibldb.postgres.embedded import datadir, processes
from ibldb.postgres.embedded.binaries import find_binaries
from ibldb.postgres.embedded.folder import ServerFolder
from ibldb.postgres.embedded.locks import Lock

# Replaying max_wal_size of log, or writing out all buffers, can take minutes on a slow disk.
_TIMEOUT_SECONDS = 900
# How long the server lock may be held by processes that cannot be found.
_UNSEEN_SECONDS = 10
_LAUNCHES = 3
_LOG_BYTES = 4 << 20


def start(folder: ServerFolder, lock: Lock) -> None:
    """Return once the server accepts connections."""
    if folder.is_alive() and _await_running(folder):
        return
    binaries = find_binaries()
    folder.chown_data()
    if folder.version is None:
        datadir.create(folder, binaries, lock)
    for _ in range(_LAUNCHES):
        _clear_stale_files(folder)
        log_start = _launch(folder, binaries)
        if _await_launched(folder):
            return
        folder.remove_socket()
        # PostgreSQL refuses data of another version unharmed, so a start that succeeds is spared this check.
        datadir.check_binaries(folder, binaries)
        with folder.log.open("rb") as log:
            log.seek(log_start)
            said = log.read().decode(errors="replace")
        # A server that refuses to start says why. One that was killed deserves another try.
        if "FATAL" in said or "PANIC" in said:
            break
    else:
        said += "\nIt ended without giving a reason, as it does when killed for lack of memory."
    raise Unavailable(
        f"PostgreSQL did not start in {folder.path}:\n{datadir.last_lines(said)}\n"
        f"Mend that and try again. The data was left as it is, and the whole log is {folder.log}."
    )


def stop(folder: ServerFolder) -> None:
    """Return once no process of the server is left."""
    is_told = _tell_to_stop(folder)
    with progress("Stopping PostgreSQL"):
        for _ in _watch(folder, "stop"):
            # One that was still starting has only now written its id.
            if not is_told:
                is_told = _tell_to_stop(folder)
    folder.remove_socket()


def _tell_to_stop(folder: ServerFolder) -> bool:
    """Returns whether the postmaster was found."""
    postmaster = processes.postmaster(folder)
    if postmaster is None:
        return False
    # A fast shutdown: open transactions roll back, and a checkpoint spares the next start a recovery.
    processes.send(postmaster, signal.SIGINT)
    return True


def _await_launched(folder: ServerFolder) -> bool:
    """Wait for a new server, through any recovery. False if it has gone."""
    with progress("Starting PostgreSQL"):
        for _ in _polls(folder, "start"):
            if not folder.is_alive():
                break
            if _says_ready(folder):
                return True
    return False


def _await_running(folder: ServerFolder) -> bool:
    """Wait for a server that is up, starting, recovering or dying. False if it has gone."""
    if _answers(folder):
        return True
    with progress("Waiting for PostgreSQL"):
        for _ in _watch(folder, "accept connections"):
            if _answers(folder):
                return True
            if _says_ready(folder) and not folder.socket.exists():
                # The folder was moved, or /tmp was swept. Only a new server makes a new socket.
                stop(folder)
            # Each refused attempt is a line in the server's log, so they are kept few.
            time.sleep(0.02)
    return False


def _says_ready(folder: ServerFolder) -> bool:
    recorded = processes.PidFile.read(folder)
    return recorded is not None and recorded.state == "ready"


def _answers(folder: ServerFolder) -> bool:
    """As `pg_isready` judges it. psycopg's `PGconn.ping` holds the GIL while it waits, and stalls every thread."""
    try:
        psycopg.connect(folder.url, connect_timeout=5).close()
    except psycopg.OperationalError as error:
        # A server that refuses this login, or has no connection to spare, is up all the same.
        return "FATAL:" in str(error) and "the database system is" not in str(error)
    return True


def _watch(folder: ServerFolder, goal: str) -> Iterator[None]:
    """Yield until the server's last process has gone, and clear away those that a kill left behind."""
    seen = 0.0
    for waited in _polls(folder, goal):
        if not folder.is_alive():
            return
        yield
        # In an orderly exit the pid file goes just before the process, so the search for orphans waits a moment.
        if processes.postmaster(folder) or (waited - seen > 0.05 and processes.kill_orphans(folder)):
            seen = waited
        elif waited - seen > _UNSEEN_SECONDS:
            raise Unavailable(
                f"{folder.path} is held by a server that this process cannot see, perhaps in another "
                "container or on another machine. Stop it there, or share one server by URL."
            )


def _polls(folder: ServerFolder, goal: str) -> Iterator[float]:
    """Yield the seconds waited so far: often at first, then less and less often."""
    began = time.monotonic()
    waited = 0.0
    while waited < _TIMEOUT_SECONDS:
        yield waited
        # A stop outlasts the call's deadline, or it could leave a server that nobody uses.
        if goal != "stop":
            deadline.check()
        time.sleep(min(max(waited / 50, 0.001), 0.1))
        waited = time.monotonic() - began
    raise Unavailable(
        f"PostgreSQL in {folder.path} did not {goal} within {_TIMEOUT_SECONDS // 60} minutes. "
        f"See {folder.log}, and try again once it has finished."
    )


def _clear_stale_files(folder: ServerFolder) -> None:
    pid = processes.started_by_hand(folder)
    if pid:
        raise Unavailable(
            f"A PostgreSQL server that ibldb did not start (process {pid}) is using {folder.data}. "
            "Stop it with pg_ctl, or connect to it by URL."
        )
    # PostgreSQL would take whichever process now has the recorded id for a running server.
    (folder.data / "postmaster.pid").unlink(missing_ok=True)
    folder.prepare_socket()
    with suppress(FileNotFoundError):
        if folder.log.stat().st_size > _LOG_BYTES:
            folder.log.replace(folder.log.with_name("server.old.log"))


def _launch(folder: ServerFolder, binaries: Path) -> int:
    """Start the postmaster, and return where its lines in the log begin."""
    settings = datadir.configure(folder) | {"cluster_name": processes.cluster_name(folder)}
    command: list[str | Path] = [binaries / "postgres", "-D", folder.data]
    for name, value in settings.items():
        command += ["-c", f"{name}={value}"]
    with os.fdopen(folder.open(folder.log, os.O_WRONLY | os.O_APPEND), "ab") as log:
        log_start = log.tell()
        alive = Lock(folder.server_lock)
        try:
            # The shell parses no path. It exits at once, so the server is not a child of any one user.
            detached = ["/bin/sh", "-c", '"$@" &', "sh", *command]
            folder.account.run(detached, stdout=log, pass_fds=[alive.descriptor])
        finally:
            alive.abandon()
    return log_start
