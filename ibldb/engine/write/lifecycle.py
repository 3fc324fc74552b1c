"""Creating, finding and dropping collections."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ibldb import settings
from ibldb.common.labels import check_text
from ibldb.engine.query.stored import check_class_weights
from ibldb.engine.write import add, choices, embed, followed, sql_intake
from ibldb.errors import AlreadyExists, InvalidInput, NotFound, notify, shown, suggestion
from ibldb.io.intake import Intake
from ibldb.model import recency
from ibldb.model.schema import Roles
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build
from ibldb.postgres.failures import Duplicate
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, storage
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle, drop_leftovers_after_commit
from ibldb.repository.history import retention
from ibldb.settings import Settings


def draft(name: object, task: object, roles: Roles, given: Mapping[str, Any]) -> Entry:
    """A checked entry that is not stored yet."""
    if task not in (None, "classification", "regression", "search"):
        raise InvalidInput(
            f'task cannot be {shown(task)}. Choose "classification", "regression" or "search".',
            options=["task"],
        )
    if task == "search" and roles.target:
        raise InvalidInput(
            f'task="search" has no target. To keep {shown(roles.target)} with the rows, '
            f"name it in metadata_columns."
        )
    defaults = Settings(scale="standard" if roles.target else "none")
    choice = choices.in_create(given, task)
    chosen = settings.updated(defaults, choice.changes, task)
    recency.check(chosen.recency, has_time=roles.time is not None)
    return Entry(
        _checked(name),
        task,
        roles,
        chosen,
        scale_is_open="scale" not in given and not roles.target,
        learning=choice.learning,
    )


def create(store: Store, entry: Entry, intake: Intake | None, *, overwrite: bool) -> Handle:
    def work(session: Session) -> Handle:
        old = catalog.find(session, entry.name) if overwrite else None
        if old and old.follow:
            session.after_commit["followed", old.id] = partial(_after_replacing_follower, old, intake)
        if old:
            # Others go on reading the old collection until the commit.
            _remove(store, session, old)
        try:
            handle = Handle(store, catalog.insert(session, entry))
        except AlreadyExists as error:
            raise Duplicate(str(error)) if overwrite else error from None
        storage.create(session, handle.entry)
        if entry.settings.history_days:
            retention.begin(session, handle.entry)
        if intake:
            add.add(handle, intake, overwrite=False, keep_ids=False)
            check_class_weights(session, handle.view, handle.entry.settings)
        return handle

    with embed.ahead(entry, intake):
        return store.write(as_build(work))


def _after_replacing_follower(old: Entry, intake: Intake | None) -> None:
    """The new data may have come from the same table, whose trigger cannot be dropped while it is being read."""
    sql_intake.let_go(intake)
    notify(f"{shown(old.name)} no longer follows a table. To go on, call follow() again.")


def find(store: Store, name: object) -> Handle:
    return Handle(store, store.read(lambda session: _existing(session, name), primary=True))


def drop(store: Store, name: object) -> None:
    store.write(as_build(lambda session: _remove(store, session, _existing(session, name))))


def _remove(store: Store, session: Session, entry: Entry) -> None:
    locks.of_catalog(session, entry.id)
    followed.stop(store, session, entry)
    locks.exclusive(session, entry.id)
    catalog.remove(session, entry)
    drop_leftovers_after_commit(store, session, entry.id)


def _existing(session: Session, name: object) -> Entry:
    entry = catalog.find(session, _checked(name))
    if entry:
        return entry
    raise NotFound(f"There is no collection {shown(name)}. {suggestion(name, catalog.names(session))}")


def _checked(name: object) -> str:
    if not isinstance(name, str) or not name:
        raise InvalidInput(f"A collection's name is some text, not {shown(name)}.")
    return check_text(str(name), "The collection's name")
