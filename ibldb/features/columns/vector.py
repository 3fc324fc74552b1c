"""Vectors of one length, such as embeddings. A cell is an array of floats."""

import json
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.features.columns.base import Column, Measures, Observed, Spelling
from ibldb.features.values import BadCell, Floats, widened
from ibldb.labels import MAX_NUMBER
from ibldb.settings import Settings, norm


class VectorColumn(Column):
    kind = "vector"
    in_block = True

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        if not observed.widths:
            raise InvalidInput(
                f"Column {shown(observed.name)} has no vector to tell its length by. Give one, as [1, 2]."
            )
        width = max(sorted(observed.widths), key=observed.widths.__getitem__)
        return cls(observed.name, width, "float32" if "float32" in observed.traits else "")

    def parse(self, value: Any, spelling: Spelling) -> NDArray[Any] | None:
        if spelling.is_gap(value):
            return None
        if (vector := as_vector(value)) is None:
            raise BadCell("is not a vector. Give a list of numbers, such as [0.1, 0.2].")
        if len(vector) != self.width:
            raise BadCell(
                f"has {len(vector):,} numbers and not {self.width:,}. Give every vector the same length."
            )
        narrow = self.form == "float32"
        limit = float(np.finfo(np.float32).max) if narrow else MAX_NUMBER
        if not float(np.abs(vector).max()) <= limit:
            if np.isnan(vector).all():
                return None
            raise BadCell(f"holds NaN, infinity or a number beyond {limit:g}. Correct it.")
        return vector if narrow else widened(vector)

    def labels(self) -> list[str]:
        return [f"{self.name}[{i}]" for i in range(self.width)]

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """An embedding is one feature: it keeps its shape and, under cosine, its origin."""
        scaled, spread = settings.scale != "none", measures.spread
        if settings.metric == "cosine":
            measures.centre[:] = 0
            spread[:] = np.linalg.norm(np.hypot(measures.mean, measures.deviation)) if scaled else 1
        elif scaled and spread.any():
            spread[:] = spread.max() * np.linalg.norm(spread / spread.max(), norm(settings))

    def stand_in(self, fill: Floats) -> Any:
        return fill.tolist()


def as_vector(value: Any) -> NDArray[Any] | None:
    """The numbers in a list, an array or text such as "[1, 2]". None if it is anything else."""
    try:
        if isinstance(value, str):
            text = value.strip()
            if text[:1] + text[-1:] not in ("[]", "{}"):
                return None
            value = json.loads(f"[{text[1:-1]}]") if "," in text else [float(x) for x in text[1:-1].split()]
        if np.ma.is_masked(value):
            return None
        vector = np.asarray(value)
        if vector.dtype.kind == "O" and vector.ndim == 1 and not any(isinstance(x, str) for x in vector):
            vector = vector.astype(np.float64)
    except (ValueError, TypeError, OverflowError, RecursionError):
        return None
    if vector.ndim != 1 or not vector.size or vector.dtype.kind not in "biuf":
        return None
    return vector if vector.dtype.kind == "f" else vector.astype(np.float64)
