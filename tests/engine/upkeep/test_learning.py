"""A collection learns by itself, and keeps learning."""

import asyncio
import json
import threading

import numpy as np
import pandas as pd
import psycopg
import pytest
from sklearn.neighbors import KNeighborsClassifier

import ibldb
from ibldb import aio
from ibldb.common.artifacts import Artifact
from ibldb.errors import InvalidInput, Notice

PLAIN = {"k": 5, "weights": "uniform", "metric": "euclidean", "learned_distance": None, "learn": False}


def table(size, seed=0, shops=12):
    """The label follows from `x` alone, and the other columns drown it out of a plain distance."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(size, 5)).round(3), columns=["x", "a", "b", "c", "d"])
    frame["shop"] = [f"s{number}" for number in rng.integers(shops, size=size)]
    frame["label"] = np.where(frame.x > 0, "high", "low")
    return frame


NEW = table(200, seed=99)
QUERIES = NEW.drop(columns="label")
OF_THE_SHOP = QUERIES.assign(shop="s3")


def accuracy(c, queries=QUERIES, truth=NEW.label):
    return np.mean(np.asarray(c.predict(queries)) == np.asarray(truth))


def picked(c, names=PLAIN):
    return {name: c.settings[name] for name in names}


def kinds(c):
    return [change.kind for change in c.history()]


@pytest.fixture(scope="module", autouse=True)
def _few_trees():
    """On a label without noise the trees would go on growing, and that is most of the time of these tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ibldb.learning.trees._MOST_ROUNDS", 2)
        yield


@pytest.fixture
def db(url):
    """With the product's own default for `learn`."""
    with ibldb.connect(url) as db:
        yield db


@pytest.fixture(scope="module")
def exported(server, template, tmp_path_factory):
    path = tmp_path_factory.mktemp("learning") / "c.parquet"
    with server.database(template) as url, ibldb.connect(url) as db:
        db.create("c", table(400), target="label", history_days=1).export(path)
    return path


@pytest.fixture
def c(db, exported):
    """It has learned, at the cost of a restore."""
    return db.restore(exported)


def test_a_new_table_learns_and_says_so(db, c):
    plain = db.create("plain", table(400), target="label", learn=False)
    assert picked(plain) == PLAIN
    assert plain.describe().learning is None
    assert accuracy(plain) < 0.9 < 0.97 < accuracy(c)
    assert c.settings.learn
    assert "expect accuracy 0.9" in c.describe().learning or "expect accuracy 1" in c.describe().learning
    assert "from 400 instances" in str(c.describe())
    assert kinds(c) == ["add"]


@pytest.mark.parametrize("named", [{"k": 5}, {"metric": "euclidean"}, {"ties": "all"}, {"learn": False}])
def test_naming_a_setting_gives_textbook_knn(db, named):
    X, y = table(100).iloc[:, :5].to_numpy(), table(100).label.to_numpy()
    c = db.create("c", X, y, **named)
    queries = QUERIES.iloc[:, :5].to_numpy()
    assert picked(c) == PLAIN
    assert list(c.predict(queries)) == list(KNeighborsClassifier().fit(X, y).predict(queries))


def test_a_setting_beside_learn_is_kept_and_the_rest_is_learned(db):
    c = db.create("c", table(200), target="label", k=7, learn=True)
    assert (c.settings.k, c.settings.learn) == (7, True)
    assert accuracy(c) > 0.95
    c.configure(learn=False)
    assert picked(c) == PLAIN | {"k": 7}


def test_an_array_keeps_its_geometry_unless_it_is_asked_to_learn(db):
    X, y = table(200).iloc[:, :5].to_numpy(), table(200).label.to_numpy()
    c = db.create("c", X, y)
    c.configure(**c.settings)
    c.add(X[:60] + 0.01, y[:60])
    assert "grown" in c.describe().learning
    distances = np.sort(np.linalg.norm(np.vstack([X, X[:60] + 0.01]), axis=1))[:3]
    assert [n.distance for n in c.neighbors(np.zeros((1, 5)), k=3)[0]] == pytest.approx(distances, rel=1e-5)
    c.configure(learn=True)
    assert c.settings.learned_distance


def test_a_search_collection_learns_nothing(db):
    c = db.create("c", table(100), task="search")
    assert picked(c) == PLAIN
    with pytest.raises(InvalidInput, match="learn=True needs targets"):
        c.configure(learn=True)


def test_configure_keeps_a_vote_and_makes_a_distance_plain_and_undo_takes_each_back(c):
    learned, answers = dict(c.settings), c.predict_proba(QUERIES)
    c.configure(**c.settings)
    assert kinds(c) == ["add"]
    c.configure(k=9)
    assert dict(c.settings) == learned | {"k": 9}
    assert "keeps k" in c.describe().learning
    c.configure(metric="manhattan")
    assert picked(c) == PLAIN | {"k": 9, "metric": "manhattan"}
    for change in c.history()[:2]:
        c.undo(change.number)
    assert dict(c.settings) == learned
    assert "keeps" not in c.describe().learning
    np.testing.assert_allclose(c.predict_proba(QUERIES), answers, atol=1e-5)


def test_a_copy_of_the_settings_is_a_start_and_binds_nothing(db, c):
    copy = db.create("copy", table(400), target="label", **json.loads(json.dumps(dict(c.settings))))
    assert dict(copy.settings) == dict(c.settings)
    assert "keeps" not in copy.describe().learning


def test_what_tune_finds_is_kept_and_learning_goes_on_from_it(db):
    c = db.create("c", table(100), target="label", k=3)
    best = ibldb.tune(c, seconds=1).best
    c.configure(**best)
    assert picked(c, best) == best
    assert c.settings.learn
    assert "keeps" not in c.describe().learning


def test_it_starts_to_learn_as_it_grows(db):
    c, rows = db.create("c", table(30), target="label"), table(200, seed=1)
    assert picked(c) == PLAIN | {"learn": True}
    assert "too little to learn from" in c.describe().learning
    c.add(rows)
    assert "grown" in c.describe().learning
    assert accuracy(c) > 0.95


def test_a_relabelled_category_is_followed_and_so_is_its_undo(c):
    c.calibrate(0.9)
    ids = np.flatnonzero(table(400).shop == "s3").tolist()
    before, others = c.predict(OF_THE_SHOP), QUERIES[QUERIES.shop != "s3"]
    c.relabel(dict.fromkeys(ids, "odd"))
    assert accuracy(c, OF_THE_SHOP, ["odd"] * len(NEW)) >= 0.95
    assert "odd" not in c.predict(others)
    assert kinds(c) == ["learn", "relabel", "calibrate", "add"]
    assert "contradicted" in c.describe().learning
    assert c.describe().calibration == "0.9 coverage"
    assert list(c.predict(OF_THE_SHOP, as_of=c.history()[2].number)) == list(before)
    c.undo(c.history()[0].number)
    assert accuracy(c, OF_THE_SHOP, before) >= 0.95


def noisy(size, seed=0):
    """The label is a number, and the shop `tiny` has eight rows."""
    frame = table(size, seed)
    frame.loc[:7, "shop"] = "tiny"
    return frame.assign(label=(frame.x + np.random.default_rng(seed + 1).normal(size=size) / 2).round(2))


def test_a_few_rows_among_many_are_followed_when_relabel_returns(db, monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.due.SMALL", 100)
    c = db.create("c", noisy(300).assign(label=table(300).label), target="label")
    c.relabel("odd", where={"shop": "tiny"})
    assert accuracy(c, QUERIES.assign(shop="tiny"), ["odd"] * len(NEW)) >= 0.95


def test_a_few_rows_relabelled_to_a_common_class_are_followed_and_their_undo_leaves_tunes_work(db):
    rows = noisy(300)
    c = db.create("c", rows.assign(label=rows.label > 0), target="label", history_days=1)
    as_if_tuned = Artifact({**Artifact.from_text(c.settings.learned_distance), "thorough": np.array(True)})
    c.configure(**{**c.settings, "learned_distance": as_if_tuned.text})
    own, others = QUERIES.assign(shop="tiny"), c.predict(QUERIES)
    before = c.predict(own)
    c.relabel(False, where={"shop": "tiny"})
    assert accuracy(c, own, [False] * len(NEW)) >= 0.95
    assert accuracy(c, QUERIES, others) >= 0.97
    c.undo(c.history()[0].number)
    assert list(c.predict(own)) == list(before)


def test_categories_relabelled_in_turn_to_ordinary_numbers_are_all_followed(db):
    c = db.create("c", noisy(300), target="label")
    targets = {"tiny": 0.5, "s3": 0.0}
    for shop, target in targets.items():
        c.relabel(target, where={"shop": shop})
    for shop, target in targets.items():
        assert np.mean(np.abs(np.asarray(c.predict(QUERIES.assign(shop=shop))) - target) < 0.05) >= 0.95
    assert np.abs(c.predict(QUERIES.assign(shop="s1")) - QUERIES.x).mean() < 0.35


def test_an_awaited_collection_learns_and_follows(url, c):
    async def relabelled():
        async with aio.connect(url) as db:
            awaited = await db.open("c")
            await awaited.relabel("odd", where={"shop": "s3"})
            return await awaited.predict(OF_THE_SHOP)

    assert np.mean(np.asarray(asyncio.run(relabelled())) == "odd") >= 0.95


def test_corrections_one_by_one_are_followed_too(c):
    for number in np.flatnonzero(table(400).shop == "s3").tolist():
        c.relabel({number: "low"})
    assert accuracy(c, OF_THE_SHOP, ["low"] * len(NEW)) >= 0.95


def test_a_lesson_half_way_through_the_corrections_does_not_hide_their_rule(db):
    rows = table(600, shops=5)
    c = db.create("c", rows, target="label")
    ids = np.flatnonzero(rows.shop == "s3").tolist()
    c.relabel(dict.fromkeys(ids[:55], "low"))
    c.relabel(dict.fromkeys(ids[55:], "low"))
    assert accuracy(c, OF_THE_SHOP, ["low"] * len(NEW)) >= 0.95


def test_added_rows_that_contradict_the_distance_are_followed(c):
    c.add(table(30, seed=2).assign(shop="new", label="odd"))
    assert "contradicted" in c.describe().learning
    assert accuracy(c, QUERIES.assign(shop="new"), ["odd"] * len(NEW)) >= 0.95


def test_time_spent_on_adds_never_hides_a_correction(c, sql):
    c.add(table(10, seed=3))
    sql("UPDATE ibldb.upkeep SET retry_at = now() + interval '1 hour' WHERE reason = 'reviews of adds'")
    c.relabel(dict.fromkeys(np.flatnonzero(table(400).shop == "s3").tolist(), "odd"))
    assert kinds(c)[0] == "learn"


def test_lessons_wait_for_their_share_of_the_time(db, c, sql):
    sql(
        "INSERT INTO ibldb.upkeep (collection, task, reason, retry_at) VALUES (1, 'pace', 'learning', now() + '1 day')"
    )
    c.relabel(dict.fromkeys(np.flatnonzero(table(400).shop == "s3").tolist(), "odd"))
    assert "learn" not in kinds(c)
    assert "learning is due" in c.describe().upkeep


def test_a_distance_named_before_the_first_rows_leaves_a_table_scaled(db):
    c = db.create("c", target="label")
    c.configure(metric="manhattan")
    assert (c.settings.learn, c.settings.scale) == (False, "standard")


def test_scattered_corrections_cause_no_learning(c):
    labels = table(400).label
    for number in range(0, 400, 20):
        c.relabel({number: "low" if labels[number] == "high" else "high"})
    assert set(kinds(c)) == {"relabel", "add"}


def test_maintain_learns_for_a_handle_without_upkeep_and_writers_go_on_meanwhile(url, c, monkeypatch):
    from ibldb.learning import learner

    def learn_beside_a_writer(*arguments, **options):
        writer = threading.Thread(target=lambda: added.extend(quiet.add(table(1, seed=5), timeout=5)))
        writer.start()
        writer.join()
        return learn(*arguments, **options)

    added, learn = [], learner.learn
    monkeypatch.setattr(learner, "learn", learn_beside_a_writer)
    with ibldb.connect(url, upkeep=False) as db:
        quiet = db.open("c")
        quiet.relabel(dict.fromkeys(np.flatnonzero(table(400).shop == "s3").tolist(), "odd"))
        assert "learn" not in kinds(c)
        assert "learned" in [done.action for done in db.maintain()]
    assert c.neighbors(table(1, seed=5).drop(columns="label"), k=1)[0][0].id in added
    assert accuracy(c, OF_THE_SHOP, ["odd"] * len(NEW)) >= 0.95


def test_learning_that_is_cut_off_changes_nothing_and_stays_due(db, c, sql, monkeypatch):
    from ibldb.learning import learner

    def cut_off(*arguments, **options):
        sql(
            """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
               WHERE datname = current_database() AND application_name = 'ibldb build'"""
        )
        return learn(*arguments, **options)

    before, learn = dict(c.settings), learner.learn
    with monkeypatch.context() as patch:
        patch.setattr(learner, "learn", cut_off)
        with pytest.warns(Notice, match="stored, but learning"):
            c.relabel(dict.fromkeys(np.flatnonzero(table(400).shop == "s3").tolist(), "odd"))
    assert dict(c.settings) == before
    assert "learning is due" in c.describe().upkeep
    db.maintain()
    assert accuracy(c, OF_THE_SHOP, ["odd"] * len(NEW)) >= 0.95


def holds(secret, data):
    return any(secret.encode(encoding) in data for encoding in ("utf-8", "utf-32-le"))


def with_a_secret(db, **settings):
    rows = table(200)
    rows.loc[:9, ["shop", "label"]] = "Hushed Ltd", "low"
    c = db.create("c", rows, target="label", **settings)
    assert holds("Hushed", Artifact.from_text(c.settings.learned_distance).data)
    return c


@pytest.mark.parametrize("learn", [True, False])
def test_forget_leaves_nothing_in_any_distance(db, url, learn):
    c = with_a_secret(db, history_days=1)
    c.configure(**{**c.settings, "learn": learn})
    c.forget(list(range(10)))
    with psycopg.connect(url) as connection:
        stored = connection.execute("SELECT data FROM ibldb.artifacts").fetchall()
    assert stored
    assert not any(holds("Hushed", bytes(data)) for (data,) in stored)
    assert c.settings.learn == learn
    assert accuracy(c) > 0.95
    assert np.mean(c.predict(QUERIES, as_of=1) == NEW.label) > 0.95


def test_an_export_keeps_a_distance_that_knows_deleted_rows_in_its_second_file(db, tmp_path):
    c = with_a_secret(db)
    c.delete(list(range(10)))
    c.export(path := tmp_path / "c.parquet")
    assert not holds("Hushed", path.read_bytes())
    np.testing.assert_array_equal(
        db.restore(path, name="same").predict_proba(QUERIES), c.predict_proba(QUERIES)
    )
    (tmp_path / "c.parquet.history").unlink()
    assert accuracy(db.restore(path, name="alone")) > 0.95


@pytest.mark.parametrize("learn", [True, False])
def test_alter_learns_again_and_its_undo_brings_the_old_lesson_back(c, learn):
    c.configure(**{**c.settings, "learn": learn})
    before = dict(c.settings)
    c.alter(drop="a")
    assert accuracy(c, QUERIES.drop(columns="a")) > 0.97
    c.undo(c.history()[0].number)
    assert dict(c.settings) == before


def test_doctor_tells_a_tuned_collection_how_to_go_on_learning(db, c):
    def remedies():
        return [found.remedy for found in db.doctor().findings if found.subject == "tuning"]

    assert remedies() == []
    c.configure(**{**c.settings, "learn": False})
    assert "configure(learn=True)" in remedies()[0]


def test_refits_for_a_stream_of_new_categories_wait_for_their_share_of_the_time(waiting_db, sql):
    c = waiting_db.create("c", table(6000), target="label", learn=False, index=False)
    c.add(table(1).assign(shop="first"))
    assert c.describe().generation == 2
    sql("UPDATE ibldb.upkeep SET retry_at = now() + interval '1 hour' WHERE task = 'pace'")
    c.add(table(1).assign(shop="second"))
    assert (c.describe().generation, "is due" in c.describe().upkeep) == (2, True)
    sql("UPDATE ibldb.upkeep SET retry_at = now() WHERE task = 'pace'")
    c.add(table(1))
    assert (c.describe().generation, c.describe().upkeep) == (3, None)
