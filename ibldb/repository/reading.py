"""Reading the instances: by id, by key (the literal lookup), in bulk, and in summary."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from ibldb.common.labels import NO_LABEL
from ibldb.io.filters import UNLABELLED, Filter
from ibldb.model.codec import Packed
from ibldb.model.rows import chunk_size
from ibldb.postgres.failures import StaleGeneration
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import catalog, tables, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.view import View

# Rows that stand for instances start with these columns; those from the id on are there only on request.
KEY, TARGET, WEIGHT, AGE, COUNT, ID, METADATA, CORRECTED, COUNTS_FROM, OFF_SAMPLE, CELLS, NUMBERS = range(12)
MARKS = slice(CORRECTED, CELLS)
PACKED = "uuid_send(key), cells::text, numbers"
_MANY_KEYS = 1000


class RowDetail(Enum):
    """How finely a caller needs the instances at a point."""

    WHOLE = auto()
    """Each, with its id, metadata and features."""
    DATED = auto()
    """Each, with the time from which it counts."""
    EACH = auto()
    TARGETS = auto()
    """One row for each target."""
    MEAN = auto()
    """One row, with the weighted mean of the targets."""


def columns(detail: RowDetail) -> str:
    """What follows the key in a row that is one instance."""
    if detail is RowDetail.WHOLE:
        return f"target, weight, age, 1 AS count, id, metadata, {tables.MARK_COLUMNS}, cells::text, numbers"
    if detail is RowDetail.DATED:
        return "target, weight, age, 1 AS count, NULL AS id, NULL AS metadata, NULL AS corrected, counts_from"
    return "target, weight, age, 1 AS count"


def at_keys(
    session: Session,
    view: View,
    keys: Sequence[bytes],
    where: Filter | None,
    detail: RowDetail,
    most: int | None = None,
) -> list[Row]:
    """The instances that have exactly these features, in the view's order; at `most` so many for each key.

    Outside a transaction, the same statement checks that the entry is current.
    """
    parameters, table = Parameters([wire.keys(keys)]), view.instances(session)
    condition, groups = conditions.check(where, parameters), ""
    if detail is RowDetail.TARGETS:
        # Instances that weigh nothing are kept apart, as they have no say in a tied vote either.
        found, groups = "target, sum(weight), min(age), count(*)", "GROUP BY key, target, weight > 0"
    elif detail is RowDetail.MEAN:
        mean = "coalesce(sum(weight * target::float8) / nullif(sum(weight), 0), 0)"
        found, groups = f"{mean}, sum(weight), min(age), count(*)", "GROUP BY key"
    else:
        found = columns(detail)
    if view.moment:
        # The past has no index, so it is read once for all the keys.
        rest = groups or (f"WHERE rank <= {most} " if most else "") + "ORDER BY age"
        statement = f"""SELECT uuid_send(key), {found} FROM (
                            SELECT *, row_number() OVER (PARTITION BY key ORDER BY {view.order}) AS rank FROM {table}
                            WHERE key = ANY($1::uuid[]) AND {condition} ORDER BY key, age) ranked {rest}"""
        return session.rows(statement, *parameters)
    if groups and len(keys) >= _MANY_KEYS and session.in_transaction:
        # One pass along the index takes less than half as long as a descent for each key.
        wanted = f"key = ANY((SELECT $1::uuid[])::uuid[]) AND {condition}"
        return session.rows(
            f"SELECT uuid_send(key), {found} FROM {table} WHERE {wanted} {groups}", *parameters
        )
    rest = groups or f"ORDER BY {view.order} LIMIT {most or 'ALL'}"
    # The subquery hides how many keys there are, so that one plan is kept for all.
    source = f"""unnest((SELECT $1::uuid[])) wanted
                 CROSS JOIN LATERAL (SELECT {found} FROM {table} WHERE key = wanted AND {condition} {rest}) i"""
    if session.in_transaction:
        return session.rows(f"SELECT uuid_send(wanted), i.* FROM {source}", *parameters)
    guard = catalog.is_current(session, view.entry, parameters.add(view.entry.revision, "bigint"))
    statement = f"SELECT uuid_send(wanted), i.* FROM {guard} guard LEFT JOIN ({source}) ON true"
    rows = session.rows(statement, *parameters, prepare=where is None)
    if not rows:
        raise StaleGeneration("The collection changed during the lookup.")
    return rows if rows[0][KEY] else []


def plan_for_the_past(session: Session) -> None:
    """The planner cannot know how much has changed since, and a nested loop over that could take hours."""
    session.run("SET LOCAL enable_nestloop = off", "SET LOCAL jit = off")


def by_ids(session: Session, view: View, ids: Sequence[str]) -> list[Row]:
    return session.rows(f"{_whole(session, view)} WHERE id = ANY($1::text[])", list(ids))


def everything(
    session: Session, view: View, share: float = 1.0, where: Filter | None = None, seed: int = 0
) -> Iterator[list[Row]]:
    """Whole instances in chunks, oldest first; or a repeatable sample of about this `share` of them."""
    parameters = Parameters()
    condition = conditions.sql(where, parameters)
    if share < 1:
        condition += f" AND hashint8extended(age, {seed}) & 1073741823 < {int(share * 2**30)}"
    statement = f"{_whole(session, view)} WHERE {condition} ORDER BY age"
    return session.stream(statement, *parameters, size=rows_per_chunk(view.entry))


def all_ids(session: Session, view: View, size: int) -> Iterator[list[str]]:
    """In chunks, oldest first."""
    chunks = session.stream(f"SELECT id FROM {view.instances(session)} ORDER BY age", size=size)
    return ([row[0] for row in rows] for rows in chunks)


def features(
    session: Session, view: View, where: Filter | None = None, among: Sequence[bytes] | None = None
) -> Iterator[Packed]:
    """The features of every instance, or of those that match and have one of these keys, in no order."""
    parameters = Parameters()
    condition = conditions.sql(where, parameters)
    if among is not None:
        condition += f" AND key = ANY({parameters.add(wire.keys(among), 'uuid[]')})"
    statement = f"SELECT {PACKED} FROM {view.instances(session)} WHERE {condition}"
    return map(packed, session.stream(statement, *parameters, size=rows_per_chunk(view.entry)))


def distinct_features(session: Session, view: View, size: int) -> Iterator[Packed]:
    """Each point's features once, in the order of the keys, which is as good as random.

    Pages follow the index and no cursor is held, because an open cursor would rule out COPY FREEZE.
    """
    table, last = view.instances(session), bytes(16)
    while rows := session.rows(
        f"""SELECT DISTINCT ON (key) {PACKED} FROM {table} WHERE key > encode($1, 'hex')::uuid
            ORDER BY key LIMIT {size}""",
        last,
    ):
        yield packed(rows)
        last = rows[-1][KEY]


def without_points(session: Session, view: View, among: Sequence[bytes] | None = None) -> Iterator[Packed]:
    """The features that this generation has no point for. An anti-join misses no late commit."""
    chosen, parameters = ("true", []) if among is None else ("key = ANY($1::uuid[])", [wire.keys(among)])
    statement = f"""SELECT DISTINCT ON (key) {PACKED} FROM {view.instances(session)} i WHERE {chosen}
                    AND NOT EXISTS (SELECT FROM {view.points(session, "p")}
                                    WHERE p.key = i.key AND {chosen})"""
    return map(packed, session.stream(statement, *parameters, size=rows_per_chunk(view.entry)))


def id_at(session: Session, view: View, key: bytes) -> tuple[str, int]:
    """The id and the age of the oldest instance with this key."""
    row = at_keys(session, view, [key], None, RowDetail.WHOLE, most=1)[0]
    return row[ID], row[AGE]


def count(session: Session, view: View, where: Filter | None = None) -> int:
    parameters = Parameters()
    condition = conditions.sql(where, parameters)
    return int(
        session.value(f"SELECT count(*) FROM {view.instances(session)} WHERE {condition}", *parameters)
    )


def unlabelled(session: Session, view: View) -> int:
    """How many instances await a target."""
    return count(session, view, UNLABELLED) if view.entry.target.predicts else 0


def count_with_points(session: Session, view: View) -> tuple[int, int]:
    """How many instances there are, and how many distinct keys they have."""
    statement = f"SELECT count(*), count(DISTINCT key) FROM {view.instances(session)}"
    instances, points = session.rows(statement)[0]
    return instances, points


def targets(session: Session, view: View) -> tuple[list[str], int]:
    """The distinct targets, at one step through their index each, and the tally at that moment."""
    table = view.instances(session)
    if view.moment:
        return [target for target, _ in class_sizes(session, view)], view.changes(session)
    ((found, tally),) = session.rows(
        f"""WITH RECURSIVE step (target) AS (
                SELECT min(target) FROM {table}
                UNION ALL
                SELECT (SELECT min(target) FROM {table} WHERE target > step.target) FROM step WHERE target IS NOT NULL)
            SELECT ARRAY(SELECT target FROM step WHERE target <> '{NO_LABEL}'), {view.tally(session)}""",
        prepare=True,
    )
    return found, tally


def class_sizes(
    session: Session, view: View, where: Filter | None = None, *, in_sample: bool = False
) -> list[Row]:
    """With `in_sample`, a biased sample of corrections counts only in a class that has no others."""
    parameters = Parameters()
    condition = f"target <> '{NO_LABEL}' AND {conditions.sql(where, parameters)}"
    size = "count(*)"
    if in_sample and view.entry.has_corrections:
        size = (
            f"coalesce(nullif(count(*) FILTER (WHERE {_in_sample(session, view, condition)}), 0), count(*))"
        )
    statement = f"""SELECT target, {size} FROM {view.instances(session)} WHERE {condition} GROUP BY target"""
    return session.rows(statement, *parameters)


def class_frequencies(
    session: Session, view: View, wheres: Sequence[Filter | None]
) -> tuple[list[tuple[dict[str, float], int]], int, bool]:
    """For each filter, each target's weight among its matches and their number; the tally; whether all is committed.

    A biased sample of corrections weighs nothing here.
    """
    parameters = Parameters()
    counts = []
    for number, where in enumerate(wheres):
        condition = f"target <> '{NO_LABEL}' AND {conditions.sql(where, parameters)}"
        weight = "weight"
        if view.entry.has_corrections:
            weight = f"CASE WHEN {_in_sample(session, view, condition)} THEN weight ELSE 0 END"
        counts.append(
            f"""SELECT {number}, json_object_agg(target, weight), coalesce(sum(size), 0)::bigint
                FROM (SELECT target, sum({weight}) AS weight, count(*) AS size FROM {view.instances(session)}
                      WHERE {condition} GROUP BY target) classes"""
        )
    if len(wheres) > 1 and session.in_transaction:
        # The parts' costs add up to one for which the server would compile them all, and that takes seconds.
        session.run("SET LOCAL jit = off")
    rows = session.rows(
        f"""SELECT counts.*, {view.tally(session)}, pg_current_xact_id_if_assigned() IS NULL
            FROM ({" UNION ALL ".join(counts)}) counts ORDER BY 1""",
        *parameters,
    )
    *_, tally, is_committed = rows[0]
    return [(weights or {}, instances) for _, weights, instances, *_ in rows], tally, is_committed


def has_biased_corrections(session: Session, view: View) -> bool:
    """Whether scores and lessons should leave out the instances that were added as corrections.

    Where those are most of the instances, there is too little else to go by.
    """
    if not view.entry.has_corrections:
        return False
    labelled = f"target <> '{NO_LABEL}'"
    statement = f"""SELECT 2 * count(off_sample) BETWEEN 1 AND count(*)
                           AND NOT {_complete_adds(session, view, labelled)}
                    FROM {view.instances(session)} WHERE {labelled}"""
    return bool(session.value(statement))


def _in_sample(session: Session, view: View, condition: str) -> str:
    return f"off_sample IS NULL OR {_complete_adds(session, view, condition)}"


def _complete_adds(session: Session, view: View, condition: str) -> str:
    """SQL for whether at least as many matching instances were added between the corrections as there are of these.

    Corrections alone are the hard cases. But whoever adds the right answers and corrects the wrong ones has stored
    every case, and without the corrections only the easy ones would be left.
    """
    table = view.instances(session)
    return f"""(SELECT 2 * count(off_sample) <= count(*)
                FROM {table}, (SELECT min(age) AS first, max(age) AS last FROM {table}
                               WHERE corrected IS NOT NULL AND off_sample AND {condition}) span
                WHERE age BETWEEN first AND last AND {condition})"""


def packed(rows: list[Row]) -> Packed:
    """Of rows that have the `PACKED` columns."""
    return Packed(*zip(*rows, strict=True)) if rows else Packed([], [], [])


def _whole(session: Session, view: View) -> str:
    return f"SELECT uuid_send(key), {columns(RowDetail.WHOLE)} FROM {view.instances(session)}"


def rows_per_chunk(entry: Entry) -> int:
    return chunk_size(entry.schema.block_width + entry.schema.embedding_width + 4 * len(entry.schema.scalars))
