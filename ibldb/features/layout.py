"""Which coordinate belongs to which feature. All measures come first, and then each coded column."""

from functools import cached_property

import numpy as np

from ibldb.features.columns.base import Code
from ibldb.features.schema import Schema
from ibldb.features.statistics import Summary
from ibldb.settings import Settings


class CoordinateLayout:
    def __init__(self, schema: Schema, summary: Summary, settings: Settings) -> None:
        self.schema = schema
        self.codes: list[tuple[int, Code, slice]] = []
        """For each coded column: its place in `Rows.cells`, its code, and where its coordinates lie."""
        owners = list(range(schema.array_width))
        for column in schema.measures:
            owners += [schema.positions[column.name]] * column.width
        for place, coded in schema.coded:
            code = coded.code(summary.categories[coded.name], settings)
            self.codes.append((place, code, slice(len(owners), len(owners) + len(code.labels))))
            owners += [schema.positions[coded.name]] * len(code.labels)
        self.owners = np.array(owners, dtype=np.intp)
        """For each coordinate, the position of its feature in `schema.names`."""

    @cached_property
    def labels(self) -> list[str | None]:
        """The names by which a learned distance refers to coordinates; None for the spare ones."""
        return [
            *map(str, range(self.schema.array_width)),
            *(label for column in self.schema.measures for label in column.labels()),
            *(label for _, code, _ in self.codes for label in code.labels),
        ]
