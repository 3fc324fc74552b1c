"""The command that does the upkeep, once or as a worker."""

import json
import logging
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

import ibldb
from ibldb.cli.options import Common, switch
from ibldb.cli.output import show_json_list

if TYPE_CHECKING:
    from ibldb.results import Upkeep


def maintain(
    common: Common,
    watch: Annotated[bool, switch("--watch", "Keep running, and spare the writers all upkeep.")] = False,
) -> None:
    """Do the upkeep that is due: refit, rebuild and clear."""

    def report(done: "Upkeep") -> None:
        print(json.dumps(asdict(done)) if common.json else done, flush=True)

    with ibldb.connect(common.db) as db:
        if watch:
            # A worker's lost connections belong in its log, as they happen.
            logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(message)s")
            with suppress(KeyboardInterrupt):
                db.maintain(watch=report)
            return
        results = db.maintain()
    if common.json:
        show_json_list(results)
    else:
        print(*results or ["No upkeep is due."], sep="\n")
    if any(done.action == "failed" for done in results):
        raise typer.Exit(1)
