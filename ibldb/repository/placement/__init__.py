"""Where points live: on this server, or on shards."""

from ibldb.repository.catalog import Entry
from ibldb.repository.placement.local import LocalPoints
from ibldb.repository.placement.shards import ShardedPoints, clear_leftovers

__all__ = ["LocalPoints", "clear_leftovers", "of"]


def of(entry: Entry) -> type[LocalPoints]:
    return ShardedPoints if entry.shards else LocalPoints
