"""Trains a network and boosted trees on each of some folds, in step, until the folds' test rows stop improving."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from os import cpu_count
from typing import Protocol

import numpy as np

from ibldb.common import deadline
from ibldb.learning.budget import Budget
from ibldb.learning.nonlinear.boosting import LEVELS, Bins, Booster
from ibldb.learning.nonlinear.examples import Arrays, Examples
from ibldb.learning.nonlinear.network import Network, Ramps
from ibldb.learning.splits import Fold
from ibldb.model.neighborhoods import Floats, Positions

_ROUNDS = 22


class Member(Protocol):
    def advance(self) -> None: ...
    def error(self, rows: Positions) -> float: ...
    def arrays(self) -> Arrays: ...


class _EarlyStopping:
    """Members of one kind. They stop together, so that no member is fitted to the luck of its own test rows."""

    def __init__(self, members: Sequence[Member]) -> None:
        self.members, self.best = members, Arrays()
        self._least, self._rounds, self._best_round = np.inf, 0, 0

    def record(self, error: float) -> None:
        if error < self._least * 0.999 or not self.best:
            parts = [member.arrays() for member in self.members]
            self.best = {name: np.array([part[name] for part in parts]) for name in parts[0]}
            self._least, self._best_round = error, self._rounds
        self._rounds += 1

    @property
    def is_improving(self) -> bool:
        return self._rounds - self._best_round <= 2 + self._best_round // 6


def train(
    examples: Examples, folds: Sequence[Fold], deciding: int, importance: Floats, seed: int, budget: Budget
) -> Arrays:
    """The arrays of a member for each fold. The first so many folds are `deciding` when to stop."""
    from threadpoolctl import threadpool_limits

    codes, trains = Ramps(examples, importance), [([seed, i], fold.train) for i, fold in enumerate(folds)]
    kinds = [_EarlyStopping([Network(examples, codes, rows, own) for own, rows in trains])]
    # Trees ask about one input at a time, which tells little in an image or an embedding.
    if not examples.is_wide_array and (bins := Bins(examples)).inputs:
        kinds.append(_EarlyStopping([Booster(examples, bins, rows, own) for own, rows in trains]))

    def advance(member: Member, number: int) -> float:
        if not deadline.left():
            return 0
        member.advance()
        return member.error(folds[number].test) if number < deciding else 0

    def start_round(kind: _EarlyStopping) -> list[Future[float]]:
        # The context carries the call's deadline.
        return [
            pool.submit(copy_context().run, advance, member, number)
            for number, member in enumerate(kind.members)
        ]

    with threadpool_limits(1, "blas"), ThreadPoolExecutor(min(cpu_count() or 1, 4)) as pool:
        for _ in budget.stage(range(_ROUNDS), 0.65):
            if not (active := [kind for kind in kinds if kind.is_improving]):
                break
            rounds = [start_round(kind) for kind in active]
            totals = [sum(job.result() for job in jobs) for jobs in rounds]
            deadline.check()
            for kind, total in zip(active, totals, strict=True):
                kind.record(total)
    no_trees: Arrays = {
        "split_input": np.zeros((len(folds), 0, LEVELS), np.int32),
        "split_value": np.zeros((len(folds), 0, LEVELS)),
        "leaves": np.zeros((len(folds), 0, 2**LEVELS, 1), np.float32),
    }
    return examples.arrays | codes.arrays | no_trees | {k: v for kind in kinds for k, v in kind.best.items()}
