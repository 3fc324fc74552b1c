"""From measurements to verdicts on kNN's assumptions, and to what to do about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ibldb.analysis.caveats import listed
from ibldb.analysis.diagnosis.importance import Feature
from ibldb.analysis.diagnosis.pairs import NEAR, PairwiseDistances
from ibldb.analysis.diagnosis.remedies import Experiments, Remedy, Step
from ibldb.common.display import plural, text
from ibldb.errors import keyword
from ibldb.learning.tasks import percent, three_digits

# Near pairs should disagree this much less than random ones. Below `_LEAST_GAIN` they are as good as random.
_GOOD_GAIN = 0.3
_LEAST_GAIN = 0.03
# The very nearest are rough when they keep this share of the disagreement of random pairs.
_ROUGH = 0.4
# Disagreement is level when, by the 16th neighbour, it has risen less than this share of the way to random pairs'.
_LEVEL = 0.25
# Distances are concentrated when the nearest instance lies at this share of the mean distance.
_CROWDED = 0.55
_CURSED = 0.7
# Conflicts matter when they involve this share of the instances.
_MANY_CONFLICTS = 0.02


@dataclass(frozen=True)
class Check:
    """A verdict of `"holds"`, `"weak"`, `"fails"` or `"unknown"` on one topic, and the reason."""

    topic: str
    verdict: str
    reason: str


@dataclass(frozen=True)
class Advice:
    """Something to do. Where a change of `settings` was tried and helped, they go into `configure`."""

    topic: str
    text: str
    settings: dict[str, Any] | None = field(default=None, repr=False)


class Assessment:
    """Reads the measurements together, because one fault shows up in several of them."""

    def __init__(
        self, experiments: Experiments, pairs: PairwiseDistances, features: list[Feature], conflicting: float
    ) -> None:
        locality = pairs.locality
        self._problem = experiments.data.problem
        self._strata = experiments.strata
        self._locality = locality
        self._rings = pairs.rings
        self._distances = pairs.distances
        self._experiments = experiments
        self._features = features
        self._conflicting = conflicting
        self._widest = max(features, key=lambda feature: feature.distance)
        self._has_conflicts = conflicting >= _MANY_CONFLICTS
        is_plain = locality.gain > max(locality.chance, _LEAST_GAIN)
        self._wide_vote = None if is_plain else experiments.wide_vote()
        self._is_local = is_plain or bool(self._wide_vote)
        self._remedy = self._better_distance()

    def checks(self) -> list[Check]:
        return [
            Check("locality", *self._judge_locality()),
            Check("smoothness", *self._judge_smoothness()),
            Check("importance", *self._judge_importance()),
            Check("dimensionality", *self._judge_dimensionality()),
        ]

    def advice(self, curve: Sequence[Step], *, is_rising: bool, is_sample: bool) -> Iterator[Advice]:
        if self._remedy:
            # Under a poor distance everything looks noisy and sparse, so other advice would mislead.
            yield self._mend_distance(self._remedy)
            return
        if self._judge_dimensionality()[0] != "holds":
            yield Advice(
                "dimensionality",
                "The data spreads in too many directions for any instance to be near another. Use fewer or "
                "better features, or let ibldb.tune(c) look for a projection.",
            )
        if not self._is_local:
            yield Advice(
                "locality",
                "Do not rely on these predictions: neighbours tell no more about the target than chance "
                "would. Check that the targets belong to their rows, and add features that bear on them. "
                "If the target changes over very short distances, it takes many more instances.",
            )
            return
        yield from self._mend_smoothness()
        has_room = self._experiments.current.mean() > 0.1 * self._experiments.trivial.mean()
        # A sample's curve does not say whether the whole collection's is still rising.
        if is_rising and has_room and not (is_sample or self._is_noisy):
            early, late = curve[-3], curve[-1]
            yield Advice(
                "data",
                f"Add instances. From {early.instances:,} to {late.instances:,} of them, {self._strata.measure} "
                f"went from {three_digits(early.score)} to {three_digits(late.score)}, and it has not levelled off.",
            )

    def _better_distance(self) -> Remedy | None:
        """Standardising, unless weighting the features is clearly better still."""
        scaled = self._experiments.standardising()
        weighted = self._experiments.weighting()
        if scaled and weighted and self._experiments.helps(weighted.losses, scaled.losses):
            return weighted
        return scaled or weighted

    def _judge_locality(self) -> tuple[str, str]:
        near = self._locality.near
        random = self._locality.random
        said = f"Near instances {self._differ(near)}, and random pairs {self._by(random)}."
        if self._wide_vote:
            said += f" So few could be luck, but on held-out rows {self._wide_vote}."
        if self._is_local:
            return "holds" if self._locality.gain >= _GOOD_GAIN else "weak", said
        return "fails", f"{said} That is no better than chance."

    def _judge_smoothness(self) -> tuple[str, str]:
        first, middle = self._rings[0], self._rings[4]
        said = (
            f"The very nearest {self._differ(first.disagreement)}, and those ranked "
            f"{middle.first} to {middle.last} {self._by(middle.disagreement)}."
        )
        if self._conflicting:
            said += f" {percent(self._conflicting)} of the instances have a twin with another target."
        if not self._is_local:
            return "unknown", f"{said} Without locality there is no trend to judge."
        roughness = first.disagreement / self._locality.random
        if roughness < _ROUGH and not self._has_conflicts and not self._is_steep:
            return "holds", said
        if self._remedy:
            return "unknown", f"{said} A poor distance can cause that, so mend it first."
        if self._judge_dimensionality()[0] == "fails":
            return "unknown", f"{said} No instances are near enough to tell more."
        if self._is_steep:
            said += " The target changes within a few neighbours."
        return "fails" if roughness > 1 - _GOOD_GAIN else "weak", said

    def _judge_importance(self) -> tuple[str, str]:
        widest = self._widest
        said = f"Feature {text(widest.name, 40)} counts most, with {percent(widest.distance)} of the distance"
        if self._experiments.has_learned_distance and self._is_local and not self._remedy:
            return "holds", f"{said}, which was learned from the targets. No simple weighting does better."
        if not any(feature.signal for feature in self._features):
            return "fails" if self._remedy else "unknown", f"{said}. No feature shows signal of its own."
        said += f" and {percent(widest.signal)} of the signal."
        if not self._remedy:
            vote = self._experiments.other_vote()
            if vote and "class_weights" in vote.settings:
                said += " While rare classes are outvoted, a better weighting would not show."
                return "unknown", said
            return "holds", f"{said} Weighting the features by their signal brought no clear gain."
        halved = self._remedy.losses.mean() < 0.7 * self._experiments.current.mean()
        return "fails" if halved else "weak", f"{said} Another weighting does clearly better."

    def _judge_dimensionality(self) -> tuple[str, str]:
        ratio = self._distances.ratio
        dimension = self._distances.intrinsic_dimension
        said = f"The nearest instance lies at {percent(ratio)} of the mean distance"
        if dimension is None:
            # On a grid the nearest distinct point is a whole step away, however few the dimensions.
            if self._rings[0].distance < 0.5 * self._distances.nearest:
                return "holds", f"{said}, but most have a twin."
            said += "."
        else:
            said += f", and the intrinsic dimension is about {dimension:.0f}."
        if ratio < _CROWDED:
            return "holds", said
        if self._locality.gain >= 2 * _GOOD_GAIN:
            return "holds", f"{said} Neighbours agree all the same."
        return "fails" if ratio >= _CURSED else "weak", said

    def _mend_distance(self, remedy: Remedy) -> Advice:
        if "feature_weights" not in remedy.settings:
            said = (
                f"Put the features on one scale, with {_configure(remedy.settings)}. Now feature "
                f"{text(self._widest.name, 40)} makes {percent(self._widest.distance)} of the distance."
            )
        else:
            excess = sorted(self._features, key=lambda feature: feature.signal - feature.distance)
            over = [feature for feature in excess if feature.distance > 2 * feature.signal]
            under = [feature for feature in reversed(excess) if feature.signal > feature.distance]
            said = "Learn the distance, with c.configure(**ibldb.tune(c).best)."
            said += _shares("Counting too much", over) + _shares("Counting too little", under)
        return Advice("importance", f"{said} {self._effect(remedy)} Then diagnose again.", remedy.settings)

    def _mend_smoothness(self) -> Iterator[Advice]:
        if self._has_conflicts:
            yield Advice(
                "smoothness",
                "Identical rows have different targets, which no setting can tell apart. ibldb.audit(c) "
                "lists them. Correct those that are mistakes; the others need a feature that separates them.",
            )
        elif self._is_noisy:
            said = (
                "The nearest instances disagree almost as much as further ones: the targets are noisy, or a "
                "feature is missing. Look for wrong labels with ibldb.audit(c), and keep k large."
            )
            if self._strata.is_imbalanced:
                said += " Without class weights, though, a large k outvotes the rare classes."
            yield Advice("smoothness", said)
        remedy = self._experiments.other_vote()
        if remedy:
            said = f"Ask {remedy.settings['k']} of the neighbours"
            if "class_weights" in remedy.settings:
                said += " and give each class an equal say, at some cost to the commonest"
            said += f", with {_configure(remedy.settings)}."
            yield Advice("smoothness", f"{said} {self._effect(remedy)}", remedy.settings)

    @property
    def _is_noisy(self) -> bool:
        """Disagreement starts high and stays level, so nearer neighbours would not remove it."""
        first = self._rings[0].disagreement
        later = self._rings[4].disagreement
        random = self._locality.random
        is_level = later - first < _LEVEL * (random - first) + self._locality.chance * random / 2
        return first >= _ROUGH * random and is_level and self._distances.ratio < _CROWDED

    @property
    def _is_steep(self) -> bool:
        """Disagreement starts low, and is nearly that of random pairs a few neighbours on."""
        first = self._rings[0].disagreement
        soon = self._rings[3].disagreement
        random = self._locality.random
        # Small classes run out of members however smooth the target is, and then k is cut.
        return self._locality.k == NEAR and first < 0.75 * soon and soon > (1 - _GOOD_GAIN) * random

    def _effect(self, remedy: Remedy) -> str:
        score = self._experiments.score
        now, then = (three_digits(score(losses)) for losses in (self._experiments.current, remedy.losses))
        return f"In a trial on held-out rows, {self._strata.measure} went from {now} to {then}."

    def _differ(self, disagreement: float) -> str:
        return self._problem.differ.format(self._problem.amount(disagreement))

    def _by(self, disagreement: float) -> str:
        return self._problem.by.format(self._problem.amount(disagreement))


def _configure(settings: dict[str, Any]) -> str:
    arguments = ", ".join(keyword(name, value) for name, value in settings.items())
    return f"c.configure({arguments})"


def _shares(title: str, features: Sequence[Feature]) -> str:
    if not features:
        return ""
    names = listed([text(feature.name, 40) for feature in features], most=4)
    distance, signal = sum(f.distance for f in features), sum(f.signal for f in features)
    return (
        f" {title}: {plural(len(features), 'feature')} {names} "
        f"({distance:.0%} of the distance, {signal:.0%} of the signal)."
    )
