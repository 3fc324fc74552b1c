"""Filters as SQL over the instances' features. Equal cells are spelled alike, so most compare as text."""

from ibldb.io.filters import FeatureTest
from ibldb.postgres.session import Parameters

SIGNS = {"$gt": ">", "$gte": ">=", "$lt": "<", "$lte": "<="}
_SHAPES = {
    "number": "^-?[0-9]+([.][0-9]+)?(e[-+][0-9]{1,3})?$",
    "time": "^([0-9]{4}-[0-9][0-9]-|[0-9][0-9]:)[0-9][0-9]",
}


def cell_at(path: tuple[int, ...]) -> str:
    return f"""(cells::json #>> '{{{",".join(map(str, path))}}}') COLLATE "C\""""


def sql(test: FeatureTest, parameters: Parameters) -> str:
    cell = cell_at(test.path)
    if test.sort == "time":
        # As `Moment.of` does, so that a time without a zone counts as UTC.
        cell = f"replace(replace({cell}, 'T00:00:00+00:00', ''), '+00:00', '')"
    if sign := SIGNS.get(test.operator):
        sql_type = "numeric" if test.sort == "number" else "text"
        found = f"({cell})::{sql_type} {sign} {parameters.add(test.values[0], 'text')}::{sql_type}"
        return (
            f"CASE WHEN {cell} ~ '{_SHAPES[test.sort]}' THEN {found} END"
            if test.has_strays and test.sort in _SHAPES
            else found
        )
    # No cell is empty text. The server hashes a long array once.
    wanted = parameters.add([value or "" for value in test.values], "text[]")
    return f"coalesce({cell}, '') {'<> ALL' if test.operator == '$ne' else '= ANY'}({wanted})"
