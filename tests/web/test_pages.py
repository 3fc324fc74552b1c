"""What the pages do to a collection, and what they refuse to do."""

import csv
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import openpyxl
import psycopg
import pytest

from tests.web.running import SECRET, token
from tests.web.visiting import Page, Visitor

PAGES = ["/overview", "/review", "/ask", "/suspects", "/rows", "/history"]
CAFE, CAB = {"vendor": "cafe", "amount": 10}, {"vendor": "cab", "amount": 30}


def payments(db, name, waiting=(CAFE,), **options):
    """The ids 0 to 3 are meals, 4 to 7 are taxis, and those from 8 on wait."""
    rows = [CAFE | {"account": "meals"}] * 4 + [CAB | {"account": "taxis"}] * 4
    rows += [row | {"account": None} for row in waiting]
    return db.create(name, rows, target="account", unlabelled="keep", k=3, **options)


def targets(c):
    return [instance.target for instance in c]


@pytest.mark.parametrize("history_days", [None, 1])
def test_a_correction_spreads_to_its_look_alikes_and_both_are_undone(served, db, name, history_days):
    c, ann = payments(db, name, history_days=history_days), Visitor(served, name, token(name="Ann"))
    before = list(c)
    offer = ann.send(ann.open("/review"), "/label", typed="Gifts")
    assert "4 look-alikes now disagree" in offer.text
    done = ann.send(offer, "/alike")
    assert "Nothing is waiting" in done.text
    assert targets(c) == ["Gifts"] * 4 + ["taxis"] * 4 + ["Gifts"]
    listed = ann.open("/history").text
    assert "Ann changed 4 rows" in listed and "Ann answered 1 row" in listed and "meals → Gifts" in listed
    again = ann.send(ann.send(done, "/undo"), "/undo")
    assert again.row_id == "8"
    assert list(c) == before
    assert c.settings.history_days == history_days


def test_undo_without_a_history_leaves_no_correction_behind(served, db, name):
    c, ann = payments(db, name, learn=True), Visitor(served, name)
    offer = ann.send(ann.open("/review", id=0), "/label", choice='"taxis"')
    assert c.predict(CAFE)[0] == "taxis"
    ann.send(offer, "/undo")
    assert c.explain(CAFE)[0].neighbors[1].target == "meals"


@pytest.mark.parametrize("history_days", [None, 1])
def test_undo_does_not_overwrite_a_later_change(served, db, name, history_days):
    c, ann = payments(db, name, history_days=history_days), Visitor(served, name)
    done = ann.send(ann.open("/review"), "/label")
    c.relabel({8: "later"})
    assert "changed again since" in ann.send(done, "/undo").text
    assert c.get(8)[0].target == "later"


def test_identical_rows_each_come_up(served, db, name):
    c, ann = payments(db, name, [CAFE] * 3), Visitor(served, name)
    page = ann.open("/review")
    for _ in range(3):
        page = ann.send(page, "/label")
    assert "Nothing is waiting" in page.text and targets(c)[8:] == ["meals"] * 3


def test_reviewers_get_different_rows_and_skipped_ones_come_back_on_request(served, db, name):
    payments(db, name, [CAFE, CAB])
    ann, bob = Visitor(served, name), Visitor(served, name)
    own = ann.open("/review").row_id
    assert {own, bob.open("/review").row_id} == {"8", "9"}
    assert ann.open("/review").row_id == own
    rest = ann.post("/skip", id=own)
    assert "Nothing more for you" in rest.text
    assert ann.send(rest, "/skip").row_id == own


def test_of_reviewers_who_save_one_row_at_once_all_but_one_are_told(served, db, name):
    c, start = payments(db, name), threading.Barrier(4, timeout=30)

    def save(label):
        visitor = Visitor(served, name)
        page = visitor.open("/review", id=8)
        start.wait()
        return visitor.send(page, "/label", typed=label).text

    with ThreadPoolExecutor(4) as threads:
        told = dict(zip("abcd", threads.map(save, "abcd"), strict=True))
    assert [label for label, text in told.items() if "was not saved" not in text] == [c.get(8)[0].target]


def test_look_alikes_are_not_changed_if_one_has_changed_since(served, db, name):
    c, ann = payments(db, name), Visitor(served, name)
    offer = ann.send(ann.open("/review"), "/label", typed="gifts")
    c.relabel({1: "theirs"})
    assert "none was saved" in ann.send(offer, "/alike").text
    assert targets(c)[:4] == ["meals", "theirs", "meals", "meals"]


@pytest.mark.parametrize(
    ("stored", "task", "typed", "expected"),
    [
        (["Meals", "Taxis"], "classification", "meals ", "Meals"),
        ([4000, 5000], "classification", "6000", 6000),
        (["007", "8"], "classification", "9", "9"),
        ([True, False], "classification", "no", False),
        ([1.5, 2.5], "regression", "-3.25", -3.25),
        ([1.5, 2.5], "regression", "1,000", None),
    ],
)
def test_a_typed_answer_takes_the_type_of_the_others(served, db, name, stored, task, typed, expected):
    c = db.create(name, [[0], [1], [2]], [*stored, None], task=task, unlabelled="keep")
    ann = Visitor(served, name)
    ann.send(ann.open("/review"), "/label", typed=typed)
    assert repr(c.get(2)[0].target) == repr(expected)


def test_an_array_is_asked_about_by_its_numbers(served, db, name):
    db.create(name, [[0] * 30, [1] * 30], ["low", "high"], k=1)
    ann = Visitor(served, name)
    assert "Answer: high" in ann.post("/ask", pasted=str([0.9] * 30)).text
    assert "needs 30 numbers" in ann.post("/ask", value0="1").text


def test_a_pasted_row_is_answered_corrected_and_taken_back(served, db, name):
    c, ann = payments(db, name), Visitor(served, name)
    for pasted in ("cab\t30", "Amount;Vendor\n30;cab", '{"vendor": "cab", "amount": 30}'):
        answered = ann.post("/ask", pasted=pasted)
        assert "Account: taxis" in answered.text
    offer = ann.send(answered, "/correct", typed="travel")
    assert c.predict(CAB)[0] == "travel"
    ann.send(offer, "/undo")
    assert (len(c), c.predict(CAB)[0]) == (9, "taxis")
    assert "'amount' has 'lots', which is not a number" in ann.post("/ask", value0="cab", value1="lots").text
    assert "does not look like one row" in ann.post("/ask", pasted="a,b,c").text


def test_an_upload_comes_back_decided_with_its_text_as_text(served, db, name, tmp_path):
    c, ann = payments(db, name), Visitor(served, name)
    c.relabel("=1+1", where={"vendor": "cab"})
    named = f'{tmp_path}/<b>"x".csv'
    done = ann.post("/upload", {"file": (named, b"vendor,amount,action\ncafe,10,@a\ncab,30,b\n")})
    assert "has 2 rows" in done.text and "b" not in done.tags and not list(tmp_path.iterdir())
    download = ann.open("/download").response
    assert download.headers["content-disposition"] == 'attachment; filename="decisions.csv"'
    rows = list(csv.DictReader(io.StringIO(download.content.decode("utf-8-sig"))))
    assert [(row["prediction_2"], row["action"]) for row in rows] == [("meals", "'@a"), ("'=1+1", "b")]
    assert [row["action_2"] for row in rows] == [decision.action for decision in c.decide([CAFE, CAB])]
    assert Visitor(served, name).open("/download").status == 404

    book, stream = openpyxl.Workbook(), io.BytesIO()
    for line in (["vendor", "amount"], ["cab", 30]):
        book.active.append(line)
    book.save(stream)
    ann.post("/upload", {"file": ("rows.xlsx", stream.getvalue())})
    cell = openpyxl.load_workbook(io.BytesIO(ann.open("/download").response.content)).active["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")

    refused = ann.post("/upload", {"file": ("mine.csv", b"vendor,amount\ncafe,10\ncab,lots\n")})
    assert (
        refused.status == 422 and "line 3 of mine.csv" in refused.text and "ibldb-upload" not in refused.text
    )


@pytest.mark.parametrize("history_days", [None, 1])
def test_suspects_leave_the_list_once_kept_or_changed(served, db, name, history_days):
    labels = ["low"] * 30 + ["high"] * 30
    labels[5], labels[50] = "high", "low"
    rows = [{"x": x + 100 * (x >= 30), "y": y} for x, y in enumerate(labels)]
    c, ann = db.create(name, rows, target="y", history_days=history_days), Visitor(served, name)
    page = ann.open("/suspects")
    assert "2 answers may be wrong" in page.text
    kept = int(page.row_id)
    page = ann.send(page, "/label", choice=f'"{labels[kept]}"')
    changed = int(page.row_id)
    assert {kept, changed} == {5, 50}
    page = ann.send(page, "/label", choice=f'"{labels[kept]}"')
    assert "No answer looks wrong" in page.text
    assert [row.target for row in c.get([kept, changed])] == [labels[kept]] * 2
    assert "2 answers may be wrong" in ann.send(ann.send(page, "/undo"), "/undo").text


@pytest.mark.parametrize("history_days", [None, 1])
def test_a_followed_tables_labels_are_written_back_and_taken_back(served, db, name, history_days):
    table = f"payments_{history_days}".lower()
    with psycopg.connect(db.url, autocommit=True) as own:
        own.execute(
            f"CREATE TABLE {table} (id int PRIMARY KEY, amount numeric, day date, account text CHECK (account <> 'x'))"
        )
        own.execute(
            f"INSERT INTO {table} VALUES (1, 9.5, '2025-01-02', 'meals'), (2, 10.1, '2025-01-03', NULL)"
        )
        c = db.create(name, db.table(table), target="account", unlabelled="keep", history_days=history_days)
        c.follow(table)
        ann = Visitor(served, name)
        assert "are changed there" in ann.open("/review").text
        c.unfollow()
        c.follow(table, write_back=True)
        label = f"SELECT account FROM {table} WHERE id = 2"
        assert "does not take “x”" in ann.send(ann.open("/review"), "/label", typed="x").text
        done = ann.send(ann.open("/review"), "/label")
        assert own.execute(label).fetchone() == ("meals",)
        assert ann.send(done, "/undo").row_id == "2"
        assert own.execute(label).fetchone() == (None,)


def test_the_overview_shows_what_the_collection_has_measured(served, db, name):
    rows = [[x % 2 + x / 1000] for x in range(400)]
    c = db.create(name, rows, ["ab"[x % 2] for x in range(400)], learn=True, k=3)
    text = Visitor(served, name).open("/overview", budget=0.05).text
    assert c.info().score == 1 and "Answers right100%" in text and "Last learnedjust now" in text
    assert f"{dict(c.info().automated)[0.05]:.0%} of the rows, with at most 5% mistakes" in text


def test_rows_that_could_go_through_come_after_those_in_doubt(served, db, name):
    c = payments(db, name, [CAFE, CAB])
    c.relabel({0: "gifts", 1: "fuel"})
    c.correct(CAFE, "meals")
    assert [row.id for row in c.suggest(2)] == [8, 9]
    assert [decision.action == "accept" for decision in c.decide([CAFE, CAB])] == [True, False]
    assert Visitor(served, name).open("/review").row_id == "9"


def test_rows_are_searched_filtered_and_paged(served, db, name):
    rows = [
        {"vendor": ["cafe", "cab"][n % 2], "amount": n, "year": 2000 + n, "y": "ab"[n % 3 > 0]}
        for n in range(60)
    ]
    db.create(name, rows, target="y", metadata_columns=["year"])
    ann = Visitor(served, name)

    def count(**parameters):
        return ann.open("/rows", **parameters).response.text.count("Open row")

    assert (count(), count(page=3), count(q="CAFE", page=2), count(q="cafe", show='"a"')) == (25, 10, 5, 10)
    assert (
        count(column="amount", test="$gte", value="55")
        == count(column="year", test="$lte", value="2004")
        == 5
    )
    assert ann.open("/rows", column="amount", test="$gte", value="lots").status == 422


def test_every_kind_of_column_is_shown_asked_about_and_put_back(served, db, name):
    rows = [
        {
            "lat": 50 + n / 10,
            "lon": n,
            "at": datetime(2025, 1, n + 1, 9, tzinfo=UTC),
            "paid": n > 2,
            "shape": [n, 0.1],
            "day": date(2025, 1, n + 1),
            "y": "ab"[n % 2] if n else None,
        }
        for n in range(5)
    ]
    roles = {
        "target": "y",
        "time": "day",
        "locations": {"place": ("lat", "lon")},
        "metadata": {"tags": ["x"]},
    }
    c, ann = db.create(name, rows, **roles, unlabelled="keep"), Visitor(served, name)
    before = list(c)
    assert ann.send(ann.send(ann.open("/review"), "/label"), "/undo").row_id == "0"
    assert list(c) == before
    pasted = json.dumps(rows[3], default=str)
    assert ann.send(ann.post("/ask", pasted=pasted), "/correct", typed="c").status == 200
    assert c.predict(rows[3])[0] == "c"


def test_a_row_unlike_all_others_has_no_default_and_unrelated_rows_are_not_offered(served, db, name):
    texts = ["my card is lost", "my card is gone", "my card is late", "where is the money"]
    rows = [{"text": text, "team": "cards"} for text in texts] + [{"text": "my card is bent", "team": None}]
    c = db.create(name, rows, target="team", kinds={"text": "text"}, unlabelled="keep")
    ann = Visitor(served, name)
    offer = ann.send(ann.open("/review"), "/label", typed="repairs")
    assert "3 look-alikes now disagree" in offer.text and "money" not in offer.text
    c.configure(max_distance=0.001)
    c.add({"text": "birds fly south"}, unlabelled="keep")
    page = ann.open("/review")
    assert "Unlike anything seen" in page.text and not {"choice", "suggested"} & set(page.form("/label")[1])
    assert "Choose or type the team first" in ann.send(page, "/label").text


@pytest.mark.parametrize("history_days", [None, 1])
@pytest.mark.parametrize("limits", [{}, {"tenant": "Acme LLC"}])
def test_an_uploads_doubtful_rows_go_to_review_where_one_is_discarded(served, db, name, history_days, limits):
    stored = [row | {"tenant": "Acme LLC", "account": "meals"} for row in (CAFE, CAB)]
    c = db.create(name, stored, target="account", scope="tenant", history_days=history_days)
    c.correct(stored[0])
    ann = Visitor(served, name, token(**limits))
    file = b"tenant,vendor,amount,account\nAcme LLC,cafe,10,x\nAcme LLC,cab,31.5,x\nAcme LLC,cab,32,x\n"
    done = ann.post("/upload", {"file": ("a.csv", file)})
    assert "Send the 2 in doubt" in done.text

    def waiting():
        return sorted(row.features["amount"] for row in c.find(where={"$labelled": False}))

    ann.send(done, "/send")
    page = ann.send(done, "/send")
    assert waiting() == [31.5, 32]
    page = ann.post("/discard", **page.form("/label")[1])
    assert len(waiting()) == 1
    ann.send(page, "/undo")
    assert waiting() == [31.5, 32]


def test_all_that_a_search_finds_are_changed_in_one_step_unless_it_finds_others_by_then(served, db, name):
    c, ann = payments(db, name), Visitor(served, name)
    before = targets(c)
    page = ann.open("/change", q="cafe")
    assert "of 5 rows" in page.text
    c.relabel({0: "theirs"})
    page = ann.send(page, "/change", typed="food")
    assert "none was saved" in page.text
    page = ann.send(page, "/change", typed="food")
    assert targets(c) == ["food"] * 4 + ["taxis"] * 4 + ["food"]
    ann.send(page, "/undo")
    assert targets(c) == ["theirs", *before[1:]]


def test_a_labelled_row_has_no_say_in_its_own_suggestions(served, db, name):
    c = payments(db, name)
    c.correct(CAFE, "wrong", ids=[0])
    assert "1 taxis 57% 2 meals 43%" in Visitor(served, name).open("/review", id=0).text


def test_users_text_stays_text_on_every_page(served, db):
    name = markup = "\"'><i>/{{7*7}}&c=.."
    rows = [{markup: f"{markup} {n}", f"{markup}y": markup if n else None} for n in range(3)]
    db.create(name, rows, target=f"{markup}y", ids=[f"{markup}{n}" for n in range(3)], unlabelled="keep")
    ann = Visitor(served, name, token(name=markup))
    review = ann.open("/review")
    pages = [review, ann.send(review, "/label", typed=f"{markup}2"), ann.post("/ask", value0=markup)]
    pages += [ann.open(path, q=markup) for path in ("/", *PAGES)]
    assert [(page.status, "i" in page.tags, markup in page.text) for page in pages] == [
        (200, False, True)
    ] * 10


@pytest.mark.parametrize("options", [{}, {"data": [[0, 1]], "task": "search"}, {"data": [[0]], "y": [0.5]}])
def test_every_page_has_something_to_say_about_an_empty_or_plain_collection(served, db, name, options):
    db.create(name, **options)
    ann = Visitor(served, name)
    assert {ann.open(path).status for path in PAGES} == {200}
    assert {ann.open("/review", id=key).status for key in ("99", "[", "{}")} == {404, 422}


def test_a_reader_and_a_stranger_change_nothing(served, db, name):
    c, ann = payments(db, name, history_days=1), Visitor(served, name)
    page = ann.open("/review")
    address, fields = page.form("/label")
    reader = Visitor(served, name, token(read_only=True))
    assert "Accept" not in reader.open("/review", id=8).text
    refused = [
        reader.send(page, "/label"),
        reader.post("/undo", number=1),
        reader.post("/correct", value0="cab", typed="x"),
    ]
    assert {one.status for one in refused} == {403}
    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert ann.http.post(address, data=fields, headers=headers).status_code == 403
    assert ann.http.post("/api/collections/x/count").status_code == 401
    with served.client(headers={"Origin": served.address}) as stranger:
        assert stranger.post(address, data=fields).status_code == 401
        assert {stranger.get(path, params={"c": name, "token": "wrong"}).status_code for path in PAGES} == {
            401
        }
    assert len(c.history()) == 1


def test_signing_in_gives_a_cookie_that_is_not_the_token(served):
    with served.client(headers={"Origin": served.address}) as stranger:
        response = stranger.post("/sign-in", data={"token": SECRET, "name": "Ann", "back": "//other.example"})
        assert response.headers["location"] == "/"
        assert (
            "HttpOnly" in response.headers["set-cookie"] and "SameSite=lax" in response.headers["set-cookie"]
        )
        (cookie,) = stranger.cookies.values()
        assert SECRET not in cookie and served.post("x", "count", {}, cookie).status_code == 401
        assert "Ann" in Page(stranger.get("/")).text
        stranger.post("/sign-out")
        assert stranger.get("/").status_code == 401


@pytest.mark.parametrize("history_days", [None, 1])
def test_a_tenants_pages_show_and_change_nothing_of_another(served, db, name, history_days):
    theirs = [{"tenant": "bolt", "x": x + 100 * (x >= 30), "y": f"theirs {x >= 30}"} for x in range(60)]
    theirs[5]["y"], theirs[6]["y"] = "theirs True", None
    own = [{"tenant": "acme", "x": x, "y": y} for x, y in enumerate(["mine", "mine", None])]
    c = db.create(
        name, theirs + own, target="y", scope="tenant", unlabelled="keep", history_days=history_days
    )
    bolt = Visitor(served, name, token(tenant="bolt", name="theirs person"))
    acme = Visitor(served, name, token(tenant="acme"))
    done = bolt.send(bolt.open("/review", id=7), "/label", typed="theirs new")
    suspects = bolt.open("/suspects")
    assert "may be wrong" in suspects.text
    before = c.find(where={"tenant": "bolt"})

    pages = [acme.open(path) for path in PAGES] + [acme.post("/ask", value0="1"), acme.open("/review", id=5)]
    pages += [
        acme.send(suspects, "/label", typed="x"),
        acme.send(done, "/undo"),
        acme.open("/alike", id=7, was=1),
    ]
    assert [page.response.url.path for page in pages if "theirs" in page.response.text] == []
    assert "Rows3" in pages[0].text and pages[1].row_id == "62" and "No answer looks wrong" in pages[3].text
    assert "row 1 below" in acme.post("/upload", {"file": ("a.csv", b"tenant,x\nbolt,1\n")}).text
    acme.post("/upload", {"file": ("a.csv", b"x,note\n1,a\n")})
    assert "mine" in acme.open("/download").text
    acme.post("/history")
    acme.send(acme.send(pages[1], "/label"), "/undo")
    assert c.find(where={"tenant": "bolt"}) == before
    assert (c.get(62)[0].target, c.settings.history_days) == (None, history_days)
