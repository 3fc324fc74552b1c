"""Categories that were first stored after the last fit, so that queries do not take them for unseen ones.

Writers only append, in their own transaction, so none waits for another. A rebuild starts the list afresh.
"""

from collections.abc import Mapping

from ibldb.io.filters import Filter
from ibldb.model.codec import to_json
from ibldb.postgres.session import Parameters, Session
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.history import log
from ibldb.repository.view import View


def late(session: Session, view: View, among: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """At least those that are `among` these. A column with very many categories has too many to read them all."""
    table, asked = f"{session.schema}.categories", list(set().union(*among.values()))
    found = f"SELECT feature, value FROM {table} WHERE collection = $1 AND value = ANY($2::text[])"
    if view.moment:
        moves = f"""SELECT move ->> 0, move ->> 1
                    FROM {view.later_changes(session)}, json_array_elements(categories) move
                    WHERE move ->> 1 = ANY($2::text[])"""
        found = f"{found} UNION ALL {moves} AND move ->> 2 = '-1' EXCEPT ALL {moves} AND move ->> 2 = '1'"
    statement = f"SELECT feature, array_agg(value) FROM ({found}) late GROUP BY feature"
    return {feature: set(values) for feature, values in session.rows(statement, view.entry.id, asked)}


def matching(
    session: Session, view: View, where: Filter, among: Mapping[str, set[str]]
) -> dict[str, set[str]]:
    """Those of these categories that an instance which matches the filter has."""
    parameters, names, parts = Parameters(), list(among), []
    places = {column.name: place for place, column in enumerate(view.entry.schema.scalars)}
    source = f"{view.instances(session)} WHERE {conditions.sql(where, parameters)}"
    for number, (name, values) in enumerate(among.items()):
        value = f"cells::json ->> {places[name]}"
        found = f"{source} AND {value} = ANY({parameters.add(sorted(values), 'text[]')})"
        if len(values) == 1:
            # The first row settles it, and a look at the text spares most rows the parsing.
            spelled = parameters.add(to_json(*values), "text")
            parts.append(
                f"(SELECT {number}, {value} FROM {found} AND strpos(cells::text, {spelled}) > 0 LIMIT 1)"
            )
        else:
            parts.append(f"(SELECT DISTINCT {number}, {value} FROM {found})")
    present: dict[str, set[str]] = {}
    for number, category in session.rows(" UNION ALL ".join(parts), *parameters):
        present.setdefault(names[number], set()).add(category)
    return present


def count(session: Session, entry: Entry, feature: str) -> int:
    statement = f"SELECT count(DISTINCT value) FROM {session.schema}.categories WHERE collection = $1 AND feature = $2"
    return int(session.value(statement, entry.id, feature))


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
