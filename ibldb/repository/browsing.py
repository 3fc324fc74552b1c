"""Finds stored instances by their words, ids and target, a page at a time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ibldb.common.labels import NO_LABEL
from ibldb.io.filters import Filter
from ibldb.model.codec import to_json
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import reading
from ibldb.repository.filters import conditions
from ibldb.repository.reading import RowDetail
from ibldb.repository.view import View

# An instance as one text. The first form is quick to make, and the second leaves out the metadata's keys.
_OWN_VALUES = f"id, nullif(target, '{NO_LABEL}'), cells::text"
_ROUGH_TEXT = f"concat_ws(' ', {_OWN_VALUES}, metadata::text)"
_EXACT_TEXT = f"concat_ws(' ', {_OWN_VALUES}, jsonb_path_query_array(metadata, '$.*')::text)"


@dataclass(frozen=True)
class Wanted:
    """What an instance must have. The ids and the targets are in their stored form, and None allows any."""

    words: Sequence[str]
    ids: Sequence[str] | None
    targets: Sequence[str] | None
    where: Filter | None


def page(
    session: Session, view: View, wanted: Wanted, limit: int | None, offset: int, *, lock: bool
) -> list[Row]:
    """Whole instances, in no order: of those that match, newest first, the `limit` that follow the `offset`."""
    parameters = Parameters()
    table = view.instances(session)
    condition = _condition(wanted, parameters)
    chosen = (
        f"SELECT id FROM {table} WHERE {condition} ORDER BY age DESC LIMIT {limit or 'ALL'} OFFSET {offset}"
    )
    # A row that had to be waited for is tested again, and locks are taken in the order that all writers use.
    locking = f"AND {condition} ORDER BY id FOR UPDATE" if lock else ""
    statement = f"""SELECT uuid_send(key), {reading.columns(RowDetail.WHOLE)} FROM {table}
                    WHERE id = ANY(ARRAY({chosen})) {locking}"""
    return session.rows(statement, *parameters)


def _condition(wanted: Wanted, parameters: Parameters) -> str:
    parts = [conditions.sql(wanted.where, parameters)]
    if wanted.ids is not None:
        parts.append(f"id = ANY({parameters.add(list(wanted.ids), 'text[]')})")
    if wanted.targets is not None:
        parts.append(f"target = ANY({parameters.add(list(wanted.targets), 'text[]')})")
    if wanted.words:
        patterns = parameters.add([_pattern(word) for word in wanted.words], "text[]")
        parts.append(f"CASE WHEN {_ROUGH_TEXT} ~ ALL({patterns}) THEN {_EXACT_TEXT} ~ ALL({patterns}) END")
    return " AND ".join(parts)


def _pattern(word: str) -> str:
    """Matches the word in JSON text, in any letter case. ILIKE would know only ASCII letters in the C locale."""
    parts = []
    for character in to_json(word)[1:-1]:
        cases = {case for case in (character, character.lower(), character.upper()) if len(case) == 1}
        parts.append(f"[{''.join(sorted(cases))}]" if len(cases) > 1 else re.escape(character))
    return "".join(parts)
