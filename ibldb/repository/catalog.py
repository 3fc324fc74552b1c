"""The catalog: one entry for each collection."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ibldb import settings
from ibldb.common.artifacts import Artifact, noting, resolved
from ibldb.common.labels import Task
from ibldb.errors import AlreadyExists, NotFound, shown
from ibldb.model.encoder import Encoder
from ibldb.model.evidence import Evidence
from ibldb.model.kmeans import Centroids
from ibldb.model.remoteness import unusual_distance
from ibldb.model.schema import Roles, Schema
from ibldb.model.statistics import Summary
from ibldb.model.targets import Target, target_for
from ibldb.postgres.session import Session
from ibldb.repository import artifacts
from ibldb.settings import Settings


@dataclass(frozen=True)
class Profile:
    """What was measured when the collection was last built or checked."""

    instances: int = 0
    points: int = 0
    changes: int = 0
    """The tally at that time."""
    search: str = "exact"
    reason: str = "the collection is empty"
    ef_search: int | None = None
    recall: float | None = None
    failed_at: int = 0
    """The number of points at which an index last fell short of its recall."""
    thorough: bool = False
    """Whether this data needs its graph built with more care than usual."""
    nearest: list[float] = field(default_factory=list)
    """Percentiles 0 to 100 of the distance from a point to the nearest other one."""
    far_tenth: float | None = None
    """As `far`, for the tenth nearest."""
    sparse: list[float] = field(default_factory=list)
    """The raw distances of the first to the tenth neighbour beyond which a query lies where points are sparse."""
    sparse_ef_search: int | None = None
    """For such a query. None if no search through the index is wide enough."""
    shift: list[float] = field(default_factory=list)
    """The upkeep record's `shift` at that time."""
    choice: str = ""
    """Why this approximate index was built, and not the other."""
    chosen_at: int = 0
    """The number of points at the time."""
    cells: Artifact | None = None
    """If the points have cells, which the index of that name and the tags need: see `indexes/cells.py`."""
    tags: Artifact | None = None
    unlabelled: int = 0
    has_own_tables: bool = False
    """Whether it was built before revision 0006, in tables that were made for its generation alone."""

    @property
    def is_mostly_unlabelled(self) -> bool:
        """Whether a search should go by the labelled instances, as it does by those that match a filter."""
        return 2 * self.unlabelled > self.instances

    @property
    def far(self) -> float:
        """A distance from the nearest instance that ordinary queries stay within."""
        return unusual_distance(self.nearest[50], self.nearest[99]) if self.nearest else math.inf


@dataclass(frozen=True)
class Learning:
    """What a collection may learn, and its last lesson. It holds no value of an instance."""

    kept: list[str] = field(default_factory=list)
    """The settings that the user has fixed."""
    is_outright: bool = False
    """Whether the user has asked for learning, which lets an array learn its distance too."""
    at: str | None = None
    """When it last learned, in ISO 8601."""
    reason: str = ""
    choice: str = ""
    measure: str = ""
    score: float | None = None
    plain_score: float | None = None
    rows: int = 0
    """How many instances it learned from."""
    seconds: float = 0.0
    labelled: int = 0
    """How many instances had a target at that time."""
    changes: int = 0
    """The tally at that time."""
    revised: int = 0
    """With a time, the tally when the vote was last looked at between lessons."""
    newest_age: int = -1
    edits: int = 0
    """How much of the tally was other than adds, when the distance in force was learned."""
    rules: list[int] = field(default_factory=list)
    """The ages of instances that once contradicted the distance, latest first. Every later sample has them."""
    awaited: list[int] = field(default_factory=list)
    """If only part of a category had been corrected, the ages of the rest. It learns again when they are too."""
    lacks_distance: bool = False
    """Whether the distance was taken out of these settings, and has to be learned again before they are used."""


@dataclass(frozen=True)
class Follow:
    """The table that a collection follows, as it was when `follow` was last called, and that call's options."""

    table: str
    """Its name, for messages. The table itself is found by its trigger."""
    key: list[str]
    max_error: float
    tolerance: float | None
    write_back: bool
    target: str = ""
    types: dict[str, str] = field(default_factory=dict)
    """Each column's type, in SQL."""
    output: list[str] | None = None
    """The schema and the name of the table of decisions."""
    prediction_type: str = ""
    has_open_kinds: bool = False
    """Whether the features come from the table's first few rows, and are to be looked at again."""


@dataclass(frozen=True)
class Entry:
    """A collection's row in the catalog. Until its first data, it has generation 0.

    The properties are its columns made ready for use. What a call learns of the instances belongs to a `View`.
    """

    name: str
    task: Task | None
    roles: Roles
    settings: Settings
    scale_is_open: bool = False
    """The default `scale` awaits the first data, which shows whether this is a table."""
    id: int = 0
    revision: int = 0
    """Never repeats, even after a rollback, so it alone tells a handle whether its copy is current."""
    generation: int = 0
    schema: Schema = field(default_factory=Schema)
    summary: Summary | None = None
    profile: Profile = field(default_factory=Profile)
    calibration: dict[str, Any] | None = None
    evidence: Evidence | None = None
    learning: Learning = field(default_factory=Learning)
    shards: tuple[str, ...] = ()
    """Where the points are, without passwords; empty when they are here."""
    has_corrections: bool = False
    """Whether it has ever had one, so that searches must look for them. Only `note_corrections` stores this."""
    follow: Follow | None = None
    """Only `note_follow` stores this, so neither the history nor an export has it."""

    @cached_property
    def encoder(self) -> Encoder:
        assert self.summary is not None
        return Encoder(self.schema, self.summary, self.settings)

    @cached_property
    def target(self) -> Target:
        return target_for(self.task)

    @cached_property
    def centroids(self) -> Centroids:
        assert self.profile.cells is not None
        return Centroids(self.profile.cells["centres"])


_COLUMNS = (
    "generation, task, roles, features, settings, encoder, profile, calibration, evidence, learning, shards"
)
_IN_HISTORY = _COLUMNS.removesuffix(", shards")
_VALUES = "$1::int, $2::text, " + ", ".join(f"${i}::json" for i in range(3, 12))


def names(session: Session) -> list[str]:
    return session.column(f"SELECT name FROM {session.schema}.collections ORDER BY name")


def find(session: Session, name: str) -> Entry | None:
    return _select(session, "name = $1", name)


def current(session: Session, entry: Entry) -> Entry:
    """This entry, or its successor if it has changed."""
    statement = f"SELECT revision FROM {session.schema}.collections WHERE id = $1::int"
    rows = session.rows(statement, entry.id, prepare=True)
    if rows == [(entry.revision,)]:
        return entry
    if found := _select(session, "id = $1", entry.id):
        return found
    raise NotFound(
        f"The collection {shown(entry.name)} has been dropped or replaced. Open or create it again."
    )


def is_current(session: Session, entry: Entry, revision: str, also: str = "true") -> str:
    """A condition that a statement checks once, first, so that one round trip is enough."""
    return (
        f"(SELECT {also} FROM {session.schema}.collections WHERE id = {entry.id} AND revision = {revision})"
    )


def insert(session: Session, entry: Entry) -> Entry:
    held: dict[str, Artifact] = {}
    found = session.rows(
        f"""INSERT INTO {session.schema}.collections ({_COLUMNS}, name, revision)
            VALUES ({_VALUES}, $12, nextval('{session.schema}.revisions'))
            ON CONFLICT (name) DO NOTHING RETURNING id, revision""",
        *_values(entry, held),
        entry.name,
    )
    if not found:
        raise AlreadyExists(f"The collection {shown(entry.name)} exists. Open it, or pass replace=True.")
    session.private.add(found[0][0])
    artifacts.put_in_force(session, found[0][0], held)
    return replace(entry, id=found[0][0], revision=found[0][1])


def save(session: Session, entry: Entry) -> Entry:
    """Store a changed entry. The caller holds `locks.of_catalog`."""
    held: dict[str, Artifact] = {}
    values = _values(entry, held)
    if entry.settings.history_days:
        _record(session, entry, values)
    ((revision, has_corrections),) = session.rows(
        f"""UPDATE {session.schema}.collections
            SET ({_COLUMNS}, revision) = ({_VALUES}, nextval('{session.schema}.revisions'))
            WHERE id = $12 RETURNING revision, has_corrections""",
        *values,
        entry.id,
    )
    if artifacts.put_in_force(session, entry.id, held):
        artifacts.prune(session, entry.id, history=bool(entry.settings.history_days))
    return replace(entry, revision=revision, has_corrections=has_corrections)


def note_corrections(session: Session, entry: Entry) -> None:
    """Have every search look for corrections from this commit on. It does not wait for a rebuild's catalog lock."""
    if not entry.has_corrections:
        session.rows(
            f"""UPDATE {session.schema}.collections
                SET has_corrections = true, revision = nextval('{session.schema}.revisions')
                WHERE id = $1 AND NOT has_corrections""",
            entry.id,
        )


def note_follow(session: Session, entry: Entry, follow: Follow | None) -> None:
    """The caller holds `locks.of_catalog`."""
    session.rows(
        f"""UPDATE {session.schema}.collections
            SET follow = $2::text::json, revision = nextval('{session.schema}.revisions') WHERE id = $1""",
        entry.id,
        follow and json.dumps(vars(follow)),
    )


def _record(session: Session, entry: Entry, values: list[object]) -> None:
    """Keep the stored entry in the history and, if the new one gives other answers, record a refit.

    Only what the transaction found was ever in force, and not before the start of the history.
    """
    log = f"SELECT FROM {session.schema}.history WHERE collection = $12"
    answering = "ROW({0}.encoder::text, {0}.profile ->> 'nearest', {0}.profile ->> 'far_tenth')".format
    session.rows(
        f"""WITH old AS (SELECT {_IN_HISTORY} FROM {session.schema}.collections
                         WHERE id = $12 AND EXISTS ({log} AND kind = 'start' AND at IS NOT NULL)),
                 new ({_COLUMNS}) AS (SELECT {_VALUES})
            INSERT INTO {session.schema}.history (id, collection, kind, entry, count, role)
            SELECT gen_random_uuid(), $12::int, 'entry', to_json(old), NULL, NULL FROM old
            WHERE NOT EXISTS ({log} AND kind = 'entry' AND at IS NULL)
            UNION ALL
            SELECT gen_random_uuid(), $12, 'refit', NULL, 0, current_user FROM old, new
            WHERE {answering("old")} IS DISTINCT FROM {answering("new")}
              AND NOT EXISTS ({log} AND kind = 'refit' AND at IS NULL)""",
        *values,
        entry.id,
    )


def remove(session: Session, entry: Entry) -> None:
    """The tables become leftovers, which are cleared once their readers have finished."""
    session.rows(f"DELETE FROM {session.schema}.collections WHERE id = $1", entry.id)


def tally(session: Session, entry: Entry) -> str:
    """SQL for how many instances have ever been added, relabelled, replaced or deleted."""
    return f"(SELECT coalesce(sum(amount), 0)::bigint FROM {session.schema}.changes WHERE collection = {entry.id})"


def to_document(session: Session, entry: Entry) -> dict[str, Any]:
    """An entry as the history has it. Its artifacts are stored, if they are new."""
    held: dict[str, Artifact] = {}
    generation, task, *documents = _values(entry, held)
    artifacts.keep(session, entry.id, held)
    values = [generation, task, *(json.loads(str(text)) for text in documents)]
    return dict(zip(_IN_HISTORY.split(", "), values[:-1], strict=True))


def from_document(session: Session, entry: Entry, document: dict[str, Any]) -> Entry:
    """The inverse of `to_document`, for the collection of this entry. A past profile has None for its artifacts."""
    document = document | {"profile": resolved(document["profile"], lambda _: None)}
    document, _ = artifacts.resolve(session, entry.id, document)
    documents = map(document.get, _IN_HISTORY.split(", "))
    return _entry((entry.id, entry.name, entry.revision, entry.has_corrections, None, *documents, ()))


def changes(session: Session, entry: Entry) -> int:
    return int(session.value(f"SELECT {tally(session, entry)}", prepare=True))


def _select(session: Session, condition: str, value: object) -> Entry | None:
    """Outside a snapshot, a save may prune an artifact between two statements. Then there is a new revision to read."""
    statement = f"""SELECT id, name, revision, has_corrections, follow, {_COLUMNS}
                    FROM {session.schema}.collections WHERE {condition}"""
    revision = None
    while found := session.rows(statement, value):
        row, lost = artifacts.resolve(session, found[0][0], list(found[0]))
        if not lost or row[2] == revision:
            return _entry(row)
        revision = row[2]
    return None


def _values(entry: Entry, held: dict[str, Artifact]) -> list[object]:
    """The columns. The artifacts that they refer to are added to `held`."""
    chosen = dict(entry.settings)
    if entry.scale_is_open:
        del chosen["scale"]
    documents = (
        entry.roles.to_json(),
        entry.schema.to_json(),
        settings.to_json(chosen),
        entry.summary and entry.summary.to_json(),
        vars(entry.profile),
        entry.calibration,
        entry.evidence and entry.evidence.to_json(),
        vars(entry.learning),
        entry.shards,
    )
    texts = [json.dumps(document, allow_nan=False, default=noting(held)) for document in documents]
    return [entry.generation, entry.task, *texts]


def _entry(row: Sequence[Any]) -> Entry:
    number, name, revision, has_corrections, follow, generation, task, *documents = row
    roles, schema, chosen, summary, profile, calibration, evidence, learning, shards = documents
    return Entry(
        name=name,
        task=task,
        roles=Roles.from_json(roles),
        settings=Settings(**settings.from_json(chosen)),
        scale_is_open="scale" not in chosen,
        id=number,
        revision=revision,
        generation=generation,
        schema=Schema.from_json(schema),
        summary=summary and Summary.from_json(summary),
        profile=Profile(**profile),
        calibration=calibration,
        evidence=evidence and Evidence.from_json(evidence),
        learning=Learning(**learning or {}),
        shards=tuple(shards),
        has_corrections=has_corrections,
        follow=follow and Follow(**follow),
    )
