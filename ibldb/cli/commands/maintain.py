"""The command that does the upkeep, once or as a worker."""

import json
import logging
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from ibldb.cli.options import Common, switch
from ibldb.cli.output import as_json, show_json_list
from ibldb.errors import Unavailable
from ibldb.log import logger

if TYPE_CHECKING:
    from ibldb.database import Database


def maintain(
    common: Common,
    watch: Annotated[bool, switch("--watch", "Keep running, and spare the writers all upkeep.")] = False,
) -> None:
    """Do the upkeep that is due: refit, rebuild and clear."""

    def report(done: object) -> None:
        print(json.dumps(as_json(done)) if common.json else done, flush=True)

    if watch:
        # A worker's lost connections belong in its log, as they happen.
        logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(message)s")
        with suppress(KeyboardInterrupt), _connect_patiently(common) as db:
            db.maintain(watch=report)
        return
    with common.connect() as db:
        results = db.maintain()
    if common.json:
        show_json_list(results)
    else:
        print("\n".join(map(str, results)) or "No upkeep is due.")
    if any(done.action == "failed" for done in results):
        raise typer.Exit(1)


def _connect_patiently(common: Common) -> "Database":
    while True:
        try:
            return common.connect()
        except Unavailable as error:
            logger.warning("The watcher will connect again. %s", error)
            time.sleep(1)
