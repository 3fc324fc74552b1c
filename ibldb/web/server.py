"""Puts the application together, and runs it under uvicorn until a signal stops it."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import ibldb
from ibldb.errors import Error, InvalidInput
from ibldb.web import api, failures, pages
from ibldb.web.access import Keys
from ibldb.web.guard import MOST_MEGABYTES, Guard
from ibldb.web.pages.office import Office
from ibldb.web.service import Service

_STATIC = Path(__file__).with_name("static")
# Requests that are under way get this long to finish. Docker kills a container ten seconds after SIGTERM.
_STOP_SECONDS = 7


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return schema


def serve(
    service: Service, token: str, host: str, port: int, hosts: Sequence[str], announce: Callable[[str], None]
) -> None:
    """`announce` gets the server's address once it listens. After a clean stop, the signal is raised again."""
    config = uvicorn.Config(
        Guard(api.Shortcut(_application(service, Keys(token))), [host, *hosts]),
        ws="none",
        log_config=None,
        # The link that signs in has the token in its address.
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=_STOP_SECONDS,
    )

    # A request takes the interpreter's lock dozens of times, and would wait 5 ms for each beside an audit.
    sys.setswitchinterval(0.0005)

    async def run() -> None:
        await service.start()
        announce(_address(host, listener.getsockname()[1]))
        await uvicorn.Server(config).serve([listener])

    with (
        _listen(host, port) as listener,
        failures.notices_routed(),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        runner.run(run())


def _application(service: Service, keys: Keys) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await service.stop()

    app = _App(
        title="ibldb",
        version=ibldb.__version__,
        description=f"Arguments have the names that they have in Python. A body may have {MOST_MEGABYTES} MB.",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        exception_handlers=dict.fromkeys([HTTPException, Error, ClientDisconnect], _failed),
    )
    app.state.service = service
    app.state.keys = keys
    app.state.office = Office()
    app.include_router(api.router)
    app.include_router(pages.router)
    # FastAPI's own page loads Swagger UI from another host, and has a script in line.
    app.add_route("/docs", lambda _: FileResponse(_STATIC / "docs.html"), include_in_schema=False)
    app.mount("/static/swagger", StaticFiles(packages=[("fastapi_offline", "static")]))
    app.mount("/static", StaticFiles(directory=_STATIC))
    return app


async def _failed(request: Request, error: Exception) -> Response:
    if isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    if "text/html" in request.headers.get("accept", ""):
        return pages.failure_page(request, failures.as_http(error))
    return failures.as_response(error)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError, TypeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InvalidInput(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port."
        ) from None
    # Connections inherit this. Without it, each answer would wait 40 ms for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
