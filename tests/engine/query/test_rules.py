"""The rules of prediction, on inputs small enough to work out by hand."""

import math

import numpy as np
import pytest

from ibldb.errors import InvalidInput, Notice
from tests.oracle import ids

TEXTBOOK = [[1, 6], [2, 4], [3, 7], [6, 8], [7, 1], [8, 4]], [7, 8, 16, 44, 50, 68]


@pytest.fixture
def make(shared_db):
    return lambda *data, **settings: shared_db.create("c", *data, replace=True, **settings)


@pytest.mark.parametrize("search", ["auto", "exact", "bulk"])
@pytest.mark.parametrize(
    ("metric", "k", "answer"),
    [("euclidean", 1, 8), ("euclidean", 3, 42), ("manhattan", 1, 29), ("manhattan", 3, 35.5)],
)
def test_textbook_example(make, metric, k, answer, search):
    c = make(*TEXTBOOK, task="regression", metric=metric)
    assert c.predict([[4, 2]], k=k, search=search).tolist() == [answer]


@pytest.mark.parametrize("order", [1, -1])
def test_row_order_never_decides_a_tie(make, order):
    c = make([[1, 0], [0, 1]][::order], ["a", "b"][::order], k=1)
    assert c.predict_proba([[0, 0]]).tolist() == [[0.5, 0.5]]
    assert c.predict([[0, 0]]).tolist() == ["a"]


def test_ties_first_keeps_exactly_k_oldest_first(make):
    c = make([[0, 2], [0, 1], [1, 0], [-1, 0], [0, 0.5]], list("vwxyz"), ties="first")
    assert ids(c.neighbors([[0, 0]], k=3)) == [[4, 1, 2]]


def test_all_of_many_ties_are_kept(make):
    c = make(np.vstack([np.eye(300), 2 * np.eye(300)]), np.arange(600.0), task="regression", k=2)
    assert len(c.neighbors(np.zeros((1, 300)))[0]) == 300
    assert c.predict(np.zeros((20, 300))).tolist() == [149.5] * 20


@pytest.mark.parametrize("offset", [0, 1000])
@pytest.mark.parametrize("width", [1, 2])
def test_the_tie_tolerance_covers_rounding_and_no_more(make, offset, width):
    def rows(*values):
        return [[value] + [0] * (width - 1) for value in values]

    c = make(rows(offset + 0.1, offset + 0.3, -5, -6, -7), list("abccc"), k=1)
    assert len(c.neighbors(rows(offset + 0.2))[0]) == 2
    assert ids(c.neighbors(rows(offset + 0.2 + (1e-3 if offset else 1e-5)))) == [[1]]


def test_whole_numbers_far_from_the_centre_stay_apart(make):
    c = make([[v, 0] for v in (0, 1, 2, 16_000_000, 16_000_001)], [1.5, 2, 3, 4, 5], k=1)
    assert c.predict([[16_000_001, 0], [16_000_002, 0]]).tolist() == [5, 5]


def test_a_tied_vote_goes_to_the_nearer_class(make):
    assert make([[0], [10]], ["z", "a"], k=2).predict([[1]]).tolist() == ["z"]


def test_neighbours_at_distance_zero_share_the_whole_vote(make):
    c = make([[1], [2], [3]], [1, 2, 3], task="regression", k=3, weights="distance")
    assert c.predict([[1]]).tolist() == [1.0]
    c.add([[1]], [4])
    assert c.predict([[1]]).tolist() == [2.5]


def test_parallel_rows_are_at_cosine_distance_zero(make):
    c = make([[0.1, 0.7, 0.3], [1, 0, 0]], ["a", "b"], metric="cosine", weights="distance")
    assert c.predict_proba([[0.3, 2.1, 0.9]]).tolist() == [[1, 0]]


def test_fewer_instances_than_k_are_all_used(make):
    assert make([[1], [2], [3]], [1.5, 2, 2.5], k=10).predict([[0]]).tolist() == [2]


@pytest.mark.parametrize("task", ["classification", "regression"])
@pytest.mark.parametrize("emptied", [False, True])
def test_an_empty_collection_gives_no_answer_and_warns_once(make, task, emptied):
    c = make(task=task)
    if emptied:
        c.delete(c.add([[1, 2]], [1]))
    with pytest.warns(Notice, match="No answer for 2 queries: the collection is empty") as warned:
        answers = c.predict([[1, 2], [3, 4]])
    assert len(warned) == 1
    assert warned[0].filename == __file__
    assert [math.isnan(a) if task == "regression" else a is None for a in answers] == [True, True]
    with pytest.warns(Notice):
        assert "empty" in c.explain([[1, 2]])[0].reason
    assert (c.neighbors([[1, 2]]), c.lookup([[1, 2]]), len(c), c.describe().instances) == ([[]], [[]], 0, 0)


def test_nothing_within_max_distance_gives_no_answer(make):
    c = make([[0], [1], [2]], [0, 1, 2], task="classification", max_distance=0.5)
    with pytest.warns(Notice, match="max_distance"):
        assert c.predict([[100], [2.5]]).tolist() == [None, 2]
    with pytest.warns(Notice):
        assert np.isnan(c.predict_proba([[100]])).all()
    with pytest.warns(Notice):
        assert "max_distance=0.5" in c.explain([[100]])[0].reason
    assert c.predict([[100]], max_distance=None, k=1).tolist() == [2]


def test_large_whole_numbers_keep_their_distances(make):
    c = make([[100000001, 100000000], [100000000, 100000001]], ["a", "b"])
    (found,) = c.explain([[100000001, 100000000]])
    assert found.value == "a"
    assert [n.distance for n in found.neighbors] == pytest.approx([0, math.sqrt(2)])


def test_tiny_numbers_keep_their_distances(make):
    c = make([[1e-30, 0], [3e-30, 0], [9e-30, 0]], list("abc"), k=1)
    assert [(n.target, n.distance) for n in c.neighbors([[4e-30, 0]])[0]] == [
        ("b", pytest.approx(1e-30, rel=1e-6, abs=0))
    ]


@pytest.mark.parametrize("big", [2**24, 2**53, 2**63 - 2])
def test_lookup_tells_neighbouring_integers_apart(make, big):
    c = make(np.array([[big], [big + 1]]), ["a", "b"])
    assert [(i.target, i.features) for i in c.lookup(np.array([[big + 1]]))[0]] == [("b", [big + 1])]


def test_lookup_compares_values_not_types(make):
    c = make([[0.0, 1.0]], ["a"])
    for query in ([[-0.0, 1]], np.array([[0, 1]], np.int8), np.array([[-0.0, 1]], np.float32)):
        assert ids(c.lookup(query)) == [[0]]
    assert c.lookup([[1e-300, 1]]) == [[]]


def test_lookup_finds_every_copy_and_they_vote(make):
    c = make([[1, 1]] * 3 + [[2, 2]], list("aabb"), method="lookup", k=1)
    assert ids(c.lookup([[1, 1]])) == [[0, 1, 2]]
    assert c.explain([[1, 1]])[0].probabilities == pytest.approx({"a": 2 / 3, "b": 1 / 3})
    with pytest.warns(Notice, match="exactly these features"):
        assert c.predict([[1, 1], [2, 2.1]]).tolist() == ["a", None]
    assert c.predict([[2, 2], [2, 2.1]], method="lookup+knn", k=4).tolist() == ["b", "b"]
    shares = c.predict_proba([[2, 2], [2, 2.1]], method="lookup+knn", k=4)
    np.testing.assert_allclose(shares, [[0, 1], [0.5, 0.5]], atol=1e-15)


def test_a_distance_of_zero_is_not_an_exact_match(make):
    c = make([[1, 2]], ["a"], metric="cosine", method="lookup")
    with pytest.warns(Notice):
        assert c.predict([[2, 4]]).tolist() == [None]


def test_targets_keep_their_type(make):
    labels = [1, "1", True, 'it\'s; DROP TABLE "x" 企鵝', 2.5, 2**70]
    c = make([[i] for i in range(6)], labels, k=1)
    typed = [(type(label), label) for label in labels]
    assert [(type(a), a) for a in c.predict([[i] for i in range(6)])] == typed
    assert [(type(i.target), i.target) for i in c.get(range(6))] == typed
    assert [repr(label) for label in c.classes[:5]] == ["True", "1", "2.5", str(2**70), "'1'"]
    shares = c.explain([[0]])[0].probabilities
    assert (shares[1], shares[True], shares["1"]) == (1, 0, 0)


@pytest.mark.parametrize(("labels", "kind"), [([0, 1], "i"), ([0.0, 1.0], "f"), ([False, True], "b")])
def test_labels_of_one_type_come_back_in_an_array_of_it(make, labels, kind):
    assert make([[0], [1]], labels, task="classification", k=1).predict([[0], [1]]).dtype.kind == kind


def test_one_and_one_point_zero_are_one_class(make):
    c = make([[0], [1], [2]], [1, 2, 1], task="classification", k=3)
    c.add([[0.5]], [1.0])
    assert (c.classes, c.predict_proba([[0]]).tolist()) == ([1, 2], [[2 / 3, 1 / 3]])


def test_whole_number_targets_need_a_task(make):
    with pytest.raises(InvalidInput, match="task="):
        make([[0], [1]], [0, 1])
    assert make([[0], [1]], [0.5, 1]).describe().task == "regression"


def test_sample_and_class_weights_count_in_the_vote(make):
    c = make([[0], [1], [2]], list("aab"), sample_weight=[1, 1, 6], k=3)
    assert c.predict_proba([[0]]).tolist() == [[0.25, 0.75]]
    assert c.predict_proba([[0]], class_weights={"a": 3}).tolist() == [[0.5, 0.5]]
    assert c.predict_proba([[0]], class_weights="balanced")[0] == pytest.approx([1 / 7, 6 / 7])
    with pytest.raises(InvalidInput, match="'x', which is no class"):
        c.configure(class_weights={"x": 2})


def test_median_and_local_line(make):
    X = np.random.default_rng(0).normal(size=(200, 3))
    y = X @ [1, -2, 3] + 5
    c = make(X, y, k=12)
    queries = np.array([[0.1, 0.2, 0.3], [4, 4, 4]])
    near = np.argsort(((X - queries[:, None]) ** 2).sum(axis=2))[:, :12]
    assert c.predict(queries, aggregate="median") == pytest.approx(np.median(y[near], axis=1))
    assert c.predict(queries, aggregate="linear") == pytest.approx(queries @ [1, -2, 3] + 5, rel=1e-4)
    assert c.explain(queries, aggregate="linear")[1].value == pytest.approx(13, rel=1e-4)


@pytest.mark.parametrize("aggregate", ["mean", "median"])
def test_crowded_points_are_read_in_groups_and_answer_the_same(make, aggregate):
    rng = np.random.default_rng(0)
    X, y, weight = (
        rng.integers(3, size=(3000, 2)),
        rng.integers(9, size=3000) / 2,
        rng.integers(1, 4, size=3000),
    )
    c = make(X, y, sample_weight=weight, aggregate=aggregate)
    chosen = (X[:, 0] == 0) & (X[:, 1] < 2)
    expected = getattr(np, aggregate)(np.repeat(y[chosen], weight[chosen]))
    assert c.predict([[0, 0.5]]) == pytest.approx([expected])
    assert len(c.explain([[0, 0.5]])[0].neighbors) == chosen.sum()
    assert ids(c.neighbors([[0, 0.5]], k=40, ties="first")) == [np.flatnonzero(chosen)[:40].tolist()]


def test_no_queries_give_no_answers(make):
    c = make([[0, 1], [1, 0]], ["a", "b"])
    none = np.empty((0, 2))
    assert (c.predict(none).shape, c.predict_proba(none).shape, c.explain(none)) == ((0,), (0, 2), [])


def test_a_local_line_needs_more_than_two_neighbours(make):
    c = make([[0, 0], [1, 0.5], [7, 7]], [1.5, 2.5, 9], k=2, aggregate="linear")
    assert c.predict([[-3, 0.1], [0.3, 0.3]]).tolist() == [2, 2]
