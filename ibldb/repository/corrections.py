"""The literal lookup of corrections. Their own index finds the newest at a key, however many instances share it."""

from collections.abc import Sequence

from ibldb.io.filters import Filter
from ibldb.postgres.failures import StaleGeneration
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import catalog, reading, wire
from ibldb.repository.filters import conditions
from ibldb.repository.reading import KEY, RowDetail
from ibldb.repository.view import View

# The rows of one relabelling share their place in the order.
_NEWEST_FIRST = "corrected DESC, age DESC"


def none_at(session: Session, view: View, key: str) -> str:
    """A condition that no correction has the key in this parameter, whatever the filter."""
    return f"NOT EXISTS (SELECT FROM {view.instances(session)} WHERE key = {key} AND corrected IS NOT NULL)"


def newest(
    session: Session, view: View, keys: Sequence[bytes], where: Filter | None, detail: RowDetail
) -> list[Row]:
    """The newest matching correction at each of these keys that has one.

    Outside a transaction, the same statement checks that the entry is current.
    """
    parameters = Parameters([wire.keys(keys)])
    columns = reading.columns(detail)
    matching = (
        f"{view.instances(session)} WHERE corrected IS NOT NULL AND {conditions.check(where, parameters)}"
    )
    if view.moment:
        # The past has no index, so it is read once for all the keys.
        statement = f"""SELECT DISTINCT ON (key) uuid_send(key), {columns} FROM {matching}
                        AND key = ANY($1::uuid[]) ORDER BY key, {_NEWEST_FIRST}"""
        return session.rows(statement, *parameters)
    # The subquery hides how many keys there are, so that one plan is kept for all.
    found = f"""unnest((SELECT $1::uuid[])) wanted CROSS JOIN LATERAL (
                    SELECT {columns} FROM {matching} AND key = wanted ORDER BY {_NEWEST_FIRST} LIMIT 1) i"""
    if session.in_transaction:
        return session.rows(f"SELECT uuid_send(wanted), i.* FROM {found}", *parameters, prepare=True)
    guard = catalog.is_current(session, view.entry, parameters.add(view.entry.revision, "bigint"))
    statement = f"SELECT uuid_send(wanted), i.* FROM {guard} guard LEFT JOIN ({found}) ON true"
    rows = session.rows(statement, *parameters, prepare=True)
    if not rows:
        raise StaleGeneration("The collection changed during the lookup.")
    return rows if rows[0][KEY] else []
