"""Tells corrections that amount to a new rule from everyday ones, at a small part of the cost of learning."""

import numpy as np
from numpy.typing import NDArray

from ibldb.learning.dataset import Dataset
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.settings import Settings

FEWEST_IN_A_RULE = 5
# A rule has up to this many conditions, and at least this share of the rows that it covers are suspects.
_CONDITIONS, _PRECISION = 4, 0.6
# It holds this share of all the suspects, and a group drawn at random would be as pure once in e to this power.
_SHARE_OF_SUSPECTS, _SURPRISE = 0.03, 15


def rule_rows(data: Dataset, is_suspect: NDArray[np.bool_], stands_for: Floats) -> Positions:
    """The suspects that a few conditions on the features pick out from the other rows.

    Suspects are rows that were corrected, or added with a target that the collection did not expect. Mistakes are
    scattered among rows that look the same, whereas a new rule changes a whole category or range. `stands_for` says
    how many stored instances each row represents.
    """
    from sklearn.tree import DecisionTreeClassifier

    suspects = np.count_nonzero(is_suspect)
    fewest = max(FEWEST_IN_A_RULE, round(_SHARE_OF_SUSPECTS * suspects))
    if not fewest <= suspects < len(data):
        return np.zeros(0, np.intp)
    encoder = Encoder(data.schema, data.summary, Settings(scale="standard"))
    features = encoder.coordinates(data.rows).astype(np.float32)
    tree = DecisionTreeClassifier(
        criterion="entropy", max_depth=_CONDITIONS, min_samples_leaf=fewest, random_state=0
    )
    leaf = tree.fit(features, is_suspect, sample_weight=stands_for).apply(features)
    found, covered = np.bincount(leaf, is_suspect), np.bincount(leaf, stands_for)
    surprise = found * np.log(len(data) / suspects)
    is_rule = (found >= fewest) & (found >= _PRECISION * covered) & (surprise >= _SURPRISE)
    return np.flatnonzero(is_suspect & is_rule[leaf])
