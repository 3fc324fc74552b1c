"""Vectors of one length, such as embeddings. A value is an array of floats."""

import json
import re
from contextlib import suppress
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import MAX_NUMBER
from ibldb.errors import InvalidInput, shown
from ibldb.model.columns.base import Column, Measures, Observed, Spelling
from ibldb.model.values import BadValue, Floats, widened
from ibldb.settings import Settings, norm

_NUMBER = re.compile(
    r"[+-]?(?:(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|nan|inf(?:inity)?)", re.I | re.A
)
# As NumPy, PyTorch, JAX and TensorFlow print an array, with what follows its values, such as its dtype.
_ARRAY = re.compile(r"(?:\w+\.)?(?:array|tensor)\((\[[^\]]*+\]*+)(?:,.*|\))?", re.I | re.S)
# One value within it: np.float64(0.1), tensor(0.1, grad_fn=<AddBackward0>) or Decimal('0.1').
_SCALAR = re.compile(
    r"\b(?:(?:np|numpy)\.\w{1,10}|array|tensor|Decimal)\('?([^(),']*+)'?(?:,[^()]*+)?(?:\)|$)"
)
_BRACKETED = re.compile(r"(\[++|[({])([^][(){}]*+)(\]++|[)}]|)")
_CLOSING = {"[": "]", "(": ")", "{": "}"}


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
        vector = as_vector(value)
        if vector is None:
            raise BadValue("is not a vector. Give a list of numbers, such as [0.1, 0.2].")
        if len(vector) != self.width:
            raise BadValue(
                f"has {len(vector):,} numbers and not {self.width:,}. Give every vector the same length."
            )
        narrow = self.form == "float32"
        limit = float(np.finfo(np.float32).max) if narrow else MAX_NUMBER
        if not float(np.abs(vector).max()) <= limit:
            if np.isnan(vector).all():
                return None
            raise BadValue(f"holds NaN, infinity or a number beyond {limit:g}. Correct it.")
        return vector if narrow else widened(vector)

    def labels(self) -> list[str]:
        return [f"{self.name}[{i}]" for i in range(self.width)]

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """An embedding is one feature: it keeps its shape and, under cosine, its origin."""
        scaled = settings.scale != "none"
        spread = measures.spread
        if settings.metric == "cosine":
            measures.centre[:] = 0
            spread[:] = np.linalg.norm(np.hypot(measures.mean, measures.deviation)) if scaled else 1
        elif scaled:
            share_spread(spread, settings)

    def stand_in(self, fill: Floats) -> Any:
        return fill.tolist()


def share_spread(spread: Floats, settings: Settings) -> None:
    """Give all the measures one unit, under which together they count as one feature."""
    if spread.any():
        spread[:] = spread.max() * np.linalg.norm(spread / spread.max(), norm(settings))


def as_vector(value: Any) -> NDArray[Any] | None:
    """The numbers in a list, an array or text such as "[1, 2]". None if it is anything else."""
    try:
        if isinstance(value, str):
            value = _from_text(value.strip())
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


def is_damaged_vector(text: str) -> bool:
    """Whether text that is no vector was plainly meant as one: cut short, abridged, nested or with holes."""
    opening, items, closing = _parts(text)
    # The brackets of a range, such as [0, 10), do not match.
    if not items or not _NUMBER.fullmatch(items[0]) or closing[:1] not in ("", _CLOSING[opening[0]]):
        return False
    words = [item for item in items if item.lower() not in ("", "...", "…", "none", "null", "na")]
    numbers = sum(bool(_NUMBER.fullmatch(word)) for word in words)
    if "," not in text:
        return opening != "(" and 1 < numbers == len(words)
    return len(items) > 1 and 2 * numbers > len(words)


def _from_text(text: str) -> list[Any] | None:
    if text[:1] + text[-1:] in ("[]", "{}"):
        # The usual spellings, JSON and PostgreSQL's among them, are read quickly.
        with suppress(ValueError):
            return json.loads(f"[{text[1:-1]}]") if "," in text else [float(x) for x in text[1:-1].split()]
    opening, items, closing = _parts(text)
    # Without a comma, (5) is no tuple but an accountant's -5.
    if closing != _CLOSING.get(opening) or (opening == "(" and "," not in text):
        return None
    items = items[:-1] if items[-1:] == [""] else items
    return [float(item) for item in items] if all(map(_NUMBER.fullmatch, items)) else None


def _parts(text: str) -> tuple[str, list[str], str]:
    """The opening brackets, the items and the closing brackets, or nothing if the text is not of that shape."""
    if array := _ARRAY.fullmatch(text):
        text = array[1]
    match = _BRACKETED.fullmatch(_SCALAR.sub(r"\1", text))
    if not match:
        return "", [], ""
    opening, inside, closing = match.groups()
    items = inside.split(",") if "," in inside else inside.split()
    return opening, [item.strip() for item in items], closing
