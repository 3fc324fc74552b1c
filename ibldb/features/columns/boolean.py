"""True and false. A cell is a `bool`."""

from typing import Any

from ibldb.features.codes.base import mismatch
from ibldb.features.columns.base import Column, Measures, Spelling
from ibldb.features.values import BadCell, clean_text
from ibldb.settings import Settings

_WORDS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True)
_WORDS |= dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False)


class BooleanColumn(Column):
    kind = "boolean"

    def parse(self, value: Any, spelling: Spelling) -> bool | None:
        if isinstance(value, str):
            if (word := clean_text(value).lower()) in _WORDS or spelling.is_gap(value):
                return _WORDS.get(word)
        elif isinstance(value, int | float) and value in (0, 1):
            return bool(value)
        raise BadCell(f"is neither true nor false. {spelling.remedy}")

    def parse_ordinary(self, value: Any) -> bool | None:
        return value if type(value) is bool else None

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """The two values are as far apart as two categories, and a missing one lies halfway."""
        measures.fill[:], measures.spread[:] = 0.5, 1 / mismatch(settings)
