"""Long tables are answered chunk by chunk, with the answers of one call."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from ibldb.engine.query import streaming
from ibldb.errors import Conflict, InvalidInput, Notice

X, QUERIES = np.split(np.random.default_rng(0).normal(size=(47, 3)), [40])
Y = ["a", "b"] * 19 + ["a", "rare"]


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(streaming, "_MOST_ROWS", 3)


def flat(chunks):
    return [item for chunk in chunks for item in chunk]


def test_chunks_hold_what_scikit_learn_answers(db):
    c, oracle = db.create("c", X, Y, k=3), KNeighborsClassifier(3).fit(X, Y)
    chunks = list(c.iter_predict(QUERIES, probabilities=True, weights="distance"))
    assert list(map(len, chunks)) == [3, 3, 1]
    answers, weighted = flat(chunks), oracle.set_params(weights="distance")
    assert [answer.prediction for answer in answers] == list(weighted.predict(QUERIES))
    shares = [[answer.probabilities[label] for label in c.classes] for answer in answers]
    np.testing.assert_allclose(shares, weighted.predict_proba(QUERIES), atol=1e-5)
    assert [list(answer.query.values()) for answer in answers] == QUERIES.tolist()
    ids = [[neighbor.id for neighbor in found] for found in flat(c.iter_neighbors(QUERIES))]
    assert ids == oracle.kneighbors(QUERIES)[1].tolist()
    matches = flat(c.iter_lookup(np.vstack([X[:4], QUERIES[:1]])))
    assert [[instance.id for instance in found] for found in matches] == [[0], [1], [2], [3], []]


def test_one_notice_sums_up_all_chunks(db):
    c = db.create("c", X, Y, max_distance=1e-6)
    with pytest.warns(Notice, match="No answer for 7 queries") as caught:
        answers = flat(c.iter_predict(QUERIES, probabilities=True))
    assert len(caught) == 1
    assert {(answer.prediction, answer.probabilities) for answer in answers} == {(None, None)}


def test_a_bad_option_is_refused_before_the_first_chunk(db):
    c = db.create("c", X, X[:, 0])
    for options in ({"k": 0}, {"probabilities": True}, {"where": {"a": {"$near": 1}}}):
        with pytest.raises(InvalidInput):
            c.iter_predict(QUERIES, **options)


def test_a_sql_table_is_streamed(db, sql):
    c = db.create("c", [{"x": 0, "y": "a"}, {"x": 9, "y": "b"}], target="y", k=1)
    sql("CREATE TABLE public.asked AS SELECT generate_series(3, 6) AS x")
    assert [(a.query["x"], a.prediction) for a in flat(c.iter_predict(db.table("asked")))] == [
        (3, "a"),
        (4, "a"),
        (5, "b"),
        (6, "b"),
    ]


def test_rows_read_for_other_features_get_no_answer(db):
    c = db.create("c", target="y")
    chunks = c.iter_predict([{"x": 1, "z": 2}] * 4)
    assert next(chunks)[0].prediction is None
    db.open("c").add({"z": 0, "y": "a"})
    with pytest.raises(Conflict, match="changed meanwhile"):
        next(chunks)
