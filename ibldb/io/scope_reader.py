"""Reads the scope's column, which every instance and every query must have."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ibldb.common.labels import check_text
from ibldb.errors import InvalidInput, shown
from ibldb.io.role_reader import RoleReader
from ibldb.model.scopes import scope_of
from ibldb.model.values import clean_text, plain

# pandas writes the 7 of a column of floats as 7.0.
_WHOLE = re.compile(r"(0|-?[1-9][0-9]{0,38})(?:\.0)?")


class ScopeReader(RoleReader):
    """Text stays as it is written, unless it is plainly a whole number: 007, 7e2 and 700 are three scopes."""

    def value(self, value: Any) -> Any:
        value = plain(value)
        if isinstance(value, float) and value.is_integer():
            return int(value)
        if not isinstance(value, str):
            return value
        text = clean_text(value)
        if text in self._markers:
            return None
        if not self._dialect.table.textual:
            return value
        whole = _WHOLE.fullmatch(text)
        return int(whole[1]) if whole and self._form != "text" else text


def checked_scopes(name: str, values: Sequence[Any], locate: Callable[[int], str]) -> list[str]:
    """The scope that each of the column's values stands for."""
    scopes = []
    for row, value in enumerate(values):
        scope = scope_of(value)
        if scope is None:
            raise _no_scope(name, value, locate(row))
        if not (scope.isascii() and scope.isprintable() and len(scope) < 1000):
            check_text(scope, f"The {shown(name)} of {locate(row)}")
        scopes.append(scope)
    return scopes


def _no_scope(name: str, value: Any, row: str) -> InvalidInput:
    if value is None or isinstance(value, str):
        return InvalidInput(
            f"There is no {shown(name)} in {row}. It is the collection's scope, so every row and query needs one."
        )
    return InvalidInput(
        f"The {shown(name)} of {row} is {shown(value)}. It is the collection's scope: give one text or number."
    )
