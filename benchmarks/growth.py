"""Duplicates, wide rows, large files and the command's start. `scale` has the large collections.

python -m benchmarks.growth [crowded] [wide] [files] [command]
"""

import os
import subprocess
import sys

import numpy as np

import ibldb
from benchmarks.datasets import clustered, mixed_rows
from benchmarks.measure import apart, database, each, machine, median, rows_of, show, timed
from tests.servers import reachable_folder


def recall(c, queries, **options):
    exact = c.neighbors(queries, k=10, search="bulk", **options)
    found = c.neighbors(queries, k=10, ties="first", **options)
    pairs = zip(found, exact, strict=True)
    return float(
        np.mean([n.distance <= true[-1].distance * (1 + 1e-5) for near, true in pairs for n in near])
    )


def serving(c, queries, singles):
    """Milliseconds for one row, milliseconds a row in a batch, and recall@10."""
    batch = median(lambda: c.predict(queries))[0] / len(queries)
    return [each(c.predict, singles) * 1000, batch * 1000, recall(c, queries[:300])]


def crowded(db):
    rng = np.random.default_rng(0)
    X, queries, rows = rng.integers(10, size=(1_000_000, 2)), rng.uniform(0, 9, size=(100, 2)), []
    for task, y in (
        ("classification", rng.integers(3, size=len(X))),
        ("regression", rng.normal(size=len(X))),
    ):
        c = db.create("crowded", X, y, task=task, replace=True, learn=False)
        rows.append([task, each(c.predict, rows_of(queries)) * 1000])
    show("A million instances on 100 points", ["task", "one row ms"], rows)


def wide(db):
    queries = clustered(500, seed=1, width=3072, clusters=20)[0]
    c = db.create(
        "wide", *clustered(10_000, seed=0, width=3072, clusters=20), task="classification", learn=False
    )
    exact = each(lambda row: c.predict(row, search="exact"), rows_of(queries[:20]))
    header = ["one row ms", "batch ms/row", "recall@10", "exact row ms"]
    show(
        f"10,000 x 3,072: {c.describe().search_reason}",
        header,
        [[*serving(c, queries, rows_of(queries)), exact * 1000]],
    )


def write_csv(path, megabytes):
    rng = np.random.default_rng(0)
    with path.open("w") as file:
        print("label", "colour", *(f"x{i}" for i in range(40)), sep=",", file=file)
        template = "%s,%s" + ",%.15f" * 40 + "\n"
        while file.tell() < megabytes * 1e6:
            for row in rng.normal(size=(1000, 40)).tolist():
                file.write(template % ("ab"[row[0] > 0], ("red", "blue")[row[1] > 0], *row))


def load_file(url, path):
    with ibldb.connect(url) as db:
        seconds, c = timed(
            lambda: db.create("file", path, target="label", index=False, replace=True, learn=False)
        )
        return len(c), seconds


def predict_file(url, path):
    from ibldb.cli import main

    sys.argv = ["ibldb", "predict", "small", str(path), "--db", url, "-o", str(path.with_name("answers.csv"))]
    try:
        main()
    except SystemExit as end:
        assert not end.code


def files(db):
    rows = []
    with reachable_folder() as folder:
        write_csv(path := folder / "rows.csv", 0.1)
        db.create("small", path, target="label", learn=False)
        for megabytes in (10, 100, 1000):
            write_csv(path, megabytes)
            (size, seconds), peak = apart(load_file, db.url, path)
            predicting = round(apart(predict_file, db.url, path)[1]) if megabytes <= 100 else None
            rows.append([megabytes, size, seconds, round(peak), predicting])
    show("A CSV of 42 columns", ["MB", "rows", "load s", "load peak MB", "predict peak MB"], rows)


def command(_):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def seconds(*arguments):
        call = [sys.executable, "-m", "ibldb.cli", *map(str, arguments)]
        return median(lambda: subprocess.run(call, check=True, capture_output=True, env=environment), 7)[0]

    with reachable_folder() as folder:
        with ibldb.connect(folder / "data") as db:
            db.create("t", mixed_rows(1000, 0), target="label", learn=False)
        (row,) = mixed_rows(1, 1)
        (folder / "row.csv").write_text(f"{','.join(row)}\n{','.join(map(str, row.values()))}\n")
        predict = seconds("predict", "t", folder / "row.csv", "--db", folder / "data")
        show(
            "Commands", ["", "s"], [["--help", seconds("--help")], ["predict, starting the server", predict]]
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (crowded, wide, files, command)}
    machine()
    for name in sys.argv[1:] or parts:
        with database() as db:
            parts[name](db)
