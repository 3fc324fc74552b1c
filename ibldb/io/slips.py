"""Refuses a row that has a value under a wrong name, such as `sqfeet` for `sqft`."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ibldb.errors import InvalidInput, shown
from ibldb.io.names import folded, mentions
from ibldb.io.parsing.dialect import Dialect
from ibldb.io.table import Chunk

Places = Mapping[str, Sequence[int]]
"""Where the table has each of some names. A name that it lacks has no place."""

# Low enough for "xx" to resemble "x".
_LEAST_LIKENESS = 0.65


class Slips:
    """Watches one reading of a table.

    An unknown column can only be a wrong name for another if no row has a value in both. It is taken for one if
    the two names look alike, or if a dict that has the unknown key has no key for a feature.
    `others` are the columns that a row is free to lack, such as its metadata.
    """

    def __init__(self, dialect: Dialect, features: Places, others: Places) -> None:
        self._table, self._is_present = dialect.table, dialect.is_present
        self._features, self._places = features, {**others, **features}
        self._apart: dict[int, list[str]] = {}
        """For each unknown column, the names that it could still stand for."""
        self._is_first_chunk = True

    def check(self, chunk: Chunk, unknown: Iterable[int]) -> None:
        # In a sparse format, a row lacks nothing: an absent column is zero.
        if chunk.absent is not None:
            return
        for position in unknown:
            if self._apart.get(position) != []:
                self._check_column(chunk, position)
        self._is_first_chunk = False

    def _check_column(self, chunk: Chunk, position: int) -> None:
        column = self._table.names[position]
        names = self._apart.get(position, list(self._places))
        rows: list[int] = []
        for row, value in enumerate(chunk.columns[position]):
            if not self._is_present(value):
                continue
            names = [name for name in names if not self._has_value(chunk, name, row)]
            if not rows:
                names = [name for name in names if self._needs_key(name) or _look_alike(column, name)]
            self._apart[position] = names
            if not names:
                return
            rows.append(row)
        if not rows:
            return
        for name in sorted(names, key=lambda name: -_likeness(column, name)):
            slip = self._first_slip(chunk, rows, column, name)
            if slip is not None:
                raise self._refusal(column, name, chunk.locate(slip))

    def _first_slip(self, chunk: Chunk, rows: list[int], column: str, name: str) -> int | None:
        places, is_alike = self._places[name], _look_alike(column, name)
        if is_alike and not self._is_left_blank(chunk, name):
            return rows[0]
        return next((row for row in rows if not mentions(self._table, chunk, name, places, row)), None)

    def _is_left_blank(self, chunk: Chunk, name: str) -> bool:
        """A column that is there, and blank from the start, was left blank on purpose."""
        return self._is_first_chunk and not any(
            self._has_value(chunk, name, row) for row in range(chunk.size)
        )

    def _has_value(self, chunk: Chunk, name: str, row: int) -> bool:
        return any(self._is_present(chunk.columns[i][row]) for i in self._places[name])

    def _needs_key(self, name: str) -> bool:
        return self._table.keyed and name in self._features

    def _refusal(self, column: str, name: str, where: str) -> InvalidInput:
        remedy = f"If they are one, correct the name. If not, leave out {shown(column)}"
        if self._table.keyed:
            remedy += f", or give {shown(name)} as {'null' if self._table.file else 'None'}"
        return InvalidInput(
            f"There is no value for {shown(name)} in {where}, but one for {shown(column)}, which the collection "
            f"does not know. {remedy}."
        )


def _look_alike(first: str, second: str) -> bool:
    return _likeness(first, second) >= _LEAST_LIKENESS


def _likeness(first: str, second: str) -> float:
    return _ratio(folded(first[:100]), folded(second[:100]))


@lru_cache(maxsize=1024)
def _ratio(first: str, second: str) -> float:
    """A service compares the same names with every query."""
    return SequenceMatcher(None, first, second).ratio()
