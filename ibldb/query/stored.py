"""What a collection holds: its instances by id or by features, its size and its classes."""

import json
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, partial
from operator import itemgetter
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from ibldb import filters
from ibldb.errors import InvalidInput, NotFound, full_disk_reported, notify, shown, suggestion
from ibldb.features import codec
from ibldb.features.rows import Rows
from ibldb.features.schema import Schema
from ibldb.ingest import intake
from ibldb.ingest.roles import folded, written_names
from ibldb.knn.targets.none import refusal
from ibldb.labels import Id, Label, check_id, from_literal, literal, order
from ibldb.query import sql_tables
from ibldb.query.search import replay
from ibldb.repository import catalog, instances, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.reading import AGE, CELLS, ID, KEY, METADATA, NUMBERS, TARGET, RowDetail
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Row, Session
from ibldb.results import Instance
from ibldb.server.failures import StaleGeneration
from ibldb.settings import Settings
from ibldb.wording import call, either, option

_ITERATED_AT_ONCE = 2000
_FEW = 16

T = TypeVar("T")


class _Shadowing(NamedTuple):
    """Whether a feature's name is a metadata key too, and how that falls short of a copy of the feature."""

    is_metadata: bool
    is_partial: bool = False
    differs: bool = False


def instance(entry: Entry, row: Row) -> Instance:
    features = codec.features(entry.schema, row[CELLS], row[NUMBERS])
    return Instance(from_literal(row[ID]), features, from_literal(row[TARGET]), row[METADATA] or {})


def unpack(entry: Entry, rows: Sequence[Row]) -> Rows:
    """The features of whole instances."""
    return codec.unpack(entry.schema, [row[CELLS] for row in rows], [row[NUMBERS] for row in rows])


def id_literals(ids: Any) -> list[str]:
    """One id, or several, in their stored form."""
    if isinstance(ids, Mapping) or getattr(ids, "ndim", 1) > 1:
        raise InvalidInput(
            f"ids must be an id or a list of them, not a {type(ids).__name__}. A filter goes in where=."
        )
    ids = ids.tolist() if isinstance(ids, np.ndarray) else ids
    many = isinstance(ids, Iterable) and not isinstance(ids, str | bytes)
    return [literal(check_id(value)) for value in (ids if many else [ids])]


def absent(entry: Entry, ids: Iterable[str]) -> NotFound:
    missing: list[Id] = [from_literal(text) for text in ids]
    more = f" (nor {len(missing) - 1:,} more of these)" if len(missing) > 1 else ""
    return NotFound(
        f"{shown(entry.name)} has no instance with the id {shown(missing[0])}{more}. "
        + either('Check the id and its type: 1 and "1" differ.', "Check the id.")
    )


def get(session: Session, entry: Entry, ids: list[str]) -> list[Instance]:
    return [instance(entry, row) for row in rows_of(session, entry, ids)]


def rows_of(session: Session, entry: Entry, ids: list[str]) -> list[Row]:
    found = {row[ID]: row for row in reading.by_ids(session, entry, ids)} if entry.generation else {}
    if missing := [text for text in ids if text not in found]:
        raise absent(entry, missing)
    return [found[text] for text in ids]


def has(handle: Handle, ids: Any) -> list[bool]:
    asked = id_literals(ids)
    taken = handle.read(
        lambda on, entry: instances.taken(on, entry, asked) if entry.generation else set[str]()
    )
    return [text in taken for text in asked]


def size(session: Session, entry: Entry, where: object = None) -> int:
    condition = checked_filter(session, entry, where)
    return reading.count(session, entry, condition) if entry.generation else 0


def chunks(handle: Handle) -> Iterator[list[Instance]]:
    """The instances that there are now, oldest first, each as it is when its turn comes.

    Their ids wait on disk. A cursor would hold a connection and a snapshot for as long as the caller's loop lasts.
    """

    def note_ids(session: Session, entry: Entry) -> None:
        spool.truncate(spool.seek(0))
        size = min(_ITERATED_AT_ONCE, reading.rows_per_chunk(entry) // 4)
        with full_disk_reported():
            for ids in reading.all_ids(session, entry, size) if entry.generation else ():
                print(json.dumps(ids), file=spool, flush=True)

    def still_there(session: Session, entry: Entry) -> list[Instance]:
        rows = reading.by_ids(session, entry, json.loads(line))
        return [instance(entry, row) for row in sorted(rows, key=itemgetter(AGE))]

    with SpooledTemporaryFile(1 << 20, "w+") as spool:
        handle.read(note_ids)
        spool.seek(0)
        for line in spool:  # noqa: B007
            yield handle.read(still_there)


def unlabelled(session: Session, entry: Entry) -> int:
    return reading.unlabelled(session, entry) if entry.generation else 0


def check_predicts(entry: Entry, purpose: str) -> None:
    if not entry.target.predicts:
        raise refusal(purpose)


def classes_of(session: Session, entry: Entry, tally: int | None = None) -> list[Label]:
    """Given the collection's `tally` of changes, they are read only if that has moved since the last time."""
    if not (entry.generation and entry.target.has_classes):
        return []
    # Changes that are not committed may yet make way for others, under the same tally.
    cache = {} if session.is_writing else entry.cache
    if tally is None or (known := cache.get(classes_of, (None, [])))[0] != tally:
        targets, tally = reading.targets(session, entry)
        known = cache[classes_of] = tally, entry.target.decode(targets)[0]
    return list(known[1])


def few(handle: Handle, entry: Entry, queries: Any, optional: Container[object] = ()) -> Rows | None:
    """The queries, if they may be tried in one round trip under this entry.

    The statement itself finds out if the entry is out of date. Input that an old entry refuses may suit the
    current one, so the caller gives both of these a second go.
    """
    is_few = 0 < (intake.known_size(queries) or 0) <= _FEW
    if not (is_few and entry.generation) or entry.as_of or handle.store.current:
        return None
    chunks = list(intake.queries(queries, entry.schema, optional))
    return chunks[0] if len(chunks) == 1 and len(chunks[0]) <= _FEW else None


def lookup(handle: Handle, queries: Any, where: object, as_of: object = None) -> list[list[Instance]]:
    """For each query, the instances with exactly its features."""
    handle, _ = replay.at(handle, {"as_of": as_of})
    notices: dict[str, None] = {}

    def work(session: Session, entry: Entry, chunks: Iterable[Rows] = ()) -> list[list[Instance]]:
        condition = checked_filter(session, entry, where)
        if not entry.generation:
            return [[] for _ in range(intake.count(queries))]
        result = []
        for rows in chunks or intake.queries(queries, entry.schema):
            notices.update(dict.fromkeys(rows.notices))
            keys = codec.pack(rows).keys
            found: dict[bytes, list[Instance]] = {key: [] for key in keys}
            for row in reading.at_keys(session, entry, sorted(found), condition, RowDetail.WHOLE):
                found[row[KEY]].append(instance(entry, row))
            result += [list(found[key]) for key in keys]
        return result

    def read() -> list[list[Instance]]:
        with suppress(InvalidInput, StaleGeneration):
            if (rows := few(handle, entry := handle.entry, queries)) is not None:
                return handle.store.read(lambda session: work(session, entry, [rows]), snapshot=False)
        notices.clear()
        return handle.read(work)

    with sql_tables.queries(handle, queries) as data:
        queries = intake.repeatable(data)
        matches = read()
    for notice in notices:
        notify(notice)
    return matches


def check_class_weights(session: Session, entry: Entry, settings: Settings) -> None:
    """A weight for a class that does not exist is a typing mistake, and would be ignored in silence."""
    if isinstance(settings.class_weights, dict) and (classes := classes_of(session, entry)):
        known = set(map(order, classes))
        for label in settings.class_weights:
            if order(label) not in known:
                raise InvalidInput(
                    f"{option('class_weights')} names {shown(label)}, which is no class. {suggestion(label, classes)}"
                )


def checked_filter(session: Session, entry: Entry, where: object) -> filters.Filter | None:
    """A caller's `where`, ready for SQL."""
    condition = filters.parse(where, entry.schema)
    return check_filter(session, entry, condition) if entry.generation else condition


def _remembered(session: Session, entry: Entry, question: object, ask: Callable[[], T]) -> T:
    """An answer that takes a scan, which is kept until the tally of changes moves."""
    known, tally = {} if session.is_writing else entry.cache, catalog.changes(session, entry)
    if known.get(question, (None,))[0] != tally:
        known[question] = tally, ask()
    return cast(T, known[question][1])


def check_filter(
    session: Session, entry: Entry, where: filters.Filter | None, *, deleting: bool = False
) -> filters.Filter | None:
    """Settle which names are features, and point out the keys that are likely mistakes."""

    @cache
    def shadowing(key: str) -> _Shadowing:
        ask = partial(_shadowing, session, entry, key, sample=not deleting)
        return _remembered(session, entry, (_shadowing, key, deleting), ask)

    names = {test.key for test in filters.tests(where) if isinstance(test, filters.Undecided)}
    where = where and filters.decided(where, entry.schema, lambda key: shadowing(key).is_metadata)
    for test in filters.tests(where):
        if test.key in names:
            _check_shadowing(test, shadowing(test.key), deleting=deleting)
        else:
            _check_key(session, entry, test, deleting=deleting)
    return conditions.with_stored_times(session, entry, where, deleting=deleting)


def _shadowing(session: Session, entry: Entry, key: str, *, sample: bool) -> _Shadowing:
    if not (is_metadata := conditions.has_key(session, entry, key)) or key in entry.schema.vectors:
        return _Shadowing(is_metadata)
    column, path = filters.located(entry.schema, key)
    is_partial, differs = conditions.against_feature(session, entry, key, path, sample=sample)
    # A true copy of a number or a time may well be spelled in another way.
    is_text = column.kind in ("category", "ordered") and not column.form
    return _Shadowing(True, is_partial, differs and is_text)


def _check_shadowing(test: filters.Test, found: _Shadowing, *, deleting: bool) -> None:
    if not (found.is_partial or found.differs):
        return
    message = (
        f"{shown(test.key)} in {option('where')} means the metadata key and not the feature of that name, and "
        f"some instances {'have only the feature' if found.is_partial else 'have different values in the two'}. "
        "To filter by the feature, replace the instances that have this key, with the metadata under another."
    )
    if deleting and found.is_partial and test.matches_absence:
        raise InvalidInput(f"{message} This would delete all that lack the key; to do so, give their ids.")
    notify(message)


def _check_key(session: Session, entry: Entry, test: filters.Test, *, deleting: bool) -> None:
    """A key that no instance has matches nothing or, negated, everything."""
    schema, key = entry.schema, test.key
    is_column = key in schema.known_names and key not in schema.roles.metadata_columns
    meant = _likely_meant(schema, key)
    # A key that only resembles a column's name may be one whose instances have all been deleted.
    is_refused = is_column or (
        deleting and (test.matches_absence or folded(meant or "") == folded(key) != "")
    )
    advice = _advice(entry, key, is_column=is_column) or (meant and f"Did you mean {shown(meant)}?")
    if (is_refused or advice) and not conditions.has_key(session, entry, key):
        message = (
            f"{option('where')} filters by features and metadata, and no instance has the key {shown(key)}. "
            f"{advice or 'Check its spelling.'}"
        )
        if is_refused:
            raise InvalidInput(message)
        notify(message)


def _advice(entry: Entry, key: str, *, is_column: bool) -> str | None:
    """For a key that names a column which filters do not see."""
    if key in entry.schema.roles.metadata_columns:
        return None
    id_name, target_name = written_names(entry.schema)
    if key == id_name:
        return f"Ids are no part of a filter: pass them to {call('get')} or {call('delete')}."
    if is_column:
        return f"To filter by a column, load it with {either('metadata_columns=', '--metadata-columns')}."
    if key == target_name and entry.target.predicts:
        return "To filter by the targets, store them in the metadata too."
    return None


def _likely_meant(schema: Schema, key: str) -> str | None:
    """The feature or metadata column of which this key looks like a misspelling."""
    if schema.is_array or key in schema.known_names:
        return None
    names = {
        folded(str(name)): str(name)
        for name in (*schema.names, *schema.parts, *schema.roles.metadata_columns)
    }
    close = get_close_matches(folded(key[:200]), names, n=1, cutoff=0.75)
    return names[close[0]] if close else None
