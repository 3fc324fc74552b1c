"""The setting `learned_distance`: an `Ensemble` on values that no refit changes."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from hashlib import sha256
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.model import codec
from ibldb.model.layout import CoordinateLayout
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema
from ibldb.model.transforms import formats, reader
from ibldb.model.transforms.ensemble import Ensemble, FirstEnsemble
from ibldb.model.transforms.fillings import Mask
from ibldb.model.transforms.weights import Transform
from ibldb.model.values import Floats
from ibldb.settings import Settings

# Coordinates that the ensemble never saw, such as new categories, share this many further dimensions.
_SPARE = 4


class _Text(NamedTuple):
    """A text column that has a reader."""

    reader: reader.Reader
    place: int
    """In `Rows.cells`."""
    span: slice
    """Of its coordinates."""
    weight: float
    """Of those coordinates in the vector."""


class LearnedDistance(Transform):
    keeps_coordinates, keeps_gaps = False, True

    def __init__(self, layout: CoordinateLayout, settings: Settings) -> None:
        super().__init__(layout, settings)
        assert settings.learned_distance is not None
        self._arrays = arrays = settings.learned_distance
        if settings.projection is not None:
            raise InvalidInput(
                "projection and learned_distance are two distances. Set one to none.", options=["projection"]
            )
        formats.check(arrays)
        self.fills_gaps = self.has_own_unit = bool(arrays["version"] > 1)
        places = {label: place for place, label in enumerate(layout.labels)}
        found = np.array([places.get(label, -1) for label in arrays["labels"].tolist()], np.intp)
        known = found >= 0
        if not known.any():
            raise InvalidInput(
                "learned_distance knows none of this collection's features. Take it from tune()."
            )
        self._schema = layout.schema
        self._check_features(layout, known)
        # The layout's scaling is undone, and the one that the ensemble learned under is put in its place.
        centre, factor = (part[found] for part in scaling(layout))
        self._found = found
        self._factor = np.divide(
            arrays["factor"], factor, out=np.zeros(len(found)), where=known & (factor > 0)
        )
        self._shift = (centre - arrays["centre"]) * arrays["factor"] * known
        self._silent = np.flatnonzero(~known | (self.weights[layout.owners[found]] == 0))
        self._sensitivity = np.zeros(len(layout.owners))
        self._sensitivity[found[known]] = (arrays["sensitivity"] * self._factor)[known]
        self._new = np.setdiff1d(np.arange(len(layout.owners)), found)
        self._texts = [self._text(layout, number) for number in range(len(arrays.get("texts", ())))]
        self._owners = np.where(known, layout.owners[found], -1)
        """For each of the ensemble's labels, the position of its feature; -1 if there is no such coordinate."""
        self._unknown: Mask | None = None
        if self.fills_gaps:
            self.estimated = set(self._owners[arrays["gap_marker"][arrays["gap_marker"] >= 0]].tolist())
        for text in self._texts:
            self._new = np.setdiff1d(self._new, np.arange(text.span.start, text.span.stop))
            self._sensitivity[text.span] = self._sensitivity[text.span.stop - 1]
        self._spare = self._directions(layout)
        self._use(-1)

    def _check_features(self, layout: CoordinateLayout, known: NDArray[np.bool_]) -> None:
        """The members would take a feature that is absent or stretched for one with other values."""
        names, arrays = layout.schema.names, self._arrays
        learned = arrays["labels"][~known] if layout.schema.is_array else arrays["features"]
        absent = [name for name in learned.tolist() if name not in names]
        if absent:
            raise InvalidInput(
                f"learned_distance was learned with features that this collection lacks: "
                f"{shown(absent, 200)}. Give the columns those names, or tune() this collection."
            )
        stretched = np.flatnonzero((self.weights != 0) & (self.weights != 1))
        if len(stretched):
            raise InvalidInput(
                f"Beside a learned_distance, feature_weights can only be 0 or 1, and that of "
                f"{shown(names[stretched[0]])} is {self.weights[stretched[0]]:g}. Set one of the two to none."
            )

    def _text(self, layout: CoordinateLayout, number: int) -> _Text:
        name, own = str(self._arrays["texts"][number]), reader.Reader(reader.arrays_of(self._arrays, number))
        for place, _, span in layout.encodings:
            column = layout.schema.scalars[place]
            if column.name == name and column.is_text and column.embedding_width == own.embedding_width:
                return _Text(own, place, span, float(self._arrays["text_weights"][number]))
        raise InvalidInput(
            f"learned_distance was learned with {shown(name)} as text, which this collection has as another kind "
            "or under another text model. Take it from tune() of this collection."
        )

    def vectors(self, rows: Rows, coordinates: Floats) -> Floats:
        if not self._texts:
            return self.apply(coordinates)
        readings, directions = self._read(rows, coordinates)
        return np.hstack([self.apply(coordinates, readings), *directions])

    def vectors_for_folds(self, rows: Rows, coordinates: Floats, folds: list[int]) -> Iterator[Floats]:
        readings, directions = self._read(rows, coordinates) if self._texts else (None, [])
        for fold in folds:
            yield np.hstack([self.for_fold(fold).apply(coordinates, readings), *directions])

    def _read(self, rows: Rows, coordinates: Floats) -> tuple[Floats, list[Floats]]:
        """What the readers make of the texts, and each text's own part of the vector."""
        keys = digests(self._schema, self._arrays["features"].tolist(), rows)
        readings, directions = [], []
        for text in self._texts:
            own = coordinates[:, text.span]
            # The coordinates of a feature that is left out are all zero.
            readings.append(text.reader.read(rows.cells[text.place], keys) * own.any(axis=1, keepdims=True))
            if text.weight:
                directions.append(reader.directions(own, keys) * text.weight)
        return np.hstack(readings), directions

    def apply(self, coordinates: Floats, readings: Floats | None = None) -> Floats:
        step, parts = self._ensemble.step, []
        for start in range(0, max(len(coordinates), 1), step):
            values = self._values(coordinates[start : start + step])
            if readings is not None:
                values[:, -readings.shape[1] :] = readings[start : start + step]
            parts.append(self._ensemble.vectors(values, self._unknown))
        new = coordinates.take(self._new, axis=1)
        return np.concatenate([np.concatenate(parts), np.where(np.isnan(new), 0, new) @ self._spare], axis=1)

    def _values(self, coordinates: Floats) -> Floats:
        values = coordinates.take(self._found, axis=1)
        values *= self._factor
        values += self._shift
        values[:, self._silent] = 0
        return values

    def extent(self, largest: float) -> float:
        return 1.0

    def differences(self, neighbors: Floats, query: Floats) -> Floats:
        return super().differences(neighbors, query) * self._sensitivity

    def not_knowing(self, features: Collection[int]) -> Self:
        transform = copy(self)
        transform._unknown = np.isin(self._owners, list(features))
        transform.estimated = {*self.estimated, *features}
        return transform

    def held_out(self, rows: Rows) -> NDArray[np.intp]:
        if not self.has_folds:
            return super().held_out(rows)
        learned, asked = self._arrays["keys"], digests(self._schema, self._arrays["features"].tolist(), rows)
        at = learned.searchsorted(asked).clip(max=len(learned) - 1)
        return np.where(learned[at] == asked, self._arrays["folds"][at], -1).astype(np.intp)

    def for_fold(self, fold: int) -> Self:
        return copy(self)._use(fold)

    def _use(self, member: int) -> Self:
        self._ensemble = (FirstEnsemble if self._arrays["version"] == 1 else Ensemble)(self._arrays, member)
        self.dimensions = sum(self._ensemble.widths) + self._spare.shape[1]
        self.dimensions += sum(text.span.stop - text.span.start - 1 for text in self._texts if text.weight)
        self.has_folds = member < 0 and len(self._arrays["keys"]) > 0
        return self

    def _directions(self, layout: CoordinateLayout) -> Floats:
        """Where each new coordinate moves a vector. It counts as much as the rest of its feature, or a typical one."""
        owners, size = layout.owners, len(layout.schema.names)
        by_feature = np.zeros(size)
        np.maximum.at(by_feature, owners, self._sensitivity)
        by_feature[np.setdiff1d(np.arange(size), owners[self._found])] = np.median(
            self._arrays["sensitivity"]
        )
        self._sensitivity[self._new] = by_feature[owners[self._new]]
        names = (
            layout.labels[i] or f"{layout.schema.names[owners[i]]} {i % _SPARE}" for i in self._new.tolist()
        )
        digests = b"".join(sha256(name.encode()).digest()[:_SPARE] for name in names)
        if not digests:
            return np.zeros((0, 0))
        directions = np.frombuffer(digests, np.int8).reshape(-1, _SPARE) + 0.5
        lengths = np.linalg.norm(directions, axis=1)
        return np.asarray(directions * (self._sensitivity[self._new] / lengths)[:, None])


def scaling(layout: CoordinateLayout) -> tuple[Floats, Floats]:
    """The centre and the factor of every coordinate, coded ones included."""
    centre, factor = np.zeros((2, len(layout.owners)))
    centre[: len(layout.centre)], factor[: len(layout.factor)] = layout.centre, layout.factor
    for _, encoding, span in layout.encodings:
        factor[span] = encoding.height
    return centre, factor


def digests(schema: Schema, features: Sequence[str], rows: Rows) -> NDArray[Any]:
    """Eight bytes for each row. They do not depend on a table's other columns, or on the order of its columns."""
    if not schema.is_array:
        cells = {column.name: own for column, own in zip(schema.scalars, rows.cells, strict=True)}
        vectors = [rows.block[:, schema.vectors[name]] for name in features if name not in cells]
        block = np.hstack([rows.block[:, :0], *vectors])
        rows = Rows([cells[name] for name in features if name in cells], block)
    return np.frombuffer(b"".join(codec.pack(rows).keys), "<u8")[::2]
