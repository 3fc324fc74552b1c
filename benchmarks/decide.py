"""What `decide` accepts with no settings, and how many of those answers are wrong.

    python -m benchmarks.decide questions --data FOLDER [--model NAME] [--seeds 5]
    python -m benchmarks.decide ledger [--seeds 5]
    python -m benchmarks.decide tables [--only diamonds ames] [--seeds 3]
    python -m benchmarks.decide speed [--data FOLDER]

The folder has banking77-train.csv and banking77-test.csv (Casanueva et al. 2020, PolyAI, CC BY 4.0), which are pooled
and split at random, and off-topic.csv, with questions from CLINC150 (Larson et al. 2019, CC BY 3.0).

The ledger is loaded to the end of August. Each later week is decided and then added. The tables are those of
`benchmarks.tables`; for numbers, the tolerance is half of the target's standard deviation.
"""

import argparse
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

import ibldb
from benchmarks import ledger as ledgers
from benchmarks import tables as rdata
from benchmarks.measure import database, timed
from ibldb.model.encodings import embeddings

BUDGETS = (0.02, 0.05, 0.1)
SINGLE_QUERIES, ROUNDS = 100, 3


class Outcomes:
    """Prints a line for each run, and at the end how many runs kept to each budget."""

    def __init__(self):
        self._runs, self._kept = 0, Counter()
        budgets = "".join(f"{f'at {budget:.0%}: accepted, wrong':>26}" for budget in BUDGETS)
        print(f"{'':20}{'wrong':>7}{'expected':>9}{'unknown':>8}{budgets}")

    def add(self, name, by_budget, truth, tolerance=None):
        first = by_budget[BUDGETS[0]]
        values = np.array([decision.value for decision in first])
        is_wrong = (
            values != truth if tolerance is None else ~(np.abs(values.astype(float) - truth) <= tolerance)
        )
        expected = 1 - np.mean([decision.confidence for decision in first])
        line = f"{name:20}{is_wrong.mean():7.1%}{expected:9.1%}{does(first, 'unknown').mean():8.1%}"
        self._runs += 1
        for budget, decisions in by_budget.items():
            is_accepted = does(decisions, "accept")
            mistakes = is_wrong[is_accepted].sum() / max(is_accepted.sum(), 1)
            self._kept[budget] += mistakes <= budget
            line += f"{is_accepted.mean():18.1%}{mistakes:8.2%}"
        print(line, flush=True)

    def close(self):
        kept = ", ".join(f"{self._kept[budget]} at {budget:.0%}" for budget in BUDGETS)
        print(f"Of {self._runs} runs, within the budget: {kept}")


def does(decisions, action):
    return np.array([decision.action == action for decision in decisions])


def decided(c, queries, tolerance=None):
    return {budget: c.decide(queries, max_error=budget, tolerance=tolerance) for budget in BUDGETS}


def banking77(folder, seed):
    parts = [pd.read_csv(folder / f"banking77-{part}.csv") for part in ("train", "test")]
    pooled = pd.concat(parts).sample(frac=1, random_state=seed)
    return pooled[: len(parts[0])], pooled[len(parts[0]) :]


def questions(db, arguments, outcomes):
    off_topic = pd.read_csv(arguments.data / "off-topic.csv")[["text"]]
    # No text is embedded again for another seed.
    with embeddings.remembered():
        for seed in arguments.seeds:
            train, test = banking77(arguments.data, seed)
            c = db.create("c", train, target="category", text_model=arguments.model, replace=True)
            outcomes.add(f"banking77 {seed}", decided(c, test[["text"]]), test.category.to_numpy())
            others = c.decide(off_topic)
            unknown, accepted = (does(others, action).mean() for action in ("unknown", "accept"))
            print(f"  off topic: {unknown:.1%} unknown, {accepted:.1%} accepted")


def ledger(db, arguments, outcomes):
    for seed in arguments.seeds:
        rows = ledgers.ledger(seed).drop(columns=ledgers.HIDDEN)
        later = rows[rows.day.between("2025-09-01", "2025-10-31")]
        c = db.create(
            "c", rows[rows.day < "2025-09-01"], target="account", scope="tenant", time="day", replace=True
        )
        month = later[later.day < "2025-10-01"]
        outcomes.add(
            f"September at once {seed}", decided(c, month.drop(columns="account")), month.account.to_numpy()
        )
        by_budget = {budget: [] for budget in BUDGETS}
        for _, week in later.groupby(pd.Grouper(key="day", freq="W")):
            for budget, decisions in decided(c, week.drop(columns="account")).items():
                by_budget[budget] += decisions
            c.add(week)
        outcomes.add(f"week by week {seed}", by_budget, later.account.to_numpy())


def tables(db, arguments, outcomes):
    for name in arguments.only or rdata.TABLES:
        X, y, X_test, y_test, is_class = rdata.split(name)
        rows, targets = pd.concat([X, X_test]), np.concatenate([y, y_test])
        tolerance = None if is_class else float(targets.std()) / 2
        for seed in arguments.seeds:
            train, test = np.split(np.random.default_rng(seed).permutation(len(rows)), [len(X)])
            task = "classification" if is_class else "regression"
            c = db.create("c", rows.iloc[train], targets[train], task=task, replace=True)
            outcomes.add(f"{name} {seed}", decided(c, rows.iloc[test], tolerance), targets[test], tolerance)


def speed(db, arguments):
    """`decide` and `predict` take turns, and the median of each is compared."""
    X, y, queries, _, _ = rdata.split("mlc_churn")
    cases = {"mlc_churn": (db.create("table", X, y), queries[:1000])}
    if arguments.data:
        train, test = banking77(arguments.data, 0)
        cases["banking77"] = db.create("texts", train[:3000], target="category"), test[["text"]][:500]
    print(f"{'ms for each row':22}{'predict':>9}{'decide':>9}{'ratio':>7}")
    for name, (c, queries) in cases.items():
        singles = queries[:SINGLE_QUERIES].to_dict("records")
        for way, calls, size in (("one row", singles, 1), ("a batch", [queries], len(queries))):
            seconds = [[timed(verb, call)[0] for verb in (c.predict, c.decide)] for call in calls * ROUNDS]
            predict, decide = np.median(seconds, axis=0) * 1000 / size
            print(f"{f'{name}, {way}':22}{predict:9.2f}{decide:9.2f}{decide / predict:7.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=["questions", "ledger", "tables", "speed"])
    parser.add_argument("--data", type=Path, metavar="FOLDER")
    parser.add_argument("--model", help="such as sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--only", nargs="+", metavar="TABLE")
    parser.add_argument("--seeds", type=int, default=3, help="how many")
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.part == "questions" and not arguments.data:
        parser.error("questions needs --data")
    arguments.seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    warnings.simplefilter("ignore", ibldb.errors.Notice)
    with database() as db:
        if arguments.part == "speed":
            speed(db, arguments)
        else:
            outcomes = Outcomes()
            {"questions": questions, "ledger": ledger, "tables": tables}[arguments.part](
                db, arguments, outcomes
            )
            outcomes.close()


if __name__ == "__main__":
    main()
