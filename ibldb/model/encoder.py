"""Raw features to vectors: centre in float64, scale, weight, encode, transform, then cast.

Stored vectors were made by this arithmetic, so changing it needs a new version of the stored `Summary`.
"""

import math
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.model.encodings.base import Encoding
from ibldb.model.geometry import Geometry
from ibldb.model.layout import CoordinateLayout
from ibldb.model.rows import Rows, chunk_size
from ibldb.model.schema import MAX_DIMENSIONS, Schema
from ibldb.model.statistics import Summary, missing_rows, numbers
from ibldb.model.transforms import transform_for, untransformed
from ibldb.model.transforms.weights import Transform
from ibldb.model.values import Floats
from ibldb.settings import Settings, norm

# pgvector sums squares in float32, which overflows silently for vectors much longer than this.
MAX_LENGTH = 4e18
# HNSW takes this many dimensions as they are, and twice as many in half precision.
MAX_INDEXED = 2000


class Encoder:
    """The map that a schema, fitted statistics and settings define together.

    `like` is an encoder of the same three, whose layout and transform need not be made again.
    """

    def __init__(
        self, schema: Schema, summary: Summary, settings: Settings, *, like: "Encoder | None" = None
    ) -> None:
        self.schema = schema
        self.summary = summary
        self.settings = settings
        self._p = norm(settings)
        self._layout: CoordinateLayout = like._layout if like else CoordinateLayout(schema, summary, settings)
        self._transform: Transform = like._transform if like else transform_for(self._layout, settings)
        # For each coordinate, the position of its feature in `schema.names`.
        self.owners = self._layout.owners
        weights = self._transform.weights[self.owners]
        self._factor = self._layout.factor * weights[: len(summary.mean)]
        self._encodings = [
            (at, encoding, span, encoding.height * weights[span.start])
            for at, encoding, span in self._layout.encodings
        ]
        self.geometry = self._geometry()

    def encode(self, rows: Rows) -> NDArray[Any]:
        """The vectors that are stored and searched."""
        coordinates = self.coordinates(rows, gaps=self._transform.keeps_gaps)
        return self._as_stored(self._transform.vectors(rows, coordinates), rows)

    def _as_stored(self, vectors: Floats, rows: Rows) -> NDArray[Any]:
        if self.geometry.cosine:
            return self._directions(vectors, rows).astype(np.float32)
        self._check_size(vectors, rows)
        if self.geometry.is_line:
            return vectors
        return (vectors if self.geometry.gain == 1 else vectors * self.geometry.gain).astype(np.float32)

    def encode_some(self, rows: Rows, positions: NDArray[np.intp]) -> NDArray[Any]:
        """The vectors of the rows at these distinct positions. Many go in chunks, as `encode` works in float64."""
        if len(positions) == len(rows) == 1:
            return self.encode(rows)
        step = chunk_size(len(self.owners))
        if 0 < len(positions) == len(rows) <= step:
            return self.encode(rows)[positions]
        vectors = self._room_for(len(positions))
        for start in range(0, len(positions), step):
            vectors[start : start + step] = self.encode(rows.take(positions[start : start + step]))
        return vectors

    def coordinates(self, rows: Rows, *, gaps: bool = False) -> Floats:
        """Scaled, weighted and encoded features, before the transform is applied. `labels` names the columns.

        With `gaps`, a missing number stays NaN.
        """
        matrix = numbers(self.schema, rows)
        if not (self.schema.is_array or gaps):
            matrix = np.where(np.isnan(matrix), self._layout.fill, matrix)
        matrix -= self._layout.centre
        matrix *= self._factor
        if not self._encodings:
            return matrix
        result = np.zeros((len(rows), len(self.owners)))
        result[:, : matrix.shape[1]] = matrix
        for place, encoding, span, height in self._encodings:
            encoding.write(rows.cells[place], height, result[:, span])
        return result

    @property
    def has_folds(self) -> bool:
        return self._transform.has_folds

    def held_out(self, rows: Rows) -> NDArray[np.intp]:
        """For each row, the fold whose `for_fold` never learned from it; -1 if nothing did."""
        return self._transform.held_out(rows)

    def for_fold(self, fold: int) -> "Encoder":
        """This encoder without what it learned from a fold. The stored rows must be encoded by it too."""
        if fold < 0:
            return self
        encoder = copy(self)
        encoder._transform = self._transform.for_fold(fold)
        encoder.geometry = encoder._geometry()
        return encoder

    def encode_for_folds(
        self, rows: Rows, positions: NDArray[np.intp], folds: list[int]
    ) -> list[NDArray[Any]]:
        """What `encode_some` gives under each `for_fold`. Texts, which take most of the time, are read only once."""
        encoders = [self.for_fold(fold) for fold in folds]
        results = [encoder._room_for(len(positions)) for encoder in encoders]
        step = chunk_size(len(self.owners))
        for start in range(0, len(positions), step):
            chunk = rows.take(positions[start : start + step])
            coordinates = self.coordinates(chunk, gaps=self._transform.keeps_gaps)
            by_fold = self._transform.vectors_for_folds(chunk, coordinates, folds)
            for encoder, result, vectors in zip(encoders, results, by_fold, strict=True):
                result[start : start + step] = encoder._as_stored(vectors, chunk)
        return results

    def _room_for(self, size: int) -> NDArray[Any]:
        return np.empty((size, self.geometry.dimensions), np.float64 if self.geometry.is_line else np.float32)

    def with_wide_ties(self) -> "Encoder":
        """This encoder, under which all that float32 cannot tell from the k-th neighbour ties with it."""
        encoder = copy(self)
        encoder.geometry = replace(self.geometry, wide_ties=True)
        return encoder

    @property
    def has_own_unit(self) -> bool:
        return self._transform.has_own_unit

    @cached_property
    def plain(self) -> "Encoder":
        """That of the plain distance, with nothing that was learned from the targets."""
        return Encoder(self.schema, self.summary, untransformed(self.settings))

    @property
    def fills_gaps(self) -> bool:
        return self._transform.fills_gaps

    def estimates(self, name: str) -> bool:
        """Whether a row that lacks this feature is placed as its other features suggest."""
        return self.schema.positions[name] in self._transform.estimated

    def not_knowing(self, names: Iterable[str]) -> "Encoder":
        """With `fills_gaps`: for queries that lack these features, and whose gaps in them mean nothing."""
        encoder = copy(self)
        encoder._transform = self._transform.not_knowing([self.schema.positions[name] for name in names])
        return encoder

    def filled(self, rows: Rows) -> list[dict[str, Any]]:
        """For each row, its missing features and the value that stands in for each, or None if no value does."""
        found: list[dict[str, Any]] = [{} for _ in range(len(rows))]
        missing = missing_rows(self.schema, rows)
        for column in self.schema.columns:
            fill = self._layout.fill[self.schema.measures.get(column, slice(0))]
            for row in missing.get(column.name, ()):
                found[row][column.name] = column.stand_in(fill)
        return found

    @property
    def labels(self) -> list[str | None]:
        """The names by which a learned distance refers to coordinates; None for the spare ones."""
        return self._layout.labels

    @cached_property
    def codes(self) -> dict[str, tuple[int, Encoding]]:
        """Each encoded column's place in `Rows.cells`, and its encoding."""
        return {self.schema.scalars[at].name: (at, encoding) for at, encoding, _ in self._layout.encodings}

    def contributions(self, neighbors: Floats, query: Floats) -> Floats:
        """Each feature's share of the distances from a query to its neighbours, given their `coordinates`."""
        if self.geometry.cosine:
            both = np.vstack([neighbors, query])
            lengths = np.linalg.norm(self._transform.apply(both), axis=1)
            both /= np.where(lengths > 0, lengths, 1)[:, None]
            neighbors, query = both[:-1], both[-1]
        sizes = self._transform.differences(neighbors, query)
        if not sizes.any():
            return np.zeros(len(self.schema.names))
        if self._p == math.inf:
            parts = sizes * (sizes == sizes.max(axis=1, keepdims=True))
        else:
            parts = (sizes / sizes.max()) ** self._p
        return np.asarray(np.bincount(self.owners, parts.sum(axis=0), len(self.schema.names)) / parts.sum())

    def _geometry(self) -> Geometry:
        dimensions = self._transform.dimensions
        cosine = self.settings.metric == "cosine"
        if cosine and (self._allows_origin or dimensions == 1):
            # One more for rows at the origin, and so that a lone number is still searched as a vector.
            dimensions += 1
        if dimensions > MAX_DIMENSIONS:
            widest = self.schema.names[np.bincount(self.owners).argmax()]
            raise InvalidInput(
                f"The features need {dimensions:,} dimensions, and the limit is {MAX_DIMENSIONS:,}. "
                f"Leave out the widest columns, starting with {shown(widest)}."
            )
        if cosine:
            return Geometry(dimensions, cosine=True)
        if dimensions == 1:
            return Geometry(1, self._p, offset=float(np.abs(self._layout.centre * self._factor).sum()))
        reach = np.maximum(self.summary.high - self._layout.centre, self._layout.centre - self.summary.low)
        heights = [height for *_, height in self._encodings]
        extent = self._transform.extent(max([*(np.abs(reach) * self._factor).tolist(), *heights]))
        # Tiny differences vanish when squared in float32, and half precision ends at 65,504.
        rescale = 1e-290 < extent < (MAX_LENGTH if dimensions > MAX_INDEXED else 2**-20)
        return Geometry(dimensions, self._p, gain=2.0 ** -math.floor(math.log2(extent)) if rescale else 1.0)

    @property
    def _allows_origin(self) -> bool:
        """Whether ordinary rows can encode to zero, by lying at the centre or through the transform."""
        return not self._transform.keeps_coordinates or self._layout.moves_origin

    def _directions(self, vectors: Floats, rows: Rows) -> Floats:
        largest = np.abs(vectors).max(axis=1, keepdims=True)
        at_origin = largest == 0
        if at_origin.any() and not self._allows_origin:
            raise InvalidInput(
                f"The features of {rows.locate(int(at_origin.argmax()))} are all zero, which has no direction "
                f'under metric="cosine". Leave the row out, or use another metric.'
            )
        vectors = vectors / np.where(at_origin, 1, largest)
        if vectors.shape[1] < self.geometry.dimensions:
            # The origin gets a dimension of its own, at right angles to every other row.
            vectors = np.concatenate([vectors, at_origin], axis=1)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    def _check_size(self, vectors: Floats, rows: Rows) -> None:
        limit = MAX_LENGTH / math.sqrt(vectors.shape[1]) / max(self.geometry.gain, 1)
        # The sum of squares is the quicker test, and nearly always settles it.
        if np.vdot(vectors, vectors) <= limit**2 or np.abs(vectors).max(initial=0) <= limit:
            return
        row, dimension = divmod(int(np.abs(vectors).argmax()), vectors.shape[1])
        owner = "a feature"
        if self._transform.keeps_coordinates:
            owner = f"column {shown(self.schema.names[self.owners[dimension]])}"
        raise InvalidInput(
            f"In {rows.locate(row)}, {owner} is so far from the rest that distances would overflow. "
            f'Correct the value, or rescale the feature (as scale="standard" does).'
        )
