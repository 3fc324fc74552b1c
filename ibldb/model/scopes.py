"""Scopes: the instances that share a value of the scope's column, such as one tenant's.

The value is stored in the metadata as it was given. A scope is known by that value's text, so 7 and "7" are one.
"""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.values import canonical_number

NO_CLASS = 2**31 - 1
# A sample has at least this many scopes, since they differ.
FEWEST_SAMPLED = 20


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


def paired(
    scopes: Sequence[str], queries: Positions, stored: Positions
) -> Iterator[tuple[Positions, Positions]]:
    """For each scope that the queries have, the places of its rows among them and among the `stored` ones.

    Both hold positions in `scopes`.
    """
    voters = by_scope([scopes[row] for row in stored.tolist()])
    for scope, own in by_scope([scopes[row] for row in queries.tolist()]).items():
        yield own, voters.get(scope, np.empty(0, np.intp))


def sample_by_scope(scopes: Sequence[str], rows: Positions, most: int, seed: int) -> Positions:
    """At most so many of these rows, rising. It takes fewer scopes rather than thin ones, whose neighbours lie far."""
    if len(rows) <= most:
        return rows
    random = np.random.default_rng(seed)
    groups = list(by_scope(scopes, rows).values())
    share = max(most / len(rows), min(FEWEST_SAMPLED / len(groups), 1))
    chosen = random.permutation(len(groups))[: math.ceil(share * len(groups))]
    rows = np.concatenate([groups[number] for number in chosen.tolist()])
    return np.sort(random.permutation(rows)[:most])


class OwnClasses(NamedTuple):
    """The classes of each query's scope. Of thousands it may have a dozen, so a vote is taken among those alone."""

    columns: Positions
    """A row for each query, with rising positions in all the classes. Short rows are filled up with `NO_CLASS`."""
    sizes: Floats
    frequencies: Floats
    """Both are as a `NeighborSource` gives them, for the classes in `columns`."""

    @classmethod
    def of(
        cls, asked: Positions, scope: Positions, target: Positions, sizes: Floats, weights: Floats
    ) -> Self:
        """`asked` numbers each query's scope. The others have an entry for some instances of a scope and a class."""
        step = int(target.max(initial=0)) + 1
        pairs, pair = np.unique(scope * step + target, return_inverse=True)
        row, target = np.divmod(pairs, step)
        column = np.arange(len(pairs)) - row.searchsorted(row)
        shape = max(row.max(initial=0), asked.max(initial=0)) + 1, column.max(initial=0) + 1
        table = cls(np.full(shape, NO_CLASS), np.zeros(shape), np.zeros(shape))
        table.columns[row, column] = target
        table.sizes[row, column] = np.bincount(pair, sizes)
        table.frequencies[row, column] = np.bincount(pair, weights)
        return cls(table.columns[asked], table.sizes[asked], table.frequencies[asked])

    @property
    def width(self) -> int:
        return int(self.columns.shape[1])

    def placed(self, neighbors: Neighborhoods) -> Neighborhoods:
        """The same entries. Each has for its target the column of its class in its query's row."""
        step = NO_CLASS + 1
        listed = (np.arange(len(self.columns))[:, None] * step + self.columns).ravel()
        places = listed.searchsorted(neighbors.query * step + neighbors.target)
        return neighbors.with_targets(places - neighbors.query * self.width)
