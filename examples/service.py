"""A FastAPI service that names flowers, learns from corrections, and can take them back.

    pip install fastapi uvicorn
    uvicorn service:app --app-dir examples

It keeps the collection `service_flowers`, which starts as scikit-learn's copy of Fisher's irises (1936).
"""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated

from fastapi import Body, Depends, FastAPI, Header, Request
from fastapi.responses import JSONResponse
from sklearn.datasets import load_iris

from ibldb import aio, errors

NAME = "service_flowers"
SECONDS = float(os.environ.get("SERVICE_TIMEOUT", "2"))
STATUS = {
    errors.Timeout: 504,
    errors.Unavailable: 503,
    errors.Conflict: 409,
    errors.NotFound: 404,
    errors.InvalidInput: 422,
}


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
    # The first start may have a server to set up, so it has no timeout. Another worker may get there first.
    async with aio.connect() as setup:
        iris = load_iris()
        with suppress(errors.AlreadyExists):
            await setup.create(
                NAME, iris.data, iris.target_names[iris.target], weights="distance", history_days=30
            )
        async with aio.connect(timeout=SECONDS, max_connections=10) as db:
            yield {"db": db, "flowers": await db.open(NAME)}


app = FastAPI(lifespan=lifespan)


@app.exception_handler(errors.Error)
async def failed(request: Request, error: errors.Error) -> JSONResponse:
    status = next((status for kind, status in STATUS.items() if isinstance(error, kind)), 500)
    return JSONResponse({"detail": str(error)}, status)


async def in_transaction(
    request: Request, x_note: Annotated[str | None, Header()] = None
) -> AsyncIterator[aio.AsyncCollection]:
    """A request's changes commit together, under its note, or not at all."""
    async with request.state.db.transaction(note=x_note) as tx:
        yield await tx.open(NAME)


# With this scope the commit comes before the response, so a client is never told of a change that then fails.
Flowers = Annotated[aio.AsyncCollection, Depends(in_transaction, scope="function")]


@app.post("/predict")
async def predict(request: Request, measurements: Annotated[list[float], Body()]) -> dict[str, object]:
    (answer,) = await request.state.flowers.explain([measurements])
    return {"species": answer.value, "because": [neighbor.id for neighbor in answer.neighbors]}


@app.post("/correct")
async def correct(flowers: Flowers, relabel: dict[int, str], delete: list[int]) -> dict[str, int]:
    return {"deleted": await flowers.delete(delete), "relabelled": await flowers.relabel(relabel)}


@app.get("/history")
async def history(request: Request) -> list[dict[str, object]]:
    changes = await request.state.flowers.history()
    return [{"number": change.number, "kind": change.kind, "note": change.note} for change in changes]


@app.post("/undo/{number}")
async def undo(flowers: Flowers, number: int) -> dict[str, int]:
    return {"changed": await flowers.undo(number)}
