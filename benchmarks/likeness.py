"""Whether the rows that `explain` shows look like the query, with no settings given.

    python -m benchmarks.likeness [TABLE ...] [--rows 6000]

For each of 100 held-out queries, the ten rows of most weight are ranked among all stored rows by plain distance:
standardised numbers, and √2 for a mismatch of categories. The median rank should lie within the nearest 5%.
"""

import argparse
import warnings

import numpy as np
import pandas as pd

import ibldb
from benchmarks.tables import OTHERS, TABLES, split
from tests.servers import reachable_folder


def plain_coordinates(stored, queries):
    both = pd.concat([stored, queries])
    is_number = both.columns.isin(both.select_dtypes("number").columns)
    numbers, others = both.loc[:, is_number], both.loc[:, ~is_number]
    known = numbers[: len(stored)]
    parts = [((numbers.fillna(known.median()) - known.mean()) / known.std()).fillna(0)]
    parts += [pd.get_dummies(others[name], dummy_na=True) for name in others]
    return np.split(np.hstack(parts, dtype=np.float64), [len(stored)])


def median_rank(found, stored, queries):
    """Of the rows that these explanations show, as a share of the stored rows. Their ids are their positions."""
    points, asked = plain_coordinates(stored, queries)
    ranks = []
    for prediction, query in zip(found, asked, strict=True):
        distances = np.linalg.norm(points - query, axis=1)
        for place in np.argsort(np.negative(prediction.weights), kind="stable")[:10]:
            ranks.append(np.mean(distances < distances[prediction.neighbors[place].id]))
    return float(np.median(ranks))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", default=[*TABLES, *OTHERS], metavar="TABLE")
    parser.add_argument("--rows", type=int, default=6000)
    given = parser.parse_args()
    warnings.filterwarnings("ignore", "Unseen categories")
    print("| Table | Median rank | Voters | Vote held by the ten |\n|---|---|---|---|")
    with reachable_folder() as folder, ibldb.connect(folder / "db") as db:
        for name in given.tables:
            X, y, queries, _, is_class = split(name)
            X, y, queries = X[: given.rows], y[: given.rows], queries[:100]
            c = db.create("table", X, y, task="classification" if is_class else "regression", replace=True)
            found = c.explain(queries)
            held = np.median([sum(sorted(prediction.weights)[-10:]) for prediction in found])
            print(
                f"| {name} | {median_rank(found, X, queries):.1%} | {c.settings.k} | {held:.0%} |", flush=True
            )


if __name__ == "__main__":
    main()
