"""A file goes in, and comes back with a decision beside each row."""

import asyncio
import re
import shutil
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

from fastapi import Response
from fastapi.responses import FileResponse
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from ibldb.common.display import counted
from ibldb.errors import InvalidInput
from ibldb.files import DecisionLayout, read_records, write_records
from ibldb.results import Decision, Neighbor
from ibldb.web.failures import collect_notices
from ibldb.web.pages import changes, display
from ibldb.web.pages.ask import ask_page
from ibldb.web.pages.office import Job
from ibldb.web.pages.overview import budget_of
from ibldb.web.pages.visit import Visit, page, redirect

MOST_ROWS = 100_000
_MOST_SENT = 10_000
_MOST_KEPT = 50
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet", ".jsonl", ".json")


class Outcome(NamedTuple):
    actions: Counter[str]
    notices: list[str]


@dataclass(frozen=True)
class Upload:
    """The folder is deleted when the last reference to it goes."""

    collection: object
    name: str
    """As the visitor calls the file. It is only ever shown."""
    folder: TemporaryDirectory[str]
    result: Path
    job: Job[Outcome]

    @property
    def doubtful(self) -> Path:
        """The rows that need a person, until they are sent to Review."""
        return _doubtful(self.result)

    def reworded(self, message: str) -> str:
        """With the visitor's name for the file in place of the server's path."""
        return re.sub(rf"{re.escape(self.folder.name)}.\w+\.\w+", lambda _: self.name, message)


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
        actions, notices = latest.job.task.result()
    except (InvalidInput, HTTPException) as error:
        problem = error.detail if isinstance(error, HTTPException) else str(error)
        return ask_page(visit, 422, upload_problem=latest.reworded(problem))
    return visit.render(
        "upload.html",
        name=latest.name,
        may_send=visit.may_add and latest.doubtful.exists(),
        actions=actions,
        notices=map(latest.reworded, notices),
    )


@page("GET", "/download")
async def download(visit: Visit) -> Response:
    result = _latest(visit).result
    if not result.exists():
        return redirect(visit.link("upload"))
    return FileResponse(result, filename=result.name, media_type="application/octet-stream")


@page("POST", "/send")
async def send_to_review(visit: Visit) -> Response:
    latest = _latest(visit)
    if latest.job.task.done() and latest.doubtful.exists():
        # Renamed first, so that a second click finds nothing to send.
        sending = latest.doubtful.rename(latest.doubtful.with_stem("sending"))
        try:
            count = await changes.add_waiting(visit, sending)
        except InvalidInput as error:
            sending.rename(latest.doubtful)
            visit.tell(display.sentence(latest.reworded(str(error))), is_warning=True)
            return redirect(visit.link("upload"))
        visit.tell(f"Added {counted(count, 'row')} to review.")
    return redirect(visit.link("review"))


def _doubtful(result: Path) -> Path:
    return result.with_stem("doubtful")


def _latest(visit: Visit) -> Upload:
    found: Upload | None = visit.office.uploads.get(visit.visitor.id)
    if found is None or found.collection is not visit.collection.identity:
        raise HTTPException(404, "These decisions are no longer here. Upload the file again.")
    return found


def _save(stream: IO[bytes], path: Path) -> None:
    with path.open("wb") as file:
        shutil.copyfileobj(stream, file)


async def _decide(visit: Visit, source: Path, result: Path, budget: dict[str, Any]) -> Outcome:
    notices = collect_notices()
    async with visit.office.upload_turn:
        rows = await asyncio.to_thread(lambda: list(islice(read_records(source), MOST_ROWS + 1)))
        if not 0 < len(rows) <= MOST_ROWS:
            raise InvalidInput(
                f"A file needs a line of column names, and from 1 to {MOST_ROWS:,} rows below it."
            )
        decided = await visit.collection.decide_file(source, **budget)
        await asyncio.to_thread(_write, result, visit.info.target, rows, decided)
    return Outcome(Counter(decision.action for decision, _ in decided), notices)


def _write(
    path: Path, target: str | None, rows: list[dict[str, Any]], decided: list[tuple[Decision, list[Neighbor]]]
) -> None:
    """`write_records` keeps a spreadsheet from running any text as a formula."""
    blanks = dict.fromkeys(name for row in rows for name in row)
    layout = DecisionLayout(list(blanks), target)
    lines = [
        layout.cells(blanks | row, replace(decision, reason=display.reason(decision)), look_alikes)
        for row, (decision, look_alikes) in zip(rows, decided, strict=True)
    ]
    write_records(path, layout.names, [lines])
    doubtful = [row for row, (decision, _) in zip(rows, decided, strict=True) if decision.action != "accept"]
    if 0 < len(doubtful) <= _MOST_SENT:
        # Whatever the file has for a target is left out, so that the rows wait.
        names = [
            name
            for name in blanks
            if display.heading(name).casefold() != display.heading(target or "target").casefold()
        ]
        write_records(_doubtful(path), names, [[[row.get(name) for name in names] for row in doubtful]])
