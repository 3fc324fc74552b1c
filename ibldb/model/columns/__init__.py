"""The kinds of column. A new kind is one file beside these, and its class in `KINDS`."""

from ibldb.model.columns.base import Column
from ibldb.model.columns.category import CategoryColumn, OrderedColumn
from ibldb.model.columns.place import PlaceColumn
from ibldb.model.columns.scalars import BooleanColumn, NumberColumn, TimeColumn
from ibldb.model.columns.text import TextColumn
from ibldb.model.columns.vector import VectorColumn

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
