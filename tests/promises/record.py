"""Records a small database in today's storage format, with its answers: python -m tests.promises.record"""

import dataclasses
import json
import subprocess
from datetime import date
from pathlib import Path

import numpy as np

import ibldb
from ibldb.common.artifacts import Artifact
from ibldb.model.transforms import formats
from ibldb.postgres.embedded.binaries import find_binaries
from ibldb.postgres.revision import HEAD
from tests.servers import reachable_folder

STORED = Path(__file__).with_name("stored")
ROW = {"size": 2.5, "colour": "red", "ripe": True, "picked": "2024-05-03", "shape": [0.5, 1.0]}
QUERIES = {
    "table": [
        ROW,
        ROW | {"size": None, "colour": "green"},
        ROW | {"size": 1, "picked": "2024-05-02", "shape": [1, 0.25]},
    ],
    "projected": [ROW, ROW | {"size": 6}],
    "array": [[1, 2, 3], [300, -1, 1], [2**53 + 1, 1, 1]],
    "cosine": [[1, 2, 3], [-1, 0, 1]],
    "line": [[0.3], [7]],
}
NOTE = {"note": "a ripe red apple", "grade": "M", "lat": 51.0, "lon": 3.0}
# Recorded from revision 0005 on, each with an export.
NEWER_QUERIES = {
    "learned": QUERIES["projected"],
    "notes": [NOTE, NOTE | {"note": "green pears", "grade": None}],
    "cells": [[0.5, 3], [20, 20]],
}
SALE = {"shop": "a", "note": "fuel and oil", "amount": 7.0, "noise": 0.5}
# Recorded from revision 0013 on: a distance of format 2, a scope, a time and corrections.
LEARNING_QUERIES = {
    "taught": [SALE, SALE | {"amount": 21.5}, SALE | {"shop": "b", "note": "tea and cake", "amount": None}],
}


def fill(db):
    rows = [
        {
            "code": f"f{i}" if i % 2 else i,
            "size": None if i == 5 else i,
            "colour": ["green", "red", None][i % 3],
            "ripe": i % 2 == 1,
            "picked": date(2024, 5, 1 + i),
            "shape": None if i == 7 else [i, i / 4],
            "farm": "ñ" * (i % 2),
            "fruit": ["apple", 1, True][i // 4],
        }
        for i in range(12)
    ]
    roles = {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"]}
    db.create("table", rows, k=3, feature_weights={"size": 2}, **roles).calibrate(0.8)
    db.create("projected", rows, k=2, projection={"size": [1, 0], "colour=red": [0.5, 2]}, **roles)
    X = [[1, 2, 3], [1, 2, 3], [300, -1, 0], [0.5, 1, 1], [0.1, 0.2, 0.3]]
    array = db.create("array", X, [1.5, 2, 3, 4, 5], k=2, weights="distance", sample_weight=[1, 3, 1, 1, 2])
    array.add(np.array([[2**53 + 1, 1, 1]]), [6])
    db.create("cosine", X, list("abcde"), k=1, metric="cosine", scale="standard")
    db.create("line", [[i / 10] for i in range(9)], list(range(9)), task="regression", k=2)
    db.create("empty", target="y")
    past = db.create("past", rows[:8], k=2, history_days=365_000, **roles)
    with db.transaction(note="ñ"):
        past.relabel({"f1": "pear", 2: "pear"})
        past.add([rows[2] | {"size": 20, "colour": "green"}, rows[9]], replace=True)
    past.delete([4, "f3"])
    past.configure(metric="manhattan")
    past.undo(next(change.number for change in past.history() if change.kind == "delete"))

    learned = db.create("learned", rows, k=2, history_days=365_000, learned_distance=_distance(0), **roles)
    learned.configure(learned_distance=_distance(1), smoothing=0.5)
    learned.calibrate(0.6)
    notes = [
        {
            "note": f"{row['colour']} {['apple', 'pears'][i % 2]}",
            "grade": "SML"[i % 3],
            "lat": 45 + i,
            "lon": i,
        }
        | {"fruit": None if i == 3 else row["fruit"]}
        for i, row in enumerate(rows)
    ]
    kinds, place = {"note": "text", "grade": list("SML")}, {"farm": ("lat", "lon")}
    db.create("notes", notes, target="fruit", k=2, kinds=kinds, locations=place, unlabelled="keep")
    grid = np.array([[i % 23, i // 23 + i % 7 / 8] for i in range(520)])
    tenants = [{"tenant": i % 3} for i in range(520)]
    cells = db.create(
        "cells", grid, grid[:, 0] > 11, k=2, index="cells", metadata=tenants, filter_keys=["tenant"]
    )
    assert cells.info().search == "cells"
    _teach(db)


def _teach(db):
    random = np.random.default_rng(0)
    sales = []
    for day in range(160):
        note, amount = random.choice(["fuel and oil", "tea and cake"]), random.uniform(0, 30)
        account = "large" if amount > 20 else note.split()[0]
        # With some noise, the trees stop early and stay small.
        account = random.choice(["large", "fuel", "tea"]) if random.random() < 0.25 else account
        sale = {"shop": "ab"[day % 2], "day": day, "note": note, "amount": amount, "noise": random.normal()}
        sales.append(sale | {"account": account})
    taught = db.create(
        "taught", sales, target="account", kinds={"note": "category"}, scope="shop", time="day"
    )
    assert taught.settings.learned_distance
    taught.correct([SALE], ["repairs"])


def _distance(seed):
    """A learned distance of format 1 with every array, at random. One from `tune` would fill a megabyte."""
    labels, random = ["size", "colour=red", "colour=green"], np.random.default_rng(seed)
    sizes = {"labels": 3, "gaps": 1, "inputs": 4, "leaves": 4, "keys": 0}
    arrays = {}
    for name, description in formats._SHAPES[1].items():
        kind, *axes = description.split()
        shape = [sizes.get(axis, 2) for axis in axes]
        arrays[name] = random.random(shape) if kind == "f" else random.integers(2, size=shape)
    fixed = {
        "version": 1,
        "instances": 12,
        "labels": labels,
        "features": ["colour", "size"],
        "softmax": True,
    }
    return Artifact(arrays | fixed | {"keys": np.zeros(0, np.uint64)}).text


def answers(c, **options):
    """What must stay as it is, as plain JSON. Distances are rounded, since processors sum in different orders."""
    queries = (QUERIES | NEWER_QUERIES | LEARNING_QUERIES).get(c.name, QUERIES["table"])
    found = {
        "size": len(c),
        "settings": dict(c.settings),
        "lookup": [[dataclasses.asdict(i) for i in c.lookup([query], **options)[0]] for query in queries],
        "answers": [
            {
                "value": round(p.value, 4) if isinstance(p.value, float) else p.value,
                "label_set": p.label_set,
                "neighbors": sorted(
                    [float(f"{n.distance:.4g}"), repr(n.id), n.target, n.features] for n in p.neighbors
                ),
            }
            for p in c.explain(queries, **options)
        ],
    }
    return json.loads(json.dumps(found, default=str))


def past_answers(c):
    """The history, and the answers after each of its changes."""
    changes = [dataclasses.asdict(change) for change in c.history([2, 4])]
    for change in changes:
        del change["ids"]  # The released formats were recorded without them.
    replayed = [answers(c, as_of=change.number) | {"settings": None} for change in c.history()]
    return json.loads(json.dumps([changes, replayed], default=str))


def main():
    folder = STORED / HEAD
    folder.mkdir()
    with reachable_folder() as scratch, ibldb.connect(scratch / "data") as db:
        fill(db)
        expected = {name: answers(db.open(name)) for name in QUERIES | NEWER_QUERIES | LEARNING_QUERIES}
        expected["past"] = past_answers(db.open("past"))
        expected["learned before"] = answers(db.open("learned"), as_of=1)["answers"]
        for name in ("table", "past", *NEWER_QUERIES, *LEARNING_QUERIES):
            db.open(name).export(folder / f"{name}.parquet")
        command = [find_binaries() / "pg_dump", "--schema=ibldb", "--inserts", "--no-owner", db.url]
        dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    # Without comments, psql's own commands, and a setting that servers before 17 lack.
    skipped = ("--", "\\", "SET transaction_timeout")
    lines = [line for line in dump.splitlines() if line and not line.startswith(skipped)]
    (folder / "database.sql").write_text("\n".join(["CREATE EXTENSION vector SCHEMA public;", *lines, ""]))
    lines = (f"{json.dumps(name)}: {json.dumps(found)}" for name, found in expected.items())
    (folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
