"""Relabelling and deleting. Both take effect at commit."""

import os
from functools import partial
from typing import Any

from ibldb.common import deadline
from ibldb.common.labels import check_id, check_target, literal
from ibldb.engine.query.history import refuse_mistyped
from ibldb.engine.query.stored import absent, check_predicts, classes_of, has, id_literals
from ibldb.engine.query.where import check_deletion
from ibldb.engine.write.writer import Writer
from ibldb.errors import InvalidInput, shown
from ibldb.io import corrections, filters
from ibldb.io.file import File
from ibldb.io.sources import open_table
from ibldb.io.table import Table
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.view import View


def relabel(handle: Handle, targets: Any) -> int:
    if isinstance(targets, str | os.PathLike | File | Table):
        targets = _corrections(handle, open_table(targets))
    if not hasattr(targets, "items"):
        raise InvalidInput(f"relabel takes a mapping from ids to their new targets, not {shown(targets)}.")
    given = {}
    for key, target in targets.items():
        deadline.check()
        given[literal(check_id(key))] = target

    def work(session: Session, entry: Entry) -> int:
        check_predicts(entry, "to change")
        labels = []
        for key, target in given.items():
            deadline.check()
            labels.append(check_target(target, entry.task, f"The target for id {key}"))
        # A column with NaN for its unlabelled rows has given classes such as 1.0. New ones become floats too,
        # since predictions that mix floats and integers would be an array of objects.
        if entry.profile.unlabelled and set(map(type, classes_of(session, View(entry)))) == {float}:
            labels = [
                float(label) if type(label) is int and abs(label) < 2**53 else label for label in labels
            ]
        if not given:
            return 0
        if not entry.generation:
            raise absent(entry, given)
        writer = Writer(handle, session, entry)
        found = writer.relabel(list(given), list(map(literal, labels)))
        missing = [key for key in given if key not in found]
        if missing:
            raise absent(entry, missing)
        return writer.finish("relabel")

    return handle.write(work)


def _corrections(handle: Handle, table: Table) -> Any:
    entry, classes = handle.read(lambda session, view: (view.entry, classes_of(session, view)))
    return corrections.new_targets(table, entry.schema, entry.task, classes, partial(has, handle))


def delete(handle: Handle, ids: Any, where: object) -> int:
    wanted = None if ids is None else id_literals(ids)

    def work(session: Session, entry: Entry) -> int:
        condition = filters.parse(where, entry.schema)
        if ids is None and condition is None:
            raise InvalidInput(
                "delete needs ids, or a where with a condition. To remove everything, use drop().",
                options=["where"],
            )
        if not entry.generation:
            return 0
        writer = Writer(handle, session, entry)
        if wanted:
            refuse_mistyped(session, entry, wanted, wanted)
        writer.delete(wanted, check_deletion(session, View(entry), condition))
        return writer.finish("delete")

    return handle.write(work)
