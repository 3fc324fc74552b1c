"""Categories that were first stored after the last fit, so that queries do not take them for unseen ones.

Writers only append, in their own transaction, so none waits for another. A rebuild starts the list afresh.
"""

from collections.abc import Mapping

from ibldb.repository import catalog
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log
from ibldb.repository.sessions.session import Session


def late(session: Session, entry: Entry) -> dict[str, set[str]]:
    found = f"SELECT feature, value FROM {session.schema}.categories WHERE collection = $1"
    if entry.as_of:
        moves = f"""SELECT move ->> 0, move ->> 1
                    FROM {catalog.later(session, entry)}, json_array_elements(categories) move"""
        found = f"{found} UNION ALL {moves} WHERE move ->> 2 = '-1' EXCEPT ALL {moves} WHERE move ->> 2 = '1'"
    statement = f"SELECT feature, array_agg(value) FROM ({found}) late GROUP BY feature"
    return {feature: set(values) for feature, values in session.rows(statement, entry.id)}


def add(session: Session, entry: Entry, categories: Mapping[str, set[str]]) -> None:
    for feature, values in categories.items():
        statement = f"INSERT INTO {session.schema}.categories SELECT $1, $2, unnest($3::text[])"
        session.rows(statement, entry.id, feature, sorted(values))
        log.append(session, entry, "categories", [[feature, value, 1] for value in values])


def reset(session: Session, entry: Entry, categories: Mapping[str, set[str]]) -> None:
    if not entry.schema.is_array:
        statement = (
            f"DELETE FROM {session.schema}.categories WHERE collection = $1 RETURNING feature, value, -1"
        )
        if gone := session.rows(statement, entry.id):
            log.append(session, entry, "categories", gone)
        add(session, entry, categories)
