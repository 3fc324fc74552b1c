"""How rows differ from the data that an encoder was fitted on."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.features.encoder import Encoder
from ibldb.features.rows import Rows
from ibldb.features.scaling import spreads
from ibldb.features.schema import MAX_CATEGORIES
from ibldb.features.statistics import Summary, numbers


def survey(encoder: Encoder, queries: Rows) -> tuple[NDArray[np.bool_], dict[str, set[str]]]:
    """Whether anything is known about each query, and the unseen categories among them."""
    schema = encoder.schema
    if schema.is_array:
        return np.ones(len(queries), np.bool_), {}
    unseen = dict(_unseen(encoder, queries))
    known = [False] * len(queries)
    for column, cells in zip(schema.scalars, queries.cells, strict=True):
        if not all(known):
            strange = unseen.get(column.name, ())
            known = [
                was or (cell is not None and cell not in strange)
                for was, cell in zip(known, cells, strict=True)
            ]
    return np.array(known, np.bool_) | ~np.isnan(queries.block).all(axis=1), unseen


class Novelty:
    """Watches rows on their way into a collection for what its fitted statistics do not cover."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.categories: dict[str, set[str]] = {}
        self.varies = False
        """Whether a feature that was constant, and so has no weight, has taken another value."""

    def __bool__(self) -> bool:
        return self.varies or bool(self.categories)

    def watch(self, rows: Rows) -> None:
        encoder, summary = self._encoder, self._encoder.summary
        for name, unseen in _unseen(encoder, rows):
            self.categories.setdefault(name, set()).update(unseen)
            if len(encoder.categories[name]) + len(self.categories[name]) > MAX_CATEGORIES:
                raise InvalidInput(
                    f"Column {shown(name)} would have more than the limit of {MAX_CATEGORIES:,} categories. "
                    "Group the rare ones, or keep the column as metadata."
                )
        constant = summary.low == summary.high
        if encoder.settings.scale != "none" and constant.any() and not self.varies:
            self.varies = bool((np.abs(numbers(encoder.schema, rows) - summary.low) > 0)[:, constant].any())

    def noted_in(self, summary: Summary) -> Summary:
        """The summary with these categories known, though they have no dimension of their own yet."""
        late = {
            name: sorted({*summary.late.get(name, ()), *self.categories.get(name, ())} - set(fitted))
            for name, fitted in summary.categories.items()
        }
        return replace(summary, late={name: values for name, values in late.items() if values})


def drift(encoder: Encoder, fresh: Summary) -> str | None:
    """What has changed enough since the fit to be worth a refit, in words."""
    old, scale = encoder.summary, encoder.settings.scale
    for name, values in fresh.categories.items():
        if new := set(values) - set(old.categories[name]):
            return f"column {shown(name)} has {len(new)} new {'category' if len(new) == 1 else 'categories'}"
    before, after = spreads(old, scale), spreads(fresh, scale)
    # A shift changes no distance but those to missing values, until float32 runs out of digits.
    allowed = 0.25 if encoder.settings.metric == "cosine" and scale != "none" else 100
    moved = np.abs(fresh.mean - old.mean) > allowed * np.maximum(
        fresh.deviation, fresh.deviation.mean() * (scale == "none")
    )
    moved &= fresh.high > fresh.low
    changed = np.flatnonzero(moved | (np.abs(after - before) > 0.2 * np.maximum(after, before)))
    if not len(changed):
        return None
    return (
        f"feature {shown(encoder.schema.names[encoder.owners[changed[0]]])} has changed its centre or spread"
    )


def _unseen(encoder: Encoder, rows: Rows) -> Iterator[tuple[str, set[str]]]:
    for column, cells in zip(encoder.schema.scalars, rows.cells, strict=True):
        if column.kind == "category" and (unseen := set(cells) - encoder.categories[column.name] - {None}):
            yield column.name, unseen
