"""Which categories a value fits that is spelled otherwise: LEEDS fits Leeds, and the number 1742 fits 01742."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from ibldb.model.values import Numeral, loosely

_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?", re.ASCII)


class Spellings:
    def __init__(self, categories: Iterable[str]) -> None:
        self._by_key: dict[str | Decimal, set[str]] = {}
        for category in categories:
            # A comma may be the decimal mark, or separate thousands.
            numerals = filter(_NUMBER.fullmatch, (category.replace(",", "."), category.replace(",", "")))
            keys: list[str | Decimal] = [loosely(category), *map(Decimal, numerals)]
            for key in keys:
                self._by_key.setdefault(key, set()).add(category)

    def fitting(self, value: str) -> set[str]:
        return self._by_key.get(Decimal(value) if type(value) is Numeral else loosely(value), set())


def as_among(values: list[Any], stored: Iterable[Any]) -> list[Any]:
    """A column of categories, each spelled as the one stored category that it fits."""
    spellings = Spellings(set(stored) - {None})
    fitting = (spellings.fitting(value) if value else set() for value in values)
    return [min(found) if len(found) == 1 else value for value, found in zip(values, fitting, strict=True)]
