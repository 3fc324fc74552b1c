"""The kinds of column. A new kind is one file beside these, and its class in `KINDS`."""

from ibldb.features.columns.base import Column
from ibldb.features.columns.boolean import BooleanColumn
from ibldb.features.columns.category import CategoryColumn
from ibldb.features.columns.number import NumberColumn
from ibldb.features.columns.ordered import OrderedColumn
from ibldb.features.columns.place import PlaceColumn
from ibldb.features.columns.text import TextColumn
from ibldb.features.columns.time import TimeColumn
from ibldb.features.columns.vector import VectorColumn

KINDS: dict[str, type[Column]] = {
    column.kind: column
    for column in (
        NumberColumn,
        CategoryColumn,
        BooleanColumn,
        TimeColumn,
        VectorColumn,
        TextColumn,
        OrderedColumn,
        PlaceColumn,
    )
}
