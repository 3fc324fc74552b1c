"""Categories as coordinates: one for each, or in a column with very many, one for each of the commonest."""

import heapq
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.model.encodings.base import Encoding, Fitted, Fitter
from ibldb.model.values import Floats
from ibldb.settings import Settings

# Up to this many categories, each has a dimension.
MAX_ONE_HOT = 1_000
# After a column's known categories comes one dimension for "missing", then these for all the others.
_SPARE = 4
# Among more categories, only the commonest have a dimension each, and only if they occur this often.
_COMMONEST = 250
_RECURRING = 3
# Any other category is hashed to one dimension in each of this many blocks of this size.
_BLOCKS = 16
_BLOCK = 16


class CategoryCounts(Fitter):
    def __init__(self) -> None:
        self._counts: Counter[Any] = Counter()

    def add(self, values: list[Any]) -> None:
        self._counts.update(values)

    def fitted(self) -> Fitted:
        """Of the values without a dimension only the hashes are kept, to tell them from unseen ones."""
        counts = self._counts
        del counts[None]
        if len(counts) <= MAX_ONE_HOT:
            return Fitted(sorted(counts))
        recurring = ((-count, value) for value, count in counts.items() if count >= _RECURRING)
        commonest = sorted(value for _, value in heapq.nsmallest(_COMMONEST, recurring))
        return Fitted(commonest, Artifact({"hashes": np.sort(_hashes(counts))}))


class OneHot(Encoding):
    def __init__(self, name: str, fitted: Fitted, settings: Settings) -> None:
        super().__init__(fitted, settings)
        self._slots = {value: i for i, value in enumerate([*fitted.categories, None])}
        self.labels = [*(f"{name}={value}" for value in fitted.categories), f"{name}?", *self._shared(name)]

    def write(self, values: list[Any], height: float, out: Floats) -> None:
        slots = list(map(self._slots.get, values))
        if len(values) > 16 and None not in slots:
            out[np.arange(len(values)), np.array(slots)] = height
            return
        others = []
        for row, slot in enumerate(slots):
            if slot is None:
                others.append(row)
            else:
                out[row, slot] = height
        if others:
            out[others, len(self._slots) :] = self._hashed([values[row] for row in others], height)

    def unseen(self, values: list[Any]) -> set[str]:
        return {value for value in set(values) if value not in self._slots}

    def drift(self, fresh: Fitted) -> str | None:
        if fresh.arrays:
            return f"has passed {MAX_ONE_HOT:,} categories"
        new = len(self.unseen(fresh.categories))
        return f"has {new} new {'category' if new == 1 else 'categories'}" if new else None

    def _shared(self, name: str) -> list[str | None]:
        return [None] * _SPARE

    def _hashed(self, values: list[str], height: float) -> Floats:
        """A direction for each: as far from every known category as those are from each other."""
        directions = [
            np.frombuffer(sha256(value.encode()).digest(), np.int8, _SPARE) + 0.5 for value in values
        ]
        return np.array([towards * (height / np.linalg.norm(towards, self._p)) for towards in directions])


class HashedOneHot(OneHot):
    """Two rare values share one of their 16 dimensions on average, and all of them with a chance of 2**-64."""

    def unseen(self, values: list[Any]) -> set[str]:
        assert self._fitted.arrays
        rare = list(super().unseen(values))
        known = self._fitted.arrays["hashes"]
        hashes = _hashes(rare)
        found = known.take(known.searchsorted(hashes), mode="clip") == hashes
        return {value for value, is_known in zip(rare, found.tolist(), strict=True) if not is_known}

    def drift(self, fresh: Fitted) -> str | None:
        """New categories need no refit to be encoded. But until one, the database keeps a growing list of them."""
        assert self._fitted.arrays
        if not fresh.arrays:
            return f"no longer has over {MAX_ONE_HOT:,} categories"
        known = self._fitted.arrays["hashes"]
        new = len(np.setdiff1d(fresh.arrays["hashes"], known, assume_unique=True))
        return f"has {new:,} new categories" if new > len(known) / 2 else None

    def _shared(self, name: str) -> list[str | None]:
        return [f"{name}[{i}]" for i in range(_BLOCKS * _BLOCK)]

    def _hashed(self, values: list[str], height: float) -> Floats:
        digits = (_hashes(values)[:, None] >> np.arange(0, 64, 4, dtype=np.uint64)) % _BLOCK
        chosen = digits[:, :, None] == np.arange(_BLOCK, dtype=np.uint64)
        return np.asarray(chosen.reshape(len(values), -1) * (height / _BLOCKS ** (1 / self._p)))


def _hashes(values: Iterable[str]) -> NDArray[np.uint64]:
    return np.frombuffer(b"".join([sha256(value.encode()).digest()[:8] for value in values]), "<u8")
