"""Nothing of a row outside a filter is named, and none counts in the vote."""

import warnings

import numpy as np
import pytest

from ibldb.errors import InvalidInput, Notice

A = {"tenant": "a"}


def rows(tenant, classes, colours, sizes):
    return [
        {"size": size, "colour": colours[i % len(colours)], "y": classes[i % len(classes)], "tenant": tenant}
        for i, size in enumerate(sizes)
    ]


OWN = rows("a", ["rent", "rent", "fuel", "rent", "travel"], ["red", "blue"], range(20))
OTHERS = rows("b", ["secret", "rent", "rent", "rent"], ["violet", "red"], [4711] * 40 + list(range(900, 940)))


@pytest.fixture(scope="module")
def c(shared_db):
    return shared_db.create("shared", OWN + OTHERS, target="y", metadata_columns=["tenant"], k=3)


def test_shares_name_the_filters_classes_and_predict_proba_keeps_its_columns(c):
    query = {"size": 3, "colour": "red"}
    for options in ({}, {"smoothing": 1}, {"search": "bulk"}):
        (explained,) = c.explain(query, where=A, **options)
        ((streamed,),) = c.iter_predict([query], probabilities=True, where=A, **options)
        assert list(explained.probabilities) == list(streamed.probabilities) == ["fuel", "rent", "travel"]
        shares = dict(zip(c.classes, c.predict_proba(query, where=A, **options)[0], strict=True))
        assert shares == explained.probabilities | {"secret": 0}


def test_an_error_offers_the_filters_classes_alone(c):
    for slip in ("secrt", "zzz"):
        with pytest.raises(InvalidInput, match="Choose from 'fuel', 'rent', 'travel'.$"):
            c.predict({"size": 3}, where=A, class_weights={slip: 2})


@pytest.mark.parametrize("size", [1, 30])
def test_a_category_that_only_others_have_is_as_unseen_as_any(c, size):
    for colour in ("violet", "mauve"):
        queries = [{"size": 3, "colour": colour}] + [{"size": 3, "colour": "red"}] * (size - 1)
        with pytest.warns(Notice, match=rf"Unseen categories .*\['{colour}'\] in column 'colour'"):
            c.predict(queries, where=A)
        with pytest.warns(Notice, match="nothing is known about the query"):
            assert c.predict({"colour": colour}, where=A)[0] is None
    with warnings.catch_warnings(action="error"):
        c.predict({"size": 3, "colour": "violet"}, where={"tenant": "b"})
        c.predict({"size": 3, "colour": "violet"}, where={"colour": "red"})


def test_the_same_holds_where_the_tenant_is_a_feature(db):
    c = db.create("c", OWN + OTHERS, target="y")
    with pytest.warns(Notice, match="Unseen categories .*violet"):
        (explained,) = c.explain({"size": 3, "colour": "violet", "tenant": "a"}, where=A)
    assert "secret" not in explained.probabilities


def test_no_value_or_distance_of_another_row_is_in_an_explanation(c):
    assert "filled in as 9" in str(c.explain({"colour": "red"}, on_missing="fill")[0])
    (filled,) = c.explain({"colour": "red"}, on_missing="fill", where=A)
    assert filled.notes[-1] == "the query lacks size (filled in with a typical value)."
    # The other tenant has this very row, which a score of zero would give away.
    (twin,) = c.explain({"size": 901, "colour": "red"}, where=A)
    assert twin.outlier_score > 0 and twin.distance_percentile > 90
    (far,) = c.explain({"size": 50_000, "colour": "red"}, where=A)
    assert far.unusual
    assert f"its nearest instance is {far.neighbors[0].distance:.3g} away" in far.notes[0]


def test_balanced_weights_count_the_filters_rows_alone(c):
    shares = c.predict_proba({"size": 3, "colour": "red"}, where=A, k=20, class_weights="balanced")
    np.testing.assert_allclose(shares, [[1 / 3, 1 / 3, 0, 1 / 3]])
