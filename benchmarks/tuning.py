"""The speed of `ibldb.tune`: a grid against GridSearchCV, and the automatic search on Fashion-MNIST.

    python -m benchmarks.tuning [digits] [fashion]

Fashion-MNIST comes from Debian's dataset-fashion-mnist package. Times include reading the instances from
PostgreSQL, in a temporary embedded server. Memory is the peak of a fresh process that only tunes.
"""

import argparse
import multiprocessing
import threading
import time

import numpy as np
import psutil

import ibldb
from benchmarks.datasets import fashion_mnist
from benchmarks.measure import median, timed
from tests.servers import reachable_folder

GRID = {"k": range(1, 31), "metric": ["euclidean", "manhattan"], "weights": ["uniform", "distance"]}


def digits(db):
    from sklearn.datasets import load_digits
    from sklearn.model_selection import GridSearchCV, StratifiedKFold
    from sklearn.neighbors import KNeighborsClassifier

    X, y = load_digits(return_X_y=True)
    # Whole-numbered pixels tie often, and the two libraries break ties differently.
    X = X + np.random.default_rng(0).normal(0, 0.05, X.shape)
    collection = db.create("digits", X, y, task="classification", learn=False)
    grid = {"n_neighbors": GRID["k"], "metric": GRID["metric"], "weights": GRID["weights"]}
    peer = GridSearchCV(KNeighborsClassifier(), grid, cv=StratifiedKFold(5, shuffle=True, random_state=0))
    theirs, peer = median(lambda: peer.fit(X, y), 3)
    ours, result = median(lambda: ibldb.tune(collection, **GRID), 5)
    expected = {
        (params["n_neighbors"], params["metric"], params["weights"]): score
        for params, score in zip(peer.cv_results_["params"], peer.cv_results_["mean_test_score"], strict=True)
    }
    # Under uniform weights the votes themselves can tie, which the two also settle differently.
    untied = [c for c in result.candidates if c.settings["weights"] == "distance" or c.settings["k"] == 1]
    equal = sum(abs(c.score - expected[tuple(c.settings.values())]) < 1e-12 for c in untied)
    print(f"digits, {len(result.candidates)} candidates, 5 folds")
    print(f"  GridSearchCV  {theirs:7.2f} s")
    print(f"  ibldb.tune    {ours:7.2f} s   {theirs / ours:.1f} times faster, with its held-out check")
    print(f"  equal scores  {equal} of the {len(untied)} candidates whose votes cannot tie")


def tune_alone(url, name):
    """The result, the seconds, the processor's seconds and the peak resident bytes."""
    process, peak, done = psutil.Process(), [0], threading.Event()

    def watch():
        while not done.wait(0.02):
            peak[0] = max(peak[0], process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    with ibldb.connect(url) as db:
        seconds, result = timed(ibldb.tune, db.open(name))
    done.set()
    return result, seconds, time.process_time(), peak[0]


def fashion(db):
    from sklearn.neighbors import KNeighborsClassifier

    X, y, queries, truth = fashion_mnist()
    collection = db.create("fashion", X, y, task="classification", index=False, learn=False)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        result, seconds, busy, peak = pool.apply(tune_alone, (db.url, "fashion"))
    collection.configure(**result.best)
    print(f"Fashion-MNIST, automatic search on {len(X):,} images")
    print(
        f"  ibldb.tune    {seconds:7.1f} s   {busy:.0f} s of processor time, {peak / 1e9:.2f} GB at the peak"
    )
    print(f"  chose         {result.candidates[0].distance}, k={result.best['k']}, {result.best['weights']}")
    print(f"  held-out      {result.score:.4f} ± {result.standard_error:.4f}")
    ours, answers = median(lambda: collection.predict(queries, search="bulk"), 3)
    theirs, _ = timed(
        KNeighborsClassifier(5).fit(X.astype(np.float32), y).predict, queries.astype(np.float32)
    )
    print(f"  test set      {np.mean(answers == truth):.4f}")
    print(f"  its batch     {ours:.2f} s, {theirs / ours:.1f} times as quick as scikit-learn's on the pixels")


def main():
    parts = {"digits": digits, "fashion": fashion}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help="digits or fashion; both by default")
    names = parser.parse_args().parts or parts
    if unknown := set(names) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    with reachable_folder() as folder, ibldb.connect(folder / "db") as db:
        for name in names:
            parts[name](db)


if __name__ == "__main__":
    main()
