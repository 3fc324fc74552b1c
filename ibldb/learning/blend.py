"""Weighs the parts of a learned distance, and chooses its scale and k, by how well held-out rows are voted on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.learning.budget import Budget
from ibldb.learning.dataset import sample
from ibldb.learning.examples import Arrays, Examples
from ibldb.learning.likeness import Likeness
from ibldb.learning.splits import Fold
from ibldb.learning.trial import DOUBLING, MOST_VOTERS, Search, Trial
from ibldb.model.neighborhoods import Floats, Positions

# The plain part has few dimensions, and the larger number where it leads and those would lose much.
_PLAIN_BESIDE_NETWORKS, _PLAIN, WIDE_PLAIN = 8, 12, 48
# The spreads to try for a part, against that of the predictions. The plain part always has a say, as it keeps
# neighbours alike in ways that the target does not show.
_PLAIN_WEIGHTS = (0.12, 0.3, 0.75, 1.9, 4.7, 12.0)
# Texts that stand alone get at least the third, since nothing else would keep their neighbours alike. Beside other
# features they may get none, which saves some 1,000 dimensions and so is worth this share of the error.
_TEXT_WEIGHTS, _COST_OF_TEXT = (0.12, 0.3, 0.75, 1.9, 4.7, 12.0), 0.01
_EVEN_WEIGHTS = (0.3, 0.55, 1.0, 1.9)
_NETWORK_WEIGHTS = (0.3, 0.7, 1.5, 3.3, 7.0)
# So much more error is accepted, if the nearest rows then look like the query.
_PRICE_OF_LIKENESS = 0.05
_SHARPNESS = tuple(1.45 ** np.arange(-8.0, 18))
# Images and embeddings come in large batches, and further neighbours change few of their answers.
_WIDE_DOUBLING = 0.03


@dataclass(frozen=True)
class Effort:
    """How hard to try, and what must stay as it is."""

    rate: float = 0.12
    """Of the boosting. A lower one takes more trees."""
    queries: int = 2_000
    ks: tuple[int, ...] = (128, 64, 32, 16, 8, 4)
    """Weights are compared at the first."""
    most_k: int = 64
    """To choose among them. On twenty tables, 128 lowered the mean error by 0.2% and nearly doubled a query's cost."""
    weights: str = "softmax"
    p: float = 2.0
    budget: Budget | None = None
    """That of `tune`."""
    network_importances: Floats | None = None
    """For each feature, if there are to be networks."""


class Blend(NamedTuple):
    """The spread of each part, and the factor for all of them."""

    networks: float
    predictions: float
    plain: float
    plain_axes: slice
    """Which of the plain axes it has."""
    k: int
    sharpness: float = 1.45**4
    text: float = 0.0


class Tried(NamedTuple):
    error: float
    blend: Blend
    trial: Trial


class Parts(NamedTuple):
    """The trained members, with each part of their vectors at a spread of 1."""

    arrays: Arrays
    plain_variances: Floats
    """Along the axes of the weighted features, which come first among the plain axes."""
    tests: dict[int, Fold]
    """For each member that is tested, the rows that it answers and those that vote on them."""
    vectors: dict[int, NDArray[np.float32]]
    """Of all rows, under each of those members."""


class Blender:
    def __init__(self, examples: Examples, effort: Effort, parts: Parts) -> None:
        self._examples, self._effort, self._budget = examples, effort, effort.budget or Budget()
        self._arrays, self._plain_variances, self._tests, self._vectors = parts
        tested = np.unique(np.concatenate([fold.test for fold in parts.tests.values()]))
        self.queries = sample(examples.weighty(tested), effort.queries, examples.seed)
        """The held-out rows that choose the blend."""

    def choose(self) -> Tried:
        has_networks, predicts = self._arrays["axes"].size > 0, self._arrays["prediction_axes"].size > 0
        start = Blend(0.0, float(predicts), _PLAIN_WEIGHTS[2], self._leading(_PLAIN), self._effort.ks[0])
        found = []
        if predicts or not has_networks or self._examples.texts:
            best = self._weigh_texts(start) if self._examples.texts else self._try(start)
            start = start._replace(text=best.blend.text)
            if predicts:
                best = self._walk(best, "plain", _PLAIN_WEIGHTS)
            loses_much = self._plain_variances[_PLAIN:].sum() > 0.05 * self._plain_variances.sum()
            if loses_much and (best.blend.plain > 1 or not predicts):
                best = _better(best, self._try(best.blend._replace(plain_axes=self._leading(WIDE_PLAIN))))
            found.append(best)
        if has_networks:
            best = self._try(
                start._replace(networks=_NETWORK_WEIGHTS[2], plain_axes=self._leading(_PLAIN_BESIDE_NETWORKS))
            )
            for part in ("networks", "plain", "networks") if predicts else ("plain",):
                best = self._walk(best, part, _PLAIN_WEIGHTS if part == "plain" else _NETWORK_WEIGHTS)
            if predicts and best.blend.networks > 2 and self._budget.allows():
                best = _better(best, self._try(best.blend._replace(predictions=0.0)))
            found.append(best)
        return self._fewest_neighbors(self._with_likeness(min(found, key=lambda tried: tried.error)))

    def _leading(self, count: int) -> slice:
        """The first axes of the weighted features."""
        return slice(min(count, len(self._plain_variances)))

    def _with_likeness(self, best: Tried) -> Tried:
        """A blend under which the nearest rows look like the query, unless that costs too much accuracy.

        The plain part first gets more dimensions. Then all features get the same say in it, and it gets more weight.
        """
        examples = self._examples
        if examples.is_wide_array or examples.is_only_text:
            return best
        likeness = Likeness(examples.data, self.queries, examples.excluded)
        if likeness.holds(best.trial.queries, best.trial.voters):
            return best
        even = slice(len(self._plain_variances), None)
        blends = [best.blend._replace(plain_axes=self._leading(WIDE_PLAIN))]
        for weight in _EVEN_WEIGHTS:
            text = max(best.blend.text, weight) if examples.texts else 0.0
            blends.append(best.blend._replace(plain_axes=even, plain=weight, text=text))
        for blend in blends:
            tried = self._try(blend)
            if tried.error <= best.error * (1 + _PRICE_OF_LIKENESS):
                if likeness.holds(tried.trial.queries, tried.trial.voters):
                    return tried
            elif blend.plain_axes == even:
                break
        return best

    def _weigh_texts(self, start: Blend) -> Tried:
        first = self._try(start._replace(text=_TEXT_WEIGHTS[2]))
        if self._examples.is_only_text:
            return self._walk(first, "text", _TEXT_WEIGHTS[2:])
        best, without = self._walk(first, "text", _TEXT_WEIGHTS), self._try(start)
        return without if without.error <= best.error * (1 + _COST_OF_TEXT) else best

    def _walk(self, start: Tried, part: str, weights: Sequence[float]) -> Tried:
        """Change one part's weight, step by step, as long as that helps."""

        def tried(weight: float) -> Tried:
            change: dict[str, Any] = {part: weight}
            return self._try(start.blend._replace(**change))

        if part == "plain" and self._examples.is_only_text:
            return start
        # A search that is out of time still finds the blend that a collection would learn by itself.
        if start.blend.networks and not self._budget.allows():
            return start
        return _descend(start, weights, weights.index(getattr(start.blend, part)), tried)

    def _try(self, blend: Blend) -> Tried:
        return self._sharpest(blend, self.trial(blend, self.queries))

    def _sharpest(self, blend: Blend, trial: Trial) -> Tried:
        def tried(sharpness: float) -> Tried:
            error = trial.error(trial.vote(blend.k, self._effort.weights, sharpness))
            return Tried(error, blend._replace(sharpness=sharpness), trial)

        place = int(np.abs(np.array(_SHARPNESS) - blend.sharpness).argmin())
        return _descend(tried(_SHARPNESS[place]), _SHARPNESS, place, tried)

    def _fewest_neighbors(self, best: Tried) -> Tried:
        doubling = _WIDE_DOUBLING if self._examples.is_wide_array else DOUBLING
        trial = best.trial
        if max(self._effort.ks) > best.blend.k and self._budget.allows():
            trial = self.trial(best.blend._replace(k=max(self._effort.ks)), self.queries)
        ks = [k for k in self._effort.ks if k <= min(trial.k, self._effort.most_k)] or [min(self._effort.ks)]
        options = (self._sharpest(best.blend._replace(k=k), trial) for k in ks)
        return min(
            options, key=lambda tried: (tried.error * (1 + doubling) ** np.log2(tried.blend.k), tried.blend.k)
        )

    def trial(self, blend: Blend, queries: Positions, apart: Floats | None = None) -> Trial:
        return Trial(self._examples.data, self._searches(blend, queries, apart), blend.k, self._effort.p)

    def _searches(self, blend: Blend, queries: Positions, apart: Floats | None) -> Iterator[Search]:
        plain = np.zeros(self._arrays["plain"].shape[1])
        plain[blend.plain_axes] = blend.plain
        networks = np.full(self._arrays["output"].shape[2], blend.networks)
        predicted = np.full(self._arrays["prediction_axes"].shape[1], blend.predictions)
        factors = np.concatenate([networks, predicted, plain], dtype=np.float32)
        for member, fold in self._tests.items():
            own = np.intersect1d(queries, fold.test)
            if not len(own):
                continue
            vectors = self._vectors[member][:, factors > 0] * factors[factors > 0]
            if blend.text:
                weighted = zip(self._examples.texts, blend.text * self._arrays["text_weights"], strict=True)
                vectors = np.hstack(
                    [vectors, *(text.directions * float(weight) for text, weight in weighted)]
                )
            if apart is not None:
                vectors = np.hstack([vectors, self._examples.inputs @ apart.astype(np.float32)])
            voters = sample(self._examples.weighty(fold.train), MOST_VOTERS, self._examples.seed)
            yield Search(own, voters, vectors[own], vectors[voters])


def _descend(start: Tried, values: Sequence[float], place: int, tried: Callable[[float], Tried]) -> Tried:
    """From `start`, which has the value at this place, to the lowest error on either side of it."""
    best = start
    for side in (values[:place][::-1], values[place + 1 :]):
        for value in side:
            candidate = tried(value)
            if not candidate.error < best.error:
                break
            best = candidate
        if best is not start:
            break
    return best


def _better(first: Tried, second: Tried) -> Tried:
    return second if second.error < first.error else first
