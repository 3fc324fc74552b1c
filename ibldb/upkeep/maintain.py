"""Keeps a growing collection's statistics, index and measured recall in step with its instances.

A check is due after a fixed share of growth, so its cost for each instance stays constant.
"""

from contextlib import suppress
from dataclasses import replace

from ibldb.errors import Conflict, Error, NotFound, notify
from ibldb.features.novelty import Categories, Novelty, drift, less
from ibldb.repository import catalog, categories, instances, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.upkeep.rebuild import Rebuild, fit, index_metadata, why_not_indexed
from ibldb.upkeep.recall import Probes

# Up to this many instances a refit is so quick that any reason will do.
_SMALL = 5000
_PATIENCE_SECONDS = 5.0


def after_add(handle: Handle, session: Session, entry: Entry, novelty: Novelty, *, nested: bool) -> None:
    """Arrange for what this add has made due. `nested` says that the caller's transaction goes on after it."""
    new: Categories = {}
    if novelty.categories:
        novelty.check_limit(late := categories.late(session, entry))
        categories.add(session, entry, new := less(novelty.categories, late))
    # A table's column that starts to vary has no say until the refit. An array may have hundreds of those.
    woke = novelty.varies and (_is_small(entry) or not entry.schema.is_array)
    urgent = woke or bool(new and _is_small(entry))
    if not (urgent or _is_due(session, entry)):
        return
    # A rebuild within the caller's transaction keeps other writers out until its end. So it waits for the
    # commit, unless nobody else is affected or predictions in the meantime would be plainly wrong.
    if entry.id in session.private or (nested and woke and locks.for_rebuild_by_writer(session, entry.id)):
        _keep_up(handle, session, urgent=urgent)
        return

    def chore() -> None:
        try:
            # Whoever is in the way is doing the same work, or the next add will.
            with suppress(Conflict, NotFound):
                handle.store.write(lambda session: _keep_up(handle, session, urgent=urgent))
        except Error as error:
            notify(f"The instances are stored, but the statistics and the index could not follow. {error}")

    session.after_commit["upkeep", entry.id, urgent] = chore


def remeasure(session: Session, entry: Entry) -> Entry:
    """Bring the profile up to date with the live generation, widening the search if recall has slipped."""
    size, distinct = reading.count_with_points(session, entry)
    profile = replace(entry.profile, instances=size, points=distinct, changes=catalog.changes(session, entry))
    if probes := Probes.stored(session, entry, distinct):
        profile = probes.with_distances(profile)
        if profile.search == "hnsw":
            profile = probes.tune(session, profile)
    instances.analyze(session, entry)
    return catalog.save(session, replace(entry, profile=profile))


def _is_due(session: Session, entry: Entry) -> bool:
    profile = entry.profile
    changed = catalog.changes(session, entry) - profile.changes
    if changed > profile.instances * (0.2 if _is_small(entry) else 0.5):
        return True
    return changed > profile.instances * 0.05 and _wants_index(entry, profile.points + changed)


def _is_small(entry: Entry) -> bool:
    return entry.profile.instances <= _SMALL and entry.profile.search != "hnsw"


def _wants_index(entry: Entry, size: int) -> bool:
    profile = entry.profile
    return profile.search == "exact" and size >= 2 * profile.failed_at and not why_not_indexed(entry, size)


def _keep_up(handle: Handle, session: Session, *, urgent: bool) -> None:
    if not locks.for_catalog(session, handle.entry.id, wait=False):
        return
    entry = handle.refresh(session)
    if not (urgent or _is_due(session, entry)) or not locks.could_be_alone(session, entry.id):
        return
    fresh = fit(session, entry)
    distinct = reading.count_with_points(session, entry)[1]
    if _is_small(entry) or _wants_index(entry, distinct) or drift(entry.encoder, fresh):
        rebuild = Rebuild(handle.store, session, replace(entry, summary=fresh))
        index_metadata(session, rebuild.run(retry=False, patience=_PATIENCE_SECONDS))
    else:
        entry = remeasure(session, entry)
        if locks.try_alone(session, entry.id):
            index_metadata(session, entry)
