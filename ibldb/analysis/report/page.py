"""Writes a result as one HTML page that needs no other file and no network."""

import os
from importlib.resources import files
from numbers import Real
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from ibldb.analysis.diagnosis.diagnose import Diagnosis
from ibldb.analysis.evaluation.result import Evaluation
from ibldb.analysis.report import charts, pages
from ibldb.analysis.tuning.result import Tuning
from ibldb.display import TextTable, text
from ibldb.errors import InvalidInput, shown
from ibldb.files.writing import replacing
from ibldb.ingest.files.reading import format_by_suffix


def save(result: Evaluation | Tuning | Diagnosis, path: str | os.PathLike[str]) -> None:
    """Write the page, whole or not at all."""
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else ""
    # The name of a data file is more likely a slip than a wish to overwrite it with a page.
    if not Path(name).name or "\0" in name or format_by_suffix(name):
        raise InvalidInput(f"A report is an HTML page, so give a path that ends in .html, not {shown(path)}.")
    document = _render(_page(result))
    with replacing(Path(name)) as stream:
        stream.write(document.encode())


def _page(result: Evaluation | Tuning | Diagnosis) -> pages.Page:
    if isinstance(result, Evaluation):
        return pages.of_evaluation(result)
    return pages.of_tuning(result) if isinstance(result, Tuning) else pages.of_diagnosis(result)


def _render(page: pages.Page) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(text=text, svg=lambda chart: charts.svg(chart.draw, chart.size), align=_align)
    environment.tests["table"] = lambda part: isinstance(part, TextTable)
    template = files("ibldb.analysis.report").joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(page=page)


def _align(table: TextTable, column: int) -> str:
    return "number" if all(isinstance(row[column], Real | None) for row in table.rows) else "words"
