"""From the options of `calibrate` to the stored calibration."""

from dataclasses import asdict, replace
from numbers import Integral, Real
from typing import Any

import numpy as np

from ibldb.common.labels import Label, from_literal, number_classes, order
from ibldb.common.progress import progress
from ibldb.engine import evidence, snapshot
from ibldb.engine.query import conformal, stored
from ibldb.engine.query.conformal import Calibration, digest
from ibldb.engine.query.predict import shares_of
from ibldb.engine.query.search import scoped
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import unpack
from ibldb.errors import InvalidInput, notify, shown
from ibldb.io.filters import LABELLED
from ibldb.learning import calibration as in_memory
from ibldb.model import intervals, label_sets
from ibldb.model.conformal import CalibrationSet, fewest
from ibldb.model.evidence import Evidence
from ibldb.model.label_sets import Cutoff
from ibldb.postgres.session import Row, Session
from ibldb.repository import catalog, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import log
from ibldb.repository.reading import AGE, TARGET
from ibldb.repository.search import calibration
from ibldb.repository.view import View
from ibldb.settings import check_flag

# About this many instances are answered. With `per_class` the classes share them, and each gets at least this.
_MOST_INSTANCES = 4000
_LEAST_PER_CLASS = 200
# A class is said to be neglected on the evidence of this many instances.
_ENOUGH_TO_TELL = 30
# Without smoothing, a smaller share of the vote under a learned distance counts as none.
_LEAST_SHARE = 1e-3
# This many instances are searched for in one batch.
_AT_ONCE = 250


def calibrate(handle: Handle, coverage: object, groups: Any, time: Any, per_class: object) -> None:
    if isinstance(coverage, bool) or not isinstance(coverage, Real) or not 0 < float(coverage) < 1:
        raise InvalidInput(
            f"coverage must lie between 0 and 1, such as 0.9, not {shown(coverage)}.", options=["coverage"]
        )
    options = float(coverage), groups, time, None if per_class is None else check_flag("per_class", per_class)

    def measure(session: Session, view: View) -> tuple[Calibration, list[str], Evidence]:
        return *_measure(session, view, *options), evidence.measured(session, view.entry, groups, time)

    made, notices, mistakes = handle.read(measure, primary=True)

    def store(session: Session, entry: Entry) -> Entry:
        log.calibrated(session, entry)
        return catalog.save(session, replace(entry, calibration=_document(made), evidence=mistakes))

    handle.entry = handle.change(store)
    for notice in notices:
        notify(notice)


def renewed(session: Session, entry: Entry) -> dict[str, Any] | None:
    """The entry's calibration, made again for settings whose points may not have been built yet.

    If it cannot be made, as when too few instances are left, the old one stays and says that it is stale.
    """
    assert entry.calibration is not None
    old = Calibration(**entry.calibration)
    options = old.options or replace(old, groups=None, time=None).options
    assert options is not None
    try:
        made, _ = _measure(session, View(entry), **options, has_points=False)
    except InvalidInput:
        return entry.calibration
    return _document(replace(made, groups=old.groups, time=old.time, lacks_split=old.options is None))


def _document(made: Calibration) -> dict[str, Any]:
    return {name: value for name, value in asdict(made).items() if name not in ("stale", "applies")}


def _measure(
    session: Session,
    view: View,
    coverage: float,
    groups: Any,
    time: Any,
    per_class: bool | None,
    *,
    has_points: bool = True,
) -> tuple[Calibration, list[str]]:
    entry = view.entry
    stored.check_predicts(entry, "to calibrate")
    if per_class and not entry.target.has_classes:
        raise InvalidInput("per_class is for classification, and this is regression. Leave it out.")
    size = reading.count(session, view, LABELLED) if entry.generation else 0
    _check_enough(size, coverage)
    classes = stored.classes_of(session, view)
    notices: list[str] = []
    most = _MOST_INSTANCES // len(classes) if per_class else _MOST_INSTANCES
    most = max(most, _LEAST_PER_CLASS, 2 * fewest(coverage))
    leaves_out_more = (
        groups is not None
        or time is not None
        or entry.schema.roles.time is not None
        or in_memory.is_learned_distance(entry.encoder)
        or reading.has_biased_corrections(session, view)
    )
    if has_points and not leaves_out_more:
        held = _left_out_in_turn(session, view, classes, size, most, per_class=bool(per_class))
    else:
        held, classes, notices = in_memory.answered(
            snapshot.OneMoment(session, view), groups, time, most, per_class=bool(per_class)
        )
    _check_enough(len(held.truth), coverage)
    count = len(np.unique(held.cluster))
    if groups is not None and count < fewest(coverage):
        notices.append(
            f"{count} groups are too few to certify coverage={coverage} on a new one, which takes "
            f"{fewest(coverage):,}. It may be covered less."
        )
    made = Calibration(coverage, 1.0, size, view.changes(session), digest(entry.settings), version=4)
    if time is None and held.period.any():
        time = entry.schema.roles.time
    made = replace(made, groups=_named(groups), time=_named(time), farthest=float(held.distance.max()))
    if in_memory.is_learned_distance(entry.encoder):
        # These were measured by stand-ins for the distance, whose lengths are only roughly its own.
        held = held._replace(distance=held.distance * 0)
        if classes and not entry.settings.smoothing:
            # Tiny shares then fall exponentially with those lengths, so no cutoff among them would carry over.
            held = held._replace(estimate=np.where(held.estimate < _LEAST_SHARE, 0, held.estimate))
    if not classes:
        threshold, widths = intervals.fit(held, coverage)
        least, greatest, _ = calibration.target_range(session, view)
        limits = intervals.Limits.of(least, greatest)
        return replace(
            made, threshold=threshold, widths=list(widths) if widths else None, limits=limits
        ), notices
    if per_class:
        cutoffs, rare = _by_class(held, classes, coverage)
        return replace(made, classes=cutoffs), notices + rare
    cutoff = Cutoff.fit(held, coverage)
    if per_class is None:
        made = replace(made, classes=_neglected(held, classes, cutoff, coverage), per_class_if_needed=True)
    return replace(made, threshold=cutoff.threshold, ties=cutoff[1:]), notices


def _check_enough(size: int, coverage: float) -> None:
    least = fewest(coverage)
    if size < least:
        raise InvalidInput(
            f"coverage={coverage} needs at least {least:,} instances that the "
            f"others can predict, and there are {size:,}. Add instances, or lower the coverage."
        )


def _named(split: object) -> str | bool | None:
    """As a calibration stores it: the name of a column, or True for values that were given."""
    if split is None:
        return None
    return str(split) if isinstance(split, str | Integral) else True


def _by_class(
    held: CalibrationSet, classes: list[Label], coverage: float
) -> tuple[list[tuple[Label, Cutoff]], list[str]]:
    """A class without a cutoff is in every set, which is the only way to cover it for sure."""
    least = fewest(coverage)
    cutoffs = []
    rare = []
    for position, label in enumerate(classes):
        own = held.take(held.truth == position)
        if len(own.truth) >= least:
            cutoffs.append((label, Cutoff.fit(own, coverage)))
        else:
            rare.append(label)
    notice = (
        f"coverage={coverage} takes {least:,} instances of a class that the others can predict. "
        f"Every label set will hold the classes that have fewer: {shown(rare, 200)}."
    )
    return cutoffs, [notice] if rare else []


def _neglected(
    held: CalibrationSet, classes: list[Label], common: Cutoff, coverage: float
) -> list[tuple[Label, Cutoff]]:
    """Sets can be right on average and yet seldom hold a small class. Each such class gets a cutoff of its own."""
    inside = label_sets.admitted([common], held.estimate[:, None], held.distance)[:, 0]
    # A class with most of the vote is in its set whatever the cutoff.
    inside |= held.estimate > 0.5
    sizes = np.bincount(held.truth)
    covered = np.bincount(held.truth, inside)
    is_neglected = (sizes >= _ENOUGH_TO_TELL) & (covered < sizes * coverage / 2)
    return [
        (classes[position], Cutoff.fit(held.take(held.truth == position), coverage))
        for position in np.flatnonzero(is_neglected).tolist()
    ]


def _left_out_in_turn(
    session: Session, view: View, classes: list[Label], size: int, most: int, *, per_class: bool
) -> CalibrationSet:
    """Answer instances by the collection's own search, each with itself left out. That suits any size.

    They are about `most` of the `size` labelled ones, or that many of each class.
    """
    plan = QueryPlan.of(view, {}, Needs(tally=True)).bound(session)
    position = {order(label): i for i, label in enumerate(classes)}
    parts = []
    if per_class:
        chunks = calibration.of_each_class(session, view, most)
    else:
        chunks = reading.everything(session, view, most / size, LABELLED)
    with progress("Calibrating", None if per_class else min(size, most)) as advance:
        for rows in chunks:
            for start in range(0, len(rows), _AT_ONCE):
                piece = rows[start : start + _AT_ONCE]
                for positions, result in scoped.results(session, plan, unpack(view.entry, piece), piece):
                    parts.append(_answered(result, position, [piece[row] for row in positions.tolist()]))
                advance(len(piece))
    return CalibrationSet.join(parts)


def _answered(result: SearchResult, position: dict[Any, int], rows: list[Row]) -> CalibrationSet:
    """`position` has that of each class."""
    votes = result.vote()
    labels = [from_literal(row[TARGET]) for row in rows]
    if position:
        truth = np.array([position[order(label)] for label in labels])
        classes, own = number_classes([*labels, *votes.classes])
        estimate = shares_of(votes, classes)[np.arange(len(rows)), own[: len(rows)]]
        spread = np.zeros(len(rows))
    else:
        truth = np.array(labels, np.float64)
        estimate = np.array(votes.values, np.float64)
        spread = conformal.spread(result, estimate)
    ages = np.array([row[AGE] for row in rows])
    return CalibrationSet(truth, estimate, spread, conformal.distance(result), ages, ages * 0)
