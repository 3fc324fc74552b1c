"""Every file that ibldb reads or writes, with a path that no file can have and with no room."""

import io
import os
import resource
import sys
from contextlib import contextmanager

import numpy as np
import pytest

import ibldb
from ibldb.errors import DiskFull, InvalidInput
from ibldb.files import read_records, write_records

ROWS = np.random.default_rng(0).normal(size=(300, 2))
SUFFIXES = ["csv", "csv.gz", "jsonl", "parquet", "xlsx"]


@pytest.fixture(scope="module")
def collection(shared_db):
    return shared_db.create("rows", ROWS, ROWS[:, 0])


@pytest.fixture(scope="module")
def writers(collection):
    return {
        **{suffix: lambda path: write_records(path, "ab", [ROWS.tolist()]) for suffix in SUFFIXES},
        "export.parquet": collection.export,
        "html": ibldb.evaluate(collection).save,
    }


@contextmanager
def no_room():
    """The system refuses to let this process write more than a kilobyte to a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024, before[1]))
    try:
        with pytest.raises(DiskFull, match="Make room") as caught:
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert isinstance(caught.value, InvalidInput)


@pytest.mark.parametrize("suffix", [*SUFFIXES, "export.parquet", "html"])
def test_no_room_is_told_from_bad_input_and_leaves_the_old_file(writers, tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    writers[suffix](path)
    old = path.read_bytes()
    with no_room():
        writers[suffix](path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], old)
    with pytest.raises(InvalidInput) as caught:
        writers[suffix](tmp_path / "no" / path.name)
    assert not isinstance(caught.value, DiskFull)


def test_no_room_for_temporary_files_is_told_too(shared_db, collection, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1,2\n" * 1000)))
    with no_room():
        list(read_records("-"))
    with no_room():
        collection.predict({"a": "x" * (9 << 20)} for _ in range(1))


def test_no_room_for_answers_on_their_way_into_a_table(db, sql):
    sql("CREATE TABLE asked AS SELECT n AS key, n::float8 AS x FROM generate_series(1, 500) n")
    collection = db.create("known", [{"x": 1.5, "y": "a"}], target="y")
    with no_room():
        collection.predict_into(db.table("asked", key="key"), "answers")


@pytest.mark.parametrize("suffix", [*SUFFIXES, "export.parquet", "html"])
def test_a_lone_surrogate_in_a_path_is_bad_input(shared_db, writers, tmp_path, suffix):
    for path in (tmp_path / f"\ud800.{suffix}", f"{tmp_path}/\ud800/a.{suffix}"):
        for use in (writers[suffix], shared_db.restore, lambda path: list(read_records(path))):
            with pytest.raises(InvalidInput, match="is not a path") as caught:
                use(path)
            assert str(caught.value).isprintable()


def test_a_file_whose_name_is_not_utf8_can_be_used(shared_db, writers, tmp_path):
    stem = tmp_path / os.fsdecode(b"caf\xe9")
    for suffix in SUFFIXES:
        writers[suffix](f"{stem}.{suffix}")
        assert len(list(read_records(f"{stem}.{suffix}"))) == len(ROWS)
    writers["export.parquet"](f"{stem}.parquet")
    assert len(shared_db.restore(f"{stem}.parquet", "again")) == len(ROWS)
