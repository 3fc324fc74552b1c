"""`decide`: what it accepts, judged by the true risk of each answer, and what it leaves to a person."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

import ibldb
from ibldb.errors import InvalidInput, Notice
from ibldb.repository import reading

NOISE = 0.25


def table(size, seed, noise=NOISE):
    """The class follows `a`, through some noise. `b` has no bearing on it."""
    rng = np.random.default_rng(seed)
    rows = pd.DataFrame({"a": rng.normal(size=size), "b": rng.normal(size=size)})
    return rows.assign(label=np.where(rows.a + noise * rng.normal(size=size) > 0, "up", "down"))


ROWS, QUERIES = table(1200, 0), table(400, 1).drop(columns="label")
SURE = {"a": 1.5, "b": 0.0}


def true_risks(queries, decisions):
    up = norm.cdf(queries.a / NOISE)
    return np.where([decision.value == "up" for decision in decisions], 1 - up, up)


def accepted(decisions):
    return np.array([decision.action == "accept" for decision in decisions])


def calibrated(db, name, rows, **options):
    c = db.create(name, rows, target="label", **{"k": 15} | options)
    c.calibrate()
    return c


@pytest.fixture(scope="module")
def learning(shared_db):
    return shared_db.create("learning", ROWS, target="label", learn=True)


@pytest.fixture(scope="module")
def plain(shared_db):
    return calibrated(shared_db, "plain", ROWS.assign(shop="north"), metadata_columns=["shop"])


@pytest.mark.parametrize("name", ["learning", "plain"])
def test_it_accepts_much_and_keeps_to_the_budget(request, name):
    c = request.getfixturevalue(name)
    for max_error, least in ((0.02, 0.5), (0.08, 0.8)):
        decisions = c.decide(QUERIES, max_error=max_error)
        is_accepted, risks = accepted(decisions), true_risks(QUERIES, decisions)
        assert risks[is_accepted].mean() <= max_error < risks[~is_accepted].mean()
        assert is_accepted.mean() > least
    assert [decision.value for decision in decisions] == c.predict(QUERIES).tolist()
    assert np.abs([decision.confidence for decision in decisions] - (1 - risks)).mean() < 0.07
    assert dict(c.info().automated)[0.02] == pytest.approx(accepted(c.decide(QUERIES)).mean(), abs=0.08)


def test_a_query_that_lacks_a_feature_is_not_accepted_on_the_evidence_of_whole_rows(learning):
    (partial,) = learning.decide({"b": 0.5}, max_error=0.3)
    assert (partial.action, partial.reason) == ("review", "the query lacks a")
    assert partial.confidence <= 0.5


def test_a_far_query_is_unknown_however_its_neighbours_vote(learning):
    far = SURE | {"b": 60}
    assert learning.predict_proba(far).max() > 0.9
    (decision,), (explained,) = learning.decide(far), learning.explain(far)
    assert decision.action == "unknown" and decision.reason.endswith("above all b")
    assert explained.unusual and explained.notes[0] == f"{decision.reason}."


def test_a_voter_that_is_deleted_before_it_is_read_is_no_error(learning, monkeypatch):
    at_keys, calls = reading.at_keys, []

    def gone_at_first(*arguments):
        calls.append(arguments)
        return at_keys(*arguments) if len(calls) > 2 else []

    monkeypatch.setattr(reading, "at_keys", gone_at_first)
    assert learning.decide(SURE)[0].action == "accept" and len(calls) > 2


def test_the_evidence_vouches_for_no_other_settings_or_filter(plain):
    assert plain.decide(SURE, k=15, search="exact")[0].action == "accept"
    for options, said in (({"k": 1}, "overrides"), ({"where": {"shop": "north"}}, "filter")):
        (decision,) = plain.decide(SURE, **options)
        assert decision.action == "review" and said in decision.reason


def test_a_unanimous_vote_has_alternatives_too(plain):
    assert plain.decide(SURE)[0].alternatives == [("down", 0.0)]
    near = {"a": 0.02, "b": 0.0}
    (decision,), (shares,) = plain.decide(near), plain.predict_proba(near)
    assert [share for _, share in decision.alternatives] == [shares.min()] and shares.min() > 0


@pytest.mark.parametrize(
    "options", [{"max_error": 0}, {"max_error": 2}, {"max_error": "2%"}, {"tolerance": -1}, {"tolerance": 1}]
)
def test_a_bad_budget_is_refused(plain, options):
    with pytest.raises(InvalidInput, match=next(iter(options))):
        plain.decide(SURE, **options)


def test_a_plain_collection_needs_calibrate_and_again_once_it_has_changed(shared_db):
    c = shared_db.create("changing", ROWS[:700], target="label", k=15, history_days=1)

    def verdict(**options):
        (decision,) = c.decide(SURE, max_error=0.05, **options)
        return decision.action, "calibrate()" in decision.reason

    assert verdict() == ("review", True)
    c.calibrate()
    calibration = c.history()[0].number
    c.add(QUERIES, [None] * len(QUERIES), unlabelled="keep")
    assert verdict() == ("accept", False)
    c.add(ROWS[700:800])
    assert verdict() == ("review", True) and c.info().automated == []
    assert verdict(as_of=calibration) == ("accept", False)
    c.correct(SURE, ["down"])
    assert c.decide(SURE)[0] == ibldb.Decision(
        "down", 1.0, "accept", [("up", 0.0)], "a correction has exactly these features"
    )


def test_a_tiny_table_has_too_little_evidence_until_it_has_grown(waiting_db):
    rows = table(400, 2, noise=0)
    c = waiting_db.create("tiny", rows[["a", "b"]].to_numpy()[:40], rows.label[:40], learn=True)
    (decision,) = c.decide([[1.0, 0.0]], max_error=0.05)
    assert decision.action == "review" and "too little evidence" in decision.reason
    c.add(rows[["a", "b"]].to_numpy()[40:], rows.label[40:])
    assert c.decide([[1.0, 0.0]], max_error=0.05)[0].action == "accept"


def test_a_learning_collection_without_evidence_gets_it_from_upkeep(db, sql):
    c = db.create("stored", ROWS[["a", "b"]].to_numpy()[:500], ROWS.label[:500], learn=True)
    sql("UPDATE ibldb.collections SET evidence = NULL, revision = nextval('ibldb.revisions')")
    assert "maintain()" in c.decide([[1.5, 0.0]], max_error=0.05)[0].reason
    db.maintain()
    assert c.decide([[1.5, 0.0]], max_error=0.05)[0].action == "accept"
    c.configure(ties="first")
    assert c.decide([[1.5, 0.0]], max_error=0.05)[0].action == "accept"


def test_copies_of_rows_vouch_for_repeats_and_not_for_new_rows(shared_db):
    rows = table(400, 3, noise=50)
    c = calibrated(shared_db, "copies", pd.concat([rows] * 4), k=3)
    assert not accepted(c.decide(QUERIES[:100], max_error=0.1)).any()
    assert accepted(c.decide(rows[:20])).all()


def test_with_groups_the_evidence_is_of_new_groups(shared_db):
    rng = np.random.default_rng(4)
    patients = table(120, 4, noise=50).rename_axis("patient").reset_index()
    rows = pd.concat([patients] * 6).assign(a=lambda rows: rows.a + 1e-4 * rng.normal(size=len(rows)))
    c = calibrated(shared_db, "groups", rows, k=3, metadata_columns=["patient"])
    assert dict(c.info().automated)[0.02] > 0.9
    c.calibrate(groups="patient")
    assert dict(c.info().automated)[0.1] == 0


def test_with_a_time_the_evidence_is_of_the_latest_rows(shared_db):
    rows = table(1600, 5, noise=0).assign(day=np.arange(1600) // 10)
    assert dict(calibrated(shared_db, "steady", rows, time="day").info().automated)[0.03] > 0.8
    rows.loc[1300:, "label"] = np.random.default_rng(0).permutation(rows.label[1300:])
    assert dict(calibrated(shared_db, "upset", rows, time="day").info().automated)[0.1] == 0


def test_a_new_tenant_is_not_accepted_and_learns_nothing_of_the_others(shared_db):
    new = pd.DataFrame({"a": [1.4, 1.5, 1.6], "b": [0.1, 0, -0.1], "label": "own", "tenant": "new"})
    lone = pd.DataFrame({"a": [40.0], "b": [0.0], "label": "secret", "tenant": "old"})
    c = calibrated(shared_db, "tenants", pd.concat([ROWS.assign(tenant="old"), new, lone]), scope="tenant")
    queries = [
        SURE | {"tenant": "old"},
        {"a": 1.45, "b": 0, "tenant": "new"},
        {"a": 40, "b": 0, "tenant": "new"},
    ]
    old, thin, far = c.decide(queries, max_error=0.1)
    assert old.action == "accept" and "own" not in dict(old.alternatives)
    assert (thin.value, thin.action, thin.alternatives) == ("own", "review", [])
    assert thin.reason == "the vote has only 3 instances"
    # That another tenant has this very row makes no difference.
    assert far.action == "unknown" and c.explain(queries[2])[0].unusual
    with pytest.warns(Notice, match="No answer"):
        assert c.decide(SURE | {"tenant": "none"})[0].action == "unknown"


def test_a_split_vote_is_not_accepted_where_all_held_out_votes_were_unanimous(shared_db):
    c = calibrated(
        shared_db, "split", ROWS[ROWS.a.abs() > 0.8].assign(label=lambda rows: np.sign(rows.a).map(str))
    )
    assert c.decide(SURE, max_error=0.05)[0].confidence > 0.9
    c.correct([{"a": 1.5, "b": step / 1000} for step in range(1, 8)], ["-1.0"] * 7)
    (split,) = c.decide(SURE, max_error=0.05)
    assert split.action == "review" and "disagree" in split.reason and split.confidence < 0.6


def test_a_category_that_no_instance_has_is_reviewed(shared_db):
    c = calibrated(shared_db, "kinds", ROWS.assign(kind=["p", "q"] * 600), feature_weights={"kind": 0.01})
    with pytest.warns(Notice, match="Unseen"):
        seen, unseen = c.decide([SURE | {"kind": "p"}, SURE | {"kind": "z"}], max_error=0.05)
    assert (seen.action, unseen.action, unseen.reason) == (
        "accept",
        "review",
        "no instance has the query's kind",
    )


def test_numbers_are_accepted_where_they_are_within_the_tolerance(shared_db):
    def noise(rows):
        return 0.1 * np.exp(1.2 * rows.b)

    prices = ROWS.a + noise(ROWS) * np.random.default_rng(6).normal(size=len(ROWS))
    c = calibrated(shared_db, "prices", ROWS.assign(label=prices))
    shares = []
    for tolerance in (0.25, 1.0):
        decisions = c.decide(QUERIES, max_error=0.05, tolerance=tolerance)
        off = np.array([decision.value for decision in decisions]) - QUERIES.a
        risks = norm.sf(tolerance - off, scale=noise(QUERIES)) + norm.sf(
            tolerance + off, scale=noise(QUERIES)
        )
        assert risks[accepted(decisions)].mean() <= 0.05
        shares.append(accepted(decisions).mean())
    assert 0.3 < shares[0] < 0.8 < shares[1]
    (decision,) = c.decide(SURE)
    assert decision.action == "review" and "tolerance" in decision.reason and len(decision.alternatives) == 3
    assert dict(row[:2] for row in ibldb.evaluate(c, tolerance=0.25).automated)[0.05] == pytest.approx(
        shares[0], abs=0.15
    )


def test_a_text_off_the_topic_is_unknown(shared_db):
    rng = np.random.default_rng(7)
    words = {
        "card": ["card", "lost", "stolen", "pin", "blocked", "wallet"],
        "refund": ["refund", "money", "back", "return", "order", "item"],
    }
    labels = rng.choice(list(words), 300)
    texts = [f"please {' '.join(rng.choice(words[label], 4))} today" for label in labels]
    c = shared_db.create("texts", {"text": texts}, labels, kinds={"text": "text"})
    queries = {"text": ["please my card stolen pin wallet today", "a recipe for lasagna today", "žžž ъъъ"]}
    assert [found.unusual for found in c.explain(queries)] == [False, True, True]
    assert [decision.action for decision in c.decide(queries)] == ["review", "unknown", "unknown"]
    # Among a few unrelated texts no distance is unusual, and sharing nothing still is.
    few = shared_db.create(
        "few", {"text": ["lost card", "money back", "new pin", "hello"]}, list("abab"), kinds={"text": "text"}
    )
    assert [decision.action for decision in few.decide({"text": ["lost pin", "žžž ъъъ"]})] == [
        "review",
        "unknown",
    ]


def test_the_evidence_travels_with_an_export_and_forgets_with_the_rest(shared_db, tmp_path):
    prices = ROWS[:600].assign(label=ROWS.a[:600].mask(ROWS.index[:600] == 7, 1e6))
    c = calibrated(shared_db, "travelling", prices)

    def decided(collection):
        return collection.decide(QUERIES[:50], max_error=0.1, tolerance=0.5)

    def largest_error(collection):
        return collection._handle.entry.evidence.held_out.error.max()

    c.delete(7)
    c.export(tmp_path / "c.parquet")
    assert decided(shared_db.restore(tmp_path / "c.parquet", name="whole")) == decided(c)
    (tmp_path / "c.parquet.history").unlink()
    shared = shared_db.restore(tmp_path / "c.parquet", name="shared")
    assert accepted(decided(shared)).mean() > 0.8 and largest_error(shared) < 10 < largest_error(c)
    c.forget(7)
    assert accepted(decided(c)).mean() > 0.8 and largest_error(c) < 10


def test_an_evaluation_shows_the_share_automated_against_the_mistakes(plain, tmp_path):
    result = ibldb.evaluate(plain)
    assert all(row.mistakes <= row.max_error for row in result.automated)
    assert result.automated[-1].mistakes == pytest.approx(1 - result.score, abs=0.01)
    assert "mistakes among them" in str(result)
    result.save(tmp_path / "report.html")
    assert "The share automated against the mistakes" in (tmp_path / "report.html").read_text()
