"""With a time, newer look-alikes take over from older ones."""

import asyncio
import math
from collections import Counter
from datetime import UTC, date, datetime

import numpy as np
import pandas as pd
import pytest

import ibldb
from ibldb import aio
from ibldb.errors import InvalidInput

KERNELS = {
    "uniform": lambda distance, furthest: 1,
    "gaussian": lambda distance, furthest: math.exp(-2 * (distance / (furthest or 1)) ** 2),
    "softmax": lambda distance, furthest: math.exp(-distance),
}


def shares_by_hand(rows, x, k, weights, recency):
    """Each voter's share, by its position. The rows are (x, day, weight)."""
    newest_first = sorted(range(len(rows)), key=lambda i: (rows[i][1], i), reverse=True)
    nearest = sorted(newest_first, key=lambda i: abs(rows[i][0] - x))[:k]
    furthest = abs(rows[nearest[-1]][0] - x)
    votes = {i: rows[i][2] * KERNELS[weights](abs(rows[i][0] - x), furthest) for i in nearest}
    voters = [i for i in newest_first if i in votes]
    kept = {
        i: votes[i] * math.prod(1 - recency * min(1, votes[j] / votes[i]) for j in voters[:place])
        for place, i in enumerate(voters)
    }
    return {i: vote / sum(kept.values()) for i, vote in kept.items()}


def crowded(size, seed=0):
    """Few values and few days, in no order, so that points are crowded and distances and times tie."""
    rng = np.random.default_rng(seed)
    columns = {"x": rng.integers(5, size=size) * 1.0, "day": rng.integers(30, size=size)}
    return pd.DataFrame(columns | {"w": rng.choice([0.5, 1, 3], size), "y": rng.choice(list("abc"), size)})


@pytest.mark.parametrize(
    ("k", "weights", "recency"),
    [(1, "uniform", 1), (5, "uniform", 0.7), (25, "gaussian", 0.2), (90, "softmax", 0.5)],
)
def test_every_way_of_searching_gives_the_shares_of_the_rule(db, k, weights, recency):
    frame = crowded(150)
    vote = {"k": k, "weights": weights, "recency": recency}
    c = db.create("c", frame, target="y", time="day", sample_weight="w", scale="none", history_days=1, **vote)
    rows = list(zip(frame.x, frame.day, frame.w, strict=True))
    queries = [{"x": x} for x in (0.0, 1.5, 2.25, 7.0)]
    expected = [shares_by_hand(rows, query["x"], **vote) for query in queries]
    by_class = [[sum(s for i, s in own.items() if frame.y[i] == y) for y in "abc"] for own in expected]
    for options in (
        {},
        {"search": "bulk"},
        {"as_of": c.history()[0].number},
        {"where": {"day": {"$gte": 0}}},
    ):
        assert c.predict_proba(queries, **options) == pytest.approx(np.array(by_class), abs=1e-5)
    for query, own in zip(queries, expected, strict=True):
        (explained,) = c.explain(query)
        ids = [neighbor.id for neighbor in explained.neighbors]
        assert dict(zip(ids, explained.weights, strict=True)) == pytest.approx(own, abs=1e-5)


def test_an_hnsw_index_gives_the_shares_of_an_exact_search(db):
    rng = np.random.default_rng(0)
    points = rng.normal(size=(3000, 3))[rng.integers(3000, size=4000)]
    frame = crowded(4000).assign(x=points[:, 0], u=points[:, 1], v=points[:, 2]).drop(columns="w")
    c = db.create("c", frame, target="y", time="day", k=7, weights="gaussian", recency=0.7, index="hnsw")
    assert c.info().search == "hnsw"
    queries = frame[:20].assign(x=frame.x[:20] + 0.01)
    assert c.predict_proba(queries) == pytest.approx(c.predict_proba(queries, search="bulk"), abs=1e-4)
    c.add(frame[:1].assign(day=30, y="new"))
    assert c.predict(queries[:1])[0] == "new"


def test_awaited_handles_take_a_time_and_follow_the_newest(url):
    async def answers():
        async with aio.connect(url) as db:
            rows = [{"x": 1.0, "day": day, "y": "old"} for day in range(9)]
            c = await db.create("c", rows, target="y", time="day", recency=0.7)
            await c.add({"x": 1.0, "day": 9, "y": "new"})
            return [(await c.predict({"x": 1.0}, **options))[0] for options in ({}, {"recency": 0})]

    assert asyncio.run(answers()) == ["new", "old"]


@pytest.mark.parametrize("method", ["knn", "lookup"])
def test_a_number_is_the_mean_under_the_same_shares(db, method):
    frame = crowded(120).assign(y=np.arange(120.0) / 7)
    c = db.create("c", frame, target="y", time="day", sample_weight="w", k=4, recency=0.4, method=method)
    shares = shares_by_hand(list(zip(frame.x, frame.day, frame.w, strict=True)), 2.0, 4, "uniform", 0.4)
    assert c.predict({"x": 2.0})[0] == pytest.approx(sum(frame.y[i] * share for i, share in shares.items()))


def test_evaluate_answers_each_later_row_from_all_earlier_ones(db):
    frame = crowded(200, seed=1)
    c = db.create("c", frame, target="y", time="day", sample_weight="w", k=6, recency=0.45, scale="none")
    result = ibldb.evaluate(c, holdout=0.5)
    assert "forward" in result.split
    cut = min(frame.day.unique(), key=lambda day: abs(np.mean(frame.day < day) - 0.5))
    right = []
    for row in frame[frame.day >= cut].itertuples():
        past = frame[frame.day < row.day]
        tally = Counter()
        for i, share in shares_by_hand(past[["x", "day", "w"]].to_numpy(), row.x, 6, "uniform", 0.45).items():
            tally[past.y.iloc[i]] += share
        right.append(tally.most_common(1)[0][0] == row.y)
    assert result.score == pytest.approx(np.mean(right))


@pytest.mark.parametrize(
    "times",
    [
        [1, 2.5, 10],
        [date(2024, 12, 31), date(2025, 1, 2), date(2025, 10, 1)],
        ["2025-01-01T12:00+05:00", datetime(2025, 1, 1, 8, tzinfo=UTC), pd.Timestamp("2025-01-01 09:00")],
    ],
)
def test_the_time_orders_the_rows_and_is_no_feature(db, times):
    rows = [{"x": 1.0, "when": times[i], "y": f"y{i}"} for i in (1, 2, 0)]
    c = db.create("c", rows, target="y", time="when", recency=0.9)
    assert (c.info().time, list(c.info().features)) == ("when", ["x"])
    assert list(c.predict([{"x": 1.0}, {"x": 1.0, "when": times[0]}])) == ["y2", "y2"]


def test_rows_without_a_time_and_relabelled_rows_are_the_newest(db, tmp_path):
    rows = [{"x": 1.0, "day": day, "y": "old"} for day in range(40)]
    c = db.create(
        "c", [{"x": 1.0, "y": "undated"}, *rows], target="y", time="day", recency=0.7, history_days=1
    )

    def answer():
        return c.predict({"x": 1.0})[0]

    assert answer() == "undated"
    c.add({"x": 1.0, "day": 3, "y": "late news"})
    assert answer() == "undated"
    c.relabel({1: "relabelled"})
    relabelling = c.history()[0].number
    assert (answer(), c.get(1)[0].metadata) == ("relabelled", {"day": 0})
    c.export(tmp_path / "c.parquet")
    assert db.restore(tmp_path / "c.parquet", "copy").predict({"x": 1.0})[0] == "relabelled"
    c.undo(relabelling)
    assert answer() == "undated"
    c.add({"x": 1.0, "y": "added"})
    c.add({"x": 1.0, "day": 5, "y": "old"}, ids=[6], sample_weight=[1.1], replace=True)
    assert answer() == "added"
    c.add({"x": 1.0, "day": 5, "y": "replaced"}, ids=[6], replace=True)
    assert answer() == "replaced"
    c.add({"x": 1.0, "day": 40, "y": "next day"})
    assert answer() == "next day"


@pytest.mark.parametrize("value", ["soon", "12:30", True, [1], "2025-01-01"])
def test_a_time_without_an_order_is_refused_and_nothing_is_stored(db, value):
    c = db.create("c", [{"x": 1.0, "day": 1, "y": "a"}], target="y", time="day", k=1)
    with pytest.raises(InvalidInput, match="'day' of row 1"):
        c.add([{"x": 1.0, "y": "a"}, {"x": 1.0, "day": value, "y": "a"}])
    assert len(c) == 1


def test_recency_needs_a_time(db):
    frame = crowded(30)
    c = db.create("c", frame, target="y", k=3)
    for call in (
        lambda: db.create("d", frame, target="y", recency=0.5),
        lambda: c.configure(recency=0.5),
        lambda: c.predict(frame[:1], recency=0.5),
        lambda: ibldb.tune(c, recency=[0, 0.5]),
    ):
        with pytest.raises(InvalidInput, match="has no time"):
            call()
    with pytest.raises(InvalidInput, match="from 0 to 1"):
        c.configure(recency=1.5)


@pytest.mark.parametrize("roles", [{}, {"metadata_columns": ["day"]}])
def test_a_stored_collection_takes_on_a_time_and_loses_it(db, roles):
    rows = [{"x": 1.0, "day": date(2025, 1, day), "y": f"y{day}"} for day in (2, 9, 1, 5)]
    c = db.create("c", rows, target="y", k=4, history_days=1, **roles)
    c.delete([1])
    deletion = c.history()[0].number
    c.alter(time="day")
    c.configure(recency=0.8)
    assert c.predict({"x": 1.0})[0] == "y5"
    c.undo(deletion)
    assert c.predict({"x": 1.0})[0] == "y9"
    c.alter(drop="day")
    assert (c.info().time, c.settings.recency) == (None, 0)
    c.undo(c.history()[0].number)
    assert (c.settings.recency, c.predict({"x": 1.0})[0]) == (0.8, "y9")


def shops(days, *, drifts, start=0):
    """Each of 20 shops has a label. Where it drifts, two shops change theirs each day; elsewhere a quarter is noise."""
    rng = np.random.default_rng(start)
    labels = np.arange(20) % 4
    rows = []
    for day in range(start, start + days):
        if drifts:
            labels[rng.choice(20, 2)] = rng.integers(4, size=2)
        for shop in range(20):
            is_noise = not drifts and rng.random() < 0.25
            rows.append(
                {"shop": f"s{shop}", "day": day, "y": f"y{rng.integers(4) if is_noise else labels[shop]}"}
            )
    return pd.DataFrame(rows)


def test_learning_follows_drift_and_then_noise(db):
    c = db.create("c", shops(30, drifts=False), target="y", time="day", learn=True)
    assert c.settings.recency < 0.3
    c.add(shops(6, drifts=True, start=30))
    assert c.settings.recency > 0.5
    assert f"recency {c.settings.recency}" in c.describe().learning
    c.add(shops(30, drifts=False, start=36))
    assert c.settings.recency < 0.5
    c.configure(recency=0.65)
    assert "recency 0.65;" in c.describe().learning


@pytest.mark.parametrize("moved", [0, 6])
def test_a_few_moves_let_one_newer_row_take_over_and_exceptions_do_not(db, moved):
    rng = np.random.default_rng(0)
    place = np.arange(1200)
    vendors = np.where(place % 40 == 7, 100 + place, rng.integers(30, size=1200))
    has_moved = (vendors < moved) & (place >= 1080)
    accounts = (vendors + has_moved + 3 * (place % 100 == 0)) % 7
    table = {"vendor": [f"v{vendor}" for vendor in vendors], "day": place // 10}
    c = db.create("c", table, accounts, task="classification", time="day", learn=True)
    c.add({"vendor": "v20"}, [1])
    assert c.predict([{"vendor": "v20"}, {"vendor": "v19"}]).tolist() == [1 if moved else 20 % 7, 19 % 7]


def test_corrections_of_noise_alone_do_not_pass_for_drift(db):
    rng = np.random.default_rng(0)
    x = rng.integers(8, size=900)
    frame = pd.DataFrame(
        {"shop": [f"s{n}" for n in x], "y": (x % 2 == 0) ^ (rng.random(900) < 0.3), "day": range(900)}
    )
    c = db.create("c", frame[:500], target="y", time="day", learn=True)
    wrong = frame[500:][c.predict(frame[500:]) != frame.y[500:]]
    c.correct(wrong.drop(columns="y"), wrong.y)
    assert len(wrong) > 64
    assert c.settings.recency == 0


def test_a_table_sorted_by_class_is_no_drift(db):
    frame = shops(30, drifts=False).sort_values("y")
    assert db.create("c", frame, target="y", ignore=["day"], learn=True).settings.recency == 0
    assert db.create("d", frame, target="y", time="day", learn=True).settings.recency < 0.3


def test_analyses_go_forward_in_time_unasked(db):
    frame = shops(25, drifts=True)
    c = db.create("c", frame.sample(frac=1, random_state=0), target="y", time="day", k=9, weights="distance")
    assert ibldb.tune(c, recency=[0, 0.8]).best == {"recency": 0.8}
    assert ibldb.tune(c, seconds=1).best["recency"] > 0
    c.configure(recency=0.8)
    repeats = (frame.y == frame.groupby("shop").y.shift())[frame.day > 3].mean()
    assert ibldb.evaluate(c).score == pytest.approx(repeats, abs=0.01)
    assert ibldb.diagnose(c).learning_curve[-1].score == pytest.approx(
        (frame.y == frame.groupby("shop").y.shift())[frame.day >= 19].mean()
    )
    c.calibrate(0.8)
    assert "at later times" in str(c.describe())


def test_a_learned_distance_is_not_scored_on_a_future_that_it_saw(db):
    """Each batch has a label by chance, which trees can look up once they have seen a part of that batch."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(480, 3)), columns=list("abc"))
    frame["day"] = np.arange(480) // 12
    frame["batch"] = rng.permutation(40)[frame.day] * 1.0
    frame["y"] = rng.choice(["p", "q"], 40)[frame.day]
    c = db.create("c", frame, target="y", metadata_columns=["day"], learn=True)
    learned = {name: c.settings[name] for name in ("learned_distance", "k", "weights")}
    assert learned["learned_distance"]
    timed = db.create("d", frame, target="y", time="day", **learned)
    assert ibldb.evaluate(timed, holdout=0.5).score < 0.75


def test_doctor_mends_the_indexes_of_the_time(db, sql):
    db.create("c", crowded(30), target="y", time="day", recency=0.5)
    statement = "SELECT indexname FROM pg_indexes WHERE indexdef ~ 'counts_from' ORDER BY 1"
    indexes = sql(statement)
    assert len(indexes) == 2
    for (name,) in indexes:
        sql(f"DROP INDEX ibldb.{name}")
        db.doctor(fix=True)
        assert sql(statement) == indexes


def test_a_replay_answers_as_the_database_did_on_each_day(db):
    """With scopes, corrections, and enough points that queries are searched for in several groups."""
    rng = np.random.default_rng(0)
    frame = (
        crowded(900).drop(columns="w").assign(tenant=rng.choice(["t", "u"], 900), day=np.arange(900) // 90)
    )
    frame["x"] = rng.choice(rng.random(500), 900)
    vote = {"k": 7, "weights": "gaussian", "recency": 0.35, "scale": "none"}
    c = db.create("c", frame[frame.day < 5], target="y", scope="tenant", time="day", **vote)
    right = []
    for _, rows in frame[frame.day >= 5].groupby("day"):
        right += list(c.predict(rows) == rows.y)
        c.correct(rows[:20].drop(columns="y"), rows.y[:20])
        c.add(rows[20:])
    assert ibldb.evaluate(c, holdout=0.5).score == pytest.approx(np.mean(right))
