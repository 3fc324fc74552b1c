"""A tenant's token sees and changes nothing of another tenant."""

import pytest

from tests.web.running import token

ACME = token(tenant="acme")
LUNCH = {"vendor": "cafe", "amount": 10}


def ledger(db, name, own="acme", other="bolt"):
    """The other tenant has the ids 2 and 3, and the changes 2 and 3."""
    rows = [LUNCH | {"tenant": own, "account": "meals"}] * 2
    rows += [{"vendor": "hidden vendor", "amount": 11, "tenant": other, "account": "hidden class"}] * 2
    c = db.create(name, rows, target="account", scope="tenant", history_days=1)
    c.relabel({2: "hidden again"})
    c.relabel({0: "lunch", 3: "hidden too"})
    return c


@pytest.fixture(scope="module")
def books(db):
    return ledger(db, "books")


def test_answers_lists_and_counts_are_the_tenants_own(served, books):
    everything = {"$or": [{"tenant": "bolt"}, {"amount": {"$gt": 0}}]}
    disguised = [LUNCH | {"Tenant": "bolt"}, LUNCH | {"tenant": None, "TENANT": "bolt"}]
    answers = [
        served.call("books", "explain", ACME, rows=[LUNCH, *disguised], where=everything),
        served.call("books", "find", ACME, where=everything),
        served.call("books", "find", ACME, ids=[0, 2]),
    ]
    assert all("lunch" in str(answer) and "hidden" not in str(answer) for answer in answers)
    assert (
        served.call("books", "count", ACME)
        == served.call("books", "count", ACME, where=everything)
        == {"count": 2}
    )
    assert (
        served.call("books", "history", ACME)
        == served.call("books", "history", ACME, ids=[2, "3"])
        == {"changes": []}
    )


@pytest.mark.parametrize(
    ("verb", "body"),
    [
        ("predict", {"rows": [LUNCH | {"tenant": "bolt"}]}),
        ("predict", {"rows": [LUNCH | {" tenant": "bolt"}] * 2}),
        ("predict", {"rows": [["cafe", 10, "bolt"]]}),
        ("predict", {"rows": [LUNCH], "class_weights": {"hidden again": 2}}),
        ("predict", {"rows": [LUNCH], "as_of": 99}),
        ("add", {"rows": [LUNCH | {"tenant": "bolt"}], "y": ["x"]}),
        ("add", {"rows": [LUNCH], "y": ["x"], "metadata": {"tenant": "bolt"}}),
        ("correct", {"rows": [LUNCH], "targets": ["x"], "metadata": [{"tenant": "bolt"}]}),
        ("relabel", {"targets": "x", "where": {}}),
        ("delete", {}),
        ("undo", {"number": 3}),
    ],
)
def test_what_would_reach_another_tenant_is_refused(served, books, verb, body):
    response = served.post("books", verb, body, ACME)
    assert response.status_code in (403, 404, 422)
    assert "hidden" not in response.text
    assert len(books.history()) == 3


@pytest.mark.parametrize(
    ("verb", "body"),
    [
        ("relabel", lambda key: {"targets": {str(key): "x"}}),
        ("delete", lambda key: {"ids": [key, str(key)]}),
        ("delete", lambda key: {"ids": [str(key)]}),
        ("add", lambda key: {"rows": [LUNCH], "y": ["x"], "ids": [key]}),
        ("add", lambda key: {"rows": [LUNCH], "y": ["x"], "ids": [key], "replace": True}),
        ("correct", lambda key: {"rows": [LUNCH], "targets": ["x"], "ids": [key]}),
        ("history", lambda key: {"ids": [str(key)]}),
        ("undo", lambda key: {"number": key}),
    ],
)
def test_anothers_id_cannot_be_told_from_an_unknown_one(served, books, verb, body):
    theirs, unknown = (served.post("books", verb, body(key), ACME) for key in (2, 987))
    assert (theirs.status_code, theirs.text) == (unknown.status_code, unknown.text.replace("987", "2"))
    assert len(books.history()) == 3


def test_a_collection_without_a_scope_does_not_exist_for_a_tenant(served, db, books):
    db.create("bookz", [[0]], ["a"])
    theirs, unknown = (served.post(name, "count", {}, ACME) for name in ("bookz", "booky"))
    assert (theirs.status_code, theirs.text) == (404, unknown.text.replace("booky", "bookz"))
    listed = served.http.get("/api/collections", headers={"Authorization": f"Bearer {ACME}"}).json()[
        "collections"
    ]
    assert "books" in listed and "bookz" not in listed


@pytest.mark.parametrize(("own", "other"), [("acme", "bolt"), ("007", 7), (7, "7.0")])
def test_a_tenant_changes_and_undoes_its_own_rows(served, db, name, own, other):
    c, mine = ledger(db, name, own, other), token(tenant=str(own))
    theirs = c.get([2, 3])
    (added,) = served.call(name, "add", mine, rows=[LUNCH], y=["tea"])["ids"]
    assert added.startswith(f"{own}/")
    assert served.call(name, "correct", mine, rows=LUNCH, targets="cake", ids=[1]) == {"ids": [1]}
    assert served.call(name, "relabel", mine, targets="all", where={"amount": {"$gt": 0}}) == {
        "relabelled": 3
    }
    assert served.call(name, "delete", mine, where={"amount": {"$gt": 0}}) == {"deleted": 3}
    changes = served.call(name, "history", mine)["changes"]
    assert [change["kind"] for change in changes] == ["delete", "relabel", "correct", "add"]
    assert served.call(name, "undo", mine, number=changes[0]["number"]) == {"changed": 3}
    assert c.get([2, 3]) == theirs
