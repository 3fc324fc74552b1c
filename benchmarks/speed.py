"""The speed of the default path, as ratios to plain kNN, LightGBM and scikit-learn.

    python -m benchmarks.speed [tables] [many] [images] [--only diamonds ames] [--folder FOLDER]

With a folder, the collections and LightGBM's models are kept there, and a later run only measures. The sides of a
ratio take turns, so that a slow spell of the machine hits both. A figure is the median over the turns.
"""

import argparse
import pickle
import warnings
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import numpy as np

import ibldb
from benchmarks import tables
from benchmarks.datasets import fashion_mnist
from benchmarks.measure import each, machine, rows_of, show, timed
from tests.servers import reachable_folder

MANY = 100_000


def in_turns(sides, turns):
    """For each side, the median of the seconds that `side(turn)` returns."""
    return np.median([[side(turn) for side in sides] for turn in range(turns)], axis=0)


def one_row(predict, rows, count, turn):
    """Each turn has other rows, so that none finds the pages that the last one read."""
    return each(predict, rows[turn * count :][:count], warm=2)


def batch(predict, rows, _turn):
    return timed(predict, rows)[0]


def loaded(db, name, *data, **settings):
    return db.open(name) if name in db.names() else db.create(name, *data, **settings)


def table_collection(db, name, table, **settings):
    X, y, _, _, is_class = table
    task = "classification" if is_class else "regression"
    return loaded(db, " ".join([name, *settings]), X, y, task=task, **settings)


def recall(c, queries):
    """The share of the voters that are no further than the true k-th neighbour."""
    found, true = (c.neighbors(queries, ties="first", search=search) for search in ("auto", "exact"))
    pairs = zip(found, true, strict=True)
    return np.mean([n.distance <= exact[-1].distance * (1 + 1e-5) for near, exact in pairs for n in near])


def with_means(rows, places):
    """The rows, and under them the geometric mean and the largest value of these columns."""
    blank = [None] * (len(rows[0]) - 1)
    means, largest = ["geometric mean", *blank], ["largest", *blank]
    for place in places:
        column = [row[place] for row in rows]
        means[place], largest[place] = float(np.exp(np.log(column).mean())), max(column)
    return [*rows, means, largest]


def against_plain(db, names):
    rows = []
    for name in names:
        table = tables.split(name)
        learning, plain = table_collection(db, name, table), table_collection(db, name, table, k=5)
        queries = table[2][:1000]
        records = queries.to_dict("records")
        one = in_turns([partial(one_row, c.predict, records, 20) for c in (learning, plain)], 9) * 1000
        many = in_turns([partial(batch, c.predict, queries) for c in (learning, plain)], 3) * 1000
        times = [*one, one[0] / one[1], *many, many[0] / many[1]]
        rows.append([name, learning.settings.k, *times, recall(learning, queries[:40])])
    header = ["", "k", "one row ms", "plain", "times", "1,000 rows ms", "plain", "times", "recall"]
    show("With no settings, against k=5", header, with_means(rows, range(2, 8)))


def against_lightgbm(db, names, folder):
    rows = []
    for name in names:
        table = tables.split(name)
        X, y, queries, _, is_class = table
        c, saved = table_collection(db, name, table), folder / f"{name}.pickle"
        X, typed = tables.with_categories(X, queries)
        if not saved.exists():
            saved.write_bytes(pickle.dumps(tables.boosters(X, y, is_class)))
        models = pickle.loads(saved.read_bytes())

        def boosted(frame, models=models):
            return np.mean([model.predict(frame) for model in models], axis=0)

        drawn = np.random.default_rng(0).integers(len(queries), size=MANY)
        # LightGBM's time is in proportion to the rows, so a fifth of them tell it.
        ours = timed(c.predict, queries.iloc[drawn])[0]
        theirs = 5 * timed(boosted, typed.iloc[drawn[: MANY // 5]])[0]
        rows.append([name, c.settings.k, ours, theirs, ours / theirs])
    header = ["", "k", "ibldb s", "LightGBM s", "times"]
    show(f"{MANY:,} queries, against LightGBM's five models", header, with_means(rows, range(2, 5)))


def against_scikit_learn(db):
    from sklearn.neighbors import KNeighborsClassifier

    X, y, queries, truth = fashion_mnist()
    X, queries = X.astype(np.float32), queries.astype(np.float32)
    c = loaded(db, "images", X, y, task="classification", learn=True)
    model = KNeighborsClassifier(10).fit(X, y)
    accuracy = np.mean(c.predict(queries) == truth)
    singles = rows_of(queries)
    one = in_turns(
        [partial(one_row, c.predict, singles, 100), partial(one_row, model.predict, singles, 8)], 7
    )
    # scikit-learn's time for a row is the same in any batch of this size or more.
    many = in_turns([partial(batch, c.predict, queries), partial(batch, model.predict, queries[:2500])], 3)
    many /= [len(queries), 2500]
    rows = [[name, *times * 1000, times[1] / times[0]] for name, times in (("one row", one), ("batch", many))]
    title = f"Fashion-MNIST with learn=True: accuracy {accuracy:.4f}, recall {recall(c, queries[:200]):.3f}"
    show(f"{title}, k={c.settings.k}", ["", "ms a row", "scikit-learn", "times as quick"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", choices=["tables", "many", "images"])
    parser.add_argument("--only", nargs="+", choices=tables.ALL, metavar="TABLE")
    parser.add_argument("--folder", type=Path, help="keeps what is slow to make")
    given = parser.parse_args()
    parts, names = given.parts or ["tables", "many", "images"], given.only or tables.TABLES | tables.OTHERS
    warnings.filterwarnings("ignore", "Unseen categories")
    machine()
    with (
        nullcontext(given.folder) if given.folder else reachable_folder() as folder,
        ibldb.connect(folder / "db", upkeep="wait") as db,
    ):
        if "tables" in parts:
            against_plain(db, names)
        if "many" in parts:
            against_lightgbm(db, names, folder)
        if "images" in parts:
            against_scikit_learn(db)


if __name__ == "__main__":
    main()
