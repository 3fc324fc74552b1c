"""What 200 true corrections do to the corrected rows and to all others, on the benchmark tables.

    python -m benchmarks.corrections [--set first others more] [--only diamonds ames] [--add]

Each table is created with no settings from half of its rows. It answers a further quarter, and is corrected on 200
of its wrong answers, or on all if there are fewer. A number is wrong if it is among the worst fifth. The error is the
mean squared error or the Brier score on the last quarter, without any row that is identical to a corrected one.
With `--add`, the rows are added as ordinary instances, for comparison.
"""

import argparse
import warnings

import numpy as np

import ibldb
from benchmarks.tables import ALL, SETS, errors, split
from tests.servers import reachable_folder

CORRECTIONS, AT_ONCE = 200, 20


def wrong_answers(collection, X, y, is_class):
    """The positions of the first rows that it gets wrong, each with features of its own."""
    answers = collection.predict(X)
    if is_class:
        is_wrong = answers != y
    else:
        misses = np.abs(answers - y)
        is_wrong = misses > np.quantile(misses, 0.8)
    return np.flatnonzero(is_wrong & ~X.duplicated().to_numpy())[:CORRECTIONS]


def error(collection, X, y, is_class):
    if is_class:
        return errors(collection.predict_proba(X), y, collection.classes)["error"]
    return errors(collection.predict(X), y)["error"]


def measure(db, name, *, adds):
    """How many corrections, the share of them that is right when asked again, and the error against that before."""
    X, y, queries, truth, is_class = split(name)
    cut = len(X) * 2 // 3
    task = "classification" if is_class else "regression"
    collection = db.create("table", X[:cut], y[:cut], task=task, replace=True)
    wrong = cut + wrong_answers(collection, X[cut:], y[cut:], is_class)
    rows, targets = X.iloc[wrong], y[wrong]
    is_other = queries.merge(rows, how="left", indicator=True)["_merge"].to_numpy() == "left_only"
    others = queries[is_other], truth[is_other], is_class
    before = error(collection, *others)
    store = collection.add if adds else collection.correct
    for start in range(0, len(rows), AT_ONCE):
        store(rows[start : start + AT_ONCE], targets[start : start + AT_ONCE])
    db.maintain()
    return len(rows), np.mean(collection.predict(rows) == targets), error(collection, *others) / before


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--set", nargs="+", choices=SETS, default=["first"], help="of tables")
    parser.add_argument("--only", nargs="+", choices=ALL, metavar="TABLE")
    parser.add_argument("--add", action="store_true", help="add the rows, and do not correct")
    given = parser.parse_args()
    warnings.filterwarnings("ignore", "Unseen categories")
    print("| Table | Corrections | Right when asked again | Error on other rows |")
    print("|---|---|---|---|")
    with reachable_folder() as folder, ibldb.connect(folder / "db", upkeep="wait") as db:
        for name in given.only or [name for chosen in given.set for name in SETS[chosen]]:
            count, right, ratio = measure(db, name, adds=given.add)
            print(f"| {name} | {count} | {right:.0%} | {ratio - 1:+.1%} |", flush=True)


if __name__ == "__main__":
    main()
