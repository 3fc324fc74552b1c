"""Plain kNN on the pixels of Fashion-MNIST: ibldb beside scikit-learn, FAISS and hand-written SQL.

    python -m benchmarks.fashion

All vote with five neighbours. Each index is searched as narrowly as a recall of 0.99 allows, which ibldb measures
by itself. The sides take turns, and a figure is the median over the turns.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from benchmarks.by_hand import ByHand, mode
from benchmarks.datasets import fashion_mnist
from benchmarks.measure import database, machine, rows_of, show, timed
from benchmarks.speed import batch, in_turns, one_row

EF_SEARCH = (12, 16, 20, 24, 28, 32, 40, 48, 64, 100)
QUERIES = 2000


class Side(NamedTuple):
    predict_one: Callable
    predict: Callable
    recall: float


def recall(distances, tenth):
    """Judged by the true tenth distance, so that ties are fair."""
    return float(np.mean(np.asarray(distances) <= tenth[:, None] * (1 + 1e-5)))


def narrowest(set_ef_search, ten_distances, tenth):
    """Leave the index at the least `ef_search` with a recall of 0.99, and return that recall."""
    for ef_search in EF_SEARCH:
        set_ef_search(ef_search)
        found = recall(ten_distances(), tenth)
        if found >= 0.99:
            break
    return found


def product(db, X, y, queries, tenth):
    seconds, c = timed(lambda: db.create("fashion", X, y, task="classification", k=5))
    distances = [[n.distance for n in near] for near in c.neighbors(queries, k=10, ties="first")]
    return seconds, Side(c.predict, c.predict, recall(distances, tenth))


def hand_written(db, X, y, queries, tenth):
    sql = ByHand(db.url)
    seconds = timed(sql.load, X, y)[0] + timed(sql.index)[0]
    sql.cursor.execute("VACUUM ANALYZE by_hand")
    found = narrowest(
        lambda width: sql.set(f"hnsw.ef_search = {width}"), lambda: sql.search(queries, 10, 2)[:, :, 1], tenth
    )
    return seconds, Side(sql.predict_one, partial(sql.predict, connections=2), found)


def faiss_hnsw(X, y, queries, tenth):
    import faiss

    index = faiss.index_factory(X.shape[1], "HNSW16")
    index.hnsw.efConstruction = 64
    seconds = timed(index.add, X)[0]

    def predict(rows):
        return mode(y[index.search(rows, 5)[1]])

    found = narrowest(
        partial(setattr, index.hnsw, "efSearch"), lambda: np.sqrt(index.search(queries, 10)[0]), tenth
    )
    return seconds, Side(predict, predict, found)


def main():
    from sklearn.neighbors import KNeighborsClassifier

    X, y, queries, truth = fashion_mnist()
    X, queries, truth = X.astype(np.float32), queries[:QUERIES].astype(np.float32), truth[:QUERIES]
    fitting, model = timed(KNeighborsClassifier().fit, X, y)
    given = X, y, queries, model.kneighbors(queries, 10)[0][:, -1]
    machine()
    with database() as db:
        built = {
            "ibldb": product(db, *given),
            "hand-written SQL": hand_written(db, *given),
            "FAISS HNSW": faiss_hnsw(*given),
            "scikit-learn": (fitting, Side(model.predict, model.predict, 1.0)),
        }
        sides = [side for _, side in built.values()]
        one = in_turns([partial(one_row, side.predict_one, rows_of(queries), 25) for side in sides], 9)
        many = in_turns([partial(batch, side.predict, queries) for side in sides], 3) / QUERIES
        rows = [
            [
                name,
                alone * 1000,
                together * 1000,
                seconds,
                side.recall,
                np.mean(side.predict(queries) == truth),
            ]
            for (name, (seconds, side)), alone, together in zip(built.items(), one, many, strict=True)
        ]
    show("Plain kNN at k=5", ["", "one row ms", "batch ms a row", "load s", "recall@10", "accuracy"], rows)


if __name__ == "__main__":
    main()
