"""Changes are undone in any order. None that has been undone is in the way, and no value is lost."""

from itertools import permutations

import pytest

from ibldb.errors import InvalidInput

pytestmark = pytest.mark.filterwarnings("ignore:.*have no value")

ROWS = [{"id": i, "a": i, "b": 10 + i, "v": [i, 0.5], "site": f"s{i}", "y": "pq"[i % 2]} for i in range(3)]


def make(db, rows=ROWS):
    roles = {"target": "y", "id_column": "id", "metadata_columns": "site"}
    return db.create("c", rows, history_days=1, replace=True, **roles)


def numbered(c, *writes):
    numbers = []
    for write in writes:
        write()
        numbers.append(c.history()[0].number)
    return numbers


@pytest.mark.parametrize("alter_first", [True, False])
@pytest.mark.parametrize("order", list(permutations(range(2))))
def test_an_alter_and_changes_to_rows_are_undone_in_any_order(shared_db, alter_first, order):
    c = make(shared_db)
    start = list(c)

    def alter():
        c.alter({"id": [1, 2], "a": [70, 80]}, ["a", "b", "v", "site"])

    def edit():
        with shared_db.transaction():
            c.delete(0)
            c.add(ROWS[1] | {"a": 5, "b": 6, "site": "other"}, replace=True)
            c.relabel({2: "r"})

    numbered(c, *([alter, edit] if alter_first else [edit, alter]))
    edits = [change.number for change in c.history() if change.kind in ("delete", "replace", "relabel")]
    alters = [change.number for change in c.history() if change.kind == "alter"]
    for side in order:
        for number in (edits, alters)[side]:
            c.undo(number)
    assert list(c) == start


def test_a_replace_of_a_column_that_is_dropped_at_present_is_undone_and_redone(shared_db):
    c = make(shared_db)
    replaced, dropped = numbered(
        c, lambda: c.add(ROWS[0] | {"b": 99}, replace=True), lambda: c.alter(drop="b")
    )
    undone, back = numbered(c, lambda: c.undo(replaced), lambda: c.undo(dropped))
    assert c.get(0)[0].features["b"] == 10
    c.undo(back), c.undo(undone), c.undo(dropped)
    assert c.get(0)[0].features["b"] == 99


def test_a_replace_is_undone_under_a_column_that_was_added_since(shared_db):
    c = make(shared_db)
    (replaced,) = numbered(c, lambda: c.add(ROWS[0] | {"b": 99}, replace=True))
    c.alter({"id": [0], "new": [7]})
    c.undo(replaced)
    assert c.get(0)[0].features == {"a": 0, "b": 10, "v": [0, 0.5], "new": 7}


def test_metadata_that_was_given_while_its_column_was_dropped_is_kept(shared_db):
    c = make(shared_db)
    (dropped,) = numbered(c, lambda: c.alter(drop="site"))
    c.add(ROWS[0], metadata={"site": "newer"}, replace=True)
    c.undo(dropped)
    assert [instance.metadata["site"] for instance in c] == ["newer", "s1", "s2"]


@pytest.mark.filterwarnings("ignore:Column 'z'")
def test_a_column_that_got_its_first_value_since_outlasts_the_undo_of_an_alter(shared_db):
    c = make(shared_db, [row | {"z": None} for row in ROWS])
    (dropped,) = numbered(c, lambda: c.alter(drop="b"))
    c.add({"id": 3, "a": 3, "z": 4, "y": "p"})
    c.undo(dropped)
    assert [(i.features["b"], i.features["z"]) for i in c] == [(10, None), (11, None), (12, None), (None, 4)]


@pytest.mark.parametrize("subject", ["instance", "setting", "columns"])
def test_a_change_that_has_been_undone_is_in_nobodys_way(shared_db, subject):
    c = make(shared_db)
    writes = {
        "instance": [lambda: c.relabel({0: "x"}), lambda: c.relabel({0: "y"})],
        "setting": [lambda: c.configure(k=1), lambda: c.configure(k=2)],
        "columns": [lambda: c.alter(drop="a"), lambda: c.alter(drop="b")],
    }
    start = list(c), c.settings
    first, second = numbered(c, *writes[subject])
    end = list(c), c.settings
    with pytest.raises(InvalidInput, match=f"change {second}"):
        c.undo(first)
    second_undone, first_undone = numbered(c, lambda: c.undo(second), lambda: c.undo(first))
    assert (list(c), c.settings) == start
    for number in (first, second, second_undone):
        with pytest.raises(InvalidInput, match="cannot be undone"):
            c.undo(number)
    c.undo(first_undone), c.undo(second_undone)
    assert (list(c), c.settings) == end


def test_a_value_that_was_set_back_by_hand_is_a_change_like_any_other(shared_db):
    c = make(shared_db)
    first, *_ = numbered(c, *(lambda label=label: c.relabel({0: label}) for label in "xyx"))
    with pytest.raises(InvalidInput, match="cannot be undone"):
        c.undo(first)


def test_an_export_remembers_what_was_undone(shared_db, tmp_path):
    c = make(shared_db)
    c.relabel({0: "x"}), c.relabel({0: "y"}), c.undo(3)
    c.export(tmp_path / "c.parquet")
    copy = shared_db.restore(tmp_path / "c.parquet", "copy")
    assert (copy.undo(2), copy.get(0)[0].target) == (1, "p")
