"""A row's key as the queue holds it: the text of each of its columns, which casts back to that column's type."""

import json
from collections.abc import Iterable, Sequence

from ibldb.repository.user_tables.reader import quoted

Key = tuple[str, ...]

# Under these, any session reads the text of a date, an interval or a fraction back as the same value.
SPELLING = ("DateStyle = ISO", "IntervalStyle = postgres", "extra_float_digits = 1")


def as_text(alias: str, columns: Sequence[str]) -> str:
    """SQL for a row's key. Unlike a cast, `concat` runs no function that a user has written."""
    return f"ARRAY[{', '.join(f'concat({alias}.{quoted(name)})' for name in columns)}]"


def given(types: Sequence[str]) -> str:
    """For a FROM clause: the lists in `$1`, as `given` with the columns `place`, `c0`, `c1` and so on."""
    columns = ", ".join(f"(item ->> {i})::{type_} AS c{i}" for i, type_ in enumerate(types))
    return f"""(SELECT place, {columns}
                FROM jsonb_array_elements($1::text::jsonb) WITH ORDINALITY items (item, place)) given"""


def parameter(rows: Iterable[Sequence[str | None]]) -> str:
    """The `$1` of `given`."""
    return json.dumps(list(rows))


def matching(alias: str, columns: Sequence[str]) -> str:
    """SQL for whether a row has the key with which a row of `given` begins."""
    return " AND ".join(f"{alias}.{quoted(name)} = given.c{i}" for i, name in enumerate(columns))
