"""Users' own SQL tables as instances."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, time
from typing import Any

from ibldb.common.labels import Id, Task, check_id
from ibldb.engine.query.sql_tables import column_named, key_remedy, reading, records
from ibldb.errors import InvalidInput, notify, shown
from ibldb.io.intake import Intake
from ibldb.io.roles import named_by
from ibldb.io.table import Chunk, Table, clean_name
from ibldb.model.rows import Batch
from ibldb.model.schema import Roles, Schema
from ibldb.model.values import canonical_time, plain
from ibldb.postgres.store import Store
from ibldb.repository.user_tables.reader import Reader, is_sql


@contextmanager
def intake(store: Store, data: Any, y: Any, *, needs_ids: bool = False, **per_row: Any) -> Iterator[Intake]:
    """Any data on its way in. A SQL table is read from one snapshot, which lasts as long as the block."""
    if not is_sql(data):
        yield Intake(data, y, **per_row)
        return
    with reading(store, data) as reader, reader.building(store.pool):
        taken = _SqlIntake(reader, y, per_row, needs_ids=needs_ids)
        yield taken
    if taken.has_generated_ids:
        notify(
            f"There is no primary key in {reader.name}, so the ids are generated, and loading it again "
            f"would store its rows twice. {key_remedy()}."
        )


def let_go(taken: Intake | None) -> None:
    """Release a SQL table's locks before the block ends, once its rows are stored."""
    if isinstance(taken, _SqlIntake):
        taken._reader.let_go()


class _SqlIntake(Intake):
    """Takes the ids from the key, unless the call or the collection's id column gives them."""

    def __init__(self, reader: Reader, y: Any, per_row: dict[str, Any], *, needs_ids: bool) -> None:
        super().__init__(records(reader, Schema()), y, **per_row)
        self._reader = reader
        self._per_row = per_row
        self._needs_ids = needs_ids
        self.has_generated_ids = False

    def infer(
        self, roles: Roles, task: Task | None, *, has_others: bool = False, learns: bool = False
    ) -> tuple[Schema, Task] | None:
        """A key is no feature, unless `kinds` names it."""
        taken = {column_named(self._reader.types, name) for name in (*named_by(roles), *roles.kinds)}
        free = [clean_name(name) for name in self._reader.key if name not in taken]
        if len(self._reader.key) == len(free) == 1 and not (roles.id_column or self._has_ids):
            roles = replace(roles, id_column=free[0])
        else:
            roles = replace(roles, ignore=(*roles.ignore, *free))
        return super().infer(roles, task, has_others=has_others, learns=learns)

    def batches(self, schema: Schema, task: Task) -> Iterator[Batch]:
        reader = self._reader
        roles = schema.roles
        id_column = column_named(reader.types, roles.id_column)
        is_keyed = not self._has_ids and (id_column is None or (id_column,) == reader.key)
        if is_keyed and not reader.key and self._needs_ids:
            raise InvalidInput(
                f"replace=True needs ids, and there is no primary key in {reader.name}. {key_remedy()}."
            )
        ignore = (*roles.ignore, *map(clean_name, reader.key))
        roles = replace(roles, ignore=ignore, id_column=None if is_keyed and reader.key else roles.id_column)
        self._table = _KeyedRecords(reader, schema) if is_keyed and reader.key else records(reader, schema)
        for batch in super().batches(replace(schema, roles=roles), task):
            self.has_generated_ids = batch.ids is None
            yield batch

    @property
    def _has_ids(self) -> bool:
        return self._per_row.get("ids") is not None


class _KeyedRecords(Table):
    """The rows with the ids that their key gives them."""

    def __init__(self, reader: Reader, schema: Schema) -> None:
        self._reader = reader
        self._schema = schema
        plain_rows = records(reader, schema)
        self.name = plain_rows.name
        self.names = plain_rows.names
        self.declared = plain_rows.declared

    def chunks(self) -> Iterator[Chunk]:
        keys: deque[list[Any]] = deque()
        for chunk in records(self._reader, self._schema, keys).chunks():
            yield replace(chunk, ids=[_id(keys.popleft(), self._reader) for _ in range(chunk.size)])


def _id(key: list[Any], reader: Reader) -> Id:
    if len(key) == 1 and key[0] is None:
        raise InvalidInput(f"The key {shown(reader.key[0])} is null in a row of {reader.name}. Fill it in.")
    return id_of_key(key)


def id_of_key(key: Sequence[Any]) -> Id:
    """One column's value, or a JSON list of several."""
    parts = [_key_part(value) for value in key]
    return check_id(parts[0] if len(parts) == 1 else json.dumps(parts, ensure_ascii=False), "A row's key")


def _key_part(value: Any) -> Id | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, date | time):
        return canonical_time(value)
    if isinstance(value, bytes):
        return value.hex()
    whole = plain(value)
    return whole if type(whole) is int else str(value)
