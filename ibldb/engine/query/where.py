"""Refuses a filter that is likely a mistake. Only `respelling` changes one."""

from collections.abc import Callable
from datetime import datetime
from difflib import get_close_matches
from functools import partial

from ibldb.engine.query import respelling
from ibldb.errors import InvalidInput, notify, shown
from ibldb.io import filters
from ibldb.io.names import folded, written_names
from ibldb.io.operands import Moment, instant_of, spells_a_date
from ibldb.model.schema import Schema
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.view import View


def checked_filter(session: Session, view: View, where: object) -> filters.Filter | None:
    """A caller's `where`, ready for SQL."""
    condition = filters.parse(where, view.entry.schema)
    return check_filter(session, view, condition) if view.entry.generation else condition


def check_filter(
    session: Session, view: View, where: filters.Filter | None, *, changes_rows: bool = False
) -> filters.Filter | None:
    """Returns the filter, with its categories spelled as the stored ones."""
    for test in filters.tests(where):
        if isinstance(test, filters.FeatureTest) and not test.is_qualified:
            _check_clash(session, view, test)
        if isinstance(test, filters.Equality | filters.Range):
            _check_key(session, view, test)
        if isinstance(test, filters.Range) and test.is_of_dates and not test.date_order:
            _check_dates(session, view, test.key)
    return where and respelling.of_filter(session, view, where, changes_rows=changes_rows)


def check_deletion(session: Session, view: View, where: filters.Filter | None) -> filters.Filter | None:
    """As `check_filter`, and a misspelt key must not take every instance, even if it resembles no column."""
    where = check_filter(session, view, where, changes_rows=True)
    for test in filters.tests(where):
        if _matches_absence(test) and not conditions.has_key(session, view, test.key):
            raise InvalidInput(_no_such_key(test.key, "Check its spelling."))
    return where


def _check_key(session: Session, view: View, test: filters.Test) -> None:
    """A key that no instance has matches nothing or, negated, everything."""
    schema, key = view.entry.schema, test.key
    if key in schema.roles.metadata_columns or key in schema.feature_keys:
        return
    advice = _advice(view.entry, key)
    if not advice or conditions.has_key(session, view, key):
        return
    if key in schema.known_names or _matches_absence(test):
        raise InvalidInput(_no_such_key(key, advice))
    notify(_no_such_key(key, advice))


def _check_clash(session: Session, view: View, test: filters.FeatureTest) -> None:
    """Loading refuses metadata under a feature's name, but a collection from an earlier release may have some."""
    ask = partial(conditions.contradicts_feature, session, view, test)
    if _remembered(session, view, ("clash", test.key), ask):
        raise InvalidInput(
            f"{shown(test.key)} in where is both a feature and a metadata key. "
            f"Write {shown(filters.FEATURE + test.key)} or {shown(filters.METADATA + test.key)}.",
            options=["where"],
        )


def _check_dates(session: Session, view: View, key: str) -> None:
    """A range of dates would find nothing under a key whose dates were all stored as text, such as "May 2, 2024"."""

    def are_all_text() -> bool:
        texts = conditions.some_texts(session, view, key)
        if any(map(instant_of, texts)) or not any(map(spells_a_date, texts)):
            return False
        any_time = filters.Range(key, (("$gte", Moment.of(datetime.min.isoformat())),))
        return not conditions.any_match(session, view, any_time)

    if _remembered(session, view, ("dates", key), are_all_text):
        raise InvalidInput(
            f"where has a range of dates for {shown(key)}, whose values are text that is not written "
            "as 2025-04-03. Store them as dates, or list those that you mean in $in.",
            options=["where"],
        )


def _remembered(session: Session, view: View, question: tuple[str, str], ask: Callable[[], bool]) -> bool:
    """An answer that may take a scan, which is kept until the tally of changes moves."""
    if session.is_writing:
        return ask()
    tally = view.changes(session)
    asked_at, answer = view.caches.filter_checks.get(question, (None, False))
    if asked_at != tally:
        answer = ask()
        view.caches.filter_checks[question] = tally, answer
    return answer


def _matches_absence(test: filters.Test) -> bool:
    return isinstance(test, filters.Equality) and test.matches_absence


def _no_such_key(key: str, advice: str) -> str:
    return f"where filters by features and metadata, and no instance has the key {shown(key)}. {advice}"


def _advice(entry: Entry, key: str) -> str | None:
    """For a key that names a column which filters do not see, or that looks like a misspelling."""
    id_name, target_name = written_names(entry.schema)
    if key == id_name:
        return "Ids are no part of a filter: pass them to get() or delete()."
    if key in entry.schema.known_names:
        return "To filter by a column, load it with metadata_columns=."
    if key == target_name and entry.target.predicts:
        return "To filter by the targets, store them in the metadata too."
    meant = _likely_meant(entry.schema, key)
    return meant and f"Did you mean {shown(meant)}?"


def _likely_meant(schema: Schema, key: str) -> str | None:
    """The feature or metadata column of which this key looks like a misspelling."""
    names = {folded(name): name for name in (*sorted(schema.feature_keys), *schema.roles.metadata_columns)}
    close = get_close_matches(folded(key[:200]), names, n=1, cutoff=0.75)
    return names[close[0]] if close else None
