"""Predictions with their evidence, and with how far each can be trusted."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from ibldb import settings
from ibldb.features import codec
from ibldb.ingest import intake
from ibldb.knn.neighborhoods import Floats
from ibldb.labels import Label, number_classes
from ibldb.query import predict
from ibldb.query.conformal import Calibration
from ibldb.query.plan import Evidence, Inquiry, unpack
from ibldb.query.predict import EMPTY, Answers, Question
from ibldb.query.stored import classes_of
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.results import Prediction, Shares


def explain(handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[Prediction]:
    queries = intake.repeatable(queries)

    def work(session: Session, entry: Entry) -> list[Answers[list[Prediction]]]:
        classes = classes_of(session, entry)
        calibration = Calibration.in_force(
            session, entry, settings.options(entry.settings, options, entry.task)
        )

        def answer(member: Session, inquiry: Inquiry, evidence: Evidence) -> Answers[list[Prediction]]:
            found = _predictions(member, inquiry, evidence, number_classes([*classes, *evidence.classes])[0])
            found = [calibration.applied(prediction) for prediction in found] if calibration else found
            return Answers(found, [prediction.reason for prediction in found if prediction.reason])

        return Question(answer, _without_data, whole=True).run(handle, session, entry, queries, options)

    return [prediction for piece in predict.told(handle.read(work)) for prediction in piece]


def _without_data(entry: Entry, size: int) -> Answers[list[Prediction]]:
    value = np.nan if entry.task == "regression" else None
    return Answers([Prediction(value, None, [], EMPTY) for _ in range(size)], [EMPTY] * size)


def _predictions(
    session: Session, inquiry: Inquiry, evidence: Evidence, classes: list[Label]
) -> list[Prediction]:
    entry = inquiry.entry
    answers, shares, reasons = predict.values(session, inquiry, evidence)
    wide = None if shares is None else predict.widen(evidence.classes, shares, classes).tolist()
    _, cells, numbers = codec.pack(evidence.queries)
    parts, nearest = _contributions(entry, evidence), _nearest(session, inquiry, evidence)
    return [
        _judged(
            Prediction(
                value=float(answers[i]) if wide is None else answers[i],
                probabilities=None if wide is None or i in reasons else _mapping(classes, wide[i]),
                neighbors=neighbors,
                reason=reasons.get(i),
                query=codec.features(entry.schema, cells[i], numbers[i]),
                contributions=parts[i],
            ),
            nearest[i],
            entry.profile,
        )
        for i, neighbors in enumerate(predict.listed(entry, evidence))
    ]


def _mapping(classes: list[Label], shares: list[float]) -> Mapping[Label, float]:
    plain = dict(zip(classes, shares, strict=True))
    return plain if len(plain) == len(classes) else Shares(classes, shares)


def _contributions(entry: Entry, evidence: Evidence) -> list[dict[Any, float]]:
    encoder, found = entry.encoder, evidence.neighbors
    result: list[dict[Any, float]] = []
    asked = encoder.coordinates(evidence.queries)
    for query, (start, stop) in zip(asked, pairwise(found.bounds().tolist()), strict=True):
        # A few hundred neighbours say enough, and a crowded point has many more.
        rows = [evidence.rows[i] for i in found.source[start : stop : 1 + (stop - start) // 500].tolist()]
        shares = (
            encoder.contributions(encoder.coordinates(unpack(entry, rows)), query).tolist() if rows else []
        )
        result.append(dict(zip(entry.schema.names, shares, strict=False)))
    return result


def _nearest(session: Session, inquiry: Inquiry, evidence: Evidence) -> Floats:
    """Each query's distance from the collection; NaN where there is none."""
    entry, nearest = inquiry.entry, evidence.neighbors.closest()
    if not entry.profile.nearest or inquiry.settings.method == "lookup":
        return nearest
    # A filter or max_distance can hide the instances that are nearest, and make an ordinary query look odd.
    hidden = np.isnan(nearest) | (bool(inquiry.where) & (nearest > entry.profile.far))
    if len(doubtful := np.flatnonzero(hidden & evidence.known)):
        plain = replace(
            entry.settings, k=1, ties="first", method="knn", max_distance=None, class_weights=None
        )
        check = Inquiry(session, entry, settings.Options(plain), whole=False)
        nearest[doubtful] = check.gather(session, evidence.queries.take(doubtful)).neighbors.closest()
    return nearest


def _judged(prediction: Prediction, distance: float, profile: Profile) -> Prediction:
    if not (percentiles := profile.nearest) or np.isnan(distance):
        return prediction
    prediction = replace(prediction, distance_percentile=float(min(bisect_left(percentiles, distance), 100)))
    if distance <= profile.far:
        return prediction
    note = f"the query is far outside the collection: its nearest instance is {distance:.3g} away, "
    note += f"and {percentiles[50]:.3g} is typical. Check its values and units"
    if shares := prediction.contributions:
        name = max(shares, key=shares.__getitem__)
        note += f", above all {name if isinstance(name, str) else f'[{name}]'}" * (shares[name] > 0.5)
    return replace(prediction, unusual=True, notes=(f"{note}.",))
