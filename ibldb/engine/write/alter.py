"""Adds and drops columns, and takes that back."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from ibldb.common.labels import Id, literal
from ibldb.engine import evidence
from ibldb.engine.query.stored import absent
from ibldb.engine.upkeep import lessons
from ibldb.engine.upkeep.rebuild import rebuild
from ibldb.engine.write import choices, embed, followed, sql_intake, timing
from ibldb.engine.write.past_rows import Feature, Past
from ibldb.engine.write.rewrite import Filled, rewrite
from ibldb.errors import InvalidInput, NotFound, notify, shown, suggestion
from ibldb.io.corrections import ids_from_text
from ibldb.io.dialect import Dialect
from ibldb.io.intake import Intake, check_roles
from ibldb.io.names import names_listed, written_names
from ibldb.io.roles import column_names
from ibldb.io.table import Chunk, OneChunk
from ibldb.io.value_reader import ValueReader
from ibldb.model.reshape import altered, altered_roles, by_column, relocated
from ibldb.model.rows import Batch, by_position
from ibldb.model.schema import Roles, Schema
from ibldb.postgres import locks
from ibldb.postgres.session import Row, Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, instances, reading, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.handle import Handle
from ibldb.repository.history.log import Logged, Recorder
from ibldb.repository.reading import AGE, ID, METADATA
from ibldb.repository.user_tables.reader import is_sql
from ibldb.repository.view import View
from ibldb.settings import is_learned

# These were learned for the columns that there were, and would give a new one no say.
_LEARNED = ("projection", "learned_distance")


def alter(handle: Handle, add: Any, drop: Any, kinds: Any, locations: Any) -> None:
    add = add.to_frame() if hasattr(add, "to_frame") else add
    dropped = list(column_names(drop, "drop"))
    roles = check_roles(
        target=None, id_column=None, metadata_columns=None, ignore=None, kinds=kinds, locations=locations
    )
    named = [*roles.kinds, *(part for parts in roles.locations.values() for part in parts)]
    if add is None and named:
        raise InvalidInput(
            f"{'kinds' if roles.kinds else 'locations'} describes the columns in add. To change "
            f"{names_listed(named)}, give add the ids and those values, from "
            "to_pandas(), and name the same in drop.",
            options=["kinds" if roles.kinds else "locations", "add", "drop"],
        )
    if add is None and not dropped:
        raise InvalidInput(
            "Give add a table of ids and new columns, whose kinds you may state, "
            "or drop the names of columns.",
            options=["add", "kinds", "drop"],
        )
    entry = handle.read(lambda _, view: view.entry, primary=True)
    _check(entry, Schema(), dropped, may_empty=add is not None)
    with nullcontext() if add is None else sql_intake.intake(handle.store, add, None) as intake:
        added = _infer(intake, entry, roles, dropped, has_key=is_sql(add)) if intake else Schema()
        added = embed.with_model(added, entry.settings.text_model)

        def work(session: Session, entry: Entry) -> Entry:
            _check(entry, added, dropped)
            _refuse_metadata_keys(session, entry, added, dropped)
            _refuse_written(session, entry, added, dropped)
            schema = altered(entry.schema, added, dropped)
            new = replace(entry, schema=schema, roles=altered_roles(entry.roles, added, dropped))
            filled = _filled(session, entry, intake, added) if intake else ()
            names = [column.name for column in added.columns]
            return apply(handle.store, session, entry, new, names, dropped, filled, None, {})

        with embed.ahead(entry, intake, (added, "search")):
            handle.entry = handle.change(work)


def undo(store: Store, session: Session, entry: Entry, change: Logged, before: dict[str, Any]) -> Entry:
    """Drop the columns that the change added, and bring back those that it dropped, with the values of then."""
    assert change.alteration
    schema, roles, added, dropped = change.alteration
    past = Past(session, entry)
    then = past.layout_before(change.place)
    staying = {column.name: column for column in entry.schema.columns if column.name not in added}
    clashing = sorted(staying.keys() & set(dropped))
    if clashing:
        raise InvalidInput(
            f"Change {change.number} cannot be undone, as the collection has gained another "
            f"{names_listed(clashing)} since. Change the columns yourself."
        )
    # Columns that were empty then, and have had their first value since.
    gained = tuple(column for name, column in staying.items() if name not in schema.positions)
    schema = altered(relocated(schema, entry.schema, entry.settings.text_model), Schema(gained), ())
    returning = [column for column in schema.columns if column.name in dropped]

    # Instances that came since a feature took on a role have it in their metadata alone.
    special = [column for column in returning if column.name in entry.schema.roles.special.values()]
    dialect = Dialect(OneChunk([], Chunk([], 0, by_position)), schema.conventions)
    readers = {column: ValueReader(column, dialect, column.name) for column in special}

    def as_features(metadata: dict[str, Any]) -> dict[Feature, Any]:
        return {
            then.feature(column.name): reader.read_all([metadata.get(column.name)], lambda _: "an instance")[
                0
            ]
            for column, reader in readers.items()
        }

    def filled() -> Iterator[Filled]:
        if not dropped:
            return
        for chunk in reading.everything(session, View(entry)):
            latest = past.latest([row[ID] for row in chunk])
            stored = []
            rows = []
            metadata = []
            for today in chunk:
                row = latest[today[ID], today[AGE]]
                row = row._replace(features=row.features | as_features(today[METADATA] or {}))
                keys = {name: value for name, value in then.metadata(row).items() if name in dropped}
                if keys or any(then.feature(column.name) in row.features for column in returning):
                    stored.append(today)
                    rows.append(row)
                    metadata.append(keys)
            if stored:
                yield Filled(stored, {column: then.cells(column, rows) for column in returning}, metadata)

    new = replace(entry, schema=schema, roles=roles)
    return apply(store, session, entry, new, dropped, added, filled(), change, before)


def apply(
    store: Store,
    session: Session,
    old: Entry,
    new: Entry,
    added: list[str],
    dropped: list[str],
    filled: Iterable[Filled],
    undoes: Logged | None,
    restored: dict[str, Any],
) -> Entry:
    """Rewrite the instances for the `new` entry's columns, rebuild, and record that as one change."""
    followed.refuse_missing_columns(session, old, new)
    choice = choices.in_undo(old, restored)
    suited = _suited(old, new.schema, added, dropped)
    changes = suited | choice.changes
    time = new.schema.roles.time
    if time is None:
        changes["recency"] = 0.0
    new = replace(new, settings=replace(old.settings, **changes), learning=choice.learning)
    locks.exclusive(session, old.id)
    recorder = Recorder(session, old, undoes)
    size, found = rewrite(session, old, new.schema, recorder.id, dropped, filled)
    if time is not None and time != old.schema.roles.time:
        timing.take_on(session, new)
    # They count as changed, which makes a calibration stale.
    upkeep.count_changes(session, old, size)
    has_other_roles = new.schema.roles.special != old.schema.roles.special
    if _must_learn(old, new, restored, has_other_features=bool(suited) or has_other_roles):
        new = lessons.learned_afresh(session, new, "the columns had changed")
    new = rebuild(store, session, new, refit=True)
    if new.settings.learn and new.evidence is old.evidence:
        new = catalog.save(session, replace(new, evidence=evidence.renewed(session, new)))
    before, after = choices.recorded(old, new)
    before |= {"columns": dropped, "schema": [old.schema.to_json(), old.roles.to_json()]}
    recorder.finish("undo" if undoes else "alter", size, (before, {"columns": added} | after))
    if added and found < size:
        notify(f"{size - found:,} of the {size:,} instances have no value in {names_listed(added)}.")
    if old.settings.projection and not (new.settings.projection or is_learned(old.settings.projection)):
        notify("projection was made for other columns, and is now off. For another, call tune().")
    return new


def _must_learn(old: Entry, new: Entry, restored: dict[str, Any], *, has_other_features: bool) -> bool:
    """Whether the features have changed under a lesson, and no undo brings back the one that suits them."""
    if "learned_distance" in restored:
        return new.learning.lacks_distance
    has_lost_distance = any(is_learned(old.settings[name]) and not new.settings[name] for name in _LEARNED)
    return has_lost_distance or (new.settings.learn and has_other_features)


def _suited(entry: Entry, schema: Schema, added: list[str], dropped: list[str]) -> dict[str, Any]:
    """The settings that name features, for these columns."""
    if schema.columns == entry.schema.columns and not schema.positions.keys() & added:
        return {}
    weights = entry.settings.feature_weights or {}
    kept = type(weights)({name: weight for name, weight in weights.items() if name not in dropped})
    return {"feature_weights": kept or None} | dict.fromkeys(_LEARNED)


def _check(entry: Entry, added: Schema, dropped: list[str], *, may_empty: bool = False) -> None:
    schema = entry.schema
    roles = entry.schema.roles
    if not entry.generation:
        raise InvalidInput("The collection has no data yet. Its first rows will fix the columns.")
    if schema.is_array:
        raise InvalidInput(
            "An array's features have no names to alter. Give one a weight of 0 in feature_weights, "
            "or create the collection again."
        )
    fixed = {roles.target: "target", roles.id_column: "id column"}
    columns = [*(column.name for column in schema.columns), *roles.metadata_columns]
    for name in (*dropped, *added.positions, *added.left_out):
        if name in fixed:
            raise InvalidInput(
                f"Column {shown(name)} is the {fixed[name]}, which cannot be altered. Leave it out."
            )
        whole = schema.parts.get(name)
        if whole and whole.name not in dropped:
            raise InvalidInput(
                f"Column {shown(name)} is part of {shown(whole.name)}. Name that in drop.", options=["drop"]
            )
        if name in dropped and name not in columns:
            raise NotFound(f"There is no column {shown(name)} to drop. {suggestion(name, columns)}")
        if name in columns and name not in dropped:
            raise InvalidInput(
                f"The collection has a column {shown(name)} already. Give only the ids and the new columns, "
                "or replace it by naming it in drop too.",
                options=["drop"],
            )
        if name in dropped and name in added.left_out:
            raise InvalidInput(
                f"The new {shown(name)} would be no feature, as {added.left_out[name]}. Name it in kinds.",
                options=["kinds"],
            )
    if not (may_empty or added.columns or schema.positions.keys() - dropped):
        raise InvalidInput("That would drop every feature. Keep one, or add another in the same call.")


def _refuse_written(session: Session, entry: Entry, added: Schema, dropped: list[str]) -> None:
    """What `to_arrow` writes beside the features becomes one only on request: targets would give the answer away."""
    schema = entry.schema
    names = [name for name in added.inputs if name not in (*dropped, *added.roles.kinds, *added.parts)]
    # A name that was taken has got underscores.
    taken = {*schema.inputs, *written_names(schema)}
    bare = {name: name.rstrip("_") if name.rstrip("_") in taken else name for name in names}
    keys = conditions.stored_keys(session, entry, list(bare.values())) if names else []
    for name in names:
        if name == written_names(schema)[1] and entry.target.predicts:
            what = "the targets"
        elif bare[name] in keys:
            what = "a metadata key"
        elif bare[name] == "sample_weight":
            what = "the weights"
        else:
            continue
        raise InvalidInput(
            f"Column {shown(name)} has the name that the stored rows give {what}. Give only the ids and the "
            "new columns, or name it in kinds if it is meant to be a feature.",
            options=["kinds"],
        )


def _refuse_metadata_keys(session: Session, entry: Entry, added: Schema, dropped: list[str]) -> None:
    """A name in a filter is a feature's or a metadata key, and never both."""
    names = sorted(added.feature_keys.difference(dropped))
    taken = conditions.stored_keys(session, entry, names) if names else []
    if taken:
        raise InvalidInput(
            f"The new feature {shown(min(taken))} has the name of a metadata key. Leave it out, or rename it."
        )


def _infer(intake: Intake, entry: Entry, roles: Roles, dropped: list[str], *, has_key: bool) -> Schema:
    """The new columns. The ids are where `to_arrow` puts them, or else in a SQL table's key."""
    schema = entry.schema
    name = written_names(schema)[0]
    if intake.lacks(name) and not has_key:
        raise _no_ids(name)
    roles = roles if intake.lacks(name) else replace(roles, id_column=name)
    has_others = bool(schema.positions.keys() - dropped)
    inferred = intake.infer(roles, "search", has_others=has_others, learns=entry.settings.learn)
    if inferred is None:
        raise InvalidInput(
            "add has no rows. Give at least one, to tell the columns' kinds by.", options=["add"]
        )
    return inferred[0]


def _no_ids(name: str) -> InvalidInput:
    return InvalidInput(
        f"add needs the instances' ids, in a column {shown(name)}; "
        "reset_index() makes a column of a pandas index.",
        options=["add"],
    )


def _filled(session: Session, entry: Entry, intake: Intake, added: Schema) -> Iterator[Filled]:
    seen: set[int] = set()

    def has(ids: list[Id]) -> list[bool]:
        taken = instances.taken(session, entry, list(map(literal, ids)))
        return [literal(value) in taken for value in ids]

    def stored(batch: Batch) -> Iterator[Row]:
        if batch.ids is None:
            raise _no_ids(entry.schema.roles.id_column or "id")
        ids = ids_from_text(list(map(str, batch.ids)), has) if intake.is_text else batch.ids
        found = {row[ID]: row for row in reading.by_ids(session, View(entry), list(map(literal, ids)))}
        for place, value in enumerate(ids):
            row = found.get(literal(value))
            if row is None:
                raise NotFound(f"In {batch.rows.locate(place)}: {absent(entry, [literal(value)])}")
            if row[AGE] in seen:
                raise InvalidInput(
                    f"The id {shown(value)} of {batch.rows.locate(place)} is also on an earlier row. Keep one."
                )
            seen.add(row[AGE])
            yield row

    step = reading.rows_per_chunk(entry)
    for whole in intake.batches(added, "search"):
        for start in range(0, len(whole.rows), step):
            batch = whole.take(list(range(start, min(start + step, len(whole.rows)))))
            yield Filled(list(stored(batch)), by_column(added, batch.rows))
