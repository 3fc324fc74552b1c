"""Filters look into lists, and SQL alone reads stored times. The range indexes and the tags are made to agree.

No metadata changes. The times that SQL newly reads are those before the year 1000, and times of day such as 9:30.
"""

import io
import re
from hashlib import sha256
from typing import Any

import numpy as np
from alembic import op

revision = "0007"
down_revision = "0006"

_RANGE_INDEXES = """
SELECT relname, indrelid::regclass::text, pg_get_indexdef(indexrelid), pg_get_expr(indpred, indrelid)
FROM pg_index JOIN pg_class ON oid = indexrelid
WHERE relnamespace = 'ibldb'::regnamespace AND relname ~ '^ranges_[0-9]+_[0-9]+$' AND indexprs IS NOT NULL
"""
_KEY = re.compile(r"\(jsonb_typeof\(\(metadata -> (.*)::text\)\) = '\w+'::text\)", re.DOTALL)

_TAGGED = """
SELECT c.id, generation, data FROM ibldb.collections c
JOIN ibldb.artifacts a ON collection = c.id AND digest = profile -> 'tags' -> '$artifact' ->> 'sha256'
WHERE encode(sha256(data), 'hex') = digest
"""

_OLD_YEAR, _YEAR = "[1-9][0-9][0-9][0-9]-(?:", "(?!0000)[0-9][0-9][0-9][0-9]-(?:"
_MINUTE = "(?:[01][0-9]|2[0-3]):[0-5][0-9]"
_CLOCK = f"^{_MINUTE}:[0-5][0-9](?:[.](?!000000)[0-9]{{6}})?$"
_SHORT_CLOCK = "^(?:[01]?[0-9]|2[0-3]):[0-5][0-9]$"
_INSTANT = (
    f"^(?:{_YEAR}(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)"
    "|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)"
    f"(?:[T ]{_MINUTE}(?::[0-5][0-9](?:[.][0-9]+)?)?(?:Z|[+-]{_MINUTE})?)?$"
)

# A tag's code, from `element` and its `text`.
_TIME_CODE = f"""
CASE WHEN text COLLATE "C" ~ '{_INSTANT}' THEN date_part('epoch',
    make_timestamp(left(text, 4)::int, substr(text, 6, 2)::int, substr(text, 9, 2)::int,
                   ('0' || substr(text, 12, 2))::int, ('0' || substr(text, 15, 2))::int,
                   left(coalesce(substring(text FROM '^.{{16}}:([0-9.]+)'), '0'), 9)::float8)
    - coalesce(substring(text FROM '^.{{16,}}([+-][0-9:]+)$')::interval, '0')) END"""
_OTHER_CODE = """
CASE WHEN jsonb_typeof(element) = 'number' THEN element::float8
     WHEN jsonb_typeof(element) IN ('string', 'boolean')
     THEN ('x' || encode(substr(sha256(convert_to(text, 'UTF8')), 1, 6), 'hex'))::bit(48)::bigint::float8 END"""

# A point that has tags keeps their cell, which may mark it as a stray.
_NEW_TAGS = """
INSERT INTO {tags} (code, cell, field, key{vector})
SELECT code, coalesce((SELECT min(cell) FROM {tags} WHERE key = p.key), p.cell), {field}, key{vector}
FROM (SELECT DISTINCT key, {code} AS code
      FROM {instances}, jsonb_path_query(metadata -> %(key)s::text, 'lax $[*]') element,
           LATERAL (SELECT element #>> '{{}}') texts (text)
      WHERE jsonb_typeof(metadata -> %(key)s::text) = 'array' OR (%(is_time)s AND left(text, 1) = '0')) wanted
JOIN {points} p USING (key)
WHERE code IS NOT NULL
  AND NOT EXISTS (SELECT FROM {tags} t WHERE (t.key, t.field, t.code) = (wanted.key, {field}, wanted.code))
"""


def _run(statement: str) -> Any:
    return op.get_bind().exec_driver_sql(statement, execution_options={"no_parameters": True})


def _renew_range_indexes() -> None:
    for name, table, definition, predicate in _run(_RANGE_INDEXES).all():
        found = _KEY.fullmatch(predicate)
        assert found, predicate
        key = _run(f"SELECT quote_literal({found[1]})").scalar()
        if _OLD_YEAR in definition:
            _recreate(name, definition.replace(_OLD_YEAR, _YEAR))
        elif _CLOCK in definition:
            text = f"(metadata ->> {key})"
            clock = f"""(CASE WHEN {text} COLLATE "C" ~ '{_CLOCK}' THEN {text}
                              WHEN {text} COLLATE "C" ~ '{_SHORT_CLOCK}' THEN lpad({text}, 5, '0') || ':00' END)"""
            _recreate(name, f'CREATE INDEX {name} ON {table} (({clock} COLLATE "C")) WHERE {predicate}')
        number = int(sha256(f"{key}array".encode()).hexdigest()[:12], 16)
        _run(
            f"CREATE INDEX IF NOT EXISTS {name.rpartition('_')[0]}_{number} ON {table} (age) "
            f"WHERE jsonb_typeof(metadata -> {key}) = 'array'"
        )


def _recreate(name: str, definition: str) -> None:
    _run(f"DROP INDEX ibldb.{name}")
    _run(definition)
    _run(f"ALTER INDEX ibldb.{name} ALTER COLUMN 1 SET STATISTICS 0")


def _arrays(data: bytes) -> dict[str, Any]:
    """An artifact is a run of .npy files: the names, then each array."""
    stream = io.BytesIO(data)
    names = np.lib.format.read_array(stream, allow_pickle=False)
    return {str(name): np.lib.format.read_array(stream, allow_pickle=False) for name in names}


def _tag_elements() -> None:
    for collection, generation, data in _run(_TAGGED).all():
        tagged = _arrays(bytes(data))
        tables = {kind: f"ibldb.{kind}_{collection}_{generation}" for kind in ("tags", "points")}
        if not all(_run(f"SELECT to_regclass('{table}')").scalar() for table in tables.values()):
            continue
        for field, (key, is_time) in enumerate(zip(tagged["keys"], tagged["is_time"], strict=True)):
            statement = _NEW_TAGS.format(
                **tables,
                instances=f"ibldb.instances_{collection}",
                field=field,
                code=_TIME_CODE if is_time else _OTHER_CODE,
                vector=", vector" if tagged["copies"] else "",
            )
            op.get_bind().exec_driver_sql(statement, {"key": str(key), "is_time": bool(is_time)})


def upgrade() -> None:
    _renew_range_indexes()
    _tag_elements()


def downgrade() -> None:
    """The new indexes and tags do no harm."""
