"""Beginning and ending to follow a table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ibldb.common.labels import Task, from_literal
from ibldb.engine.follow import decisions, rounds
from ibldb.engine.follow.table import FollowedTable
from ibldb.engine.query.decide import Budget
from ibldb.engine.query.sql_tables import column_named
from ibldb.engine.query.stored import check_predicts
from ibldb.engine.upkeep import maintain
from ibldb.engine.write import followed
from ibldb.errors import AlreadyExists, Conflict, DatabaseError, InvalidInput, SetupError, notify, shown
from ibldb.io.roles import named_by
from ibldb.io.table import clean_name
from ibldb.model import risk
from ibldb.postgres import locks
from ibldb.postgres.builds import building
from ibldb.postgres.session import Session
from ibldb.repository import catalog, watchers
from ibldb.repository.catalog import Entry, Follow
from ibldb.repository.follow import output, queue, source, states, trigger
from ibldb.repository.follow.source import Source
from ibldb.repository.handle import Handle
from ibldb.repository.user_tables import output as outputs
from ibldb.repository.user_tables.reader import ColumnType, SqlTable, TableName

_INTEGERS = ("int2", "int4", "int8")
_SAMPLED_IDS = 1000
_WAIT_FOR_WRITERS = 1.0


def follow(handle: Handle, table: Any, output_name: str | None, budget: Budget, *, write_back: bool) -> None:
    """The trigger is committed first, and the first load is then taken from the queue like any other change."""
    store = handle.store
    if store.current:
        raise InvalidInput("Following makes transactions of its own. Call follow() after the block.")
    given = SqlTable.of(store.pool, table)
    name = given._table_name()
    if name is None:
        raise InvalidInput("A select has no trigger. Pass the name of a table.")
    wanted = Follow(
        table=".".join(part for part in name if part),
        key=list(given.key),
        max_error=budget.max_error,
        tolerance=budget.tolerance,
        write_back=write_back,
    )
    destination = None if output_name is None else TableName.parse(output_name)
    if not followed.in_turns(store, partial(_begin, handle, name, destination, wanted), followed.TURNS):
        raise Conflict(
            f"An open transaction, or a VACUUM, has kept {name} or the collection busy for half a minute. "
            "Nothing changed; try again when it has ended."
        )
    try:
        catch_up(handle)
    except DatabaseError as error:
        notify(
            f"The table is followed, but not all of it is taken in yet. {error} To go on, call maintain()."
        )


def catch_up(handle: Handle) -> None:
    store = handle.store
    follower = rounds.follower(store, handle.entry.name)
    if follower is None:
        return
    store.read(partial(watchers.wake, collection=handle.entry.name), snapshot=False, primary=True)
    rounds.apply_all(follower)
    for done in maintain.maintain(store, {handle.entry.name}) if store.does_upkeep else ():
        if done.action == "failed":
            notify(f"The table is followed, but the upkeep failed. {done.message}")
    rounds.decide_all(follower)


def unfollow(handle: Handle) -> None:
    def work(session: Session, entry: Entry) -> None:
        if entry.follow:
            followed.stop(handle.store, session, entry)
            catalog.note_follow(session, entry, None)

    handle.change(work)


def refuse_to_forget_rows(session: Session, entry: Entry, ids: Sequence[str]) -> None:
    """A row that is still in the table would come back. So would one that a step has read already."""
    if not (entry.follow and queue.lock(session, entry)):
        return
    table = source.followed(session, entry)
    present = (
        FollowedTable(session, entry, followed.usable_source(session, entry)).present(ids) if table else ()
    )
    if present:
        raise followed.refusal(entry, f"Delete the row {shown(from_literal(min(present)))} there")


def _begin(
    handle: Handle,
    name: TableName,
    destination: TableName | None,
    wanted: Follow,
    session: Session,
    seconds: float,
) -> None:
    with building(session):
        locks.of_catalog(session, handle.entry.id)
        old = handle.refresh(session)
        queue.lock(session, old)
        table = source.named(session, old, name)
        earlier = source.followed(session, old)
        is_same_table = earlier is not None and earlier.oid == table.oid
        if old.follow and earlier and not is_same_table:
            raise AlreadyExists(f"{shown(old.name)} follows the table {earlier.name}. First call unfollow().")
        entry = _checked(session, old, table, wanted)
        assert entry.follow is not None
        follow = _with_output(session, old, entry.follow, table, destination)
        # A direct write that knows nothing of the table has to end before the first look at the instances.
        locks.exclusive(session, old.id, _WAIT_FOR_WRITERS)
        if not entry.generation:
            catalog.save(session, entry)
        catalog.note_follow(session, entry, follow)
        queue.begin(session, entry)
        with locks.waiting_at_most(session, seconds):
            if earlier and not is_same_table:
                trigger.drop(session, entry.id)
            trigger.define(session, entry.id, table, follow.key)
            if not (is_same_table and table.has_trigger_always_on):
                trigger.attach(session, entry.id, table)


def _checked(session: Session, entry: Entry, table: Source, wanted: Follow) -> Entry:
    """The entry as it will be, if the collection can follow this table."""
    if entry.task:
        check_predicts(entry, "to follow")
    roles = entry.schema.roles if entry.generation else entry.roles
    if roles.target is None or entry.schema.is_array:
        raise InvalidInput(
            f"{shown(entry.name)} does not know which column has the labels. Create it from the table, with target=."
        )
    if table.name.schema == session.schema:
        raise InvalidInput(
            f"The table {table.name} is in a reserved schema. Move it to another, such as public."
        )
    target = column_named(table.types, roles.target)
    if target is None:
        raise InvalidInput(
            f"There is no column {shown(roles.target)} for the target in the table {table.name}."
        )
    task = entry.task or _task(table.types[target], target)
    risk.checked_tolerance(wanted.tolerance, has_classes=task == "classification")
    follow = replace(
        wanted,
        key=_key(session, entry, table, wanted.key) if table.is_followable else [],
        target=target,
        types={name: type_.sql for name, type_ in table.types.items()},
        prediction_type=_prediction_type(table.types[target], task),
        has_open_kinds=entry.follow.has_open_kinds if entry.follow else not entry.generation,
    )
    entry = replace(entry, task=task, follow=follow)
    why = followed.obstacle(entry, table)
    if why:
        raise SetupError(why) if table.hides_rows else InvalidInput(why)
    if follow.write_back and not source.may_update(session, table, target):
        raise SetupError(
            f"write_back=True needs the right to update {shown(target)} in {table.name}. Grant it."
        )
    if not entry.generation:
        return _with_key_as_id(entry, follow.key)
    _refuse_other_data(session, entry, table)
    return entry


def _task(type_: ColumnType, column: str) -> Task:
    """For a collection without data. The first rows may all lack their labels, so the column's type has to say."""
    if type_.name in _INTEGERS:
        raise InvalidInput(
            f"The targets in {shown(column)} are whole numbers, which may be classes or amounts. "
            'Create the collection with task="classification" or task="regression".'
        )
    return "regression" if type_.category == "N" else "classification"


def _prediction_type(type_: ColumnType, task: Task) -> str:
    """One that can be assigned to the target's column. An enum is text, so that the output never depends on it."""
    if task == "regression":
        return "double precision"
    if type_.name in _INTEGERS:
        return "bigint"
    return {"B": "boolean", "N": "numeric"}.get(type_.category, "text")


def _key(session: Session, entry: Entry, table: Source, given: list[str]) -> list[str]:
    """The columns that give the ids: those that are named, or the collection's id column, or the primary key."""
    id_column = column_named(table.types, entry.schema.roles.id_column or entry.roles.id_column)
    named = given or ([id_column] if id_column else None)
    candidates = [
        key for key in source.unique_keys(session, table) if named is None or set(key) == set(named)
    ]
    if not candidates:
        lacking = f"no unique index on {shown(named)}, or allows nulls there" if named else "no primary key"
        raise InvalidInput(
            f"The table {table.name} has {lacking}. Following needs one, to tell its rows apart."
        )
    return named or candidates[0]


def _with_key_as_id(entry: Entry, key: list[str]) -> Entry:
    """As when a collection is created from the table, the key is no feature."""
    roles = entry.roles
    free = [name for name in map(clean_name, key) if name not in (*roles.kinds, *named_by(roles))]
    if len(key) == 1 and free:
        return replace(entry, roles=replace(roles, id_column=free[0]))
    return replace(entry, roles=replace(roles, ignore=(*roles.ignore, *free)))


def _refuse_other_data(session: Session, entry: Entry, table: Source) -> None:
    """Instances without a row are deleted. That is right for rows that have left, and not for data from elsewhere."""
    assert entry.follow is not None
    remedy = "Put those rows into the table, or create the collection from it."
    ids = states.sample_of_ids(session, entry, _SAMPLED_IDS)
    if states.are_generated(session, entry, ids):
        raise InvalidInput(
            f"The ids of {shown(entry.name)} were generated, so they do not say which rows of {table.name} its "
            "instances are. Create it from the table, or with the table's key for id_column."
        )
    present = FollowedTable(session, entry, table).present(ids)
    if 2 * len(present) < len(ids):
        example = shown(from_literal(min(set(ids) - present)))
        raise InvalidInput(
            f"Most instances of {shown(entry.name)}, such as {example}, are no rows of {table.name}, and following "
            f"it would delete them. {remedy}"
        )


def _with_output(
    session: Session, old: Entry, follow: Follow, table: Source, destination: TableName | None
) -> Follow:
    """Make the output, or empty it. One that this collection has kept in the same way stays as it is."""
    if destination is not None:
        follow = _checked_output(session, old, follow, table, destination)
    kept = old.follow
    is_kept = kept and (kept.output, output.types_of(kept)) == (follow.output, output.types_of(follow))
    if is_kept and decisions.obstacle(session, follow) is None:
        return follow
    states.clear(session, old)
    if follow.output:
        name = output.name_of(follow)
        exists = bool(output.columns(session, name))
        with locks.waiting_at_most(session, _WAIT_FOR_WRITERS):
            outputs.write(session, outputs.Output(name, exists), output.types_of(follow), follow.key, ())
        if not exists:
            output.share_like(session, table, name)
    return follow


def _checked_output(session: Session, old: Entry, follow: Follow, table: Source, name: TableName) -> Follow:
    clashes = [column for column in follow.key if column in output.OWN_COLUMNS]
    if clashes:
        raise InvalidInput(f"The key {shown(clashes[0])} has the name of an output column. Rename it.")
    name = outputs.check(session, name, set(), overwrite=True).name
    if name == table.name:
        raise InvalidInput(f"The output {name} is the followed table. Choose another name.")
    owner = output.owner(session, name)
    if owner not in (None, old.name):
        raise AlreadyExists(f"The table {name} is the output of {shown(owner)}. Choose another name.")
    return replace(follow, output=[str(name.schema), name.name])
