"""Checks a filter against the instances: which names are features, and which keys are likely mistakes."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, partial
from typing import NamedTuple, TypeVar, cast

from ibldb import filters
from ibldb.errors import InvalidInput, notify, shown
from ibldb.features.schema import Schema
from ibldb.ingest.names import folded, written_names
from ibldb.operands import may_be_short_date
from ibldb.repository import catalog
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.sessions.session import Session
from ibldb.wording import call, either, option

T = TypeVar("T")


class _Shadowing(NamedTuple):
    """Whether a feature's name is a metadata key too, and how that falls short of a copy of the feature."""

    is_metadata: bool
    is_partial: bool = False
    differs: bool = False


def checked_filter(session: Session, entry: Entry, where: object) -> filters.Filter | None:
    """A caller's `where`, ready for SQL."""
    condition = filters.parse(where, entry.schema)
    return check_filter(session, entry, condition) if entry.generation else condition


def _remembered(session: Session, entry: Entry, question: object, ask: Callable[[], T]) -> T:
    """An answer that takes a scan, which is kept until the tally of changes moves."""
    known, tally = {} if session.is_writing else entry.cache, catalog.changes(session, entry)
    if known.get(question, (None,))[0] != tally:
        known[question] = tally, ask()
    return cast(T, known[question][1])


def check_filter(
    session: Session, entry: Entry, where: filters.Filter | None, *, deleting: bool = False
) -> filters.Filter | None:
    """Settle which names are features, and point out the keys that are likely mistakes."""

    @cache
    def shadowing(key: str) -> _Shadowing:
        ask = partial(_shadowing, session, entry, key, sample=not deleting)
        return _remembered(session, entry, (_shadowing, key, deleting), ask)

    names = {test.key for test in filters.tests(where) if isinstance(test, filters.Undecided)}
    where = where and filters.decided(where, entry.schema, lambda key: shadowing(key).is_metadata)
    for test in filters.tests(where):
        if test.key in names:
            _check_shadowing(test, shadowing(test.key), deleting=deleting)
        else:
            _check_key(session, entry, test, deleting=deleting)
        if test.operator in filters.COMPARISONS and not isinstance(test, filters.FeatureTest):
            _check_bound(session, entry, test)
    return conditions.with_stored_times(session, entry, where, deleting=deleting)


def _shadowing(session: Session, entry: Entry, key: str, *, sample: bool) -> _Shadowing:
    if not (is_metadata := conditions.has_key(session, entry, key)) or key in entry.schema.vectors:
        return _Shadowing(is_metadata)
    column, path = filters.located(entry.schema, key)
    is_partial, differs = conditions.against_feature(session, entry, key, path, sample=sample)
    # A true copy of a number or a time may well be spelled in another way.
    is_verbatim = column.is_nominal and not (column.is_text or column.form)
    return _Shadowing(True, is_partial, differs and is_verbatim)


def _check_shadowing(test: filters.Test, found: _Shadowing, *, deleting: bool) -> None:
    if not (found.is_partial or found.differs):
        return
    message = (
        f"{shown(test.key)} in {option('where')} means the metadata key and not the feature of that name, and "
        f"some instances {'have only the feature' if found.is_partial else 'have different values in the two'}. "
        "To filter by the feature, replace the instances that have this key, with the metadata under another."
    )
    if deleting and found.is_partial and test.matches_absence:
        raise InvalidInput(f"{message} This would delete all that lack the key; to do so, give their ids.")
    notify(message)


def _check_key(session: Session, entry: Entry, test: filters.Test, *, deleting: bool) -> None:
    """A key that no instance has matches nothing or, negated, everything."""
    schema, key = entry.schema, test.key
    is_column = key in schema.known_names and key not in schema.roles.metadata_columns
    meant = _likely_meant(schema, key)
    is_refused = is_column or (deleting and test.matches_absence)
    advice = _advice(entry, key, is_column=is_column) or (meant and f"Did you mean {shown(meant)}?")
    if (is_refused or advice) and not conditions.has_key(session, entry, key):
        message = (
            f"{option('where')} filters by features and metadata, and no instance has the key {shown(key)}. "
            f"{advice or 'Check its spelling.'}"
        )
        if is_refused:
            raise InvalidInput(message)
        notify(message)


def _check_bound(session: Session, entry: Entry, test: filters.Test) -> None:
    """Dates and versions have different orders, and a bound such as 20.04.10 does not say which is meant."""
    if not (isinstance(test.operand, str) and may_be_short_date(test.operand)):
        return
    ask = partial(conditions.holds_versions, session, entry, test.key)
    if not _remembered(session, entry, (conditions.holds_versions, test.key), ask):
        raise InvalidInput(
            f"A range of {shown(test.key)} in {option('where')} has the bound {shown(test.operand)}, which could be "
            "a date, a version or a code. Write a date as 2025-04-03, or list the values that you mean in $in."
        )


def _advice(entry: Entry, key: str, *, is_column: bool) -> str | None:
    """For a key that names a column which filters do not see."""
    if key in entry.schema.roles.metadata_columns:
        return None
    id_name, target_name = written_names(entry.schema)
    if key == id_name:
        return f"Ids are no part of a filter: pass them to {call('get')} or {call('delete')}."
    if is_column:
        return f"To filter by a column, load it with {either('metadata_columns=', '--metadata-columns')}."
    if key == target_name and entry.target.predicts:
        return "To filter by the targets, store them in the metadata too."
    return None


def _likely_meant(schema: Schema, key: str) -> str | None:
    """The feature or metadata column of which this key looks like a misspelling."""
    if schema.is_array or key in schema.known_names:
        return None
    names = {
        folded(str(name)): str(name)
        for name in (*schema.names, *schema.parts, *schema.roles.metadata_columns)
    }
    close = get_close_matches(folded(key[:200]), names, n=1, cutoff=0.75)
    return names[close[0]] if close else None
