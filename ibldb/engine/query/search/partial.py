"""Exact searches that leave some features out. No index knows such a distance.

Where each dimension belongs to one feature, the usual search runs on the stored points under a mask. Cosine and the
learned distances mix the features, so there the instances are encoded again.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.engine.query.search import replay
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.search.planner import Planner
from ibldb.engine.query.search.search import Found, FoundArrays, Search
from ibldb.model.partial import PartialEncoder
from ibldb.postgres.session import Session
from ibldb.repository import catalog, indexes, reading
from ibldb.repository.search.prepared import PreparedQuery

Points = tuple[NDArray[Any], NDArray[Any]]

# How many values of points that were encoded again a collection's handle keeps.
_KEPT_VALUES = 20_000_000
# Streaming the points out takes about as long as this many scans.
_WORTH_BULK = 30


def search(session: Session, whole: QueryPlan, k: int, encoder: PartialEncoder, queries: int) -> Search:
    """What takes the place of the plan's own search, for so many queries."""
    plan, profile = copy(whole), replace(whole.entry.profile, search="exact")
    entry = replace(whole.entry, profile=profile, mask=encoder.mask)
    vars(entry).update(encoder=encoder, cache=whole.entry.cache)
    plan.entry, plan.planner = entry, Planner(entry, indexes.SCAN, approximate=False)
    where = plan.eligible if plan.is_filtered else None
    plan.query = PreparedQuery(entry, where, plan.detail, with_tally=True, eligible=plan.eligible)
    plan.first = plan.planner.first(plan.settings.k)
    if plan.search == "auto" and queries >= _WORTH_BULK:
        plan.search = "bulk"
    return (Search if encoder.mask else _EncodingAgain)(session, plan, k)


class _EncodingAgain(Search):
    def nearest(self, vectors: NDArray[Any]) -> Found | FoundArrays:
        with self.snapshot():
            return self._in_bulk(vectors)

    def _points(self) -> Iterator[Points]:
        """Kept for the next query of this kind, until an instance changes."""
        session, entry, where = self._session, self._entry, self._plan.eligible
        assert isinstance(entry.encoder, PartialEncoder)
        name = entry.encoder.left_out, repr(where), catalog.changes(session, entry)
        kept: dict[Any, list[Points]] = (
            {} if session.is_writing else entry.cache.setdefault(_EncodingAgain, {})
        )
        if (chunks := kept.get(name)) is not None:
            yield from chunks
            return
        chunks, size, seen = [], 0, set()
        for keys, vectors in replay.points(entry, reading.features(session, entry, where)):
            new = [row for row, key in enumerate(keys) if key not in seen]
            seen.update(keys)
            yield (chunk := (np.frombuffer(b"".join(keys), "V16")[new], vectors[new]))
            if (size := size + chunk[1].size) <= _KEPT_VALUES:
                chunks.append(chunk)
        for other in list(kept):
            if (
                other[2] != name[2]
                or size + sum(v.size for c in list(kept.values()) for _, v in c) > _KEPT_VALUES
            ):
                kept.pop(other, None)
        if size <= _KEPT_VALUES:
            kept[name] = chunks
