"""What following a table costs the application, how soon a decision comes, and how fast changes are taken in.

python -m benchmarks.following [--rows 10000]

The collection has the default settings, so it learns. The table has four numbers, a category and five classes.
"""

import argparse
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager

import psycopg

from benchmarks.measure import database, machine, show, timed

TABLE = """CREATE TABLE public.{} (id bigserial PRIMARY KEY, a float8, b float8, c float8, d float8, shop text,
                                   team text)"""
TEAM = "'team ' || floor(2.5 * (a + b))"
ROWS = """INSERT INTO orders (a, b, c, d, shop, team)
          SELECT *, {} FROM (SELECT random() a, random() b, random(), random(), 'shop ' || mod(i, 20)
                             FROM generate_series(1, {}) i) features"""
ONE_ROW = "INSERT INTO {} (a, b, c, d, shop) VALUES (random(), random(), %s, 0.5, 'shop 1') RETURNING id"


def insert_times(app, repeats=1000):
    """The median seconds of one INSERT into a table that is not followed, and into one that is, taken in turns."""
    times = {"plain": [], "orders": []}
    for _ in range(repeats):
        for table, seconds in times.items():
            seconds.append(timed(app.execute, ONE_ROW.format(table), [0.5])[0])
    return [statistics.median(seconds) for seconds in times.values()]


def cost_to_the_application(app):
    rows = []
    for synchronous_commit in ("on", "off"):
        app.execute(f"SET synchronous_commit = {synchronous_commit}")
        plain, followed = insert_times(app)
        rows.append([synchronous_commit, plain * 1e6, followed * 1e6, followed / plain])
    app.execute("RESET synchronous_commit; DELETE FROM orders WHERE team IS NULL")
    show("One INSERT and its commit", ["synchronous_commit", "plain µs", "followed µs", "ratio"], rows)


def throughput(db, app, size):
    newest = f"id IN (SELECT id FROM orders ORDER BY id DESC LIMIT {size})"
    statements = {
        "insert with labels": ROWS.format(TEAM, size),
        "update a feature": f"UPDATE orders SET c = random() WHERE {newest}",
        "delete": f"DELETE FROM orders WHERE {newest}",
        "insert without, and decide": ROWS.format("NULL", size),
        "label those": f"UPDATE orders SET team = {TEAM} WHERE team IS NULL",
    }
    rows = []
    for name, statement in statements.items():
        app.execute(statement)
        began = time.process_time()
        seconds, results = timed(db.maintain)
        following = sum(done.seconds for done in results if done.action in ("followed", "decided"))
        rows.append([name, round(size / following), round(size / seconds), time.process_time() - began])
    header = ["change", "rows a second", "with the upkeep that it causes", "Python's CPU seconds"]
    show(f"maintain() after {size:,} changed rows", header, rows)


@contextmanager
def watcher(db):
    command = [sys.executable, "-m", "ibldb.cli", "maintain", "--watch", "--db", db.url]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def wait_for_a_decision(app):
    """The seconds from a row's commit until its decision can be read."""
    (key,) = app.execute(ONE_ROW.format("orders"), [0.25]).fetchone()
    began = time.perf_counter()
    while not app.execute("SELECT true FROM decisions WHERE id = %s", [key]).fetchone():
        time.sleep(0.005)
    return time.perf_counter() - began


def latency(db, app, size):
    def waits(count):
        seconds = []
        for turn in range(count):
            time.sleep(0.013 * (turn % 8))
            seconds.append(wait_for_a_decision(app))
        return [statistics.median(seconds), max(seconds)]

    with watcher(db):
        wait_for_a_decision(app)
        rows = [["idle", *waits(40)]]
        app.execute(ROWS.format(TEAM, size))
        wait_for_a_decision(app)
        rows.append([f"learning from {size:,} more rows", *waits(40)])
    show("From a commit to its decision", ["the watcher is", "median seconds", "longest"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000)
    size = parser.parse_args().rows
    machine()
    with database() as db, psycopg.connect(db.url, autocommit=True) as app:
        app.execute(f"SELECT setseed(0); {TABLE.format('orders')}; {TABLE.format('plain')}")
        app.execute(ROWS.format(TEAM, size))
        loading, c = timed(lambda: db.create("orders", db.table("orders"), target="team"))
        following, _ = timed(lambda: c.follow("orders", output="decisions"))
        print(f"{size:,} rows: create took {loading:.1f} s, and follow {following:.1f} s.")
        cost_to_the_application(app)
        db.maintain()
        throughput(db, app, size // 5)
        latency(db, app, size // 2)


if __name__ == "__main__":
    main()
