"""The server's watcher. It has a process of its own, since learning in a thread would slow every request."""

import asyncio
import logging
import os
import signal
import sys
import threading
from contextlib import suppress

import ibldb
from ibldb.errors import Error, SetupError

logger = logging.getLogger("ibldb.web")

_STOP_SECONDS = 2
_REFUSED = 3


async def run(url: str) -> bool:
    """Run one watcher until it ends or this task is cancelled. Returns whether to start another."""
    environment = os.environ | {"IBLDB_URL": url, "IBLDB_TOKEN": ""}
    # -P keeps the current folder off the path of imports. In a session of its own, it stops only when told to.
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        __name__,
        stdin=asyncio.subprocess.PIPE,
        env=environment,
        start_new_session=True,
    )
    try:
        return await process.wait() != _REFUSED
    finally:
        assert process.stdin is not None
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), _STOP_SECONDS)
        except TimeoutError:
            # Upkeep is one transaction, so nothing is left half done.
            process.kill()
            await process.wait()


def _watch() -> None:
    def stop_with_the_server() -> None:
        """Standard input ends when the server closes it, and also when the server is killed."""
        os.read(sys.stdin.fileno(), 1)
        signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logger.setLevel(logging.INFO)
    try:
        with suppress(KeyboardInterrupt):
            threading.Thread(target=stop_with_the_server, daemon=True).start()
            with ibldb.connect() as db:
                db.maintain(watch=lambda done: logger.info("%s", done))
    except Error as error:
        logger.warning("The watcher has stopped, so writes do the upkeep. %s", error)
        sys.exit(_REFUSED if isinstance(error, SetupError) else 1)


if __name__ == "__main__":
    _watch()
