"""A catalog entry that tells nothing of the rows that were deleted or replaced, for the file that users share."""

from dataclasses import replace

import numpy as np

from ibldb import settings
from ibldb.common.labels import from_literal, order
from ibldb.engine.query.conformal import digest
from ibldb.engine.upkeep import lessons
from ibldb.engine.upkeep.rebuild import fit
from ibldb.model.statistics import Summary
from ibldb.postgres.session import Session
from ibldb.repository import catalog, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.view import View


def of_present_rows(session: Session, entry: Entry) -> Entry:
    """The entry as today's instances alone would give it. That is the same object if it is so already."""
    if entry.summary is None or catalog.changes(session, entry) == reading.count(session, View(entry)):
        # Every change so far was an add.
        return entry
    fresh = fit(session, View(entry))
    present = entry
    if entry.evidence:
        # It has the errors on rows that may be gone. A restore that has only this file measures them again.
        present = replace(entry, evidence=None)
    if not _are_alike(fresh, entry.summary):
        present = replace(present, summary=fresh, profile=replace(entry.profile, nearest=[]))
    present = _without_lost_categories(present, fresh)
    if lessons.may_hold_lost_rows(session, entry):
        # A restore that has only this file learns another.
        present = replace(
            present,
            settings=replace(present.settings, learned_distance=None),
            learning=replace(present.learning, lacks_distance=True),
            profile=replace(present.profile, nearest=[]),
        )
    if entry.target.has_classes:
        present = _without_lost_classes(session, present)
    calibration = present.calibration
    if (
        calibration
        and present.settings != entry.settings
        and calibration["settings"] == digest(entry.settings)
    ):
        present = replace(present, calibration=calibration | {"settings": digest(present.settings)})
    return present


def _are_alike(first: Summary, second: Summary) -> bool:
    """Sums differ in their last bits with the order in which the rows are read."""
    one = first.to_json()
    other = second.to_json()
    sums = ("mean", "deviation")
    is_close = all(np.allclose(one.pop(name), other.pop(name), rtol=1e-12, atol=0) for name in sums)
    return is_close and one == other


def _without_lost_categories(entry: Entry, fresh: Summary) -> Entry:
    """A projection has a row for each category, under the label "column=category"."""
    projection = entry.settings.projection or {}
    columns = tuple(f"{name}=" for name in fresh.categories)
    held = {f"{name}={value}" for name, values in fresh.categories.items() for value in values}
    held.update(map(str, entry.schema.names))
    kept = {label: row for label, row in projection.items() if label in held or not label.startswith(columns)}
    if len(kept) == len(projection):
        return entry
    if settings.is_learned(projection):
        kept = settings.Learned(kept)
    return replace(entry, settings=replace(entry.settings, projection=kept or None))


def _without_lost_classes(session: Session, entry: Entry) -> Entry:
    held = {order(from_literal(row[0])) for row in reading.class_sizes(session, View(entry))}
    weights = entry.settings.class_weights
    if isinstance(weights, dict):
        kept = {label: weight for label, weight in weights.items() if order(label) in held}
        if len(kept) < len(weights):
            entry = replace(entry, settings=replace(entry.settings, class_weights=kept or None))
    if entry.calibration and entry.calibration.get("classes"):
        cutoffs = [pair for pair in entry.calibration["classes"] if order(pair[0]) in held]
        if len(cutoffs) < len(entry.calibration["classes"]):
            entry = replace(entry, calibration=entry.calibration | {"classes": cutoffs})
    return entry
