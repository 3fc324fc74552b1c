"""What the history records, and undoing it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import pairwise

import pytest

import ibldb
from ibldb import Instance
from ibldb.common import deadline
from ibldb.errors import InvalidInput, NotFound, Timeout
from ibldb.model import codec
from ibldb.repository.history import retention
from tests.oracle import ids, instances_without_points, wait_until
from tests.postgres.roles import WITHOUT_IDENTITY, role, run

X, Y, IDS = [[0, 0], [1, 0], [0, 2], [5, 5]], list("aabb"), ["p", "q", 7, "s"]
WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
def c(db):
    return db.create("c", X, Y, ids=IDS, metadata={"site": "n"}, k=1, history_days=7)


def outline(c, *given):
    return [(change.number, change.kind, change.count) for change in c.history(*given)]


def prune(db, c):
    entry = c._handle.read(lambda _, view: view.entry)
    return sum(iter(lambda: db._store.write(lambda session: retention.prune(session, entry)), 0))


def test_every_kind_of_write_is_recorded_with_its_role_and_note(db, c, sql):
    with db.transaction(note="it's a fix"):
        c.relabel({"p": "b"})
        c.add([[9, 9], [1, 0]], ["c", "a"], ids=["p", "q"], metadata={"site": "n"}, replace=True)
        assert outline(c)[:2] == [(None, "replace", 1), (None, "relabel", 1)]
        with pytest.raises(InvalidInput, match="commits"):
            c.undo(c.history()[0].number)
    c.delete(["p", "nobody"])
    c.configure(k=2, metric="euclidean")
    # None of these changes anything.
    c.delete("nobody"), c.configure(k=2), c.refit()
    with pytest.raises(ZeroDivisionError), db.transaction():
        c.delete("q"), 1 / 0
    found = c.history()
    assert outline(c) == [
        (5, "configure", 0),
        (4, "delete", 1),
        (3, "replace", 1),
        (2, "relabel", 1),
        (1, "add", 4),
    ]
    assert [change.note for change in found] == [None, None, "it's a fix", "it's a fix", None]
    assert {(change.role,) for change in found} == set(sql("SELECT current_user::text"))
    assert found[0].at > found[1].at > found[2].at == found[3].at > found[4].at
    assert (found[0].before, found[0].after, found[1].before) == ({"k": 1}, {"k": 2}, None)
    states = [
        None,
        *(Instance("p", x, y, {"site": "n"}) for x, y in [([9, 9], "c"), (X[0], "b"), (X[0], "a")]),
        None,
    ]
    assert [(change.after, change.before) for change in c.history("p")] == [
        ({"p": after}, {"p": before}) for after, before in pairwise(states)
    ]
    assert c.history("p", limit=3) == c.history("p")[:3]
    assert (outline(c, 7), outline(c, "nobody"), outline(c, [])) == ([(1, "add", 4)], [], [])


def test_undo_gives_back_whole_instances_with_their_ages_and_points(url, db):
    rows = [
        {"id": i, "x": x, "hue": hue, "y": "abc"[i]}
        for i, (x, hue) in enumerate([(0, "r"), (2, "r"), (9, "g")])
    ]
    roles = {"target": "y", "id_column": "id", "sample_weight": [3, 1, 1], "metadata": {"n": 0.1}}
    c = db.create("c", rows, k=1, ties="first", scale="none", history_days=1, **roles)
    between, before = {"x": 1, "hue": "r"}, c.get([0, 1, 2])
    c.delete([0, 2])
    c.refit()
    assert c.undo(2) == 2
    assert c.get([0, 1, 2]) == before
    assert ids(c.neighbors([between, {"x": 9, "hue": "g"}])) == [[0], [2]]
    assert c.predict_proba(between, k=2).tolist() == [[0.75, 0.25, 0]]
    assert (c.undo(3), len(c), c.undo(4), c.get([0, 1, 2])) == (2, 1, 2, before)
    assert instances_without_points(url) == 0


@pytest.mark.filterwarnings("ignore:Column 'z'")
def test_a_delete_from_before_a_column_was_adopted_is_undone(db):
    c = db.create(
        "c", [{"x": 1, "z": None, "y": "a"}, {"x": 2, "z": None, "y": "b"}], target="y", history_days=1
    )
    c.relabel({1: "c"})
    c.delete(0)
    c.add({"x": 3, "z": 5, "y": "a"})
    c.undo(3), c.undo(2)
    assert c.lookup([{"x": 1}, {"x": 2}]) == [
        [Instance(i, {"x": i + 1, "z": None}, "ab"[i], {})] for i in (0, 1)
    ]


def test_undo_is_refused_by_name_where_a_later_change_is_in_the_way(c):
    c.relabel({"p": "x", 7: "x", "s": "x"})
    c.delete(7)
    c.configure(k=2, metric="minkowski", p=3)
    c.configure(k=3)
    c.configure(class_weights={"x": 2})
    for number, words in [(2, r"since: 7 \(by change 3\)\."), (4, "change 5 set k"), (9, "latest is 6")]:
        with pytest.raises(InvalidInput, match=words):
            c.undo(number)
    for bad in (0, True, "2", 2.5, 2**70):
        with pytest.raises(InvalidInput, match="whole number"):
            c.undo(bad)
    assert (c.get("p")[0].target, len(c.history())) == ("x", 6)
    c.undo(5), c.undo(6)
    assert (c.settings.k, c.settings.class_weights) == (2, None)
    c.undo(8)
    assert c.settings.class_weights == {"x": 2}


@pytest.mark.parametrize("second", ["undo", "replace"])
def test_a_write_that_waits_for_another_sees_what_that_left(db, c, sql, second):
    c.delete("p")
    with ThreadPoolExecutor(1) as thread:
        with db.transaction():
            c.add([[3, 3]], ["first"], ids=["p"])
            c.relabel({"q": "first"})
            replace = {"data": [[4, 4], [6, 6]], "y": ["z", "z"], "ids": ["p", "q"], "replace": True}
            waiting = thread.submit(c.undo, 2) if second == "undo" else thread.submit(c.add, **replace)
            wait_until(lambda: sql(WAITING), 20)
        if second == "undo":
            with pytest.raises(InvalidInput, match="'p' .by change 3"):
                waiting.result()
        else:
            waiting.result()
            assert {found.target for found in c.history(["p", "q"])[0].before.values()} == {"first"}
    assert c.get("p")[0].target == {"undo": "first", "replace": "z"}[second]


def test_numbers_follow_the_commits_and_two_collections_do_not_deadlock(db, c):
    other, both = db.create("other", X, Y, ids=IDS, history_days=1), threading.Barrier(2)

    def write(order, key):
        for _ in range(10):
            with db.transaction():
                for collection in order:
                    collection.relabel({key: "z"})
                both.wait(30)

    with ThreadPoolExecutor(2) as threads:
        with db.transaction(note="began first"):
            c.delete("s")
            threads.submit(c.delete, 7).result()
        list(threads.map(write, [(c, other), (other, c)], "pq"))
    found = c.history()[::-1]
    assert [change.number for change in found] == list(range(1, 24))
    assert [change.note for change in found[1:3]] == [None, "began first"]
    assert [change.at for change in found] == sorted({change.at for change in found})


def test_history_is_switched_on_after_the_open_writers_and_off_without_a_trace(db, sql):
    c = db.create("c", X, Y, ids=IDS)
    with pytest.raises(InvalidInput, match=r"configure\(history_days=30\)"):
        c.history()
    with ThreadPoolExecutor(1) as thread:
        with db.transaction():
            c.delete("p")
            switch = thread.submit(db.open("c").configure, history_days=1)
            wait_until(lambda: sql(WAITING), 20)
        switch.result()
    c.delete("q")
    # The first delete's upkeep may come after the switch.
    assert [change[1:] for change in outline(c) if change[1] != "refit"] == [("delete", 1), ("configure", 0)]
    with pytest.raises(InvalidInput, match="turned history on"):
        c.undo(1)
    c.configure(history_days=None)
    assert sql("TABLE ibldb.history") == sql("TABLE ibldb.versions_1") == []
    c.configure(history_days=0.5)
    with pytest.raises(NotFound, match="no longer kept"):
        c.undo(2)
    db.create("c", X, Y, replace=True, history_days=1)
    assert outline(db.open("c")) == [(1, "add", 4)]
    db.drop("c")
    assert sql("TABLE ibldb.history") == sql("SELECT 1 FROM pg_tables WHERE tablename ~ '^versions'") == []


@pytest.mark.parametrize("days", [0, -1, True, "7", float("nan"), 1e9])
def test_a_bad_number_of_days_is_refused(shared_db, days):
    with pytest.raises(InvalidInput, match="history_days"):
        shared_db.create("c", history_days=days)


def test_pruning_takes_what_has_expired_in_bounded_steps(db, c, sql, monkeypatch):
    monkeypatch.setattr(retention, "_MOST_VERSIONS", 2)
    c.delete(["p", "q"])
    c.relabel({"s": "z"})
    sql("UPDATE ibldb.history SET at = at - %s WHERE at < %s", timedelta(days=8), c.history()[0].at)
    assert prune(db, c) >= 8
    assert outline(c) == [(3, "relabel", 1)]
    assert sql("SELECT id FROM ibldb.versions_1") == [('"s"',)]
    assert not c._handle.read(lambda session, view: retention.is_prunable(session, view.entry))
    with pytest.raises(NotFound, match="no longer kept.*history_days is 7"):
        c.undo(2)


def test_the_history_of_many_ids_ends_with_its_timeout(c, monkeypatch):
    """The time runs out after the last statement, while the instances are read."""
    features = codec.features

    def cancelling(*arguments):
        read.append(deadline.current().cancel())
        return features(*arguments)

    read = []
    monkeypatch.setattr(codec, "features", cancelling)
    with pytest.raises(Timeout):
        c.history(IDS, timeout=60)
    assert len(read) == 1


def test_history_is_no_part_of_a_calibration_or_of_tuning(db):
    c = db.create("c", [[i] for i in range(20)], ["ab"[i // 10] for i in range(20)])
    c.calibrate(0.8)
    c.configure(history_days=1)
    assert not c.explain([[3]])[0].stale
    assert "history_days" not in ibldb.tune(c, k=[1, 3]).best


def test_the_doctor_knows_the_faults_of_a_history_and_its_remedies_work(db, c, sql):
    def found():
        return next(finding for finding in db.doctor().findings if finding.subject == "history")

    sql("ALTER TABLE ibldb.history DISABLE TRIGGER stamp")
    sql(found().remedy.partition("run: ")[2])
    assert (found().level, "history_days is 7" in found().message) == ("ok", True)
    sql("DROP TABLE ibldb.versions_1")
    assert (found().level, "off and on" in found().remedy) == ("error", True)
    c.configure(history_days=None), c.configure(history_days=7), c.delete("p")
    assert (found().level, c.undo(c.history()[0].number)) == ("ok", 1)


def test_a_writer_who_owns_nothing_is_recorded_and_a_reader_can_replay(url, db):
    c = db.create("c", X, Y, ids=IDS, k=1)
    with role(url) as (writer, writers), role(url) as (reader, readers):
        run(url, f"GRANT USAGE ON SCHEMA ibldb TO {writer}, {reader}")
        run(url, f"GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ibldb TO {writer}")
        run(
            url,
            f"GRANT SELECT ON ALL TABLES IN SCHEMA ibldb TO {reader}",
            "CREATE PUBLICATION p FOR ALL TABLES",
        )
        c.configure(history_days=1)
        with ibldb.connect(writers, upkeep=False) as theirs:
            theirs.open("c").relabel({"p": "z"})
        with ibldb.connect(readers) as theirs:
            assert theirs.open("c").history()[0].role == writer
            assert theirs.open("c").predict([X[0]], as_of=c.history()[1].at).tolist() == ["a"]
        assert (run(url, WITHOUT_IDENTITY), c.forget("p")) == ([], 1)
