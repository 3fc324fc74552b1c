"""Groups and time together."""

import numpy as np
import pytest

from ibldb.learning.splits import prepare

TIME = np.arange(240) // 2
GROUPS = {"brief": np.arange(240) // 7, "lasting": np.arange(240) % 20, "two": np.arange(240) % 2}


@pytest.fixture(scope="module")
def rows(shared_db):
    return shared_db.create("rows", np.arange(240.0)[:, None], np.arange(240) / 7)


@pytest.mark.parametrize("holdout", [None, 0.25])
@pytest.mark.parametrize("kind", GROUPS)
def test_each_fold_is_tested_on_later_rows_of_other_groups(rows, kind, holdout):
    groups = GROUPS[kind]
    _, splitter, _ = prepare(rows, cv=None, holdout=holdout, test=None, groups=groups, time=TIME, seed=0)
    folds = splitter.folds()
    assert len(folds) == (1 if holdout else 5)
    assert "grouped forward" in str(splitter)
    for fold in folds:
        assert TIME[fold.train].max() < TIME[fold.test].min()
        assert not set(groups[fold.train]) & set(groups[fold.test])
        assert len(fold.train) >= 0.45 * (fold.train.max() + 1)
    if kind != "brief" and not holdout:
        assert {group for fold in folds for group in groups[fold.test]} == set(groups)
