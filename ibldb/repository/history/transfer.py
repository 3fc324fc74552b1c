"""A history as lines of text, for an export. Each line is a table's name, a space, and a row as JSON."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from ibldb.postgres.session import Session
from ibldb.repository import reading, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log

_LOG = "number, at, kind, count, role, note, origin, settings, entry, categories"
# Entries are large.
_LOG_ROWS = 100


def lines(session: Session, entry: Entry) -> Iterator[list[str]]:
    """In chunks. A restore finds the late categories anew, so the last row of the log takes today's away."""
    schema, kept = session.schema, f"FROM {session.schema}.history WHERE {log.kept(session, entry)}"
    sources = [
        ("clocks", f"SELECT number, at FROM {schema}.clocks WHERE collection = {entry.id}"),
        ("history", f"SELECT id, {_LOG} {kept} ORDER BY at, position"),
        (
            "history",
            f"""SELECT gen_random_uuid() AS id, 'categories' AS kind,
                       to_json(array_agg(json_build_array(feature, value, -1))) AS categories
                FROM {schema}.categories WHERE collection = {entry.id} HAVING count(*) > 0""",
        ),
    ]
    if entry.generation:
        sources += [
            (
                "versions",
                f"SELECT * FROM {tables.versions(session, entry)} WHERE change IN (SELECT id {kept})",
            )
        ]
    session.run("SET LOCAL extra_float_digits = 1")
    for name, source in sources:
        statement = f"SELECT '{name} ' || to_json(found) FROM ({source}) found"
        for rows in session.stream(statement, size=_size(name, entry)):
            yield [row[0] for row in rows]


def load(session: Session, entry: Entry, saved: Iterable[str]) -> None:
    """Into a collection that this transaction has made. The ids are made its own, as the original may be here."""
    schema, table = session.schema, tables.versions(session, entry)
    own = f"encode(overlay(uuid_send({{}}) PLACING int4send({entry.id}) FROM 13), 'hex')::uuid".format
    rows = "json_populate_recordset(NULL::{}, $1::json)".format
    statements = {
        "clocks": f"""UPDATE {schema}.clocks c SET number = saved.number, at = saved.at
                      FROM {rows(f"{schema}.clocks")} saved WHERE c.collection = {entry.id}""",
        "history": f"""INSERT INTO {schema}.history (id, collection, {_LOG})
                       SELECT {own("id")}, {entry.id}, {_LOG} FROM {rows(f"{schema}.history")}""",
        "versions": f"""INSERT INTO {table} (change, {tables.INSTANCE_COLUMNS})
                        SELECT {own("change")}, {tables.INSTANCE_COLUMNS} FROM {rows(table)}""",
    }
    session.run(f"DELETE FROM {schema}.history WHERE collection = {entry.id} AND kind = 'start'")
    for name, group in groupby((line.split(" ", 1) for line in saved), key=lambda parts: parts[0]):
        while chunk := [text for _, text in islice(group, _size(name, entry))]:
            session.rows(statements[name], f"[{','.join(chunk)}]")


def _size(name: str, entry: Entry) -> int:
    return reading.rows_per_chunk(entry) // 4 if name == "versions" else _LOG_ROWS
