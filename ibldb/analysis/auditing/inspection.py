"""Which stored instances are probably wrong, and which are not needed."""

from numbers import Integral

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis.auditing import reduction, suspects
from ibldb.analysis.auditing.result import Audit, Suspect
from ibldb.analysis.dataset import Dataset, Source, read
from ibldb.analysis.knn_graph import KnnGraph, PointSearch
from ibldb.analysis.model import Model
from ibldb.errors import InvalidInput, shown
from ibldb.progress import progress
from ibldb.settings import check_flag

# Where neighbours disagree this much, beside random pairs, doubt says more about the task than the labels.
_HARD = 0.18


def audit(collection: Source, *, k: int = 10, reduce: bool = True, seed: int = 0) -> Audit:
    """Find probably wrong labels, conflicting duplicates and outliers. Nothing is changed.

    Parameters
    ----------
    collection
        The collection. Its own distance decides who is whose neighbour, so tune it first.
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
    data, encoder = Dataset.of(snapshot), snapshot.encoder
    with progress("Auditing"):
        space = PointSearch(Model(data, encoder.settings, encoder.summary), seed)
        points = space.around_points(k)
        graph = space.around_instances(points, k)
        wrong = suspects.wrong_labels(snapshot, space.model.point, graph) if len(data) > k else []
        obstacle = _obstacle(snapshot) if reduce else []
        smaller = reduction.propose(snapshot, space, graph, seed) if reduce and not obstacle else None
        return Audit(
            name=snapshot.name,
            task=data.task,
            examined=len(data),
            total=snapshot.total,
            wrong_labels=wrong,
            conflicts=suspects.conflicts(snapshot, data.keys, wrong),
            outliers=suspects.outliers(snapshot, space.model, points),
            reduction=smaller,
            notes=[*_notes(snapshot, k, space.is_exact), *_caution(snapshot, graph, wrong), *obstacle],
        )


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InvalidInput(f"{name} must be a whole number from {least} to {most:,}, not {shown(value)}.")
    return int(value)


def _obstacle(snapshot: Snapshot) -> list[str]:
    """Why no smaller set can be proposed, if so."""
    size, settings = len(snapshot.rows), snapshot.encoder.settings
    if size < snapshot.total:
        reason = "that needs every instance in memory"
    elif settings.method != "knn":
        reason = "lookup needs every instance that it is to find"
    elif size < max(reduction.FEWEST_ROWS, 4 * settings.k) or settings.k > reduction.LARGEST_K:
        reason = f"with {settings.k:,} neighbours to a vote there are too few instances to spare"
    else:
        return []
    return [f"No smaller set is proposed, because {reason}."]


def _notes(snapshot: Snapshot, k: int, is_exact: bool) -> list[str]:
    size, notes = len(snapshot.rows), []
    if size < snapshot.total:
        notes.append(f"This examined a sample of {size:,} of the {snapshot.total:,} instances.")
    if not is_exact:
        notes.append("To save time the search was approximate, so a few neighbours are not the very nearest.")
    if size <= k:
        notes.append(f"Labels were not judged: that takes more than {k} instances. Add more.")
    if len(snapshot.classes) == 1:
        notes.append("There is only one class, so no label can contradict another.")
    return notes


def _caution(snapshot: Snapshot, graph: KnnGraph, wrong: list[Suspect]) -> list[str]:
    targets = snapshot.targets
    gaps = [targets[graph.index[:, :3].T] - targets, np.random.default_rng(0).permutation(targets) - targets]
    near, random = (np.mean(gap**2 if snapshot.task == "regression" else gap != 0) for gap in gaps)
    if not wrong or near <= _HARD * random:
        return []
    return [
        "Neighbours often disagree in this collection, so many of the rows in doubt may be hard and not "
        "wrong. Review them before relabelling. A better distance, from ibldb.tune, sharpens the audit."
    ]
