"""A file goes in, and comes back with a decision beside each row."""

import asyncio
import shutil
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import IO, Any

from fastapi import Response
from fastapi.responses import FileResponse
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from ibldb.errors import InvalidInput
from ibldb.files import read_records, write_records
from ibldb.results import Decision
from ibldb.web.pages import display
from ibldb.web.pages.ask import ask_page
from ibldb.web.pages.office import Job
from ibldb.web.pages.overview import budget_of
from ibldb.web.pages.visit import Visit, page, redirect

MOST_ROWS = 100_000
_MOST_KEPT = 50
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet", ".jsonl", ".json")
_COLUMNS = ("prediction", "confidence", "action", "alternatives", "reason")


@dataclass(frozen=True)
class Upload:
    """The folder is deleted when the last reference to it goes."""

    collection: object
    name: str
    """As the visitor calls the file. It is only ever shown."""
    folder: TemporaryDirectory[str]
    result: Path
    job: Job[Counter[str]]


@page("POST", "/upload")
async def upload(visit: Visit) -> Response:
    file = visit.fields.get("file")
    if not isinstance(file, UploadFile) or not file.size:
        return ask_page(visit, 422, upload_problem="Choose a file that has some rows.")
    suffix = next(
        (known for known in _SUFFIXES if known == PurePath(file.filename or "").suffix.lower()), ".csv"
    )
    budget = budget_of(visit)
    folder = TemporaryDirectory(prefix="ibldb-upload-")
    source, result = Path(folder.name, f"rows{suffix}"), Path(folder.name, f"decisions{suffix}")
    await asyncio.to_thread(_save, file.file, source)
    job = Job(visit.service.in_background(_decide(visit, source, result, budget)))
    uploads = visit.office.uploads
    for visitor in (visit.visitor.id, *list(uploads)[:-_MOST_KEPT]):
        if visitor in uploads:
            uploads.pop(visitor).job.task.cancel()
    uploads[visit.visitor.id] = Upload(
        visit.collection.identity, file.filename or "the file", folder, result, job
    )
    return redirect(visit.link("upload"))


@page("GET", "/upload")
async def outcome(visit: Visit) -> Response:
    latest = _latest(visit)
    if not await latest.job.is_done_soon():
        return visit.render_waiting(
            "ask", f"Working through {latest.name}", "A large file takes a minute or two."
        )
    try:
        actions = latest.job.task.result()
    except (InvalidInput, HTTPException) as error:
        problem = error.detail if isinstance(error, HTTPException) else str(error)
        for path in Path(latest.folder.name).iterdir():
            problem = problem.replace(str(path), latest.name)
        return ask_page(visit, 422, upload_problem=problem.replace(latest.folder.name, ""))
    return visit.render("upload.html", name=latest.name, actions=actions)


@page("GET", "/download")
async def download(visit: Visit) -> Response:
    result = _latest(visit).result
    if not result.exists():
        return redirect(visit.link("upload"))
    return FileResponse(result, filename=result.name, media_type="application/octet-stream")


def _latest(visit: Visit) -> Upload:
    found: Upload | None = visit.office.uploads.get(visit.visitor.id)
    if found is None or found.collection is not visit.collection.identity:
        raise HTTPException(404, "These decisions are no longer here. Upload the file again.")
    return found


def _save(stream: IO[bytes], path: Path) -> None:
    with path.open("wb") as file:
        shutil.copyfileobj(stream, file)


async def _decide(visit: Visit, source: Path, result: Path, budget: dict[str, Any]) -> Counter[str]:
    async with visit.office.upload_turn:
        rows = await asyncio.to_thread(lambda: list(islice(read_records(source), MOST_ROWS + 1)))
        if not 0 < len(rows) <= MOST_ROWS:
            raise InvalidInput(
                f"A file needs a line of column names, and from 1 to {MOST_ROWS:,} rows below it."
            )
        decisions = await visit.collection.decide_file(source, **budget)
        await asyncio.to_thread(_write, result, rows, decisions)
    return Counter(decision.action for decision in decisions)


def _write(path: Path, rows: list[dict[str, Any]], decisions: list[Decision]) -> None:
    """`write_records` keeps a spreadsheet from running any text as a formula."""
    own = list(dict.fromkeys(name for row in rows for name in row))
    names = list(own)
    for name in _COLUMNS:
        while name in names:
            name += "_"
        names.append(name)
    lines = [[*map(row.get, own), *_cells(decision)] for row, decision in zip(rows, decisions, strict=True)]
    write_records(path, names, [lines])


def _cells(decision: Decision) -> list[Any]:
    others = "; ".join(
        f"{display.value(target)} ({display.percent(share)})" for target, share in decision.alternatives
    )
    return [decision.value, round(decision.confidence, 3), decision.action, others, decision.reason]
