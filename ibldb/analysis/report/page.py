"""A result as one HTML page that needs no other file and no network."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from ibldb.analysis.report.charts import Chart
from ibldb.common.display import Printable, TextTable, text
from ibldb.errors import InvalidInput, shown
from ibldb.io.reading import format_by_suffix
from ibldb.io.writing import replacing

MOST_ROWS = 15


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[str] = ()
    parts: Sequence[Chart | TextTable] = ()


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    notes: Sequence[str]
    sections: Sequence[Section]
    figures: Mapping[str, object] = field(default_factory=dict)
    """The headline numbers. Those that are None are left out."""
    checks: Sequence[tuple[str, str, str]] = ()
    """Each one's topic, verdict and reason."""

    def html(self) -> str:
        environment = Environment(
            autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        environment.filters.update(text=text, align=lambda t, i: "number" if t._is_numeric(i) else "words")
        environment.tests["table"] = lambda part: isinstance(part, TextTable)
        template = files("ibldb.analysis.report").joinpath("report.html").read_text(encoding="utf-8")
        return environment.from_string(template).render(page=self)


@singledispatch
def page_of(result: object) -> Page:
    """Each analysis registers its page in its own `page.py`, so that a result need not know how it is shown."""
    raise NotImplementedError


class Reportable(Printable):
    """Gives `save` to a result that has a page."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write this result, with its plots, as one self-contained HTML page."""
        name = os.fspath(path) if isinstance(path, str | os.PathLike) else ""
        # The name of a data file is more likely a slip than a wish to overwrite it with a page.
        if not Path(name).name or "\0" in name or format_by_suffix(name):
            raise InvalidInput(
                f"A report is an HTML page, so give a path that ends in .html, not {shown(path)}."
            )
        document = page_of(self).html()
        with replacing(Path(name)) as stream:
            stream.write(document.encode())
