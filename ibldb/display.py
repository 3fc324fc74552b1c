"""Small tables as text and as HTML. Users' values stay text in both."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from numbers import Real

_LONGEST_CELL = 40


def text(value: object, limit: int | None = None) -> str:
    """A value for people to read: rounded, on one line, and with nothing that a terminal would obey."""
    if isinstance(value, float):
        shown = f"{value:.0f}" if 1e4 <= abs(value) < 1e15 else f"{value:.4g}"
    elif isinstance(value, list | tuple):
        shown = f"[{', '.join(text(item) for item in value[:4])}{', ...' if len(value) > 4 else ''}]"
    else:
        shown = "-" if value is None else str(value)
    if limit is not None and len(shown) > limit:
        shown = shown[: limit - 3] + "..."
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in shown)


@dataclass(frozen=True)
class TextTable:
    header: Sequence[object]
    """May be empty."""
    rows: Sequence[Sequence[object]]

    def text(self) -> str:
        lines = [[text(cell, _LONGEST_CELL) for cell in row] for row in (self.header, *self.rows) if row]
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
