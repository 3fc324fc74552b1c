"""How rows differ from the data that an encoder was fitted on."""

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import shown
from ibldb.model.encoder import Encoder
from ibldb.model.layout import spreads
from ibldb.model.rows import Rows
from ibldb.model.statistics import Summary, numbers

Categories = dict[str, set[str]]


def unseen(encoder: Encoder, rows: Rows) -> Categories:
    """The categories among these rows that the encoder was not fitted on."""
    found = {name: encoding.unseen(rows.cells[at]) for name, (at, encoding) in encoder.codes.items()}
    return {name: values for name, values in found.items() if values}


def less(categories: Categories, others: Categories) -> Categories:
    """The categories that are not among the others."""
    rest = {name: values - others.get(name, set()) for name, values in categories.items()}
    return {name: values for name, values in rest.items() if values}


def known(encoder: Encoder, queries: Rows, strange: Categories) -> NDArray[np.bool_]:
    """Whether each query has any feature that is present, has weight, and is not a strange category."""
    schema = encoder.schema
    weights = encoder.settings.feature_weights or {}
    result = [schema.is_array] * len(queries)
    for column, values in zip(schema.scalars, queries.cells, strict=True):
        if weights.get(column.name, 1) and not all(result):
            useless = strange.get(column.name, ())
            pairs = zip(result, values, strict=True)
            result = [was or not (value is None or value in useless) for was, value in pairs]
    found = np.array(result, np.bool_)
    for name, span in schema.vectors.items():
        if weights.get(name, 1):
            found |= ~np.isnan(queries.block[:, span.start])
    return found


class Novelty:
    """Watches rows on their way into a collection for what its fitted statistics do not cover."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.categories: Categories = {}
        self.varies = False
        """Whether a feature that was constant, and so has no weight, has taken another value."""

    def watch(self, rows: Rows) -> None:
        encoder, summary = self._encoder, self._encoder.summary
        for name, values in unseen(encoder, rows).items():
            self.categories.setdefault(name, set()).update(values)
        constant = summary.low == summary.high
        if encoder.settings.scale != "none" and constant.any() and not self.varies:
            self.varies = bool((np.abs(numbers(encoder.schema, rows) - summary.low) > 0)[:, constant].any())

    @property
    def lacks_dimensions(self) -> bool:
        """Whether a new category needs a dimension of its own. Until then its distance from other new ones varies.

        A column of very many categories hashes them, and a new one encodes as well as any.
        """
        return bool(self.categories.keys() - self._encoder.summary.arrays.keys())


def drift(encoder: Encoder, fresh: Summary) -> str | None:
    """What has changed enough since the fit to be worth a refit, in words."""
    for name, (_, encoding) in encoder.codes.items():
        if change := encoding.drift(fresh.fitted(name)):
            return f"column {shown(name)} {change}"
    return _drift_of_gaps(encoder, fresh) or _drift_of_measures(encoder, fresh)


def _drift_of_gaps(encoder: Encoder, fresh: Summary) -> str | None:
    if encoder.settings.on_missing != "skip":
        return None
    old = encoder.summary
    for name in sorted(old.often_missing ^ fresh.often_missing):
        if abs(old.gaps.get(name, 0) - fresh.gaps.get(name, 0)) > 0.05:
            return f"column {shown(name)} has changed its share of gaps"
    return None


def _drift_of_measures(encoder: Encoder, fresh: Summary) -> str | None:
    if not len(fresh.mean):
        return None
    old = encoder.summary
    scale = encoder.settings.scale
    deviation = fresh.deviation
    if scale == "none":
        deviation = np.maximum(deviation, deviation.mean())
    # Except under a centred cosine, a shift changes only the distances to missing values, until float32 runs out
    # of digits.
    allowed = 0.25 if encoder.settings.metric == "cosine" and scale != "none" else 100
    has_moved = (np.abs(fresh.mean - old.mean) > allowed * deviation) & (fresh.high > fresh.low)
    before, after = spreads(old, scale), spreads(fresh, scale)
    has_stretched = np.abs(after - before) > 0.2 * np.maximum(after, before)
    changed = np.flatnonzero(has_moved | has_stretched)
    if not len(changed):
        return None
    name = encoder.schema.names[encoder.owners[changed[0]]]
    return f"feature {shown(name)} has changed its centre or spread"
