"""Partial queries: which features one leaves out of its distance, and the encoder that does so."""

from collections import defaultdict
from typing import Any

import numpy as np

from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Positions
from ibldb.model.rows import Rows
from ibldb.model.statistics import missing_rows
from ibldb.model.values import Floats
from ibldb.settings import weightless

Names = tuple[str, ...]


def partial_queries(
    encoder: Encoder, queries: Rows, on_missing: str, among: Positions
) -> dict[Names, Positions]:
    """The partial ones among these queries, by the features that they leave out.

    Under "skip", a query that lacks only what the stored rows often lack is a row like theirs, and is not partial.
    """
    missing = {} if on_missing == "fill" else missing_rows(encoder.schema, queries)
    if not missing:
        return {}
    lacking: dict[int, Names] = defaultdict(tuple)
    for name in sorted(missing.keys() - weightless(encoder.settings)):
        for row in missing[name]:
            lacking[row] += (name,)
    ordinary = encoder.summary.often_missing if on_missing == "skip" else frozenset()
    found = defaultdict(list)
    for row in among.tolist():
        if not ordinary.issuperset(lacking[row]):
            found[lacking[row]].append(row)
    return {left_out: np.array(rows, np.intp) for left_out, rows in found.items()}


def placing(encoder: Encoder, lacking: Names, on_missing: str) -> Encoder:
    """The encoder that places a partial query among the stored points, under a distance that fills gaps.

    A gap can mean something only in a query that has most of its features.
    """
    features = len(encoder.schema.names) - len(weightless(encoder.settings))
    if on_missing == "skip_all" or 2 * len(lacking) > features:
        return encoder.not_knowing(lacking)
    return encoder


class PartialEncoder(Encoder):
    """Holds some features at their centre in every row, so that they add nothing to a distance."""

    def __init__(self, whole: Encoder, left_out: Names) -> None:
        super().__init__(whole.schema, whole.summary, whole.settings, like=whole)
        self.whole = whole
        self.left_out = left_out
        self._zeroed = np.isin(self.owners, [self.schema.positions[name] for name in left_out])
        is_plain = self._transform.keeps_coordinates and not self.geometry.cosine
        self.mask = tuple((~self._zeroed).astype(int).tolist()) if is_plain else ()
        """The zeros and ones that turn the whole encoder's vectors into this one's, if any do."""

    def coordinates(self, rows: Rows, **options: Any) -> Floats:
        coordinates = super().coordinates(rows, **options)
        coordinates[:, self._zeroed] = 0
        return coordinates

    @property
    def _allows_origin(self) -> bool:
        return True
