"""Real PostgreSQL servers, and folders to keep them in, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psutil

from ibldb.postgres.embedded.account import Account, is_root
from ibldb.postgres.embedded.binaries import find_binaries

SMALL = {"shared_buffers": "32MB", "maintenance_work_mem": "64MB", "max_connections": "50", "jit": "off"}
# Root's own temporary folder may be private.
_parent = "/tmp" if is_root() else None


def keep_folders_in_memory() -> None:
    """Where there is room. On a disk, syncing and deleting a server's files takes longer than most tests do."""
    global _parent
    if not Path("/dev/shm").is_dir():
        return
    has_room = shutil.disk_usage("/dev/shm").free > 4 * 2**30
    runs_programs = not os.statvfs("/dev/shm").f_flag & os.ST_NOEXEC
    if has_room and runs_programs:
        _parent = "/dev/shm"


def _new_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="ibldb-test-", dir=_parent)).resolve()
    folder.chmod(0o711)
    return folder


@contextmanager
def reachable_folder() -> Iterator[Path]:
    """A fresh folder that the server's user can reach, which under root pytest's `tmp_path` is not."""
    folder = _new_folder()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def kill_server(pid: int) -> None:
    """SIGKILL a postmaster and its children, and wait until they are dead."""
    postmaster = psutil.Process(pid)
    # Suspended, it cannot start a child that the list would miss.
    postmaster.suspend()
    family = [postmaster, *postmaster.children(recursive=True)]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    while any(is_running(process) for process in family):
        time.sleep(0.005)


def is_running(process: psutil.Process) -> bool:
    """Unlike psutil's own test, this counts a process that nobody has reaped as dead."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class LocalServer:
    """PostgreSQL on a free port of 127.0.0.1, with a password. Keywords are server settings.

    Entering starts it. Leaving stops it and its standbys, and deletes their data.
    """

    user = "ibldb"
    database = "postgres"

    def __init__(self, **settings: object) -> None:
        self.settings = SMALL | settings
        self.password = secrets.token_hex(12)
        self.port = _free_port()
        self.folder = _new_folder()
        self.data = self.folder / "data"
        self.log = self.folder / "server.log"
        self._binaries = find_binaries()
        self._account = Account.serving()
        self._account.chown(self.folder)
        self._standbys: list[LocalServer] = []

    @property
    def url(self) -> str:
        return f"postgresql://{self.user}:{self.password}@127.0.0.1:{self.port}/{self.database}"

    @property
    def pid(self) -> int | None:
        """The postmaster's id, while it runs."""
        with suppress(FileNotFoundError, IndexError, psutil.Error):
            process = psutil.Process(int((self.data / "postmaster.pid").read_text().split()[0]))
            if str(self.data) in process.cmdline():
                return process.pid
        return None

    def start(self) -> None:
        """Start, on the same port and data as before, and wait through any recovery."""
        if self.pid:
            return
        if not self.data.exists():
            self._create()
        (self.data / "postmaster.pid").unlink(missing_ok=True)
        address = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        lines = [f"{name} = '{value}'\n" for name, value in (self.settings | address).items()]
        self._write(self.data / "postgresql.conf", "".join(lines))
        self._run("pg_ctl", "start", "--wait", "-D", self.data, "-l", self.log)

    def stop(self) -> None:
        if self.pid:
            self._run("pg_ctl", "stop", "--wait", "--mode=fast", "-D", self.data)

    def kill(self) -> None:
        if pid := self.pid:
            kill_server(pid)

    def standby(self, **settings: object) -> "LocalServer":
        """A running hot standby that streams from this server."""
        standby = LocalServer(**(self.settings | settings))
        self._standbys.append(standby)
        standby.password = self.password
        passwords = standby.folder / "pgpass"
        self._write(passwords, f"*:*:*:{self.user}:{self.password}\n")
        source = f"host=127.0.0.1 port={self.port} user={self.user} passfile='{passwords}'"
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-password"]
        self._run("pg_basebackup", "-d", source, "-D", standby.data, *options)
        standby.start()
        return standby

    def close(self) -> None:
        for standby in self._standbys:
            standby.close()
        try:
            self.stop()
        finally:
            self.kill()
            shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _create(self) -> None:
        password = self.folder / "password"
        self._write(password, self.password)
        options = ["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync"]
        self._run("initdb", "-D", self.data, f"--username={self.user}", f"--pwfile={password}", *options)

    def _write(self, path: Path, text: str) -> None:
        path.touch(0o600)
        path.write_text(text)
        self._account.chown(path)

    def _run(self, program: str, *arguments: str | Path) -> None:
        done = self._account.run([self._binaries / program, *arguments])
        if done.returncode:
            log = self.log.read_text()[-2000:] if self.log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stdout}\n{log}")


@contextmanager
def pgbouncer(server: LocalServer, **options: object) -> Iterator[str]:
    """The URL of a PgBouncer: by default in transaction mode, with two connections to this server."""
    options = {"pool_mode": "transaction", "default_pool_size": 2, "server_round_robin": 1} | options
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    assert program, "This test needs PgBouncer: install the pgbouncer package."
    port, users, settings = _free_port(), server.folder / "users", server.folder / "bouncer.ini"
    users.write_text(f'"{server.user}" "{server.password}"')
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = {users}\n"
        + "".join(f"{name} = {value}\n" for name, value in options.items())
    )
    with subprocess.Popen([program, "-q", *["-u", "nobody"] * is_root(), settings]) as bouncer:
        try:
            while not _listens(port):
                assert bouncer.poll() is None, "PgBouncer did not start."
                time.sleep(0.005)
            yield server.url.replace(f":{server.port}/", f":{port}/")
        finally:
            bouncer.terminate()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
