"""With a time, an audit tells a wrong target from a change of rule."""

import numpy as np
import pandas as pd
import pytest

import ibldb

MOVED_EARLY, MOVED_LATE, SLIPPED, CORRECTED = range(4)


def books(*, with_amounts):
    """Four vendors with a row on each of 40 days. Two move to another account, and one row is a slip."""
    frame = pd.DataFrame(
        [(day, vendor) for day in range(40) for vendor in range(4)], columns=["day", "vendor"]
    )
    frame["account"] = frame.vendor % 2 * 100.0
    is_slip = (frame.vendor == SLIPPED) & (frame.day == 20)
    is_before_move = (frame.vendor == MOVED_EARLY) & (frame.day < 2)
    is_after_move = (frame.vendor == MOVED_LATE) & (frame.day >= 38)
    is_other = is_slip | is_before_move | is_after_move
    frame.loc[is_other, "account"] = 100 - frame.account[is_other]
    frame["amount"] = np.random.default_rng(0).normal(size=len(frame)) if with_amounts else 1.0
    return (
        frame.assign(vendor=frame.vendor.map("v{}".format)),
        set(frame.index[is_slip]),
        set(frame.index[is_other]),
    )


def doubted(c):
    result = ibldb.audit(c, reduce=False)
    return {suspect.id for suspect in [*result.wrong_labels, *result.conflicts]}


@pytest.mark.parametrize("task", ["classification", "regression"])
@pytest.mark.parametrize("with_amounts", [False, True])
def test_only_a_row_that_is_contradicted_before_and_after_is_a_suspect(shared_db, task, with_amounts):
    frame, slips, outvoted = books(with_amounts=with_amounts)
    options = {"target": "account", "task": task, "feature_weights": {"amount": 0.1}, "replace": True}
    assert doubted(shared_db.create("c", frame, ignore=["day"], **options)) == outvoted
    c = shared_db.create("c", frame, time="day", **options)
    assert doubted(c) == slips
    row = {"vendor": f"v{CORRECTED}", "amount": 1.0}
    (correction,) = c.correct(row | {"day": 40}, 0.0)
    assert doubted(c) == slips
    c.add([row | {"day": day, "account": 100.0} for day in (41, 42)])
    assert doubted(c) == slips | {correction}


def test_rows_that_all_have_one_time_are_judged_as_without_it(shared_db):
    frame, _, outvoted = books(with_amounts=False)
    c = shared_db.create(
        "c", frame.assign(day=1), target="account", time="day", task="classification", k=5, replace=True
    )
    assert doubted(c) == outvoted


def test_no_smaller_set_is_proposed_under_recency(shared_db):
    frame = books(with_amounts=True)[0]
    result = ibldb.audit(
        shared_db.create(
            "c", frame, target="account", time="day", task="regression", recency=0.7, replace=True
        )
    )
    assert result.reduction is None
    assert any("under recency" in note for note in result.notes)
