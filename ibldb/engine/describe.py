"""A collection's description of itself."""

from copy import deepcopy
from datetime import datetime
from typing import Any

from ibldb.engine.follow import status
from ibldb.engine.query import trust
from ibldb.engine.query.conformal import Calibration
from ibldb.engine.query.stored import classes_of, unlabelled
from ibldb.engine.upkeep import due, lessons
from ibldb.postgres.session import Session
from ibldb.repository import reading, tables
from ibldb.repository.view import View
from ibldb.results import Description, Info
from ibldb.settings import public


def info(session: Session, view: View) -> Info:
    entry = view.entry
    schema = entry.schema
    roles = entry.roles
    kinds: dict[Any, str] = {column.name: column.kind for column in schema.columns}
    evidence = trust.standing(session, view).evidence
    learned_at = entry.learning.at if entry.settings.learn else None
    return Info(
        task=entry.task,
        search=entry.profile.search,
        features=dict.fromkeys(schema.names, "number") | kinds,
        left_out=dict(schema.left_out),
        # The first data may have named these two itself, as a SQL table's key does.
        target=schema.roles.target or roles.target,
        id_column=schema.roles.id_column or roles.id_column,
        metadata_columns=roles.metadata_columns,
        ignore=roles.ignore,
        kinds=deepcopy(roles.kinds),
        locations=deepcopy(roles.locations),
        scope=schema.roles.scope or roles.scope,
        time=schema.roles.time or roles.time,
        follows=entry.follow.table if entry.follow else None,
        write_back=entry.follow is not None and entry.follow.write_back,
        automated=[(row.max_error, row.accepted) for row in evidence.automated] if evidence else [],
        learned_at=datetime.fromisoformat(learned_at) if learned_at else None,
        score=entry.learning.score if learned_at else None,
        history_days=entry.settings.history_days,
    )


def describe(session: Session, view: View) -> Description:
    entry = view.entry
    known = info(session, view)
    profile = entry.profile
    has_data = entry.generation > 0
    instances, points = reading.count_with_points(session, view) if has_data else (0, 0)
    calibration = Calibration.in_force(session, view, entry.settings)
    upkeep = due.status(session, entry)
    return Description(
        name=entry.name,
        task=entry.task,
        instances=instances,
        points=points,
        features=known.features,
        left_out=known.left_out,
        dimensions=entry.encoder.geometry.dimensions if has_data else 0,
        classes=classes_of(session, view) if entry.task and entry.target.has_classes else None,
        settings=public(entry.settings),
        search=profile.search,
        search_reason=profile.reason,
        recall=profile.recall,
        breadth=profile.ef_search,
        generation=entry.generation,
        bytes=tables.size(session, entry) if has_data else 0,
        calibration=str(calibration) if calibration else None,
        decides=trust.in_words(session, view),
        shards=list(entry.shards),
        upkeep=upkeep.text if upkeep else None,
        learning=lessons.in_words(entry),
        unlabelled=unlabelled(session, view),
        scope=known.scope,
        time=known.time,
        following=status.in_words(session, entry),
    )
