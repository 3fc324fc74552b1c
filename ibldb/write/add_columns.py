"""Makes a feature of a column that was empty in the first data, when its first value arrives.

A collection that starts from one row would otherwise lose every column that this row happened to lack.
"""

from dataclasses import replace

from ibldb.features import codec
from ibldb.features.rows import Rows, chunk_size
from ibldb.ingest.intake import Intake
from ibldb.repository import catalog, instances, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log, versions
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.session import Session
from ibldb.upkeep.rebuild import fit

# Every instance is rewritten with the other writers kept out, which only a young collection can afford.
_MOST_INSTANCES = 1000


def with_new_columns(session: Session, entry: Entry, intake: Intake) -> Entry | None:
    """The entry to load this data under, if that is another. Its points have yet to be rebuilt."""
    old = entry.schema
    columns = intake.newly_filled(old) if entry.profile.instances <= _MOST_INSTANCES else []
    if not columns or not locks.for_rebuild_by_writer(session, entry.id):
        return None
    locks.exclusive(session, entry.id)
    entry = catalog.current(session, entry)
    if rekey := log.append(session, entry, "rekey"):
        versions.keep_all(session, entry, rekey)
    for stored in list(
        reading.distinct_features(session, entry, chunk_size(old.block_width + len(old.scalars)))
    ):
        rows = codec.unpack(old, stored.cells, stored.numbers)
        missing = [[None] * len(rows) for _ in columns]
        instances.rekey(session, entry, stored.keys, codec.pack(Rows([*rows.cells, *missing], rows.block)))
    adopted = {column.name for column in columns}
    left_out = {name: reason for name, reason in old.left_out.items() if name not in adopted}
    entry = replace(entry, schema=replace(old, columns=(*old.columns, *columns), left_out=left_out))
    return replace(entry, summary=fit(session, entry))
