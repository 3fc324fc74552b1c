"""The values that `groups=` and `time=` name: a feature, a metadata key, or one value for each instance."""

import json
from collections.abc import Iterable, Mapping
from datetime import date, time
from numbers import Integral
from typing import Any

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis.dataset import numbered
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features import values
from ibldb.knn.neighborhoods import Positions
from ibldb.wording import option


def group_numbers(snapshot: Snapshot, given: Any) -> Positions:
    keys = (
        json.dumps(cell, sort_keys=True, default=str) if isinstance(cell, list | dict) else cell
        for cell in _cells(snapshot, "groups", given)
    )
    return _varied("groups", numbered(keys))


def time_ranks(snapshot: Snapshot, given: Any) -> Positions:
    """0 for the earliest instances, 1 for the next, and so on."""
    moments = [_moment(cell) for cell in _cells(snapshot, "time", given)]
    rank = {moment: i for i, moment in enumerate(sorted(set(moments)))}
    return _varied("time", np.array([rank[moment] for moment in moments], dtype=np.intp))


def _cells(snapshot: Snapshot, name: str, given: Any) -> list[Any]:
    if isinstance(given, str | Integral):
        cells = _column(snapshot, name, given)
    elif isinstance(given, Iterable) and not isinstance(given, Mapping):
        cells = [values.plain(cell) for cell in given]
    else:
        raise InvalidInput(
            f"{option(name)} must name a column or give a value for each instance, not {shown(given)}."
        )
    if len(cells) != len(snapshot.rows) or any(isinstance(cell, np.ndarray) for cell in cells):
        counted = "labelled instances" if snapshot.unlabelled else "instances"
        raise InvalidInput(
            f"{option(name)} has {len(cells):,} entries for {len(snapshot.rows):,} {counted}. "
            "Give one value for each, oldest first."
        )
    if None in cells:
        instance = shown(snapshot.ids[cells.index(None)])
        raise InvalidInput(
            f"{option(name)} has no value for the instance with id {instance}. Give every one a value."
        )
    return cells


def _column(snapshot: Snapshot, name: str, column: Any) -> list[Any]:
    schema = snapshot.encoder.schema
    if any(column in metadata for metadata in snapshot.metadata):
        return [metadata.get(column) for metadata in snapshot.metadata]
    if column == schema.roles.id_column:
        return list(snapshot.ids)
    if schema.is_array and str(column).isdecimal() and int(column) < schema.array_width:
        return list(snapshot.rows.block[:, int(column)].tolist())
    features = dict(zip((scalar.name for scalar in schema.scalars), snapshot.rows.cells, strict=True))
    if column in features:
        return features[column]
    if column in schema.left_out or column in schema.roles.ignore:
        advice = f"Create the collection with it in {option('metadata_columns')}."
    else:
        advice = suggestion(column, [*features, *sorted({key for row in snapshot.metadata for key in row})])
    raise InvalidInput(
        f"{option(name)} names {shown(column)}, which is neither a feature nor metadata. {advice}"
    )


def _moment(cell: Any) -> float:
    if isinstance(cell, int | float):
        return cell
    text = cell.isoformat() if isinstance(cell, date | time) else str(cell)
    # A year with its month is the first day of that month.
    for spelling in (text, f"{text}-01"):
        try:
            return values.seconds(spelling)
        except (IndexError, ValueError):
            continue
    raise InvalidInput(
        f"{option('time')} holds {shown(cell)}, which has no order. Use numbers or ISO 8601 dates."
    )


def _varied(name: str, numbers: Positions) -> Positions:
    if not numbers.any():
        raise InvalidInput(
            f"{option(name)} is the same for every instance, so it splits nothing. Use another column."
        )
    return numbers
