"""A column gets a special role in `create`, or later, and keeps it through exports and the history."""

import pytest

from ibldb.errors import InvalidInput, NotFound

ROWS = [{"tenant": "ab"[i % 2], "size": float(i), "y": f"{'ab'[i % 2]}{i % 3}"} for i in range(12)]


def test_the_scope_is_metadata_and_travels_with_an_export(db, tmp_path):
    c = db.create("c", ROWS, target="y", scope="Tenant", k=1)
    c.export(tmp_path / "c.parquet")
    for each in (c, db.open("c"), db.restore(tmp_path / "c.parquet", "copy")):
        assert each.info().scope == each.describe().scope == "tenant"
        assert list(each.info().features) == ["size"]
        assert each.get(1)[0].metadata == {"tenant": "b"}
    assert "Scope:       tenant" in str(c.describe())


@pytest.mark.parametrize("value", [None, "", " ", float("nan"), ["a"], True])
def test_a_row_without_one_scope_is_refused_and_nothing_is_stored(db, value):
    c = db.create("c", ROWS, target="y", scope="tenant", k=1)
    with pytest.raises(InvalidInput, match="'tenant' (in|of) row 1"):
        c.add([ROWS[0], ROWS[1] | {"tenant": value}])
    c.add({"size": 1, "y": "x"}, metadata={"tenant": "c"})
    assert len(c) == len(ROWS) + 1


@pytest.mark.parametrize("was", ["feature", "column", "key"])
def test_a_stored_collection_takes_on_a_scope_and_an_undo_takes_it_back(db, was):
    given = {"metadata_columns": ["tenant"]} if was == "column" else {}
    if was == "key":
        given = {"ignore": ["tenant"], "metadata": [{"tenant": row["tenant"]} for row in ROWS]}
    c = db.create("c", ROWS, target="y", k=1, history_days=1, **given)
    before = c.to_pandas()
    c.delete([0])
    deletion = c.history()[0].number
    c.alter(scope="tenant")
    alteration = c.history()[0].number
    assert (c.info().scope, list(c.info().features)) == ("tenant", ["size"])
    c.undo(deletion)
    assert [instance.metadata for instance in c] == [{"tenant": row["tenant"]} for row in ROWS]
    (late,) = c.add({"tenant": "c", "size": 1.5, "y": "c0"})
    c.undo(alteration)
    assert c.info().scope is None
    assert c.count({"tenant": "c"}) == 1
    c.delete([late])
    assert c.to_pandas().equals(before)


def test_a_column_that_cannot_be_the_scope_is_refused(db):
    c = db.create("c", [*ROWS, {"size": 1.0, "y": "a0"}], target="y", k=1)
    with pytest.raises(InvalidInput, match="no 'tenant' in the instance 12"):
        c.alter(scope="tenant")
    with pytest.raises(InvalidInput, match="is the target"):
        c.alter(scope="y")
    with pytest.raises(NotFound, match="Did you mean 'tenant'"):
        c.alter(scope="tenent")
    with pytest.raises(InvalidInput, match="has another role"):
        db.create("d", ROWS, target="y", scope="y")
    with pytest.raises(InvalidInput, match="scope names columns, but an array has none"):
        db.create("d", [[1.0]], ["a"], scope="tenant")
    assert c.info().scope is None
