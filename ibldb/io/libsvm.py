"""LIBSVM and SVMlight files, read by scikit-learn a block at a time."""

import io
from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.datasets import load_svmlight_file

from ibldb.errors import InvalidInput, shown
from ibldb.io.storage import Storage
from ibldb.io.table import Chunk, Table, check_width, rows_per_chunk
from ibldb.io.text import Text


class LibsvmTable(Table):
    """Its columns are `target` and the indexes as written, so that files of one data set agree on them."""

    keyed = True
    targets = ("target",)

    def __init__(self, storage: Storage) -> None:
        self.file = storage.file
        self.name = storage.name
        self._text = Text(storage)
        self.size = 0
        first = 1
        stop = 1
        labels: set[float] = set()
        for lines, features, targets in self._blocks():
            if len(labels) <= 2:
                labels.update(targets.tolist())
            self.size += len(lines)
            first = min(first, int(features.indices.min(initial=1)))
            stop = max(stop, features.shape[1])
            check_width(stop - first, self.name)
        self._first = first
        self._stop = stop
        self.names = [*map(str, range(first, stop)), *self.targets]
        self.declared = dict.fromkeys(self.names[:-1], "number")
        # Two whole numbers, such as -1 and +1, are the format's usual classes.
        if len(labels) <= 2 and all(label.is_integer() for label in labels):
            self.declared = {**self.declared, "target": "category"}

    def chunks(self) -> Iterator[Chunk]:
        step = rows_per_chunk(len(self.names))
        for lines, features, targets in self._blocks():
            features.resize(len(lines), self._stop)
            for start in range(0, len(lines), step):
                part = slice(start, start + step)
                columns = list(np.ascontiguousarray(features[part].toarray().T[self._first :]))
                labels = [int(y) if y.is_integer() else y for y in targets[part].tolist()]
                yield Chunk([*columns, labels], len(labels), self.at_lines(lines[part]), absent=0)

    def _blocks(self) -> Iterator[tuple[list[int], Any, Any]]:
        for start, block in self._text.blocks():
            uncommented = (line.partition("#")[0].strip() for line in block)
            rows = {number: row for number, row in enumerate(uncommented, start) if row}
            if rows:
                yield list(rows), *self._parsed(rows)

    def _parsed(self, rows: dict[int, str]) -> tuple[Any, Any]:
        try:
            features, targets = load_svmlight_file(
                io.BytesIO("\n".join(rows.values()).encode()), zero_based=True
            )
        except (ValueError, OverflowError) as error:
            lines = list(rows.items())
            half = len(lines) // 2
            if half:
                # The library names no line, so halve the rows until one is left.
                self._parsed(dict(lines[:half]))
                self._parsed(dict(lines[half:]))
            raise InvalidInput(
                f"Line {lines[0][0]} of {self.name} is not LIBSVM data ({shown(str(error), 120)}). "
                "Give one number as the target, then rising indexes with their values, as in 1 3:0.5 7:2."
            ) from None
        return features, targets
