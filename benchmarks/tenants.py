"""One row among many tenants, and a batch of mixed ones: python -m benchmarks.tenants [--tenants N] [--rows N]

The small collection holds one tenant's rows, and has no scope. The two are asked in turns, with no settings but the
roles; `--plain` names `k=5`, so that neither learns. Each tenant has a dozen accounts of its own.
"""

import argparse
import statistics

import numpy as np
import pandas as pd

from benchmarks.measure import database, machine, peak_megabytes, show, timed

FEATURES, ACCOUNTS = 8, 12
SINGLES, BATCH = 400, 2_000


def transactions(tenants, rows, seed):
    """The first three features tell the kind of a transaction. Each tenant has its own account for each kind."""
    random = np.random.default_rng(seed)
    centres = np.random.default_rng(0).normal(size=(ACCOUNTS, 3)) * 2
    tenant, kind = random.integers(tenants, size=rows), random.integers(ACCOUNTS, size=rows)
    numbers = random.normal(size=(rows, FEATURES))
    numbers[:, :3] = centres[kind] + numbers[:, :3] / 2
    frame = pd.DataFrame(numbers, columns=[f"x{place}" for place in range(FEATURES)])
    return frame.assign(tenant=tenant, account=[f"{t}-{k}" for t, k in zip(tenant, kind, strict=True)])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--tenants", type=int, default=1_000)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--plain", action="store_true")
    given = parser.parse_args()
    settings = {"k": 5} if given.plain else {}
    machine()
    stored = transactions(given.tenants, given.rows, seed=1)
    asked = transactions(given.tenants, BATCH, seed=2)
    queries = asked.drop(columns="account")
    own = transactions(1, BATCH, seed=2).drop(columns="tenant")
    with database() as db:
        one = stored[stored.tenant == 0].drop(columns="tenant")
        small = db.create("small", one, target="account", **settings)
        seconds, large = timed(
            lambda: db.create("large", stored, target="account", scope="tenant", **settings)
        )
        print(f"Loaded {given.rows:,} rows of {given.tenants:,} tenants in {seconds:.0f} s", flush=True)
        first, answers = timed(large.predict, queries)
        times = {"small": [], "large": [], "batch": []}
        pairs = zip(own.drop(columns="account").to_dict("records"), queries.to_dict("records"), strict=True)
        for number, (alone, among) in enumerate(list(pairs)[:SINGLES]):
            times["small"].append(timed(small.predict, alone)[0])
            times["large"].append(timed(large.predict, among)[0])
            if number % 80 == 0:
                times["batch"].append(timed(large.predict, queries)[0] / BATCH)
        median = {name: statistics.median(each) for name, each in times.items()} | {"first": first / BATCH}
        names = {
            "small": f"One row, in a collection of {len(one):,}",
            "large": "One row, among all tenants",
            "batch": f"Each row of a mixed batch of {BATCH:,}",
            "first": "The same, as a process's first call",
        }
        show(
            "Milliseconds",
            ["", "Time", "Against the small collection"],
            [
                [names[key], f"{1000 * time:.2f}", f"{time / median['small']:.2f}"]
                for key, time in median.items()
            ],
        )
        for c, accuracy in (
            (small, (small.predict(own) == own.account).mean()),
            (large, (answers == asked.account).mean()),
        ):
            print(f"{c.name}: accuracy {accuracy:.3f}, k={c.settings.k}; {c.describe().learning}")
    print(f"Peak memory {peak_megabytes():,.0f} MB, with the data")


if __name__ == "__main__":
    main()
