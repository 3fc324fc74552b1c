"""The schema and the task that a collection's first table implies."""

import re
from collections.abc import Collection, Mapping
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
        names = [name for name in table.names if name not in roles.ignore and name != self._weights]
        self._profiles = {name: self._profile(name) for name in names}
        self.size = read_profiles(self._profiles, table)

    def _stated(self, name: str) -> str | None:
        return kinds.stated_kind(name, self._table, self.roles.kinds.get(name))

    def _profile(self, name: str) -> ColumnProfile:
        has_role = name in named_by(self.roles)
        is_name = has_role or name in self.roles.kinds or self._table.declared.get(name, "number") != "number"
        is_like_id = not has_role and kinds.named_like_id(name)
        return ColumnProfile(name, self._dialect, is_name=is_name, is_like_id=is_like_id)

    def task(self) -> Task:
        """The task that the target column implies."""
        name = self.roles.target or ""
        return implied_task(self._profiles[name], self._table, self._stated(name))

    def schema(self, task: Task, conventions: dict[str, Any], *, has_others: bool, learns: bool) -> Schema:
        given = self.roles.kinds
        decided = {
            name: kinds.decide(self._profiles[name], self._table, given.get(name)) for name in self._features
        }
        decided |= {name: PlaceColumn.of(name, parts) for name, parts in self.roles.locations.items()}
        # A source that calls a column categorical is believed, unless that leaves it out.
        stated = {name for name in self._features if self._stated(name) and isinstance(decided[name], Column)}
        unstated = [self._profiles[name] for name in self._features if name not in stated]
        for profile in kinds.unasked_texts(decided, unstated, has_others=has_others, learns=learns):
            decided[profile.name] = KINDS["text"].infer(profile)
        columns = tuple(column for column in decided.values() if isinstance(column, Column))
        left_out = {name: reason for name, reason in decided.items() if isinstance(reason, str)}
        self._check(columns, left_out)
        _announce(left_out)
        guessed = [column.name for column in columns if column.is_one_hot and column.name not in stated]
        self._warn_of_misreadings([*guessed, self.roles.target] if self._table.marks_missing else guessed)
        if self._weights:
            left_out[self._weights] = WEIGHTS
        self._add_conventions(conventions, columns, task)
        return Schema(columns, 0, self.roles, left_out, conventions)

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

    def _warn_of_misreadings(self, categories: Collection[str | None]) -> None:
        for name, profile in sorted(self._profiles.items()):
            for notice in respellings(profile) if name in categories else ():
                notify(notice)
            are_capitals = len(profile.distinct) > 1 and all(map(_CAPITALS.fullmatch, profile.distinct))
            if are_capitals and "NA" in profile.traits and self._dialect.custom is None:
                notify(f'NA in column {shown(name)} is read as missing. If it is a code, pass missing="".')

    def _add_conventions(self, conventions: dict[str, Any], columns: tuple[Column, ...], task: Task) -> None:
        roles = [name for name in named_by(self.roles) if name in self._profiles]
        measured = [column.name for column in columns if not column.is_nominal or column.form]
        conventions |= self._dialect.conventions(measured + self._parts + roles)
        for name, profile in self._profiles.items():
            own = self._role_conventions(profile, target_for(task).has_classes) if name in roles else {}
            if name not in measured:
                own["literal"] = sorted(MARKERS & profile.distinct.keys())
            for topic in filter(own.get, own):
                conventions.setdefault(topic, {})[name] = own[topic]

    def _role_conventions(self, profile: ColumnProfile, has_classes: bool) -> dict[str, Any]:
        """What the text of a target, id or metadata column stands for (see `RoleReader`)."""
        name, roles = profile.name, self.roles
        kind = roles.kinds.get(name)
        holds_amounts = not has_classes if name == roles.target else kind == "number"
        if holds_amounts:
            return {"forms": profile.form_of("number"), "units": profile.unit}
        if not profile.counts or profile.counts["other"] or profile.counts["vector"]:
            return {}
        form = profile.form_of_names
        if name == roles.target:
            return {"forms": form if form in ("int", "float", "boolean") else "text"}
        if kind not in (None, "number", "time", "boolean"):
            form = "text"
        elif name in (roles.id_column, roles.scope):
            form = "int" if form in ("int", "float") and "fraction" not in profile.traits else "text"
        else:
            form = _form_of_metadata(profile, is_time=name == roles.time or kind == "time")
        return {"forms": form, "widths": name != roles.scope and form == "text" and profile.code_width}


def _form_of_metadata(profile: ColumnProfile, *, is_time: bool) -> str:
    """Text stays text where the source has types, unless the user says that it holds times."""
    if len(profile.counts) > 1:
        del profile.counts["gap"]
    sort = profile.only_sort
    if profile.unit or profile.has_versions or (profile.is_typed_text and not (is_time and sort == "time")):
        return "text"
    if sort in profile.doubts:
        raise profile.doubts[sort]
    return "time" if sort == "time" else profile.form_of(sort) or "text"


def read_profiles(profiles: Mapping[str, ColumnProfile], table: Table) -> int:
    """Fill in the profiles of these columns, and count the rows."""
    size = 0
    positions = {name: i for i, name in enumerate(table.names)}
    with progress(f"Reading {table.name}", table.size) as advance:
        for chunk in table.chunks():
            for name, profile in profiles.items():
                profile.add(chunk.columns[positions[name]], chunk.locate)
            size += chunk.size
            advance(chunk.size)
    for profile in profiles.values():
        profile.settle()
    return size


def implied_task(profile: ColumnProfile, table: Table, stated: str | None) -> Task:
    if stated:
        return KINDS[stated].task
    if not profile.known:
        return infer_task(())
    # Text in a DataFrame is a class, unless pandas has left it text for its unit or its commas.
    are_names = profile.is_typed_text and not (profile.unit or "," in "".join(profile.distinct))
    if are_names and "fraction" not in profile.traits:
        return "classification"
    if kinds.main_sort(profile, table, 'task="classification"') != "number" or are_names:
        return "classification"
    if profile.has_versions and not any(".0" in text for text in profile.distinct):
        raise InvalidInput(
            f"Column {shown(profile.name)} has numbers such as 2.10 beside 2.9, which could be classes or amounts. "
            'Pass task="classification" or task="regression".'
        )
    return "regression" if profile.unit else infer_task([0.5 if "fraction" in profile.traits else 0])


def newly_filled(table: Table, schema: Schema) -> list[Column]:
    """See `Intake.newly_filled`."""
    names = [name for name, why in schema.left_out.items() if why == kinds.EMPTY and name in table.names]
    if not names:
        return []
    dialect = Dialect(table, schema.conventions)
    profiles = {name: ColumnProfile(name, dialect) for name in names}
    read_profiles(profiles, table)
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
    single = {"target": roles.target, "id_column": roles.id_column, **roles.special}
    names: dict[str, Any] = {role: name and spelled(name, role) for role, name in single.items()}
    return replace(
        roles,
        **names,
        locations={place: [spelled(n, "locations") for n in pair] for place, pair in roles.locations.items()},
        metadata_columns=tuple(spelled(name, "metadata_columns") for name in roles.metadata_columns),
        ignore=tuple(spelled(name, "ignore") for name in roles.ignore),
        kinds={spelled(name, "kinds"): kind for name, kind in roles.kinds.items()},
    )


def _announce(left_out: dict[str, str]) -> None:
    for reason in sorted(set(left_out.values())):
        names = sorted(name for name, why in left_out.items() if why == reason)
        subject = "Column {} is left out, as" if len(names) == 1 else "Columns {} are left out; for each,"
        remedy = "Name it in kinds to use it, or"
        if reason in (FREE_TEXT, CROWDED):
            other = ', or "category" in its place,' if reason == CROWDED else ""
            remedy = f"Pass {keyword('kinds', {names[0]: 'text'})}{other} to use it, or name it"
        notify(f"{subject.format(names_listed(names))} {reason}. {remedy} in ignore to confirm.")
