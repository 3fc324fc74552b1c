"""Creating the server's data directory, and the configuration that it starts with."""

import os
import re
import shutil
from pathlib import Path

from ibldb.common.progress import progress
from ibldb.errors import SetupError
from ibldb.postgres.embedded.account import ELSEWHERE, Account, is_root
from ibldb.postgres.embedded.folder import OTHER_FOLDER, PORT, ROLE, ServerFolder
from ibldb.postgres.embedded.locks import Lock
from ibldb.postgres.embedded.sizing import Machine, settings_for

_OLDEST_MAJOR = 15
_GENERATED = "# ibldb rewrites this file at every start.\n"
_CONFIGURATION = """\
include 'initdb.conf'
include_if_exists '../sized.conf'

# Settings below this line, and those of ALTER SYSTEM, override the two files above.
"""


def create(folder: ServerFolder, binaries: Path, lock: Lock) -> None:
    """Run initdb beside the data's place and then rename, so the data is either whole or absent."""
    if folder.data.exists() and any(folder.data.iterdir()):
        raise SetupError(
            f"{folder.data} has files but no PG_VERSION, so it is damaged or not a database. "
            "It was left as it is. Restore it from a backup, or use another folder."
        )
    account = folder.account
    major = check_binaries(folder, binaries)
    draft = folder.path / "initdb.tmp"
    if draft.exists():
        shutil.rmtree(draft)
    draft.mkdir(0o700)
    account.chown(draft)
    options = [
        f"--username={ROLE}",
        "--auth-local=peer",
        "--auth-host=reject",
        "--encoding=UTF8",
        "--locale=C",
    ]
    if major >= 17:
        # Unlike the system's locales, this one cannot change its order under an index.
        options += ["--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    with progress("Creating the database"):
        # If this process is killed, initdb keeps the lock until it has stopped writing.
        done = account.run([binaries / "initdb", "-D", draft, *options], pass_fds=[lock.descriptor])
    if done.returncode:
        raise SetupError(
            f"initdb could not create a database in {folder.path}:\n{last_lines(done.stdout)}\n"
            f"Mend that, or {ELSEWHERE}."
        )
    (draft / "postgresql.conf").rename(draft / "initdb.conf")
    folder.write(draft / "postgresql.conf", _CONFIGURATION, durable=True)
    _sync(draft)
    draft.rename(folder.data)
    _sync(folder.path)


def configure(folder: ServerFolder) -> dict[str, str]:
    """Write the settings that the user can override, and return those that ibldb depends on."""
    sized = "".join(f"{name} = {value}\n" for name, value in settings_for(Machine.detect()).items())
    folder.write(folder.path / "sized.conf", _GENERATED + sized)
    # The socket's folder keeps other users out, but unrelated services also run as nobody.
    method = "peer map=owner" if is_root() and folder.account == Account.nobody() else "trust"
    hba = folder.path / "hba.conf"
    ident = folder.path / "ident.conf"
    folder.write(hba, f"{_GENERATED}local all all {method}\nlocal replication all {method}\n")
    # Before PostgreSQL 16, "all" is no wildcard in this file, so the role is named too.
    folder.write(ident, f"{_GENERATED}owner root {ROLE}\nowner root all\n")
    return {
        "listen_addresses": "",
        "port": str(PORT),
        "unix_socket_directories": f'"{folder.socket.parent}"',
        "unix_socket_permissions": "0700",
        "hba_file": str(hba),
        "ident_file": str(ident),
    }


def check_binaries(folder: ServerFolder, binaries: Path) -> int:
    """Fail if these binaries cannot serve this folder; else return their major version."""
    account = folder.account
    account.require_access(folder.path, OTHER_FOLDER)
    account.require_access(binaries, "Point IBLDB_CACHE or IBLDB_PG_BIN at a folder that it can reach.")
    try:
        answer = account.run([binaries / "postgres", "--version"]).stdout
    except OSError as error:
        answer = str(error)
    found = re.search(r"\(PostgreSQL\) (\d+)", answer)
    if not found:
        raise SetupError(
            f"{binaries / 'postgres'} does not run: {last_lines(answer)}\nPoint IBLDB_PG_BIN at a working "
            f"PostgreSQL. If ibldb installed this one, delete {binaries.parent} to have it installed again."
        )
    major = int(found[1])
    if major < _OLDEST_MAJOR:
        raise SetupError(
            f"{binaries} has PostgreSQL {major}, and ibldb needs {_OLDEST_MAJOR} or later. "
            "Point IBLDB_PG_BIN at a later one, or unset it."
        )
    if folder.version not in (None, str(major)):
        raise SetupError(
            f"{folder.path} holds data of PostgreSQL {folder.version}, and {binaries} has PostgreSQL "
            f"{major}. The data was left as it is. Point IBLDB_PG_BIN at the bin folder of PostgreSQL "
            f"{folder.version} to open it; docs/servers.md shows how to move it to a new version."
        )
    return major


def last_lines(output: str, count: int = 6) -> str:
    return "\n".join([line for line in output.splitlines() if line.strip()][-count:])


def _sync(directory: Path) -> None:
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
