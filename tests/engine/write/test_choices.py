"""What naming a setting does to a collection that learns."""

import re

import numpy as np


def test_removing_what_is_not_there_keeps_the_distance_and_the_learning(db):
    features = np.random.default_rng(0).normal(size=(150, 5))
    table = {f"x{i}": column for i, column in enumerate(features.T)}
    c = db.create("c", table, np.where(features[:, 0] > 0, "high", "low"), learn=True)
    learned = dict(c.settings)
    assert learned["learned_distance"]
    for name in ("projection", "feature_weights"):
        c.configure(**{name: None})
        assert dict(c.settings) == learned
    assert "keeps" not in c.describe().learning
    c.configure(learned_distance=None)
    assert c.settings.learned_distance is None
    assert not c.settings.learn


def test_a_large_score_is_written_out(db):
    sizes = np.linspace(50, 250, 60)
    prices = 3000 * sizes + np.random.default_rng(0).normal(0, 50_000, 60)
    c = db.create("c", {"size": sizes}, prices, learn=True)
    assert re.search(r"expect RMSE \d\d,\d00 \(plain kNN: \d\d,\d00\)", c.describe().learning)
