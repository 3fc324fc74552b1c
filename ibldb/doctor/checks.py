"""The doctor's checks of one collection, each with the repair that answers it."""

from collections.abc import Iterator
from dataclasses import replace

from ibldb.admin.results import Finding, Level, Repair
from ibldb.collection import Collection
from ibldb.errors import DatabaseError
from ibldb.features.novelty import drift
from ibldb.query.conformal import Calibration
from ibldb.query.history import what_is_kept
from ibldb.query.stored import unlabelled
from ibldb.repository import artifacts, health, indexes, points, reading, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import tags
from ibldb.repository.indexes.base import MEASURED_K
from ibldb.repository.placement import shards
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.server.failures import StaleGeneration
from ibldb.upkeep import due, maintain, retuning
from ibldb.upkeep.rebuild import fit, rebuild
from ibldb.upkeep.recall import ValidationQueries, remeasure
from ibldb.wording import advise, call, either, option
from ibldb.write import configure

Checked = tuple[Finding, Repair | None]

FIX = "Run `ibldb doctor --fix`"
# An index is tuned to a higher recall than this, which leaves room for the noise of a sample.
_LEAST_RECALL = 0.98
_TIMEOUT_SECONDS = 10.0


def examine(session: Session, entry: Entry) -> list[Checked]:
    """Each stage relies on what the earlier ones check, so an error ends the examination."""
    found: list[Checked] = []
    stages = (_access, _artifacts, _structure, _history, _contents, _fitness, _upkeep)
    for stage in stages if entry.generation else ():
        found += stage(session, entry)
        if any(finding.level == "error" for finding, _ in found):
            break
    found = found or [(Finding("ok", "consistency", "It has no data yet."), None)]
    return [(replace(finding, collection=entry.name), repair) for finding, repair in found]


def _access(session: Session, entry: Entry) -> Iterator[Checked]:
    if not health.exists(session, table := tables.instances(session, entry)):
        remedy = "Restore the collection from a backup, or drop it."
        yield Finding("error", "consistency", f"The table of instances, {table}, is missing.", remedy), None
        return
    rights, role = health.rights(session, entry), health.role(session)[0]
    if not rights.read:
        remedy = f"As its owner, run: GRANT SELECT ON ALL TABLES IN SCHEMA {session.schema} TO {role};"
        yield Finding("error", "rights", "This role may not read it.", remedy), None
    elif rights.write_some and not (rights.write and rights.rebuild):
        lacking = "rebuild its points as it grows" if rights.write else "make every change that a write needs"
        remedy = f"Make {role} a member of the role that owns {table}."
        yield Finding("warning", "rights", f"This role may write to it, but not {lacking}.", remedy), None
    elif rights.write and (why := tables.why_not_shared(session, entry)):
        yield (
            Finding("warning", "rights", "This role may write to it, but not rebuild its points.", why),
            None,
        )


def _artifacts(session: Session, entry: Entry) -> Iterator[Checked]:
    columns = artifacts.of_entry(session, entry.id)
    past = artifacts.of_history(session, entry.id) if entry.settings.history_days else {}
    for digest in sorted(artifacts.lost(session, entry.id, {*columns, *past})):
        message = f"The arrays {digest[:12]} of its {{}} are missing or damaged.".format
        match columns.get(digest):
            case None:
                remedy = (
                    "Replays and undoing that need them fail. Restore a backup, or let that history expire."
                )
                yield Finding("warning", "history", message("history"), remedy), None
            case "settings":
                remedy = f"Set {option('learned_distance')} again from the saved result of tune, or to none."
                yield Finding("error", "consistency", message("learned distance"), remedy), None
            case "profile":
                yield _broken("error", message("index"), _REBUILD)
            case "encoder":
                yield _broken("error", message("statistics"), _REFIT)
            case "calibration":
                yield _broken("error", message("calibration"), _CALIBRATE)
            case column:
                yield Finding("error", "consistency", message(column), "Restore it from a backup."), None


def _structure(session: Session, entry: Entry) -> Iterator[Checked]:
    if columns := health.missing_instance_indexes(session, entry):
        level: Level = "error" if "id" in columns else "warning"
        yield _broken(level, f"The instances have no index on {', '.join(columns)}.", _INDEX)
    last = health.counter(session, entry)
    is_behind = last is not None and last < health.highest_number(session, entry)
    if is_behind or not health.exists(session, tables.counter(session, entry)):
        yield _broken(
            "error", "The counter of generated ids is missing, or behind the stored ones.", _COUNTER
        )
    needed = {tables.points(session, entry), *tables.parts(session, entry)}
    needed |= {tables.tags(session, entry)} if entry.profile.tags else set()
    if lost := sorted(table for table in needed if not health.exists(session, table)):
        yield _broken("error", f"The table of points, {lost[0]}, is missing.", _REBUILD)
    else:
        yield from (_shards if entry.shards else _point_indexes)(session, entry)


def _history(session: Session, entry: Entry) -> Iterator[Checked]:
    if not entry.settings.history_days:
        return
    if not health.exists(session, table := tables.versions(session, entry)):
        remedy = f"Restore the collection from a backup, or turn {option('history_days')} off and on again."
        yield Finding("error", "history", f"The table of past versions, {table}, is missing.", remedy), None
    elif not health.stamps_history(session):
        remedy = f"As its owner, run: ALTER TABLE {session.schema}.history ENABLE TRIGGER stamp;"
        yield Finding("error", "history", "Changes get no numbers, as their trigger is off.", remedy), None
    else:
        yield Finding("ok", "history", what_is_kept(session, entry)), None


def _shards(session: Session, entry: Entry) -> Iterator[Checked]:
    failures = shards.failures(session, entry)
    # A rebuild writes to every shard, so it has to wait for those that are down.
    can_rebuild = all(isinstance(error, StaleGeneration) for error in failures.values())
    for shard, error in failures.items():
        if isinstance(error, StaleGeneration):
            remedy = f"{FIX} while all shards are up: it rebuilds the points from the instances."
            finding = Finding("error", "shards", f"The shard {shard} has lost its points.", remedy)
            yield finding, _REBUILD if can_rebuild else None
        else:
            message = f"The shard {shard} is down ({getattr(error, 'cause', error)})."
            yield (
                Finding(
                    "error",
                    "shards",
                    message,
                    f"Start it, or {advise('distribute')} with working servers.",
                ),
                None,
            )
    if not failures and shards.are_borrowed(session, entry):
        message = (
            "Its points belong to the database that this one was copied from, and writes would alter them."
        )
        yield Finding("error", "shards", message, f"{FIX}: it builds points of its own."), _REBUILD
    elif not failures:
        yield Finding("ok", "shards", f"Every shard answers: {', '.join(entry.shards)}."), None


def _point_indexes(session: Session, entry: Entry) -> Iterator[Checked]:
    sizes = health.point_indexes(session, entry)
    if "key" not in sizes:
        yield _broken("error", "The points have no primary key.", _REBUILD)
    if indexes.of(entry) is not indexes.SCAN and entry.profile.search not in sizes:
        yield _broken("warning", f"The {entry.profile.search} index is missing, so searches scan.", _REBUILD)
    memory, size = (
        int(health.setting(session, "maintenance_work_mem")) << 10,
        sizes.get(entry.profile.search, 0),
    )
    if size > memory and indexes.of(entry) is indexes.HNSW:
        message = (
            f"Its index ({size / 2**20:,.1f} MB) is larger than maintenance_work_mem ({memory / 2**20:,.1f} MB), "
            "which makes a rebuild several times slower."
        )
        remedy = f"If the server has the memory, set maintenance_work_mem to {(size * 3 >> 21) + 1}MB."
        yield Finding("warning", "server", message, remedy), None


def _contents(session: Session, entry: Entry) -> Iterator[Checked]:
    if lacking := health.without_points(session, entry):
        yield _broken("error", f"Instances without a point, which no search finds: {lacking:,}.", _REBUILD)
    elif entry.profile.tags and (lacking := tags.count_lacking(session, entry)):
        yield _broken(
            "error", f"Missing tags, whose instances a filtered search overlooks: {lacking:,}.", _REBUILD
        )
    elif orphans := len(points.orphans(session, entry)):
        yield _broken(
            "warning", f"Spare points (orphans), which only slow the searches: {orphans:,}.", _CLEAR
        )
    else:
        message = f"Every instance has its point ({reading.count(session, entry):,} in all)."
        yield Finding("ok", "consistency", message), None
    if waiting := unlabelled(session, entry):
        if waiting < reading.count(session, entry):
            yield Finding("ok", "labels", f"Unlabelled instances, which have no vote: {waiting:,}."), None
        else:
            remedy = f"Label some with {call('relabel')}; {call('suggest')} says which."
            yield (
                Finding("warning", "labels", "No instance has a target, so no query gets an answer.", remedy),
                None,
            )


def _fitness(session: Session, entry: Entry) -> Iterator[Checked]:
    size, distinct = reading.count_with_points(session, entry)
    if size and (change := drift(entry.encoder, fit(session, entry))):
        remedy = f"{_fix_or('refit')} Answers may change."
        yield Finding("warning", "drift", f"Since the statistics were fitted, {change}.", remedy), _REFIT
    elif size:
        yield Finding("ok", "drift", "The fitted statistics still suit the instances."), None
    if (
        entry.profile.ef_search
        and distinct > MEASURED_K
        and (validation := ValidationQueries.stored(session, entry, distinct))
    ):
        recall = validation.recall(session, entry.profile)
        setting = indexes.of(entry).setting(entry.profile, entry.encoder.geometry, entry.profile.ef_search)
        message = f"Recall@{MEASURED_K} is {recall:.3f} today, with {setting}."
        if recall < _LEAST_RECALL:
            yield Finding("warning", "recall", message, _fix_or("build_index")), _WIDEN
        else:
            yield Finding("ok", "recall", message), None
    if stored := Calibration.in_force(session, entry, entry.settings):
        if stored.stale:
            remedy, repair = _fix_or("calibrate"), _CALIBRATE if stored.options else None
            if not repair:
                remedy = "Call calibrate() again, with each instance's group or time."
            yield Finding("warning", "calibration", f"It is stale, as {stored.stale}.", remedy), repair
        else:
            yield Finding("ok", "calibration", f"It is current, for {stored}."), None
    if reason := retuning.reason(session, entry):
        remedy = either("Call configure(**ibldb.tune(collection).best).", "Run `ibldb tune NAME --apply`.")
        yield Finding("warning", "tuning", f"{reason[0].upper()}{reason[1:]}.", remedy), None


def _upkeep(session: Session, entry: Entry) -> Iterator[Checked]:
    if (status := due.status(session, entry)) is None:
        return
    message = f"{status.text[0].upper()}{status.text[1:]}."
    if status.is_watched and not status.has_failed:
        yield Finding("ok", "upkeep", f"{message} A watcher is running."), None
    else:
        remedy = "Remove that cause, and run" if status.has_failed else "Run"
        yield Finding("warning", "upkeep", message, f"{remedy} `ibldb maintain`."), _MAINTAIN


def _maintain(handle: Handle) -> None:
    for done in maintain.maintain(handle.store, {handle.entry.name}):
        if done.action == "failed":
            raise DatabaseError(done.message)


def _fix_or(method: str) -> str:
    return f"{FIX}, or {advise(method)}."


def _clear_orphans(handle: Handle) -> None:
    handle.change(maintain.find_orphans)
    maintain.clear_orphans(handle, _TIMEOUT_SECONDS)


def _broken(level: Level, message: str, repair: Repair) -> Checked:
    return Finding(level, "consistency", message, f"{FIX}."), repair


def _rebuild(handle: Handle) -> None:
    """The statistics stay as they are, and so do the answers."""
    handle.change(lambda session, entry: rebuild(handle.store, session, entry, retry=False))


def _restore_counter(handle: Handle) -> None:
    def work(session: Session, entry: Entry) -> None:
        locks.exclusive(session, entry.id, _TIMEOUT_SECONDS)
        health.restore_counter(session, entry)

    handle.change(work)


def _calibrate(handle: Handle) -> None:
    if (stored := handle.entry.calibration) and (options := Calibration(**stored).options):
        Collection(handle).calibrate(**options)


_INDEX = Repair("Made the missing indexes", lambda handle: handle.change(health.restore_instance_indexes))
_COUNTER = Repair("Set the counter of generated ids", _restore_counter)
_REBUILD = Repair("Rebuilt the points", _rebuild)
_CLEAR = Repair("Cleared the spare points", _clear_orphans)
_MAINTAIN = Repair("Did the upkeep", _maintain)
_REFIT = Repair("Refitted the statistics", configure.refit)
_WIDEN = Repair("Tuned the search to the recall", lambda handle: handle.change(remeasure))
_CALIBRATE = Repair("Renewed the calibration", _calibrate)
