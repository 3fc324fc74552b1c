"""Which stored instances are probably wrong, and which are not needed."""

from collections.abc import Iterable
from numbers import Integral

import numpy as np

from ibldb.analysis import caveats
from ibldb.analysis.auditing import reduction, scoped, suspects
from ibldb.analysis.auditing.base import Auditor
from ibldb.analysis.auditing.classification import ClassificationAuditor
from ibldb.analysis.auditing.regression import RegressionAuditor
from ibldb.analysis.auditing.result import Audit, Suspect
from ibldb.analysis.auditing.timeline import without_changes_of_rule
from ibldb.analysis.knn_graph import PointSearch
from ibldb.common.progress import progress
from ibldb.errors import InvalidInput, shown
from ibldb.learning.dataset import Dataset, Snapshot, Source, read
from ibldb.learning.relearning import Relearner, plain_model
from ibldb.model.scopes import by_scope
from ibldb.settings import check_flag

_AUDITORS: dict[str, type[Auditor]] = {
    "classification": ClassificationAuditor,
    "regression": RegressionAuditor,
}
# A task is hard when neighbours disagree at least this share as much as random pairs do.
_HARD = 0.18


def audit(collection: Source, *, k: int = 10, reduce: bool = True, seed: int = 0) -> Audit:
    """Find probably wrong labels, conflicting duplicates and outliers. Nothing is changed.

    Parameters
    ----------
    collection
        The collection. Labels are judged by its own distance, and outliers by the plain one.
        With a scope, each instance is judged among those of its own. With a time, a target is in doubt only if
        look-alikes both before and after it contradict it.
    k
        How many neighbours judge each instance, from 3 to 50.
    reduce
        Also propose a smaller set of instances, and measure it on rows that had no part in the choice.
    seed
        Fixes the held-out rows, and the order of equally near neighbours.

    Returns
    -------
    Audit
        The ranked findings with their evidence, and the smaller set.

    Examples
    --------
    >>> result = ibldb.audit(birds)
    >>> birds.relabel({f.id: f.proposed for f in result.wrong_labels[:3] if f.proposed is not None})
    3
    """
    k, seed = whole_number("k", k, 3, 50), whole_number("seed", seed, 0, 2**32 - 1)
    reduce = check_flag("reduce", reduce)
    snapshot = read(collection)
    scopes = snapshot.rows.scopes
    with progress("Auditing"):
        if scopes is None:
            return _audit(snapshot, k, seed, reduce=reduce)
        reduce = reduce and len(snapshot.rows) == snapshot.total
        audits = {
            scope: _audit(scoped.part_of(snapshot, rows), k, seed, reduce=reduce)
            for scope, rows in by_scope(scopes).items()
            if len(rows) > 1
        }
        return scoped.joined(snapshot, audits, _notes(snapshot, k, is_exact=True))


def _audit(snapshot: Snapshot, k: int, seed: int, *, reduce: bool) -> Audit:
    data = Dataset.of(snapshot)
    relearner = Relearner(data, snapshot.encoder.settings)
    model = relearner.model(data, snapshot.encoder.summary)
    search = PointSearch(model, seed)
    points = search.around_points(k)
    auditor = _AUDITORS[snapshot.task](snapshot, model, search.around_instances(points, k))
    plain = plain_model(model)
    plain_search = search if plain is model else PointSearch(plain, seed)
    plain_points = points if plain is model else plain_search.around_points(k)
    grouping = caveats.grouping_notes(plain_search.around_instances(plain_points, k).distance)
    wrong = _ranked(auditor.wrong_labels()) if len(snapshot.rows) > k else []
    wrong = without_changes_of_rule(auditor, search, wrong)
    conflicts = without_changes_of_rule(auditor, search, _ranked(suspects.conflicts(auditor, wrong)))
    smaller, objections = reduction.propose(auditor, search, relearner, seed) if reduce else (None, [])
    notes = [*_notes(snapshot, k, search.is_exact), *auditor.notes(), *_caution(auditor, wrong)]
    return Audit(
        name=snapshot.name,
        task=snapshot.task,
        examined=len(snapshot.rows),
        total=snapshot.total,
        wrong_labels=wrong,
        conflicts=conflicts,
        outliers=_ranked(suspects.outliers(auditor, plain, plain_points)),
        reduction=smaller,
        notes=[*notes, *grouping, *objections],
    )


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InvalidInput(
            f"{name} must be a whole number from {least} to {most:,}, not {shown(value)}.", options=[name]
        )
    return int(value)


def _ranked(found: Iterable[Suspect]) -> list[Suspect]:
    return sorted(found, key=lambda suspect: -suspect.score)


def _notes(snapshot: Snapshot, k: int, is_exact: bool) -> list[str]:
    size = len(snapshot.rows)
    notes = snapshot.notes
    if size < snapshot.total:
        notes.append(f"This examined a sample of {size:,} of the {snapshot.total:,} instances.")
    if not is_exact:
        notes.append("To save time the search was approximate, so a few neighbours are not the very nearest.")
    if size <= k:
        notes.append(f"Labels were not judged: that takes more than {k} instances. Add more.")
    return notes


def _caution(auditor: Auditor, wrong: list[Suspect]) -> list[str]:
    targets = auditor.targets
    losses = auditor.model.train.scorer().metric
    near = targets[auditor.graph.index[:, :3].T]
    random = np.random.default_rng(0).permutation(targets)
    if not wrong or losses(near, targets).mean() <= _HARD * losses(random, targets).mean():
        return []
    return [
        "Neighbours often disagree in this collection, so many of the rows in doubt may be hard and not "
        "wrong. Review them before relabelling. A better distance, from ibldb.tune, sharpens the audit."
    ]
