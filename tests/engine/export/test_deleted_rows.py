"""An export holds what it shows, and the past lies in a second file."""

import json
import shutil

import pyarrow.parquet as pq
import pytest

from ibldb.engine.export import archive, archive_past
from ibldb.errors import InvalidInput, Notice

ROWS = [
    {"pay": 10.0 + i, "town": "ab"[i % 2], "note": f"word {i % 5}", "kind": "xy"[i % 2]} for i in range(40)
]
GONE = {"pay": 987654.0, "town": "Secretville", "note": "zygote", "kind": "hush"}
OPTIONS = {"target": "kind", "kinds": {"note": "text"}}
QUERIES = [{"pay": 12.3 + i, "town": "a", "note": "word 1"} for i in range(3)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "staff.parquet"


@pytest.fixture
def staff(db):
    staff = db.create("staff", [*ROWS, GONE], history_days=1, **OPTIONS)
    staff.delete([40])
    return staff


def names(path):
    return sorted(file.name for file in path.parent.iterdir())


def header(path):
    return json.loads(pq.read_metadata(path).metadata[b"ibldb"])


@pytest.mark.parametrize("history_days", [None, 1])
@pytest.mark.parametrize("how", ["delete", "replace"])
def test_the_file_is_that_of_a_collection_which_never_had_the_row(db, path, history_days, how):
    c = db.create("c", [*ROWS, GONE], history_days=history_days, **OPTIONS)
    projection = {"pay": [1.0, 0.0], "town=a": [0.0, 1.0], "town=Secretville": [1.0, 1.0]}
    c.configure(projection=projection, class_weights={"hush": 2, "x": 3})
    if how == "delete":
        c.delete([40])
    else:
        c.add([ROWS[0]], ids=[40], replace=True)
    c.export(path)
    assert not [word for word in (b"987654", b"Secretville", b"hush") if word in path.read_bytes()]
    assert b"ibldb.history" not in pq.read_metadata(path).metadata
    never = path.with_name("never.parquet")
    db.create("never", ROWS if how == "delete" else [*ROWS, ROWS[0]], **OPTIONS).export(never)
    for name, expected in header(never)["statistics"].items():
        assert header(path)["statistics"][name] == (
            pytest.approx(expected) if type(expected) is list else expected
        )

    both = db.restore(path, "both")
    assert (both.settings, both.neighbors(QUERIES)) == (c.settings, c.neighbors(QUERIES))


def test_a_calibration_names_no_class_that_is_gone(db, path):
    c = db.create("c", [[i] for i in range(60)], ["a", "b", "hush"] * 20)
    c.calibrate(0.8, per_class=True)
    c.delete(range(2, 60, 3))
    c.export(path)
    assert [label for label, _ in header(path)["calibration"]["classes"]] == ["a", "b"]


def test_the_second_file_brings_the_history_back(db, staff, path):
    staff.export(path)
    assert names(path) == ["staff.parquet", "staff.parquet.history"]
    copy = db.restore(path, "copy")
    assert copy.history() == staff.history()
    copy.undo(copy.history()[0].number)
    assert copy.get([40])[0].features["town"] == "Secretville"


def test_the_first_file_alone_answers_as_after_a_refit(db, staff, path):
    staff.export(path)
    archive_past.beside(path).unlink()
    with pytest.warns(Notice, match="history starts afresh"):
        copy = db.restore(path, "copy")
    staff.refit()
    assert copy.neighbors(QUERIES) == staff.neighbors(QUERIES)
    copy.delete([0])
    assert copy.undo(copy.history()[0].number) == 1
    assert db.doctor().ok


def test_an_emptied_collection_tells_nothing_and_takes_new_rows(db, path):
    c = db.create("c", [GONE, GONE | {"pay": 987654.5}], k=1, **OPTIONS)
    c.delete([0, 1])
    c.export(path)
    assert not [word for word in (b"987654", b"Secretville") if word in path.read_bytes()]
    archive_past.beside(path).unlink()
    copy = db.restore(path, "copy")
    copy.add(ROWS)
    assert copy.predict(ROWS).tolist() == [row["kind"] for row in ROWS]


def test_a_collection_that_only_grew_is_one_file_with_its_own_statistics(db, path):
    c = db.create("c", ROWS, **OPTIONS)
    c.add([ROWS[3]])
    c.export(path)
    assert names(path) == ["staff.parquet"]
    assert db.restore(path, "copy").neighbors(QUERIES) == c.neighbors(QUERIES)


def test_no_other_second_file_is_taken_or_left(db, staff, path):
    second = archive_past.beside(path)
    staff.export(path)
    stale = second.read_bytes()
    staff.export(path)
    for wrong in (stale, second.read_bytes()[:-9], b""):
        second.write_bytes(wrong)
        with pytest.raises(InvalidInput, match="belongs to another export"):
            db.restore(path, "copy")
    db.create("plain", ROWS, **OPTIONS).export(path)
    assert names(path) == ["staff.parquet"]
    second.write_bytes(stale)
    assert db.restore(path, "copy").settings.history_days is None


def test_an_export_that_stops_leaves_a_whole_pair(db, staff, path, monkeypatch):
    staff.export(path)
    old = staff.history()
    staff.delete([0])
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(archive, "_summed", lambda _: 1 / 0)
        staff.export(path)
    assert len(names(path)) == 2
    assert db.restore(path, "before").history() == old

    write_table = archive._write_table
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(archive, "_write_table", lambda *given: write_table(*given) / 0)
        staff.export(path)
    assert db.restore(path, "between").history() == staff.history()
    staff.export(path)
    assert len(names(path)) == 2


def test_the_pair_is_as_private_as_the_last_export_and_can_be_renamed(db, staff, path):
    path.touch(0o600)
    staff.export(path)
    assert archive_past.beside(path).stat().st_mode & 0o777 == 0o600
    for suffix in ("", ".history"):
        shutil.move(f"{path}{suffix}", path.with_name(f"old [1].parquet{suffix}"))
    assert db.restore(path.with_name("old [1].parquet"), "copy").history() == staff.history()
