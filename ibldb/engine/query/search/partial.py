"""Exact searches that leave some features out. No index knows such a distance.

Where each dimension belongs to one feature, the usual search runs on the stored points under a mask. Cosine and the
older learned distances mix the features, so there the instances are encoded again. So they are for a search by the
plain distance, in a collection that has learned another.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.engine.query.search import replay
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.search.search import Found, FoundArrays, Search
from ibldb.model.encoder import Encoder
from ibldb.model.partial import PartialEncoder
from ibldb.postgres.session import Session
from ibldb.repository import reading
from ibldb.repository.view import Points

# How many values of points that were encoded again a collection's handle keeps.
_KEPT_VALUES = 20_000_000


def search(session: Session, whole: QueryPlan, k: int, encoder: Encoder, queries: int) -> Search:
    """What takes the place of the plan's own search, for so many queries."""
    if not isinstance(encoder, PartialEncoder):
        return _EncodingAgain(session, whole, k)
    plan = whole.partial(encoder, queries)
    return (Search if encoder.mask and not plan.is_plain else _EncodingAgain)(session, plan, k)


class _EncodingAgain(Search):
    def nearest(self, vectors: NDArray[Any]) -> Found | FoundArrays:
        with self.snapshot():
            return self._in_bulk(vectors)

    def _points(self) -> Iterator[Points]:
        """Kept for the next query of this kind, until an instance changes."""
        session, view, where = self._session, self._view, self._plan.eligible
        left_out = view.encoder.left_out if isinstance(view.encoder, PartialEncoder) else ()
        tally, kept = view.changes(session), view.caches_for(session).partial_points
        name = self._plan.is_plain, left_out, repr(where), tally
        chunks = kept.get(name)
        if chunks is not None:
            yield from chunks
            return
        chunks, size, seen = [], 0, set()
        for keys, vectors in replay.points(view, reading.features(session, view, where)):
            new = [row for row, key in enumerate(keys) if key not in seen]
            seen.update(keys)
            chunk = np.frombuffer(b"".join(keys), "V16")[new], vectors[new]
            yield chunk
            size += chunk[1].size
            if size <= _KEPT_VALUES:
                chunks.append(chunk)
        for other in list(kept):
            held = sum(vectors.size for others in list(kept.values()) for _, vectors in others)
            if other[-1] != tally or size + held > _KEPT_VALUES:
                kept.pop(other, None)
        if size <= _KEPT_VALUES:
            kept[name] = chunks
