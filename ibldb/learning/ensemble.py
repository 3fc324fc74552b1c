"""Learns a `learned_distance`: trains its members, has their parts blended, and gives the arrays to store."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.learning import metric_learning, networks, predictions
from ibldb.learning.blend import WIDE_PLAIN, Blender, Effort, Parts
from ibldb.learning.budget import Budget
from ibldb.learning.examples import Arrays, Examples
from ibldb.learning.splits import Fold
from ibldb.learning.trial import Answers, Trial
from ibldb.learning.unanimous import Unanimous, offsets, with_offsets
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.ensemble import Ensemble
from ibldb.model.transforms.formats import VERSION

# A held-out row is answered by one member, and all members together lose less: by 2% to 10% as a rule.
GAIN_OF_ALL_MEMBERS = 0.97
# The most dimensions of the networks and of the predictions.
_SHARED, _PREDICTIONS = 24, 32
# A dimension is dropped if it has less than this share of its part's variance.
_NEGLIGIBLE = 1e-4
# A feature's weight in the plain part is its importance to this power, so that lesser ones keep a say.
_IMPORTANCE_POWER, _LEAST_IMPORTANCE = 0.35, 1e-4
# A wide array has no trees. From this many rows it gets networks unasked, which then do better than a linear model.
_MANY_WIDE_ROWS = 20_000
_BY_MEMBER = ("hidden", "hidden_bias", "output", "skip", "scales", "linear", "intercept")
_BY_TREE = ("split_question", "split_leaves", "leaves", "tree_member", "tree_score")


class LearnedEnsemble:
    def __init__(
        self,
        examples: Examples,
        effort: Effort,
        tests: Sequence[Fold] = (),
        changed: Sequence[int] | Positions = (),
    ) -> None:
        """It learns from the examples' stored rows, and has a member to try on each of the `tests`.

        `changed` has the positions of the rows that were corrected.
        """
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
            Fold(self._examples.weighty(f.train), self._examples.weighty(f.test))
            for f in (*examples.folds_without_copies(), *further)
        ]
        self._arrays = self._trained(folds)
        tested = dict(enumerate(further, len(own))) or self._own_tests(own)
        vectors = self._unit_vectors(tested)
        self._blender = Blender(examples, effort, Parts(self._arrays, self._plain_variances, tested, vectors))
        self._best = self._blender.choose()
        self.unanimous = Unanimous(examples, changed)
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
        trial = self.trial(queries)
        return trial.in_order(trial.vote(self.k, self._effort.weights))

    def trial(self, queries: Positions) -> Trial:
        """The voters behind those `answers`, at their final distances."""
        blend, trial = self._best.blend, self._best.trial
        if self._apart.size or not np.array_equal(queries, self._blender.queries):
            trial = self._blender.trial(blend, queries, self._apart)
        return trial.sharpened(blend.sharpness)

    # Training

    def _own_tests(self, own: Sequence[Fold]) -> dict[int, Fold]:
        """A row is voted on by all others, unless they are of its group or its time."""
        if self._examples.data.clusters is not None:
            return dict(enumerate(own))
        tests = {number: np.flatnonzero(self._examples.fold_of == number) for number in range(len(own))}
        return {number: Fold(self._examples.rows, test, leaves_out=True) for number, test in tests.items()}

    def _trained(self, folds: Sequence[Fold]) -> Arrays:
        """Arrays under which a member's vector has its three parts, each of any size."""
        examples, effort, count = self._examples, self._effort, len(folds)
        importances = for_networks = effort.network_importances
        if importances is None and examples.is_wide_array and len(examples.rows) >= _MANY_WIDE_ROWS:
            importances = for_networks = np.ones(len(examples.data.schema.names))
        if importances is not None and examples.is_wide_array:
            arrays = predictions.no_members(examples, count)
        else:
            arrays, importances = predictions.learn_members(examples, folds, self._serving, effort.rate)
        if for_networks is not None and (examples.is_wide_array or self._budget.allows(1)):
            arrays |= networks.learn_networks(examples, folds, self._serving, for_networks, effort.budget)
        else:
            arrays |= networks.no_networks(count)
        scores = arrays["intercept"].shape[1]
        # Beside the many coordinates of a text, a dimension for each class costs little.
        most = scores if examples.texts else _PREDICTIONS
        axes = (
            np.array([[-1.0], [1.0]])
            if scores == 2
            else metric_learning.directions(scores, most, examples.seed)
        )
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
        # A text has a part of its own.
        is_of_text = np.isin(examples.owners, [text.owner for text in examples.texts])
        weights = np.where(is_of_text, 0, emphasis[examples.owners])
        weights[examples.arrays["numbers"]] = 0
        typical = examples.inputs[examples.typical[:4_000]]
        centred = (typical - typical.mean(axis=0)) * weights
        axes = metric_learning.principal_axes(centred, WIDE_PLAIN, examples.seed)
        variances = (centred @ axes).var(axis=0)
        kept = max(int(np.count_nonzero(variances > _NEGLIGIBLE * variances.sum())), 1)
        return weights[:, None] * axes[:, :kept] / (np.sqrt(variances.sum()) or 1), variances[:kept]

    def _unit_vectors(self, tested: Iterable[int]) -> dict[int, NDArray[np.float32]]:
        """Give each part a spread of 1 in the arrays. Returns all rows' vectors under each member that is tested."""
        examples, arrays = self._examples, self._arrays
        count, _, width = arrays["output"].shape
        scored = slice(width, width + arrays["prediction_axes"].shape[1])
        typical = examples.typical[:2_000]
        vectors = {member: self._encoded(member, np.arange(len(examples.data))) for member in tested}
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

    def _set_apart(self) -> Floats:
        """Further plain dimensions, in which each unanimous category that the vote misses lies far from the rest."""
        missed = [self.unanimous.categories[number] for number in self.unanimous.missed(self.answers)]
        blend = self._best.blend
        spread = (blend.networks + blend.predictions + blend.plain + blend.text) * blend.sharpness
        far = offsets(missed, spread) / blend.sharpness
        apart = np.zeros((len(self._examples.owners), far.shape[1]))
        apart[[category.label for category in missed]] = far
        return apart

    # The result

    @cached_property
    def _whole(self) -> Artifact:
        arrays = with_offsets(self._blended(), self._apart * self._best.blend.sharpness)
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


def _spread(vectors: NDArray[Any]) -> float:
    return float(np.sqrt(vectors.var(axis=0).sum())) or 1.0
