"""One way for every query: how many statements it takes, and that what it keeps between calls stays true."""

import numpy as np
import pytest

from ibldb.common.labels import order
from ibldb.errors import NotFound
from ibldb.postgres.session import Session
from tests.oracle import blobs, ids


@pytest.fixture
def statements(monkeypatch):
    seen = []
    for name in ("rows", "run"):
        original = getattr(Session, name)
        monkeypatch.setattr(Session, name, lambda *a, run=original, **k: seen.append(a[1]) or run(*a, **k))
    return seen


@pytest.mark.parametrize("indexed", [False, True])
def test_each_operation_takes_one_statement_for_one_row(db, statements, indexed):
    X, y = blobs(600)
    c = db.create("c", X, y, task="classification")
    if indexed:
        c.build_index()
    c.calibrate()
    for operation in (c.predict, c.predict_proba, c.explain, c.neighbors):
        operation(X[:1] + 0.01)
        statements.clear()
        operation(X[1:2] + 0.01, k=7)
        assert len(statements) == 1
    statements.clear()
    c.predict_set(X[1:2] + 0.01)
    assert len(statements) == 1
    assert "cells" not in statements[0]


def test_a_tie_at_the_kth_neighbour_takes_one_more_search(db, statements):
    grid = np.array([[x, y] for x in range(30) for y in range(30)])
    c = db.create("c", grid, grid.sum(axis=1) + 0.5, k=2)
    c.configure(k=1, metric="manhattan")
    statements.clear()
    assert c.predict([[10.5, 10.5]]).tolist() == [21.5]
    assert sum("AS distance" in statement for statement in statements) == 2
    assert len(statements) == 2


def test_a_lookup_takes_one_statement_whether_or_not_it_finds_anything(db, statements):
    c = db.create("c", [[0, 0], [1, 0], [1, 0]], ["a", "b", "b"], metadata=[{"n": n} for n in range(3)])
    for asked, options, found in [
        ([[1, 0], [5, 5], [0, 0]], {}, [[1, 2], [], [0]]),
        ([[5, 5]], {}, [[]]),
        ([[1, 0]], {"where": {"n": 2}}, [[2]]),
    ]:
        statements.clear()
        assert ids(c.lookup(asked, **options)) == found
        assert len(statements) == 1
    statements.clear()
    assert c.predict([[1, 0]], method="lookup").tolist() == ["b"]
    assert len(statements) == 1


def test_a_lookup_notices_that_its_entry_is_out_of_date(db):
    c = db.create("c", [[0, 0], [0, 0], [0, 0]], [1.5, 1.5, 7.5], method="lookup")
    assert c.predict([[0, 0]]).tolist() == [3.5]
    db.open("c").configure(aggregate="median")
    assert c.predict([[0, 0]]).tolist() == [1.5]
    db.drop("c")
    with pytest.raises(NotFound, match="dropped"):
        c.lookup([[0, 0]])


@pytest.mark.filterwarnings("ignore:No answer")
@pytest.mark.parametrize("options", [{}, {"k": 2}, {"k": 20}, {"ties": "first"}, {"weights": "distance"}])
def test_one_query_gets_the_vote_that_it_gets_in_a_batch(db, options):
    rng = np.random.default_rng(0)
    X = np.vstack([rng.normal(size=(80, 2)), rng.integers(-1, 2, size=(30, 2)), np.full((20, 2), 2)])
    labels = [[1, 1.0, True, "1", -2][i] for i in rng.integers(5, size=len(X))]
    c = db.create("c", X, labels, task="classification", sample_weight=rng.choice([0, 0.1, 1, 1], len(X)))
    queries = np.vstack([rng.normal(size=(20, 2)) * 1.5, X[-25:-15]])
    alone = [c.predict(query[None], **options).tolist()[0] for query in queries]
    assert list(map(order, alone)) == list(map(order, c.predict(queries, **options).tolist()))
    shares = np.vstack([c.predict_proba(query[None], **options) for query in queries])
    np.testing.assert_allclose(shares, c.predict_proba(queries, **options), rtol=1e-12)


def test_the_columns_of_predict_proba_follow_every_change_of_class(db):
    c = db.create("c", [[i, 0] for i in range(100)], ["a"] * 99 + ["b"], k=1)
    other = db.open("c")

    def columns():
        return c.predict_proba([[0, 0]]).shape[1], len(c.explain([[0, 0]])[0].probabilities)

    assert columns() == (2, 2)
    with pytest.raises(KeyError), db.transaction():
        c.relabel({98: "c"})
        assert columns() == (3, 3)
        raise KeyError
    # This brings the tally to where the undone change had it.
    other.relabel({99: "a"})
    assert columns() == (1, 1)
