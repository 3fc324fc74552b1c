"""A collection as one token may use it. Every request reaches the library through these two classes."""

import asyncio
import math
import re
import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException

from ibldb import aio
from ibldb.aio import AsyncCollection, AsyncDatabase
from ibldb.errors import InvalidInput, NotFound, shown
from ibldb.files import DecisionLayout, read_records, write_records
from ibldb.results import Change, Decision, Info, Instance, Neighbor
from ibldb.web.access import Access

Id = int | str
Rows = list[Any]
"""Dicts or lists. Never text, which the library would take for a path."""
Where = Mapping[str, Any] | None

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,30}")


class Permitted:
    """All of a collection. The methods that change it are called inside `changing`."""

    def __init__(
        self, db: AsyncDatabase, collection: AsyncCollection, access: Access, seconds: float
    ) -> None:
        self._db = db
        self._collection = collection
        self._seconds = seconds
        self.name = collection.name
        self.access = access

    @property
    def identity(self) -> object:
        """The same object for as long as the collection is not dropped or replaced."""
        return self._collection

    def check_writes(self) -> None:
        if self.access.read_only:
            raise HTTPException(403, "This token may only read.")

    @asynccontextmanager
    async def changing(self, note: str | None = None) -> AsyncIterator[None]:
        """One transaction, whose note starts with the name of whoever acts."""
        self.check_writes()
        async with self._db.transaction(": ".join(filter(None, [self.access.name, note])) or None):
            yield

    async def answer(self, verb: str, rows: Rows, **options: Any) -> Any:
        """The result of `predict`, `decide` or `explain`."""
        rows = self._own_rows(rows)
        # The library reads a lone dict quickest, but takes one that has only lists for a table's columns.
        is_lone = len(rows) == 1 and isinstance(rows[0], dict) and set(map(type, rows[0].values())) - {list}
        return await self._call(verb, rows[0] if is_lone else rows, **options)

    async def store(self, verb: str, rows: Rows, targets: list[Any] | None, **options: Any) -> list[Id]:
        """The result of `add` or `correct`."""
        ids: list[Id] = await self._call(verb, self._own_rows(rows), targets, **options)
        return ids

    async def relabel(self, targets: Mapping[Id, Any], **options: Any) -> int:
        """The keys of a JSON object are all text, so "7" also stands for the id 7 where there is no "7"."""
        numbers = {key: int(key) for key in targets if isinstance(key, str) and _WHOLE_NUMBER.fullmatch(key)}
        known = {one.id for one in await self.locked([*targets, *numbers.values()])}
        resolved = {}
        for key, target in targets.items():
            instance_id = key if key in known else numbers.get(key)  # type: ignore[arg-type]
            if instance_id not in known:
                raise NotFound(f"{shown(self.name)} has no instance with the id {shown(key)}.")
            resolved[instance_id] = target
        return int(await self._call("relabel", resolved, **options))

    async def relabel_matching(self, target: Any, where: Mapping[str, Any]) -> int:
        if not where:
            raise InvalidInput("An empty where would give every instance this target. Pass a condition.")
        return int(await self._call("relabel", target, where=self._own(where)))

    async def delete(self, ids: Sequence[Id] | None, where: Where) -> int:
        if ids is None and not where:
            raise InvalidInput("delete needs ids, or a where with a condition.")
        return int(await self._call("delete", ids, where=self._own(where)))

    async def find(self, text: str | None = None, where: Where = None, **options: Any) -> list[Instance]:
        return list(await self._call("find", text, where=self._own(where), **options))

    async def locked(self, ids: Sequence[Id]) -> list[Instance]:
        """Those of these instances that exist. Nobody else can change them until the transaction ends."""
        return await self.find(ids=ids, limit=None, lock=True)

    async def count(self, where: Where = None) -> int:
        return int(await self._call("count", self._own(where)))

    async def count_classes(self, where: Where = None) -> Mapping[Any, int]:
        counts: Mapping[Any, int] = await self._call("count_classes", self._own(where))
        return counts

    async def similar(self, instance: Instance, k: int) -> list[Neighbor]:
        """It takes an instance that has been found, so that no id from a request gets here unchecked."""
        (found,) = await self._call("similar", instance.id, k=k, ties="first")
        return list(found)

    async def suggest(self, count: int) -> list[Instance]:
        return await self._collection.suggest(count, where=self._own(None), timeout=math.inf)

    async def wrong_labels(self) -> tuple[list[Any], bool]:
        """The audit's suspects in the whole collection, and whether it saw every row. Show only what `find` gives."""
        found = await aio.audit(self._collection, reduce=False)
        return found.wrong_labels, found.examined == found.total

    async def decide_file(self, path: Path, **budget: Any) -> list[tuple[Decision, list[Neighbor]]]:
        """Each row's decision and a few look-alikes. The path is the server's own, for an upload."""
        # In a file, a name such as 7.0 reads as another tenant's. The filter then leaves it no neighbours.
        options: dict[str, Any] = {"where": self._own(None), "timeout": math.inf}
        decisions = await self._collection.decide(path, **budget, **options)
        nearest = await self._collection.neighbors(
            path, k=DecisionLayout.LOOK_ALIKES, ties="first", **options
        )
        return list(zip(decisions, nearest, strict=True))

    async def add_file(self, path: Path, **options: Any) -> list[Id]:
        """Store the rows of a file of the server's own, which have no target."""
        return list(await self._call("add", path, unlabelled="keep", **options))

    async def keep_history(self, days: int) -> None:
        self.check_writes()
        await self._call("configure", history_days=days)

    async def history(self, ids: Sequence[Id] | None = None, **options: Any) -> list[Change]:
        return list(await self._call("history", ids, scope=self.access.tenant, **options))

    async def with_rows(self, changes: list[Change], most: int) -> list[Change]:
        """Changes from `history`, each with at least its first few instances before and after."""
        ids = [key for change in changes for key in change.ids[:most]]
        details = (
            {found.number: found for found in await self._call("history", ids, limit=None)} if ids else {}
        )
        return [details.get(change.number, change) if change.ids else change for change in changes]

    async def undo(self, number: int) -> int:
        return int(await self._call("undo", number))

    async def _call(self, verb: str, *arguments: Any, **options: Any) -> Any:
        return await getattr(self._collection, verb)(*arguments, timeout=self._seconds, **options)

    def _own(self, where: Where) -> Where:
        return where

    def _own_rows(self, rows: Rows) -> Rows:
        return rows


class Confined(Permitted):
    """One tenant's part of a collection that has a scope. What belongs to others looks as if it did not exist."""

    def __init__(
        self, db: AsyncDatabase, collection: AsyncCollection, access: Access, seconds: float, info: Info
    ) -> None:
        assert info.scope is not None and access.tenant is not None
        super().__init__(db, collection, access, seconds)
        self._scope = info.scope
        self._id_column = info.id_column
        self._is_followed = info.follows is not None
        self._tenant = access.tenant

    async def answer(self, verb: str, rows: Rows, **options: Any) -> Any:
        # Their errors would tell which classes and changes the whole collection has.
        for name in options.keys() & {"class_weights", "as_of"}:
            raise HTTPException(403, f"A tenant's token cannot use {name}.")
        return await super().answer(verb, rows, **options)

    async def store(self, verb: str, rows: Rows, targets: list[Any] | None, **options: Any) -> list[Id]:
        rows = self._own_rows(rows)
        metadata = options.get("metadata") or []
        for number, document in enumerate(metadata if isinstance(metadata, list) else [metadata]):
            if isinstance(document, dict):
                self._check_tenant(document.get(self._scope), number)
        given = options.get("ids") or [row.get(self._id_column) for row in rows]
        if self._is_followed and None in given:
            raise HTTPException(
                403, "These rows come from a table, so a tenant's token can only correct them by id."
            )
        return await super().store(verb, rows, targets, **options | {"ids": await self._own_ids(given)})

    async def delete(self, ids: Sequence[Id] | None, where: Where) -> int:
        own = None if ids is None else [one.id for one in await self.locked(ids)]
        return await super().delete(own, where)

    async def undo(self, number: int) -> int:
        if [change.number for change in await self.history(before=number + 1, limit=1)] != [number]:
            raise NotFound(f"{shown(self.name)} has no change {number} of this tenant's.")
        return await super().undo(number)

    async def decide_file(self, path: Path, **budget: Any) -> list[tuple[Decision, list[Neighbor]]]:
        own, _ = await asyncio.to_thread(self._own_file, path)
        return await super().decide_file(own, **budget)

    async def add_file(self, path: Path, **options: Any) -> list[Id]:
        own, size = await asyncio.to_thread(self._own_file, path)
        ids = await super().add_file(own, ids=await self._own_ids([None] * size), **options)
        if len(await self.locked(ids)) < size:
            raise HTTPException(403, f"In a file, {shown(self._tenant)} reads as the name of another tenant.")
        return ids

    async def keep_history(self, days: int) -> None:
        raise HTTPException(403, "A tenant's token cannot change the collection's settings.")

    async def _own_ids(self, given: list[Id | None]) -> list[Id]:
        """New ids start with the tenant's name.

        Ids are the whole collection's. If a tenant could choose any, it could probe for those of others, or take
        them first. Generated numbers would tell it how many rows the others have.
        """
        prefix = self._tenant.replace("%", "%25").replace("/", "%2F") + "/"
        own = {one.id for one in await self.locked([key for key in given if key is not None])}
        for number, key in enumerate(given):
            if key is not None and key not in own and not str(key).startswith(prefix):
                raise InvalidInput(
                    f"The id {shown(key)} of row {number} is none of this tenant's. "
                    f"Start a new id with {shown(prefix)}, or leave it out."
                )
        return [prefix + secrets.token_hex(8) if key is None else key for key in given]

    def _own(self, where: Where) -> Where:
        own = {self._scope: self._tenant}
        return {"$and": [own, where]} if where else own

    def _own_rows(self, rows: Rows) -> Rows:
        for number, row in enumerate(rows):
            if not isinstance(row, dict):
                raise InvalidInput(
                    f"Row {number} is a list. With a tenant's token, give each row as an object."
                )
            self._check_tenant(row.get(self._scope), number)
        return [row | {self._scope: self._tenant} if row.get(self._scope) is None else row for row in rows]

    def _own_file(self, path: Path) -> tuple[Path, int]:
        """A copy that has the tenant's column, and its size. It keeps the format, so that its values read alike."""
        records = list(read_records(path))
        for number, record in enumerate(records, 1):
            self._check_tenant(record.get(self._scope), f"{number} below the column names")
        rows = self._own_rows(records)
        names = list(dict.fromkeys(name for row in rows for name in row))
        own = path.with_name(f"own_{path.name}")
        return own, write_records(own, names, [[[row.get(name) for name in names] for row in rows]])

    def _check_tenant(self, value: object, row: int | str) -> None:
        if value is not None and not (type(value) in (str, int) and str(value) == self._tenant):
            raise HTTPException(
                403,
                f"The {shown(self._scope)} of row {row} is not {shown(self._tenant)}, whose token this is.",
            )
