"""The verbs over HTTP give what the library gives, and refuse what they must."""

import psycopg
import pytest

from ibldb.common.strict_json import as_json
from tests.web.running import SECRET, token

FRUIT = [
    {"colour": colour, "weight": weight, "kind": kind}
    for colour, weight, kind in [("red", 150, "apple"), ("green", 160, "apple"), ("yellow", 110, "banana")]
    * 2
]
RED, YELLOW = {"colour": "red", "weight": 155}, {"colour": "yellow", "weight": 100}
BEARER = {"Authorization": f"Bearer {SECRET}"}


@pytest.fixture(scope="module")
def fruit(db):
    return db.create("fruit", FRUIT, target="kind", k=1, history_days=1)


def test_answers_are_those_of_the_library(served, fruit):
    assert served.call("fruit", "predict", rows=[RED, YELLOW]) == {"predictions": ["apple", "banana"]}
    assert served.call("fruit", "predict", rows=YELLOW, k=6) == {"predictions": ["apple"]}
    decided = served.call("fruit", "decide", rows=[RED, YELLOW], max_error=0.1)["decisions"]
    assert decided == [as_json(decision) for decision in fruit.decide([RED, YELLOW], max_error=0.1)]
    (explained,) = served.call("fruit", "explain", rows=[RED], k=3)["explanations"]
    (expected,) = fruit.explain(RED, k=3)
    assert explained["probabilities"] == expected.probabilities
    assert [near["id"] for near in explained["neighbors"]] == [near.id for near in expected.neighbors]


def test_a_row_without_an_answer_is_null_and_its_notice_comes_back_every_time(served, db, name):
    db.create(name, [[0.0], [1.0]], [0.5, 1.5], k=1)
    for _ in range(2):
        answer = served.call(name, "predict", rows=[[0.1], [50]], max_distance=1)
        assert answer["predictions"] == [0.5, None]
        assert len(answer["notices"]) == 1


def test_changes_are_stored_listed_and_undone(served, db, name):
    c = db.create(name, FRUIT, target="kind", k=1, history_days=1)
    ann = token(name="Ann")
    assert served.call(name, "add", rows=[RED], y=["plum"], ids=["7"]) == {"ids": ["7"]}
    (corrected,) = served.call(name, "correct", rows=[YELLOW], targets=["lemon"])["ids"]
    assert c.predict(YELLOW)[0] == "lemon"
    assert served.call(name, "relabel", ann, targets={"0": "pear", "7": "fig"}, note="ticket 4") == {
        "relabelled": 2
    }
    assert [one.target for one in c.get([0, "7"])] == ["pear", "fig"]
    (change,) = served.call(name, "history", limit=1)["changes"]
    assert (change["kind"], change["note"]) == ("relabel", "Ann: ticket 4")
    assert served.call(name, "undo", number=change["number"]) == {"changed": 2}
    assert served.call(name, "relabel", targets="lime", where={"colour": "green"}) == {"relabelled": 2}
    assert served.call(name, "delete", ids=[corrected, 99]) == {"deleted": 1}
    assert served.call(name, "count") == {"count": 7}
    assert [one["id"] for one in served.call(name, "find", text="LIME")["instances"]] == [4, 1]
    assert c.count_classes() == {"apple": 2, "banana": 2, "lime": 2, "plum": 1}


@pytest.mark.parametrize("name", ["a/b/predict", "..", "50% of Zoë's ?#", "/", "two\nlines"])
def test_any_name_works(served, db, name):
    db.create(name, [[0]], [name])
    assert served.call(name, "predict", rows=[[1]]) == {"predictions": [name]}


def test_a_collection_that_is_replaced_or_dropped_is_noticed(served, db, name):
    for label in ("first", "second"):
        db.create(name, [[0]], [label], replace=True)
        assert served.call(name, "predict", rows=[[0]]) == {"predictions": [label]}
    db.drop(name)
    assert served.post(name, "predict", {"rows": [[0]]}).status_code == 404


@pytest.mark.parametrize(
    ("verb", "body", "status", "words"),
    [
        ("predict", {"rows": [RED, RED | {"weight": "heavy"}]}, 422, ["row 1", "'weight'"]),
        ("predict", {"rows": [RED, 3]}, 422, ["Row 1"]),
        ("predict", {"rows": [RED], "kk": 1}, 422, ["'kk'", "'k'"]),
        ("predict", {"rows": [RED], "k": 10**6}, 422, ["k", "1000"]),
        ("predict", {}, 422, ["'rows'"]),
        ("predict", [RED], 400, ["JSON object"]),
        ("predict", {"rows": [{}] * 10_001}, 413, ["10,000"]),
        ("explain", {"rows": [RED] * 101}, 413, ["100"]),
        ("add", {"rows": [RED, RED], "y": ["a", {}]}, 422, ["y of row 1"]),
        ("add", {"rows": [RED], "y": ["a"], "ids": [0]}, 409, ["row 0"]),
        ("correct", {"rows": [RED], "targets": ["a\0"]}, 422, ["row 0"]),
        ("relabel", {"targets": {"0": "pear", "99": "pear"}}, 404, ["99"]),
        ("relabel", {"targets": "pear", "where": {}}, 422, ["empty where"]),
        ("delete", {"where": {}}, 422, ["ids"]),
        ("undo", {"number": 99}, 404, ["99"]),
        ("export", {"path": "out"}, 404, []),
    ],
)
def test_bad_input_is_named_and_changes_nothing(served, fruit, verb, body, status, words):
    response = served.post("fruit", verb, body)
    assert response.status_code == status
    assert all(word in response.json()["detail"] for word in words)
    assert len(fruit.history()) == 1


def test_no_text_in_a_request_is_read_as_a_file(served, fruit, tmp_path):
    path = tmp_path / "private.csv"
    path.write_text("id,target,colour,weight,kind\n0,hidden,red,1,hidden\n")
    for verb, body in [
        *(
            (verb, {"rows": rows})
            for verb in ("predict", "explain", "add", "correct")
            for rows in (str(path), [str(path)])
        ),
        ("relabel", {"targets": str(path)}),
        ("relabel", {"targets": str(path), "where": None}),
        ("add", {"rows": FRUIT, "sample_weight": "weight"}),
        ("predict", {"rows": [RED], "text_model": str(tmp_path)}),
    ]:
        assert served.post("fruit", verb, body).status_code == 422, (verb, body)
    assert len(fruit.history()) == 1


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_size(served, fruit):
    parts = [b" " * 2**20] * 17
    for content in (b"".join(parts), iter(parts)):
        assert (
            served.http.post("/api/collections/fruit/count", content=content, headers=BEARER).status_code
            == 413
        )


def test_a_deadline_is_a_504_that_says_what_became_of_the_change(served, db, fruit):
    with psycopg.connect(db.url) as other:
        (number,) = other.execute("SELECT id FROM ibldb.collections WHERE name = 'fruit'").fetchone()
        other.execute(f"LOCK ibldb.instances_{number}")
        response = served.post("fruit", "delete", {"ids": [0], "timeout": 0.1})
    assert response.status_code == 504
    assert "not committed" in response.json()["detail"]
    assert served.call("fruit", "count") == {"count": 6}


def test_every_verb_needs_a_true_token_and_a_read_only_one_changes_nothing(served, fruit):
    reader = token(read_only=True)
    forged = f"{token(name='Ann').partition('.')[0]}.{reader.partition('.')[2]}"
    paths = [path for path in served.http.get("/openapi.json").json()["paths"] if "{name}" in path]
    assert len(paths) == 11
    for verb in (path.rpartition("/")[2] for path in paths):
        assert served.http.post(f"/api/collections/fruit/{verb}", json={}).status_code == 401
        assert {
            served.post("fruit", verb, {}, wrong).status_code for wrong in (forged, SECRET[:-1], ".")
        } == {401}
    assert served.http.get("/api/collections").status_code == 401
    assert served.call("fruit", "predict", reader, rows=[RED]) == {"predictions": ["apple"]}
    writes = {
        "add": {"rows": FRUIT},
        "correct": {"rows": FRUIT},
        "relabel": {"targets": {"0": "pear"}},
        "delete": {"ids": [0]},
        "undo": {"number": 1},
    }
    assert {served.post("fruit", verb, body, reader).status_code for verb, body in writes.items()} == {403}
    assert len(fruit.history()) == 1


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("Review.example", 200),
        ("other.example", 400),
        ("localhost.other.example", 400),
    ],
)
def test_only_known_host_names_are_served(served, host, status):
    response = served.http.get("/api/collections", headers=BEARER | {"Host": host})
    assert response.status_code == status
    assert "default-src 'none'" in response.headers["content-security-policy"]
