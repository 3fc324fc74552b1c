"""The doctor's checks of one collection, each with the repair that answers it."""

from collections.abc import Iterator
from typing import NamedTuple

from ibldb.engine.doctor.repairs import (
    CALIBRATE,
    CATCH_UP,
    CLEAR,
    COUNTER,
    INDEX,
    MAINTAIN,
    REBUILD,
    REFIT,
    REMEASURE,
    TABLES,
    Repair,
)
from ibldb.engine.doctor.results import Finding, Level
from ibldb.engine.follow import status as following
from ibldb.engine.query.conformal import Calibration
from ibldb.engine.query.history import what_is_kept
from ibldb.engine.query.stored import unlabelled
from ibldb.engine.upkeep import due
from ibldb.engine.upkeep.rebuild import fit
from ibldb.engine.upkeep.recall import ValidationQueries
from ibldb.model.novelty import drift
from ibldb.postgres.failures import StaleGeneration
from ibldb.postgres.session import Session
from ibldb.repository import artifacts, health, indexes, points, reading, storage, tables, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import tag_table
from ibldb.repository.indexes.base import MEASURED_K
from ibldb.repository.placement import shards
from ibldb.repository.view import View
from ibldb.settings import ENCODING, is_learned

FIX = "Run `ibldb doctor --fix`"
# An index is tuned to a higher recall than this, which leaves room for the noise of a sample.
_LEAST_RECALL = 0.98


class Verdict(NamedTuple):
    """What a check says of the collection, as in a `Finding`, and the repair if there is one."""

    level: Level
    subject: str
    message: str
    remedy: str | None = None
    repair: Repair | None = None


def examine(session: Session, entry: Entry) -> list[tuple[Finding, Repair | None]]:
    """Each stage relies on what the earlier ones check, so an error ends the examination."""
    stages = (_access, _artifacts, _structure, _history, _contents, _fitness, _upkeep, _following)
    found: list[Verdict] = []
    for stage in stages if entry.generation else (_no_data, _following):
        found += stage(session, entry)
        if any(verdict.level == "error" for verdict in found):
            break
    return [(Finding(o.level, o.subject, o.message, o.remedy, entry.name), o.repair) for o in found]


def _no_data(session: Session, entry: Entry) -> Iterator[Verdict]:
    yield Verdict("ok", "consistency", "It has no data yet.")


def _access(session: Session, entry: Entry) -> Iterator[Verdict]:
    table = tables.instances(session, entry)
    if not health.exists(session, table):
        remedy = "Restore the collection from a backup, or drop it."
        yield Verdict("error", "consistency", f"The table of instances, {table}, is missing.", remedy)
        return
    rights = health.rights(session, entry)
    role = health.role(session)[0]
    if not rights.read:
        remedy = f"As its owner, run: GRANT SELECT ON ALL TABLES IN SCHEMA {session.schema} TO {role};"
        yield Verdict("error", "rights", "This role may not read it.", remedy)
    elif rights.write_some and not (rights.write and rights.rebuild):
        lacking = "rebuild its points as it grows" if rights.write else "make every change that a write needs"
        remedy = f"Make {role} a member of the role that owns {table}."
        yield Verdict("warning", "rights", f"This role may write to it, but not {lacking}.", remedy)
    elif rights.write and entry.shards:
        why = tables.why_not_shared(session, entry)
        if why:
            yield Verdict("warning", "rights", "This role may write to it, but not rebuild its points.", why)


def _artifacts(session: Session, entry: Entry) -> Iterator[Verdict]:
    columns = artifacts.of_entry(session, entry.id)
    past = artifacts.of_history(session, entry.id) if entry.settings.history_days else {}
    for digest in sorted(artifacts.lost(session, entry.id, {*columns, *past})):
        message = f"The arrays {digest[:12]} of its {{}} are missing or damaged.".format
        match columns.get(digest):
            case None:
                remedy = (
                    "Replays and undoing that need them fail. Restore a backup, or let that history expire."
                )
                yield Verdict("warning", "history", message("history"), remedy)
            case "settings":
                remedy = "Set learned_distance again from the saved result of tune, or to none."
                yield Verdict("error", "consistency", message("learned distance"), remedy)
            case "profile":
                yield _broken("error", message("index"), REBUILD)
            case "encoder":
                yield _broken("error", message("statistics"), REFIT)
            case "calibration":
                yield _broken("error", message("calibration"), CALIBRATE)
            case "evidence":
                yield Verdict("error", "consistency", message("held-out answers"), "Call calibrate().")
            case column:
                yield Verdict("error", "consistency", message(column), "Restore it from a backup.")


def _structure(session: Session, entry: Entry) -> Iterator[Verdict]:
    columns = health.missing_instance_indexes(session, entry)
    if columns:
        level: Level = "error" if "id" in columns else "warning"
        yield _broken(level, f"The instances have no index on {', '.join(columns)}.", INDEX)
    last = health.counter(session, entry)
    is_behind = last is not None and last < health.highest_number(session, entry)
    if is_behind or not health.exists(session, tables.counter(session, entry)):
        yield _broken("error", "The counter of generated ids is missing, or behind the stored ones.", COUNTER)
    lost = [table for table in tables.live(session, entry) if not health.exists(session, table)]
    if lost:
        yield _broken("error", f"The table of points, {lost[0]}, is missing.", REBUILD)
        return
    yield from (_shards if entry.shards else _point_indexes)(session, entry)
    for _, table in storage.missing(session, entry)[:1]:
        yield _broken("warning", f"The spare table {table} is missing or damaged.", TABLES)


def _history(session: Session, entry: Entry) -> Iterator[Verdict]:
    if not entry.settings.history_days:
        return
    table = tables.versions(session, entry)
    if not health.exists(session, table):
        remedy = "Restore the collection from a backup, or turn history_days off and on again."
        yield Verdict("error", "history", f"The table of past versions, {table}, is missing.", remedy)
    elif not health.stamps_history(session):
        remedy = f"As its owner, run: ALTER TABLE {session.schema}.history ENABLE ALWAYS TRIGGER stamp;"
        yield Verdict(
            "error", "history", "Changes may get no numbers, as their trigger is not always on.", remedy
        )
    else:
        yield Verdict("ok", "history", what_is_kept(session, entry))


def _shards(session: Session, entry: Entry) -> Iterator[Verdict]:
    failures = shards.failures(session, entry)
    # A rebuild writes to every shard, so it has to wait for those that are down.
    can_rebuild = all(isinstance(error, StaleGeneration) for error in failures.values())
    for shard, error in failures.items():
        if isinstance(error, StaleGeneration):
            remedy = f"{FIX} while all shards are up: it rebuilds the points from the instances."
            repair = REBUILD if can_rebuild else None
            yield Verdict("error", "shards", f"The shard {shard} has lost its points.", remedy, repair)
        else:
            message = f"The shard {shard} is down ({getattr(error, 'cause', error)})."
            remedy = "Start it, or call distribute() with working servers."
            yield Verdict("error", "shards", message, remedy)
    if not failures and shards.are_borrowed(session, entry):
        message = (
            "Its points belong to the database that this one was copied from, and writes would alter them."
        )
        yield Verdict("error", "shards", message, f"{FIX}: it builds points of its own.", REBUILD)
    elif not failures:
        yield Verdict("ok", "shards", f"Every shard answers: {', '.join(entry.shards)}.")


def _point_indexes(session: Session, entry: Entry) -> Iterator[Verdict]:
    sizes = health.point_indexes(session, entry)
    if "key" not in sizes:
        yield _broken("error", "The points have no primary key.", REBUILD)
    if indexes.of(entry) is not indexes.SCAN and entry.profile.search not in sizes:
        yield _broken("warning", f"The {entry.profile.search} index is missing, so searches scan.", REBUILD)
    memory = int(health.setting(session, "maintenance_work_mem")) * 1024
    size = sizes.get(entry.profile.search, 0)
    if size > memory and indexes.of(entry).builds_in_memory:
        message = (
            f"Its index ({size / 2**20:,.1f} MB) is larger than maintenance_work_mem ({memory / 2**20:,.1f} MB), "
            "which makes a rebuild several times slower."
        )
        remedy = f"If the server has the memory, set maintenance_work_mem to {int(1.5 * size / 2**20) + 1}MB."
        yield Verdict("warning", "server", message, remedy)


def _contents(session: Session, entry: Entry) -> Iterator[Verdict]:
    yield _points(session, entry)
    waiting = unlabelled(session, View(entry))
    if waiting:
        if waiting < reading.count(session, View(entry)):
            yield Verdict("ok", "labels", f"Unlabelled instances, which have no vote: {waiting:,}.")
        else:
            remedy = "Label some with relabel(); suggest() says which."
            message = "No instance has a target, so no query gets an answer."
            yield Verdict("warning", "labels", message, remedy)


def _points(session: Session, entry: Entry) -> Verdict:
    lacking = health.without_points(session, entry)
    if lacking:
        return _broken("error", f"Instances without a point, which no search finds: {lacking:,}.", REBUILD)
    untagged = tag_table.count_lacking(session, entry) if entry.profile.tags else 0
    if untagged:
        message = f"Missing tags, whose instances a filtered search overlooks: {untagged:,}."
        return _broken("error", message, REBUILD)
    orphans = len(points.orphans(session, entry))
    if orphans:
        return _broken(
            "warning", f"Spare points (orphans), which only slow the searches: {orphans:,}.", CLEAR
        )
    size = reading.count(session, View(entry))
    return Verdict("ok", "consistency", f"Every instance has its point ({size:,} in all).")


def _fitness(session: Session, entry: Entry) -> Iterator[Verdict]:
    size, distinct = reading.count_with_points(session, View(entry))
    change = drift(entry.encoder, fit(session, View(entry))) if size else None
    if change:
        remedy = f"{_fix_or('refit')} Answers may change."
        yield Verdict("warning", "drift", f"Since the statistics were fitted, {change}.", remedy, REFIT)
    elif size:
        yield Verdict("ok", "drift", "The fitted statistics still suit the instances.")
    has_recall = entry.profile.ef_search and distinct > MEASURED_K
    validation = ValidationQueries.stored(session, entry, distinct) if has_recall else None
    if validation and entry.profile.ef_search:
        recall = validation.recall(session, entry.profile)
        setting = indexes.of(entry).describe(entry.profile, entry.encoder.geometry, entry.profile.ef_search)
        message = f"Recall@{MEASURED_K} is {recall:.3f} today, with {setting}."
        if recall < _LEAST_RECALL:
            yield Verdict("warning", "recall", message, _fix_or("build_index"), REMEASURE)
        else:
            yield Verdict("ok", "recall", message)
    stored = Calibration.in_force(session, View(entry), entry.settings)
    if stored:
        if not stored.stale:
            yield Verdict("ok", "calibration", f"It is current, for {stored}.")
        elif stored.options:
            yield Verdict(
                "warning", "calibration", f"It is stale, as {stored.stale}.", _fix_or("calibrate"), CALIBRATE
            )
        else:
            remedy = "Call calibrate() again, with each instance's group or time."
            yield Verdict("warning", "calibration", f"It is stale, as {stored.stale}.", remedy)
    if not entry.settings.learn and any(is_learned(entry.settings[name]) for name in ENCODING):
        message = "Its distance was tuned once, and does not follow new instances or corrections."
        remedy = "To go on learning from that distance, call configure(learn=True)."
        yield Verdict("warning", "tuning", message, remedy)


def _upkeep(session: Session, entry: Entry) -> Iterator[Verdict]:
    if upkeep.record(session, entry).tidy:
        message = (
            "The last generation keeps its space until upkeep finds that nobody reads it, as a dump may."
        )
        yield Verdict("ok", "upkeep", message, None, MAINTAIN)
    status = due.status(session, entry)
    if status is None:
        return
    message = f"{status.text[0].upper()}{status.text[1:]}."
    if status.is_watched and not status.has_failed:
        yield Verdict("ok", "upkeep", f"{message} A watcher is running.")
    else:
        remedy = "Remove that cause, and run" if status.has_failed else "Run"
        yield Verdict("warning", "upkeep", message, f"{remedy} `ibldb maintain`.", MAINTAIN)


def _following(session: Session, entry: Entry) -> Iterator[Verdict]:
    for remark in following.remarks(session, entry):
        yield Verdict(
            remark.level, "follow", remark.message, remark.remedy, CATCH_UP if remark.is_lag else None
        )


def _fix_or(method: str) -> str:
    return f"{FIX}, or call {method}()."


def _broken(level: Level, message: str, repair: Repair) -> Verdict:
    return Verdict(level, "consistency", message, f"{FIX}.", repair)
