"""What a failure becomes in HTTP, and the notices that a request collects on its way."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from ibldb import errors

logger = logging.getLogger("ibldb.web")

_STATUS = {
    errors.NotFound: 404,
    errors.AlreadyExists: 409,
    errors.DiskFull: 507,
    errors.InvalidInput: 422,
    errors.Conflict: 409,
    errors.Timeout: 504,
    errors.Unavailable: 503,
}
# The library's own words for these name servers, roles and folders, which are for the log alone.
_SERVER_FAULTS = {
    500: "The server could not do this. Its log says why.",
    503: "The database cannot be reached. Try again in a moment.",
    507: "The server's disk is full.",
}

_notices: ContextVar[list[str] | None] = ContextVar("notices", default=None)


def as_http(error: Exception) -> HTTPException:
    if isinstance(error, HTTPException):
        return error
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 500)
    if status in _SERVER_FAULTS:
        logger.warning("%s", error, exc_info=None if isinstance(error, errors.Error) else error)
    headers = {"Retry-After": "1"} if status == 503 else None
    return HTTPException(status, _SERVER_FAULTS.get(status, str(error)), headers)


def as_response(error: Exception) -> JSONResponse:
    failure = as_http(error)
    return JSONResponse({"detail": failure.detail}, failure.status_code, failure.headers)


def collect_notices() -> list[str]:
    """A list that gets the notices of this task's calls from now on."""
    found: list[str] = []
    _notices.set(found)
    return found


@contextmanager
def notices_routed() -> Iterator[None]:
    """Warnings are the whole process's, so one hook hands each notice to the request that it is about."""

    def route(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
        found = _notices.get()
        if found is None or not issubclass(category, errors.Notice):
            logger.warning("%s", message)
        elif str(message) not in found:
            found.append(str(message))

    with warnings.catch_warnings():
        warnings.simplefilter("always", errors.Notice)
        warnings.showwarning = route
        yield
