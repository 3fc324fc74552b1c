"""Instances that deserve a second look: against their neighbours, their duplicates, or everything."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis.auditing.agreement import Agreement, among_copies, among_neighbors
from ibldb.analysis.auditing.result import Suspect
from ibldb.analysis.knn_graph import KnnGraph
from ibldb.analysis.model import Model
from ibldb.display import text
from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.labels import Id, Label

# Another class is proposed when it has this share of the vote.
_LEAST_TO_PROPOSE = 0.6
# An amount is in doubt this many usual deviations from its neighbours' median.
_LEAST_DEVIATIONS = 4.0
# An outlier lies this many quartile ranges beyond the third quartile of the logarithms of distance, and this
# many times as far from its neighbours as they are from theirs.
_FENCE, _LEAST_ISOLATION = 2.5, 1.5
# Evenly spaced data has no quartile range, and its edges are no outliers.
_LEAST_SPREAD = 1.3
_MOST_WITNESSES = 10


def _deviations(targets: Floats, index: Positions) -> tuple[Floats, Floats]:
    """Per instance, its neighbours' median, and how many usual deviations it lies from that."""
    medians = np.median(targets[index], axis=1)
    errors = np.abs(targets - medians)
    # Where targets vary quickly or noisily, a larger error is no surprise. The upper quartile sees that
    # beside a step too, where a median deviation is zero.
    local = np.quantile(np.abs(targets[index] - medians[:, None]), 0.75, axis=1)
    overall = max(1.48 * float(np.median(errors)), float(errors.mean()))
    return medians, errors / np.maximum(np.hypot(overall, local), 1e-9 * np.abs(targets).max() or 1.0)


def wrong_labels(snapshot: Snapshot, point: Positions, graph: KnnGraph) -> list[Suspect]:
    if snapshot.task == "regression":
        return _ranked(_wrong_amounts(snapshot, graph))
    # Where a row has more copies than neighbours, any k of them would be an arbitrary jury.
    is_crowded = np.bincount(point)[point] > graph.index.shape[1]
    judged = ~_mostly_missing(snapshot)
    by_copies = _outvoted_by_copies(snapshot, point, graph, judged & is_crowded)
    return _ranked(chain(by_copies, _outvoted_by_neighbors(snapshot, graph, judged & ~is_crowded)))


def _outvoted_by_neighbors(
    snapshot: Snapshot, graph: KnnGraph, judged: NDArray[np.bool_]
) -> Iterator[Suspect]:
    own, ranks = snapshot.targets, np.arange(graph.index.shape[1])
    # A small class cannot fill a large neighbourhood, so its members are judged by a smaller one.
    others = np.bincount(own)[own] - 1
    asked = ranks < np.where(others > 0, np.maximum(2 * others, 3), len(ranks))[:, None]
    classes, votes = own[graph.index], asked * snapshot.weights[graph.index] / np.sqrt(1 + ranks)
    # The second vote listens less to neighbours that the first one doubted.
    trust = np.minimum(0.25 + 2 * among_neighbors(classes, votes, own).support, 1)
    vote = among_neighbors(classes, votes * trust[graph.index], own)
    rows = np.flatnonzero(vote.doubts & judged)
    # Many votes are unanimous. Of those, the ones cast from nearest by come first.
    for row in rows[graph.distance[rows].mean(axis=1).argsort()].tolist():
        near, rival = graph.index[row, asked[row]], vote.rival[row]
        evidence = (
            f"{(own[near] == rival).sum()} of its {len(near)} nearest have the label "
            f"{text(snapshot.classes[rival], 40)}, and {(own[near] == own[row]).sum() or 'none'} its own"
        )
        yield _outvoted(snapshot, row, vote, evidence, near)


def _outvoted_by_copies(
    snapshot: Snapshot, point: Positions, graph: KnnGraph, judged: NDArray[np.bool_]
) -> Iterator[Suspect]:
    vote, sizes = among_copies(point, snapshot.targets, snapshot.weights), np.bincount(point)
    for row in np.flatnonzero(vote.doubts & judged).tolist():
        rival = text(snapshot.classes[vote.rival[row]], 40)
        evidence = f"{vote.backing[row]:.0%} of {sizes[point[row]]:,} identical rows have the label {rival}"
        yield _outvoted(snapshot, row, vote, evidence, graph.index[row])


def _outvoted(snapshot: Snapshot, row: int, vote: Agreement, evidence: str, near: Positions) -> Suspect:
    proposed = snapshot.classes[vote.rival[row]] if vote.backing[row] >= _LEAST_TO_PROPOSE else None
    score = vote.backing[row] - vote.support[row]
    return _finding(snapshot, row, "wrong label", score, proposed, evidence, near)


def _wrong_amounts(snapshot: Snapshot, graph: KnnGraph) -> Iterator[Suspect]:
    medians, scores = _deviations(snapshot.targets, graph.index)
    for row in np.flatnonzero((scores >= _LEAST_DEVIATIONS) & ~_mostly_missing(snapshot)).tolist():
        near, median = graph.index[row], float(medians[row])
        low, high = np.quantile(snapshot.targets[near], [0, 1]).tolist()
        evidence = f"its {len(near)} nearest range from {text(low)} to {text(high)}, median {text(median)}"
        yield _finding(snapshot, row, "wrong label", scores[row], median, evidence, near)


def conflicting_groups(keys: Positions, targets: NDArray[Any]) -> list[Positions]:
    """The instances of each set of identical rows whose targets differ."""
    order = keys.argsort(kind="stable")
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    mixed = np.maximum.reduceat(targets[order], starts) > np.minimum.reduceat(targets[order], starts)
    stops = np.append(starts[1:], len(keys))
    return [order[start:stop] for start, stop in zip(starts[mixed], stops[mixed], strict=True)]


def conflicts(snapshot: Snapshot, keys: Positions, wrong: list[Suspect]) -> list[Suspect]:
    """Identical rows cannot say which of them is right, so a proposal comes only from the `wrong` labels."""
    proposals = {finding.id: finding.proposed for finding in wrong}
    groups = conflicting_groups(keys, snapshot.targets)
    return _ranked(finding for group in groups for finding in _dissenters(snapshot, group, proposals))


def _dissenters(snapshot: Snapshot, group: Positions, proposals: dict[Id, Label | None]) -> Iterator[Suspect]:
    targets = snapshot.targets[group]
    values, which, counts = np.unique(targets, return_inverse=True, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:3]
    listed = ", ".join(f"{counts[i]:,} × {text(target_of(snapshot, values[i]), 40)}" for i in commonest)
    evidence = f"{len(group):,} identical rows: {listed}{', ...' * (len(values) > 3)}"
    scores = (len(group) - counts[which]) / len(group)
    if snapshot.task == "regression":
        scores = np.abs(targets - np.median(targets)) / (snapshot.targets.std() or 1)
    # Those in an outright majority are not in doubt.
    for member in np.flatnonzero(2 * counts[which] <= len(group)).tolist():
        row, some = group[member], group[: _MOST_WITNESSES + 1]
        proposed = proposals.get(snapshot.ids[row])
        yield _finding(snapshot, row, "conflict", scores[member], proposed, evidence, some[some != row])


def outliers(snapshot: Snapshot, model: Model, points: KnnGraph) -> list[Suspect]:
    """Judged among distinct points, so that an outlier's copies do not vouch for it."""
    if points.index.shape[1] < 3 or not (reach := points.distance.mean(axis=1)).any():
        return []
    low, usual, high = np.quantile(reach[reach > 0], [0.25, 0.5, 0.75])
    far = reach > max(high / low, _LEAST_SPREAD) ** _FENCE * high
    far &= reach >= _LEAST_ISOLATION * np.median(reach[points.index], axis=1)

    def found(row: int) -> Suspect:
        point = model.point[row]
        near, times = model.oldest[points.index[point]], reach[point] / usual
        evidence = f"{times:.3g} times the usual distance from its nearest{_culprit(snapshot, row, near)}"
        return _finding(snapshot, row, "outlier", times, None, evidence, near)

    return _ranked(map(found, np.flatnonzero(far[model.point]).tolist()))


def _culprit(snapshot: Snapshot, row: int, near: Positions) -> str:
    encoder = snapshot.encoder
    coordinates = encoder.coordinates(snapshot.rows.take([row, *near.tolist()]))
    shares = encoder.contributions(coordinates[1:], coordinates[0])
    if len(shares) < 2 or shares.max() < 0.5:
        return ""
    return f", {shares.max():.0%} of it in feature {text(encoder.schema.names[shares.argmax()], 40)}"


def target_of(snapshot: Snapshot, value: Any) -> Label:
    return float(value) if snapshot.task == "regression" else snapshot.classes[int(value)]


def _mostly_missing(snapshot: Snapshot) -> NDArray[np.bool_]:
    """Such rows owe their neighbours to filled-in values, which are no evidence against a label."""
    if (schema := snapshot.encoder.schema).is_array:
        return np.zeros(len(snapshot.rows), dtype=np.bool_)
    missing = [[cell is None for cell in cells] for cells in snapshot.rows.cells]
    vectors = [np.isnan(snapshot.rows.block[:, span.start]) for span in schema.vectors.values()]
    return np.asarray(np.mean([*missing, *vectors], axis=0) > 0.5)


def _finding(
    snapshot: Snapshot, row: int, kind: str, score: float, proposed: Label | None, why: str, near: Positions
) -> Suspect:
    current, witnesses = target_of(snapshot, snapshot.targets[row]), near[:_MOST_WITNESSES].tolist()
    ids = [snapshot.ids[i] for i in witnesses]
    return Suspect(snapshot.ids[row], kind, round(float(score), 9), current, proposed, why, ids)


def _ranked(findings: Iterator[Suspect]) -> list[Suspect]:
    return sorted(findings, key=lambda finding: -finding.score)
