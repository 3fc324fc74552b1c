"""Categories that were first stored after the last fit, so that queries do not take them for unseen ones.

Writers only append, in their own transaction, so none waits for another. A rebuild starts the list afresh.
"""

from collections.abc import Mapping

from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.session import Session


def late(session: Session, entry: Entry) -> dict[str, set[str]]:
    statement = f"""SELECT feature, array_agg(value) FROM {session.schema}.categories
                    WHERE collection = $1 GROUP BY feature"""
    return {feature: set(values) for feature, values in session.rows(statement, entry.id)}


def add(session: Session, entry: Entry, categories: Mapping[str, set[str]]) -> None:
    for feature, values in categories.items():
        statement = f"INSERT INTO {session.schema}.categories SELECT $1, $2, unnest($3::text[])"
        session.rows(statement, entry.id, feature, sorted(values))


def reset(session: Session, entry: Entry, categories: Mapping[str, set[str]]) -> None:
    if entry.encoder.categories:
        session.rows(f"DELETE FROM {session.schema}.categories WHERE collection = $1", entry.id)
        add(session, entry, categories)
