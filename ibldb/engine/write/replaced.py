"""The stored instances, as a load that replaces some of them sees them."""

from collections.abc import Collection, Sequence
from typing import Any

from ibldb.common.labels import Id, Label, from_literal, literal
from ibldb.engine.query.stored import classes_of
from ibldb.io.replacing import Old
from ibldb.postgres.session import Session
from ibldb.repository import replacing
from ibldb.repository.catalog import Entry
from ibldb.repository.view import View


class Replaced:
    """Implements `ingest.replacing.Stored`."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self._session, self._entry = session, entry

    def instances(self, ids: Sequence[Id]) -> list[Old]:
        rows = replacing.locked(self._session, self._entry, list(map(literal, ids)))
        return [
            Old(from_literal(id_), from_literal(target), weight, metadata or {}, cells, numbers)
            for id_, target, weight, metadata, cells, numbers in rows
        ]

    def metadata_examples(self, keys: Collection[str]) -> dict[str, Any]:
        return replacing.metadata_examples(self._session, self._entry, keys)

    def classes(self) -> list[Label]:
        return classes_of(self._session, View(self._entry))
