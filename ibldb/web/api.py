"""`POST /api/collections/{name}/{verb}`: the library's verbs, with JSON in and out."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import Any, NamedTuple

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import create_model
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from ibldb.common.strict_json import as_json
from ibldb.errors import InvalidInput
from ibldb.results import Change, Decision, Instance, Prediction
from ibldb.web import bodies, failures
from ibldb.web.access import Access
from ibldb.web.permitted import Permitted
from ibldb.web.service import Service

_PREFIX = "/api/collections/"
_HEALTH_SECONDS = 2.0
# A smaller result is spelled out in less time than it takes to hand it to a thread.
_FEW_RESULTS = 5
_NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
_FAILURES = {
    401: "The token is missing or wrong.",
    403: "The token does not allow this.",
    404: "There is no such collection, instance or change.",
    409: "An id is taken, or another change got in the way.",
    413: "The body or the batch is too large.",
    422: "The input cannot be used. Nothing was stored.",
    503: "The database is down.",
    504: "The time ran out.",
}
_Failure = create_model("Failure", detail=(str, ...))


router = APIRouter()
_endpoints: dict[str, Callable[[Request], Awaitable[Response]]] = {}


class Shortcut:
    """ASGI middleware that takes a verb straight to its endpoint.

    FastAPI's routing and dependencies would take nearly as long as a quick prediction. Its routes also end at a line
    break, which a collection's name may hold.
    """

    def __init__(self, app: FastAPI) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, _, verb = scope.get("path", "").rpartition("/")
        if not (verb in _endpoints and start.startswith(_PREFIX) and scope["method"] == "POST"):
            await self._app(scope, receive, send)
            return
        scope.update(app=self._app, path_params={"name": start.removeprefix(_PREFIX)})
        request = Request(scope, receive)
        try:
            response = await _endpoints[verb](request)
        except ClientDisconnect:
            return
        except Exception as error:
            response = failures.as_response(error)
        await response(scope, receive, send)


@router.get("/health")
async def health(request: Request) -> dict[str, str]:
    """200 while the database answers, and otherwise 503. It needs no token."""
    service: Service = request.app.state.service
    try:
        async with asyncio.timeout(_HEALTH_SECONDS):
            await service.names(Access())
    except TimeoutError:
        raise HTTPException(503, "The database does not answer.") from None
    return {"status": "ok"}


@router.get("/api/collections", openapi_extra=_NEEDS_TOKEN)
async def collections(request: Request) -> dict[str, list[str]]:
    """The names of the collections that the token can use."""
    service: Service = request.app.state.service
    access = _access(request)
    async with service.deadline(service.seconds):
        return {"collections": await service.names(access)}


def _access(request: Request) -> Access:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    access: Access | None = (
        request.app.state.keys.access(token.strip()) if scheme.lower() == "bearer" else None
    )
    if access is None:
        message = "The token is missing or wrong. Send it in the header Authorization, after the word Bearer."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
    return access


Work = Callable[[Permitted, Any], Awaitable[Any]]


class Result(NamedTuple):
    """The key under which a verb's result is sent, and its type."""

    key: str
    type: Any


def verb(takes: type[bodies.Body], gives: Result) -> Callable[[Work], Work]:
    """Serve a function under its own name. Writes run in one transaction."""

    def register(work: Work) -> Work:
        async def endpoint(request: Request) -> Response:
            service: Service = request.app.state.service
            access = _access(request)
            body = bodies.parse(takes, await request.body())
            seconds = min(body.timeout or service.seconds, service.seconds)
            notices = failures.collect_notices()

            async def run(collection: Permitted) -> Any:
                async with (
                    collection.changing(body.note) if isinstance(body, bodies.Write) else nullcontext()
                ):
                    return await work(collection, body)

            async with service.deadline(seconds):
                result = await service.use(access, request.path_params["name"], seconds, run)
            answer = {gives.key: result} | ({"notices": notices} if notices else {})
            is_large = isinstance(result, list) and len(result) > _FEW_RESULTS
            text = await asyncio.to_thread(_spelled, answer) if is_large else _spelled(answer)
            return Response(text, media_type="application/json")

        _endpoints[work.__name__] = endpoint
        router.add_api_route(
            f"{_PREFIX}{{name}}/{work.__name__}",
            endpoint,
            methods=["POST"],
            name=work.__name__,
            operation_id=work.__name__,
            description=work.__doc__,
            **_documentation(takes, gives),
        )
        return work

    return register


def _spelled(answer: dict[str, Any]) -> str:
    return json.dumps(as_json(answer), allow_nan=False)


def _documentation(takes: type[bodies.Body], gives: Result) -> dict[str, Any]:
    """The body is parsed by hand, after the token has been checked, so FastAPI has to be told about it."""
    fields: dict[str, Any] = {gives.key: (gives.type, ...), "notices": (list[str], [])}
    responses = {status: {"model": _Failure, "description": text} for status, text in _FAILURES.items()}
    schema = takes.model_json_schema()
    example = {"rows": [{"column": "value"}]} if "rows" in takes.model_fields else {}
    return {
        "response_model": create_model(f"{takes.__name__}Result", **fields),
        "responses": responses,
        "openapi_extra": _NEEDS_TOKEN
        | {
            "parameters": [{"name": "name", "in": "path", "required": True, "schema": {"type": "string"}}],
            "requestBody": {"content": {"application/json": {"schema": schema, "example": example}}},
        },
    }


@verb(bodies.Predict, Result("predictions", list[bodies.Label | None]))
async def predict(collection: Permitted, body: bodies.Predict) -> Any:
    """For each row, its class or its number, or null where there is no answer."""
    return (await collection.answer("predict", **body.options())).tolist()


@verb(bodies.Decide, Result("decisions", list[Decision]))
async def decide(collection: Permitted, body: bodies.Decide) -> Any:
    """For each row, its answer and whether a person should check it."""
    return await collection.answer("decide", **body.options())


@verb(bodies.Explain, Result("explanations", list[Prediction]))
async def explain(collection: Permitted, body: bodies.Explain) -> Any:
    """For each row, its answer with the vote and the neighbours."""
    return await collection.answer("explain", **body.options())


@verb(bodies.Add, Result("ids", list[int | str]))
async def add(collection: Permitted, body: bodies.Add) -> Any:
    """Store rows, all or none. Those without a target, under `"unlabelled": "keep"`, wait for review."""
    return await collection.store("add", body.rows, body.y, **body.options("rows", "y"))


@verb(bodies.Correct, Result("ids", list[int | str]))
async def correct(collection: Permitted, body: bodies.Correct) -> Any:
    """Store rows as corrections. An identical row then gets their target."""
    return await collection.store("correct", body.rows, body.targets, **body.options("rows", "targets"))


@verb(bodies.Relabel, Result("relabelled", int))
async def relabel(collection: Permitted, body: bodies.Relabel) -> Any:
    """Give stored instances new targets, all or none."""
    if isinstance(body.targets, dict) and body.where is None:
        return await collection.relabel(dict(body.targets.items()))
    if isinstance(body.targets, dict) or body.where is None:
        raise InvalidInput(
            "targets is either an object with a target for each id, or one target beside where."
        )
    return await collection.relabel_matching(body.targets, body.where)


@verb(bodies.Delete, Result("deleted", int))
async def delete(collection: Permitted, body: bodies.Delete) -> Any:
    """Remove the instances that have these ids and match the filter."""
    return await collection.delete(body.ids, body.where)


@verb(bodies.Find, Result("instances", list[Instance]))
async def find(collection: Permitted, body: bodies.Find) -> Any:
    """A page of the stored instances that meet all the conditions, newest first."""
    return await collection.find(**body.options())


@verb(bodies.Count, Result("count", int))
async def count(collection: Permitted, body: bodies.Count) -> Any:
    """How many instances match the filter."""
    return await collection.count(body.where)


@verb(bodies.History, Result("changes", list[Change]))
async def history(collection: Permitted, body: bodies.History) -> Any:
    """The recorded changes, newest first. The collection needs the setting `history_days`."""
    return await collection.history(**body.options())


@verb(bodies.Undo, Result("changed", int))
async def undo(collection: Permitted, body: bodies.Undo) -> Any:
    """Revert the change of this number, as a new change."""
    return await collection.undo(body.number)
