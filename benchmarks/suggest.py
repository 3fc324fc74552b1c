"""The accuracy on scikit-learn's digits from 100 labels: chosen by `suggest`, against drawn at random.

    python -m benchmarks.suggest

Each seed holds out 30% of the images. The rest start without labels, and the collection has its default settings.
"""

import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import ibldb
from tests.servers import reachable_folder

SEEDS = 10
# How many are drawn at random first, and then how many are suggested in each round.
PLANS = {
    "100 at random": (100, []),
    "suggest(100) from no labels": (0, [100]),
    "10 times suggest(10) from no labels": (0, [10] * 10),
    "20 at random, then 4 times suggest(20)": (20, [20] * 4),
}


def accuracy(db, seed, at_random, rounds):
    rows, test, y, truth = train_test_split(*load_digits(return_X_y=True), test_size=0.3, random_state=seed)
    c = db.create("digits", rows, task="classification", unlabelled="keep", replace=True, learn=False)
    c.relabel({row: y[row] for row in range(at_random)})
    for size in rounds:
        c.relabel({instance.id: y[instance.id] for instance in c.suggest(size)})
    return np.mean(c.predict(test) == truth)


if __name__ == "__main__":
    with reachable_folder() as folder, ibldb.connect(folder / "server") as db:
        found = np.array([[accuracy(db, seed, *plan) for seed in range(SEEDS)] for plan in PLANS.values()])
    for name, scores in zip(PLANS, found, strict=True):
        print(f"{name}: {scores.mean():.3f}, worst {scores.min():.3f}, wins {(scores > found[0]).sum()}")
