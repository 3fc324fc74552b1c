"""Classification: the answer is the mode."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb import labels
from ibldb.knn import vote
from ibldb.knn.neighborhoods import Floats, Neighborhoods
from ibldb.knn.targets.base import Offsets, Target, Votes
from ibldb.labels import Label, order
from ibldb.settings import Settings


class Classes(Target):
    has_classes, no_answer = True, None

    def encode(self, targets: Sequence[Label]) -> tuple[list[Label], NDArray[Any]]:
        return labels.number_classes(targets)

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        distinct = sorted(set(stored))
        classes, positions = self.encode([labels.from_literal(target) for target in distinct])
        position = dict(zip(distinct, positions.tolist(), strict=True))
        return classes, np.array([position[target] for target in stored], np.intp)

    def averages(self, settings: Settings) -> bool:
        return False

    def vote(
        self,
        neighbors: Neighborhoods,
        settings: Settings,
        classes: list[Label],
        sizes: Sequence[float],
        offsets: Offsets | None,
        frequencies: Floats | None = None,
    ) -> Votes:
        weights = vote.weigh_classes(settings, classes, sizes)
        winners, shares = vote.classify(neighbors, settings, weights, frequencies)
        values = [None if winner == vote.NO_ANSWER else classes[winner] for winner in winners.tolist()]
        return Votes(values, classes, shares)

    def uncertainty(self, neighbors: Neighborhoods, settings: Settings, votes: Votes) -> Floats:
        """What the winner's lead lacks of the whole vote."""
        assert votes.shares is not None
        shares = np.sort(np.pad(np.nan_to_num(votes.shares), ((0, 0), (2, 0))))
        return np.asarray(1 - shares[:, -1] + shares[:, -2])

    def as_array(self, values: Sequence[Any]) -> NDArray[Any]:
        return labels.as_array(values)

    def nonconformity(self, votes: Votes, truth: Sequence[Label]) -> list[float]:
        """The share of the vote that missed the true class."""
        assert votes.shares is not None
        position = {order(label): i for i, label in enumerate(votes.classes)}
        return [
            1 - float(shares[position[order(label)]]) if order(label) in position else 1.0
            for value, shares, label in zip(votes.values, votes.shares, truth, strict=True)
            if value is not None
        ]

    def conformal(self, value: Any, shares: Mapping[Label, float] | None, threshold: float) -> dict[str, Any]:
        assert shares is not None
        least = min(1 - threshold, max(shares.values())) - 1e-9
        likely = [label for label in shares if shares[label] >= least]
        return {"label_set": sorted(likely, key=lambda label: -shares[label])}
