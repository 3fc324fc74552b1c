"""Times ibldb.sklearn's three algorithms on a throw-away fit: python -m benchmarks.estimators"""

import numpy as np
from sklearn import neighbors
from sklearn.datasets import make_classification

from benchmarks.measure import timed
from ibldb.sklearn import KNeighborsClassifier

QUERIES = 1000


def compare(rows, features):
    X, y = make_classification(rows + QUERIES, features, n_informative=12, n_classes=5, random_state=0)
    X, y, queries = X[:rows], y[:rows], X[rows:]
    reference = neighbors.KNeighborsClassifier().fit(X, y)
    expected = reference.predict(queries)
    models = {name: KNeighborsClassifier(algorithm=name).fit(X, y) for name in ("auto", "brute", "hnsw")}
    for name, model in {**models, "scikit-learn": reference}.items():
        first, _ = timed(model.predict, queries[:1])
        single = np.median([timed(model.predict, [query])[0] for query in queries[:15]])
        batch, answers = timed(model.predict, queries)
        cells = f"{first:.2f} s | {single * 1000:.1f} ms | {batch:.2f} s | {np.mean(answers == expected):.1%}"
        print(f"| {rows:,} × {features} | {name} | {cells} |", flush=True)


if __name__ == "__main__":
    KNeighborsClassifier(1).fit([[0]], [0]).predict([[0]])  # Connects, outside the timings.
    print(f"| Rows | Algorithm | First query | One query | {QUERIES:,} queries | Same answer |")
    print("|---" * 6 + "|")
    compare(2000, 64)
    compare(30_000, 64)
