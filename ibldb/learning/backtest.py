"""How settings would have done on the latest rows, each answered from those before it."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.learning import stream
from ibldb.learning.dataset import Dataset
from ibldb.learning.memory import Model
from ibldb.learning.scoring import FoldScores
from ibldb.learning.trial import DOUBLING
from ibldb.model import vote
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.predictor import Predictor
from ibldb.model.vote import Predictions
from ibldb.settings import ENCODING, Settings


class Result(NamedTuple):
    settings: Settings
    answers: NDArray[np.generic]
    """To all the queries."""
    losses: Floats
    mistakes: float
    """These two leave out corrections that are a biased sample."""

    @property
    def cost(self) -> float:
        return float(self.losses.mean() * (1 + DOUBLING) ** np.log2(self.settings.k))


class Backtest:
    """All votes under one distance share a search, for at least `most` neighbours."""

    def __init__(self, data: Dataset, queries: Positions, most: int) -> None:
        self.data, self._queries, self._most = data, queries, most
        self._actual = data.targets[queries]
        self._is_fair = np.isin(queries, data.in_sample(queries))
        self._predictors: list[Predictor] = []
        self._results: list[Result] = []

    def of(self, settings: Settings) -> Result:
        for result in self._results:
            if result.settings == settings:
                return result
        answers = self.data.filled(self._predictor(settings).vote(settings))
        is_wrong = answers.values != self._actual
        losses, mistakes = self._losses(answers), float(is_wrong[self._is_fair].mean())
        self._results.append(Result(settings, answers.values, losses, mistakes))
        return self._results[-1]

    def scores(self, result: Result) -> FoldScores:
        scores = FoldScores(self.data.scorer())
        scores.add(
            scores.scorer.losses(Predictions(result.answers[self._is_fair]), self._actual[self._is_fair])
        )
        return scores

    def drift(self, timeless: Settings, settings: Settings) -> float:
        """The evidence of drift among classes, in standard errors. `settings` has a recency, and `timeless` has none.

        Where the timeless vote is wrong, does the right class get more if the newest neighbours take over, or if the
        oldest do? Without drift the order of the rows means nothing, and the two do equally well.
        """
        gains = np.zeros(len(self._queries))
        for neighbors in self._predictor(settings).blocks(settings):
            assert neighbors.newness is not None
            reversed_in_time = replace(neighbors, newness=-neighbors.newness)
            gains += self._right_share(neighbors, settings) - self._right_share(reversed_in_time, settings)
        gains = gains[self.of(timeless).answers != self._actual]
        return float(gains.sum() / (np.linalg.norm(gains) or 1))

    def _right_share(self, neighbors: Neighborhoods, settings: Settings) -> Floats:
        is_right = neighbors.target == self._actual[neighbors.query]
        return neighbors.total(vote.voter_shares(neighbors, settings) * is_right)

    def _predictor(self, settings: Settings) -> Predictor:
        for predictor in self._predictors:
            if has_same_distance(predictor.settings, settings) and predictor.settings.k >= settings.k:
                return predictor
        most = max(settings.k, self._most)
        self._predictors.append(stream.search(Model(self.data, settings), self._queries, most))
        return self._predictors[-1]

    def _losses(self, answers: Predictions) -> Floats:
        """For classes, mistakes count beside the Brier score, which alone would rather hedge than follow a change."""
        if answers.shares is None:
            losses = (answers.values - self._actual) ** 2
        else:
            brier = 1 - 2 * answers.chances(self._actual) + np.vecdot(answers.shares, answers.shares)
            losses = brier / 2 + (answers.values != self._actual)
        weights = self.data.weights[self._queries][self._is_fair]
        return np.asarray(losses[self._is_fair] * weights / weights.mean())


def has_same_distance(first: Settings, second: Settings) -> bool:
    return all(first[name] == second[name] for name in ENCODING)
