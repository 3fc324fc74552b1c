"""The class frequencies in the vote: their share, and that they follow the instances without being counted anew."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from ibldb.errors import InvalidInput, Notice
from ibldb.learning.dataset import Dataset
from ibldb.learning.memory import Model
from ibldb.sklearn import KNeighborsClassifier as Wrapper
from tests.engine.query.search.test_plan import statements  # noqa: F401

RANDOM = np.random.default_rng(0)
X, QUERIES = RANDOM.normal(size=(60, 2)), RANDOM.normal(size=(20, 2))
Y = RANDOM.choice(list("aaaabbc"), 60)


def expected(X, y, smoothing, weights="uniform", k=3):
    plain = KNeighborsClassifier(k, weights=weights).fit(X, y).predict_proba(QUERIES)
    return (k * plain + smoothing * np.unique(y, return_counts=True)[1] / len(y)) / (k + smoothing)


@pytest.mark.parametrize("weights", ["uniform", "distance"])
def test_the_frequencies_vote_as_so_many_neighbours_on_every_path(shared_db, weights):
    c = shared_db.create(weights, X, Y, k=3, weights=weights, smoothing=7)
    shares = expected(X, Y, 7, weights)
    data = Dataset.with_test(c._snapshot(), (QUERIES, Y[:20]))
    in_memory = Model(data.take(np.arange(60)), c.settings).predict(data.take(np.arange(60, 80))).shares
    one_by_one = [c.predict_proba([query])[0] for query in QUERIES]
    explained = [list(p.probabilities.values()) for p in c.explain(QUERIES)]
    wrapped = Wrapper.from_collection(c).predict_proba(QUERIES)
    for found in (c.predict_proba(QUERIES, search="bulk"), one_by_one, explained, in_memory, wrapped):
        np.testing.assert_allclose(found, shares, atol=1e-5)
    assert [c.predict([query])[0] for query in QUERIES] == [c.classes[i] for i in shares.argmax(axis=1)]
    np.testing.assert_allclose(c.predict_proba(QUERIES, smoothing=0), expected(X, Y, 0, weights), atol=1e-5)
    assert "class frequencies, with the weight of 7 neighbours" in str(c.explain(QUERIES[:1])[0])


def test_the_frequencies_follow_writes_filters_and_the_history(db):
    tenants = [{"tenant": i % 2} for i in range(60)]
    c = db.create("c", X, Y, metadata=tenants, k=3, smoothing=2, history_days=1)
    start, far = c.history()[0].number, [[50.0, 50.0]]
    np.testing.assert_allclose(c.predict_proba(QUERIES, where={"tenant": 1}), expected(X[1::2], Y[1::2], 2))
    with pytest.raises(KeyError), db.transaction() as tx:
        tx.open("c").add(far, ["lost"])
        assert tx.open("c").predict_proba(QUERIES)[:, 3] == pytest.approx(2 / 61 / 5)
        raise KeyError
    (new,) = c.add(far, ["new"])
    np.testing.assert_allclose(c.predict_proba(QUERIES), expected([*X, *far], [*Y, "new"], 2))
    assert not c.predict_proba(QUERIES, where={"tenant": 1})[:, 3].any()
    np.testing.assert_allclose(c.predict_proba(QUERIES, as_of=start), expected(X, Y, 2))
    c.delete([new])
    c.add(far, [None], unlabelled="keep")
    np.testing.assert_allclose(c.predict_proba(QUERIES), expected(X, Y, 2))


def test_weights_bear_on_the_frequencies_and_those_never_answer_alone(shared_db):
    c = shared_db.create(
        "w", [[0], [1], [5], [9]], list("aabc"), sample_weight=[2, 2, 4, 0], k=1, smoothing=1
    )
    assert c.predict_proba([[0.1]])[0] == pytest.approx([0.75, 0.25, 0])
    assert c.predict_proba([[0.1]], class_weights={"b": 3})[0] == pytest.approx([0.5, 0.5, 0])
    for query, options in (([9], {}), ([3], {"max_distance": 1}), ([0], {"class_weights": {"a": 0}})):
        with pytest.warns(Notice, match="No answer"):
            assert np.isnan(c.predict_proba([query], **options)).all()
    with pytest.raises(InvalidInput, match="smoothing must be a number from 0"):
        c.predict([[0]], smoothing=-1)
    with pytest.raises(InvalidInput, match="smoothing is for classification"):
        shared_db.create("r", [[0], [1]], [0.5, 1.5], smoothing=1)


def test_a_prediction_takes_one_statement_even_after_a_write(shared_db, statements):  # noqa: F811
    many = np.random.default_rng(1).normal(size=(2500, 2))
    c = shared_db.create("many", many, np.where(many[:, 0] > 1, "a", "b"), smoothing=1)
    c.predict(QUERIES[:1])
    c.add([[0.5, 0.5]], ["new"])
    c.predict(QUERIES[:1], smoothing=0)
    statements.clear()
    c.predict(QUERIES[:1])
    assert len(statements) == 1
    assert c.predict_proba([[-2, -2]])[0, 2] == pytest.approx(1 / 2501 / 6)
    statements.clear()
    c.predict_proba(QUERIES[:1])
    assert len(statements) == 1
