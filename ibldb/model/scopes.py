"""Scopes: the instances that share a value of the scope's column, such as one tenant's.

The value is stored in the metadata as it was given. A scope is known by that value's text, so 7 and "7" are one.
"""

import json
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ibldb.model.neighborhoods import Positions
from ibldb.model.values import canonical_number


def scope_of(value: Any) -> str | None:
    """The scope that a plain value stands for. Only a number, or text that is not blank, stands for one."""
    if isinstance(value, str):
        return value if value.strip() else None
    if type(value) is int:
        return str(value)
    if type(value) is float and abs(value) < 2**63:
        return str(canonical_number(value))
    return None


def spellings(scope: str) -> list[Any]:
    """The stored values that stand for this scope: its text and, if that spells a number, the number."""
    try:
        number = json.loads(scope) if scope[-1].isdigit() and scope[0] in "-0123456789" else math.nan
    except ValueError:
        return [scope]
    return [scope, number] if scope_of(number) == scope else [scope]


def by_scope(scopes: Sequence[str], among: Positions | None = None) -> dict[str, Positions]:
    """The positions that each scope has, rising: of all, or of those `among` some."""
    found: dict[str, list[int]] = {}
    for position in range(len(scopes)) if among is None else among.tolist():
        found.setdefault(scopes[position], []).append(position)
    return {scope: np.array(positions, np.intp) for scope, positions in found.items()}
