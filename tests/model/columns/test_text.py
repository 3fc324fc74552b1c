import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

import ibldb
from ibldb.errors import InvalidInput, Notice
from ibldb.model.encoder import Encoder
from ibldb.model.novelty import drift
from ibldb.model.statistics import Summary
from ibldb.settings import Settings
from tests.io.loading import load

TICKETS = {
    "my invoice was charged twice": "billing",
    "the parcel never arrived at home": "shipping",
    "cannot reset my password today": "account",
}
ROWS = [{"t": text, "y": desk} for text, desk in TICKETS.items()]
TEXT = {"kinds": {"t": "text"}}


def fitted(texts):
    loaded = load({"t": texts}, ["a"] * len(texts), **TEXT)
    return Encoder(loaded.schema, Summary.of(loaded.schema, loaded.rows), Settings()), loaded.rows


def test_similarities_are_those_of_tf_idf_but_for_the_hashing():
    rng = np.random.default_rng(0)
    words = ["".join(rng.choice(list("abcdeéßжз"), rng.integers(3, 9))) for _ in range(60)]
    texts = [" ".join(rng.choice(words, rng.integers(1, 12))) for _ in range(80)]
    counter = CountVectorizer(analyzer="char_wb", ngram_range=(3, 5), preprocessor=str.casefold)
    stems = CountVectorizer(analyzer=lambda text: [word[:5] for word in text.casefold().split()])
    counts = np.hstack([counter.fit_transform(texts).toarray(), stems.fit_transform(texts).toarray()])
    seen = (counts > 0).sum(axis=0)
    weights = (np.log(81 / (1 + seen)) + 1) * np.sqrt((seen + 0.5) / (seen + 1.5))
    weights[len(counter.vocabulary_) :] *= 3
    expected = cosine_similarity(np.where(counts, 1 + np.log(counts.clip(1)), 0) * weights)
    encoder, rows = fitted(texts)
    errors = cosine_similarity(encoder.encode(rows)) - expected
    assert errors.std() < 1.2 / math.sqrt(1024) < expected.std() / 3


@given(st.lists(st.none() | st.text("ab \n.ßİ配送\u0301😀"), min_size=1, max_size=5))
def test_a_text_has_one_vector_whatever_stands_beside_it(texts):
    encoder, rows = fitted(texts)
    together = encoder.encode(rows)
    assert (together == np.vstack([encoder.encode(rows.take([i])) for i in range(len(texts))])).all()
    assert np.linalg.norm(together, axis=1) == pytest.approx(math.sqrt(0.5))


def test_three_rows_of_text_grow_and_new_words_count_before_any_refit(url):
    with ibldb.connect(url, upkeep=False) as db:
        c = db.create("c", ROWS, target="y", k=1)
        assert c.info().features == {"t": "text"}
        others = {
            "ошибка при установке": "ru",
            "配送が遅れています": "ja",
            "请退款给我": "zh",
            "ลืมรหัสผ่าน": "th",
        }
        c.add([{"t": text, "y": label} for text, label in others.items()])
        queries = {"t": ["INVOICES", "passwrd reset", "Установка", "配送はいつ", "我要退款", "รหัสผ่านผิด"]}
        assert c.describe().generation == 1
        assert c.predict(queries).tolist() == ["billing", "account", "ru", "ja", "zh", "th"]


@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_a_text_counts_as_one_feature(make, distances, metric):
    rows = [row | {"c": "a"} for row in ROWS] + [ROWS[0] | {"c": "b"}, {"t": " ", "c": "a", "y": "billing"}]
    found = distances(make(rows, metric=metric, **TEXT), {"t": ROWS[0]["t"], "c": "a"})
    assert found == pytest.approx([0, *[math.sqrt(2)] * 4], rel=0.1)


def test_text_is_explained_replayed_restored_and_forgotten(make, distances, restored):
    c, query = make(ROWS, history_days=1, k=1), {"t": "where is my parcel"}
    before, moment = distances(c, query), c.history()[0].number
    assert "the parcel never arrived at home" in str(c.explain(query)[0])
    (secret,) = c.add({"t": "parcel for Zebulon Quux", "y": "shipping"})
    assert distances(c, query)[:3] != before == pytest.approx(distances(c, query, as_of=moment))
    assert distances(restored(c), query) == distances(c, query)
    c.forget(secret)
    assert distances(c, query) == before


def test_a_refit_is_due_when_the_words_have_changed():
    old = [f"order {i} is late" for i in range(300)]
    encoder, _ = fitted(old)
    assert drift(encoder, fitted(old + old[:50])[0].summary) is None
    assert "words" in drift(encoder, fitted([f"refund {i} please" for i in range(300)])[0].summary)


def test_text_is_a_feature_unasked_only_where_there_is_no_other():
    notes, y = [f"it was seen on day {i}" for i in range(40)], ["a"] * 40
    assert load({"t": notes, "name": [f"bird{i}" for i in range(40)]}, y).kinds == {
        "t": "text",
        "name": "text",
    }
    assert load({"t": ["New York", "Oslo"] * 20}, y).kinds == {"t": "category"}
    answers = ["Neither agree nor disagree", "Do not agree"] * 20
    assert set(load({f"q{i}": answers for i in range(20)}, y).kinds.values()) == {"category"}
    assert load(pd.DataFrame({"q": pd.Categorical(answers)}), y).kinds == {"q": "category"}
    with pytest.warns(Notice, match='Pass kinds={"t": "text"} to use it'):
        assert load({"t": notes, "x": range(40)}, y).kinds == {"x": "number"}
    with pytest.raises(InvalidInput, match="'id' is left out"):
        load({"id": [f"a{i}" for i in range(40)]}, y)


@pytest.mark.parametrize(
    ("value", "problem"),
    [("a\0", "NUL"), ("\ud800", "broken"), (["a"], "not text"), ("a" * 1_000_001, "limit")],
    ids=range(4),
)
def test_what_is_no_text_is_refused(value, problem):
    with pytest.raises(InvalidInput, match=f"Column 't' .* row 1, which .*{problem}"):
        load([{"t": "fine"}, {"t": value}], ["a", "b"], **TEXT)


def test_a_query_of_unseen_titles_is_told_of_text(db):
    c = db.create("c", {"t": ["red shoe", "blue hat", "red boot"]}, ["a", "b", "a"], k=1)
    with pytest.warns(Notice, match='No answer.*kinds={"t": "text"}'):
        assert c.predict({"t": "red shoes"}).tolist() == [None]
