"""Predicts the rows of one SQL table into another.

The answers come from one snapshot and wait in a temporary file, so memory stays flat and the output is
locked only while it is written.
"""

import json
import pickle
import tempfile
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import IO, Any

from ibldb import settings
from ibldb.common.labels import literal
from ibldb.common.progress import progress
from ibldb.engine.query import sql_tables
from ibldb.engine.query.operation import Notices, Operation
from ibldb.engine.query.predict import check_shares
from ibldb.engine.query.search import replay
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import classes_of
from ibldb.errors import InvalidInput, full_disk_reported, shown
from ibldb.io.table import OneChunk
from ibldb.model.targets import Votes
from ibldb.postgres.session import Session
from ibldb.repository.handle import Handle
from ibldb.repository.user_tables import output as outputs
from ibldb.repository.user_tables.output import Texts
from ibldb.repository.user_tables.reader import Reader, TableName
from ibldb.repository.view import View

# The winner of a tied vote cannot be told from the shares, so this takes the whole vote.
_VOTE = Operation(SearchResult.vote)


def predict_into(
    handle: Handle, source: Any, output: str, options: Mapping[str, Any], *, overwrite: bool, shares: bool
) -> int:
    handle, options = replay.at(handle, options)
    store, name = handle.store, TableName.parse(output)
    with _spool() as spool:
        with sql_tables.reading(store, source) as reader:
            store.read(lambda s: outputs.check(s, name, reader.tables(), overwrite=overwrite), primary=True)
            run = handle.read(lambda s, view: _Run(reader, spool, shares).fill(handle, s, view, options))
            read = reader.tables()

        def write(session: Session) -> None:
            target = outputs.check(session, name, read, overwrite=overwrite)
            outputs.write(session, target, run.types, reader.key, run.chunks())

        store.write(write)
    run.notices.give()
    return run.size


@contextmanager
def _spool() -> Iterator[IO[bytes]]:
    try:
        with full_disk_reported(), tempfile.TemporaryFile() as file:
            yield file
    except OSError as error:
        raise InvalidInput(
            f"Cannot keep the answers in a temporary file: {error.strerror}. Set TMPDIR to a folder with room."
        ) from None


@dataclass
class _Run:
    """One pass over the source."""

    reader: Reader
    spool: IO[bytes]
    shares: bool
    size: int = 0
    types: dict[str, str] = field(default_factory=dict)
    notices: Notices = field(default_factory=Notices)

    def fill(self, handle: Handle, session: Session, view: View, options: Mapping[str, Any]) -> "_Run":
        entry = view.entry
        settings.options(entry.settings, options, entry.task)
        self._lay_out(session, view)
        self.spool.seek(0)
        self.spool.truncate()
        keys: deque[list[Any]] = deque()
        table = sql_tables.records(self.reader, entry.schema, keys, as_text=True)
        with progress("Predicting") as advance:
            for chunk in table.chunks():
                queries = OneChunk(table.names, chunk, table.name)
                pieces = _VOTE.in_snapshot(handle, session, view, queries, options)
                self.notices.add(pieces)
                rows = [(*keys.popleft(), *texts) for piece in pieces for texts in self._spelled(piece.value)]
                pickle.dump(list(zip(*rows, strict=True)), self.spool)
                self.size += chunk.size
                advance(chunk.size)
        return self

    def chunks(self) -> Iterator[Texts]:
        end = self.spool.seek(0, 2)
        self.spool.seek(0)
        while self.spool.tell() < end:
            yield pickle.load(self.spool)

    def _lay_out(self, session: Session, view: View) -> None:
        reader = self.reader
        if self.shares:
            check_shares(view.entry)
        if not reader.key:
            column = sql_tables.column_named(reader.types, view.entry.schema.roles.id_column)
            if not column:
                raise InvalidInput(
                    f"There is no primary key in {reader.name} to match the predictions to their rows. "
                    f"{sql_tables.key_remedy()}."
                )
            reader.key = (column,)
        added = {"prediction": _type_of(session, view)} | ({"probabilities": "jsonb"} if self.shares else {})
        if clash := added.keys() & set(reader.key):
            raise InvalidInput(
                f"The key {shown(min(clash))} has the name of an output column. Label it anew."
            )
        self.types = {name: reader.types[name].sql for name in reader.key} | added

    def _spelled(self, votes: Votes) -> Iterator[list[str | None]]:
        spell = str if self.types["prediction"] == "text" else literal
        for query, value in enumerate(votes.values):
            if value is None:
                yield [None, None] if self.shares else [None]
            elif votes.shares is None or not self.shares:
                yield [spell(value)]
            else:
                own = votes.shares[query]
                shares = {spell(votes.classes[at]): float(own[at]) for at in own.nonzero()[0].tolist()}
                yield [spell(value), json.dumps(shares)]


def _type_of(session: Session, view: View) -> str:
    if not view.entry.target.has_classes:
        return "double precision"
    classes = classes_of(session, view)
    types = set(map(type, classes))
    if types <= {str}:
        return "text"
    if types == {bool}:
        return "boolean"
    if not types <= {int, float}:
        return "jsonb"
    if types == {int} and all(abs(int(label)) < 2**63 for label in classes):
        return "bigint"
    return "double precision" if types == {float} else "numeric"
