"""A batch that is large for its collection takes the bulk way by itself, and gets the same answers."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from ibldb.postgres.session import Session

rng = np.random.default_rng(0)
# Whole numbers, so that rows repeat and distances tie.
X, QUERIES = rng.integers(12, size=(900, 3)), rng.integers(12, size=(600, 3))
Y = rng.normal(size=len(X))


@pytest.fixture(scope="module")
def c(shared_db):
    return shared_db.create("batches", X, Y, k=20, metadata=[{"n": n % 2} for n in range(len(X))])


@pytest.fixture
def searches(monkeypatch):
    """The statements that ask the server for distances."""
    seen, run = [], Session.rows

    def rows(session, sql, *parameters, **options):
        if "AS distance" in sql:
            seen.append(sql)
        return run(session, sql, *parameters, **options)

    monkeypatch.setattr(Session, "rows", rows)
    return seen


def means(queries, ties):
    distances = cdist(queries, X)
    if ties == "first":
        return Y[distances.argsort(kind="stable")[:, :20]].mean(axis=1)
    votes = distances <= np.sort(distances)[:, 19:20]
    return votes @ Y / votes.sum(axis=1)


@pytest.mark.parametrize("ties", ["all", "first"])
@pytest.mark.parametrize("size", [1, 100, 600])
def test_only_a_large_batch_is_compared_in_numpy(c, searches, size, ties):
    np.testing.assert_allclose(c.predict(QUERIES[:size], ties=ties), means(QUERIES[:size], ties), atol=1e-12)
    assert bool(searches) == (size <= 100)


def test_several_pieces_keep_the_order_of_the_queries(c):
    order = rng.integers(len(QUERIES), size=20_100)
    np.testing.assert_allclose(c.predict(QUERIES[order]), means(QUERIES, "all")[order], atol=1e-12)


@pytest.mark.parametrize("options", [{"search": "exact"}, {"where": {"n": 1}}])
def test_an_exact_or_filtered_batch_stays_in_sql(c, searches, options):
    c.predict(QUERIES[:300], **options)
    assert searches
