"""A write's texts are embedded before its transaction, which would otherwise hold its locks for minutes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ibldb.common.labels import Task
from ibldb.common.progress import progress
from ibldb.errors import InvalidInput, shown
from ibldb.io.intake import Intake
from ibldb.model.columns.text import TextColumn
from ibldb.model.encodings import embeddings
from ibldb.model.schema import Schema
from ibldb.repository.catalog import Entry


@contextmanager
def ahead(entry: Entry, intake: Intake | None, known: tuple[Schema, Task] | None = None) -> Iterator[None]:
    """Read the input once beforehand. Within the block, reading it again finds its embeddings ready.

    It is read as the collection's rows, unless its schema and task are `known` to be others.
    """
    if not (intake and entry.settings.text_model):
        yield
        return
    with embeddings.remembered() as is_first:
        if is_first and not known:
            known = (entry.schema, entry.task) if entry.generation and entry.task else inferred(entry, intake)
        if is_first and known and known[0].embedding_width:
            with progress("Embedding", intake.size) as advance:
                for rows in intake.rehearsal(*known):
                    advance(len(rows))
        yield


def inferred(entry: Entry, intake: Intake) -> tuple[Schema, Task] | None:
    """What a collection's first data implies, with its text columns under the collection's model."""
    asked = entry.roles, entry.task, entry.settings.text_model, entry.settings.learn
    if intake.inferred is None or intake.inferred[0] != asked:
        with progress("Reading"):
            found = intake.infer(entry.roles, entry.task, learns=entry.settings.learn)
        if found:
            schema, task = found
            found = with_model(schema, entry.settings.text_model), task
        if found and entry.settings.text_model and not found[0].embedding_width:
            raise InvalidInput(
                'text_model is given, but no column is text. Name one, as in kinds={"title": "text"}.'
            )
        intake.inferred = asked, found
    return intake.inferred[1]


def with_model(schema: Schema, model: str | None) -> Schema:
    """New text columns take the model, and those that have one must find the same revision in it."""
    if not model:
        return schema
    columns = tuple(c.with_model(model) if isinstance(c, TextColumn) else c for c in schema.columns)
    return replace(schema, columns=columns)


def moved(entry: Entry, before: str | None) -> Entry:
    """The entry after a change to `text_model`, which once there is data can only say where the same model is."""
    if not entry.generation or entry.settings.text_model == before:
        return entry
    if not (before and entry.settings.text_model):
        raise InvalidInput(
            f"The first data fixed how {shown(entry.name)} reads text, so text_model cannot change. "
            "Load it again, with create(replace=True)."
        )
    return replace(entry, schema=with_model(entry.schema, entry.settings.text_model))
