"""A query that is identical to a corrected row gets the newest correction's target, and little else changes."""

import asyncio
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ibldb
import ibldb.aio
from ibldb.errors import AlreadyExists, InvalidInput, Notice
from ibldb.postgres.session import Session
from ibldb.repository import catalog

ROW = {"amount": 10, "vendor": "acme"}


def ledger(db, **options):
    """Twenty copies of the row that gets corrected, which would outvote anything."""
    rows = [ROW | {"account": "office", "tenant": "a"}] * 20
    rows += [{"amount": 11 + i, "vendor": "zeta", "account": "travel", "tenant": "b"} for i in range(10)]
    return db.create("c", rows, target="account", metadata_columns="tenant", history_days=1, **options)


def noisy(size, seed):
    random = np.random.default_rng(seed)
    X = random.normal(size=(size, 2))
    return X, X[:, 0] + random.normal(size=size) > 1


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"k": 25},
        {"search": "bulk"},
        {"search": "exact", "ties": "first"},
        {"method": "lookup"},
        {"smoothing": 50},
        {"class_weights": {"travel": 0}},
        {"class_weights": "balanced"},
        {"k": None, "max_distance": 100},
        {"where": {"tenant": "a"}},
        {"as_of": 2},
    ],
    ids=str,
)
def test_a_corrected_row_gets_its_target_however_it_is_asked(shared_db, options):
    c = ledger(shared_db, replace=True)
    other_process = shared_db.open("c")
    assert other_process.predict(ROW).tolist() == ["office"]
    (made,) = c.correct(ROW | {"tenant": "a"}, "travel")
    assert other_process.predict(ROW, **options).tolist() == ["travel"]
    assert c.predict([ROW] * 40, **options).tolist() == ["travel"] * 40
    assert c.predict_proba(ROW, **options).tolist() == [[0, 1]]
    (answer,) = c.explain(ROW, **options)
    assert ([near.id for near in answer.neighbors], answer.weights) == ([made], [1])
    assert f"the answer is the correction {made}" in str(answer)


def test_other_queries_of_the_batch_get_their_vote_and_neighbors_lists_everyone(db):
    c = ledger(db)
    c.correct(ROW, "meals")
    near, far = ROW | {"amount": 10.01}, {"amount": 15, "vendor": "zeta"}
    answers = c.explain([near, ROW, far, ROW])
    assert [answer.value for answer in answers] == ["office", "meals", "travel", "meals"]
    assert answers[0].probabilities["meals"] == pytest.approx(1 / 21)
    assert len(c.neighbors(ROW)[0]) == len(c.lookup(ROW)[0]) == 21


def test_a_query_without_a_correction_still_takes_one_statement(db, monkeypatch):
    c = db.create("c", np.arange(40.0).reshape(20, 2), ["a", "b"] * 10, k=1)
    c.correct([[0, 1]], ["c"])
    c.predict([[2, 3]])
    statements, rows = [], Session.rows
    monkeypatch.setattr(
        Session, "rows", lambda *given, **options: statements.append(1) or rows(*given, **options)
    )
    assert (c.predict([[2, 3]])[0], len(statements)) == ("b", 1)
    assert c.predict([[0, 1]])[0] == "c"


def test_a_correction_without_the_id_column_takes_no_id_that_a_later_row_may_have(db):
    c = db.create("c", [{"code": 0, "x": 0, "y": "a"}], target="y", id_column="code")
    assert c.correct({"x": 0}, "b") == ["correction-1"]
    assert c.correct({"code": 0, "x": 0}, "c") == [0]
    c.add({"code": 1, "x": 5, "y": "a"})
    assert (c.predict({"x": 0})[0], len(c)) == ("c", 3)


def test_a_correction_outside_the_filter_has_no_say(db):
    c = ledger(db)
    c.correct(ROW, "meals", metadata={"tenant": "a"})
    c.correct(ROW, "travel", metadata={"tenant": "b"})
    assert [c.predict(ROW, where={"tenant": tenant})[0] for tenant in "ab"] == ["meals", "travel"]
    assert c.predict(ROW)[0] == "travel"


def test_sets_intervals_streams_and_tables_follow_it(db, sql):
    X, y = noisy(200, 0)
    rows = [{"a": a, "b": b} for a, b in X.tolist()]
    classes, numbers = db.create("classes", rows, y, k=25), db.create("numbers", rows, X[:, 0] + y, k=25)
    for c, target in ((classes, 7), (numbers, -40.5)):
        c.calibrate(0.9)
        c.correct({"a": 0.5, "b": 0.25}, target)
    queries = [{"a": 0.5, "b": 0.25}, {"a": 0.9, "b": 0.25}]
    corrected, other = classes.predict_set(queries)
    assert corrected == [7]
    assert 7 not in other
    corrected, other = numbers.predict_interval(queries).tolist()
    assert corrected == [-40.5, -40.5]
    assert other[0] < other[1]
    assert numbers.predict(queries, aggregate="linear")[0] == -40.5
    assert next(classes.iter_predict(queries, label_set=True))[0].label_set == [7]
    sql(
        "CREATE TABLE asked (id int PRIMARY KEY, a float8, b float8); INSERT INTO asked VALUES (1, 0.5, 0.25)"
    )
    numbers.predict_into("asked", "answered")
    assert sql("TABLE answered") == [(1, -40.5)]


def test_a_row_with_gaps_or_of_which_nothing_else_is_known_can_be_corrected(db):
    c = ledger(db)
    rows = [{"amount": None, "vendor": "acme"}, {"amount": None, "vendor": None}]
    c.correct(rows, ["meals", "rent"])
    assert c.predict([{"vendor": "acme"}]).tolist() == ["meals"]
    assert c.predict(rows).tolist() == ["meals", "rent"]
    assert [c.predict(row)[0] for row in rows] == ["meals", "rent"]


def test_the_newest_wins_and_the_one_before_comes_back_when_it_goes(db):
    c = ledger(db)
    for name in ("first", "second", "third", "fourth"):
        c.correct(ROW, name, ids=name)
        assert c.predict(ROW)[0] == name
    c.undo(c.history()[0].number)
    assert c.predict(ROW)[0] == "third"
    c.forget("third")
    assert c.predict(ROW)[0] == "second"
    c.correct(ROW, "again", ids="first")
    assert (c.predict(ROW)[0], len(c)) == ("again", 32)
    c.relabel({"second": "relabelled"})
    assert c.predict(ROW)[0] == "relabelled"
    c.delete("second")
    assert c.predict(ROW)[0] == "again"
    c.add(ROW, "replaced", ids="first", replace=True)
    assert c.predict(ROW)[0] == "office"


def test_the_first_correction_does_not_wait_for_upkeep_and_outlasts_what_that_saves(db):
    c = ledger(db)
    upkeep = db.open("c")._handle

    def slow_change(session, entry):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(c.correct, ROW, "meals", timeout=5).result()
        return catalog.save(session, entry)

    assert upkeep.change(slow_change).has_corrections
    assert db.open("c").predict(ROW)[0] == "meals"


def test_corrections_that_amount_to_a_rule_are_learned_from(db):
    """The shop has no bearing on the label, until a new one is corrected to a class of its own."""
    random = np.random.default_rng(0)

    def rows(size, shops):
        numbers = random.normal(size=(size, 3)).tolist()
        return [dict(zip("xab", row, strict=True), shop=str(random.choice(shops))) for row in numbers]

    first = rows(400, ["north", "south", "east", "west"])
    c = db.create("c", first, ["high" if row["x"] > 0 else "low" for row in first], learn=True)
    c.correct(rows(8, ["online"]), ["returns"] * 8)
    assert c.predict(rows(30, ["online"])).tolist() == ["returns"] * 30
    assert "returns" not in c.predict(rows(100, ["north", "south"]))


@pytest.mark.parametrize(("exceptions", "least", "most"), [(0, 0.6, 1), (0.3, 0, 0.1)])
def test_with_a_time_a_correction_reaches_far_under_rules_and_hardly_at_all_in_noise(
    db, exceptions, least, most
):
    random = np.random.default_rng(0)

    def rows(vendors):
        return {"vendor": [f"v{vendor}" for vendor in vendors], "amount": random.normal(50, 9, len(vendors))}

    vendors = random.integers(12, size=400)
    accounts = np.where(random.random(400) < exceptions, random.integers(4, size=400), vendors % 4)
    table = rows(vendors) | {"day": np.arange(400) // 4}
    c = db.create("c", table, accounts, task="classification", time="day", learn=True)
    c.correct(rows([0]), [1])
    assert least <= np.mean(c.predict(rows([0] * 50)) == 1) <= most
    others = np.arange(1, 12).repeat(5)
    assert np.mean(c.predict(rows(others)) == others % 4) > 0.95


def test_a_correction_that_is_rolled_back_leaves_nothing(db):
    c = ledger(db)
    with pytest.raises(KeyError), db.transaction():
        c.correct(ROW, "meals")
        assert c.predict(ROW)[0] == "meals"
        raise KeyError
    assert c.predict(ROW)[0] == "office"
    c.correct(ROW, "rent")
    assert c.predict(ROW)[0] == "rent"


def test_it_outlasts_round_trips_a_refit_and_an_export(db, tmp_path):
    c = ledger(db)
    c.correct([ROW, ROW], ["rent", "meals"], ids=["older", "newer"])
    c.add(c.to_arrow(), replace=True)
    c.add(ROW, "meals", ids="newer", metadata={"tenant": "b"}, replace=True)
    c.refit()
    assert c.predict(ROW)[0] == "meals"
    c.delete("newer")
    deletion = c.history()[0].number
    c.export(tmp_path / "c.parquet")
    copy = db.restore(tmp_path / "c.parquet", "copy")
    assert (copy.predict(ROW)[0], copy.predict(ROW, as_of=2)[0]) == ("rent", "meals")
    copy.undo(deletion)
    assert copy.predict(ROW)[0] == "meals"
    copy.correct(ROW, "newest")
    assert copy.predict(ROW)[0] == "newest"


def test_where_alter_makes_two_corrected_rows_identical_the_newer_wins(db):
    c = ledger(db)
    c.correct([ROW | {"vendor": "zeta"}, ROW], ["meals", "rent"])
    c.alter(drop="vendor")
    assert c.predict({"amount": 10})[0] == "rent"
    c.undo(3)
    assert c.predict([ROW | {"vendor": "zeta"}, ROW]).tolist() == ["meals", "rent"]


@pytest.mark.parametrize("learn", [True, False])
def test_relabel_corrects_in_a_learning_collection_alone(db, learn):
    c = ledger(db, learn=learn)
    c.relabel({3: "meals"})
    assert c.predict(ROW)[0] == ("meals" if learn else "office")
    c.undo(c.history(3)[0].number)
    assert c.predict(ROW)[0] == "office"


def test_relabel_with_a_filter_is_one_change(db):
    c = ledger(db)
    assert c.relabel("meals", where={"vendor": "zeta", "amount": {"$gt": 15}}) == 5
    assert [instance.target for instance in c][20:] == ["travel"] * 5 + ["meals"] * 5
    assert c.relabel("meals", where={"tenant": "nobody"}) == 0
    assert [(change.kind, change.count) for change in c.history()] == [("relabel", 5), ("add", 30)]
    c.undo(2)
    assert c.classes == ["office", "travel"]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda c: c.relabel("meals"), InvalidInput, "meals"),
        (lambda c: c.relabel("meals", where={}), InvalidInput, "empty where"),
        (lambda c: c.relabel({0: "meals"}, where={"tenant": "a"}), InvalidInput, "one target"),
        (lambda c: c.relabel(None, where={"tenant": "a"}), InvalidInput, "target is missing"),
        (lambda c: c.relabel("meals", where={"misspelt": {"$ne": 1}}), InvalidInput, "misspelt"),
        (lambda c: c.correct([ROW, ROW], ["meals"]), InvalidInput, "^targets has 1 values"),
        (lambda c: c.correct([ROW, ROW], ["meals", None]), InvalidInput, "row 1 is missing"),
        (lambda c: c.correct(ROW), InvalidInput, "account"),
        (
            lambda c: c.correct([ROW, ROW], ["x", "y"], ids=["new", 25]),
            AlreadyExists,
            "25 of row 1.*different row",
        ),
    ],
)
def test_bad_input_changes_nothing(shared_db, call, error, message):
    c = ledger(shared_db, replace=True)
    with pytest.raises(error, match=message):
        call(c)
    assert len(c.history()) == 1


def test_the_first_data_may_be_a_correction_and_a_search_has_none(db):
    c = db.create("c")
    c.correct([[0], [0], [0]], ["a", "a", "b"])
    assert c.predict([[0], [1]]).tolist() == ["b", "a"]
    with pytest.raises(InvalidInput, match="to correct"):
        db.create("s", [[0]], task="search").correct([[0]], ["a"])


def test_a_new_class_that_is_a_slip_away_from_a_stored_one_gets_a_notice(db):
    c = db.create("c", [[0], [1], [2], [3]], ["Office supplies", "team 1", "6010", "cat"])
    for slip, meant in [
        ("office supplies ", "Office supplies"),
        ("Ofice supplies", "Office supplies"),
        ("Office suppleis", "Office supplies"),
        ("6100", "6010"),
        (6010, "6010"),
    ]:
        with pytest.warns(Notice, match=f"is new. Did you mean '{meant}'"):
            c.delete(c.correct([[9]], [slip]))
    with pytest.warns(Notice, match="'taem 1' is new. Did you mean 'team 1'"):
        c.relabel({1: "taem 1"})
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        c.correct([[9]] * 5, ["taem 2", "6011", "car", "Travel", "cat"])


def test_each_scope_gets_its_own_correction_alone_or_in_a_batch(db):
    rows = [{"x": x, "tenant": tenant, "y": "usual"} for tenant in "abc" for x in (0, 0, 0, 1, 2, 3, 4)]
    c = db.create("c", rows, target="y", scope="tenant")
    queries = [{"x": 0, "tenant": tenant} for tenant in "abc"]
    c.correct(queries[:2], ["first", "second"])
    assert (
        c.predict(queries).tolist()
        == [c.predict(query)[0] for query in queries]
        == ["first", "second", "usual"]
    )
    assert c.explain(queries[2])[0].probabilities == {"usual": 1}


def test_a_correction_names_no_class_and_takes_no_instance_of_another_scope(db):
    rows = [{"x": 0, "tenant": 1, "y": "salaries"}, {"x": 0, "tenant": 2, "y": "postage"}]
    c = db.create("c", rows, target="y", scope="tenant")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        c.correct({"x": 1, "tenant": 2}, "salarie")
        c.relabel({0: "postag"})
    with pytest.warns(Notice, match="'postag' is new. Did you mean 'postage'"):
        c.correct({"x": 2, "tenant": "2"}, "postag")
    with pytest.warns(Notice, match="'Postag' is new. Did you mean 'postag'"):
        c.relabel("Postag", where={"tenant": 1})
    with pytest.raises(AlreadyExists, match="belongs to another"):
        c.correct({"x": 0, "tenant": 2}, "postage", ids=0)


def test_corrections_skew_no_score_calibration_or_class_frequency(db):
    c = db.create("c", *noisy(400, 0), k=9, smoothing=9)
    X, y = noisy(600, 1)
    is_wrong = c.predict(X) != y

    def measured():
        c.calibrate(0.9)
        far = [[-4.0, 0.0]]
        scores = [ibldb.evaluate(c, cv=cv).score for cv in (5, "loo")]
        shares = [c.predict_proba(far, class_weights=weights)[0, 1] for weights in (None, "balanced")]
        return [*scores, *shares, c._handle.entry.calibration["threshold"]]

    before = measured()
    c.correct(X[is_wrong], y[is_wrong])
    assert measured() == pytest.approx(before)
    assert f"left out {is_wrong.sum()} corrections" in str(ibldb.evaluate(c))
    assert ibldb.evaluate(c, test=(X[is_wrong], y[is_wrong])).score == 1
    assert {i.id for i in c if i.id >= 400} <= set(ibldb.audit(c).reduction.keep)


def test_corrections_count_where_the_right_answers_are_added_too(db):
    """Without them, only the easy rows would be left to score."""
    X, y = noisy(900, 2)
    c = db.create("c", X[:100], y[:100], k=9)
    for day in np.split(np.arange(100, 900), 8):
        is_right = c.predict(X[day]) == y[day]
        c.add(X[day[is_right]], y[day[is_right]])
        c.correct(X[day[~is_right]], y[day[~is_right]])
    all_added = db.create("all", X, y, k=9)
    assert ibldb.evaluate(c, cv="loo").score == pytest.approx(ibldb.evaluate(all_added, cv="loo").score)
    shares = [own.predict_proba([[-4.0, 0.0]], smoothing=9)[0, 1] for own in (c, all_added)]
    assert shares[0] == pytest.approx(shares[1])


def test_both_verbs_can_be_awaited(db, url):
    ledger(db)

    async def run():
        async with await ibldb.aio.connect(url) as awaited:
            c = await awaited.open("c")
            await c.correct(ROW, "meals")
            return (await c.predict(ROW))[0], await c.relabel("rent", where={"tenant": "b"})

    assert asyncio.run(run()) == ("meals", 10)
