"""The short way to one prediction, for the plain case: k points, an instance at each, and no tie at the edge.

The general path spends as long in Python as an indexed search takes in PostgreSQL. This one keeps all that it
can between calls, and hands over to the general path at the first sign of anything else.
"""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb import settings
from ibldb.errors import InvalidInput
from ibldb.features import novelty
from ibldb.ingest import intake
from ibldb.knn import vote as predictor
from ibldb.knn.neighborhoods import Neighborhoods
from ibldb.labels import as_array, from_literal
from ibldb.query.plan import read_targets
from ibldb.query.planner import MEASURED_K, Planner
from ibldb.repository import search, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import AGE, KEY, TARGET, WEIGHT, RowDetail
from ibldb.repository.search import GAP
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Parameters, Row, Session
from ibldb.server.failures import StaleGeneration
from ibldb.settings import Settings

_MOST_LANES = 32
_OPTIONS = {"k", "weights", "ties"}
_by_gap = itemgetter(GAP)


def predict(handle: Handle, query: Any, options: Mapping[str, Any]) -> NDArray[Any] | None:
    """The answer to one query, or None if it needs the general path."""
    if not options.keys() <= _OPTIONS or handle.store.current:
        return None
    entry = handle.entry
    try:
        name = repr(settings.check(options)) if options else ""
        if name not in entry.cache:
            if len(entry.cache) >= _MOST_LANES:
                return None
            entry.cache[name] = _Lane.open(entry, options)
        lane: _Lane | None = entry.cache.get(name)
        return lane.predict(handle, entry, query) if lane else None
    except (InvalidInput, StaleGeneration):
        # The entry may be out of date. If the fault is real, the general path reports it.
        return None


class _Lane:
    def __init__(self, chosen: Settings, plan: search.Plan, doubtful: list[float]) -> None:
        self._settings, self._plan, self._doubtful = chosen, plan, doubtful
        self._statement: tuple[str, list[Any]] | None = None

    @classmethod
    def open(cls, entry: Entry, options: Mapping[str, Any]) -> "_Lane | None":
        """A lane, if an index serves this collection and most queries will be plain."""
        chosen, profile = settings.options(entry.settings, options, entry.task).settings, entry.profile
        plain = (chosen.method, chosen.aggregate) == ("knn", "mean")
        plain &= chosen.class_weights is None and chosen.max_distance is None
        if not plain or entry.shards or profile.points < 0.98 * profile.instances:
            return None
        planner = Planner(entry, use_index=True)
        if (plan := planner.first(chosen.k)).reach is None:
            return None
        return cls(chosen, plan, [entry.encoder.geometry.gap(far) for far in planner.doubtful(plan)])

    def predict(self, handle: Handle, entry: Entry, query: Any) -> NDArray[Any] | None:
        encoder, k = entry.encoder, self._settings.k
        rows = next(intake.queries(query, entry.schema), None)
        if rows is None or len(rows) != 1:
            return None  # The dict was columns.
        if not entry.schema.is_array and (
            novelty.unseen(encoder, rows) or not novelty.known(encoder, rows, {})[0]
        ):
            return None
        vector = encoder.encode(rows)
        found = handle.store.read(lambda session: self._search(session, entry, vector[0]), snapshot=False)
        targets = [row[TARGET] for row in found]
        if len(found) != k + 1 or None in targets or len({row[KEY] for row in found}) <= k:
            return None
        if found[k][GAP] <= encoder.geometry.beyond_ties(found[k - 1][GAP], vector[0]):
            return None
        if found[0][GAP] > self._doubtful[0] or found[min(k, MEASURED_K) - 1][GAP] > self._doubtful[1]:
            return None
        if len(set(targets[:k])) == 1 and found[0][WEIGHT] > 0 and entry.task == "classification":
            return as_array([from_literal(targets[0])])
        return self._vote(entry, found[:k], vector)

    def _search(self, session: Session, entry: Entry, vector: NDArray[Any]) -> list[Row]:
        if self._statement is None:
            parameters = Parameters([None])
            text = search.statement(
                session, entry, self._plan, None, RowDetail.EACH, parameters, is_batch=False
            )
            self._statement = text, parameters[1:]
        text, others = self._statement
        return sorted(session.rows(text, wire.vector(vector), *others, prepare=True), key=_by_gap)

    def _vote(self, entry: Entry, found: list[Row], vector: NDArray[Any]) -> NDArray[Any] | None:
        geometry, columns = entry.encoder.geometry, list(zip(*found, strict=True))
        classes, targets = read_targets(entry, columns[TARGET])
        distance, slack = geometry.measure(np.array(columns[GAP]), geometry.noise(vector))
        zeros, weight, age = np.zeros(len(found), np.intp), np.array(columns[WEIGHT]), np.array(columns[AGE])
        neighbors = Neighborhoods(1, zeros, distance, slack, targets, weight, zeros + 1, age, zeros)
        if not weight.any():
            return None
        if entry.task == "regression":
            return predictor.regress(neighbors, self._settings)
        return as_array([classes[predictor.classify(neighbors, self._settings, np.ones(len(classes)))[0][0]]])
