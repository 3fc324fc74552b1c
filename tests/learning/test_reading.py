"""Text in a collection that learns: by its terms, alone or beside other features."""

import warnings

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.pipeline import make_pipeline

from ibldb.common.artifacts import Artifact
from ibldb.errors import InvalidInput, Notice
from ibldb.model.transforms.reader import terms_of

KEYWORDS = ["invoice", "parcel", "password"]
WORDS = ["".join(word) for word in np.random.default_rng(0).choice(list("abcdefghijklmnop"), (400, 6))]


def messages(count, seed, words=12):
    """Each has one keyword among words that tell nothing. Also gives the keyword's number."""
    random = np.random.default_rng(seed)
    topics = random.integers(3, size=count)
    return [" ".join([*random.choice(WORDS, words), KEYWORDS[topic]]) for topic in topics], topics


def linear(model):
    return make_pipeline(TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True), model)


@pytest.fixture(scope="module")
def tickets(shared_db):
    texts, topics = messages(240, 1, words=30)
    return shared_db.create("read_tickets", {"message": texts}, topics, task="classification", learn=True)


def test_a_keyword_in_a_long_text_is_found_as_logistic_regression_finds_it(tickets):
    queries, truth = messages(100, 2, words=30)
    peer = linear(LogisticRegression(C=10)).fit(*messages(240, 1, words=30)).score(queries, truth)
    assert np.mean(tickets.predict({"message": queries}) == truth) >= peer > 0.95


def test_a_stored_text_is_at_no_distance_from_itself(tickets):
    texts, _ = messages(240, 1, words=30)
    for text in texts[:3]:
        nearest = tickets.neighbors({"message": text}, k=1)[0][0]
        assert nearest.features == {"message": text}
        assert nearest.distance == pytest.approx(0, abs=1e-4)


def test_the_vote_is_unsure_where_the_targets_are(db):
    """A model of so many terms can learn noise by heart, which must not decide where the stored rows lie."""
    (texts, topics), (queries, truth) = messages(400, 3), messages(100, 4)
    is_urgent = np.random.default_rng(5).random(400) < np.where(topics == 0, 0.8, 0.2)
    c = db.create("t", {"message": texts}, is_urgent, learn=True)
    assert c.settings["learned_distance"]
    chance_of_being_right = np.where(np.array(c.predict({"message": queries})) == (truth == 0), 0.8, 0.2)
    confidence = np.max(c.predict_proba({"message": queries}), axis=1)
    assert confidence.mean() == pytest.approx(chance_of_being_right.mean(), abs=0.1)


def test_a_number_is_learned_from_text_and_outlasts_a_refit_to_other_words(db):
    (texts, topics), (queries, truth) = messages(200, 6), messages(60, 7)
    c = db.create("t", {"message": texts}, topics * 10.5, learn=True)
    peer = linear(Ridge()).fit(texts, topics * 10.5).score(queries, truth * 10.5)
    assert r2_score(truth * 10.5, c.predict({"message": queries})) >= peer > 0.7
    stored = {name: c.settings[name] for name in ("learned_distance", "k", "weights")}
    # The keywords become the commonest words, so their IDF falls.
    others = [f"invoice parcel password {word}" for word in WORDS]
    plain = db.create(
        "u", {"message": texts + others}, [*(topics * 10.5), *[None] * 400], unlabelled="keep", **stored
    )
    plain.refit()
    assert r2_score(truth * 10.5, plain.predict({"message": queries})) >= peer


def test_a_text_that_recurs_often_does_not_outvote_the_neighbours_of_a_faint_one(db):
    random = np.random.default_rng(8)
    classes = random.integers(30, size=150)
    texts = [f"{WORDS[label]} {' '.join(random.choice(WORDS[30:], 3))}" for label in classes]
    c = db.create("t", {"title": texts + ["untitled"] * 200}, [*map(str, classes), *["x"] * 200], learn=True)
    faint = [f"{WORDS[label][:4]} {' '.join(random.choice(WORDS[30:], 3))}" for label in classes[:40]]
    assert c.settings["learned_distance"]
    assert "x" not in c.predict({"title": faint})
    assert c.predict({"title": "untitled"}) == ["x"]


def orders(count, seed):
    """The desk depends on the message and on the amount."""
    texts, topics = messages(count, seed)
    amounts = np.random.default_rng(seed).random(count)
    rows = {"message": texts, "amount": amounts, "code": [f"A-{seed}-{row}" for row in range(count)]}
    return rows, np.where(amounts > 0.7, "large", np.array(KEYWORDS)[topics])


def test_free_text_beside_other_features_is_used_and_an_identifier_is_not(db):
    (rows, desks), (queries, truth) = orders(240, 9), orders(100, 10)
    with pytest.warns(Notice, match="'code' is left out"):
        c = db.create("t", rows, desks, learn=True)
    assert np.mean(c.predict(queries) == truth) > 0.93


def test_one_stored_row_without_a_text_does_not_answer_for_every_query_without_it(db):
    (subjects, topics), (queries, _) = messages(150, 12), messages(30, 13)
    bodies = [" ".join([*WORDS[row : row + 2], KEYWORDS[topic]]) for row, topic in enumerate(topics)]
    rows = {"subject": subjects, "body": [None, *bodies[1:]]}
    kinds = {"subject": "text", "body": "text"}
    c = db.create("t", rows, ["odd", *map(str, topics[1:])], kinds=kinds, learn=True)
    assert c.settings["learned_distance"]
    assert "odd" not in c.predict({"subject": queries, "body": [None] * 30})


@pytest.mark.parametrize("count, learn, kind", [(5, True, "text"), (40, True, "text"), (40, False, None)])
def test_free_text_beside_other_features_needs_a_collection_that_learns(db, count, learn, kind):
    rows, desks = orders(count, 11)
    with warnings.catch_warnings(action="ignore", category=Notice):
        c = db.create("t", rows, desks, learn=learn)
    assert c.describe().features.get("message") == kind


def test_a_reader_that_is_damaged_or_of_another_kind_of_column_is_refused(db, tickets):
    distance = tickets.settings["learned_distance"]
    rows = {"message": ["a late parcel", "an invoice"]}
    with pytest.raises(InvalidInput, match="learned with 'message' as text"):
        db.create("t", rows, ["a", "b"], kinds={"message": "category"}, learned_distance=distance)
    arrays = dict(Artifact.from_text(distance))
    damaged = Artifact(arrays | {"text0_slopes": arrays["text0_slopes"][1:]}).text
    with pytest.raises(InvalidInput, match="do not fit together"):
        db.create("t", rows, ["a", "b"], kinds={"message": "text"}, learned_distance=damaged)


def hashes(texts, row):
    return sorted(hash for found in terms_of(texts) for hash in found.hashes[found.rows == row].tolist())


@settings(max_examples=40)
@given(st.lists(st.text(max_size=12) | st.none(), min_size=1, max_size=4))
@example([None])
def test_a_text_has_the_same_terms_whatever_stands_beside_it(texts):
    for row, text in enumerate(texts):
        assert hashes(texts, row) == hashes([text], 0)


def test_the_terms_are_the_runs_the_tokens_and_their_pairs():
    text = "Why, oh why? 東京"
    runs = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5)).build_analyzer()(text)
    tokens = ["why", ",", "oh", "why", "?", "東", "京"]
    assert len(hashes([text], 0)) == len(set(runs)) + len(set(tokens)) + len(tokens) - 1


def test_the_hashes_that_stored_distances_rely_on_stay_as_they_are():
    assert hashes(["é!"], 0) == hashes(["e!"], 0)
    assert hashes(["e!"], 0) == [
        196777663,
        267725561,
        837389260,
        1178934212,
        2332662430,
        2637083133,
        2639841971,
        3221540437,
        3873120555,
    ]
