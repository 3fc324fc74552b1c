"""The ways to find the nearest points. Each is one file."""

from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import Index, SearchPlan
from ibldb.repository.indexes.btree import BTree
from ibldb.repository.indexes.hnsw import Hnsw
from ibldb.repository.indexes.scan import Scan

__all__ = ["SCAN", "Index", "SearchPlan", "choose", "named", "of"]

SCAN = Scan()
_INDEXES = {index.name: index for index in (SCAN, BTree(), Hnsw())}


def named(name: str) -> Index:
    return _INDEXES[name]


def of(entry: Entry) -> Index:
    """What the live generation is searched by."""
    return _INDEXES[entry.profile.search]


def choose(entry: Entry, points: int, *, insist: bool = False) -> tuple[Index, str]:
    """What this many points should be searched by, and why. `insist` is for a user who asks for an index."""
    index = _INDEXES[BTree.name if entry.encoder.geometry.is_line else Hnsw.name]
    objection = index.objection(entry, points, insist=insist)
    return (SCAN, objection) if objection else (index, index.reason)
