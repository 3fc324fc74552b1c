"""Auditing classes: by the vote of the neighbours, allowing for how rare each class is."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ibldb.analysis import caveats
from ibldb.analysis.auditing.base import Auditor, Mask, weighted_means
from ibldb.analysis.auditing.result import Suspect
from ibldb.common.display import text
from ibldb.errors import shown
from ibldb.model.neighborhoods import Floats, Positions

# Another class is proposed when it has this share of the vote.
_LEAST_TO_PROPOSE = 0.6
# A class has a region of its own when it gets this share of the vote around its own members.
_LEAST_PURITY = 0.6
# A class with fewer members is too small to tell whether it has a region.
_FEWEST_MEMBERS = 5
# A row borders on its class's region when the class has this share of the rival's backing there, once the sizes of
# the two classes are evened out.
_BORDER = 0.25
# A row is dispensable when the kept rows give its class this share of the vote. Asking for more than a bare
# majority keeps the borders thick enough for rows that are yet to come.
_ENOUGH_SUPPORT = 0.85
# A smaller set may lose this much accuracy, and this much of any class's recall.
_ACCURACY_MARGIN = 0.02
_RECALL_MARGIN = 0.05
# A label is in doubt when its class gets at most `_MOST_SUPPORT` of the vote, and another at least `_LEAST_BACKING`.
_MOST_SUPPORT = 0.2
_LEAST_BACKING = 0.4


class Agreement(NamedTuple):
    """Per instance: the `support` for its own class, its strongest `rival`, and the `backing` of that."""

    support: Floats
    rival: Positions
    backing: Floats

    @property
    def doubts(self) -> Mask:
        return (self.support <= _MOST_SUPPORT) & (self.backing >= _LEAST_BACKING)


def _among_neighbors(classes: Positions, votes: Floats, own: Positions) -> Agreement:
    """The vote of each instance's neighbours, given a row of their classes and of their weights."""
    total = votes.sum(axis=1, keepdims=True)
    agrees = classes == own[:, None]
    shares = votes / np.where(total > 0, total, 1)
    backing = np.column_stack([(shares * (classes == column[:, None])).sum(axis=1) for column in classes.T])
    backing[agrees] = 0
    rival = classes[np.arange(len(own)), backing.argmax(axis=1)]
    return Agreement((shares * agrees).sum(axis=1), rival, backing.max(axis=1))


def _among_copies(point: Positions, own: Positions, weights: Floats) -> Agreement:
    """The vote of all instances at each one's point. A class that leads there has no rival."""
    point_and_class = np.unique(point * (own.max() + 1) + own, return_inverse=True)[1]
    total = np.bincount(point, weights)[point]
    support = np.bincount(point_and_class, weights)[point_and_class] / np.where(total > 0, total, 1)
    leader = np.lexsort((support, point))[np.bincount(point).cumsum() - 1][point]
    return Agreement(support, own[leader], np.where(support[leader] > support, support[leader], 0))


class ClassificationAuditor(Auditor):
    def wrong_labels(self) -> Iterator[Suspect]:
        vote = self._vote
        is_tiny = self._sizes[self.targets] < _FEWEST_MEMBERS
        rows = np.flatnonzero(vote.doubts & ~self.mostly_missing() & (is_tiny | ~self._is_scattered))
        rows = rows[~(self._is_outnumbered[rows] & self._borders_on_its_class(rows))]
        # Many votes are unanimous. Of those, the ones cast from nearest by come first.
        for row in rows[self.graph.distance[rows].mean(axis=1).argsort(kind="stable")].tolist():
            is_sure = vote.backing[row] >= _LEAST_TO_PROPOSE and not self._is_scattered[row]
            proposed = self.label(vote.rival[row]) if is_sure else None
            score = vote.backing[row] - vote.support[row]
            yield self.suspect(row, "wrong label", score, proposed, *self._evidence(row))

    def dissent(self, targets: NDArray[Any]) -> Floats:
        return np.asarray(1 - np.bincount(targets)[targets] / len(targets))

    def peers(self) -> Positions:
        others = np.bincount(self.targets[self.model.oldest], minlength=len(self._sizes))[self.targets] - 1
        return np.where(others > 1, others, super().peers())

    def notes(self) -> list[str]:
        if len(self._sizes) == 1:
            return ["There is only one class, so no label can contradict another."]
        notes = caveats.unpredicted_notes(self.model)
        spared = self._is_scattered & self._vote.doubts & (self._sizes[self.targets] >= _FEWEST_MEMBERS)
        names = [shown(self.label(i)) for i in np.unique(self.targets[spared])]
        if names:
            notes.append(
                f"Rows of {caveats.listed(names)} were not judged against commoner classes. They are rare and "
                "have no region of their own, so they are outvoted even when they are right."
            )
        return notes

    def edit(self, rows: Mask, voters: Mask, rng: np.random.Generator) -> tuple[Mask, Mask]:
        votes = voters * self.weights
        point = self.model.point
        near = _among_neighbors(self.targets[self.graph.index], votes[self.graph.index], self.targets)
        is_crowded = np.bincount(point, voters)[point] > self.graph.index.shape[1]
        outvoted = _among_copies(point, self.targets, votes).backing > 0
        noisy = np.where(is_crowded, outvoted, near.backing > 2 * near.support)
        # Every class keeps enough members to win a vote, however contradicted it is, and a rare one keeps all.
        kept = caveats.is_rare(self.targets)[self.targets]
        for label in range(len(self._sizes)):
            members = rng.permutation(np.flatnonzero(voters & (self.targets == label)))
            order = np.lexsort((noisy[members], rows[members]))
            kept[members[order[: self.model.settings.k]]] = True
        return noisy, kept

    def is_needed(self, rows: Positions, near: Positions) -> Mask:
        support = weighted_means(self.targets[near] == self.targets[rows, None], self.weights[near])
        return np.asarray(support < _ENOUGH_SUPPORT)

    def harms(self, small: NDArray[Any], full: NDArray[Any], actual: NDArray[Any]) -> Iterator[str]:
        tested, before, after = (np.bincount(actual, answers == actual) for answers in (actual, full, small))
        lost = before - after
        if lost.sum() > _ACCURACY_MARGIN * len(actual):
            yield f"accuracy falls by more than {_ACCURACY_MARGIN}"
        # Any change to the set flips a row or two, so a small class may lose two rows, up to twice the margin.
        harmed = lost > np.clip(2, _RECALL_MARGIN * tested, 2 * _RECALL_MARGIN * tested)
        names = [
            f"{shown(self.label(i))} (from {before[i] / tested[i]:.0%} to {after[i] / tested[i]:.0%})"
            for i in np.flatnonzero(harmed)
        ]
        if names:
            yield f"recall falls for {caveats.listed(names)}"
        # Recall that is already lost cannot show harm.
        unseen = caveats.is_rare(self.targets)[: len(tested)] & (2 * before < tested)
        names = [shown(self.label(i)) for i in np.flatnonzero(unseen)]
        if names:
            yield f"the vote already misses most rows of {caveats.listed(names)}, so harm cannot be ruled out"

    @cached_property
    def _sizes(self) -> Positions:
        return np.bincount(self.targets)

    @cached_property
    def _copies(self) -> Positions:
        return self.model.sizes[self.model.point]

    @cached_property
    def _is_crowded(self) -> Mask:
        """The rows with more than k copies. Any k of those would be an arbitrary choice, so all of them vote."""
        return np.asarray(self._copies > self.graph.index.shape[1])

    @cached_property
    def _asked(self) -> Mask:
        """Which of each row's neighbours vote. A small class cannot fill k places, so fewer judge its members."""
        others = self._sizes[self.targets] - 1
        k = self.graph.index.shape[1]
        return np.asarray(np.arange(k) < np.where(others > 0, np.maximum(2 * others, 3), k)[:, None])

    @cached_property
    def _vote(self) -> Agreement:
        own = self.targets
        index = self.graph.index
        votes = self._asked * self.weights[index] / np.sqrt(1 + np.arange(index.shape[1]))
        # The second vote listens less to neighbours that the first one doubted.
        trust = np.minimum(0.25 + 2 * _among_neighbors(own[index], votes, own).support, 1)
        near = _among_neighbors(own[index], votes * trust[index], own)
        copies = _among_copies(self.model.point, own, self.weights)
        return Agreement(*(np.where(self._is_crowded, *pair) for pair in zip(copies, near, strict=True)))

    @cached_property
    def _is_outnumbered(self) -> Mask:
        return np.asarray(self._sizes[self._vote.rival] > caveats.RARITY * self._sizes[self.targets])

    @cached_property
    def _is_scattered(self) -> Mask:
        """The rows whose class is outnumbered and leads nowhere, so that losing a vote says nothing of them."""
        # A class's purity is its members' mean support, weighted by that support, so that wrong labels, which have
        # none, do not lower it. Copies count once.
        support = self._vote.support
        own = self.targets
        purity, total = (np.bincount(own, support**power / self._copies) for power in (2, 1))
        attainable = np.minimum((self._sizes[own] - 1) / self._asked.sum(axis=1), 1)
        return np.asarray(self._is_outnumbered & (purity[own] <= _LEAST_PURITY * attainable * total[own]))

    def _borders_on_its_class(self, rows: Positions) -> Mask:
        """Asks the neighbours' neighbours, because k rows are too few to expect a rare class among them."""
        size, k = self.graph.index.shape
        own = self.targets
        vote = self._vote
        step = csr_array(
            (np.full(size * k, 1 / k), self.graph.index.ravel(), np.arange(size + 1) * k), (size, size)
        )
        at_home = csr_array(((vote.support > vote.backing).astype(np.float64), (np.arange(size), own)))
        rare = csr_array((self._sizes[vote.rival] / self._sizes[own], (np.arange(size), own)))
        shares = (step[rows] @ (step @ at_home) * rare[rows]).sum(axis=1)
        return np.asarray((shares > _BORDER * vote.backing[rows]) & ~self._is_crowded[rows])

    def _evidence(self, row: int) -> tuple[str, Positions]:
        rival = self._vote.rival[row]
        near = self.graph.index[row]
        if self._is_crowded[row]:
            share = f"{self._vote.backing[row]:.0%} of {self._copies[row]:,}"
            return f"{share} identical rows have the label {self._name(rival)}", near
        near = near[self._asked[row]]
        against, agreeing = ((self.targets[near] == label).sum() for label in (rival, self.targets[row]))
        said = f"{against} of its {len(near)} nearest have the label {self._name(rival)}"
        return f"{said}, and {agreeing or 'none'} its own", near

    def _name(self, target: Any) -> str:
        return text(self.label(target), 40)
