"""The estimators give scikit-learn's answers and follow its conventions."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import neighbors
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import estimator_checks

from ibldb.errors import AlreadyExists, InvalidInput
from ibldb.sklearn import KNeighborsClassifier, KNeighborsRegressor, memory

RANDOM = np.random.default_rng(0)
X, QUERIES = RANDOM.normal(size=(120, 4)), RANDOM.normal(size=(30, 4))
LABELS, AMOUNTS = RANDOM.choice(["a", "b", "c"], 120), RANDOM.normal(size=120)
BOTH = pytest.mark.parametrize("kind", [KNeighborsClassifier, KNeighborsRegressor])


@pytest.fixture(autouse=True)
def _default_database(shared_db, monkeypatch):
    monkeypatch.setenv("IBLDB_URL", shared_db.url)


def pair(kind, X, y, **parameters):
    return kind(**parameters).fit(X, y), getattr(neighbors, kind.__name__)(**parameters).fit(X, y)


def assert_same_neighbors(ours, theirs, queries):
    (distances, rows), expected = ours.kneighbors(queries), theirs.kneighbors(queries)
    np.testing.assert_array_equal(rows, expected[1])
    np.testing.assert_allclose(distances, expected[0], rtol=1e-9)


@BOTH
def test_scikit_learns_checks_pass(kind):
    results = estimator_checks.check_estimator(kind(), on_skip=None)
    passed = {result["check_name"] for result in results if result["status"] == "passed"}
    assert "check_sample_weight_equivalence_on_dense_data" in passed
    estimator_checks.check_dataframe_column_names_consistency(kind.__name__, kind())


@BOTH
def test_parameters_and_defaults_are_scikit_learns(kind):
    assert kind().get_params() == {**getattr(neighbors, kind.__name__)().get_params(), "database": None}


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"n_neighbors": 4, "algorithm": "brute"},
        {"n_neighbors": 120, "weights": None},
        {"weights": "distance", "p": 1},
        {"weights": lambda distances: np.exp(-distances), "p": 3},
        {"p": np.inf},
        {"metric": "cosine", "weights": "distance"},
        {"metric": "cityblock", "p": 7},
    ],
)
def test_answers_equal_scikit_learns(parameters):
    ours, theirs = pair(KNeighborsClassifier, X, LABELS, **parameters)
    assert_same_neighbors(ours, theirs, QUERIES)
    np.testing.assert_array_equal(ours.predict(QUERIES), theirs.predict(QUERIES), strict=True)
    np.testing.assert_allclose(ours.predict_proba(QUERIES), theirs.predict_proba(QUERIES))
    assert ours.effective_metric_ == theirs.effective_metric_.replace("cityblock", "manhattan")
    ours, theirs = pair(KNeighborsRegressor, X, AMOUNTS, **parameters)
    np.testing.assert_allclose(ours.predict(QUERIES), theirs.predict(QUERIES), strict=True)


@pytest.mark.parametrize("shape", [lambda a: a[:, :1], sparse.csr_array, pd.DataFrame])
def test_one_feature_sparse_rows_and_frames_have_scikit_learns_neighbours(shape):
    assert_same_neighbors(*pair(KNeighborsRegressor, shape(X), AMOUNTS), shape(QUERIES))


@pytest.mark.parametrize("patience", [0, np.inf])
def test_differences_too_fine_for_float32_still_order_the_neighbours(monkeypatch, patience):
    monkeypatch.setattr(memory, "_PATIENCE", patience)
    corners = np.sign(np.r_[X, QUERIES][:, :2]) * 1000 + np.r_[X, QUERIES][:, 2:] * 1e-4
    assert_same_neighbors(*pair(KNeighborsRegressor, corners[:120], AMOUNTS), corners[120:])


def test_without_queries_each_row_is_left_out_of_its_own_neighbours():
    ours, theirs = pair(KNeighborsClassifier, X, LABELS)
    assert_same_neighbors(ours, theirs, None)
    np.testing.assert_array_equal(ours.predict(None), theirs.predict(None))
    for mode in ("connectivity", "distance"):
        graphs = (model.kneighbors_graph(mode=mode).toarray() for model in (ours, theirs))
        np.testing.assert_allclose(*graphs)


def test_several_outputs_are_predicted_at_once():
    ours, theirs = pair(KNeighborsClassifier, X, np.c_[LABELS, LABELS[::-1]])
    np.testing.assert_array_equal(ours.predict(QUERIES), theirs.predict(QUERIES))
    ours, theirs = pair(KNeighborsRegressor, X, X[:, :2], weights="distance")
    np.testing.assert_allclose(ours.predict(QUERIES), theirs.predict(QUERIES))


def test_exactly_k_vote_and_of_tied_rows_the_first_are_taken():
    model = KNeighborsRegressor(3).fit([[1, 0], [0, 1]] * 50, np.arange(100))
    assert model.kneighbors([[0, 0]], return_distance=False).tolist() == [[0, 1, 2]]
    assert model.kneighbors(return_distance=False)[[0, 99]].tolist() == [[2, 4, 6], [1, 3, 5]]
    assert model.kneighbors([[1, 0]], 30, return_distance=False).tolist() == [list(range(0, 60, 2))]


def test_a_tied_vote_goes_to_the_first_class_however_near_the_other():
    assert KNeighborsClassifier(2).fit([[0], [9]], ["z", "a"]).predict([[0]]) == ["a"]


def test_a_long_batch_leaves_sql_and_keeps_its_answers(monkeypatch):
    monkeypatch.setattr(memory, "_PATIENCE", 0)
    assert_same_neighbors(*pair(KNeighborsRegressor, X, AMOUNTS), QUERIES)


def test_a_weight_fills_places_and_a_fraction_scales_a_vote():
    def predicted(*weights):
        model = KNeighborsRegressor(3).fit([[0], [1], [2], [3]], [0, 10, 20, 30], sample_weight=weights)
        return model.predict([[0]])[0]

    assert predicted(2, 1, 1, 1) == pytest.approx(10 / 3)
    assert predicted(1, 1e12, 1, 1) == pytest.approx(20 / 3)
    assert predicted(0, 1, 1, 1) == pytest.approx(20)
    assert predicted(0.2, 0.1, 0.1, 0.6) == pytest.approx(7.5)


def test_partial_fit_equals_one_fit_and_takes_new_classes():
    by_class = np.argsort(LABELS)[::-1]
    model = KNeighborsClassifier()
    for rows in np.array_split(by_class, 6):
        model.partial_fit(X[rows], LABELS[rows]).predict(QUERIES[:1])
    whole = neighbors.KNeighborsClassifier().fit(X[by_class], LABELS[by_class])
    assert_same_neighbors(model, whole, QUERIES)
    np.testing.assert_allclose(model.predict_proba(QUERIES), whole.predict_proba(QUERIES))


def test_partial_fit_keeps_to_declared_classes_and_a_refusal_changes_nothing():
    model = KNeighborsClassifier(1).partial_fit([[0]], [1], classes=[2, 1])
    for label, message in [(3, "classes lacks 3"), ("1", "text throughout")]:
        with pytest.raises(InvalidInput, match=message):
            model.partial_fit([[5]], [label])
    assert model.predict_proba([[5]]).tolist() == [[1, 0]]


def test_changing_the_arrays_after_fit_changes_nothing():
    rows, targets = np.array([[0.0], [1.0]]), np.array([0.0, 1.0])
    model = KNeighborsRegressor(1).fit(rows, targets)
    rows[0], targets[0] = 9, 9
    assert model.predict([[0]]) == [0]


def test_pipelines_score_and_search_in_parallel_as_scikit_learns_do(shared_db):
    ours = make_pipeline(StandardScaler(), KNeighborsClassifier(database=shared_db.url))
    theirs = make_pipeline(StandardScaler(), neighbors.KNeighborsClassifier())
    np.testing.assert_array_equal(cross_val_score(ours, X, LABELS), cross_val_score(theirs, X, LABELS))
    grid = {"kneighborsclassifier__n_neighbors": [1, 4], "kneighborsclassifier__p": [1, 2]}
    search = GridSearchCV(ours, grid, cv=3, n_jobs=2, error_score="raise").fit(X, LABELS)
    expected = GridSearchCV(theirs, grid, cv=3).fit(X, LABELS)
    np.testing.assert_array_equal(*(s.cv_results_["mean_test_score"] for s in (search, expected)))
    np.testing.assert_array_equal(search.predict(QUERIES), expected.predict(QUERIES))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("algorithm", "kd_tree"),
        ("leaf_size", 10),
        ("n_jobs", -1),
        ("metric", "precomputed"),
        ("metric", len),
        ("metric_params", {"w": np.ones(4)}),
        ("p", 0.5),
        ("weights", "gaussian"),
        ("n_neighbors", 2.0),
        ("database", 5432),
    ],
)
def test_what_is_unsupported_is_refused_by_name(name, value):
    with pytest.raises(InvalidInput, match=f"^{name}"):
        KNeighborsClassifier(**{name: value}).fit(X, LABELS)


def test_what_can_have_no_answer_is_refused():
    with pytest.raises(InvalidInput, match="n_neighbors <= n_samples_fit"):
        KNeighborsRegressor().fit(X[:4], AMOUNTS[:4]).predict(QUERIES)
    with pytest.raises(InvalidInput, match="n_neighbors < n_samples_fit"):
        KNeighborsRegressor().fit(X[:5], AMOUNTS[:5]).kneighbors()
    with pytest.raises(InvalidInput, match="Row 1 of X is all zero"):
        KNeighborsRegressor(metric="cosine").fit([[1, 2], [0, 0]], [0, 1])
    with pytest.raises(InvalidInput, match="only zeros"):
        KNeighborsRegressor(weights=np.zeros_like).fit(X, AMOUNTS).predict(QUERIES)
    with pytest.raises(InvalidInput, match="negative"):
        KNeighborsRegressor().fit(X, AMOUNTS, sample_weight=AMOUNTS)


@pytest.mark.parametrize("weights", [None, RANDOM.choice([0, 0.3, 1, 2.4, 50], 120)])
def test_a_saved_collection_answers_as_the_estimator_does(db, weights):
    model = KNeighborsClassifier(weights="distance", p=1).fit(X, LABELS, sample_weight=weights)
    saved = model.save(db, "labels")
    np.testing.assert_allclose(saved.predict_proba(QUERIES), model.predict_proba(QUERIES), atol=1e-5)
    assert [found[0].id for found in saved.neighbors(QUERIES)] == model.kneighbors(QUERIES)[1][:, 0].tolist()
    model = KNeighborsRegressor(3).fit(X.round(), AMOUNTS, sample_weight=weights)
    np.testing.assert_allclose(
        model.save(db, "tied").predict(QUERIES.round()), model.predict(QUERIES.round())
    )


def test_a_frames_columns_are_saved_by_name_and_unscaled(db):
    frame = pd.DataFrame({"id": np.arange(120), "constant": 1, "size": X[:, 0] * 50})
    model = KNeighborsRegressor().fit(frame, AMOUNTS)
    queries = frame[:20] + 0.3
    np.testing.assert_allclose(model.save(db, "c").predict(queries.iloc[:, ::-1]), model.predict(queries))


def test_save_replaces_only_on_request(db):
    db.create("c", [[0]], ["kept"])
    model = KNeighborsClassifier().fit(X, LABELS)
    with pytest.raises(AlreadyExists):
        model.save(db, "c")
    assert db.open("c").classes == ["kept"]
    assert len(model.save(db, "c", replace=True)) == 120


def test_save_refuses_what_a_collection_cannot_hold(db):
    with pytest.raises(InvalidInput, match="one target"):
        KNeighborsRegressor().fit(X, X).save(db, "c")
    with pytest.raises(InvalidInput, match="function"):
        KNeighborsRegressor(weights=np.exp).fit(X, AMOUNTS).save(db, "c")


def test_a_wrapped_table_answers_live_by_its_own_settings(db):
    frame = pd.DataFrame({"colour": ["red", "red", "blue", "blue"], "size": [1.0, 2.0, None, 9.0]})
    c = db.create("c", frame, ["a", "a", "b", "b"], ids=list("wxyz"), k=2, weights="gaussian")
    model = KNeighborsClassifier.from_collection(c)
    assert model.score(frame, ["a", "a", "b", "b"]) == 1
    assert model.feature_names_in_.tolist() == ["colour", "size"]
    assert model.kneighbors(frame[:1], return_distance=False).tolist() == [["w", "x"]]
    c.relabel({"w": "c"})
    assert model.classes_.tolist() == ["a", "b", "c"]
    np.testing.assert_array_equal(model.predict_proba(frame), c.predict_proba(frame))
    assert model.set_params(n_neighbors=1).predict_proba(frame[:1]).tolist() == [[0, 0, 1]]


def test_a_wrapped_collection_is_never_changed(db):
    c = db.create("c", X, AMOUNTS, k=3)
    model = KNeighborsRegressor.from_collection(c)
    for learn in (model.fit, model.partial_fit):
        with pytest.raises(InvalidInput, match="read-only"):
            learn(X, AMOUNTS)
    assert clone(model).fit(X[:3], [1, 2, 3]).predict(X[:1]) == [2]
    np.testing.assert_array_equal(model.predict(QUERIES), c.predict(QUERIES))
    with pytest.raises(InvalidInput, match="configure"):
        model.set_params(metric="cosine").predict(QUERIES)
    with pytest.raises(InvalidInput, match="Use KNeighborsRegressor"):
        KNeighborsClassifier.from_collection(c)
    assert (len(c), db.names()) == (120, ["c"])
