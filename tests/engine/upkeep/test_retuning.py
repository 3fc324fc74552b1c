"""Upkeep says when a learned distance has fallen behind, and only then."""

import pytest

from ibldb.engine.upkeep import retuning
from tests.stretch import DOUBLE, ROWS, TREBLE

pytestmark = pytest.mark.usefixtures("stretched")


def advice(db, name="c"):
    """The same from all three."""
    described = db.open(name).describe().upkeep
    found = [f.message for f in db.doctor().findings if (f.subject, f.collection) == ("tuning", name)]
    done = [d.message for d in db.maintain() if (d.action, d.collection) == ("advised", name)]
    assert found == done == ([f"T{described[1:]}."] if described else [])
    return described


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda c: c.add(ROWS[:1]), "learned from 20 instances and there are 40"),
        (lambda c: c.relabel(dict.fromkeys(range(5), "b")), "8 instances have been relabelled"),
        (lambda c: c.relabel({0: "new"}), "classes have gone from 2 to 3"),
        (lambda c: c.add(ROWS[0] | {"colour": "b"}, ids=[0], replace=True), "'colour' have gone from 2 to 3"),
    ],
)
def test_each_reason_is_given_once_it_holds_and_outlasts_a_restore(db, tmp_path, change, reason):
    c = db.open("c")
    c.add(ROWS[1:])
    c.relabel(dict.fromkeys(range(10, 13), "a"))
    assert advice(db) is None
    change(c)
    assert advice(db).count(reason) == 1
    c.export(tmp_path / "c.parquet")
    assert db.restore(tmp_path / "c.parquet", "copy").describe().upkeep == c.describe().upkeep
    c.configure(learned_distance=TREBLE.text if len(c) < 40 else None)
    assert advice(db) is None


def test_rows_without_a_target_are_no_reason(db):
    c = db.create("new", ROWS, target="kind", learned_distance=DOUBLE.text)
    c.add([row | {"kind": None} for row in ROWS * 2], unlabelled="keep")
    assert advice(db, "new") is None


def test_a_distance_from_a_sample_is_not_behind_at_once(db, monkeypatch):
    c = db.open("c")
    c.add(ROWS * 2)
    c.configure(learned_distance=TREBLE.text)
    assert "there are 60" in advice(db)
    monkeypatch.setattr(retuning, "_NO_SAMPLE", 20)
    assert advice(db) is None
    c.add(ROWS * 3)
    assert "there are 120" in advice(db)
