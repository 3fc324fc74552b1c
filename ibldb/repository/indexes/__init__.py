"""The ways to find the nearest points. Each is one file."""

from ibldb.errors import SetupError, shown
from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import Index, SearchPlan
from ibldb.repository.indexes.btree import BTree
from ibldb.repository.indexes.cells import Cells
from ibldb.repository.indexes.hnsw import Hnsw

__all__ = ["CELLS", "HNSW", "SCAN", "Index", "SearchPlan", "choose", "named", "of"]

SCAN, HNSW, CELLS = Index(), Hnsw(), Cells()
_INDEXES = {index.name: index for index in (SCAN, BTree(), HNSW, CELLS)}


def named(name: str) -> Index:
    if name not in _INDEXES:
        raise SetupError(
            f"This ibldb has no index {shown(name)}. Upgrade ibldb to the version that built it."
        )
    return _INDEXES[name]


def of(entry: Entry) -> Index:
    """What the live generation is searched by."""
    return named(entry.profile.search)


def choose(entry: Entry, points: int, *, insist: bool = False) -> tuple[Index, str]:
    """The first index that suits this many points, and why. `insist` is for a user who asks for an index.

    Where both HNSW and cells would do, a build lets `upkeep/trial.py` decide.
    """
    if entry.encoder.geometry.is_line:
        return _INDEXES[BTree.name], BTree.reason
    wanted, objection = entry.settings.index, None
    for index in [named(wanted)] if isinstance(wanted, str) else [HNSW, CELLS]:
        objection = index.objection(entry, points, insist=insist or isinstance(wanted, str))
        if not objection:
            return index, index.reason
    return SCAN, str(objection)
