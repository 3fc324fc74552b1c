"""The learner that a collection runs by itself. It needs no database, so its lessons are tried in memory."""

from dataclasses import replace

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.neighbors import KNeighborsRegressor

from ibldb.errors import Error
from ibldb.io.intake import Intake
from ibldb.learning import ensemble, learner, networks
from ibldb.learning.dataset import Dataset, numbered
from ibldb.learning.distances import MetricLearner
from ibldb.learning.learner import learn
from ibldb.learning.memory import Model
from ibldb.model import codec
from ibldb.model.rows import Rows
from ibldb.model.schema import Roles
from ibldb.model.targets import target_for
from ibldb.settings import ENCODING, Settings

PLAIN = Settings(scale="standard")


def dataset(X, y, task, weights=None):
    intake = Intake(X, y)
    schema, task = intake.infer(Roles(), task)
    batches = list(intake.batches(schema, task))
    rows = Rows.join([batch.rows for batch in batches])
    classes, targets = target_for(task).encode([target for batch in batches for target in batch.targets])
    weights = np.ones(len(rows)) if weights is None else weights
    return Dataset(schema, task, classes, rows, numbered(codec.pack(rows).keys), targets, weights)


def halves(X, y, task, weights=None):
    """Rows to learn from, and as many new ones."""
    data = dataset(X, y, task, weights)
    return data.take(np.arange(len(data) // 2)), data.take(np.arange(len(data) // 2, len(data)))


def answers(train, test, settings):
    return train.filled(Model(train, settings).predict(test)).values


def accuracy(train, test, settings):
    return np.mean(answers(train, test, settings) == test.targets)


def learned(train, current=PLAIN, **options):
    return replace(current, **learn(train, current, **options).changes)


def customers(size):
    """The class follows a band of a long-tailed amount, and flips in the north or where the age is missing."""
    random = np.random.default_rng(0)
    amount, lacks_age = random.lognormal(0, 3, size), random.random(size) < 0.2
    region = random.choice(["north", "south", "east", "west", "isle"], size, p=[0.3, 0.3, 0.2, 0.185, 0.015])
    X = {"amount": amount, "region": region, "age": np.where(lacks_age, np.nan, random.normal(size=size))}
    X |= {f"noise{i}": random.normal(size=size) for i in range(4)}
    leaves = (amount > 0.2) & (amount < 5) & (region != "north") & ~lacks_age
    return X, np.where(leaves ^ (random.random(size) < 0.03), "leaves", "stays")


X, Y = customers(1200)
TRAIN, TEST = halves(X, Y, "classification")


@pytest.fixture(scope="module")
def lesson():
    return learn(TRAIN, PLAIN)


def test_it_beats_plain_knn_and_scores_as_it_expects(lesson):
    found, plain = accuracy(TRAIN, TEST, replace(PLAIN, **lesson.changes)), accuracy(TRAIN, TEST, PLAIN)
    assert found > 0.93 > 0.8 > plain
    assert abs(found - lesson.score) < 3 * lesson.standard_error
    assert lesson.plain_score == pytest.approx(plain, abs=0.06)
    assert (lesson.is_better, lesson.measure, lesson.rows) == (True, "accuracy", 600)
    assert lesson.choice.startswith("trees")
    assert lesson.changes["smoothing"] > 0


def test_its_score_is_the_predictors_on_rows_that_it_never_learned_from(lesson):
    settings = replace(PLAIN, **lesson.changes)
    left_out = Model(TRAIN, settings).search_own(np.arange(600), settings.k).vote()
    assert np.mean(left_out.values == TRAIN.targets) == pytest.approx(lesson.score, abs=0.005)


def test_the_same_rows_and_seed_give_the_same_lesson_which_is_no_better_than_itself(lesson):
    again = learn(TRAIN, replace(PLAIN, **lesson.changes))
    assert again.changes == lesson.changes
    assert not again.is_better


@pytest.mark.parametrize("label", ["new", "leaves"])
def test_a_relabelled_category_is_followed_however_few_its_rows(lesson, label):
    before = replace(PLAIN, **lesson.changes)
    train, test = halves(X, np.where(X["region"] == "isle", label, Y), "classification")
    on_isle = X["region"][600:] == "isle"
    assert np.count_nonzero(X["region"][:600] == "isle") < 12
    again = learn(train, before)
    is_right = answers(train, test, replace(before, **again.changes)) == test.targets
    assert again.is_better
    assert is_right[on_isle].all()
    was_right = answers(TRAIN, TEST, before) == TEST.targets
    assert np.mean((was_right & ~is_right)[~on_isle]) < 0.005
    assert again.choice.startswith("the distance as it was")
    anew = learned(train)
    assert (answers(train, test, anew) == test.targets)[on_isle].all()


def test_noise_is_not_taken_for_knowledge_even_if_every_row_is_stored_twice():
    random = np.random.default_rng(0)
    noise, targets = random.normal(size=(300, 8)), random.normal(size=300)
    data = dataset(np.vstack([noise, noise]), np.concatenate([targets, targets]), "regression")
    found = learn(data, PLAIN)
    assert found.score > 0.95 * targets.std()
    assert found.changes["k"] >= 16


def test_the_nearest_rows_look_alike_even_in_what_the_target_ignores():
    random = np.random.default_rng(0)
    x = random.uniform(size=(1200, 16))
    train, test = halves(x, np.sin(4 * x[:, 0]) + random.normal(0, 0.4, 1200), "regression")
    model = Model(train, learned(train))
    nearest = cdist(model.encoder.encode(test.rows), model.vectors[model.point]).argsort(axis=1)[:, :10]
    ranks = cdist(x[600:], x[:600]).argsort(axis=1).argsort(axis=1) / 600
    assert np.median(np.take_along_axis(ranks, nearest, axis=1)) <= 0.05
    assert np.std(model.predict(test).values - test.targets) < 0.46


def test_trees_start_from_a_line_where_the_target_mostly_follows_one():
    x = np.random.default_rng(0).normal(size=(600, 6))
    train, test = halves(x, x.sum(axis=1) + (x[:, 0] > 0.5) * (x[:, 1] > 0), "regression")
    assert np.median(np.abs(answers(train, test, learned(train)) - test.targets)) < 0.13


def test_a_kept_projection_is_not_judged_on_the_rows_that_it_was_tuned_on():
    data = dataset(np.random.default_rng(0).normal(size=(100, 60)), ["a", "b"] * 50, "classification")
    linear = MetricLearner(data, None, 0)
    tuned = replace(PLAIN, **linear.as_projection(linear.discriminants()))
    assert learn(data, tuned, kept=["projection"]).score < 0.7


def test_values_that_recur_are_looked_up():
    vendors = np.random.default_rng(0).integers(45, size=600)
    train, test = halves({"vendor": [f"v{v}" for v in vendors]}, vendors % 7, "classification")
    assert accuracy(train, test, learned(train)) > 0.98


def test_rows_count_by_their_weights():
    x = np.random.default_rng(0).uniform(size=(600, 2))
    lies = (np.arange(600) % 2 == 1) & (np.arange(600) < 300)
    train, test = halves(x, np.where(lies, 1 - x[:, 0], x[:, 0]), "regression", np.where(lies, 0.01, 1))
    assert np.abs(answers(train, test, learned(train)) - test.targets).mean() < 0.04


@pytest.mark.parametrize("classes", [70, 300])
def test_many_classes_are_learned_in_few_dimensions(classes):
    random = np.random.default_rng(0)
    y = np.arange(8 * classes) % classes
    signal = random.normal(size=(classes, 6))[y] + random.normal(0, 0.1, (len(y), 6))
    train, test = halves(np.hstack([signal, random.normal(size=(len(y), 20))]), y, "classification")
    settings = learned(train)
    assert accuracy(train, test, settings) > 0.9 > 0.5 > accuracy(train, test, PLAIN)
    assert Model(train, settings).vectors.shape[1] <= 60


def test_too_few_rows_or_one_class_give_plain_knn(lesson):
    before = replace(PLAIN, **lesson.changes)
    for rows in (np.arange(49), np.flatnonzero(TRAIN.targets == 0), np.arange(0)):
        found = learn(TRAIN.take(rows), before)
        assert (replace(before, **found.changes), found.score, found.is_better) == (PLAIN, None, False)


def test_what_the_user_fixed_stays():
    given = replace(PLAIN, k=7, metric="manhattan", feature_weights={"noise0": 0}, max_distance=50)
    found = learn(TRAIN, given, kept=["k", "feature_weights"])
    assert not {"k", "metric", "scale", "feature_weights"} & set(found.changes)
    assert "noise0" not in found.changes["learned_distance"]["features"]
    assert accuracy(TRAIN, TEST, replace(given, **found.changes)) > 0.9


def test_an_array_can_keep_its_geometry_and_learn_only_the_vote():
    random = np.random.default_rng(0)
    x = random.uniform(size=(300, 2))
    y = x[:, 0] + random.normal(size=300)
    found = learn(dataset(x, y, "regression"), Settings(), learns_distance=False)
    assert not set(ENCODING) & set(found.changes)
    assert found.changes["k"] > 5
    others = KNeighborsRegressor(5).fit(x, y).predict(None)
    assert found.plain_score == pytest.approx(np.sqrt(np.mean((others - y) ** 2)), rel=1e-3)


def test_a_sample_keeps_the_rare_classes_and_the_changed_rows(monkeypatch):
    monkeypatch.setattr(learner, "MOST_ROWS", 200)
    train, test = halves(X, np.where(X["region"] == "isle", "leaves", Y), "classification")
    on_isle = X["region"] == "isle"
    found = learn(train, PLAIN, changed=np.flatnonzero(on_isle[:600]))
    assert 200 < found.rows < 260
    assert (answers(train, test, replace(PLAIN, **found.changes)) == test.targets)[on_isle[600:]].all()


def test_trees_that_are_read_wrongly_are_refused(monkeypatch):
    predict = HistGradientBoostingRegressor.predict
    monkeypatch.setattr(
        HistGradientBoostingRegressor, "predict", lambda self, rows: predict(self, rows) + 0.01
    )
    x = np.random.default_rng(0).uniform(size=(100, 2))
    with pytest.raises(Error, match="cannot read the trees of scikit-learn"):
        learn(dataset(x, x[:, 0], "regression"), PLAIN)


@pytest.mark.filterwarnings("ignore::ibldb.errors.Notice")
@hypothesis.settings(max_examples=6, phases=[hypothesis.Phase.generate])
@hypothesis.given(
    seed=st.integers(0, 10**6), size=st.integers(50, 90), classes=st.sampled_from([0, 2, 4, 45])
)
def test_any_small_and_ragged_table_can_be_learned_and_served(seed, size, classes):
    random = np.random.default_rng(seed)
    columns = {
        "far": random.normal(size=size) * 10.0 ** random.integers(-6, 12, size),
        "sparse": np.where(random.random(size) < 0.97, np.nan, 1.0),
        "flag": random.random(size) < 0.05,
        "kind": [None if draw < 0.1 else f"k{int(draw**4 * 12)}" for draw in random.random(size)],
        "same": np.ones(size),
    }
    columns = {"x": random.normal(size=size)} | {
        name: c for name, c in columns.items() if random.random() < 0.6
    }
    y = (columns["x"].argsort().argsort() / size) ** 3
    data = dataset(
        columns, (y * classes).astype(int) if classes else y, "classification" if classes else "regression"
    )
    settings = learned(data, seed=seed)
    assert Model(data, settings).predict(data).answered.all()


@pytest.mark.parametrize("wild", [999_999_999, -1e6])
def test_one_wild_target_does_not_spoil_the_distance(wild):
    features = np.random.default_rng(0).normal(size=(600, 6))
    amounts = 10 * features[:, 0]
    amounts[3] = wild
    train, test = halves({f"x{i}": column for i, column in enumerate(features.T)}, amounts, "regression")
    found, plain = (
        np.median(np.abs(answers(train, test, settings) - test.targets))
        for settings in (learned(train), PLAIN)
    )
    assert found < plain / 3


def test_many_wide_rows_get_networks_which_find_what_no_line_can(monkeypatch):
    monkeypatch.setattr(ensemble, "_MANY_WIDE_ROWS", 600)
    monkeypatch.setattr(networks, "_ROUNDS", 4)
    monkeypatch.setattr(networks, "_BATCH", 96)
    random = np.random.default_rng(0)
    hidden = random.normal(size=(1200, 10))
    X, y = hidden @ random.normal(size=(10, 260)), hidden[:, 0] * hidden[:, 1] > 0
    train, test = halves(X, y, "classification")
    lesson = learn(train, Settings(scale="none"))
    assert lesson.choice.startswith("networks")
    chosen = replace(Settings(scale="none"), **lesson.changes)
    assert accuracy(train, test, chosen) > accuracy(train, test, Settings(scale="none")) + 0.05
