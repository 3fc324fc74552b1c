"""Search: there is no target, so the neighbours are the whole answer."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.knn.neighborhoods import Neighborhoods
from ibldb.knn.targets.base import Votes
from ibldb.knn.targets.numbers import Numbers
from ibldb.labels import Label


class NoTarget(Numbers):
    """Whatever needs a vote is refused before it gets here; see `stored.check_predicts`."""

    predicts, no_answer = False, None

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        return [], np.zeros(len(stored))

    def vote(self, neighbors: Neighborhoods, *_: Any, **__: Any) -> Votes:
        return Votes([None] * neighbors.size, [], None)
