"""Whether a collection keeps learning: after a relabelling, as it grows, and under a stream of writes.

    python -m benchmarks.learning [relabel] [tuned] [among_many] [growth] [streams]

Everything goes through PostgreSQL with no settings given. The real tables are those of `benchmarks.tables`.
"""

import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from functools import partial

import numpy as np
import pandas as pd

import ibldb
from benchmarks.measure import machine, show, timed
from benchmarks.tables import errors, split
from ibldb.postgres.embedded import EmbeddedServer
from tests.servers import reachable_folder

# A table, a column and one of its categories.
CATEGORIES = [
    ("credit_data", "Marital", "separated"),
    ("mlc_churn", "state", "WV"),
    ("hpc_data", "day", "Sun"),
]
GROWING = ["credit_data", "mlc_churn", "Computers", "hpc_data"]
STREAM_SECONDS = 40


def shops(size, seed):
    """A noisy label that ignores the shop, of which there are 1,000."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(size, 6)).round(3), columns=list("abcdef"))
    frame["shop"] = [f"s{number}" for number in rng.integers(1000, size=size)]
    score = frame.a + frame.b * frame.c + 0.5 * rng.normal(size=size)
    return frame.assign(label=np.where(score > 0, "high", "low"))


@contextmanager
def watcher(url):
    command = [sys.executable, "-m", "ibldb.cli", "maintain", "--watch", "--db", url]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            time.sleep(3)
            yield
        finally:
            process.terminate()


def follow_up(c, ids, label, queries, column, category, *, one_by_one=False, is_watched=False):
    """Relabel, and undo that: for each, the seconds, the new rows that follow, and the others that are harmed.

    Harm is the loss of accuracy. After the undo, a row follows if it gets the answer that it had at first.
    """
    others = queries[queries[column] != category]
    truth, others = others.label.to_numpy(), others.drop(columns="label")
    own = queries.drop(columns="label").head(300).assign(**{column: category})
    at_first, accuracy = c.predict(own), np.mean(c.predict(others) == truth)

    def measured(write, wanted):
        began = time.perf_counter()
        write()
        while is_watched and np.mean(c.predict(own) == wanted) < 0.95 and time.perf_counter() < began + 60:
            time.sleep(1)
        seconds = time.perf_counter() - began
        return [seconds, np.mean(c.predict(own) == wanted), accuracy - np.mean(c.predict(others) == truth)]

    def relabel():
        for some in [[number] for number in ids] if one_by_one else [ids]:
            c.relabel(dict.fromkeys(some, label))

    def undo():
        for change in c.history(limit=None):
            if change.kind == "relabel":
                c.undo(change.number)

    return [len(ids), *measured(relabel, label), *measured(undo, at_first)]


HEADER = ["case", "rows", "seconds", "follow", "harmed", "undo: seconds", "follow", "harmed"]


def relabel(db, url, *, is_tuned=False):
    tuning = " after tune" if is_tuned else ""
    for name, column, category in CATEGORIES:
        rows = []
        X, y, queries, truth, _ = split(name)
        ids = np.flatnonzero(X[column] == category).tolist()
        rarest = pd.Series(y).value_counts().index[-1]
        cases = [("new class", "new", {}), ("old class, one by one", rarest, {"one_by_one": True})]
        cases.append(("watched", "new", {"is_watched": True}))
        c = db.create("original", X.assign(label=y), target="label", replace=True)
        settings = ibldb.tune(c, seconds=30).best if is_tuned else {}
        for case, label, how in cases:
            c = db.create("c", X.assign(label=y), target="label", history_days=1, replace=True)
            c.configure(**settings)
            with watcher(url) if how.get("is_watched") else nullcontext():
                found = follow_up(c, ids, label, queries.assign(label=truth), column, category, **how)
            rows.append([case, *found])
        show(f"{name}, with every row of {column}={category} relabelled{tuning}", HEADER, rows)


def tuned(db, url):
    relabel(db, url, is_tuned=True)


def among_many(db, url):
    table, queries, rows = shops(100_000, 0), shops(2000, 1), []
    seconds, c = timed(lambda: db.create("c", table, target="label", history_days=1, replace=True))
    for shop, label, one_by_one in (("s1", "new", False), ("s2", "low", True)):
        ids = np.flatnonzero(table.shop == shop).tolist()
        found = follow_up(c, ids, label, queries, "shop", shop, one_by_one=one_by_one)
        rows.append([f"{label}, {'one by one' if one_by_one else 'one call'}", *found])
    show(f"One shop among 100,000 rows, which took {seconds:.0f} s to create", HEADER, rows)


def growth(db, url):
    rows = []
    for name in GROWING:
        X, y, queries, truth, is_class = split(name)
        task, table = "classification" if is_class else "regression", X.assign(label=y)
        load_seconds, loaded = timed(partial(db.create, f"loaded {name}", table, target="label", task=task))
        grown, began = db.create(f"grown {name}", target="label", task=task), time.perf_counter()
        for start in range(0, len(table), 200):
            grown.add(table[start : start + 200])
        seconds = time.perf_counter() - began
        if is_class:
            found = [errors(c.predict_proba(queries), truth, c.classes)["error"] for c in (loaded, grown)]
        else:
            found = [errors(c.predict(queries), truth)["error"] for c in (loaded, grown)]
        rows.append([name, len(table), load_seconds, seconds, found[1] / found[0]])
    show(
        "Grown in batches of 200", ["table", "rows", "load: seconds", "grown: seconds", "error, times"], rows
    )


def streams(db, url):
    """The share of the time is that of the writes which took over 20 times the median."""
    table, more, rng = shops(10_000, 0), shops(50_000, 1).to_dict("records"), np.random.default_rng(0)
    by_shop = list(table.groupby(table.shop.str[-2:]).groups.values())
    writes = {
        "adds": lambda c, n: c.add(more[n]),
        "scattered corrections": lambda c, n: c.relabel(
            {int(rng.integers(len(table))): ("high", "low")[n % 2]}
        ),
        "a new rule in each write": lambda c, n: c.relabel(
            dict.fromkeys(by_shop[n % 100].tolist(), f"r{n % 7}")
        ),
        "a new vendor in each add": lambda c, n: c.add(more[n] | {"shop": f"v{n}"}),
    }
    rows = []
    for name, write in writes.items():
        c = db.create("c", table.assign(shop=table.shop.str[-2:]), target="label", replace=True)
        for row in more:
            row["shop"] = row["shop"][-2:]
        times, end = [], time.perf_counter() + STREAM_SECONDS
        while time.perf_counter() < end:
            times.append(timed(write, c, len(times))[0])
            time.sleep(0.01)
        slow = [seconds for seconds in times if seconds > 20 * np.median(times)]
        rows.append([name, len(times), np.median(times) * 1000, max(times), sum(slow) / STREAM_SECONDS])
    header = ["stream", "writes", "median ms", "longest s", "share of the time"]
    show(f"{STREAM_SECONDS} seconds of writes to 10,000 rows, with no watcher", header, rows)


if __name__ == "__main__":
    machine()
    with reachable_folder() as folder:
        server = EmbeddedServer(folder / "data")
        server.acquire()
        try:
            with ibldb.connect(server.url, upkeep="wait") as db:
                for part in (relabel, tuned, among_many, growth, streams):
                    if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                        part(db, server.url)
        finally:
            server.release()
