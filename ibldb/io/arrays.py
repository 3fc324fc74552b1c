"""Unnamed numbers: 2-D arrays, lists of lists and sparse matrices."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import MAX_NUMBER
from ibldb.errors import InvalidInput, shown
from ibldb.io.table import Chunk, Table, grouped, rows_per_chunk, transposed
from ibldb.model.rows import Rows, chunk_size
from ibldb.model.schema import MAX_DIMENSIONS
from ibldb.model.values import EXACT_FLOATS, plain


def _flat(*, is_text: bool) -> InvalidInput:
    remedy = "use reshape(-1, 1) for one feature"
    if is_text:
        remedy = 'give texts under their column\'s name, as in {"title": texts}'
    return InvalidInput(f"Rows must be 2-D, but this is flat. Wrap one row in a list, or {remedy}.")


class Matrix(Table):
    """Rows whose values go by position."""

    positional = True
    width = 0

    @abstractmethod
    def blocks(self) -> Iterator[tuple[int, Any]]:
        """Runs of rows, each an array or a list of rows, with the position of its first."""

    def chunks(self) -> Iterator[Chunk]:
        step = rows_per_chunk(self.width)
        for first, block in self.blocks():
            for start in range(0, len(block), step):
                part = block[start : start + step]
                numeric = type(part) is np.ndarray and part.dtype.kind in "iuf"
                columns = list(part.T) if numeric else transposed(part)
                yield Chunk(columns, len(part), self.from_row(first + start))

    def rows(self, width: int) -> Iterator[Rows]:
        """The rows as the features of an array collection."""
        for first, block in self.blocks():
            yield array_rows(block, width, self.from_row(first))

    def _set_width(self, width: int) -> None:
        if width > MAX_DIMENSIONS:
            raise InvalidInput(
                f"Rows have {width:,} features, and the limit is {MAX_DIMENSIONS:,}. Keep fewer."
            )
        self.width = width
        self.names = [str(i) for i in range(width)]


class ArrayMatrix(Matrix):
    """A NumPy array or a SciPy sparse matrix."""

    def __init__(self, array: Any, name: str = Table.name) -> None:
        self.name = name
        self.size = array.shape[0] if array.ndim else 1
        if array.ndim < 2 and self.size:
            raise _flat(is_text=array.dtype.kind in "UT")
        if array.ndim > 2:
            raise InvalidInput(f"Rows must be 2-D, but the shape is {array.shape}. Use reshape(len(X), -1).")
        self._array = array.tocsr() if hasattr(array, "tocsr") else array
        self._set_width(array.shape[-1])

    @property
    def is_float32(self) -> bool:
        return bool(self._array.dtype == np.float32)

    def blocks(self) -> Iterator[tuple[int, Any]]:
        step = chunk_size(self.width)
        for start in range(0, self.size or 0, step):
            block = self._array[start : start + step]
            if hasattr(block, "toarray"):
                block = block.toarray()
            yield start, block if np.ma.is_masked(block) else np.asarray(block)


class ListMatrix(Matrix):
    """Rows that are lists, tuples or 1-D arrays."""

    def __init__(self, rows: Iterable[Any], size: int) -> None:
        self._rows = rows
        self.size = size
        first = next(iter(rows), ())
        if not is_sequence(first):
            raise _flat(is_text=isinstance(first, str))
        self._set_width(len(first))

    def blocks(self) -> Iterator[tuple[int, Any]]:
        return ((numbers[0], rows) for numbers, rows in grouped(self._even_rows()))

    def _even_rows(self) -> Iterator[tuple[int, Any]]:
        for number, row in enumerate(self._rows):
            if not is_sequence(row) or len(row) != self.width:
                found = f"has {len(row):,} values" if is_sequence(row) else f"is {shown(row)}"
                raise InvalidInput(
                    f"Row {number} {found}, but row 0 has {self.width:,} values. Give all rows one length."
                )
            yield number, row


def is_sequence(value: Any) -> bool:
    """Whether this is several values in order, and not one value or a dict."""
    if isinstance(value, list | tuple):
        return True
    if isinstance(value, str | bytes | bytearray):
        return False
    if hasattr(value, "shape"):
        return len(value.shape) > 0
    return isinstance(value, Sequence) or (hasattr(value, "__array__") and hasattr(value, "__len__"))


def array_rows(block: Any, width: int, locate: Callable[[int], str]) -> Rows:
    """One or more rows as the features of an array collection of this width."""
    found = len(block[0])
    if found != width:
        raise InvalidInput(
            f"Rows have {found:,} features, but the collection has {width:,}. Give exactly that many."
        )
    return Rows((), _checked_block(block, locate), locate)


def _checked_block(block: Any, locate: Callable[[int], str]) -> NDArray[Any]:
    """The rows as an array of finite numbers, of their own type and without a copy where possible."""
    array = block if type(block) is np.ndarray and block.dtype.kind in "biuf" else _from_values(block, locate)
    if array.dtype.kind == "b":
        return array.astype(np.uint8)
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    if array.dtype.kind != "f":
        return array
    if array.dtype == np.float64 and np.vdot(array, array) <= MAX_NUMBER:
        return array  # One quick test has shown that all are finite, and none is too large.
    if not (float(array.min()) >= -MAX_NUMBER and float(array.max()) <= MAX_NUMBER):
        limit = min(MAX_NUMBER, float(np.finfo(array.dtype).max))
        row, column = np.argwhere(~(np.abs(array) <= limit))[0].tolist()
        raise _refusal(float(array[row, column]), locate(row), column)
    return array.astype(np.float64) if array.dtype.itemsize > 8 else array


def _from_values(block: Any, locate: Callable[[int], str]) -> NDArray[Any]:
    if isinstance(block, list) and not any(map(np.ma.is_masked, block)):
        try:
            array = np.array(block)
        except (ValueError, TypeError, OverflowError):
            pass
        else:
            rounded = array.dtype.kind == "f" and (np.abs(array) >= np.float64(EXACT_FLOATS)).any()
            if array.ndim == 2 and array.dtype.kind in "biuf" and not rounded:
                return array
    rows = [[_number(value, locate, i, j) for j, value in enumerate(row)] for i, row in enumerate(block)]
    return exact_array(rows, locate)


def exact_array(rows: Sequence[Sequence[float]], locate: Callable[[int], str]) -> NDArray[Any]:
    """Python numbers in the first array type that holds them all exactly."""
    if all(value == int(value) for row in rows for value in row):
        whole = [[int(value) for value in row] for row in rows]
        for dtype in (np.int64, np.uint64):
            try:
                return np.array(whole, dtype=dtype)
            except OverflowError:
                continue
    for i, row in enumerate(rows):
        for j, value in enumerate(row):
            if float(value) != value:
                raise InvalidInput(
                    f"Found {shown(value)} in {locate(i)}, column {j}, which an array of floats would round. "
                    "Pass a table, such as a list of dicts, or round it yourself."
                )
    return np.array(rows, dtype=np.float64)


def _number(value: Any, locate: Callable[[int], str], row: int, column: int) -> float:
    number = float(value) if isinstance(value, np.floating) else plain(value)
    if isinstance(value, np.timedelta64) or not isinstance(number, int | float):
        raise _refusal(value, locate(row), column)
    if not abs(number) <= MAX_NUMBER:
        raise _refusal(number if isinstance(number, float) else float("inf"), locate(row), column)
    return number


def _refusal(value: Any, where: str, column: int) -> InvalidInput:
    if isinstance(value, float) and value == value:
        problem = f"Numbers must be finite and within {MAX_NUMBER:g}: correct or rescale it."
    elif plain(value) is None:
        problem = "An array cannot have missing values: fill it in, or create the collection from a table."
    else:
        problem = "An array holds real numbers only: for other values, pass a DataFrame or a list of dicts."
    found = "a masked value" if value is np.ma.masked else shown(value)
    return InvalidInput(f"Found {found} in {where}, column {column}. {problem}")
