"""A catalog entry that a later version wrote is refused with the remedy."""

import pytest

from ibldb.errors import SetupError


@pytest.mark.parametrize(
    ("column", "known", "named"),
    [("features", "number", "kind 'quantum'"), ("profile", "exact", "index 'quantum'")],
)
def test_an_unknown_kind_or_index_asks_for_an_upgrade(db, sql, column, known, named):
    db.create("c", [{"x": 1.5, "z": 2.5, "y": "a"}, {"x": 3.5, "z": 0.5, "y": "b"}], target="y")
    sql(
        f"""UPDATE ibldb.collections SET {column} = replace({column}::text, '"{known}"', '"quantum"')::json"""
    )
    with pytest.raises(SetupError, match=f"{named}.*Upgrade ibldb"):
        db.open("c").predict({"x": 1.0, "z": 1.0})
