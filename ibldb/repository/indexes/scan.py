"""No index: every search reads all the points."""

from ibldb.repository.indexes.base import Index


class Scan(Index):
    name = "exact"
