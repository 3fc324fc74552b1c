"""Learns the `Reader` of a text column: for each fold, a linear model that never sees that fold.

It is a logistic regression for classes, and a least-squares one for anything else. Each term counts by its TF-IDF
and, where that helps, by how much it alone tells of the target, as in NBSVM (Wang and Manning, ACL 2012).
That lets one keyword stand out in a long text. The solver is AdaGrad, stopped early, which takes seconds even where
there are many classes.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.members import softmax
from ibldb.model.transforms.reader import MOST_CHARACTERS, look_up, terms_of, unit_embeddings

Singles = NDArray[np.float32]

# Of all text columns together: the places in the table of slopes, those that are stored, and the terms.
_MOST_PLACES, _MOST_SLOPES, _MOST_TERMS = 8_000_000, 1_500_000, 60_000
# A column is learned from a sample of its rows if they have more characters than this.
_MOST_LEARNED = 4_000_000
# What a term tells is judged as if it were also in so many typical rows. Its emphasis is that to one of these
# powers, whichever suits held-out rows: the first where rare words name small classes, the second for keywords.
_TYPICAL_ROWS, _POWERS = 20, (0.0, 0.5)
_DECIDING_ROWS, _SCALES = 1_500, (0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
_EPOCHS, _BATCH, _FEWEST_BATCHES = 8, 128, 16
# A squared error rises more steeply than a logistic loss, so it takes shorter steps.
_LOGISTIC_RATE, _SQUARED_RATE = 1.0, 0.1
# AdaGrad's sums start here, so that a rare term does not get a full step from its first row.
_FIRST_SUM = 0.3
# An embedding has a length of 1, as the terms have. It tells more than they do, so it is stretched.
_EMBEDDING_STRETCH = 2.0


class Labelled(NamedTuple):
    """What is to be learned of some rows."""

    targets: Singles
    """One-hot classes if `are_shares`, and otherwise columns with a total variance of 1."""
    weights: Singles
    folds: Positions
    """For each row, the member that must not learn from it, or -1."""
    are_shares: bool

    def take(self, rows: Positions) -> "Labelled":
        return Labelled(self.targets[rows], self.weights[rows], self.folds[rows], self.are_shares)

    def baseline(self) -> Singles:
        mean = self.weights @ self.targets / (self.weights.sum() or 1)
        return np.asarray(np.log(mean + 1e-6) if self.are_shares else mean, np.float32)

    def errors(self, scores: Singles) -> Singles:
        return np.asarray((softmax(scores) if self.are_shares else scores) - self.targets)


def learn_reader(
    texts: Sequence[Any], labelled: Labelled, *, members: int, embedding_width: int, columns: int, seed: int
) -> dict[str, NDArray[Any]]:
    """A reader's arrays. Its scores are to be added to those of a model that knows no feature.

    The table has so many text `columns`, which share the room in the artifact.
    """
    random, width = np.random.default_rng(seed), labelled.targets.shape[1]
    rows = random.permutation(np.flatnonzero([text is not None for text in texts] & (labelled.weights > 0)))
    rows = rows[np.cumsum([min(len(texts[row]), MOST_CHARACTERS) for row in rows]) <= _MOST_LEARNED]
    texts, baseline, labelled = [texts[row] for row in rows], labelled.baseline(), labelled.take(rows)
    terms, idf, frequencies = _commonest_terms(
        texts, min(_MOST_TERMS, _MOST_PLACES // (members * width)) // columns
    )
    # The last column is for the intercept.
    embeddings = np.ones((len(texts), embedding_width + 1), np.float32)
    embeddings[:, :-1] = unit_embeddings(texts, embedding_width) * _EMBEDDING_STRETCH
    training = _Training(frequencies, idf, embeddings, labelled, baseline, seed)
    # The first members are enough to choose the power, if they hold out many rows.
    held_out = np.bincount(labelled.folds + 1, minlength=members + 1)[1:].cumsum()
    deciding = min(int(held_out.searchsorted(_DECIDING_ROWS)) + 1, members)
    tried = {power: [training.member(number, power) for number in range(deciding)] for power in _POWERS}
    power = min(tried, key=lambda power: training.error(tried[power]))
    learned = tried[power] + [training.member(number, power) for number in range(deciding, members)]
    emphasis, slopes, dense = (np.stack(part, axis=1) for part in zip(*learned, strict=True))
    arrays: dict[str, NDArray[Any]] = {
        "terms": terms,
        "emphasis": emphasis,
        "embedding": dense[:-1] * np.float32(_EMBEDDING_STRETCH),
        "intercept": dense[-1],
    }
    return arrays | _compact(slopes, _MOST_SLOPES // columns)


class _Member(NamedTuple):
    emphasis: NDArray[np.float16]
    slopes: Singles
    dense_slopes: Singles
    """Of the embedding, and then the intercept."""


class _Training(NamedTuple):
    """The rows that a reader learns from, shuffled."""

    frequencies: Any
    idf: Floats
    embeddings: Singles
    labelled: Labelled
    baseline: Singles
    """The scores of a model that knows no feature."""
    seed: int

    def member(self, number: int, power: float) -> _Member:
        train = np.flatnonzero(self.labelled.folds != number)
        labelled, frequencies = self.labelled.take(train), self.frequencies[train]
        information = _information(frequencies, labelled)
        emphasis = np.where(information > 0, self.idf * information**power, 0).astype(np.float16)
        inputs, random = _emphasised(frequencies, emphasis), np.random.default_rng([self.seed, number])
        return _Member(emphasis, *_fit(inputs, self.embeddings[train], labelled, self.baseline, random))

    def error(self, members: Sequence[_Member]) -> float:
        """The squared error on the rows that these first members hold out, once their scores are well scaled."""
        tests = [np.flatnonzero(self.labelled.folds == number) for number in range(len(members))]
        scores = np.concatenate(
            [
                _emphasised(self.frequencies[test], member.emphasis) @ member.slopes
                + self.embeddings[test] @ member.dense_slopes
                for member, test in zip(members, tests, strict=True)
            ]
        )
        held_out = self.labelled.take(np.concatenate(tests))
        errors = (held_out.errors(self.baseline + scale * scores) for scale in _SCALES)
        return min(float(np.vecdot(error, error) @ held_out.weights) for error in errors)


def _commonest_terms(texts: Sequence[Any], most: int) -> tuple[NDArray[np.uint32], Floats, Any]:
    """At most so many terms that two texts have, their IDF, and a sparse matrix of their frequencies by text."""
    from scipy.sparse import csr_array

    rows, hashes, frequencies = map(np.concatenate, zip(*terms_of([*texts, None]), strict=True))
    terms, counts = np.unique(hashes, return_counts=True)
    chosen = np.sort(np.argsort(-counts, kind="stable")[: min(most, np.count_nonzero(counts > 1))])
    places, is_known = look_up(terms[chosen], hashes)
    starts = rows[is_known].searchsorted(np.arange(len(texts) + 1))
    entries = (
        frequencies[is_known].astype(np.float32),
        places[is_known].astype(np.int32),
        starts.astype(np.int32),
    )
    idf = np.log((1 + len(texts)) / (1 + counts[chosen])) + 1
    return terms[chosen], idf, csr_array(entries, shape=(len(texts), len(chosen)))


def _information(frequencies: Any, labelled: Labelled) -> Floats:
    """For each term, how far the targets of the rows that have it are from those of the average term.

    For classes that is the Kullback-Leibler divergence, and otherwise the squared distance of the means.
    """
    has_term = frequencies.sign().T
    counts = (has_term @ labelled.weights)[:, None]
    sums = has_term @ (labelled.targets * labelled.weights[:, None])
    typical = sums.sum(axis=0) / (counts.sum() or 1)
    means = (sums + _TYPICAL_ROWS * typical) / (counts + _TYPICAL_ROWS)
    if labelled.are_shares:
        information = np.vecdot(means, np.log((means + 1e-9) / (typical + 1e-9)))
    else:
        information = np.vecdot(means - typical, means - typical)
    return np.where(counts[:, 0] > 0, np.maximum(information, 0), 0)


def _emphasised(frequencies: Any, emphasis: NDArray[np.float16]) -> Any:
    """The inputs of one member. Each row has a length of 1."""
    inputs = frequencies.copy()
    inputs.data *= emphasis.astype(np.float32)[inputs.indices]
    lengths = np.maximum(np.sqrt(inputs.power(2).sum(axis=1)), 1e-12)
    inputs.data /= lengths.repeat(np.diff(inputs.indptr))
    return inputs


class _Batch(NamedTuple):
    terms: Positions
    """Those that occur in it."""
    inputs: Any
    """With a column for each of those."""
    embeddings: Singles
    labelled: Labelled


class _Slopes:
    """AdaGrad, with one sum of squared gradients for all the slopes of an input."""

    def __init__(self, inputs: int, scores: int, rate: float) -> None:
        self.values, self._rate = np.zeros((inputs, scores), np.float32), rate
        self._sums = np.full(inputs, _FIRST_SUM, np.float32)

    def descend(self, inputs: Positions | slice, gradient: Singles) -> None:
        self._sums[inputs] += np.einsum("ij,ij->i", gradient, gradient)
        gradient *= (self._rate / np.sqrt(self._sums[inputs]))[:, None]
        self.values[inputs] -= gradient


def _fit(
    inputs: Any, embeddings: Singles, labelled: Labelled, baseline: Singles, random: np.random.Generator
) -> tuple[Singles, Singles]:
    """The slopes of the terms and of the embedding. The rows come shuffled."""
    count = max(len(embeddings) // _BATCH, _FEWEST_BATCHES)
    runs = np.array_split(np.arange(len(embeddings)), count)
    batches = [_Batch(*_narrowed(inputs[run]), embeddings[run], labelled.take(run)) for run in runs]
    rate = _LOGISTIC_RATE if labelled.are_shares else _SQUARED_RATE
    of_terms, of_embedding = (_Slopes(part.shape[1], len(baseline), rate) for part in (inputs, embeddings))
    for _ in range(_EPOCHS):
        deadline.check()
        for batch in map(batches.__getitem__, random.permutation(count)):
            scores = (
                batch.inputs @ of_terms.values[batch.terms]
                + batch.embeddings @ of_embedding.values
                + baseline
            )
            errors = batch.labelled.errors(scores) * batch.labelled.weights[:, None]
            of_terms.descend(batch.terms, batch.inputs.T @ errors)
            of_embedding.descend(slice(None), batch.embeddings.T @ errors)
    return of_terms.values, of_embedding.values


def _narrowed(inputs: Any) -> tuple[Positions, Any]:
    """The columns of a sparse matrix that are in use, and the matrix without the others."""
    is_used = np.zeros(inputs.shape[1], np.bool_)
    is_used[inputs.indices] = True
    used, places = np.flatnonzero(is_used), is_used.cumsum(dtype=np.int32) - 1
    return used, type(inputs)(
        (inputs.data, places[inputs.indices], inputs.indptr), (inputs.shape[0], len(used))
    )


def _compact(slopes: Singles, most: int) -> dict[str, NDArray[Any]]:
    """At most so many of the largest slopes, in a byte each."""
    slopes = slopes.ravel()
    sizes = np.abs(slopes)
    step = float(sizes.max(initial=0)) / 127 or 1.0
    least = float(np.partition(sizes, -most)[-most]) if len(sizes) > most else 0.0
    is_kept = sizes > max(least, step / 2)
    return {
        "has_slope": np.packbits(is_kept),
        "slopes": np.rint(slopes[is_kept] / step).astype(np.int8),
        "step": np.array(step),
    }
