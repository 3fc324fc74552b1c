import dataclasses
import json
from datetime import date, timedelta

import numpy as np
import pytest
from sklearn import metrics
from sklearn.datasets import make_classification, make_friedman1
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import (
    KFold,
    LeaveOneGroupOut,
    LeaveOneOut,
    ShuffleSplit,
    StratifiedKFold,
    cross_val_predict,
    cross_val_score,
)
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ibldb.analysis.evaluation import evaluate
from ibldb.errors import InvalidInput
from ibldb.learning import cross_validation, dataset
from ibldb.learning.splits import prepare

X, CLASSES = make_classification(150, 6, n_informative=4, n_classes=3, weights=[0.5, 0.3], random_state=0)
X = X * [1, 10, 100, 1, 1, 0.1]
POINTS, AMOUNTS = make_friedman1(120, 5, noise=1, random_state=0)


def scaled(learner):
    return make_pipeline(StandardScaler(), learner)


def folds(collection, **options):
    defaults = {"cv": None, "holdout": None, "test": None, "groups": None, "time": None, "seed": 0}
    return prepare(collection, **defaults | options)[1].folds()


@pytest.fixture
def classes(db):
    return db.create("classes", X, CLASSES, task="classification", scale="standard", weights="distance")


@pytest.fixture
def amounts(db):
    return db.create("amounts", POINTS, AMOUNTS)


@pytest.fixture
def visits(db):
    """Ten patients, whose six visits each are alike and have the patient's own random outcome."""
    random = np.random.default_rng(0)
    rows = [
        {"level": patient + random.normal(0, 0.01), "ward": f"w{patient % 3}", "outcome": outcome}
        for patient, outcome in enumerate(random.normal(size=10))
        for _ in range(6)
    ]
    days = random.integers(15, size=60).tolist()
    metadata = [
        {"patient": i // 6, "day": str(date(2024, 1, 25) + timedelta(day))} for i, day in enumerate(days)
    ]
    collection = db.create("visits", target="outcome")
    collection.add(rows, metadata=metadata)
    return collection, np.arange(60) // 6, np.array(days)


def test_class_scores_equal_scikit_learns_with_scaling_fitted_in_each_fold(classes):
    result, cv = evaluate(classes, seed=3), StratifiedKFold(5, shuffle=True, random_state=3)
    peer = scaled(KNeighborsClassifier(weights="distance"))
    answers = cross_val_predict(peer, X, CLASSES, cv=cv)
    assert result.fold_scores == pytest.approx(cross_val_score(peer, X, CLASSES, cv=cv))
    assert result.standard_error == pytest.approx(np.std(answers == CLASSES, ddof=1) / 150**0.5)
    assert result.balanced_accuracy == pytest.approx(metrics.balanced_accuracy_score(CLASSES, answers))
    assert result.f1 == pytest.approx(metrics.f1_score(CLASSES, answers, average="macro"))
    assert result.confusion == metrics.confusion_matrix(CLASSES, answers).tolist()
    others = [
        cross_val_score(x, X, CLASSES, cv=cv).mean()
        for x in (DummyClassifier(), scaled(LogisticRegression()))
    ]
    assert [baseline.score for baseline in result.baselines] == pytest.approx([0, *others])
    assert "logistic regression" in str(result)
    assert json.loads(json.dumps(dataclasses.asdict(result), allow_nan=False))["classes"] == [0, 1, 2]


def test_regression_scores_equal_scikit_learns(amounts):
    result, cv = evaluate(amounts, cv=4), KFold(4, shuffle=True, random_state=0)
    answers = cross_val_predict(KNeighborsRegressor(), POINTS, AMOUNTS, cv=cv)
    expected = [
        -cross_val_score(peer, POINTS, AMOUNTS, cv=cv, scoring="neg_root_mean_squared_error").mean()
        for peer in (KNeighborsRegressor(), DummyRegressor(), LinearRegression())
    ]
    assert [result.score, *(baseline.score for baseline in result.baselines[1:])] == pytest.approx(expected)
    assert result.mae == pytest.approx(metrics.mean_absolute_error(AMOUNTS, answers))
    assert result.r2 == pytest.approx(metrics.r2_score(AMOUNTS, answers))
    assert sorted(result.predicted) == pytest.approx(sorted(answers))


def test_leave_one_out_is_exact_and_says_that_it_shares_the_scaling(amounts):
    result = evaluate(amounts, cv="loo")
    for learner, peer in ((result.knn, KNeighborsRegressor()), (result.baselines[2], LinearRegression())):
        answers = cross_val_predict(peer, POINTS, AMOUNTS, cv=LeaveOneOut())
        assert learner.score == pytest.approx(metrics.root_mean_squared_error(AMOUNTS, answers))
    assert "fits the scaling once" in str(result)


def test_a_holdout_takes_the_same_share_of_each_class(classes):
    (fold,) = folds(classes, holdout=0.2)
    assert np.abs(np.bincount(CLASSES[fold.test]) - 0.2 * np.bincount(CLASSES)).max() < 1
    assert sorted([*fold.train, *fold.test]) == list(range(150))
    assert evaluate(classes, holdout=0.2).tested == 30


def test_a_scikit_learn_splitter_gives_the_folds(amounts):
    cv = ShuffleSplit(3, random_state=0)
    expected = cross_val_score(
        KNeighborsRegressor(), POINTS, AMOUNTS, cv=cv, scoring="neg_root_mean_squared_error"
    )
    assert evaluate(amounts, cv=cv).fold_scores == pytest.approx(-expected)


def test_separate_test_data_may_bring_a_new_class(db):
    collection = db.create("pets", [{"kg": 4, "pet": "cat"}, {"kg": 30, "pet": "dog"}], target="pet", k=1)
    result = evaluate(collection, test=[{"kg": 5, "pet": "cat"}, {"kg": 1, "pet": "bird"}])
    assert (result.score, result.classes) == (0.5, ["bird", "cat", "dog"])
    assert result.confusion == [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
    assert "no training row of their class ('bird')" in str(result)


def test_groups_stay_together_and_expose_a_score_that_came_from_recognising_them(visits):
    collection, patients, _ = visits
    for options in ({"cv": 4}, {"holdout": 0.3}):
        for fold in folds(collection, groups="patient", **options):
            assert not set(patients[fold.train]) & set(patients[fold.test])
    each = [test.tolist() for _, test in LeaveOneGroupOut().split(patients, groups=patients)]
    assert [fold.test.tolist() for fold in folds(collection, groups=patients, cv="loo")] == each
    assert evaluate(collection).r2 > 0.7 > 0 > evaluate(collection, groups="patient").r2
    assert evaluate(collection, groups="ward").split == "3 grouped folds"


def test_forward_folds_learn_only_from_the_past(visits):
    collection, _, days = visits
    for options in ({"cv": 4}, {"holdout": 0.25}):
        made = folds(collection, time="day", **options)
        assert len(made) == options.get("cv", 1)
        assert all(days[fold.train].max() < days[fold.test].min() for fold in made)
        assert len(made[-1].train) + len(made[-1].test) == 60


def test_duplicates_across_folds_are_reported(db):
    random = np.random.default_rng(0)
    noise, y = random.normal(size=(50, 3)), random.normal(size=50)
    result = evaluate(db.create("twice", np.tile(noise, (2, 1)), np.tile(y, 2), k=1), cv="loo")
    assert (result.r2, result.duplicates) == (pytest.approx(1), 100)
    assert (result.baselines[0].answered, result.baselines[0].score) == (1, 0)
    assert "100 of the 100 test rows have a duplicate" in str(result)


def test_rows_without_an_answer_count_as_wrong(classes):
    classes.configure(method="lookup")
    result = evaluate(classes)
    assert (result.score, result.knn.answered) == (0, 0)
    assert "got no answer" in str(result)


def test_the_users_own_weights_come_with_a_warning_of_leaks(amounts):
    amounts.configure(feature_weights={0: 2})
    assert "your own feature_weights" in str(evaluate(amounts))
    assert "your own feature_weights" not in str(evaluate(amounts, test=(POINTS[:5] + 1, AMOUNTS[:5])))


def test_sampling_is_announced(amounts, monkeypatch):
    monkeypatch.setattr(cross_validation, "_FEWEST_QUERIES", 20)
    monkeypatch.setattr(cross_validation, "_MOST_QUERIES", 20)
    assert "a sample of 20 of the 120 test rows" in str(evaluate(amounts))
    monkeypatch.setattr(dataset, "_FIRST_LOOK", 10)
    monkeypatch.setattr(dataset, "_MOST_ROWS", 60)
    assert "of the 120 instances" in str(evaluate(amounts))


def test_bad_options_are_named(visits):
    for options, message in [
        ({"cv": 1}, "cv must be"),
        ({"cv": "all"}, "cv must be"),
        ({"cv": 2.5}, "cv must be"),
        ({"cv": 61}, "Use fewer folds"),
        ({"cv": 11, "groups": "patient"}, "as many groups"),
        ({"cv": [([0, 1], [1])]}, "other rows to test"),
        ({"cv": [([0], [99])]}, "cv must give pairs"),
        ({"cv": 3, "holdout": 0.2}, "cv and holdout"),
        ({"holdout": 20}, "between 0 and 1"),
        ({"groups": "patiant"}, "Did you mean 'patient'"),
        ({"groups": [1, 2]}, "2 entries for 60"),
        ({"groups": [1] * 60}, "splits nothing"),
        ({"groups": [None, *range(59)]}, "has no value"),
        ({"time": "day", "test": [{"x": 1}]}, "time and test"),
        ({"time": "ward"}, "has no order"),
        ({"time": "day", "cv": "loo"}, "future"),
        ({"test": []}, "test has no rows"),
        ({"seed": -1}, "seed"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            evaluate(visits[0], **options)


def test_too_few_instances_are_refused_and_two_are_enough(db):
    with pytest.raises(InvalidInput, match="takes a collection"):
        evaluate("pets")
    collection = db.create("pets")
    for row in ([1, 2], [3, 4]):
        with pytest.raises(InvalidInput, match="at least 2 instances"):
            evaluate(collection)
        collection.add([row], [f"class {row[0]}"])
    assert evaluate(collection).score == 0


def test_a_grouped_holdouts_error_counts_groups_and_not_rows(db):
    random, group = np.random.default_rng(0), np.arange(1200) // 30
    y = random.normal(size=40)[group]
    collection = db.create("grouped", random.normal(size=(1200, 2)), y, k=50)
    results = [evaluate(collection, groups=group, holdout=0.3, seed=seed) for seed in range(12)]
    spread = np.std([result.score for result in results])
    assert spread < np.mean([result.standard_error for result in results]) < 3 * spread
    assert "fewer than three groups" in str(evaluate(collection, groups=group, holdout=0.02))


def test_testing_the_same_rows_again_does_not_shrink_the_error(amounts):
    once = list(KFold(4, shuffle=True, random_state=0).split(POINTS))
    errors = [evaluate(amounts, cv=once * times).standard_error for times in (1, 9)]
    assert errors[1] == pytest.approx(errors[0], rel=0.15)


def test_rows_without_a_duplicate_get_a_score_of_their_own(db):
    random = np.random.default_rng(0)
    noise, y = random.normal(size=(100, 3)), random.choice(["a", "b"], 100)
    rows = np.r_[:100, :60]
    result = evaluate(db.create("copied", noise[rows], y[rows], k=1), cv="loo")
    answers = cross_val_predict(KNeighborsClassifier(1), noise, y, cv=LeaveOneOut())
    assert f"40 test rows without a duplicate, the accuracy is {np.mean((answers == y)[60:]):.4g} ±" in str(
        result
    )


def test_a_rare_class_that_the_vote_misses_is_named(db):
    x = np.arange(100.0).reshape(-1, 1)
    spread, apart = (np.where(is_rare, "bad", "good") for is_rare in (x[:, 0] % 10 == 0, x[:, 0] >= 90))
    assert "never predicted: 'bad' (0 of 10 rows found)" in str(evaluate(db.create("spread", x, spread)))
    assert "never predicted" not in str(evaluate(db.create("apart", x, apart)))
