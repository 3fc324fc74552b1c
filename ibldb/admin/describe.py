"""A collection's description of itself."""

from copy import deepcopy
from typing import Any

from ibldb.query.conformal import Calibration
from ibldb.query.stored import classes_of
from ibldb.repository import reading, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.session import Session
from ibldb.results import Description


def describe(session: Session, entry: Entry) -> Description:
    schema, profile, has_data = entry.schema, entry.profile, entry.generation > 0
    instances, points = reading.count_with_points(session, entry) if has_data else (0, 0)
    kinds: dict[Any, str] = {column.name: column.kind for column in schema.columns}
    calibration = Calibration.in_force(session, entry, entry.settings)
    return Description(
        name=entry.name,
        task=entry.task,
        instances=instances,
        points=points,
        features=dict.fromkeys(schema.names, "number") | kinds,
        left_out=dict(schema.left_out),
        dimensions=entry.encoder.geometry.dimensions if has_data else 0,
        classes=classes_of(session, entry) if entry.task and entry.target.has_classes else None,
        settings=deepcopy(entry.settings),
        search=profile.search,
        search_reason=profile.reason,
        recall=profile.recall,
        breadth=profile.ef_search,
        generation=entry.generation,
        bytes=tables.size(session, entry) if has_data else 0,
        calibration=str(calibration) if calibration else None,
        shards=list(entry.shards),
    )
