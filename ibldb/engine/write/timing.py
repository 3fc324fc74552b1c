"""Gives instances the time from which they count: that in their time column, or else now."""

from ibldb.common.labels import from_literal
from ibldb.errors import shown
from ibldb.io.times import checked_times, moment
from ibldb.model.rows import Marks
from ibldb.postgres.session import Row, Session
from ibldb.repository import times
from ibldb.repository.catalog import Entry
from ibldb.repository.instances import NewRows


def with_times(session: Session, entry: Entry, new: NewRows) -> NewRows:
    name = entry.schema.roles.time
    assert name is not None
    given = [(document or {}).get(name) for document in new.batch.metadata or [None] * len(new.ids)]
    moments = checked_times(name, given, new.batch.rows.locate, like=times.example(session, entry))
    pairs = zip(new.marks or [Marks()] * len(new.ids), moments, strict=True)
    return new._replace(marks=[marks._replace(counts_from=time) for marks, time in pairs])


def take_on(session: Session, entry: Entry) -> None:
    """Read the time of every stored instance from the column that has just got that role."""
    like = None
    for rows in times.given(session, entry, only_unstamped=False):
        _store_checked(session, entry, rows, like)
        if like is None:
            like = next((value for _, value in rows if value is not None), None)
    times.index(session, entry)
    times.stamp(session, entry)


def after_undo(session: Session, entry: Entry) -> None:
    """An undo may bring instances back as they were before the collection had a time."""
    for rows in times.given(session, entry, only_unstamped=True):
        times.store(session, entry, [text for text, _ in rows], [moment(value) for _, value in rows])


def _store_checked(session: Session, entry: Entry, rows: list[Row], like: object) -> None:
    name = entry.schema.roles.time
    assert name is not None
    ids, given = zip(*rows, strict=True)
    moments = checked_times(name, given, lambda row: f"the instance {shown(from_literal(ids[row]))}", like)
    times.store(session, entry, ids, moments)
