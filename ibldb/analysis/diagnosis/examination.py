"""Whether a collection's data meets the assumptions of kNN, and what to do where it does not."""

from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.analysis.auditing import suspects
from ibldb.analysis.auditing.inspection import whole_number
from ibldb.analysis.caveats import Strata
from ibldb.analysis.diagnosis import coverage, importance
from ibldb.analysis.diagnosis.advice import Advice, Assessment, Check
from ibldb.analysis.diagnosis.coverage import Coverage
from ibldb.analysis.diagnosis.importance import Feature
from ibldb.analysis.diagnosis.pairs import PairwiseDistances
from ibldb.analysis.diagnosis.remedies import Experiments
from ibldb.analysis.diagnosis.result import ConflictSet, Diagnosis
from ibldb.analysis.knn_graph import SLOWER
from ibldb.common.progress import progress
from ibldb.learning.dataset import Dataset, Snapshot, Source, numbered, read
from ibldb.learning.memory import Model
from ibldb.learning.relearning import Relearner, plain_model
from ibldb.model.neighborhoods import Positions

_TOPICS = ("locality", "smoothness", "importance", "dimensionality")
_FEWEST_ROWS = 20
_FEWEST_IN_A_SCOPE = 12
_MOST_ROWS = 10_000
_MOST_VALUES = 40_000_000
_MOST_CONFLICTS = 20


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
        strata = Strata(data)
        largest = sorted(groups, key=len)[::-1][:_MOST_CONFLICTS]
        counted = Diagnosis(
            name=snapshot.name,
            task=data.task,
            measure=strata.measure,
            examined=len(data),
            total=snapshot.total,
            checks=[Check(topic, "unknown", "It cannot be measured yet.") for topic in _TOPICS],
            advice=[],
            coverage=covered,
            conflicting=sum(map(len, groups)),
            conflicts=[_conflict(snapshot, everything, group) for group in largest],
            notes=notes,
        )
        settings = snapshot.encoder.settings
        summary = snapshot.encoder.summary
        obstacle = _obstacle(Model(data, settings, summary))
        if obstacle:
            return replace(counted, advice=[Advice("data", obstacle)])
        relearner = Relearner(data, settings)
        model = relearner.model(data, summary)
        is_sample = 2 * len(data) < int(np.ptp(everything.keys)) * snapshot.total / len(everything)
        targets = everything.targets
        spread = everything.targets.std()
        conflicting = sum(len(group) for group in groups if data.problem.is_conflict(targets[group], spread))
        pairs = PairwiseDistances(model, strata, seed)
        plain = plain_model(model)
        plain_pairs = pairs if plain is model else PairwiseDistances(plain, strata, seed)
        experiments = Experiments(data, strata, relearner, seed)
        shares = importance.distance_shares(model.encoder, data, seed).tolist()
        features = list(map(Feature, data.schema.names, shares, experiments.signal.tolist()))
        curve, is_rising = experiments.learning_curve()
        assessment = Assessment(experiments, pairs, features, conflicting / len(everything))
        return replace(
            counted,
            checks=assessment.checks(),
            advice=list(assessment.advice(curve, is_rising=is_rising, is_sample=is_sample)),
            locality=pairs.locality,
            distances=pairs.distances,
            rings=pairs.rings,
            features=features,
            learning_curve=curve,
            notes=[*notes, *strata.notes(model), *plain_pairs.notes()],
        )


def _examined(snapshot: Snapshot, data: Dataset, covered: Coverage, seed: int) -> tuple[Dataset, list[str]]:
    """The rows to compare, and notes on those left out."""
    rows = np.arange(len(data))
    notes = snapshot.notes
    shuffled = np.random.default_rng(seed).permutation(rows)
    distinct = np.sort(shuffled[np.unique(data.keys[shuffled], return_index=True)[1]])
    # In a small space new rows repeat old ones too. Elsewhere, copies would pass for agreeing neighbours.
    repeats_by_nature = not covered.binned and covered.share >= 0.05
    # With a time, only earlier rows are neighbours, and a row may well repeat one of those.
    if _FEWEST_ROWS <= len(distinct) < len(rows) and not repeats_by_nature and data.times is None:
        notes.append(f"Identical rows were counted once, which left out {len(rows) - len(distinct):,}.")
        rows = distinct
    geometry = snapshot.encoder.geometry
    cost = max(geometry.dimensions, len(snapshot.encoder.owners)) * (4 if geometry.p == 2 else SLOWER)
    chosen = data.sample(rows, min(_MOST_ROWS, max(_MOST_VALUES // cost, 500)), seed)
    if len(chosen) < len(rows) or len(data) < snapshot.total:
        notes.append(
            f"This compared a sample of {len(chosen):,} of the {snapshot.total:,} instances. "
            "The whole collection has nearer neighbours, so expect it to do a little better."
        )
    if len(data) < snapshot.total:
        notes.append(f"Coverage and conflicts were counted in a sample of {len(data):,}.")
    return data.take(chosen), notes


def _obstacle(model: Model) -> str | None:
    if len(model.train) < _FEWEST_ROWS:
        return f"Add instances. Testing the assumptions takes at least {_FEWEST_ROWS}."
    scopes = model.train.rows.scopes
    if scopes and np.median(np.bincount(numbered(scopes))[numbered(scopes)]) < _FEWEST_IN_A_SCOPE:
        return f"Add instances. Testing the assumptions takes {_FEWEST_IN_A_SCOPE} in the scope of a typical one."
    if not np.ptp(model.train.targets):
        return "Add instances with other targets. These all have the same, so every answer will be that one."
    if scopes and len(set(zip(scopes, model.train.targets.tolist(), strict=True))) == len(set(scopes)):
        return (
            "Add instances with other targets. Each scope has only one, so every answer there will be that."
        )
    if not np.ptp(model.vectors, axis=0).any():
        return "Add features that vary. As it is, every instance lies at the same point."
    return None


def _conflict(snapshot: Snapshot, data: Dataset, group: Positions) -> ConflictSet:
    # One row for each target comes first, so that the few that are listed show the conflict.
    firsts = np.unique(snapshot.targets[group], return_index=True)[1]
    some = np.concatenate([group[np.sort(firsts)], np.delete(group, firsts)])[:10].tolist()
    targets = [data.label(data.targets[row]) for row in some]
    return ConflictSet(len(group), [snapshot.ids[row] for row in some], targets)
