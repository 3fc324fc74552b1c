"""A category that no instance has stands for the one stored category that it fits: LEEDS for Leeds, 1742 for 01742."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ibldb.errors import InvalidInput, shown
from ibldb.io import filters
from ibldb.model.novelty import Categories
from ibldb.model.rows import Rows
from ibldb.model.scopes import by_scope
from ibldb.model.spellings import Spellings
from ibldb.model.values import Numeral, loosely, unguarded
from ibldb.postgres.session import Session
from ibldb.repository import categories
from ibldb.repository.view import View

_MOST_DIGITS = 14


def of_queries(session: Session, view: View, rows: Rows, where: filters.Filter | None = None) -> Rows:
    """A query goes by the spellings of the instances that may answer it: those of its filter and its scope."""
    scope_column = view.entry.schema.roles.scope
    is_narrowed = bool(where or rows.scopes)
    for place, column in view.entry.schema.coded:
        if not column.is_one_hot:
            continue
        values = rows.cells[place]
        spellings = _stored_spellings(session, view, column.name, set(values), is_narrowed=is_narrowed)
        if not spellings:
            continue
        groups = [(where, list(range(len(rows))))]
        if scope_column and rows.scopes:
            groups = [
                (filters.both(where, filters.in_scopes(scope_column, [scope])), positions.tolist())
                for scope, positions in by_scope(rows.scopes).items()
            ]
        values = list(values)
        for condition, positions in groups:
            asked = {values[row] for row in positions} & spellings.keys()
            admitted = set[str]().union(*(spellings[value] for value in asked))
            if condition and admitted:
                found = categories.matching(session, view, condition, {column.name: admitted})
                admitted = found.get(column.name, set())
            meant = _meant({value: spellings[value] & admitted for value in asked})
            for row in positions:
                values[row] = meant.get(values[row], values[row])
        rows = replace(rows, cells=[*rows.cells[:place], values, *rows.cells[place + 1 :]])
    return rows


def of_instances(session: Session, view: View, rows: Rows) -> Rows:
    """New instances keep their text as it is written. Only a number, which has no spelling, takes the stored one."""
    cells = list(rows.cells)
    for place, column in view.entry.schema.coded:
        numerals = {value for value in cells[place] if type(value) is Numeral}
        meant = _meant(_stored_spellings(session, view, column.name, numerals))
        if meant:
            cells[place] = [meant.get(v, v) if type(v) is Numeral else v for v in cells[place]]
    return replace(rows, cells=cells)


def of_filter(session: Session, view: View, where: filters.Filter, *, changes_rows: bool) -> filters.Filter:
    """A change must not take Leeds for LEEDS, as it would if it were repeated after the last LEEDS has gone."""
    if isinstance(where, filters.Group):
        members = (of_filter(session, view, member, changes_rows=changes_rows) for member in where.members)
        return replace(where, members=tuple(members))
    if (
        not isinstance(where, filters.FeatureTest)
        or not where.has_strays
        or where.operator in filters.COMPARISONS
    ):
        return where
    meant = _meant(_stored_spellings(session, view, where.key, set(where.values)))
    texts = [value for value in meant if type(value) is not Numeral]
    if changes_rows and texts:
        raise InvalidInput(
            f"No instance has {shown(min(texts))} under {shown(where.key)}, but some have it in another spelling. "
            "To change those, write it as they do."
        )
    return replace(where, values=[value and meant.get(value, value) for value in where.values])


def _meant(spellings: Categories) -> dict[str, str]:
    return {
        value: min(fitting)
        for value, fitting in spellings.items()
        if len(fitting) == 1 and value not in fitting
    }


def _stored_spellings(
    session: Session, view: View, name: str, asked: Iterable[str | None], *, is_narrowed: bool = False
) -> Categories:
    """The stored categories that fit each value, if there are others than itself.

    A stored value needs none, unless the search `is_narrowed` to instances that may lack it.
    """
    _, encoding = view.entry.encoder.codes[name]
    values = [value for value in asked if value]
    doubtful = encoding.unseen(values)
    if is_narrowed:
        doubtful.update(value for value in values if len(_fitted(view, name, value)) > 1)
    if not doubtful:
        return {}
    # Categories that are rare among very many, or newer than the fit, cannot be listed, but they can be asked for.
    fitting = {value: {*_fitted(view, name, value), *_guesses(view, value)} for value in doubtful}
    absent = encoding.unseen(list(set().union(*fitting.values())))
    absent -= categories.late(session, view, {name: absent}).get(name, set())
    return {value: found - absent for value, found in fitting.items() if found - absent - {value}}


def _fitted(view: View, name: str, value: str) -> set[str]:
    """Those that fit, among the categories that have a dimension."""
    if name not in view.caches.spellings:
        assert view.entry.summary is not None
        view.caches.spellings[name] = Spellings(view.entry.summary.categories[name])
    return view.caches.spellings[name].fitting(value)


def _guesses(view: View, value: str) -> Iterator[str]:
    yield from (str(value), value.lower(), value.upper(), value.title(), value.capitalize())
    if value.isdigit():
        yield from map(loosely(value).zfill, range(_MOST_DIGITS + 1))
    if not view.entry.schema.conventions.get("as_written"):
        # Such a collection has read every '@ann in a CSV file as @ann.
        yield unguarded(value)
