"""The largest share always names the answer."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st


def test_a_tied_vote_goes_to_the_nearer_class_in_every_form(db):
    c = db.create("c", [[0], [10]], ["z", "a"], k=2)
    shares = c.predict_proba([[1]])
    ((answer,),), (explained,) = c.iter_predict([[1]], probabilities=True), c.explain([[1]])
    assert c.predict([[1]])[0] == c.classes[shares.argmax()] == "z"
    assert max(answer.probabilities, key=answer.probabilities.get) == "z"
    assert max(explained.probabilities, key=explained.probabilities.get) == "z"
    assert shares == pytest.approx(0.5, abs=1e-15)


@pytest.fixture(scope="module")
def grid(shared_db):
    rng = np.random.default_rng(0)
    return shared_db.create("grid", rng.integers(6, size=(40, 2)) / 10, rng.choice(list("abc"), 40))


@given(
    k=st.integers(1, 8),
    weights=st.sampled_from(["uniform", "distance", "gaussian", "softmax"]),
    ties=st.sampled_from(["all", "first"]),
    class_weights=st.sampled_from([None, "balanced", {"a": 2}]),
    smoothing=st.sampled_from([0, 1]),
)
def test_predict_is_the_argmax_of_predict_proba(grid, **options):
    queries = np.random.default_rng(1).integers(12, size=(60, 2)) / 20
    shares = grid.predict_proba(queries, **options)
    assert grid.predict(queries, **options).tolist() == [grid.classes[i] for i in shares.argmax(axis=1)]
    np.testing.assert_allclose(shares.sum(axis=1), 1, atol=1e-12)
