"""The plain operations: predictions and vote shares."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Label, number_classes, order
from ibldb.engine.query.operation import Operation
from ibldb.engine.query.search import eligible
from ibldb.engine.query.search.plan import Needs
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import check_predicts, classes_of
from ibldb.errors import InvalidInput
from ibldb.model.neighborhoods import Floats
from ibldb.model.targets import Votes
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle


def predict(handle: Handle, queries: Any, options: Mapping[str, Any]) -> NDArray[Any]:
    pieces = _PREDICT(handle, queries, options)
    return handle.entry.target.as_array([value for values in pieces for value in values])


def predict_proba(handle: Handle, queries: Any, options: Mapping[str, Any]) -> Floats:
    pieces = _SHARES(handle, queries, options)
    if len(pieces) == 1 and pieces[0].shares is not None:
        return pieces[0].shares
    _check_classes(handle.entry)
    # Within the caller's transaction there is no snapshot, and a class may come or go between two pieces.
    classes = (
        number_classes([c for piece in pieces for c in piece.classes])[0]
        if pieces
        else handle.read(classes_of)
    )
    return np.concatenate([np.empty((0, len(classes))), *(shares_of(piece, classes) for piece in pieces)])


def vote_of_all_classes(result: SearchResult) -> Votes:
    """The vote, with a share for each class that the filter admits, and not only for those among the neighbours."""
    votes = result.vote()
    if votes.shares is None:
        return votes
    return _widened(votes, eligible.classes(result.session, result.plan, result.tally))


def _widened(votes: Votes, classes: list[Label]) -> Votes:
    if not set(map(order, votes.classes)) <= set(map(order, classes)):
        classes = number_classes([*classes, *votes.classes])[0]
    return Votes(votes.values, classes, shares_of(votes, classes))


def shares_of(votes: Votes, classes: list[Label]) -> Floats:
    """The shares of these classes, among which are all that had any. A query without an answer has NaN."""
    position = {order(label): i for i, label in enumerate(classes)}
    shares = np.zeros((len(votes.values), len(classes)))
    shares[:, [position[order(label)] for label in votes.classes]] = votes.shares
    if None in votes.values:
        shares[[value is None for value in votes.values]] = np.nan
    return shares


def check_shares(entry: Entry) -> None:
    """For the calls that give shares on request."""
    check_predicts(entry, "to predict")
    if not entry.target.has_classes:
        raise InvalidInput("probabilities are for classification, and this is regression. Leave them out.")


def _shares(result: SearchResult) -> Votes:
    """The columns are `Collection.classes`, whatever the filter."""
    _check_classes(result.plan.entry)
    return _widened(result.vote(), classes_of(result.session, result.plan.view, result.tally))


def _check_classes(entry: Entry) -> None:
    check_predicts(entry, "to predict")
    if not entry.target.has_classes:
        raise InvalidInput("predict_proba is for classification, and this is regression. Use predict.")


_PREDICT = Operation(lambda result: result.vote().values)
_SHARES = Operation(_shares, Needs(tally=True))
