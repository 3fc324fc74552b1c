"""A smaller set of instances that answers about as well: edited, then condensed, nearest neighbours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.auditing.base import Auditor, Mask
from ibldb.analysis.auditing.result import Reduction
from ibldb.analysis.knn_graph import PointSearch
from ibldb.learning import cross_validation
from ibldb.learning.dataset import Snapshot
from ibldb.learning.memory import Model
from ibldb.learning.relearning import Relearner
from ibldb.learning.scoring import paired_error
from ibldb.model.neighborhoods import Positions

_FEWEST_ROWS = 50
_LARGEST_K = 200
_HELD_SHARE = 0.25
_MOST_HELD = 2_000


def propose(
    auditor: Auditor, search: PointSearch, relearner: Relearner, seed: int
) -> tuple[Reduction | None, list[str]]:
    """The proposal, and notes on why there is none or why it is not recommended."""
    snapshot = auditor.snapshot
    model = auditor.model
    rng = np.random.default_rng(seed)
    held = _held_out(snapshot, model, rng)
    obstacle = _obstacle(snapshot, held)
    if obstacle:
        return None, [f"No smaller set is proposed, because {obstacle}."]
    selection = _PrototypeSelection(auditor, search, rng)
    selection.decide(~held, voters=~held)
    small, full = (_answers(auditor, relearner, rows, held) for rows in (selection.kept, ~held))
    selection.decide(held, voters=np.ones_like(held))
    if snapshot.corrected is not None:
        # A correction answers its own query whatever its neighbours say, so none can be spared.
        selection.kept |= snapshot.corrected >= 0
    scorer = model.train.scorer()
    actual = snapshot.targets[held]
    losses, full_losses = scorer.metric(small, actual), scorer.metric(full, actual)
    mean, full_mean = float(losses.mean()), float(full_losses.mean())
    harms = ", and ".join(auditor.harms(small, full, actual))
    notes = [f"The smaller set is not recommended, because {harms}."] if harms else []
    reduction = Reduction(
        keep=[snapshot.ids[row] for row in np.flatnonzero(selection.kept).tolist()],
        drop=[snapshot.ids[row] for row in np.flatnonzero(~selection.kept).tolist()],
        noisy=int((selection.noisy & ~selection.kept).sum()),
        measure=scorer.measure,
        score=scorer.of_loss(mean),
        full_score=scorer.of_loss(full_mean),
        standard_error=paired_error(losses, full_losses) * scorer.slope(max(mean, full_mean)),
        tested=len(actual),
        recommended=not harms,
    )
    return reduction, notes


class _PrototypeSelection:
    """Drops the rows that their neighbours contradict (Wilson), then keeps only the needed ones (Hart)."""

    def __init__(self, auditor: Auditor, search: PointSearch, rng: np.random.Generator) -> None:
        self._auditor = auditor
        self._search = search
        self._rng = rng
        self._k = auditor.model.settings.k
        self.kept, self.noisy = np.zeros((2, len(auditor.targets)), dtype=np.bool_)

    def decide(self, rows: Mask, *, voters: Mask) -> None:
        """Decide on these rows, reading the targets of `voters` only."""
        noisy, protected = self._auditor.edit(rows, voters, self._rng)
        self.noisy |= rows & noisy
        self.kept |= rows & protected
        waiting = self._rng.permutation(np.flatnonzero(rows & ~self.noisy))
        if self.kept.sum() < self._k:
            self.kept[waiting[: self._k]] = True
        # A row that passed early may fail once others have joined, so there is a second round.
        for _ in range(2):
            waiting = waiting[~self.kept[waiting]]
            start = 0
            while start < len(waiting):
                batch = waiting[start : start + max(8, int((self.kept & ~protected).sum()) // 4)]
                self.kept[batch[self._is_needed(batch)]] = True
                start += len(batch)

    def _is_needed(self, rows: Positions) -> Mask:
        point = self._auditor.model.point
        kept = np.flatnonzero(self.kept)
        near = kept[self._search.nearest(point[rows], point[kept], min(self._k, len(kept))).index]
        return self._auditor.is_needed(rows, near)


def _held_out(snapshot: Snapshot, model: Model, rng: np.random.Generator) -> Mask:
    """Copies are held out together, unless they are so common that a new row would have copies too."""
    size = len(model.point)
    most = min(_MOST_HELD, cross_validation.affordable_queries(snapshot, [model.settings]))
    unit = model.point if 5 * len(model.sizes) > size else np.arange(size)
    units = int(unit.max()) + 1
    return np.asarray(rng.permutation(units)[unit] < units * min(_HELD_SHARE, most / size))


def _obstacle(snapshot: Snapshot, held: Mask) -> str | None:
    size = len(snapshot.rows)
    settings = snapshot.encoder.settings
    if size < snapshot.total:
        return "that needs every instance in memory"
    if settings.method != "knn":
        return "lookup needs every instance that it is to find"
    if settings.recency:
        return "under recency the answers depend on each look-alike that is newer than another"
    if size < max(_FEWEST_ROWS, 4 * settings.k) or settings.k > _LARGEST_K or held.all() or not held.any():
        return f"with {settings.k:,} neighbours to a vote there are too few instances to spare"
    return None


def _answers(auditor: Auditor, relearner: Relearner, rows: Mask, held: Mask) -> NDArray[Any]:
    """Both sets are scored under the stored scaling, so that only the rows differ."""
    train, test = (auditor.model.train.take(np.flatnonzero(mask)) for mask in (rows, held))
    answers = relearner.model(train, auditor.snapshot.encoder.summary).predict(test)
    return train.filled(answers).values
