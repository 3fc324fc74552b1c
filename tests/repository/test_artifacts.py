"""Arrays in a catalog entry are stored once, in binary, for as long as anything refers to them."""

import numpy as np

from ibldb.artifacts import Artifact
from ibldb.repository import artifacts


def artifact(seed):
    return Artifact({"weights": np.random.default_rng(seed).normal(size=(3, 2)), "instances": np.array(6)})


def test_stored(db, sql):
    c = db.create(
        "c", [[0, 1], [1, 2], [3, 3]], ["a", "b", "a"], history_days=1, learned_distance=artifact(0)
    )
    c.configure(learned_distance=artifact(1))
    artifacts._cache.clear()
    assert db.open("c").settings.learned_distance == artifact(1)
    assert sql("SELECT count(*) FROM ibldb.artifacts") == [(2,)]
    c.undo(c.history()[0].number)
    assert c.settings.learned_distance == artifact(0)
    c.configure(history_days=None)
    assert sql("SELECT count(*) FROM ibldb.artifacts") == [(1,)]
    c.configure(learned_distance=None)
    assert sql("SELECT count(*) FROM ibldb.artifacts") == [(0,)]
