"""The out-of-fold probabilities of a classification, and the scores that are taken from them."""

from typing import Any

import numpy as np

from ibldb.common.display import counted
from ibldb.common.labels import check_target, order
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.learning.dataset import Dataset, Snapshot
from ibldb.learning.scoring import Answered
from ibldb.model.neighborhoods import Positions
from ibldb.settings import Settings

_FEWEST_POSITIVES = 10
# The log-loss takes a probability of 0 for float64's epsilon, whose logarithm is minus this.
_LOSS_OF_ZERO = 36.04
# A result holds plain lists, at 32 bytes a number.
_MOST_PROBABILITIES = 2_000_000


def positive_class(data: Dataset, actual: Positions, given: object) -> int | None:
    """The class that was asked for, or the rarest that has enough test rows. None where rows are of one class."""
    if not data.classes:
        if given is not None:
            raise InvalidInput("positive is for classification. Leave it out.", options=["positive"])
        return None
    sizes = np.bincount(actual, minlength=len(data.classes))
    if given is None:
        enough = sizes >= _FEWEST_POSITIVES
        if np.count_nonzero(enough) < 2:
            enough = sizes > 0
        # Of equally rare classes the last is taken, which is 1, True or "yes".
        chosen = min(np.flatnonzero(enough)[::-1].tolist(), key=sizes.__getitem__)
    else:
        label = check_target(given, None, "positive")
        keys = list(map(order, data.classes))
        if order(label) not in keys:
            raise InvalidInput(
                f"positive names {shown(label)}, which is no class. {suggestion(label, data.classes)}",
                options=["positive"],
            )
        chosen = keys.index(order(label))
        if not sizes[chosen]:
            raise InvalidInput(
                f"positive names {shown(label)}, which no test row has. Name another.", options=["positive"]
            )
    return int(chosen) if sizes[chosen] < len(actual) else None


def fields(
    snapshot: Snapshot, data: Dataset, rows: Positions, scored: Answered, positive: int | None
) -> dict[str, Any]:
    """For an `Evaluation`, given the position in `data` of each row that was scored."""
    shares = scored.answers.shares
    if shares is None:
        return {}
    rising = np.argsort(rows, kind="stable")
    stored = len(snapshot.ids)
    listed = None
    if len(shares) * len(data.classes) <= _MOST_PROBABILITIES:
        listed = scored.answers.of_all_classes(len(data.classes))[rising].tolist()
    return {
        **{
            scorer.name: scorer.score(scored.answers, scored.actual)
            for scorer in data.problem.scorers
            if scorer.uses_shares and scorer.is_defined(scored.actual)
        },
        "positive": None if positive is None else data.classes[positive],
        "ids": [snapshot.ids[row] if row < stored else row - stored for row in rows[rising].tolist()],
        "targets": [data.classes[target] for target in scored.actual[rising].tolist()],
        "probabilities": listed,
    }


def zero_notes(scored: Answered, settings: Settings) -> list[str]:
    shares = scored.answers.shares
    actual = scored.actual
    if shares is None:
        return []
    zeros = int((scored.answers.chances(actual) == 0).sum())
    if not zeros:
        return []
    remedy = "" if settings.smoothing else " With configure(smoothing=1), no learned class gets 0."
    return [
        f"The true class got a probability of 0 in {counted(zeros, 'test row')}, which adds "
        f"{_LOSS_OF_ZERO * zeros / len(actual):.2g} to the log-loss.{remedy}"
    ]
