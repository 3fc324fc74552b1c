"""The log: a row for each change, which has a role and a number, and rows without one for what else a replay needs.

Those are `start` (the first moment that is kept), `entry` (the catalog entry before it was saved), `categories`
(late ones that came or went, as [feature, value, 1 or -1]) and `rekey` (an empty column became a feature).
"""

import json
import os
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import UUID

from ibldb import settings
from ibldb.common import deadline
from ibldb.common.artifacts import Artifact, noting
from ibldb.io.filters import Filter
from ibldb.model.schema import Roles, Schema
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import artifacts, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions

NEWEST_FIRST = "ORDER BY at DESC, position DESC"
ALWAYS, NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_COLUMNS = "id, number, at, position, kind, count, role, note, origin, settings"
_NOTE = "nullif(current_setting('ibldb.note', true), '')"

Place = tuple[datetime, int]
"""Sorts the rows of the log, oldest first."""


class Alteration(NamedTuple):
    """A change to the columns, with the schema and the roles from before it."""

    schema: Schema
    roles: Roles
    added: list[str]
    dropped: list[str]


class Logged(NamedTuple):
    """A change."""

    id: UUID
    number: int | None
    at: datetime | None
    position: int
    kind: str
    size: int
    role: str
    note: str | None
    origin: int | None
    """Of an undo: the change that it takes back or, if it undoes an undo, brings back."""
    settings: dict[str, Any] | None
    """Of a change to the settings: those that it changed, as stored, under "before" and "after"."""

    @property
    def chain(self) -> int | UUID:
        """Shared by a change, its undo, the undo of that, and so on. Any two of a chain cancel out."""
        return self.origin or self.number or self.id

    @property
    def place(self) -> Place:
        return self.at or NEVER, self.position

    @property
    def alteration(self) -> Alteration | None:
        """An `alter`, or its undo, has among its settings the "columns" that went and came, and the old "schema"."""
        if not self.settings or "schema" not in self.settings["before"]:
            return None
        before = self.settings["before"]
        schema, roles = before["schema"]
        added = self.settings["after"]["columns"]
        return Alteration(Schema.from_json(schema), Roles.from_json(roles), added, before["columns"])


class Recorder:
    """Records one write. With history off its `id` is None, and it does nothing."""

    def __init__(self, session: Session, entry: Entry, undoes: Logged | None = None) -> None:
        self._session, self._entry = session, entry
        self._origin = undoes.chain if undoes else None
        # Made here, which spares a round trip. Rising ids keep the writes to their indexes together.
        self.id = (
            UUID(bytes=time.time_ns().to_bytes(8) + os.urandom(8)) if entry.settings.history_days else None
        )
        self._added: Sequence[str] = ()

    def added(self, ids: Sequence[str]) -> None:
        """These ids had no instance. The last of them wait for `finish`, so that a small add takes one statement."""
        if self.id and self._added:
            self._session.rows(self._additions(), self.id, json.dumps(self._added))
        self._added = ids

    def finish(
        self, kind: str, count: int, changed: tuple[Mapping[str, Any], Mapping[str, Any]] | None = None
    ) -> None:
        """`changed` are settings before and after. A write that changed nothing is no change."""
        if not (self.id and (count or changed)):
            return
        document = changed and {"before": settings.to_json(changed[0]), "after": settings.to_json(changed[1])}
        held: dict[str, Artifact] = {}
        text = document and json.dumps(document, default=noting(held))
        artifacts.keep(self._session, self._entry.id, held)
        additions = self._additions() if self._added else "SELECT $2::json"
        self._session.rows(
            f"""WITH added AS ({additions})
                INSERT INTO {self._session.schema}.history (id, collection, kind, count, settings, origin, role, note)
                VALUES ($1::uuid, $3::int, $4::text, $5::bigint, $6::json, $7::bigint, current_user, {_NOTE})""",
            *(self.id, json.dumps(self._added), self._entry.id, kind, count, text, self._origin),
            prepare=True,
        )

    def _additions(self) -> str:
        return f"""INSERT INTO {tables.versions(self._session, self._entry)} (change, id)
                   SELECT $1::uuid, json_array_elements_text($2::json)"""


def append(session: Session, entry: Entry, kind: str, categories: Sequence[object] = ()) -> UUID | None:
    """A row that is no change, if history is on. Returns its id."""
    if not entry.settings.history_days:
        return None
    made: UUID = session.value(
        f"""INSERT INTO {session.schema}.history (id, collection, kind, categories)
            VALUES (gen_random_uuid(), $1::int, $2::text, $3::json) RETURNING id""",
        *(entry.id, kind, json.dumps(categories) if categories else None),
    )
    return made


def calibrated(session: Session, entry: Entry) -> None:
    """Record a new calibration as a change, if history is on."""
    if entry.settings.history_days:
        session.rows(
            f"""INSERT INTO {session.schema}.history (id, collection, kind, count, role, note)
                VALUES (gen_random_uuid(), $1::int, 'calibrate', 0, current_user, {_NOTE})""",
            entry.id,
        )


def learned(session: Session, entry: Entry) -> None:
    """Record a lesson of upkeep's as a change, if history is on."""
    if entry.settings.history_days:
        session.rows(
            f"""INSERT INTO {session.schema}.history (id, collection, kind, count, role)
                VALUES (gen_random_uuid(), $1::int, 'learn', 0, current_user)""",
            entry.id,
        )


def start(session: Session, entry: Entry) -> datetime | None:
    """The first moment that is kept; None until the transaction that turns history on has committed."""
    found: datetime | None = session.value(start_of(session, entry))
    return found


def start_of(session: Session, entry: Entry) -> str:
    return f"SELECT at FROM {session.schema}.history WHERE collection = {entry.id} AND kind = 'start'"


def kept(session: Session, entry: Entry) -> str:
    """A condition on the log. Rows from before the start only wait to be pruned."""
    return f"collection = {entry.id} AND coalesce(at >= ({start_of(session, entry)}), true)"


def changes(
    session: Session,
    entry: Entry,
    limit: int | None,
    ids: Sequence[str] | None = None,
    *,
    before: int | None = None,
    within: Filter | None = None,
) -> list[Logged]:
    """The newest changes: of those that touched any of the `ids`, precede a number, and kept `within` a scope."""
    parameters = Parameters()
    tests = [kept(session, entry), "role IS NOT NULL", "(at IS NOT NULL OR kind <> 'refit')"]
    if ids is not None:
        wanted = parameters.add(list(ids), "text[]")
        tests.append(f"id IN (SELECT change FROM {tables.versions(session, entry)} WHERE id = ANY({wanted}))")
    if before is not None:
        tests.append(f"number < {parameters.add(before, 'bigint')}")
    if within is not None and ids is None:
        tests.append(_touches_scope(session, entry, within, parameters))
    source = f"{session.schema}.history WHERE {' AND '.join(tests)}"
    if within is not None:
        # Sorted first, so that this costly test stops at the limit.
        is_within = _keeps_within(session, entry, within, parameters)
        source = f"(SELECT * FROM {source} {NEWEST_FIRST} OFFSET 0) change WHERE {is_within}"
    statement = f"SELECT {_COLUMNS} FROM {source} {NEWEST_FIRST} LIMIT {limit or 'ALL'}"
    return [_logged(session, entry, row) for row in session.rows(statement, *parameters)]


def _touches_scope(session: Session, entry: Entry, scope: Filter, parameters: Parameters) -> str:
    """A condition on the log that indexes can answer, and that spares most changes the next one."""
    versions, in_scope = tables.versions(session, entry), conditions.sql(scope, parameters)
    return f"""id IN (SELECT change FROM {versions} WHERE id IN (
                   SELECT id FROM {tables.instances(session, entry)} WHERE {in_scope}
                   UNION ALL
                   SELECT id FROM {versions} WHERE {in_scope}))"""


def _keeps_within(session: Session, entry: Entry, scope: Filter, parameters: Parameters) -> str:
    """A condition on a `change`: none of its ids has ever belonged to another scope, and none has been forgotten.

    The versions of an `alter` are left out, as they may be from before the collection had its scope.
    """
    versions = tables.versions(session, entry)
    is_outside = f"NOT {conditions.check(scope, parameters)}"
    own = f"FROM {versions} touched WHERE touched.change = change.id"
    is_elsewhere = f"SELECT {is_outside} FROM {tables.instances(session, entry)} WHERE id = touched.id"
    was_elsewhere = f"""SELECT FROM {versions} v WHERE id = touched.id AND key IS NOT NULL AND {is_outside}
                        AND (SELECT settings IS NULL FROM {session.schema}.history WHERE id = v.change)"""
    return f"""CASE WHEN settings IS NOT NULL OR EXISTS (SELECT {own} AND ({is_elsewhere})) THEN false
                    WHEN EXISTS (SELECT {own} AND EXISTS ({was_elsewhere})) THEN false
                    ELSE count = (SELECT count(*) {own}) END"""


def before_refits(session: Session, entry: Entry, refit: Logged) -> int | None:
    """The number of the change that a refit or a lesson followed, if that is kept."""
    statement = f"""SELECT max(number) FROM {session.schema}.history
                    WHERE {kept(session, entry)} AND number < $1::bigint AND kind NOT IN ('refit', 'learn')"""
    number: int | None = session.value(statement, refit.number)
    return number


def find(session: Session, entry: Entry, number: int) -> Logged | None:
    statement = f"""SELECT {_COLUMNS} FROM {session.schema}.history
                    WHERE {kept(session, entry)} AND number = $1::bigint"""
    return next((_logged(session, entry, row) for row in session.rows(statement, number)), None)


def _logged(session: Session, entry: Entry, row: Row) -> Logged:
    deadline.check()
    return Logged(*row)._replace(settings=artifacts.resolve(session, entry.id, row[-1])[0])


def has_forgotten(session: Session, entry: Entry) -> bool:
    statement = (
        f"SELECT true FROM {session.schema}.history WHERE collection = $1::int AND kind = 'forget' LIMIT 1"
    )
    return bool(session.value(statement, entry.id))


def last_number(session: Session, entry: Entry) -> int:
    statement = f"SELECT number FROM {session.schema}.clocks WHERE collection = $1::int"
    return int(session.value(statement, entry.id) or 0)


def later_settings(session: Session, entry: Entry, change: Logged) -> list[Logged]:
    """The changes to the settings since this one, newest first."""
    statement = f"""SELECT {_COLUMNS} FROM {session.schema}.history WHERE collection = $1::int
                    AND (number > $2::bigint OR at IS NULL) AND settings IS NOT NULL {NEWEST_FIRST}"""
    return [Logged(*row) for row in session.rows(statement, entry.id, change.number)]


def alterations(session: Session, entry: Entry, since: Logged | None = None) -> list[Logged]:
    """The changes to the columns, oldest first: all, or a change itself and those after it."""
    table = f"{session.schema}.history"
    # An uncommitted row has no time yet, and comes last.
    place = "coalesce(at, 'infinity'), position"
    statement = f"""SELECT {_COLUMNS} FROM {table} WHERE collection = $1::int
                    AND settings IS NOT NULL AND settings -> 'before' -> 'schema' IS NOT NULL
                    AND ($2::uuid IS NULL OR (at >= $3::timestamptz OR at IS NULL)
                         AND ({place}) >= (SELECT {place} FROM {table} WHERE id = $2)) ORDER BY at, position"""
    rows = session.rows(statement, entry.id, since and since.id, since and since.at)
    return [_logged(session, entry, row) for row in rows]


def now(session: Session) -> datetime:
    """By the server's clock, which is the one that stamps the changes."""
    found: datetime = session.value("SELECT clock_timestamp()")
    return found


def sees_up_to(session: Session, moment: datetime) -> bool:
    """Whether this transaction sees what was committed by then. An application's own may have an old snapshot."""
    statement = "SELECT current_setting('transaction_isolation') ~ 'committed' OR now() >= $1::timestamptz"
    return bool(session.value(statement, moment))
