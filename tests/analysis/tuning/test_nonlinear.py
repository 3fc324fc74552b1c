"""The non-linear distance: learning it, serving it, and judging it honestly."""

import dataclasses
import json
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist
from scipy.special import softmax

import ibldb
from ibldb.analysis.knn_graph import PointSearch
from ibldb.common.artifacts import Artifact
from ibldb.errors import InvalidInput
from ibldb.learning import automatic, blend, distances, ensemble, networks, predictions
from ibldb.learning.dataset import Dataset
from ibldb.learning.examples import Examples
from ibldb.learning.memory import Model
from ibldb.learning.splits import Splitter
from ibldb.model.encoder import Encoder
from ibldb.model.rows import Rows
from ibldb.settings import Settings

pytestmark = pytest.mark.filterwarnings("ignore::ibldb.errors.Notice")


@pytest.fixture(scope="module", autouse=True)
def _small():
    """Few rows, few rounds, and one linear rival."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(automatic, "NETWORK_ROWS", 200)
        patch.setattr(automatic, "_THOROUGH", blend.Effort(rate=0.4))
        patch.setattr(networks, "_ROUNDS", 2)
        patch.setattr(networks, "_BATCH", 96)
        patch.setattr(automatic, "PLAIN", automatic.PLAIN[:1])
        patch.setattr(distances, "LEARNED", distances.LEARNED[:1])
        patch.setattr(distances, "OF_CLASSES", ())
        yield


def table(size, seed):
    """The class follows stripes of `wave`, and flips where `gap` is missing. The other columns say nothing."""
    random = np.random.default_rng(seed)
    wave, missing = random.uniform(0, 6, size), random.random(size) < 0.3
    columns = {"wave": wave * 100 + 5000, "gap": np.where(missing, np.nan, random.normal(size=size))}
    columns |= {"idle": random.normal(size=size), "colour": random.choice(["red", "green", "blue"], size)}
    return columns, np.where((wave.astype(int) % 2 == 0) ^ missing, "even", "odd")


def some(columns, rows):
    return {name: values[rows] for name, values in columns.items()}


X, Y = table(400, 0)
QUERIES, TRUTH = table(400, 1)


@pytest.fixture(scope="module")
def result(shared_db):
    return ibldb.tune(shared_db.create("stripes", X, Y))


@pytest.fixture
def tuned(shared_db, result):
    return shared_db.create(
        "tuned", X, Y, ids=list(range(400)), replace=True, **result.best | {"learn": False}
    )


def test_it_wins_where_no_linear_distance_can_and_scores_as_expected(tuned, result):
    accuracy = np.mean(tuned.predict(QUERIES) == TRUTH)
    linear = max(c.score for c in result.candidates if "trees" not in c.distance)
    assert "trees" in result.candidates[0].distance
    assert accuracy > 0.9 > 0.8 > linear
    assert accuracy > result.score - 2 * result.standard_error
    assert result.tested == 400 == Artifact.from_text(result.best["learned_distance"])["instances"]
    assert max(result.feature_weights, key=result.feature_weights.get) == "wave"
    shares = tuned.explain({name: values[0] for name, values in QUERIES.items()})[0].contributions
    assert set(shares) == set(X)
    assert sum(shares.values()) == pytest.approx(1)


def test_a_row_has_one_vector_in_any_batch_and_after_any_refit(tuned, shared_db):
    snapshot = tuned._snapshot()
    vectors = snapshot.encoder.encode(snapshot.rows)
    singles = [snapshot.encoder.encode(snapshot.rows.take([row]))[0] for row in range(0, 400, 10)]
    np.testing.assert_array_equal(singles, vectors[::10])
    ((own,),) = tuned.neighbors({name: values[7] for name, values in X.items()}, k=1)
    assert (own.id, own.distance) == (7, 0)
    tuned.add(
        QUERIES | {"wave": QUERIES["wave"] * 3, "gap": QUERIES["gap"] + 9}, TRUTH, ids=list(range(400, 800))
    )
    tuned.configure(scale="range")
    np.testing.assert_allclose(tuned._snapshot().encoder.encode(snapshot.rows), vectors, atol=1e-5)


def test_rows_added_after_tuning_improve_the_answers(tuned):
    def beyond(size, seed):
        """Past all that was learned from, where the class follows another rule."""
        columns, _ = table(size, seed)
        return columns | {"wave": columns["wave"] + 800}, np.where(columns["wave"] > 5300, "even", "odd")

    queries, truth = beyond(200, 2)
    before = np.mean(tuned.predict(queries) == truth)
    tuned.add(*beyond(400, 3), ids=list(range(400, 800)))
    assert np.mean(tuned.predict(queries) == truth) > 0.85 > 0.6 > before


def test_relabelling_a_region_with_a_new_class_changes_its_answers_alone(tuned):
    tuned.relabel(dict.fromkeys(np.flatnonzero(X["wave"] < 5200).tolist(), "new"))
    is_new = tuned.predict(QUERIES) == "new"
    assert is_new[QUERIES["wave"] < 5200].mean() > 0.8 > 0.1 > is_new[QUERIES["wave"] > 5200].mean()


def test_new_categories_are_apart_from_the_known_ones_and_from_each_other(tuned):
    row = {"wave": 5150.0, "gap": 0.0, "idle": 0.0}
    tuned.add([row | {"colour": c} for c in ("red", "pink", "teal")], ["odd"] * 3, ids=[900, 901, 902])
    for _ in ("before the refit", "after it"):
        gaps = {n.id: n.distance for n in tuned.neighbors(row | {"colour": "pink"}, k=403)[0]}
        assert gaps[901] == 0 < 0.01 < min(gaps[900], gaps[902])
        tuned.refit()


def test_it_survives_a_saved_result_an_export_and_a_restore(tuned, result, shared_db, tmp_path):
    shares = tuned.predict_proba(QUERIES)
    plain = shared_db.create("plain", X, Y)
    plain.configure(**json.loads(json.dumps(dataclasses.asdict(result)))["best"])
    plain.export(tmp_path / "plain.parquet")
    shared_db.drop("plain")
    shared_db.restore(tmp_path / "plain.parquet")
    np.testing.assert_allclose(shared_db.open("plain").predict_proba(QUERIES), shares)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 3}, "has format 3"),
        ({"hidden": np.zeros(3)}, "proper array 'hidden'"),
        ({"centre": np.zeros(1)}, "'centre' whose shape"),
        ({"scales": np.full(5, np.nan)}, "not finite"),
        ({"gaps": np.array([99])}, "points outside"),
    ],
)
def test_damaged_arrays_are_refused(shared_db, result, changes, message):
    damaged = Artifact({**Artifact.from_text(result.best["learned_distance"]), **changes})
    with pytest.raises(InvalidInput, match=message):
        shared_db.open("stripes").configure(learned_distance=damaged.text)


def test_it_is_refused_for_other_features_and_beside_a_projection(shared_db, result, tuned):
    with pytest.raises(InvalidInput, match="knows none"):
        shared_db.create("unrelated", {"a": [1, 2], "b": [3, 5]}, ["x", "y"]).configure(**result.best)
    with pytest.raises(InvalidInput, match="two distances"):
        tuned.configure(projection={"wave": [1.0]}, learned_distance=result.best["learned_distance"])


def test_rows_that_it_learned_by_heart_do_not_flatter_the_analyses(shared_db, monkeypatch):
    noise = np.random.default_rng(0).normal(size=(300, 30))
    collection = shared_db.create("noise", noise, ["a", "b"] * 150)
    data, rows = Dataset.of(collection._snapshot()), np.arange(300)
    # Whatever the blend that noise happens to favour, the networks shall lead.
    monkeypatch.setattr(blend.Blender, "choose", lambda self: self._try(blend.Blend(1, 0, 0.1, slice(8), 32)))
    effort = blend.Effort(rate=0.4, network_importances=np.ones(30))
    learned = ensemble.LearnedEnsemble(Examples(data, rows, None, 0), effort).artifact(rows)
    collection.configure(learned_distance=learned.text)
    model = Model(data, collection._snapshot().encoder.settings)
    whole = cdist(model.vectors, model.vectors)[model.point][:, model.point].argsort(axis=1)[:, 1:6]
    search = PointSearch(model, 0)
    audited = search.around_instances(search.around_points(5), 5).index
    assert np.mean(data.targets[whole] == data.targets[:, None]) > 0.9
    assert np.mean(data.targets[audited] == data.targets[:, None]) < 0.58
    assert ibldb.evaluate(collection, holdout=0.5).score < 0.6
    assert ibldb.evaluate(collection, cv="loo").score < 0.6
    assert ibldb.diagnose(collection).locality.gain < 0.15


def test_members_keep_from_their_fold_its_groups_and_copies_and_from_a_forward_fold_its_future(
    shared_db, monkeypatch
):
    seen = []
    learn_members = predictions.learn_members
    monkeypatch.setattr(
        predictions,
        "learn_members",
        lambda e, folds, *rest: seen.extend(folds) or learn_members(e, folds, *rest),
    )
    twice = np.r_[0:400, 0:50]
    snapshot = shared_db.create("days", some(X, twice), X["wave"][twice])._snapshot()
    days, rows = np.arange(450) // 10, np.arange(450)
    data = dataclasses.replace(Dataset.of(snapshot), clusters=days)
    forward = Splitter(data, time=days).folds()[-1]
    learned = ensemble.LearnedEnsemble(Examples(data, rows, None, 0), blend.Effort(rate=1), [forward])
    encoder = Encoder(data.schema, data.summary, Settings(learned_distance=learned.artifact(rows)))
    unseen = shared_db.create("unseen", QUERIES, TRUTH)._snapshot().rows.take([0])
    folds = encoder.held_out(Rows.join([snapshot.rows, unseen]))
    assert (set(folds[:-1]), folds[-1], len(seen)) == (set(range(5)), -1, 6)
    for number, fold in enumerate(seen[:5]):
        assert number not in folds[fold.train]
        assert not set(days[fold.train]) & set(days[fold.test])
    assert seen[5].train.max() < forward.test.min()


@pytest.mark.parametrize("are_shares", [False, True])
def test_the_votes_gradient_matches_finite_differences(are_shares):
    random, rows = np.random.default_rng(0), np.arange(12)
    points, weights, clusters = random.normal(size=(12, 2)), random.uniform(0.5, 2, 12), rows // 2
    targets = np.eye(3)[rows % 3] if are_shares else random.normal(size=(12, 1))

    def loss(flat):
        at = flat.reshape(12, 2)
        gaps = np.where(clusters[:, None] == clusters, np.inf, np.sqrt(cdist(at, at, "sqeuclidean") + 1e-3))
        answers = softmax(np.log(weights) - gaps, axis=1) @ targets
        return weights @ (-targets * np.log(answers + 1e-3) if are_shares else (answers - targets) ** 2).sum(
            axis=1
        )

    examples = SimpleNamespace(targets=targets, weights=weights, clusters=clusters, are_shares=are_shares)
    gradient = networks.vote_gradient(points, examples, rows)
    np.testing.assert_allclose(gradient.ravel(), approx_fprime(points.ravel(), loss), atol=1e-3)


def test_separate_test_data_scores_the_whole_ensemble(shared_db):
    collection = shared_db.create("tested", X, Y)
    result = ibldb.tune(collection, test=(QUERIES, TRUTH))
    collection.configure(**result.best)
    assert len(Artifact.from_text(result.best["learned_distance"])["hidden"]) == 5
    assert result.candidates[0].score == np.mean(collection.predict(QUERIES) == TRUTH)


def test_a_partial_query_is_answered_well_and_as_evaluate_answers_it(tuned):
    queries = some(QUERIES, slice(40)) | {"idle": [None] * 40}
    whole = ~np.isnan(queries["gap"])
    assert (tuned.predict(queries) == TRUTH[:40])[whole].mean() > 0.8
    assert ibldb.evaluate(tuned, test=(queries, TRUTH[:40])).knn.score == pytest.approx(
        (tuned.predict(queries) == TRUTH[:40]).mean()
    )


def test_it_knows_its_rows_whatever_the_order_of_the_columns_and_whatever_else_is_stored(
    shared_db, tuned, result
):
    turned = dict(reversed(X.items())) | {"same": np.ones(400)}
    other = shared_db.create("turned", turned, Y, replace=True, **result.best)
    scores = [ibldb.evaluate(c, scoring="brier").score for c in (tuned, other)]
    assert scores[1] == pytest.approx(scores[0], rel=1e-3)


def test_a_configure_changes_only_the_distance_that_it_names(shared_db, result):
    c = shared_db.create("reset", X, Y)
    c.configure(**json.loads(json.dumps(result.best)) | {"learn": False})
    c.configure(feature_weights=None, projection=None)
    assert c.settings.learned_distance == result.best["learned_distance"]
    c.configure(**ibldb.tune(shared_db.create("few", {n: X[n][:15] for n in X}, Y[:15]), holdout=0.5).best)
    assert c.settings.learned_distance is None


def test_absent_or_stretched_features_are_refused(shared_db, tuned, result):
    renamed = shared_db.create("renamed", {("WAVY" if name == "wave" else name): X[name] for name in X}, Y)
    with pytest.raises(InvalidInput, match=r"lacks: \['wave'\]"):
        renamed.configure(**result.best)
    with pytest.raises(InvalidInput, match="only be 0 or 1, and that of 'wave' is 2"):
        tuned.configure(feature_weights={"wave": 2})
    assert (renamed.settings.learned_distance, tuned.settings.feature_weights) == (None, None)


def test_a_text_that_tells_nothing_does_not_move_a_row(shared_db, tuned):
    def worded(columns, seed):
        words = np.random.default_rng(seed).choice(
            ["red", "parcel", "late", "invoice", "pear", "two"], (400, 3)
        )
        return columns | {"note": [" ".join(row) for row in words]}

    c = shared_db.create("worded", worded(X, 0), Y, kinds={"note": "text"})
    c.configure(**ibldb.tune(c).best)
    assert c.settings.learned_distance
    answers = c.predict_proba(worded(QUERIES, 1))
    np.testing.assert_allclose(answers, c.predict_proba(worded(QUERIES, 2)), atol=1e-6)
    assert np.mean(c.predict(worded(QUERIES, 1)) == TRUTH) > np.mean(tuned.predict(QUERIES) == TRUTH) - 0.05
