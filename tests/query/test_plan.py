"""One way for every query: how many statements it takes, and that what it keeps between calls stays true."""

import numpy as np
import pytest

from ibldb.repository.sessions.session import Session
from tests.oracle import blobs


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


def test_a_tie_at_the_kth_neighbour_takes_one_more_search(db, statements):
    grid = np.array([[x, y] for x in range(30) for y in range(30)])
    c = db.create("c", grid, grid.sum(axis=1) + 0.5, k=2)
    c.configure(k=1, metric="manhattan")
    statements.clear()
    assert c.predict([[10.5, 10.5]]).tolist() == [21.5]
    assert sum("AS distance" in statement for statement in statements) == 2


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
