"""The schema and the task that a collection's first table implies."""

import re
from dataclasses import replace
from typing import Any

from ibldb.common.labels import Task, check_text, infer_task
from ibldb.common.progress import progress
from ibldb.errors import InvalidInput, keyword, notify, shown
from ibldb.io import kinds
from ibldb.io.dialect import Dialect
from ibldb.io.names import ColumnFinder, names_listed
from ibldb.io.profile import ColumnProfile
from ibldb.io.roles import WEIGHTS, named_by
from ibldb.io.table import Table
from ibldb.model.columns import KINDS
from ibldb.model.columns.base import Column
from ibldb.model.columns.category import CROWDED, FREE_TEXT, respellings
from ibldb.model.columns.place import PlaceColumn
from ibldb.model.schema import MAX_DIMENSIONS, Roles, Schema
from ibldb.model.targets import target_for
from ibldb.model.values import MARKERS

_CAPITALS = re.compile(r"[A-Z]{2}")


class SchemaInference:
    """One pass over a first table. `weights` names a column that the call takes its weights from."""

    def __init__(self, table: Table, roles: Roles, weights: str | None, *, supplied: set[str]) -> None:
        self._table = table
        self._dialect = Dialect(table, {})
        self.roles = roles = _resolved(roles, table, supplied)
        header = ColumnFinder(table, named_by(roles))
        self._weights = table.names[header.require(weights, " for sample_weight")[0]] if weights else None
        self._parts = [part for parts in roles.locations.values() for part in parts]
        taken = {*named_by(roles), self._weights, *self._parts}
        self._features = [name for name in table.names if name not in taken]
        self._marked: set[str] = set()
        """The columns of words in which NA was read as missing."""
        listed = {roles.target, *roles.metadata_columns}
        self._profiles = {
            name: self._profile(name, list_numbers=name in listed or _is_nominal(self._stated(name)))
            for name in table.names
            if name not in roles.ignore and name != self._weights
        }
        self.size = self._read(self._profiles)
        mixed = [name for name in self._features if self._profiles[name].needs_second_look]
        again = {name: self._profile(name, list_numbers=True) for name in mixed}
        if again:
            self._read(again)
            self._profiles |= again

    def _stated(self, name: str) -> str | None:
        return kinds.stated_kind(name, self._table, self.roles.kinds.get(name))

    def _profile(self, name: str, *, list_numbers: bool) -> ColumnProfile:
        watch_repeats = kinds.named_like_id(name) and name not in named_by(self.roles)
        return ColumnProfile(name, self._dialect, watch_repeats=watch_repeats, list_numbers=list_numbers)

    def _read(self, profiles: dict[str, ColumnProfile]) -> int:
        size = 0
        positions = {name: i for i, name in enumerate(self._table.names)}
        with progress(f"Reading {self._table.name}", self._table.size) as advance:
            for chunk in self._table.chunks():
                for name, profile in profiles.items():
                    values = chunk.columns[positions[name]]
                    profile.add(values, chunk.locate)
                    if profile.counts["word"] and self._table.marks_missing and "NA" in values:
                        self._marked.add(name)
                size += chunk.size
                advance(chunk.size)
        return size

    def task(self) -> Task:
        """The task that the target column implies."""
        name = self.roles.target or ""
        if stated := self._stated(name):
            return KINDS[stated].task
        profile = self._profiles[name]
        if not profile.known:
            return infer_task(())
        is_typed_text = "spelled" in profile.traits and not self._table.textual
        if is_typed_text and "fraction" not in profile.traits:
            return "classification"
        sort = kinds.main_sort(profile, self._table, 'task="classification"')
        if sort != "number" or is_typed_text:
            return "classification"
        return infer_task([0.5 if "fraction" in profile.traits else 0])

    def schema(self, task: Task, *, has_others: bool, learns: bool) -> Schema:
        given = self.roles.kinds
        decided = {
            name: kinds.decide(self._profiles[name], self._table, given.get(name)) for name in self._features
        }
        decided |= {
            name: PlaceColumn(name, parts=tuple(parts)) for name, parts in self.roles.locations.items()
        }
        # A source that calls a column categorical is believed, unless that leaves it out.
        stated = {*given, *(name for name in self._table.declared if isinstance(decided.get(name), Column))}
        unstated = [self._profiles[name] for name in self._features if name not in stated]
        if not has_others:
            decided |= {column.name: column for column in kinds.lone_texts(decided, unstated)}
        if learns:
            decided |= {column.name: column for column in kinds.free_texts(decided, unstated)}
        columns = tuple(column for column in decided.values() if isinstance(column, Column))
        left_out = {name: reason for name, reason in decided.items() if isinstance(reason, str)}
        self._check(columns, left_out)
        _announce(left_out)
        has_classes = target_for(task).has_classes
        self._warn_of_misreadings(has_classes)
        if self._weights:
            left_out[self._weights] = WEIGHTS
        return Schema(columns, 0, self.roles, left_out, self._conventions(columns, has_classes))

    def _check(self, columns: tuple[Column, ...], left_out: dict[str, str]) -> None:
        for name in self._features:
            check_text(name, f"The column name {shown(name)}")
        if not columns:
            reasons = "".join(
                f" {shown(name)} is left out, as {why}." for name, why in sorted(left_out.items())[:3]
            )
            raise InvalidInput(
                f"No column of {self._table.name} can be a feature.{reasons} "
                "Add columns of numbers, categories, dates, text or vectors"
                + (", or name one in kinds to use it." if left_out else "."),
                options=["kinds"],
            )
        widths = {c.name: len(self._profiles[c.name].distinct) if c.is_one_hot else c.width for c in columns}
        total = sum(widths.values())
        if total > MAX_DIMENSIONS:
            widest = max(sorted(widths), key=widths.__getitem__)
            raise InvalidInput(
                f"The columns need {total:,} dimensions, and the limit is {MAX_DIMENSIONS:,}. "
                f"Put some in ignore: the widest is {shown(widest)}, with {widths[widest]:,}.",
                options=["ignore"],
            )

    def _warn_of_misreadings(self, has_classes: bool) -> None:
        target = self._profiles.get(self.roles.target or "")
        if target and has_classes and self._table.marks_missing and target.counts["word"]:
            for notice in respellings(target):
                notify(notice)
        if self._dialect.custom is not None:
            return
        for name in sorted(self._marked):
            values = self._profiles[name].distinct
            if len(values) > 1 and all(map(_CAPITALS.fullmatch, values)):
                notify(f'NA in column {shown(name)} is read as missing. If it is a code, pass missing="".')

    def _conventions(self, columns: tuple[Column, ...], has_classes: bool) -> dict[str, Any]:
        roles = [name for name in named_by(self.roles) if name in self._profiles]
        measured = [column.name for column in columns if not column.is_nominal or column.form]
        conventions = self._dialect.conventions(measured + self._parts + roles)
        forms = {name: self._role_form(name, has_classes) for name in roles}
        conventions["forms"] = {name: form for name, form in forms.items() if form}
        literal = {
            name: sorted(MARKERS & profile.distinct.keys()) for name, profile in self._profiles.items()
        }
        literal = {name: texts for name, texts in literal.items() if texts and name not in measured}
        if literal:
            conventions["literal"] = literal
        return conventions

    def _role_form(self, name: str, has_classes: bool) -> str:
        """What the text of a target, id or metadata column stands for (see `RoleReader`)."""
        profile = self._profiles[name]
        kind = self._stated(name) if name in self.roles.kinds else None
        if name == self.roles.target and not has_classes:
            return profile.form_of("number")
        if not profile.counts or profile.counts["other"] or profile.counts["vector"]:
            return ""
        if _is_nominal(kind) and name != self.roles.target:
            return "text"
        if name != self.roles.target and name != self.roles.id_column and len(profile.counts) > 1:
            del profile.counts["gap"]
        if len(profile.counts) == 1 and profile.doubts and self._table.textual:
            raise next(iter(profile.doubts.values()))
        sort = profile.only_sort
        if name == self.roles.id_column:
            return "int" if sort == "number" and not profile.traits & {"fraction", "wide"} else "text"
        if name == self.roles.target and profile.merges:
            return "text"
        if name != self.roles.target and kind is None and profile.has_versions:
            return "text"
        return "time" if sort == "time" else profile.form_of(sort) or "text"


def newly_filled(table: Table, schema: Schema) -> list[Column]:
    """See `Intake.newly_filled`."""
    names = [name for name, why in schema.left_out.items() if why == kinds.EMPTY and name in table.names]
    if not names:
        return []
    dialect = Dialect(table, schema.conventions)
    profiles = {name: ColumnProfile(name, dialect, watch_repeats=False, list_numbers=True) for name in names}
    for chunk in table.chunks():
        for name, profile in profiles.items():
            profile.add(chunk.columns[table.names.index(name)], chunk.locate)
    columns = []
    for name, profile in profiles.items():
        decided = kinds.decide(profile, table, None)
        if isinstance(decided, Column) and not decided.in_block:
            columns.append(decided)
        elif decided != kinds.EMPTY:
            why = "it holds vectors" if isinstance(decided, Column) else decided
            raise InvalidInput(
                f"Column {shown(name)} has been empty so far, and does not become a feature by itself, as {why}. "
                "First add it with alter(), naming it in kinds, or leave it out of the rows.",
                options=["kinds"],
            )
    return columns


def _is_nominal(kind: str | None) -> bool:
    return kind is not None and KINDS[kind].is_nominal


def _resolved(roles: Roles, table: Table, supplied: set[str]) -> Roles:
    """The roles with each name as the table spells it. `supplied` are the roles that arguments fill."""
    header = ColumnFinder(table, [*named_by(roles), *roles.kinds])

    def spelled(name: str, role: str) -> str:
        # The first dicts may lack a key that later ones bring.
        optional = role in supplied or (table.keyed and not table.file and role.endswith("columns"))
        found = header.find(name) if optional else header.require(name, f" for {role}")
        return table.names[found[0]] if found else name

    clashes = roles.locations.keys() & set(table.names)
    if clashes:
        raise InvalidInput(
            f"locations names the place {shown(min(clashes))}, which is a column too. Give it another name.",
            options=["locations"],
        )
    special: dict[str, Any] = {role: spelled(name, role) for role, name in roles.special.items()}
    return replace(
        roles,
        **special,
        locations={
            name: [spelled(part, "locations") for part in parts] for name, parts in roles.locations.items()
        },
        target=spelled(roles.target, "target") if roles.target else None,
        id_column=spelled(roles.id_column, "id_column") if roles.id_column else None,
        metadata_columns=tuple(spelled(name, "metadata_columns") for name in roles.metadata_columns),
        ignore=tuple(spelled(name, "ignore") for name in roles.ignore),
        kinds={spelled(name, "kinds"): kind for name, kind in roles.kinds.items()},
    )


def _announce(left_out: dict[str, str]) -> None:
    for reason in sorted(set(left_out.values())):
        names = sorted(name for name, why in left_out.items() if why == reason)
        listed = names_listed(names)
        subject = (
            f"Column {listed} is left out, as"
            if len(names) == 1
            else f"Columns {listed} are left out; for each,"
        )
        remedy = "Name it in kinds to use it, or"
        if reason in (FREE_TEXT, CROWDED):
            other = ', or "category" in its place,' if reason == CROWDED else ""
            remedy = f"Pass {keyword('kinds', {names[0]: 'text'})}{other} to use it, or name it"
        notify(f"{subject} {reason}. {remedy} in ignore to confirm.")
