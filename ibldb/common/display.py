"""Small tables as text and as HTML. Users' values stay text in both."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from html import escape
from numbers import Real

_LONGEST_CELL = 40


class ArtifactText(str):
    """An artifact as users get it, so that settings stay fit for JSON: its digest, a colon, and its data in Base64."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<arrays {self[:12]}, {len(self) * 0.75 / 1000:,.0f} kB>"


def text(value: object, limit: int | None = None) -> str:
    """A value for people to read: rounded, on one line, and with nothing that a terminal would obey."""
    if isinstance(value, float):
        shown = _number(value)
    elif isinstance(value, ArtifactText):
        shown = repr(value)
    elif isinstance(value, list | tuple):
        shown = f"[{', '.join(text(item) for item in value[:4])}{', ...' if len(value) > 4 else ''}]"
    else:
        shown = "-" if value is None else str(value)
    if limit is not None and len(shown) > limit:
        shown = shown[: limit - 3] + "..."
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in shown)


def rough(value: float) -> float:
    """Two digits, which is all that a standard error is good for."""
    return float(f"{value:.2g}")


def estimate(score: float, standard_error: float) -> str:
    """`19,776 ± 1,400`."""
    return f"{_number(score, 1e3)} ± {_number(rough(standard_error), 1e3)}"


def _number(value: float, commas_from: float = 1e4) -> str:
    """At least four digits, with an exponent only where zeros would be too many to count.

    By default four digits get no comma, because they are often a year.
    """
    short = f"{value:.4g}"
    size = abs(float(short))
    if not 1e-7 <= size < 1e15:
        return short
    return f"{value:,.0f}" if size >= commas_from else f"{Decimal(short):f}"


@dataclass(frozen=True)
class TextTable:
    header: Sequence[object]
    """May be empty."""
    rows: Sequence[Sequence[object]]
    longest: int = _LONGEST_CELL

    def text(self) -> str:
        lines = [[text(cell, self.longest) for cell in row] for row in (self.header, *self.rows) if row]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        numeric = [self._is_numeric(column) for column in range(len(widths))]
        return "\n".join(
            "  ".join(
                cell.rjust(width) if right else cell.ljust(width)
                for cell, width, right in zip(line, widths, numeric, strict=True)
            ).rstrip()
            for line in lines
        )

    def html(self) -> str:
        def row(tag: str, cells: Sequence[object]) -> str:
            return f"<tr>{''.join(f'<{tag}>{escape(text(cell, 200))}</{tag}>' for cell in cells)}</tr>"

        head = f"<thead>{row('th', self.header)}</thead>" if self.header else ""
        return f"<table>{head}<tbody>{''.join(row('td', cells) for cells in self.rows)}</tbody></table>"

    def _is_numeric(self, column: int) -> bool:
        return all(isinstance(row[column], Real | None) for row in self.rows)


class Printable:
    """Gives a result `print()` and a notebook view from one list of sentences and tables."""

    def _blocks(self) -> Sequence[str | TextTable]:
        raise NotImplementedError

    def __str__(self) -> str:
        return "\n".join(
            block.text() if isinstance(block, TextTable) else text(block) for block in self._blocks()
        )

    def _repr_html_(self) -> str:
        blocks = (block for block in self._blocks() if block)
        return "".join(b.html() if isinstance(b, TextTable) else f"<p>{escape(text(b))}</p>" for b in blocks)


def plural(count: float, noun: str, nouns: str | None = None) -> str:
    """The noun as it reads after `count`: "row" or "rows". `nouns` is an irregular plural, such as "queries"."""
    if count == 1:
        return noun
    return nouns or f"{noun}s"


def counted(count: int, noun: str, nouns: str | None = None) -> str:
    """A count with its noun: "1 row" or "1,200 rows"."""
    return f"{count:,} {plural(count, noun, nouns)}"
