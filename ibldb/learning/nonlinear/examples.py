"""Rows as the members of an ensemble learn from them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.learning.dataset import Dataset
from ibldb.learning.distances import has_few_classes, target_columns
from ibldb.learning.metric_learning import Singles
from ibldb.model.encoder import Encoder
from ibldb.model.layout import CoordinateLayout
from ibldb.model.neighborhoods import Positions
from ibldb.model.rows import chunk_size
from ibldb.model.transforms.ensemble import with_gaps
from ibldb.model.transforms.learned import scaling
from ibldb.settings import Settings

Arrays = dict[str, NDArray[Any]]

_WIDE = 256
_QUANTILE_ROWS = 10_000
# Inputs that lie further out are held here, so that sums of their squares stay within float32.
_FURTHEST = 1e6


class Examples:
    """All rows of a dataset, under a scaling that is fitted on the stored `rows`."""

    def __init__(
        self, data: Dataset, rows: Positions, excluded: Any, seed: int, idle: Sequence[int] = ()
    ) -> None:
        """The `idle` features, by position, are inputs that are always zero."""
        settings = Settings(scale="standard", feature_weights=excluded)
        summary = (data if len(rows) == len(data) else data.take(rows)).summary
        encoder = Encoder(data.schema, summary, settings)
        values, step = np.empty((len(data), len(encoder.owners)), np.float32), chunk_size(len(encoder.owners))
        for at in np.split(np.arange(len(data)), range(step, len(data), step)):
            values[at] = encoder.coordinates(data.rows.take(at), gaps=True).clip(-_FURTHEST, _FURTHEST)
        stored = values[: rows[-1] + 1]
        is_open = np.array([label is not None for label in encoder.labels])
        is_open &= np.array([name not in (excluded or ()) for name in data.schema.names])[encoder.owners]
        has_gap = np.isnan(stored.min(axis=0))
        live = np.flatnonzero(is_open & (has_gap | (np.fmin.reduce(stored) < np.fmax.reduce(stored))))
        # A vector is missing as a whole, so one input says so for each feature.
        gaps = np.flatnonzero(has_gap[live])
        gaps = gaps[np.unique(encoder.owners[live[gaps]], return_index=True)[1]]
        centre, factor = scaling(CoordinateLayout(data.schema, summary, settings))
        labels = np.array([encoder.labels[i] for i in live], str)
        silent = np.isin(encoder.owners, idle)
        values[:, silent], factor[silent] = 0, 0
        features = (
            [] if data.schema.is_array else sorted({str(data.schema.names[i]) for i in encoder.owners[live]})
        )
        self.arrays: Arrays = {"labels": labels, "centre": centre[live], "factor": factor[live], "gaps": gaps}
        self.arrays["features"] = np.array(features, str)
        self.owners = encoder.owners[np.append(live, live[gaps])]
        """For each input, the position of its feature."""
        self.inputs: Singles = np.empty((len(data), len(self.owners)), np.float32)
        for start in range(0, len(data), step):
            self.inputs[start : start + step] = with_gaps(values[start : start + step, live], gaps)
        self.typical = self.inputs[
            np.random.default_rng(seed).permutation(rows)[: min(_QUANTILE_ROWS, 4 * step)]
        ]
        """Some stored rows' inputs. They are shuffled, so that the first are a sample too."""
        self.weights = (data.weights / data.weights[rows].mean()).astype(np.float32)
        self.clusters = np.arange(len(data)) if data.clusters is None else data.clusters
        self.is_wide_array = data.schema.is_array and len(live) > _WIDE
        """As images and embeddings are."""
        self.are_shares = has_few_classes(data)
        """Whether the targets are one-hot classes. Any others are centred, and have a total variance of 1."""
        targets = (
            np.eye(len(data.classes))[data.targets] if self.are_shares else target_columns(data, seed, rows)
        )
        self.targets = targets.clip(-_FURTHEST, _FURTHEST).astype(np.float32)

    def quantiles(self, position: int, most: int) -> Singles:
        """Values of an input, least and greatest included, that cut it into at most this many parts."""
        rising = np.sort(self.typical[:, position])
        if len(distinct := np.unique(rising)) <= most + 1:
            return distinct
        return np.unique(rising[np.linspace(0, len(rising) - 1, most + 1).round().astype(np.intp)])

    def error(self, answers: NDArray[Any], rows: Positions) -> float:
        """The mean squared error of these rows' answers, which for classes is the Brier score."""
        errors = ((answers - self.targets[rows]) ** 2).sum(axis=1, dtype=np.float64)
        return float(errors @ self.weights[rows]) / len(rows)
