"""What every request must pass, and the headers that every response gets."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_MEGABYTES = 16
_MOST_BYTES = MOST_MEGABYTES * 2**20
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    b"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    """ASGI middleware. It refuses unknown host names, forms from other sites and bodies that are too large."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._hosts = {"localhost", "127.0.0.1", *(host.lower() for host in hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        app = self._refusal(scope, headers) or self._app
        await app(scope, _limited(receive, headers), send_with_headers)

    def _refusal(self, scope: Scope, headers: Headers) -> ASGIApp | None:
        if not self._is_own_host(headers.get("host", "")):
            message = "The server does not know itself by this host name. Start it with --allow-host NAME."
            return JSONResponse({"detail": message}, 400)
        # The API ignores cookies, so another site has nothing to ride on there.
        is_form = scope["method"] not in ("GET", "HEAD") and not scope["path"].startswith("/api/")
        if is_form and not _is_same_origin(headers):
            return JSONResponse({"detail": "A form must be sent from this server's own pages."}, 403)
        return None

    def _is_own_host(self, host: str) -> bool:
        """Another site can point its own name at this server. It cannot do that with an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._hosts or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


def _is_same_origin(headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site only over HTTPS and to localhost, and Origin everywhere."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] == "same-origin"
    return headers.get("origin", "").partition("://")[2] == headers["host"]


def _limited(receive: Receive, headers: Headers) -> Receive:
    """A body that announces its size is refused before it is read, and any other when it passes the limit."""
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        if int(headers.get("content-length", 0)) <= _MOST_BYTES:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= _MOST_BYTES:
                return message
        raise HTTPException(413, f"This is larger than the limit of {MOST_MEGABYTES} MB. Send it in parts.")

    return receive_within_limit
