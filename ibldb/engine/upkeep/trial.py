"""Chooses between HNSW and cells by a trial on a sample of the points.

The trial counts the work of a search. Costs per unit are constants, so that a busy machine makes the same choice.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.engine.upkeep.recall import TARGET, ValidationQueries
from ibldb.model.brute_force import BruteForce
from ibldb.model.kmeans import Centroids
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes import CELLS, HNSW, Index
from ibldb.repository.indexes.base import MEASURED_K
from ibldb.repository.indexes.cells import COVERED, MOST_PROBED
from ibldb.repository.indexes.hnsw import SCANNED_PER_CANDIDATE, insert_cost
from ibldb.repository.placement import LocalPoints

# A graph of fewer points builds in seconds, so the trial would cost more than a wrong choice.
FEWEST_POINTS = 25_000
# But a learned distance is rebuilt whenever it is learned again, so up to this width it has a trial at any size.
_NARROW = 64
# Its trial builds no graph, and takes this for the `ef_search`, as a learned vote asks for many neighbours.
_USUAL_EF_SEARCH = 100
# Nothing records how often a collection is read, so this stands for a live one.
_QUERIES_PER_WRITE = 3
# The trial is held again when the points have grown this many times.
_OUTGROWN = 4
# What a point in an IVF list costs if it has to be fetched from the table.
_SCATTERED = 1.5
_QUERIES = 200
# The trial's graph holds about this many numbers, in a number of points within these bounds.
_GRAPH_VALUES = 1_000_000
_GRAPH_POINTS = (1000, 4000)
# The `ef_search` that a recall needs grows as about this power of the number of points.
_EF_GROWTH = 0.2


def is_open(entry: Entry) -> bool:
    """Whether the index is a graph that was not asked for by name."""
    return entry.profile.search == HNSW.name and entry.settings.index != HNSW.name


def is_held(entry: Entry) -> bool:
    """Whether a build should try IVF lists against such a graph."""
    return is_open(entry) and (entry.profile.points >= FEWEST_POINTS or _is_learned_and_narrow(entry))


def _is_learned_and_narrow(entry: Entry) -> bool:
    return bool(entry.settings.learned_distance) and entry.encoder.geometry.dimensions <= _NARROW


def is_due(entry: Entry, points: int) -> bool:
    """Whether such a graph has outgrown the choice of it. Writes to it only get dearer."""
    chosen_at = entry.profile.chosen_at
    is_chosen = is_open(entry) and entry.settings.index is True and chosen_at > 0
    return is_chosen and points >= max(FEWEST_POINTS, _OUTGROWN * chosen_at)


def ranked(
    session: Session, entry: Entry, centroids: Centroids, keys: Sequence[bytes], sample: NDArray[Any]
) -> tuple[list[Index], str]:
    """Those worth building, the cheaper first, and why. Costs are in points read by a scan."""
    size = entry.profile.points
    cells = _points_probed(entry, centroids, sample)
    if cells > MOST_PROBED * size:
        return [HNSW], f"in a trial, cells had to read {cells / size:.0%} of the points"
    # A row is inserted once, and is in the builds besides.
    write = insert_cost(entry.profile) * (1 + HNSW.rebuild_share)
    said = f"in a trial, cells read about {cells:,.0f} points for a query"
    if entry.encoder.geometry.dimensions > COVERED:
        cells *= _SCATTERED
        said += f", which lie apart and so cost as much as {cells:,.0f}"
    if cells <= write / _QUERIES_PER_WRITE:
        return [CELLS, HNSW], f"{said}, while writing one row to HNSW costs as much as reading {write:,.0f}"
    ef_search = (
        _USUAL_EF_SEARCH if _is_learned_and_narrow(entry) else _ef_search(session, entry, keys, sample)
    )
    if ef_search is None:
        return [CELLS], f"{said}, and HNSW fell short of its recall"
    query = ef_search * SCANNED_PER_CANDIDATE
    said += (
        f"; HNSW costs as much as {query:,.0f} for a query and {write:,.0f} for a written row, "
        f"and {_QUERIES_PER_WRITE} queries are counted for each row"
    )
    return [CELLS, HNSW] if cells < query + write / _QUERIES_PER_WRITE else [HNSW, CELLS], said


def _points_probed(entry: Entry, centroids: Centroids, sample: NDArray[Any]) -> float:
    """How many points a query reads, if it probes enough lists to reach the target recall.

    Where the sample is a tenth of the points, a query's nearest in it stands for its ten nearest in all.
    """
    queries, rest = sample[:_QUERIES], sample[_QUERIES:]
    scale = entry.profile.points / len(rest)
    lists = centroids.assign(rest)
    truth = BruteForce(entry.encoder.geometry, queries, math.ceil(MEASURED_K / scale))
    truth.offer(rest, lists)
    order = centroids.distances(queries, 2).argsort(axis=1)
    probes = 1 + int(np.quantile(order.argsort(axis=1)[truth.query, truth.label], TARGET))
    return float(np.bincount(lists, minlength=len(centroids))[order[:, :probes]].sum(axis=1).mean() * scale)


def _ef_search(session: Session, entry: Entry, keys: Sequence[bytes], sample: NDArray[Any]) -> float | None:
    """What the whole would need, going by a small graph that is built in the generation's place and rolled back."""
    size = int(np.clip(_GRAPH_VALUES // sample.shape[1], *_GRAPH_POINTS))
    profile = Profile(size, size, search=HNSW.name)
    indexed = slice(_QUERIES, _QUERIES + size)
    small = replace(entry, profile=profile, shards=())
    validation = ValidationQueries(small, keys[:_QUERIES], sample[:_QUERIES], held_out=True)
    validation.offer(sample[indexed])
    with session.aside():
        table = LocalPoints(session, small)
        table.create()
        table.load(keys[indexed], sample[indexed])
        table.index(HNSW, profile)
        needed = validation.tune(session, validation.with_distances(profile)).ef_search
    if needed is None:
        return None
    return float(needed * (entry.profile.points / size) ** _EF_GROWTH)
