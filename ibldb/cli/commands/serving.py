"""The commands that run the server and make its tokens."""

import json
import logging
import os
import secrets
import sys
from contextlib import suppress
from typing import Annotated

from ibldb.cli.options import Common, option, switch
from ibldb.cli.output import show
from ibldb.common.deadline import check_timeout
from ibldb.errors import InvalidInput

_REQUEST_SECONDS = 30.0
_SHORTEST_SAFE_TOKEN = 16


def serve(
    common: Common,
    host: Annotated[str, option("ADDRESS", "Where to listen; by default 127.0.0.1.")] = "127.0.0.1",
    port: Annotated[int, option("N", "By default 8000. With 0, any that is free.")] = 8000,
    allow_host: Annotated[
        list[str] | None, option("NAME", "A host name by which clients reach the server.")
    ] = None,
    no_watch: Annotated[bool, switch("--no-watch", "Leave upkeep to another watcher.")] = False,
) -> None:
    """Serve the HTTP API and the review page, for holders of $IBLDB_TOKEN."""
    from ibldb.web import server
    from ibldb.web.service import Service

    given = _own_token()
    secret = given or secrets.token_urlsafe(24)

    def announce(address: str) -> None:
        link = f"{address}/" if given else f"{address}/?token={secret}"
        advice = (
            "Sign in with IBLDB_TOKEN." if given else "The token in this link lasts until the server stops."
        )
        sentence = f"ibldb is serving at {link}\n{advice} The API is described at /docs. Ctrl-C stops it."
        print(json.dumps({"url": link}) if common.json else sentence, flush=True)

    logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(message)s")
    logging.getLogger("ibldb.web").setLevel(logging.INFO)
    if len(secret) < _SHORTEST_SAFE_TOKEN:
        logging.warning("IBLDB_TOKEN is short enough to guess. Make one with `openssl rand -hex 24`.")
    seconds = _REQUEST_SECONDS if common.timeout is None else check_timeout(common.timeout)
    with suppress(KeyboardInterrupt):
        server.serve(
            Service(common.db, seconds, watch=not no_watch), secret, host, port, allow_host or (), announce
        )


def token(
    common: Common,
    read_only: Annotated[bool, switch("--read-only", "It can change nothing.")] = False,
    tenant: Annotated[str | None, option("VALUE", "It reaches only the rows of this scope.")] = None,
    name: Annotated[str | None, option("NAME", "Who holds it, for the history.")] = None,
) -> None:
    """Print a further token for the server that has $IBLDB_TOKEN."""
    from ibldb.web.access import Access, Keys

    secret = _own_token()
    if not secret:
        raise InvalidInput("Further tokens are signed with the server's own. Set IBLDB_TOKEN to that.")
    # A tenant such as -7 comes with a space in front.
    made = Keys(secret).token(Access(read_only, tenant and tenant.removeprefix(" "), name))
    show(common, {"token": made}, made)


def _own_token() -> str:
    secret = os.environ.get("IBLDB_TOKEN", "").strip()
    if not (secret.isascii() and secret.isprintable()):
        raise InvalidInput("IBLDB_TOKEN has to fit in an HTTP header. Use only printable ASCII characters.")
    return secret
