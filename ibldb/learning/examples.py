"""Rows as the members of an ensemble learn from them: as inputs, bins and columns of targets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.learning import classmates
from ibldb.learning.dataset import Dataset
from ibldb.learning.reading import Labelled, learn_reader
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.columns.base import Column
from ibldb.model.encoder import Encoder
from ibldb.model.layout import CoordinateLayout
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.rows import chunk_size
from ibldb.model.statistics import missing_rows
from ibldb.model.transforms import reader
from ibldb.model.transforms.inputs import MISSING_BIN, Inputs
from ibldb.model.transforms.learned import digests, scaling
from ibldb.settings import Settings

Arrays = dict[str, NDArray[Any]]
Singles = NDArray[np.float32]

# Trees ask about one number at a time, which tells little in an image or an embedding. So an array or a vector
# column wider than these has no bins.
_WIDE_ARRAY, _WIDE_COLUMN = 256, 32
_FEWEST_DIFFERENT, _TYPICAL_ROWS = 40, 10_000
# Values that lie further out are held here, so that sums of their squares stay within float32.
_FURTHEST = 1e6
# Rare gaps mean something if there are this many, and their mean target is this many standard errors off.
_FEWEST_GAPS, _BEYOND_CHANCE = 20, 4
# More classes than this are learned as random codes of `_CODE_WIDTH` numbers.
_MOST_SHARES, _CODE_WIDTH = 256, 32
_MOST_COPIES = 3
_FILLINGS, _MOST_JOINT, _RAREST_FILLING = 8, 300, 0.01


class Text(NamedTuple):
    """A text column. The members see its reader's scores in the place of its coordinates."""

    owner: int
    readings: Positions
    """Where those scores are among the inputs."""
    directions: Singles
    """Each row's plain coordinates, at a length of 1."""


class Examples:
    """All rows of a dataset, under a scaling that is fitted on the stored `rows`, which come first."""

    def __init__(
        self, data: Dataset, rows: Positions, excluded: Any, seed: int, idle: Sequence[int] = ()
    ) -> None:
        """The `excluded` features stay out. The `idle` ones, by position, have values that are always zero."""
        self.data, self.rows, self.seed = data, rows, seed
        self.excluded = excluded
        self._summary = (data if len(rows) == len(data) else data.take(rows)).summary
        self.arrays: Arrays = {}
        """Those of the learned distance that describe its inputs."""
        self.weights = (data.weights / data.weights[rows].mean()).astype(np.float32)
        self.clusters = np.arange(len(data)) if data.clusters is None else data.clusters
        has_few_classes = bool(data.classes) and len(np.unique(data.targets)) <= _MOST_SHARES
        self.are_shares = has_few_classes and not classmates.has_own_classes(data)
        """Whether the targets are one-hot classes. Any others are centred, and have a total variance of 1."""
        self.targets = self._targets()
        values, owners, texts = self._values(excluded, idle)
        self._digests = digests(data.schema, self.arrays["features"].tolist(), data.rows)
        self.folds = Splitter(data, groups=data.clusters, seed=seed).folds(rows)
        """One for each member that will serve."""
        self.fold_of = self._fold_of()
        """For each row, the member that does not learn from it; -1 if it is not stored."""
        self.texts: list[Text] = []
        values, owners = self._with_readings(values, owners, texts)
        self.is_only_text = bool(np.isin(owners, list(texts)).all())
        self.is_wide_array = data.schema.is_array and len(owners) > _WIDE_ARRAY
        """As images and embeddings are."""
        shuffled = np.random.default_rng(seed).permutation(rows)
        self.typical = shuffled[: min(_TYPICAL_ROWS, 4 * chunk_size(len(owners)))]
        """Some stored rows. They are shuffled, so that the first are a sample too."""
        self.typical_values = values[self.typical[:400]].astype(np.float64)
        self.is_one_hot = self._is_one_hot(owners)
        """For each label."""
        self._learned_gaps = self._features_with_learned_gaps()
        self.arrays |= (
            self._gaps(values, owners) | self._numbers(values, owners) | self._choices(values, owners)
        )
        self.owners = np.concatenate([owners, *(owners[self.arrays[name]] for name in ("gaps", "numbers"))])
        """For each input, the position of its feature."""
        self._prepare(values)
        self.arrays |= self._fillings()
        self.is_reading = np.isin(self.owners, list(texts))
        """For each input, whether it is a reader's score or the rank of one."""
        self.is_reading[: self._coordinates] = False

    @classmethod
    def if_learnable(
        cls, data: Dataset, rows: Positions, excluded: Any, seed: int, idle: Sequence[int] = ()
    ) -> "Examples | None":
        """None unless the target varies, and the rows differ often enough in the features that may be used."""
        weighty = rows[data.weights[rows] > 0]
        if len(weighty) < _FEWEST_DIFFERENT or not np.ptp(data.targets[weighty]):
            return None
        keys = data.keys[weighty]
        if excluded and data.schema.is_array:
            used = np.setdiff1d(data.schema.names, list(excluded))
            keys = np.array([hash(row.tobytes()) for row in data.rows.block[np.ix_(weighty, used)]])
        elif excluded:
            used_names = [str(name) for name in data.schema.names if name not in excluded]
            keys = digests(data.schema, used_names, data.rows)[weighty]
        return cls(data, rows, excluded, seed, idle) if len(np.unique(keys)) >= _FEWEST_DIFFERENT else None

    @property
    def first_rank(self) -> int:
        """The position among the inputs where the ranks begin."""
        return len(self.arrays["labels"]) + len(self.arrays["gaps"])

    @property
    def bin_owners(self) -> Positions:
        """For each column of the bins, the position of its feature."""
        return np.concatenate(
            [np.unique(self.owners[self.arrays["choices"]]), self.owners[self.first_rank :]]
        )

    def weighty(self, rows: Positions) -> Positions:
        """Those of these rows whose weight is not zero."""
        return np.asarray(rows[self.weights[rows] > 0])

    def error(self, answers: NDArray[Any], rows: Positions) -> float:
        """The mean squared error of these rows' answers, which for classes is the Brier score."""
        errors = ((answers - self.targets[rows]) ** 2).sum(axis=1, dtype=np.float64)
        return float(errors @ self.weights[rows]) / len(rows)

    def folds_without_copies(self) -> list[Fold]:
        """The `folds`, in which no member trains on a copy of a row that it is tested on."""
        return [
            replace(fold, train=fold.train[self.fold_of[fold.train] != n])
            for n, fold in enumerate(self.folds)
        ]

    def keys(self, rows: Positions) -> Arrays:
        """The different digests of these stored rows, sorted, and the member that does not learn from each."""
        keys, first = np.unique(self._digests[rows], return_index=True)
        return {"keys": keys, "folds": self.fold_of[rows[first]].astype(np.int8)}

    def readers(self, rows: Positions) -> Arrays:
        """A reader of each text column, learned from these stored rows."""
        arrays: Arrays = {}
        # No member is kept from a row that recurs often. Read as an unknown text, all its copies would lie where
        # unknown texts do, and outvote their real neighbours.
        _, key, copies = np.unique(self._digests[rows], return_inverse=True, return_counts=True)
        recurs = (copies[key] > _MOST_COPIES) & (self.data.clusters is None)
        folds = np.where(recurs, -1, self.fold_of[rows])
        labelled = Labelled(self.targets[rows], self.weights[rows], folds, self.are_shares)
        names = self.arrays["texts"].tolist()
        for number, name in enumerate(names):
            column, texts = self._text_column(name)
            own = learn_reader(
                [texts[row] for row in rows],
                labelled,
                members=len(self.folds),
                embedding_width=column.embedding_width,
                columns=len(names),
                seed=self.seed,
            )
            arrays |= {
                reader.prefix(number) + key: array for key, array in (own | self.keys(rows[~recurs])).items()
            }
        return arrays

    def _text_column(self, name: str) -> tuple[Column, list[Any]]:
        columns = zip(self.data.schema.scalars, self.data.rows.cells, strict=True)
        return next((column, texts) for column, texts in columns if column.name == name)

    def _fold_of(self) -> Positions:
        """Copies of a row may lie in several folds. They all count as lying in one of those."""
        fold_of = np.full(len(self.data), -1)
        for number, fold in enumerate(self.folds):
            fold_of[fold.test] = number
        mixed = np.random.default_rng(self.seed).permutation(self.rows)
        _, first, key = np.unique(self._digests[mixed], return_index=True, return_inverse=True)
        fold_of[mixed] = fold_of[mixed[first]][key]
        return fold_of

    def _with_readings(
        self, values: Singles, owners: Positions, texts: dict[int, Singles]
    ) -> tuple[Singles, Positions]:
        """The values and their features, followed by the scores of each text."""
        names = [str(self.data.schema.names[owner]) for owner in texts]
        self._coordinates, width = len(owners), self.targets.shape[1]
        self.arrays["texts"] = np.array(names, str)
        self.arrays |= self.readers(self.rows)
        for number, (owner, coordinates) in enumerate(texts.items()):
            own = reader.Reader(reader.arrays_of(self.arrays, number))
            readings = own.read(self._text_column(names[number])[1], self._digests)
            directions = reader.directions(coordinates, self._digests)
            self.texts.append(Text(owner, len(owners) + np.arange(width), directions))
            values, owners = (
                np.hstack([values, readings], dtype=np.float32),
                np.append(owners, [owner] * width),
            )
            # No coordinate has an empty label.
            for name, value in {"labels": "", "centre": 0.0, "factor": 1.0}.items():
                self.arrays[name] = np.append(self.arrays[name], [value] * width)
        return values, owners

    def _values(self, excluded: Any, idle: Sequence[int]) -> tuple[Singles, Positions, dict[int, Singles]]:
        """The coordinates that there is something to learn from, and the feature of each.

        Those of a text come apart, by its feature. Only the one that marks it as missing is among the others too.
        """
        data, schema = self.data, self.data.schema
        settings = Settings(scale="standard", feature_weights=excluded)
        encoder = Encoder(schema, self._summary, settings)
        values, step = np.empty((len(data), len(encoder.owners)), np.float32), chunk_size(len(encoder.owners))
        for at in np.split(np.arange(len(data)), range(step, len(data), step)):
            values[at] = encoder.coordinates(data.rows.take(at), gaps=True).clip(-_FURTHEST, _FURTHEST)
        stored = values[: self.rows[-1] + 1]
        is_open = np.array([label is not None for label in encoder.labels])
        is_open &= np.array([name not in (excluded or ()) for name in schema.names])[encoder.owners]
        varies = np.isnan(stored.min(axis=0)) | (np.fmin.reduce(stored) < np.fmax.reduce(stored))
        # The last named coordinate of a category or a text says that it is missing, which a query may be.
        markers = {f"{name}?" for name in encoder.codes}
        is_marker = np.array([label in markers for label in encoder.labels])
        live = np.flatnonzero(
            is_open & (varies | is_marker & np.isin(encoder.owners, encoder.owners[varies]))
        )
        centre, factor = scaling(CoordinateLayout(schema, self._summary, settings))
        is_idle = np.isin(encoder.owners, idle)
        values[:, is_idle], factor[is_idle] = 0, 0
        features = [] if schema.is_array else sorted({str(schema.names[i]) for i in encoder.owners[live]})
        used = np.setdiff1d(encoder.owners[live], idle).tolist()
        texts = [owner for owner in used if not schema.is_array and schema.columns[owner].is_text]
        live = live[is_marker[live] | ~np.isin(encoder.owners[live], texts)]
        self.arrays |= {
            "labels": np.array([encoder.labels[i] for i in live], str),
            "centre": centre[live],
            "factor": factor[live],
            "features": np.array(features, str),
        }
        by_text = {owner: values.compress(encoder.owners == owner, axis=1) for owner in texts}
        return values if len(live) == values.shape[1] else values[:, live], encoder.owners[live], by_text

    def _is_one_hot(self, owners: Positions) -> NDArray[np.bool_]:
        """A column of very many categories also has coordinates that the rare ones share."""
        columns = self.data.schema.columns
        if not columns:
            return np.zeros(len(owners), np.bool_)
        labelled = zip((columns[owner] for owner in owners), self.arrays["labels"].tolist(), strict=True)
        return np.array(
            [column.is_one_hot and not label.startswith(f"{column.name}[") for column, label in labelled],
            np.bool_,
        )

    def _features_with_learned_gaps(self) -> set[int]:
        """Those whose gaps are common, or go with other targets than the rest. Any other gap is filled in."""
        schema, targets = self.data.schema, self.targets[self.rows]
        learned = {schema.positions[name] for name in self._summary.often_missing}
        for name, lacking in missing_rows(schema, self.data.rows).items():
            stored = np.intersect1d(lacking, self.rows)
            if len(stored) >= _FEWEST_GAPS:
                shift = np.abs(self.targets[stored].mean(axis=0) - targets.mean(axis=0))
                if (shift * np.sqrt(len(stored)) > _BEYOND_CHANCE * targets.std(axis=0)).any():
                    learned.add(schema.positions[name])
        return learned

    def _gaps(self, values: Singles, owners: Positions) -> Arrays:
        """A vector is missing as a whole, so one flag says so for each feature."""
        with_gaps = np.flatnonzero(np.isnan(values.min(axis=0)))
        firsts = with_gaps[np.unique(owners[with_gaps], return_index=True)[1]]
        return {"gaps": np.array([label for label in firsts if owners[label] in self._learned_gaps], np.intp)}

    def _numbers(self, values: Singles, owners: Positions) -> Arrays:
        schema = self.data.schema
        coded = [schema.positions[column.name] for _, column in schema.coded]
        is_number = ~np.isin(owners, coded) & (np.bincount(owners)[owners] <= _WIDE_COLUMN)
        # Trees can weigh a text's scores against other features, and have nothing to add where there are none.
        is_number[self._coordinates :] = not self.is_only_text and self.targets.shape[1] <= _WIDE_COLUMN
        numbers = np.flatnonzero(is_number & (not self.is_wide_array))
        edges, ranks = [np.zeros(0)], [np.zeros(0)]
        for label in numbers:
            own = values[self.rows, label]
            rising = np.sort(own[~np.isnan(own)]).astype(np.float64)
            edges.append(_edges(rising))
            # Evenly spread ranks have a mean of 0 and a variance of 1.
            ranks.append((rising.searchsorted(edges[-1]) / max(len(rising), 1) - 0.5) * np.sqrt(12))
        return {
            "numbers": numbers,
            "edge_number": np.arange(len(numbers)).repeat([len(own) for own in edges[1:]]).astype(np.int32),
            "edges": np.concatenate(edges),
            "ranks": np.concatenate(ranks),
        }

    def _choices(self, values: Singles, owners: Positions) -> Arrays:
        """The commonest categories of each column get a bin."""
        counts = np.count_nonzero(values[self.typical], axis=0)
        choices = [np.zeros(0, np.intp)]
        for owner in np.unique(owners[self.is_one_hot]):
            own = np.flatnonzero((owners == owner) & self.is_one_hot)
            choices.append(np.sort(own[np.argsort(-counts[own], kind="stable")[: MISSING_BIN - 1]]))
        labels = np.concatenate(choices)
        return {"choices": labels, "choice_category": np.unique(owners[labels], return_inverse=True)[1]}

    def _prepare(self, values: Singles) -> None:
        inputs, step = Inputs(self.arrays), chunk_size(4 * len(self.owners))
        self.categories = inputs.categories
        """How many of the columns of the bins are categories. Those come first."""
        self.inputs: Singles = np.empty((len(values), len(self.owners)), np.float32)
        self.bins = np.empty((len(values), self.categories + len(self.arrays["numbers"])), np.uint8)
        for start in range(0, len(values), step):
            run = slice(start, start + step)
            self.inputs[run], self.bins[run] = inputs.of(values[run].astype(np.float64))

    def _fillings(self) -> Arrays:
        from scipy.special import ndtri

        typical, choices, labels = self.inputs[self.typical], self.arrays["choices"], self.arrays["labels"]
        shares = typical[:, choices].mean(axis=0)
        common = choices[np.argsort(-shares, kind="stable")[: np.count_nonzero(shares >= _RAREST_FILLING)]]
        names, places = self.data.schema.names, {label: i for i, label in enumerate(labels.tolist())}
        markers = [*self.arrays["gaps"], *self.arrays["numbers"]]
        markers += [places[f"{names[owner]}?"] for owner in self.owners[common]]
        # The flags, the ranks and the common categories.
        joint = np.concatenate([np.arange(len(labels), len(self.owners)), common])[:_MOST_JOINT]
        is_filled = [owner not in self._learned_gaps for owner in self.owners[joint]]
        mean = typical[:, joint].mean(axis=0, dtype=np.float64)
        centred = typical[:, joint] - mean
        # The categories of a column add up to 1, so without the ridge there would be no inverse.
        covariance = centred.T @ centred / len(centred) + 0.003 * np.eye(len(joint))
        draws = np.tile(ndtri((np.arange(_FILLINGS) + 0.5) / _FILLINGS)[:, None], len(joint))
        return {
            "joint": joint,
            "joint_mean": mean,
            "precision": np.linalg.inv(covariance),
            "gap_marker": np.where(is_filled, markers[:_MOST_JOINT], -1).astype(np.intp),
            "draws": np.random.default_rng(self.seed).permuted(draws, axis=0),
        }

    def _targets(self) -> Singles:
        data = self.data
        if self.are_shares:
            present, number = np.unique(data.targets, return_inverse=True)
            return np.asarray(np.eye(len(present), dtype=np.float32)[number])
        return (
            target_columns(data, self.seed, _CODE_WIDTH, self.rows, self.excluded)
            .clip(-_FURTHEST, _FURTHEST)
            .astype(np.float32)
        )


def target_columns(data: Dataset, seed: int, most: int, rows: Positions, excluded: Any) -> Floats:
    """The targets as at most so many columns that, over these rows, are centred and have a total variance of 1."""
    columns = data.problem.columns(data.targets, most, seed)
    if data.rows.scopes is not None:
        if classmates.has_own_classes(data):
            within = classmates.columns(data, rows, excluded, most, seed)
        else:
            within = classmates.within_scopes(data, rows, columns)
        # There is nothing to go by where no scope has two rows that differ.
        columns = within if within[rows].var(axis=0).any() else columns
    columns = (columns - columns[rows].mean(axis=0)) / np.ptp(columns[rows])
    return np.asarray(columns / np.sqrt(columns[rows].var(axis=0).sum()))


def quantiles(rising: NDArray[Any], most: int) -> NDArray[Any]:
    """At most so many of these sorted values, evenly spread, with the least and the greatest among them."""
    distinct = np.unique(rising)
    if len(distinct) <= most:
        return distinct
    return np.unique(rising[np.linspace(0, len(rising) - 1, most).round().astype(np.intp)])


def _edges(rising: Floats) -> Floats:
    """The edges of a number's bins, the outer two included."""
    knots = quantiles(rising, MISSING_BIN)
    if len(knots) < 2:
        return np.array([-1.0, 1.0])
    steps = np.diff(knots)
    # A little off the middle, where round values would lie and rounding would decide their side.
    return np.concatenate([knots[:1] - steps[0] / 2, knots[:-1] + 0.4873 * steps, knots[-1:] + steps[-1] / 2])
