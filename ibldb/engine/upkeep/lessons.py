"""Learns a collection's distance and vote from a sample of its instances, and says what was learned.

Each function that learns returns the entry as it is to be, and the caller stores it. They run in the caller's
transaction, under `locks.of_catalog`, which keeps no writer waiting.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb import settings
from ibldb.common import display
from ibldb.common.display import counted
from ibldb.common.labels import literal
from ibldb.common.progress import progress
from ibldb.engine import calibration, evidence
from ibldb.engine.query.stored import times_of, unpack
from ibldb.engine.upkeep.rebuild import fit
from ibldb.learning.dataset import Dataset, numbered_keys
from ibldb.model.rows import Rows
from ibldb.postgres.session import Row, Session
from ibldb.repository import catalog, learning, reading, scope_sample
from ibldb.repository.catalog import Entry, Learning
from ibldb.repository.reading import AGE, CELLS, KEY, OFF_SAMPLE, TARGET, WEIGHT
from ibldb.repository.view import View
from ibldb.settings import ENCODING, PER_CALL, Settings

if TYPE_CHECKING:
    from ibldb.learning.learner import Lesson

# A sample has about this many instances, and fewer if those would hold more than this many values.
_MOST_ROWS, _MOST_VALUES = 50_000, 30_000_000
# Besides, it has this many of each class that has them, and this many of the latest suspects and rules' instances.
_OF_EACH_CLASS, _MOST_SUSPECTS, _MOST_OF_RULES = 60, 1000, 1000
# The corrections to a category are followed to their end if it has fewer instances than this.
_LARGEST_CATEGORY = 3000


class Sample(NamedTuple):
    data: Dataset
    ages: NDArray[np.int64]


def learned(session: Session, entry: Entry, reason: str, rule: Sequence[int] = ()) -> Entry:
    """With the lesson's settings if they do better than the present ones.

    `rule` has the ages of the instances that contradict the present distance.
    """
    return _learned(session, entry, reason, rule, kept=entry.learning.kept, must_switch=False)


def learned_vote(session: Session, entry: Entry, reason: str) -> Entry:
    """As `learned`, under the present distance."""
    return _learned(session, entry, reason, (), kept=[*entry.learning.kept, *ENCODING], must_switch=False)


def learned_afresh(session: Session, entry: Entry, reason: str) -> Entry:
    """Without anything of the present learned distance, whether or not the collection goes on learning.

    One that does not keeps its vote, unless the new distance is a plain one, which that vote would not suit.
    The caller fits the statistics again.
    """
    entry = replace(entry, summary=None)
    if entry.settings.learn:
        return _learned(session, entry, reason, (), kept=entry.learning.kept, must_switch=True)
    new = _learned(session, entry, reason, (), kept=PER_CALL, must_switch=True)
    if new.settings.learned_distance:
        return new
    return _learned(session, entry, reason, (), kept=(), must_switch=True)


def revised(session: Session, entry: Entry) -> Entry:
    """With the evidence of the newest instances, and another vote if they call for one. It needs a time."""
    is_off_sample = _off_sample(session, entry, entry.learning.rules)
    sample = as_sample(entry, learning.newest(session, entry, _sample_size(entry)), is_off_sample)
    if sample is None:
        return entry
    new = _with_revised_vote(entry, sample.data)
    new = replace(new, evidence=evidence.extended(session, new, sample.data, sample.ages))
    if new.settings == entry.settings:
        return new
    record = replace(
        new.learning, at=datetime.now(UTC).isoformat(), reason="the latest rows called for another vote"
    )
    if new.calibration:
        new = replace(new, calibration=calibration.renewed(session, _as_served(session, entry, new)))
    return replace(new, learning=record)


def given(session: Session, entry: Entry) -> Entry:
    """Settings that were learned elsewhere take the place of a lesson. What they learned from is not known."""
    record = replace(_started(session, entry, "they were set"), choice=_unnamed(entry.settings), edits=0)
    return replace(entry, learning=record)


def without_distance(entry: Entry) -> Entry:
    """Plain kNN in the place of a learned distance and of the vote that went with it."""
    plain = settings.plain(entry.settings, is_array=entry.schema.is_array, kept=entry.learning.kept)
    return replace(entry, settings=replace(entry.settings, **plain))


def may_hold_lost_rows(session: Session, entry: Entry) -> bool:
    """Whether the distance may have learned from an instance that has since been deleted, replaced or relabelled."""
    if not entry.settings.learned_distance:
        return False
    return catalog.changes(session, entry) - reading.count(session, View(entry)) != entry.learning.edits


def changes_distance(old: Settings, new: Settings) -> bool:
    return any(old[name] != new[name] for name in ENCODING)


def in_words(entry: Entry) -> str | None:
    """What the collection has learned, its score, when and why."""
    record = entry.learning
    if not (entry.settings.learn and record.at):
        return None
    # The vote may have been revised or configured since the lesson.
    text = f"{record.choice.partition(', k=')[0]}, k={entry.settings.k}"
    if entry.settings.recency:
        text += f", recency {entry.settings.recency:g}"
    if record.score is not None:
        text += f"; expect {record.measure} {_rounded(record.score)}"
        if record.plain_score is not None:
            text += f" (plain kNN: {_rounded(record.plain_score)})"
        text += f". Learned from {counted(record.rows, 'instance')}"
    elif record.rows:
        text += f"; {counted(record.rows, 'instance')} gave too little to learn from"
    text += f" at {datetime.fromisoformat(record.at):%Y-%m-%d %H:%M:%S} UTC, as {record.reason}"
    if record.kept:
        text += f"; keeps {', '.join(record.kept)} as given"
    return text


def as_sample(
    entry: Entry, chunks: Iterable[list[Row]], is_off_sample: Callable[[Row], bool] | None = None
) -> Sample | None:
    """Whole stored rows in memory, or None if there are none."""
    features: list[Rows] = []
    rows: list[Row] = []
    for chunk in chunks:
        features.append(unpack(entry, chunk))
        rows += [row[:CELLS] for row in chunk]
    if not rows:
        return None
    assert entry.task is not None
    whole = Rows.join(features)
    classes, targets = entry.target.decode([row[TARGET] for row in rows])
    keys, weights = numbered_keys([row[KEY] for row in rows], whole), np.array([row[WEIGHT] for row in rows])
    data = Dataset(entry.schema, entry.task, classes, whole, keys, targets, weights)
    off_sample = np.array(list(map(is_off_sample, rows))) if is_off_sample else None
    data = replace(data, times=times_of(entry, rows), off_sample=off_sample)
    return Sample(data, np.array([row[AGE] for row in rows], np.int64))


def values_per_row(entry: Entry) -> int:
    schema = entry.schema
    return schema.block_width + schema.embedding_width + 4 * len(schema.scalars)


def _learned(
    session: Session, old: Entry, reason: str, rule: Sequence[int], *, kept: Sequence[str], must_switch: bool
) -> Entry:
    began = time.monotonic()
    record = _started(session, old, reason)
    corrected = learning.take_suspects(session, old)
    suspects = corrected[-_MOST_SUSPECTS:]
    # Without the instances of an earlier rule in its sample, a later lesson would lose that rule.
    rules = list(dict.fromkeys([*rule, *record.rules]))[:_MOST_OF_RULES]
    entry = without_distance(replace(old, learning=replace(record, kept=list(kept)))) if must_switch else old
    sample = _read(session, entry, record, [*rules, *suspects], rules)
    mistakes = None
    if sample:
        changed = np.flatnonzero(np.isin(sample.ages, [*rules, *([] if rule else suspects)]))
        # The learner leaves a distance alone while `max_distance` is in its unit, but here that distance is gone.
        current = replace(entry.settings, max_distance=None) if must_switch else entry.settings
        lesson = _lesson(entry, current, sample.data, kept, changed)
        if lesson.is_better or must_switch:
            entry = replace(entry, settings=settings.updated(entry.settings, lesson.changes, entry.task))
        record = _concluded(record, lesson)
        mistakes = evidence.after_lesson(session, entry, sample.data, lesson)
        if rule and rule != old.learning.awaited:
            ruled = sample.data.take(np.flatnonzero(np.isin(sample.ages, rule)))
            record = replace(record, awaited=_rest_of_category(session, entry, ruled, set(corrected)))
        if any(entry.settings[name] != value for name, value in lesson.changes.items()):
            record = replace(record, choice=old.learning.choice or _unnamed(entry.settings))
            if lesson.current_score is not None:
                record = replace(record, score=lesson.current_score)
        rules = [age for age, is_held in zip(rules, np.isin(rules, sample.ages), strict=True) if is_held]
    if entry.settings.learned_distance == old.settings.learned_distance and not must_switch:
        record = replace(record, edits=old.learning.edits)
    if entry.calibration:
        entry = replace(entry, calibration=calibration.renewed(session, _as_served(session, old, entry)))
    record = replace(record, rules=rules, seconds=time.monotonic() - began)
    return replace(entry, evidence=mistakes, learning=record)


def _with_revised_vote(entry: Entry, data: Dataset) -> Entry:
    from ibldb.learning import forward

    changes = forward.revise(data, entry.settings, kept=entry.learning.kept)
    return (
        replace(entry, settings=settings.updated(entry.settings, changes, entry.task)) if changes else entry
    )


def _sample_size(entry: Entry) -> int:
    return min(_MOST_ROWS, _MOST_VALUES // values_per_row(entry))


def _started(session: Session, entry: Entry, reason: str) -> Learning:
    """A record of this moment, which also meets any request for learning."""
    learning.withdraw(session, entry)
    changes = catalog.changes(session, entry)
    counts = learning.counts(session, entry)
    old = entry.learning
    return Learning(
        kept=old.kept,
        is_outright=old.is_outright,
        rules=old.rules,
        at=datetime.now(UTC).isoformat(),
        reason=reason,
        choice="plain kNN",
        changes=changes,
        edits=changes - counts.instances,
        labelled=counts.labelled,
        newest_age=counts.newest_age,
    )


def _read(
    session: Session, entry: Entry, record: Learning, including: list[int], rules: list[int]
) -> Sample | None:
    most = _sample_size(entry)
    share = most / max(record.labelled, 1)
    by_target = {}
    among, share = scope_sample.narrowed(session, View(entry), share)
    if share < 1 and entry.target.has_classes and not entry.schema.roles.scope:
        sizes = reading.class_sizes(session, View(entry))
        least = min(_OF_EACH_CLASS, most / len(sizes))
        by_target = {target: least / size for target, size in sizes if size * share < least}
    chunks = learning.sample(
        session,
        entry,
        share,
        by_target=by_target,
        including=including,
        up_to_age=record.newest_age,
        among=among,
    )
    is_off_sample = _off_sample(session, entry, rules)
    # With a time, corrections are what shows a drift, so they are marked and not left out.
    if is_off_sample is None or entry.schema.roles.time:
        return as_sample(entry, chunks, is_off_sample)
    kept = ([row for row in chunk if not is_off_sample(row)] for chunk in chunks)
    return as_sample(entry, filter(None, kept))


def _off_sample(session: Session, entry: Entry, rules: list[int]) -> Callable[[Row], bool] | None:
    """Where corrections are a biased sample, only those that amount to a rule say anything of the distance."""
    if not reading.has_biased_corrections(session, View(entry)):
        return None
    ruled = set(rules)
    return lambda row: bool(row[OFF_SAMPLE]) and row[AGE] not in ruled


def _lesson(
    entry: Entry, current: Settings, data: Dataset, kept: Sequence[str], changed: NDArray[np.intp]
) -> "Lesson":
    from ibldb.learning import forward, learner

    learn = learner.learn if data.times is None else forward.learn
    learns_distance = not entry.schema.is_array or entry.learning.is_outright or not entry.settings.learn
    with progress("Learning"):
        return learn(data, current, kept=kept, learns_distance=learns_distance, changed=changed)


def _rest_of_category(session: Session, entry: Entry, rule: Dataset, corrected: set[int]) -> list[int]:
    """The ages of the instances that share a rule's categories, and that its corrections have yet to reach.

    Someone who corrects a category row by row sets off a lesson part of the way through. That one learns only that
    the category is mixed.
    """
    columns = zip(entry.schema.scalars, rule.rows.cells, strict=True)
    shared = {
        place: values[0]
        for place, (column, values) in enumerate(columns)
        if column.is_one_hot and len(set(values)) == 1 and values[0] is not None
    }
    members = learning.in_categories(session, entry, shared, _LARGEST_CATEGORY) if shared else []
    if len(members) == _LARGEST_CATEGORY:
        return []
    targets = {literal(rule.label(target)) for target in rule.targets.tolist()}
    agreed = targets if len(targets) == 1 else set()
    return sorted(age for age, target in members if age not in corrected and target not in agreed)


def _concluded(record: Learning, lesson: "Lesson") -> Learning:
    return replace(
        record,
        choice=lesson.choice,
        measure=lesson.measure,
        score=lesson.score,
        plain_score=lesson.plain_score,
        rows=lesson.rows,
    )


def _rounded(score: float) -> str:
    """To three digits, such as 0.994 or 15,500."""
    return display.text(float(f"{score:.3g}"))


def _unnamed(chosen: Settings) -> str:
    distance = "the given distance" if chosen.learned_distance or chosen.projection else "plain distance"
    return f"{distance}, k={chosen.k}"


def _as_served(session: Session, old: Entry, new: Entry) -> Entry:
    """A new distance comes with a refit, and a calibration has to be made under those statistics."""
    if new.summary and not changes_distance(old.settings, new.settings):
        return new
    return replace(new, summary=fit(session, View(new)))
