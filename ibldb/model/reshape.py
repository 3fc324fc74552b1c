"""Rows and schemas with other columns."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.model import codec
from ibldb.model.columns.base import Column
from ibldb.model.columns.text import TextColumn
from ibldb.model.rows import Rows
from ibldb.model.schema import Roles, Schema

DROPPED = "it was dropped"
# The conventions that are kept for each column. The others are those of the first data as a whole.
_BY_COLUMN = ("decimal", "date_order", "literal", "forms", "units", "widths")


def by_column(schema: Schema, rows: Rows) -> dict[Column, Any]:
    """Each column's values, or its part of the block."""
    vectors = {c: rows.block[:, schema.vectors[c.name]] for c in schema.columns if c.in_block}
    return dict(zip(schema.scalars, rows.cells, strict=True)) | vectors


def from_columns(schema: Schema, values: Mapping[Column, Any], size: int) -> Rows:
    """The inverse of `by_column`. A column without values is missing in every row."""
    blank = [None] * size
    parts = [values[c] if c in values else c.stack(blank) for c in schema.columns if c.in_block]
    return Rows([values.get(c, blank) for c in schema.scalars], np.hstack([np.empty((size, 0)), *parts]))


def padded(schema: Schema, cells: str | None) -> str | None:
    """A past row's stored `cells`, with gaps for the columns that were empty then and have become features since."""
    stored = json.loads(cells or "[]")
    lacking = len(schema.scalars) - len(stored)
    return codec.to_json([*stored, *[None] * lacking]) if lacking else cells


def relocated(past: Schema, today: Schema, model: str | None) -> Schema:
    """A schema from the history, with its text model where that is today."""
    commit = next((c.commit for c in today.columns if isinstance(c, TextColumn)), "")
    columns = (
        replace(c, model=model, commit=commit)
        if isinstance(c, TextColumn) and model and c.model != model
        else c
        for c in past.columns
    )
    return replace(past, columns=tuple(columns))


def altered(schema: Schema, added: Schema, dropped: Collection[str]) -> Schema:
    """New columns come last, except that one which replaces another takes its place."""
    columns = {c.name: c for c in schema.columns if c.name not in dropped or c.name in added.positions}
    columns |= {column.name: column for column in added.columns}
    gone = [*dropped, *(name for name, column in schema.parts.items() if column.name in dropped)]
    left_out = schema.left_out | dict.fromkeys(gone, DROPPED) | added.left_out
    used = {*columns, *added.inputs}
    conventions = dict(schema.conventions)
    for topic in _BY_COLUMN:
        kept = {name: how for name, how in conventions.pop(topic, {}).items() if name not in dropped}
        new = {name: how for name, how in added.conventions.get(topic, {}).items() if name in added.inputs}
        if kept or new:
            conventions[topic] = kept | new
    return replace(
        schema,
        columns=tuple(columns.values()),
        roles=altered_roles(schema.roles, added, dropped),
        left_out={name: why for name, why in left_out.items() if name not in used},
        conventions=conventions,
    )


def altered_roles(roles: Roles, added: Schema, dropped: Collection[str]) -> Roles:
    lost: dict[str, Any] = {role: None for role, name in roles.special.items() if name in dropped}
    return replace(
        roles,
        **lost,
        metadata_columns=tuple(name for name in roles.metadata_columns if name not in dropped),
        ignore=tuple(name for name in roles.ignore if name not in added.positions),
        kinds={name: kind for name, kind in roles.kinds.items() if name not in dropped} | added.roles.kinds,
        locations={name: at for name, at in roles.locations.items() if name not in dropped}
        | added.roles.locations,
    )
