"""Whether the rows that `explain` shows look like their query, which a learned distance need not see to."""

from typing import Any

import numpy as np

from ibldb.learning.dataset import Dataset, sample
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.settings import Settings

SHOWN = 10
# The aim is the nearest 5%. This leaves room for the error of a sample of queries.
_NEAREST_SHARE = 0.04
_MOST_QUERIES, _MOST_COMPARED, _MOST_VALUES = 200, 2_000, 2_000_000


class Likeness:
    """Ranks voters by their plain distance from some held-out `queries`, which are positions in the data."""

    def __init__(self, data: Dataset, queries: Positions, excluded: dict[Any, float] | None) -> None:
        plain = Settings(
            scale="none" if data.schema.is_array else "standard", feature_weights=excluded or None
        )
        self._encoder = Encoder(data.schema, data.summary, plain)
        self._data, self._queries = data, sample(queries, _MOST_QUERIES)
        self._eligible = len(data) / len(set(data.rows.scopes or [""]))
        """How many rows a query's neighbours are chosen from, on average."""
        most = int(np.clip(_MOST_VALUES // len(self._encoder.owners), 200, _MOST_COMPARED))
        self._vectors, others = (
            self._encoded(self._queries),
            self._encoded(sample(np.arange(len(data)), most)),
        )
        self._squares = (
            np.vecdot(self._vectors, self._vectors)[:, None]
            - 2 * self._vectors @ others.T
            + np.vecdot(others, others)
        )

    def median_rank(self, queries: Positions, voters: Positions) -> float:
        """The share of all rows that lie nearer to a query than a row that is shown for it, at the median.

        `voters` has a row for each of these queries, nearest first.
        """
        rising = queries.argsort()
        shown = voters[rising[queries.searchsorted(self._queries, sorter=rising)], :SHOWN]
        offsets = self._encoded(shown.ravel()).reshape(*shown.shape, -1) - self._vectors[:, None]
        # A little less, so that rounding does not put a row behind those that tie with it.
        squares = np.vecdot(offsets, offsets) * (1 - 1e-6) - 1e-9
        return float(np.median((self._squares[:, None, :] < squares[:, :, None]).mean(axis=2)))

    def holds(self, queries: Positions, voters: Positions) -> bool:
        """In a small collection the shown rows are themselves more than 5%, so there the bar is lower."""
        return self.median_rank(queries, voters) <= max(_NEAREST_SHARE, SHOWN / self._eligible)

    def _encoded(self, rows: Positions) -> Floats:
        return self._encoder.coordinates(self._data.rows.take(rows))
