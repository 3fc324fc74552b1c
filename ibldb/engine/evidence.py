"""Measures a collection's mistakes on held-out answers, for `decide`.

Each function gives the evidence for an entry as it is to be, and the caller stores it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.progress import progress
from ibldb.engine import snapshot
from ibldb.engine.query.conformal import Calibration, digest
from ibldb.errors import InvalidInput
from ibldb.learning import held_out, splits
from ibldb.learning.dataset import Dataset
from ibldb.model.evidence import Evidence
from ibldb.model.statistics import Summary
from ibldb.postgres.session import Session
from ibldb.repository import catalog, learning
from ibldb.repository.catalog import Entry
from ibldb.repository.view import View
from ibldb.settings import Settings

if TYPE_CHECKING:
    from ibldb.learning.learner import Lesson

# It reads about this many instances, and fewer if their vectors would hold more than this many values.
_MOST_ROWS, _MOST_VALUES = 50_000, 30_000_000


def is_lacking(entry: Entry) -> bool:
    """Whether a learning collection could have evidence for its settings, and has none."""
    return entry.settings.learn and _split(entry) is not None and not _is_current(entry)


def measured(session: Session, entry: Entry, groups: Any, time: Any) -> Evidence:
    """On the stored instances, split as in `calibrate`."""
    source = snapshot.OneMoment(session, View(entry))

    def measure() -> Evidence:
        if groups is None and (time is None or _is_own_time(entry, time)):
            most = min(_MOST_ROWS, _MOST_VALUES // len(entry.encoder.owners))
            return _of_sample(Dataset.of(source._snapshot(most)), entry.settings, entry.summary)
        _, splitter, _ = splits.prepare(
            source, cv=None, holdout=None, test=None, groups=groups, time=time, seed=0
        )
        answers = held_out.in_folds(splitter.data, entry.settings, entry.summary, splitter.folds())
        return held_out.evidence(answers, splitter.data, entry.settings)

    return _stamped(session, entry, measure)


def renewed(session: Session, entry: Entry) -> Evidence | None:
    """Split as the entry's calibration is."""
    split = _split(entry)
    return None if split is None else measured(session, entry, *split)


def after_lesson(
    session: Session, entry: Entry, data: Dataset, lesson: "Lesson | None" = None
) -> Evidence | None:
    """From the sample that the entry's settings were chosen on."""
    if _split(entry) != (None, None):
        return renewed(session, replace(entry, summary=data.summary))
    return _stamped(session, entry, lambda: _of_sample(data, entry.settings, None, lesson))


def extended(session: Session, entry: Entry, data: Dataset, ages: NDArray[np.int64]) -> Evidence | None:
    """With a time: the entry's evidence, with the answers to the rows that have come since. `data` has the newest."""
    old = entry.evidence
    if old is None or not _is_current(entry) or not held_out.has_order(data):
        return after_lesson(session, entry, data)
    if _split(entry) != (None, None):
        return old

    def measure() -> Evidence:
        later = held_out.arriving(data, entry.settings, entry.summary, np.flatnonzero(ages > old.newest_age))
        held = held_out.continued(old.held_out, later.held, len(data))
        made = Evidence.fit(held, entry.encoder, has_classes=entry.target.has_classes)
        return replace(made, open_columns=old.open_columns, goes_by_wording=old.goes_by_wording)

    return _stamped(session, entry, measure)


def _of_sample(
    data: Dataset, settings: Settings, summary: Summary | None, lesson: "Lesson | None" = None
) -> Evidence:
    if held_out.has_order(data):
        answers = held_out.forward(data, settings, summary, lesson.judged if lesson else None)
        return held_out.evidence(answers, data, settings)
    for tested in lesson.tested if lesson and held_out.is_mostly_distinct(data) else ():
        if tested.settings == settings:
            return held_out.evidence(held_out.of_lesson(tested), tested.data, settings)
    return held_out.evidence(held_out.left_out(data, settings, summary), data, settings)


def _is_current(entry: Entry) -> bool:
    return entry.evidence is not None and entry.evidence.settings == digest(entry.settings)


def _split(entry: Entry) -> tuple[Any, Any] | None:
    """The groups and the time to split by, other than the collection's own time.

    None if the entry is to have no evidence: it neither learns nor is calibrated, or `calibrate` was given values,
    which are not kept.
    """
    if entry.calibration is None:
        return (None, None) if entry.settings.learn else None
    options = Calibration(**entry.calibration).options
    if options is None:
        return None
    return options["groups"], None if _is_own_time(entry, options["time"]) else options["time"]


def _is_own_time(entry: Entry, time: object) -> bool:
    return isinstance(time, str) and time == entry.schema.roles.time


def _stamped(session: Session, entry: Entry, measure: Callable[[], Evidence]) -> Evidence:
    """Rows that cannot be split or answered give evidence without answers, so that upkeep does not try for ever."""
    counts, changes = learning.counts(session, entry), catalog.changes(session, entry)
    try:
        with progress("Measuring mistakes"):
            made = measure()
    except InvalidInput:
        made = Evidence.without_answers()
    return replace(
        made,
        settings=digest(entry.settings),
        instances=counts.labelled,
        unlabelled=counts.instances - counts.labelled,
        changes=changes,
        newest_age=counts.newest_age,
    )
