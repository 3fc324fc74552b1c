"""The commands that look after the database and the embedded server."""

import json
import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import ibldb
from ibldb.cli.options import Common, switch
from ibldb.cli.output import show, show_json_list
from ibldb.cli.spelling import spelled_result
from ibldb.common import deadline
from ibldb.common.display import text
from ibldb.common.strict_json import as_json
from ibldb.errors import InvalidInput, Unavailable, logger, notify

if TYPE_CHECKING:
    from ibldb.postgres.embedded.server import EmbeddedServer


def migrate(common: Common) -> None:
    """Install or upgrade the ibldb schema."""
    from ibldb.repository.migrate import upgrade_at

    with _call(common):
        revision = upgrade_at(common.db)
    show(common, {"revision": revision}, f"The ibldb schema is up to date, at revision {revision}.")


def maintain(
    common: Common,
    watch: Annotated[bool, switch("--watch", "Keep running, and spare the writers all upkeep.")] = False,
) -> None:
    """Do the upkeep that is due: refit, rebuild and clear."""

    def report(done: object) -> None:
        done = spelled_result(done)
        print(json.dumps(as_json(done)) if common.json else done, flush=True)

    if watch:
        # A worker's lost connections belong in its log, as they happen.
        logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(message)s")
        with suppress(KeyboardInterrupt), _connect_patiently(common) as db:
            db.maintain(watch=report)
        return
    with common.connect() as db:
        results = spelled_result(db.maintain())
    if common.json:
        show_json_list(results)
    else:
        print("\n".join(map(str, results)) or "No upkeep is due.")
    if any(done.action == "failed" for done in results):
        raise typer.Exit(1)


def _connect_patiently(common: Common) -> "ibldb.Database":
    while True:
        try:
            return common.connect()
        except Unavailable as error:
            logger.warning("The watcher will connect again. %s", error)
            time.sleep(1)


def doctor(common: Common, fix: Annotated[bool, switch("--fix", "Mend what can be mended.")] = False) -> None:
    """Check the server and every collection. Fails if something is wrong."""
    with common.connect() as db:
        result = spelled_result(db.doctor(fix=fix))
    show(common, result)
    if not result.ok:
        raise typer.Exit(1)


def status(common: Common) -> None:
    """Show whether the server runs, without starting it."""
    _show_status(common, _server(common))


def start(common: Common) -> None:
    """Start the server and keep it running, so that commands skip its start."""
    server = _server(common)
    with _call(common):
        deadline.bounded(server.start)
    _show_status(common, server)


def stop(common: Common) -> None:
    """Stop the server."""
    server = _server(common)
    with _call(common):
        deadline.bounded(server.stop)
    _show_status(common, server)


def url(common: Common) -> None:
    """Print the server's URL, for psql and pg_dump."""
    found = _server(common).status()
    if not found.running:
        notify("The server is not running. Start it with `ibldb server start`.")
    show(common, {"url": found.url}, found.url)


def _call(common: Common) -> deadline.Call:
    return deadline.Call(
        "The command", None if common.timeout is None else deadline.check_timeout(common.timeout)
    )


def _server(common: Common) -> "EmbeddedServer":
    from ibldb.postgres.address import is_url
    from ibldb.postgres.embedded.server import EmbeddedServer, default_folder

    if common.db is not None and (not common.db or is_url(common.db)):
        raise InvalidInput("The server commands are for an embedded server. Give --db its folder, not a URL.")
    where = common.db or os.environ.get("IBLDB_URL")
    server = EmbeddedServer(Path(where) if where and not is_url(where) else default_folder())
    if where and is_url(where) and where != server.url:
        notify("This is the embedded server. The other commands use the one that IBLDB_URL names.")
    return server


def _show_status(common: Common, server: "EmbeddedServer") -> None:
    found = server.status()
    if common.json:
        show(common, found)
        return
    until = "until `ibldb server stop`" if found.pinned else "until its last user leaves"
    facts = {
        "State": f"running as process {found.pid}, {until}" if found.running else "stopped",
        "Folder": found.folder,
        "Data": f"PostgreSQL {found.version}" if found.version else "none yet",
        "URL": found.url,
    }
    print(*(f"{name + ':':8}{text(fact)}" for name, fact in facts.items()), sep="\n")
