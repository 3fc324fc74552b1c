"""Raw features to vectors: centre in float64, scale, weight, one-hot, project, then cast.

Stored vectors were made by this arithmetic, so changing it needs a new version of the stored `Summary`.
"""

import math
from functools import cached_property
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features import values
from ibldb.features.rows import Rows
from ibldb.features.scaling import Scaling, mismatch
from ibldb.features.schema import MAX_DIMENSIONS, Schema
from ibldb.features.statistics import Floats, Summary, numbers, numeric_columns
from ibldb.knn.neighborhoods import Geometry
from ibldb.settings import Settings, norm

# pgvector sums squares in float32, which overflows silently for vectors much longer than this.
MAX_LENGTH = 4e18
# HNSW takes this many dimensions as they are, and twice as many in half precision.
MAX_INDEXED = 2000
# After a column's known categories comes one dimension for "missing", then these for all the others.
_SPARE = 4


class Encoder:
    """The map that a schema, fitted statistics and settings define together."""

    def __init__(self, schema: Schema, summary: Summary, settings: Settings) -> None:
        self.schema, self.summary, self.settings = schema, summary, settings
        self._p = norm(settings)
        weights = self._feature_weights()
        self._scaling = Scaling.of(schema, summary, settings)
        self._slots: dict[str, dict[str | None, int]] = {}
        # For each coordinate before any projection, the position of its feature in `schema.names`.
        self.owners = self._lay_out()
        numeric = len(summary.mean)
        self._factor = self._scaling.factor * weights[self.owners[:numeric]]
        # Two one-hot vectors differ in two coordinates.
        height = mismatch(settings) / 2 ** (1 / self._p)
        self._heights = {name: height * weights[self._position[name]] for name in self._slots}
        self._matrix = self._projection()
        self.geometry = self._geometry()

    def encode(self, rows: Rows) -> NDArray[Any]:
        """The vectors that are stored and searched."""
        vectors = self.coordinates(rows)
        if self._matrix is not None:
            vectors = vectors @ self._matrix
        if self.geometry.cosine:
            return self._directions(vectors, rows).astype(np.float32)
        self._check_size(vectors, rows)
        if self.geometry.is_line:
            return vectors
        return (vectors if self.geometry.gain == 1 else vectors * self.geometry.gain).astype(np.float32)

    def coordinates(self, rows: Rows) -> Floats:
        """Scaled, weighted and one-hot features, before any projection. `labels` names the columns."""
        matrix = numbers(self.schema, rows)
        if not self.schema.is_array:
            matrix = np.where(np.isnan(matrix), self._scaling.fill, matrix)
        matrix -= self._scaling.centre
        matrix *= self._factor
        if not self._slots:
            return matrix
        result = np.zeros((len(rows), len(self.owners)))
        result[:, : matrix.shape[1]] = matrix
        for column, cells in zip(self.schema.scalars, rows.cells, strict=True):
            if column.kind == "category":
                self._one_hot(column.name, cells, result)
        return result

    def filled(self, rows: Rows) -> list[dict[str, Any]]:
        """For each row, its missing features and the value that stands in for each, or None if no value does."""
        found: list[dict[str, Any]] = [{} for _ in range(len(rows))]
        for column, cells in zip(self.schema.scalars, rows.cells, strict=True):
            for row in (row for row, cell in enumerate(cells) if cell is None):
                fill = self._scaling.fill[self.owners[: len(self._factor)] == self._position[column.name]]
                found[row][column.name] = None
                if column.kind == "number":
                    found[row][column.name] = values.restore(column, values.number_cell(fill.item()))
                elif column.kind == "time":
                    found[row][column.name] = values.time_at(fill.item(), column.form)
        for name, span in self.schema.vectors.items():
            for row in np.flatnonzero(np.isnan(rows.block[:, span.start])):
                found[row][name] = self._scaling.fill[-self.schema.block_width :][span].tolist()
        return found

    @cached_property
    def labels(self) -> list[str | None]:
        """The names by which the `projection` setting refers to coordinates; None for the spare ones."""
        if self.schema.is_array:
            return [str(position) for position in self.schema.names]
        labels: list[str | None] = [column.name for column in numeric_columns(self.schema)]
        for name, span in self.schema.vectors.items():
            labels += [f"{name}[{i}]" for i in range(span.stop - span.start)]
        for name, slots in self._slots.items():
            labels += [f"{name}?" if cell is None else f"{name}={cell}" for cell in slots] + [None] * _SPARE
        return labels

    @cached_property
    def categories(self) -> dict[str, frozenset[str]]:
        """Each category column's fitted values."""
        return {name: frozenset(found) for name, found in self.summary.categories.items()}

    def contributions(self, neighbors: Floats, query: Floats) -> Floats:
        """Each feature's share of the distances from a query to its neighbours, given their `coordinates`."""
        if self.geometry.cosine:
            both = np.vstack([neighbors, query])
            lengths = np.linalg.norm(both if self._matrix is None else both @ self._matrix, axis=1)
            both /= np.where(lengths > 0, lengths, 1)[:, None]
            neighbors, query = both[:-1], both[-1]
        sizes = np.abs(neighbors - query)
        if self._matrix is not None:
            sizes = sizes * np.linalg.norm(self._matrix, axis=1)
        if not sizes.any():
            return np.zeros(len(self.schema.names))
        if self._p == math.inf:
            parts = sizes * (sizes == sizes.max(axis=1, keepdims=True))
        else:
            parts = (sizes / sizes.max()) ** self._p
        return np.asarray(np.bincount(self.owners, parts.sum(axis=0), len(self.schema.names)) / parts.sum())

    @cached_property
    def _position(self) -> dict[Any, int]:
        return {name: i for i, name in enumerate(self.schema.names)}

    def _feature_weights(self) -> Floats:
        weights = np.ones(len(self.schema.names))
        for name, weight in (self.settings.feature_weights or {}).items():
            # An array's positions arrive as text from the command line.
            key = int(name) if self.schema.is_array and str(name).isdecimal() else name
            if key not in self._position:
                advice = suggestion(name, self.schema.names)
                raise InvalidInput(f"feature_weights names {shown(name)}, which is not a feature. {advice}")
            weights[self._position[key]] = weight
        if not weights.any():
            raise InvalidInput("feature_weights are all zero. Give at least one feature some weight.")
        return weights

    def _lay_out(self) -> NDArray[np.intp]:
        if self.schema.is_array:
            return np.arange(self.schema.array_width)
        owners = [self._position[column.name] for column in numeric_columns(self.schema)]
        for name, span in self.schema.vectors.items():
            owners += [self._position[name]] * (span.stop - span.start)
        for column in self.schema.scalars:
            if column.kind == "category":
                cells = [*self.summary.categories[column.name], None]
                self._slots[column.name] = {cell: len(owners) + i for i, cell in enumerate(cells)}
                owners += [self._position[column.name]] * (len(cells) + _SPARE)
        return np.array(owners, dtype=np.intp)

    def _one_hot(self, name: str, cells: list[str | None], result: Floats) -> None:
        slots, height = self._slots[name], self._heights[name]
        if len(cells) > 16 and None not in (known := list(map(slots.get, cells))):
            result[np.arange(len(cells)), np.array(known)] = height
            return
        for row, cell in enumerate(cells):
            if (slot := slots.get(cell)) is not None:
                result[row, slot] = height
            else:
                # A direction of its own among the spare dimensions: as far from every known category as
                # those are from each other, and the same wherever this value turns up.
                direction = np.frombuffer(sha256(str(cell).encode()).digest(), np.int8, _SPARE) + 0.5
                start = slots[None] + 1
                result[row, start : start + _SPARE] = direction * (
                    height / np.linalg.norm(direction, self._p)
                )

    def _projection(self) -> Floats | None:
        if (projection := self.settings.projection) is None:
            return None
        if not projection.keys() & set(self.labels):
            raise InvalidInput("projection names none of this collection's features. Take it from tune().")
        absent = [0.0] * len(next(iter(projection.values())))
        return np.array([absent if label is None else projection.get(label, absent) for label in self.labels])

    def _geometry(self) -> Geometry:
        dimensions = len(self.owners) if self._matrix is None else self._matrix.shape[1]
        cosine = self.settings.metric == "cosine"
        dimensions += cosine and (self._allows_origin or dimensions == 1)
        if dimensions > MAX_DIMENSIONS:
            widest = self.schema.names[np.bincount(self.owners).argmax()]
            raise InvalidInput(
                f"The features need {dimensions:,} dimensions, and the limit is {MAX_DIMENSIONS:,}. "
                f"Leave out the widest columns, starting with {shown(widest)}."
            )
        if cosine:
            return Geometry(dimensions, cosine=True)
        if dimensions == 1:
            return Geometry(1, self._p, offset=float(np.abs(self._scaling.centre * self._factor).sum()))
        reach = np.maximum(self.summary.high - self._scaling.centre, self._scaling.centre - self.summary.low)
        extent = max([*(np.abs(reach) * self._factor).tolist(), *self._heights.values()])
        extent *= 1 if self._matrix is None else float(np.abs(self._matrix).max())
        # Tiny differences vanish when squared in float32, and half precision ends at 65,504.
        rescale = 1e-290 < extent < (MAX_LENGTH if dimensions > MAX_INDEXED else 2**-20)
        return Geometry(dimensions, self._p, gain=2.0 ** -math.floor(math.log2(extent)) if rescale else 1.0)

    @property
    def _allows_origin(self) -> bool:
        """Whether ordinary rows can encode to zero, by lying at the centre or through a projection."""
        return self.settings.projection is not None or self._scaling.moves_origin

    def _directions(self, vectors: Floats, rows: Rows) -> Floats:
        largest = np.abs(vectors).max(axis=1, keepdims=True)
        at_origin = largest == 0
        if at_origin.any() and not self._allows_origin:
            raise InvalidInput(
                f"The features of {rows.locate(int(at_origin.argmax()))} are all zero, which has no direction "
                'under metric="cosine". Leave the row out, or use another metric.'
            )
        vectors = vectors / np.where(at_origin, 1, largest)
        if vectors.shape[1] < self.geometry.dimensions:
            # The origin gets a dimension of its own, at right angles to every other row.
            vectors = np.concatenate([vectors, at_origin], axis=1)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    def _check_size(self, vectors: Floats, rows: Rows) -> None:
        limit = MAX_LENGTH / math.sqrt(vectors.shape[1]) / max(self.geometry.gain, 1)
        if np.abs(vectors).max(initial=0) <= limit:
            return
        row, dimension = divmod(int(np.abs(vectors).argmax()), vectors.shape[1])
        owner = (
            "a feature"
            if self._matrix is not None
            else f"column {shown(self.schema.names[self.owners[dimension]])}"
        )
        raise InvalidInput(
            f"In {rows.locate(row)}, {owner} is so far from the rest that distances would overflow. "
            'Correct the value, or rescale the feature (as scale="standard" does).'
        )
