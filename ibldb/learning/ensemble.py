"""Learns a `learned_distance`: trains its members, and blends its parts by how well held-out rows are voted on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.learning import metric_learning, networks, predictions
from ibldb.learning.budget import Budget
from ibldb.learning.dataset import sample
from ibldb.learning.examples import Arrays, Examples
from ibldb.learning.likeness import Likeness
from ibldb.learning.splits import Fold
from ibldb.learning.trial import DOUBLING, MOST_VOTERS, Answers, Search, Trial
from ibldb.learning.unanimous import Unanimous
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.ensemble import Ensemble
from ibldb.model.transforms.formats import VERSION

# A held-out row is answered by one member, and all members together lose less: by 2% to 10% as a rule.
GAIN_OF_ALL_MEMBERS = 0.97
# The most dimensions of the networks, of the predictions, and of the categories that are set apart.
_SHARED, _PREDICTIONS, _APART = 24, 32, 6
# The plain part has few dimensions, and the larger number where it leads and those would lose much.
_PLAIN_BESIDE_NETWORKS, _PLAIN, _WIDE_PLAIN = 8, 12, 48
# A dimension is dropped if it has less than this share of its part's variance.
_NEGLIGIBLE = 1e-4
# A feature's weight in the plain part is its importance to this power, so that lesser ones keep a say.
_IMPORTANCE_POWER, _LEAST_IMPORTANCE = 0.35, 1e-4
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
_BY_MEMBER = ("hidden", "hidden_bias", "output", "skip", "scales", "linear", "intercept")
_BY_TREE = ("split_question", "split_leaves", "leaves", "tree_member", "tree_score")


@dataclass(frozen=True)
class Effort:
    """How hard to try, and what must stay as it is."""

    rate: float = 0.12
    """Of the boosting. A lower one takes more trees."""
    queries: int = 2_000
    ks: tuple[int, ...] = (128, 64, 32, 16, 8, 4)
    """Weights are compared at the first."""
    weights: str = "softmax"
    p: float = 2.0
    budget: Budget | None = None
    """That of `tune`."""
    network_importances: Floats | None = None
    """For each feature, if there are to be networks."""


class _Blend(NamedTuple):
    """The spread of each part, and the factor for all of them."""

    networks: float
    predictions: float
    plain: float
    plain_axes: slice
    """Which of the plain axes it has."""
    k: int
    sharpness: float = 1.45**4
    text: float = 0.0


class _Tried(NamedTuple):
    error: float
    blend: _Blend
    trial: Trial


class LearnedEnsemble:
    def __init__(self, examples: Examples, effort: Effort, tests: Sequence[Fold] = ()) -> None:
        """It learns from the examples' stored rows, and has a member to try on each of the `tests`."""
        self._examples, self._effort, self._budget = examples, effort, effort.budget or Budget()
        rows, own = examples.rows, examples.folds
        self._serving = len(own)
        # With the usual folds, the members that will serve can be tested too. Other splits need more members.
        self._members = {fold.train.tobytes(): number for number, fold in enumerate(own)}
        # Separate test data tries them all together.
        self._members[rows.tobytes()] = -1
        further = [fold for fold in tests if not self.has_member(fold)]
        self._members |= {fold.train.tobytes(): len(own) + number for number, fold in enumerate(further)}
        folds = [
            Fold(self._weighty(f.train), self._weighty(f.test))
            for f in (*examples.folds_without_copies(), *further)
        ]
        self._arrays = self._trained(folds)
        self._tests = dict(enumerate(further, len(own))) or self._own_tests(own)
        self._vectors = self._unit_vectors()
        tested = np.concatenate([fold.test for fold in self._tests.values()])
        self.queries = sample(np.unique(self._weighty(tested)), effort.queries, examples.seed)
        """The held-out rows that chose the blend."""
        self._best = self._choose()
        self.unanimous = Unanimous(examples)
        self._apart = np.zeros((len(examples.owners), 0))
        if not further:
            self._apart = self._set_apart()

    @property
    def name(self) -> str:
        blend = self._best.blend
        has_part = {
            "networks": blend.networks > 0,
            "trees": blend.predictions > 0 and self._arrays["leaves"].size > 0,
            "a linear model": blend.predictions > 0 and self._arrays["linear"].any(),
        }
        *first, last = [name for name, is_there in has_part.items() if is_there] or ["weighted ranks"]
        return f"{', '.join(first)} and {last}" if first else last

    @property
    def k(self) -> int:
        """The one that the distance is scaled for."""
        return self._best.blend.k

    def has_member(self, fold: Fold) -> bool:
        return fold.train.tobytes() in self._members

    def artifact(self, rows: Positions) -> Artifact:
        """The distance that was learned from these rows: all stored ones, or a fold's training rows."""
        member = self._members[rows.tobytes()]
        if member < 0:
            return self._whole
        arrays = self._blended(member)
        if member >= self._serving:
            # The readers have learned from this fold's test rows, so it gets readers of its own.
            arrays |= self._examples.readers(rows)
        return Artifact(arrays)

    def answers(self, queries: Positions) -> Answers:
        """Of some rows in rising order, each by the member that did not learn from it."""
        blend, trial = self._best.blend, self._best.trial
        if self._apart.size or not np.array_equal(queries, self.queries):
            trial = self._trial(blend, queries, self._apart)
        return trial.in_order(trial.vote(blend.k, self._effort.weights, blend.sharpness))

    # Training

    def _weighty(self, rows: Positions) -> Positions:
        return np.asarray(rows[self._examples.weights[rows] > 0])

    def _own_tests(self, own: Sequence[Fold]) -> dict[int, Fold]:
        """A row is voted on by all others, unless they are of its group or its time."""
        if self._examples.data.clusters is not None:
            return dict(enumerate(own))
        tests = {number: np.flatnonzero(self._examples.fold_of == number) for number in range(len(own))}
        return {number: Fold(self._examples.rows, test, leaves_out=True) for number, test in tests.items()}

    def _trained(self, folds: Sequence[Fold]) -> Arrays:
        """Arrays under which a member's vector has its three parts, each of any size."""
        examples, effort, count = self._examples, self._effort, len(folds)
        importances = effort.network_importances
        if importances is not None and examples.is_wide_array:
            arrays = predictions.no_members(examples, count)
        else:
            arrays, importances = predictions.learn_members(examples, folds, self._serving, effort.rate)
        if effort.network_importances is not None and (examples.is_wide_array or self._budget.allows(1)):
            arrays |= networks.learn_networks(
                examples, folds, self._serving, effort.network_importances, self._budget
            )
        else:
            arrays |= networks.no_networks(count)
        scores = arrays["intercept"].shape[1]
        # Beside the many coordinates of a text, a dimension for each class costs little.
        most = scores if examples.texts else _PREDICTIONS
        axes = np.array([[-1.0], [1.0]]) if scores == 2 else _directions(scores, most, examples.seed)
        predicts = arrays["leaves"].size or arrays["linear"].any()
        emphasis = np.maximum(importances / (importances.max() or 1), _LEAST_IMPORTANCE) ** _IMPORTANCE_POWER
        return (examples.arrays | arrays) | {
            "version": np.array(VERSION),
            "thorough": np.array(effort.budget is not None),
            "instances": np.array(len(examples.rows)),
            "sensitivity": np.ones(len(examples.arrays["labels"])),
            "softmax": np.array(examples.are_shares),
            "keys": np.zeros(0, np.uint64),
            "folds": np.zeros(0, np.int8),
            "scales": np.ones(count),
            "axes": np.zeros((count, arrays["output"].shape[2], 0)),
            "prediction_axes": axes if predicts else axes[:, :0],
            "plain": self._plain_axes(emphasis),
            "text_weights": emphasis[[text.owner for text in examples.texts]],
        }

    def _plain_axes(self, emphasis: Floats) -> Floats:
        """The principal axes of the weighted features, followed by those of the features as they are."""
        weighted, self._plain_variances = self._principal_axes(emphasis)
        if self._examples.is_wide_array:
            return weighted
        return np.hstack([weighted, self._principal_axes(np.ones_like(emphasis))[0]])

    def _principal_axes(self, emphasis: Floats) -> tuple[Floats, Floats]:
        """And the variance along each. A number counts by its rank, so that no long tail rules them."""
        examples = self._examples
        weights = np.where(examples.is_reading, 0, emphasis[examples.owners])
        weights[examples.arrays["numbers"]] = 0
        typical = examples.inputs[examples.typical[:4_000]]
        centred = (typical - typical.mean(axis=0)) * weights
        axes = metric_learning.principal_axes(centred, _WIDE_PLAIN, examples.seed)
        variances = (centred @ axes).var(axis=0)
        kept = max(int(np.count_nonzero(variances > _NEGLIGIBLE * variances.sum())), 1)
        return weights[:, None] * axes[:, :kept] / (np.sqrt(variances.sum()) or 1), variances[:kept]

    def _unit_vectors(self) -> dict[int, NDArray[np.float32]]:
        """Give each part a spread of 1 in the arrays. Returns all rows' vectors under each member that is tested."""
        examples, arrays = self._examples, self._arrays
        count, _, width = arrays["output"].shape
        scored = slice(width, width + arrays["prediction_axes"].shape[1])
        typical = examples.typical[:2_000]
        vectors = {member: self._encoded(member, np.arange(len(examples.data))) for member in self._tests}
        each = [vectors[m][typical] if m in vectors else self._encoded(m, typical) for m in range(count)]
        each = [own - own.mean(axis=0, dtype=np.float64) for own in each]
        spread = _spread(np.mean(each, axis=0)[:, scored])
        arrays["prediction_axes"] = arrays["prediction_axes"] / spread
        arrays["scales"] = 1 / np.array([_spread(own[:, :width]) for own in each])
        arrays["axes"] = self._shared_axes([own[:, :width] for own in each[: self._serving]])
        for member, own in vectors.items():
            own[:, :width] *= arrays["scales"][member]
            own[:, scored] /= spread
        return vectors

    def _shared_axes(self, embeddings: Sequence[NDArray[Any]]) -> Floats:
        """From the members' embeddings to the few dimensions that hold most of them all."""
        joined = np.hstack(embeddings)
        if not joined.size:
            return np.zeros((len(embeddings), 0, 0))
        axes = metric_learning.compact(joined, np.eye(joined.shape[1]), _SHARED)
        axes = axes[:, (joined @ axes).var(axis=0) >= _NEGLIGIBLE * joined.var(axis=0).sum()]
        return axes.reshape(len(embeddings), -1, axes.shape[1]) / _spread(joined @ axes)

    def _encoded(self, member: int, rows: Positions) -> NDArray[np.float32]:
        ensemble, examples = Ensemble(self._arrays, member), self._examples
        runs = np.split(rows, range(ensemble.step, len(rows), ensemble.step))
        parts = [
            ensemble.vectors_of_inputs(examples.inputs[run].astype(np.float64), examples.bins[run])
            for run in runs
        ]
        return np.concatenate(parts, dtype=np.float32)

    # Blending

    def _choose(self) -> _Tried:
        has_networks, predicts = self._arrays["axes"].size > 0, self._arrays["prediction_axes"].size > 0
        start = _Blend(0.0, float(predicts), _PLAIN_WEIGHTS[2], self._leading(_PLAIN), self._effort.ks[0])
        found = []
        if predicts or not has_networks or self._examples.texts:
            best = self._weigh_texts(start) if self._examples.texts else self._try(start)
            start = start._replace(text=best.blend.text)
            if predicts:
                best = self._walk(best, "plain", _PLAIN_WEIGHTS)
            loses_much = self._plain_variances[_PLAIN:].sum() > 0.05 * self._plain_variances.sum()
            if loses_much and (best.blend.plain > 1 or not predicts):
                best = _better(best, self._try(best.blend._replace(plain_axes=self._leading(_WIDE_PLAIN))))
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

    def _with_likeness(self, best: _Tried) -> _Tried:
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
        blends = [best.blend._replace(plain_axes=self._leading(_WIDE_PLAIN))]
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

    def _weigh_texts(self, start: _Blend) -> _Tried:
        first = self._try(start._replace(text=_TEXT_WEIGHTS[2]))
        if self._examples.is_only_text:
            return self._walk(first, "text", _TEXT_WEIGHTS[2:])
        best, without = self._walk(first, "text", _TEXT_WEIGHTS), self._try(start)
        return without if without.error <= best.error * (1 + _COST_OF_TEXT) else best

    def _walk(self, start: _Tried, part: str, weights: Sequence[float]) -> _Tried:
        """Change one part's weight, step by step, as long as that helps."""

        def tried(weight: float) -> _Tried:
            change: dict[str, Any] = {part: weight}
            return self._try(start.blend._replace(**change))

        if part == "plain" and self._examples.is_only_text:
            return start
        is_late = start.blend.networks and not self._budget.allows()
        return (
            start if is_late else _descend(start, weights, weights.index(getattr(start.blend, part)), tried)
        )

    def _try(self, blend: _Blend) -> _Tried:
        return self._sharpest(blend, self._trial(blend, self.queries))

    def _sharpest(self, blend: _Blend, trial: Trial) -> _Tried:
        def tried(sharpness: float) -> _Tried:
            error = trial.error(trial.vote(blend.k, self._effort.weights, sharpness))
            return _Tried(error, blend._replace(sharpness=sharpness), trial)

        place = int(np.abs(np.array(_SHARPNESS) - blend.sharpness).argmin())
        return _descend(tried(_SHARPNESS[place]), _SHARPNESS, place, tried)

    def _fewest_neighbors(self, best: _Tried) -> _Tried:
        doubling = _WIDE_DOUBLING if self._examples.is_wide_array else DOUBLING
        trial = best.trial
        if max(self._effort.ks) > best.blend.k and self._budget.allows():
            trial = self._trial(best.blend._replace(k=max(self._effort.ks)), self.queries)
        ks = [k for k in self._effort.ks if k <= trial.k] or [min(self._effort.ks)]
        options = (self._sharpest(best.blend._replace(k=k), trial) for k in ks)
        return min(
            options, key=lambda tried: (tried.error * (1 + doubling) ** np.log2(tried.blend.k), tried.blend.k)
        )

    def _trial(self, blend: _Blend, queries: Positions, apart: Floats | None = None) -> Trial:
        return Trial(self._examples.data, self._searches(blend, queries, apart), blend.k, self._effort.p)

    def _searches(self, blend: _Blend, queries: Positions, apart: Floats | None) -> Iterator[Search]:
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
            voters = sample(self._weighty(fold.train), MOST_VOTERS, self._examples.seed)
            yield Search(own, voters, vectors[own], vectors[voters])

    def _set_apart(self) -> Floats:
        """Further plain dimensions, in which each unanimous category that the vote misses lies far from the rest."""
        missed = [self.unanimous.categories[number] for number in self.unanimous.missed(self.answers)]
        classes, places = np.unique([category.target for category in missed], return_inverse=True)
        blend, directions = self._best.blend, _directions(len(classes), _APART, self._examples.seed)
        # Further than two rows of the category are from one another, by so much that no other row has a vote.
        distance = 3 * (blend.networks + blend.predictions + blend.plain + blend.text) + 10 / blend.sharpness
        apart = np.zeros((len(self._examples.owners), directions.shape[1]))
        apart[[category.label for category in missed]] = distance * directions[places]
        return apart

    # The result

    @cached_property
    def _whole(self) -> Artifact:
        arrays = self._blended()
        arrays["plain"] = np.hstack([arrays["plain"], self._apart * self._best.blend.sharpness])
        keys = self._examples.keys(self._examples.rows)
        return Artifact(arrays | keys | {"sensitivity": self._sensitivity(arrays)})

    def _blended(self, member: int = -1) -> Arrays:
        """The members that serve, or just this one, without the parts that have no weight."""
        blend, arrays = self._best.blend, dict(self._arrays)
        first, count = (0, self._serving) if member < 0 else (member, 1)
        is_chosen = (arrays["tree_member"] >= first) & (arrays["tree_member"] < first + count)
        arrays |= {name: arrays[name][first : first + count] for name in _BY_MEMBER}
        arrays |= {name: arrays[name][is_chosen] for name in _BY_TREE}
        arrays["tree_member"] = arrays["tree_member"] - first
        if member >= 0:
            arrays["axes"] = np.eye(arrays["output"].shape[2])[None] * arrays["scales"]
        if not blend.networks:
            arrays |= networks.no_networks(count) | {"axes": np.zeros((count, 0, 0))}
        if not blend.predictions:
            arrays |= predictions.no_members(self._examples, count) | {"prediction_axes": np.zeros((1, 0))}
        arrays["plain"] = arrays["plain"][:, blend.plain_axes]
        weights = {"axes": blend.networks, "scales": blend.networks}
        weights |= {"prediction_axes": blend.predictions, "plain": blend.plain, "text_weights": blend.text}
        return arrays | {name: arrays[name] * weight * blend.sharpness for name, weight in weights.items()}

    def _sensitivity(self, arrays: Arrays) -> Floats:
        """For each label, how far a vector moves for a unit of change in its feature, among typical changes."""
        ensemble, typical = Ensemble(arrays), self._examples.typical_values
        owners = self._examples.owners[: len(arrays["labels"])]
        features, found = np.unique(owners), np.zeros(len(owners))
        values = np.nan_to_num(typical[: int(np.clip(1_500 // len(features), 16, 200))])
        before = ensemble.vectors(values)
        text_weights = {
            text.owner: weight
            for text, weight in zip(self._examples.texts, arrays["text_weights"], strict=True)
        }
        for feature in features:
            own = owners == feature
            # Each row takes the value of the next. If these rows all have one value, each coordinate rises by a unit.
            changed = values.copy()
            varies = np.ptp(values[:, own], axis=0).any()
            changed[:, own] = np.roll(values[:, own], 1, axis=0) if varies else values[:, own] + 1
            moved = np.linalg.norm(ensemble.vectors(changed) - before)
            if feature in text_weights:
                # The unit is that of its coordinates, in which two texts are about the square root of 2 apart.
                found[own] = np.hypot(moved / np.sqrt(2 * len(values)), text_weights[feature])
            else:
                found[own] = moved / (np.linalg.norm(changed - values) or 1)
        return found


def _descend(start: _Tried, values: Sequence[float], place: int, tried: Callable[[float], _Tried]) -> _Tried:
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


def _better(first: _Tried, second: _Tried) -> _Tried:
    return second if second.error < first.error else first


def _directions(count: int, most: int, seed: int) -> Floats:
    """So many unit vectors in at most so many dimensions. They are at right angles if there is room for that."""
    if count <= most:
        return np.eye(count)
    directions = np.random.default_rng(seed).normal(size=(count, most))
    return np.asarray(directions / np.linalg.norm(directions, axis=1, keepdims=True))


def _spread(vectors: NDArray[Any]) -> float:
    return float(np.sqrt(vectors.var(axis=0).sum())) or 1.0
