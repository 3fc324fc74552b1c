"""What a load that replaces instances reads before it writes."""

from collections.abc import Collection, Sequence
from typing import Any

from ibldb.postgres.session import Row, Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry


def locked(session: Session, entry: Entry, ids: Sequence[str]) -> list[Row]:
    """The id, target, weight, metadata, cells and numbers of each, locked in the order that all writers use."""
    return session.rows(
        f"""SELECT id, target, weight, metadata, cells::text, numbers FROM {tables.instances(session, entry)}
            WHERE id = ANY($1::text[]) ORDER BY id FOR UPDATE""",
        list(ids),
    )


def metadata_examples(session: Session, entry: Entry, keys: Collection[str]) -> dict[str, Any]:
    """One value for each of these keys that any instance has. Only the last round can scan the whole table."""
    statement = (
        f"SELECT metadata FROM {tables.instances(session, entry)} WHERE metadata ?| $1::text[] LIMIT 1"
    )
    examples: dict[str, Any] = {}
    wanted = {key for key in keys if key.isprintable()}
    while wanted:
        documents = session.column(statement, sorted(wanted))
        if not documents:
            break
        examples |= {key: value for key, value in documents[0].items() if key in wanted}
        wanted -= examples.keys()
    return examples
