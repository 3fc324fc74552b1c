"""Whether a collection's data meets the assumptions of kNN, and what to do where it does not."""

import os
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis import scoring
from ibldb.analysis.auditing import suspects
from ibldb.analysis.auditing.audit import whole_number
from ibldb.analysis.dataset import Dataset, Source, read, sample
from ibldb.analysis.diagnosis import coverage, importance
from ibldb.analysis.diagnosis.advice import Advice, Check, Judge
from ibldb.analysis.diagnosis.coverage import Coverage
from ibldb.analysis.diagnosis.experiments import Experiments, Step
from ibldb.analysis.diagnosis.importance import Feature
from ibldb.analysis.diagnosis.pairs import Distances, Locality, Pairs, Ring
from ibldb.analysis.model import Model
from ibldb.analysis.space import SLOWER
from ibldb.display import Printable, TextTable, text
from ibldb.knn.neighborhoods import Positions
from ibldb.labels import Id, Label
from ibldb.progress import progress

_TOPICS = ("locality", "smoothness", "importance", "dimensionality")
_FEWEST_ROWS, _MOST_ROWS, _MOST_VALUES = 20, 10_000, 40_000_000
_MOST_CONFLICTS, _MOST_PRINTED = 20, 8


@dataclass(frozen=True)
class Conflict:
    """A set of `size` identical rows whose targets differ: the ids and targets of up to ten."""

    size: int
    ids: list[Id]
    targets: list[Label]


@dataclass(frozen=True)
class Diagnosis(Printable):
    """What `diagnose` found. Print it to read it. What could not be measured is `None` or empty.

    Attributes
    ----------
    examined, total
        How many instances were compared, and how many the collection has.
    checks, advice
        A verdict on locality, smoothness, importance and dimensionality; and what to do, if anything.
    locality, rings
        How much near and random pairs disagree, and how disagreement grows with distance.
    conflicting, conflicts
        How many instances have an identical row with another target, and the 20 largest such sets.
    features
        Each feature's share of the distance and of the signal.
    distances, coverage
        Nearest against mean distance, the intrinsic dimension, and how much of the input space is filled.
    measure, learning_curve
        `"accuracy"` or `"RMSE"` on held-out rows, as the instances double.
    notes
        Anything that bears on trusting the result.
    """

    name: str
    task: str
    measure: str
    examined: int
    total: int
    checks: list[Check]
    advice: list[Advice]
    coverage: Coverage
    conflicting: int
    conflicts: list[Conflict] = field(repr=False)
    notes: list[str]
    locality: Locality | None = None
    distances: Distances | None = None
    rings: list[Ring] = field(default_factory=list, repr=False)
    features: list[Feature] = field(default_factory=list, repr=False)
    learning_curve: list[Step] = field(default_factory=list, repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write this result, with its plots, as one self-contained HTML page."""
        from ibldb.analysis.report.page import save

        save(self, path)

    def _blocks(self) -> list[str | TextTable]:
        blocks: list[str | TextTable] = [
            f"Diagnosis of {self.name}: {self.total:,} instances, {self.task}",
            "",
        ]
        blocks += [f"{check.topic.capitalize()}: {check.verdict}. {check.reason}" for check in self.checks]
        blocks.append(f"Coverage: {coverage.sentence(self.coverage)}")
        for table in (self._feature_table(_MOST_PRINTED), self._curve_table(), self._conflict_table(3)):
            blocks += ["", table] if table.rows else []
        blocks += [""] * bool(self.notes) + [f"Note: {note}" for note in self.notes]
        return [*blocks, "", "What to do:", *(f"- {line}" for line in self._advice_lines())]

    def _advice_lines(self) -> list[str]:
        if self.advice:
            return [advice.text for advice in self.advice]
        if all(check.verdict == "holds" for check in self.checks):
            return ["Nothing: the data suits kNN as it is configured."]
        return ["None of the simple remedies made a clear difference. ibldb.tune(c) searches more widely."]

    def _leading_features(self, most: int) -> list[Feature]:
        return sorted(self.features, key=lambda feature: -max(feature.distance, feature.signal))[:most]

    def _feature_table(self, most: int) -> TextTable:
        rows = [[str(f.name), round(f.distance, 3), round(f.signal, 3)] for f in self._leading_features(most)]
        some = f" ({most} of {len(self.features):,})" * (len(self.features) > most)
        return TextTable([f"feature{some}", "share of distance", "share of signal"], rows)

    def _curve_table(self) -> TextTable:
        rows = [[s.instances, s.score, float(f"{s.standard_error:.2g}")] for s in self.learning_curve]
        return TextTable(["instances", self.measure, "±"], rows)

    def _conflict_table(self, most: int) -> TextTable:
        rows = [[c.size, text(c.ids), text(c.targets)] for c in self.conflicts[:most]]
        return TextTable(["identical rows", "ids", "targets"], rows)


def diagnose(collection: Source, *, domains: Any = None, seed: int = 0) -> Diagnosis:
    """Test the assumptions of kNN on a collection's data, and say what to do. Nothing is changed.

    Parameters
    ----------
    collection
        The collection, which is judged under its own settings. A large one is sampled.
    domains
        The values that features can take, for measuring coverage: a dict from a feature's name (or position
        in an array) to bounds `(low, high)`, a `range` or a set of values; or one domain for all features.
        By default a domain is what the instances span.
    seed
        Fixes the sampling and the held-out rows.

    Returns
    -------
    Diagnosis
        Verdicts on locality, smoothness, feature importance and dimensionality, their evidence, and advice.

    Examples
    --------
    >>> grid = db.create("grid", [[1, 4], [7, 9]], ["a", "b"])
    >>> found = ibldb.diagnose(grid, domains=(1, 10)).coverage
    >>> found.share, found.needed
    (0.02, 18)
    """
    seed = whole_number("seed", seed, 0, 2**32 - 1)
    snapshot = read(collection, least=1)
    everything = Dataset.of(snapshot)
    with progress("Diagnosing"):
        covered = coverage.measure(everything.schema, everything.rows, domains)
        groups = suspects.conflicting_groups(everything.keys, everything.targets)
        data, notes = _examined(snapshot, everything, covered, seed)
        counted = Diagnosis(
            name=snapshot.name,
            task=data.task,
            measure=scoring.measure(data.task),
            examined=len(data),
            total=snapshot.total,
            checks=[Check(topic, "unknown", "It cannot be measured yet.") for topic in _TOPICS],
            advice=[],
            coverage=covered,
            conflicting=sum(map(len, groups)),
            conflicts=[_conflict(snapshot, g) for g in sorted(groups, key=len)[::-1][:_MOST_CONFLICTS]],
            notes=notes,
        )
        model = Model(data, snapshot.encoder.settings, snapshot.encoder.summary)
        if obstacle := _obstacle(model):
            return replace(counted, advice=[Advice("data", obstacle)])
        is_sample = 2 * len(data) < int(np.ptp(everything.keys)) * snapshot.total / len(everything)
        return _measured(counted, model, _conflicting_share(everything, groups), is_sample, seed)


def _measured(counted: Diagnosis, model: Model, conflicting: float, is_sample: bool, seed: int) -> Diagnosis:
    data, pairs = model.train, Pairs(model, seed)
    locality, rings, distances = pairs.locality(), pairs.rings(), pairs.distances()
    experiments = Experiments(data, model.settings, seed)
    shares = importance.distance_shares(model.encoder, data, seed).tolist()
    features = list(map(Feature, data.schema.names, shares, experiments.signal.tolist()))
    curve, is_rising = experiments.learning_curve()
    assert distances is not None
    judge = Judge(
        experiments, locality, rings, distances, features, measure=counted.measure, conflicting=conflicting
    )
    return replace(
        counted,
        checks=judge.checks(),
        advice=list(judge.advice(curve, is_rising=is_rising, is_sample=is_sample)),
        locality=locality,
        distances=distances,
        rings=rings,
        features=features,
        learning_curve=curve,
    )


def _examined(snapshot: Snapshot, data: Dataset, covered: Coverage, seed: int) -> tuple[Dataset, list[str]]:
    """The rows to compare, and notes on those left out."""
    rows, notes = np.arange(len(data)), []
    shuffled = np.random.default_rng(seed).permutation(rows)
    distinct = np.sort(shuffled[np.unique(data.keys[shuffled], return_index=True)[1]])
    # In a small space new rows repeat old ones too. Elsewhere, copies would pass for agreeing neighbours.
    repeats_by_nature = not covered.binned and covered.share >= 0.05
    if _FEWEST_ROWS <= len(distinct) < len(rows) and not repeats_by_nature:
        notes.append(f"Identical rows were counted once, which left out {len(rows) - len(distinct):,}.")
        rows = distinct
    geometry = snapshot.encoder.geometry
    cost = max(geometry.dimensions, len(snapshot.encoder.owners)) * (4 if geometry.p == 2 else SLOWER)
    chosen = sample(rows, min(_MOST_ROWS, max(_MOST_VALUES // cost, 500)), seed)
    if len(chosen) < len(rows) or len(data) < snapshot.total:
        notes.append(
            f"This compared a sample of {len(chosen):,} of the {snapshot.total:,} instances. "
            "The whole collection has nearer neighbours, so expect it to do a little better."
        )
    if len(data) < snapshot.total:
        notes.append(f"Coverage and conflicts were counted in a sample of {len(data):,}.")
    if snapshot.encoder.settings.projection:
        notes.append("If the projection was learned from these instances, the figures flatter it.")
    return data.take(chosen), notes


def _obstacle(model: Model) -> str | None:
    if len(model.train) < _FEWEST_ROWS:
        return f"Add instances. Testing the assumptions takes at least {_FEWEST_ROWS}."
    if not np.ptp(model.train.targets):
        return "Add instances with other targets. These all have the same, so every answer will be that one."
    if not np.ptp(model.vectors, axis=0).any():
        return "Add features that vary. As it is, every instance lies at the same point."
    return None


def _conflicting_share(data: Dataset, groups: list[Positions]) -> float:
    """Measured amounts always differ a little, so there only a spread of half the overall one counts."""
    if data.is_regression and groups:
        least = 0.5 * data.targets.std()
        groups = [group for group in groups if data.targets[group].std() > least]
    return sum(map(len, groups)) / len(data)


def _conflict(snapshot: Snapshot, group: Positions) -> Conflict:
    # One row for each target comes first, so that the few that are listed show the conflict.
    firsts = np.unique(snapshot.targets[group], return_index=True)[1]
    some = np.concatenate([group[np.sort(firsts)], np.delete(group, firsts)])[:10].tolist()
    targets = [suspects.target_of(snapshot, snapshot.targets[row]) for row in some]
    return Conflict(len(group), [snapshot.ids[row] for row in some], targets)
