"""What a user sees of a learned distance: the voters and their weights, unusual rows, duplicates and gaps."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ibldb
from ibldb.errors import Notice
from ibldb.postgres.session import Session
from ibldb.settings import Learned


def table(size, seed):
    """`twin` goes with `a`, a gap in `income` says much, and the noise says nothing."""
    rng = np.random.default_rng(seed)
    rows = pd.DataFrame(rng.normal(size=(size, 5)), columns=["a", "b", "income", "noise", "hum"])
    rows["twin"] = rows.a + 0.3 * rng.normal(size=size)
    rows["kind"] = rng.choice(["p", "q", "r"], size, p=[0.6, 0.2, 0.2])
    rows["income"] = rows.income.where(rng.random(size) > 0.3)
    return rows, expected(rows, rows.a) + 0.2 * rng.normal(size=size)


def expected(rows, a):
    return 3 * a + 2 * (rows.b > 0) + 3 * rows.income.isna() + 2 * (rows.kind == "q")


X, Y = table(800, 0)
QUERIES, TRUTH = table(200, 1)
ROW = X.dropna().iloc[0].to_dict()
OWN = int(X.dropna().index[0])
TUNED = {
    "feature_weights": Learned({"noise": 0.001, "hum": 0.001}),
    "projection": Learned({"a": [3, 0], "twin": [0, 1], "b": [1, 1]}),
}


@pytest.fixture(scope="module")
def learned(shared_db):
    c = shared_db.create("learned", X, Y, history_days=1, learn=True)
    assert c.settings.learned_distance and c.settings.k > 10
    return c


@pytest.fixture(scope="module", params=["learned_distance", *TUNED])
def ignoring(request, shared_db, learned):
    """A collection whose distance hardly sees the noise, with three further rows."""
    options = {request.param: TUNED.get(request.param) or learned.settings.learned_distance}
    extra = pd.DataFrame(
        [ROW | {"noise": ROW["noise"] + 2}, ROW | {"hum": ROW["hum"] + 0.01}, ROW | {"hum": 60}]
    )
    rows, targets = pd.concat([X, extra], ignore_index=True), [*Y, *[Y[OWN]] * 3]
    return shared_db.create(request.param, rows, targets, **options)


@pytest.fixture(scope="module")
def uneven(shared_db):
    return shared_db.create(
        "uneven", {"x": np.arange(30) % 11}, X.kind[:30], sample_weight=np.arange(30) % 4 + 1
    )


def plain_distances(query):
    numbers = X.drop(columns="kind")
    offsets = (numbers.fillna(numbers.median()) - pd.Series(query).drop("kind")) / numbers.std(ddof=0)
    return np.sqrt((offsets.astype(float) ** 2).sum(axis=1) + 2 * (X.kind != query["kind"])).to_numpy()


def test_the_weights_are_the_vote_and_the_ten_heaviest_are_shown(learned):
    (found,) = learned.explain(QUERIES[:1])
    assert len(found.neighbors) == len(found.weights) >= learned.settings.k
    assert sum(found.weights) == pytest.approx(1)
    assert np.dot(found.weights, [near.target for near in found.neighbors]) == pytest.approx(found.value)
    shown = re.findall(r"^(\d+) +([\d.]+)%", str(found), re.MULTILINE)
    heaviest = np.argsort(found.weights)[::-1][:10]
    assert [int(id) for id, _ in shown] == [found.neighbors[place].id for place in heaviest]
    for said in (str(found), found._repr_html_()):
        rest = re.search(rf"The other {len(found.neighbors) - 10} hold ([\d.]+)% of the vote", said)
        assert sum(float(weight) for _, weight in shown) + float(rest[1]) == pytest.approx(100, abs=0.6)


def test_weights_allow_for_sample_weights_class_weights_and_smoothing(shared_db):
    targets, weights = ["a", "b"] * 6, [1.0] * 11 + [5.0]
    c = shared_db.create("few", {"x": np.arange(12.0)}, targets, sample_weight=weights, k=12)
    (found,) = c.explain({"x": 0}, class_weights={"b": 2}, smoothing=3)
    # The frequencies are 6/16 and 10/16, and vote as three neighbours of the mean weight, 16/12.
    cast, prior = np.array(weights) * ([1, 2] * 6), 4 * np.array([6, 2 * 10]) / 16
    assert found.weights == pytest.approx(cast / (cast.sum() + prior.sum()))
    assert found.probabilities["a"] == pytest.approx((6 + prior[0]) / (cast.sum() + prior.sum()))
    assert re.findall(r"^(\d+) ", str(found), re.MULTILINE)[:2] == ["11", "1"]
    assert "The other 2 hold 6.2% of the vote, and the class frequencies 20.0%." in str(found)
    assert "weight" not in str(c.explain({"x": 0}, k=5)[0])


def test_a_slight_smoothing_does_not_clutter_an_explanation(shared_db):
    c = shared_db.create("slight", {"x": np.arange(40.0)}, [f"c{i // 4}" for i in range(40)], k=4)
    (found,) = c.explain({"x": 1.4}, smoothing=0.12)
    assert min(found.probabilities.values()) > 0
    assert "Vote: c0 97%\n" in str(found)
    assert found.notes == ()


def test_the_rows_that_are_shown_look_like_the_query(shared_db):
    """Only two of the features bear on these classes, so a distance that is free to would ignore the rest."""
    classes = np.sin(2 * X.a) + X.b + np.random.default_rng(2).normal(size=len(X)) > 0
    c, queries, ranks = shared_db.create("alike", X, classes, learn=True), QUERIES.dropna()[:40], []
    assert c.settings.learned_distance
    for query, found in zip(queries.to_dict("records"), c.explain(queries), strict=True):
        distances = plain_distances(query)
        ranks += [np.mean(distances < distances[near.id]) for near in found.neighbors[:10]]
    assert np.median(ranks) <= 0.05


@pytest.mark.filterwarnings("ignore:Unseen categories")
def test_a_feature_has_a_share_as_far_as_the_neighbours_values_would_move_the_query(shared_db, learned):
    query = ROW | {"b": 2.5, "income": None}
    (found,) = learned.explain(query)
    # A collection under the same distance measures each move, from a stored copy of the query.
    ruler = shared_db.create("ruler", X, Y, learned_distance=learned.settings.learned_distance)
    ruler.add([query], [0.0], metadata=[{"is_query": True}])
    moves = {}
    for name in query:
        moved = [query | {name: near.features[name]} for near in found.neighbors[:10]]
        squares = [near.distance**2 for (near,) in ruler.neighbors(moved, where={"is_query": True})]
        moves[name] = sum(squares)
    shares = {name: move / sum(moves.values()) for name, move in moves.items()}
    assert found.contributions == pytest.approx(shares, abs=1e-3)


def test_a_row_that_is_absurd_in_an_ignored_feature_is_unusual(ignoring):
    ordinary, absurd = ignoring.explain([ROW | {"noise": 0.5}, ROW | {"noise": 50}])
    assert not ordinary.unusual and ordinary.outlier_score < 1
    assert absurd.unusual and absurd.outlier_score > 5
    assert absurd.notes[0].endswith("above all noise.")
    assert ignoring.explain({"a": 0, "noise": 50})[0].unusual
    assert ignoring.explain(ROW | {"noise": 50}, where={"kind": "p"})[0].unusual
    assert sum(found.unusual for found in ignoring.explain(QUERIES[:60])) <= 1
    audit = ibldb.audit(ignoring, reduce=False)
    assert [outlier.id for outlier in audit.outliers] == [802]
    assert "feature hum" in audit.outliers[0].evidence
    assert not audit.conflicts


def test_rows_that_differ_in_an_ignored_feature_are_no_duplicates(ignoring):
    for k in (None, 5):
        (close,) = ignoring.similar(OWN, k=k, max_distance=0.3)
        assert [near.id for near in close] == [801]
    assert ibldb.evaluate(ignoring).duplicates == 0


def test_max_distance_is_a_plain_distance_where_the_unit_is_learned(learned):
    query = ROW | {"noise": ROW["noise"] + 0.1}
    distances = plain_distances(query)
    within = {
        row: pytest.approx(distances[row], abs=1e-4) for row in np.flatnonzero(distances <= 1.5).tolist()
    }
    for options in ({}, {"as_of": learned.history()[0].number}):
        (close,) = learned.neighbors(query, k=None, max_distance=1.5, **options)
        assert {near.id: near.distance for near in close} == within
    (found,), (everyone,) = learned.explain(query, max_distance=1.5), learned.explain(query)
    assert [near.id for near in found.neighbors] == [
        near.id for near in everyone.neighbors if near.id in within
    ]
    assert learned.predict(query, max_distance=1.5)[0] == pytest.approx(found.value)
    with pytest.warns(Notice, match="within max_distance"):
        assert np.isnan(learned.predict(ROW | {"noise": 9}, max_distance=1.5)[0])
    (close,) = learned.neighbors({"a": 0.0}, k=None, max_distance=0.75)
    assert {near.id for near in close} == set(X.index[X.a.abs() / X.a.std(ddof=0) <= 0.75])


@pytest.mark.parametrize("lacking", ["a", "kind"])
def test_a_partial_query_errs_about_as_little_as_its_features_allow(learned, lacking):
    best = expected(QUERIES, QUERIES.twin / 1.09)
    if lacking == "kind":
        best = expected(QUERIES.assign(kind="p"), QUERIES.a) + 0.4
    whole = np.mean((learned.predict(QUERIES) - TRUTH) ** 2)
    error = np.mean((learned.predict(QUERIES.assign(**{lacking: None})) - TRUTH) ** 2)
    assert error < 1.2 * (np.mean((best - TRUTH) ** 2) + whole)


def test_a_gap_says_nothing_in_a_query_that_lacks_most_features_or_under_skip_all(learned):
    typical = {"a": 0, "twin": 0, "b": 1, "kind": "p", "noise": 0, "hum": 0}
    assert learned.predict(typical)[0] == pytest.approx(2 + 3, abs=0.5)
    assert learned.predict(typical, on_missing="skip_all")[0] == pytest.approx(2 + 3 * 0.3, abs=0.6)
    assert learned.predict({"a": 0, "b": 1})[0] == pytest.approx(2 + 3 * 0.3 + 2 * 0.2, abs=0.6)


def test_a_partial_query_takes_the_ordinary_search(learned, monkeypatch):
    query, sent, rows = ROW | {"a": None}, [], Session.rows
    (found,) = learned.explain(query)
    assert found.notes == ("the query lacks a, which is estimated from the other features.",)
    assert found.contributions["a"] == 0
    assert learned.predict([ROW, query, {"b": 1}])[1] == pytest.approx(found.value)
    monkeypatch.setattr(
        Session, "rows", lambda *given, **named: sent.append(given[1]) or rows(*given, **named)
    )
    learned.predict(ROW)
    learned.predict(query)
    assert sent == [sent[0]] * 2


def test_suggest_finds_a_region_that_differs_only_in_an_ignored_feature(shared_db, learned):
    pool = QUERIES.assign(hum=QUERIES.hum + 30 * (QUERIES.index >= 180))
    options = {"learned_distance": learned.settings.learned_distance, "unlabelled": "keep"}
    c = shared_db.create("pool", pd.concat([X, pool]), [*Y, *[None] * len(pool)], **options)
    assert c.suggest(1)[0].features["hum"] > 20


@pytest.mark.parametrize("effect", [0, 6])
def test_a_rare_gap_is_estimated_unless_it_goes_with_the_target(shared_db, effect):
    rows = X[["a", "twin", "b"]].assign(a=X.a.where(X.index % 25 > 0))
    c = shared_db.create("rare", rows, 3 * X.a + effect * rows.a.isna(), replace=True, learn=True)
    (found,) = c.explain({"twin": 0.5, "b": 0})
    assert ("estimated" in found.notes[-1]) == (effect == 0)
    assert found.value == pytest.approx(1.5 + effect, abs=1.5 if effect else 0.4)


@given(st.data())
@settings(max_examples=15, derandomize=True, deadline=None)
def test_under_any_vote_the_weights_of_a_class_add_up_to_its_share(uneven, data):
    options = {
        "k": data.draw(st.integers(1, 30)),
        "weights": data.draw(st.sampled_from(["uniform", "distance", "gaussian", "softmax"])),
        "class_weights": data.draw(st.sampled_from([None, "balanced", {"p": 3}])),
    }
    (found,) = uneven.explain({"x": data.draw(st.integers(0, 12))}, **options)
    for label, share in found.probabilities.items():
        voters = zip(found.neighbors, found.weights, strict=True)
        assert sum(weight for near, weight in voters if near.target == label) == pytest.approx(share)
