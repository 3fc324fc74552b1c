"""Which folders the embedded server takes, which it refuses, and who can get in."""

import os
import shutil
import stat
import sys
import traceback
from pathlib import Path

import psycopg
import pytest

from ibldb.errors import InvalidInput, SetupError, Unavailable
from ibldb.postgres.embedded import EmbeddedServer, default_folder
from ibldb.postgres.embedded.account import Account, is_root
from ibldb.postgres.embedded.binaries import cache_folder, find_binaries
from tests.servers import reachable_folder


def answers(server):
    with psycopg.connect(server.url) as connection:
        return connection.execute("SELECT count(*) FROM kept").fetchone() == (3,)


def serves(folder):
    server = EmbeddedServer(folder)
    server.acquire()
    try:
        return answers(server)
    finally:
        server.release()


def passes_as(account, check):
    """Run a check in a fork, where root becomes that user. The interpreter may be out of its reach."""
    if (child := os.fork()) == 0:
        try:
            if is_root():
                os.setgroups([])
                os.setgid(account.gid)
                os.setuid(account.uid)
            check()
        except BaseException:
            os.write(2, traceback.format_exc().encode())
            os._exit(1)
        os._exit(0)
    return os.waitpid(child, 0)[1] == 0


@pytest.fixture(scope="module")
def original():
    """The folder of a stopped server. It was private and empty at first, as `mkdtemp` leaves one."""
    with reachable_folder() as folder:
        folder.chmod(0o700)
        server = EmbeddedServer(folder)
        server.acquire()
        with psycopg.connect(server.url) as connection:
            connection.execute("CREATE TABLE kept AS SELECT generate_series(1, 3)")
        server.release()
        yield folder


@pytest.fixture
def place():
    with reachable_folder() as folder:
        yield folder


@pytest.fixture
def copy(original, place):
    return shutil.copytree(original, place / "copy")


def test_a_long_path_of_awkward_characters_works_from_the_first_start(place):
    folder = place / 'it\'s a "path", 100% $HOME; \\ données' / ("x" * 200)
    server = EmbeddedServer(folder)
    umask = os.umask(0o077)
    try:
        server.acquire()
    finally:
        os.umask(umask)
    with psycopg.connect(server.url) as connection:
        assert connection.execute("SHOW data_directory").fetchone() == (str(folder / "data"),)
        socket_folder = Path(connection.info.host)
    assert stat.S_IMODE(socket_folder.stat().st_mode) == 0o700
    server.release()
    assert not socket_folder.exists()
    assert EmbeddedServer(folder).url == server.url


def test_every_spelling_of_a_folder_is_one_server(original, place, monkeypatch):
    (place / "link").symlink_to(original)
    monkeypatch.chdir(place)
    assert EmbeddedServer(Path("link")).url == EmbeddedServer(original).url


def test_a_copy_without_its_locks_opens_beside_the_running_original(original, place):
    server = EmbeddedServer(original)
    server.acquire()
    try:
        shutil.copytree(original, place / "copy", ignore=shutil.ignore_patterns("*.lock", "socket"))
        assert serves(place / "copy")
        assert answers(server)
    finally:
        server.release()


def test_a_folder_moved_while_its_server_runs_opens_in_the_new_place(copy):
    EmbeddedServer(copy).start()
    moved = copy.rename(copy.with_name("moved"))
    try:
        assert serves(moved)
    finally:
        EmbeddedServer(moved).stop()


def test_looking_and_stopping_create_nothing(place):
    server = EmbeddedServer(place / "none")
    status = server.status()
    server.stop()
    server.release()
    assert (status.running, status.pid, status.pinned, status.version) == (False, None, False, None)
    assert not any(place.iterdir())


def test_a_folder_of_other_files_is_refused_untouched(place):
    (place / "thesis.tex").write_text("mine")
    with pytest.raises(InvalidInput, match="holds other files, such as 'thesis.tex'"):
        EmbeddedServer(place).acquire()
    with pytest.raises(InvalidInput, match="is a file"):
        EmbeddedServer(place / "thesis.tex").acquire()
    assert list(place.iterdir()) == [place / "thesis.tex"]


def test_a_line_break_in_the_path_is_refused(place):
    with pytest.raises(InvalidInput, match="line break"):
        EmbeddedServer(place / "a\nb")


def test_data_of_another_major_version_is_refused_unharmed(copy):
    version = copy / "data" / "PG_VERSION"
    written = version.read_text()
    version.write_text("14\n")
    with pytest.raises(SetupError, match="data of PostgreSQL 14.*IBLDB_PG_BIN"):
        EmbeddedServer(copy).acquire()
    version.write_text(written)
    assert serves(copy)


def test_damaged_data_is_never_replaced(copy):
    (copy / "data" / "PG_VERSION").unlink()
    before = set((copy / "data").rglob("*"))
    with pytest.raises(SetupError, match="left as it is"):
        EmbeddedServer(copy).acquire()
    assert set((copy / "data").rglob("*")) == before


def test_revive_does_not_pass_off_an_empty_database_for_a_lost_one(copy):
    server = EmbeddedServer(copy)
    server.acquire()
    moved = copy.rename(copy.with_name("moved"))
    try:
        with pytest.raises(Unavailable, match="deleted or moved"):
            server.revive()
        server.release()
        assert not copy.exists()
    finally:
        EmbeddedServer(moved).stop()


def test_a_folder_out_of_reach_is_named_and_stays_closed(place):
    closed = place / "closed"
    closed.mkdir(0o700 if is_root() else 0o500)
    mode = closed.stat().st_mode
    with pytest.raises(SetupError, match="closed is closed to that user" if is_root() else "denied"):
        EmbeddedServer(closed / "server").acquire()
    assert closed.stat().st_mode == mode
    assert not any(closed.iterdir())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_only_the_owner_can_connect(original):
    server = EmbeddedServer(original)

    def is_refused():
        with pytest.raises(psycopg.OperationalError, match="Peer authentication failed|Permission denied"):
            psycopg.connect(server.url)

    server.acquire()
    try:
        with psycopg.connect(server.url, autocommit=True) as connection:
            assert connection.execute("SHOW listen_addresses").fetchone() == ("",)
            connection.execute("CREATE ROLE reader LOGIN")
        psycopg.connect(server.url, user="reader").close()
        assert not [path for path in original.iterdir() if path.stat().st_mode & 0o077]
        # Only root can try as someone else: the server's own user, and a stranger.
        for other in (Account.nobody(), Account(54321, 54321)) if is_root() else ():
            assert passes_as(other, is_refused)
    finally:
        server.release()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_an_ordinary_user_runs_a_server_of_their_own(place, monkeypatch):
    monkeypatch.setenv("IBLDB_PG_BIN", str(find_binaries()))
    account = Account.serving()
    account.chown(place)

    def use():
        server = EmbeddedServer(place / "own")
        server.acquire()
        try:
            with psycopg.connect(server.url) as connection:
                connection.execute("CREATE TABLE kept AS SELECT generate_series(1, 3)")
        finally:
            server.release()
        assert not server.status().running
        assert serves(server.folder)

    assert passes_as(account, use)
    assert stat.S_IMODE((place / "own").stat().st_mode) == 0o700
    assert serves(place / "own")


def test_the_default_folder_follows_the_environment(monkeypatch, place):
    monkeypatch.setenv("IBLDB_HOME", str(place))
    assert default_folder() == place
    monkeypatch.delenv("IBLDB_HOME")
    assert default_folder().name == "ibldb"
    Account.serving().require_access(default_folder().parent, "")


def test_a_tilde_that_names_no_user_is_an_ordinary_folder_in_the_environment(monkeypatch, place):
    monkeypatch.chdir(place)
    for variable in ("IBLDB_HOME", "IBLDB_CACHE", "IBLDB_PG_BIN"):
        monkeypatch.setenv(variable, "~no-such-user/x")
    assert EmbeddedServer(default_folder()).folder == cache_folder() == place / "~no-such-user/x"
    with pytest.raises(SetupError, match="IBLDB_PG_BIN is .*~no-such-user/x, which has no postgres"):
        find_binaries()


def test_windows_is_pointed_to_docker(monkeypatch, place):
    with monkeypatch.context() as patch, pytest.raises(SetupError, match="docker compose up"):
        patch.setattr(sys, "platform", "win32")
        EmbeddedServer(place)
