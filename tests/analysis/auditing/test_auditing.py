import csv
import json
from dataclasses import asdict

import numpy as np
import pytest
from sklearn.datasets import load_digits, make_blobs
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor, NearestNeighbors

import ibldb
from ibldb.analysis import knn_graph
from ibldb.errors import InvalidInput
from ibldb.learning import dataset

DIGITS, TRUTH = load_digits(return_X_y=True)


def stored(db, X, y, task="classification", **settings):
    c = db.create("c", task=task, replace=True, index=False, **settings)
    c.add(X, y, ids=range(len(y)))
    return c


def flipped(seed):
    rng, labels = np.random.default_rng(seed), TRUTH.copy()
    flips = rng.choice(len(labels), len(labels) // 20, replace=False)
    labels[flips] = (labels[flips] + rng.integers(1, 10, len(flips))) % 10
    return labels, set(flips.tolist())


def ids(findings):
    return [finding.id for finding in findings]


@pytest.mark.parametrize("seed", range(4))
def test_nine_in_ten_of_the_top_ranked_are_flipped_labels(shared_db, seed):
    labels, flips = flipped(seed)
    top = ibldb.audit(stored(shared_db, DIGITS, labels), reduce=False).wrong_labels[: len(flips)]
    assert len(flips & set(ids(top))) >= 0.9 * len(flips)
    assert sum(finding.proposed == TRUTH[finding.id] for finding in top) >= 0.9 * len(flips)


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
def test_the_search_for_large_collections_finds_nearly_the_same(shared_db, monkeypatch, metric):
    for name, value in {"_EXACT_WORK": 0, "_AXES": 24, "_POOL": 900}.items():
        monkeypatch.setattr(knn_graph, name, value)
    labels, flips = flipped(0)
    result = ibldb.audit(stored(shared_db, DIGITS, labels, metric=metric), reduce=False)
    top = result.wrong_labels[: len(flips)]
    assert len(flips & set(ids(top))) >= 0.9 * len(flips)
    exact = NearestNeighbors(n_neighbors=11, metric=metric).fit(DIGITS).kneighbors(DIGITS[ids(top)])[1]
    assert np.mean([np.isin(f.neighbors, row) for f, row in zip(top, exact, strict=True)]) > 0.9
    assert "approximate" in str(result)


def test_wrong_amounts_are_ranked_first_even_where_the_noise_varies(shared_db):
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(600, 2))
    truth = 10 * X[:, 0]
    y = truth + rng.normal(size=600) * (0.1 + X[:, 1])
    y[:12] += rng.choice([-12, 12], 12)
    found = ibldb.audit(stored(shared_db, X, y, "regression"), reduce=False).wrong_labels
    assert set(ids(found[:12])) == set(range(12))
    assert len(found) <= 15
    assert all(abs(finding.proposed - truth[finding.id]) < 1.5 for finding in found)
    assert found[0].neighbors == np.linalg.norm(X - X[found[0].id], axis=1).argsort()[1:11].tolist()


def test_clean_data_has_no_findings_even_when_its_classes_are_tiny(shared_db):
    X, y = make_blobs(120, n_features=12, centers=40, random_state=0)
    result = ibldb.audit(stored(shared_db, X, y))
    assert (result.wrong_labels, result.conflicts, result.outliers) == ([], [], [])
    assert set(y[result.reduction.keep]) == set(y)


def test_conflicts_name_the_dissenters_and_neighbours_settle_a_draw(shared_db):
    X = np.r_[np.arange(40), 5, [30] * 500][:, None]
    y = ["low"] * 20 + ["high"] * 20 + ["high"] + ["high"] * 499 + ["low"]
    found = {finding.id: finding for finding in ibldb.audit(stored(shared_db, X, y)).conflicts}
    assert {id_: finding.proposed for id_, finding in found.items()} == {540: "high", 40: "low", 5: None}
    assert found[540].evidence == "501 identical rows: 500 × high, 1 × low"
    assert found[5].neighbors == [40]


def test_a_value_in_the_wrong_unit_is_an_outlier_despite_its_copies(db):
    rng = np.random.default_rng(0)
    rows = [{"mass": rng.normal(4000, 300), "site": "ab"[i % 2], "y": "pq"[i % 2]} for i in range(200)]
    c = db.create("birds", rows, target="y")
    wrong = c.add([{"mass": 4e6, "site": "a", "y": "p"}] * 12)
    found = ibldb.audit(c).outliers[:12]
    assert set(ids(found)) == set(wrong)
    assert "in feature mass" in found[0].evidence


def test_a_row_that_is_mostly_missing_is_not_accused(db):
    rows = [{"a": i + 0.5, "b": i + 0.5, "y": "rare" if i > 30 else "usual"} for i in range(40)]
    c = db.create("gaps", [*rows, {"a": None, "b": None, "y": "rare"}], target="y")
    assert ibldb.audit(c).wrong_labels == []


def test_the_smaller_set_does_about_as_well_on_rows_that_the_audit_never_saw(shared_db):
    new, old = np.split(np.random.default_rng(0).permutation(len(TRUTH)), [500])
    X, y = DIGITS[old], TRUTH[old]
    c = stored(shared_db, X, y)
    result = ibldb.audit(c)
    smaller = result.reduction
    assert sorted(smaller.keep + smaller.drop) == list(range(len(y)))
    assert len(smaller.keep) < 0.45 * len(y)
    full, small = (
        KNeighborsClassifier().fit(X[rows], y[rows]).score(DIGITS[new], TRUTH[new])
        for rows in (slice(None), smaller.keep)
    )
    assert small > full - 0.015
    assert smaller.score == pytest.approx(small, abs=0.025)
    assert smaller.recommended
    assert [instance.target for instance in c.get(range(len(y)))] == y.tolist()
    json.dumps(asdict(result), allow_nan=False)


def test_the_smaller_set_works_in_regression(shared_db):
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(3000, 2))
    y = 3 * X.sum(axis=1) + rng.normal(0, 0.3, 3000)
    keep = ibldb.audit(stored(shared_db, X[:1000], y[:1000], "regression")).reduction.keep
    full, small = (
        np.std(KNeighborsRegressor().fit(X[rows], y[rows]).predict(X[1000:]) - y[1000:])
        for rows in (slice(1000), keep)
    )
    assert len(keep) < 650
    assert small < 1.1 * full


@pytest.mark.parametrize("copies", [1, 2])
def test_the_smaller_set_scores_as_chance_on_random_labels(shared_db, copies):
    rng = np.random.default_rng(0)
    X, y = np.tile(rng.normal(size=(600, 3)), (copies, 1)), np.tile(rng.integers(2, size=600), copies)
    result = ibldb.audit(stored(shared_db, X, y, k=1))
    assert result.reduction.score == pytest.approx(0.5, abs=0.12)
    assert result.reduction.full_score == pytest.approx(0.5, abs=0.12)
    assert "Review them before relabelling" in str(result)


def test_heavy_duplicates_are_not_accused_by_chance_and_shrink_to_their_majorities(shared_db):
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(2000, 2))
    y = X[:, 0] ^ X[:, 1] ^ (rng.random(2000) < 0.3)
    result = ibldb.audit(stored(shared_db, X, y))
    assert result.wrong_labels == []
    keep = result.reduction.keep
    assert len(keep) < 50
    answers = KNeighborsClassifier().fit(X[keep], y[keep]).predict([[0, 0], [0, 1], [1, 0], [1, 1]])
    assert answers.tolist() == [0, 1, 1, 0]


@pytest.fixture
def flawed(db):
    c = db.create("flawed", task="classification")
    names = [f"=id{i}" for i in range(42)]
    c.add(np.r_[np.arange(40), 5, 1000][:, None], ["=low"] * 20 + ["high"] * 22, ids=names)
    return c


def test_the_file_has_one_row_for_each_id_and_keeps_a_target_without_a_proposal(flawed, tmp_path):
    assert ibldb.audit(flawed).save(tmp_path / "audit.csv") == 3
    with (tmp_path / "audit.csv").open(encoding="utf-8") as stream:
        header, *rows = csv.reader(stream)
    assert header == ["id", "target", "current", "finding", "score", "evidence"]
    assert [row[:4] for row in rows] == [
        ["'=id40", "'=low", "high", "wrong label; conflict"],
        ["'=id5", "'=low", "'=low", "conflict"],
        ["'=id41", "high", "high", "outlier"],
    ]


def test_a_sampled_audit_says_so_and_proposes_no_deletions(shared_db, monkeypatch):
    monkeypatch.setattr(dataset, "_FIRST_LOOK", 200)
    monkeypatch.setattr(dataset, "_MOST_ROWS", 200)
    result = ibldb.audit(stored(shared_db, DIGITS[:600], TRUTH[:600]))
    assert result.examined < result.total == 600
    assert result.reduction is None
    assert "a sample of" in str(result)


@pytest.mark.parametrize(
    ("X", "y", "task", "said"),
    [
        ([[1], [2]], ["a", "b"], "classification", "Labels were not judged"),
        (np.arange(60)[:, None], ["a"] * 60, "classification", "only one class"),
        (np.ones((60, 2)), ["a"] * 59 + ["b"], "classification", "60 identical rows"),
        (np.arange(60)[:, None], [0.0] * 60, "regression", "wrong labels: none"),
    ],
)
def test_degenerate_collections_are_handled(shared_db, X, y, task, said):
    assert said in str(ibldb.audit(stored(shared_db, X, y, task)))


def test_bad_options_and_an_empty_collection_are_refused(db):
    c = db.create("empty")
    for options, message in [({}, "Add more"), ({"k": 1}, "k must"), ({"reduce": "no"}, "reduce must")]:
        with pytest.raises(InvalidInput, match=message):
            ibldb.audit(c, **options)
