"""Queries that lack features, with no settings given: their error, and their cost beside whole queries.

    python -m benchmarks.partial [TABLE ...] [--rows 6000]
    python -m benchmarks.partial --cost [--rows 20000]

The error is given as a multiple of that of LightGBM, trained again without the lacking features. Features are ranked
by the gain of a LightGBM model. The cost is that of one `predict` of one row.
"""

import argparse
import time
import warnings
from unittest import mock

import numpy as np

import ibldb
from benchmarks import datasets
from benchmarks.tables import errors, peer, split
from ibldb.postgres.session import Session
from tests.servers import reachable_folder

CHOSEN = ["diamonds", "Computers", "deliveries", "mlc_churn", "credit_data", "hpc_data", "storms"]
LACKING = {
    "Nothing": slice(0),
    "The first": slice(1),
    "Second and third": slice(1, 3),
    "Every other": slice(0, None, 2),
}


def by_importance(X, y, is_class):
    import lightgbm

    X = X.astype(dict.fromkeys(X.select_dtypes(exclude=["number", "bool"]), "category"))
    kind = lightgbm.LGBMClassifier if is_class else lightgbm.LGBMRegressor
    model = kind(n_estimators=30, importance_type="gain", verbose=-1).fit(X, y)
    return X.columns[np.argsort(-model.feature_importances_)].tolist()


def accuracy(db, names, rows):
    print(f"| Table | {' | '.join(LACKING)} |\n|---{'|---' * len(LACKING)}|")
    for name in names:
        X, y, queries, truth, is_class = split(name)
        X, y, queries, truth = X[:rows], y[:rows], queries[:1000], truth[:1000]
        c = db.create("table", X, y, task="classification" if is_class else "regression", replace=True)
        ranked, ratios = by_importance(X, y, is_class), []
        for chosen in LACKING.values():
            lacking = ranked[chosen]
            asked = queries.assign(**dict.fromkeys(lacking))
            ours = (
                errors(c.predict_proba(asked), truth, c.classes)
                if is_class
                else errors(c.predict(asked), truth)
            )
            theirs = peer(X.drop(columns=lacking), y, queries.drop(columns=lacking), truth, is_class)
            ratios.append(f"{ours['error'] / theirs['error']:.2f}")
        print(f"| {name} | {' | '.join(ratios)} |", flush=True)


def cost(db, rows):
    c = db.create("table", datasets.mixed_rows(rows, 0), target="label", ignore=["tenant", "draw", "rank"])
    print(f"{rows:,} rows, k={c.settings.k}, {c.info().search} search")
    print("| The query lacks | Statements | Client's CPU, ms | In all, ms | Recall |\n|---|---|---|---|---|")
    features = list(c.info().features)
    for lacking in ([], ["x0"], ["x3", "region"], features[1:]):
        queries = [
            {name: row[name] for name in features if name not in lacking}
            for row in datasets.mixed_rows(200, 1)
        ]
        with mock.patch.object(Session, "rows", autospec=True, side_effect=Session.rows) as sent:
            for query in queries:
                c.predict(query)
        cpu, started = time.process_time(), time.perf_counter()
        for query in queries:
            c.predict(query)
        totals = sent.call_count, 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - started)
        figures = [total / len(queries) for total in totals]
        found, exact = (c.neighbors(queries, search=search) for search in ("auto", "bulk"))
        pairs = zip(found, exact, strict=True)
        figures.append(
            np.mean([near.distance <= true[-1].distance * 1.0001 for own, true in pairs for near in own])
        )
        print(f"| {', '.join(lacking) or 'Nothing'} | {' | '.join(f'{figure:.2f}' for figure in figures)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", default=CHOSEN, metavar="TABLE")
    parser.add_argument("--cost", action="store_true")
    parser.add_argument("--rows", type=int)
    given = parser.parse_args()
    warnings.filterwarnings("ignore", "Unseen categories")
    with reachable_folder() as folder, ibldb.connect(folder / "db") as db:
        if given.cost:
            cost(db, given.rows or 20_000)
        else:
            accuracy(db, given.tables, given.rows or 6_000)


if __name__ == "__main__":
    main()
