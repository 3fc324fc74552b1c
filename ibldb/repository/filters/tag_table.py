"""The table of tags: filling it, and keeping it in step with the instances. `tags.py` says what a tag is."""

from collections.abc import Sequence

from ibldb.postgres.session import Parameters, Session
from ibldb.repository import tables, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.filters.tags import STRAYS, codes_query, copies_vectors, tagged


def fill(session: Session, entry: Entry) -> None:
    """A new generation's tags, from the instances and their points, and their indexes."""
    tags, table = tagged(entry), tables.tags_table(session, entry)
    orders = ["code, cell" if by_code else "cell, code" for by_code in tags["by_code"]]
    for field, order in enumerate(orders):
        parameters = Parameters()
        codes = codes_query(entry, field, parameters)
        session.rows(
            f"""INSERT INTO {table} (code, cell, field, {_of_point(entry, "generation")})
                SELECT DISTINCT ON ({order}, key) code, cell, {field}, {_of_point(entry, entry.generation)}
                FROM (SELECT key, code FROM {tables.instances(session, entry)}, LATERAL ({codes}) codes OFFSET 0) i
                JOIN {tables.points(session, entry)} USING (key) WHERE code IS NOT NULL ORDER BY {order}, key""",
            *parameters,
        )
    own = f"generation = {entry.generation}"
    session.run(
        *(
            f"CREATE INDEX ON {table} ({order}) WHERE {own} AND field = {field}"
            for field, order in enumerate(orders)
        ),
        f"CREATE INDEX IF NOT EXISTS {table.partition('.')[2]}_key ON {table} (key)",
        f"ANALYZE {table} (code, cell, field, key, generation)",
    )


def add(
    session: Session,
    entry: Entry,
    keys: Sequence[bytes] | None,
    ids: Sequence[str] | None = None,
    strays: Sequence[bytes] = (),
) -> None:
    """Store the tags that the instances at these points lack, or all of them. `ids` says which instances."""
    if not entry.profile.tags:
        return
    parameters = Parameters()
    among = "true" if keys is None else f"key = ANY({parameters.add(wire.keys(keys), 'uuid[]')})"
    chosen = among if ids is None else f"id = ANY({parameters.add(list(ids), 'text[]')})"
    cell = f"CASE WHEN key = ANY({parameters.add(wire.keys(strays), 'uuid[]')}) THEN {STRAYS} ELSE cell END"
    session.rows(
        f"""INSERT INTO {tables.tags_table(session, entry)} (code, cell, field, {_of_point(entry, "generation")})
            SELECT code, {cell}, field, {_of_point(entry, entry.generation)}
            FROM ({_lacking(session, entry, chosen, parameters)}) lacking
            JOIN {tables.points(session, entry)} USING (key) WHERE {among}""",
        *parameters,
    )


def count_lacking(session: Session, entry: Entry) -> int:
    parameters = Parameters()
    lacking = _lacking(session, entry, "true", parameters)
    return int(session.value(f"SELECT count(*) FROM ({lacking}) lacking", *parameters))


def prune(session: Session, entry: Entry, keys: Sequence[bytes]) -> None:
    """Remove the spare tags at these points. The caller holds `locks.exclusive`, as for removing points."""
    if entry.profile.tags:
        parameters = Parameters([wire.keys(keys)])
        wanted = _wanted(session, entry, "key = ANY($1::uuid[])", parameters)
        session.rows(
            f"""DELETE FROM {tables.tags_table(session, entry)}
                WHERE key = ANY($1::uuid[]) AND (key, field, code) NOT IN ({wanted})""",
            *parameters,
        )


def _of_point(entry: Entry, generation: int | str) -> str:
    """The columns that a tag takes from its point, with the `generation` as a column's name or as its value."""
    columns = ["key"]
    if copies_vectors(entry):
        columns.append("vector")
    if tables.takes_turns(entry):
        columns.append(str(generation))
    return ", ".join(columns)


def _wanted(session: Session, entry: Entry, chosen: str, parameters: Parameters) -> str:
    codes = " UNION ALL ".join(
        f"SELECT {field}, code FROM ({codes_query(entry, field, parameters)}) own"
        for field in range(len(tagged(entry)["keys"]))
    )
    return f"""SELECT DISTINCT key, field, code FROM {tables.instances(session, entry)},
               LATERAL ({codes}) codes (field, code) WHERE {chosen} AND code IS NOT NULL"""


def _lacking(session: Session, entry: Entry, chosen: str, parameters: Parameters) -> str:
    return f"""SELECT * FROM ({_wanted(session, entry, chosen, parameters)}) wanted WHERE NOT EXISTS (
                   SELECT FROM {tables.tags(session, entry, "t")}
                   WHERE (t.key, t.field, t.code) = (wanted.key, wanted.field, wanted.code))"""
