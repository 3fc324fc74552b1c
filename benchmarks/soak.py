"""Kills clients, the watcher and PostgreSQL at random under mixed work, and checks that nothing is lost or half there.

python -m benchmarks.soak [--kills 1000]

Each writer owns some groups of instances, and every write takes a whole group to a new version or deletes it. The
writer notes each write in a file before it begins, and again once it is acknowledged. A group must always be whole,
and in its last acknowledged state or one that was begun since.

Meanwhile an application changes a table that a collection follows, under two watchers. See `soak_table.py`.
"""

import argparse
import json
import multiprocessing
import os
import random
import time
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from functools import partial

import numpy as np
import psutil

import ibldb
from benchmarks import soak_table
from benchmarks.measure import machine, show
from ibldb.errors import DatabaseError
from tests.servers import LocalServer, reachable_folder

WRITERS, GROUPS, SIZE, WIDTH = 3, 40, 12, 6
# Instances that nobody touches. The small collection is rebuilt often, and the other has an index.
SETTLED = {"small": 50, "indexed": 5000}
ABSENT = [None, None]


def features(group, version):
    return np.random.default_rng([group, version]).normal(size=(SIZE, WIDTH)) * (1 + 3 * (version % 7 == 0))


def home(db, group):
    return db.open(list(SETTLED)[group % 2])


def ids(group):
    return [f"{group} {row}" for row in range(SIZE)]


def state(c, group):
    """The versions of the group's features and of its targets, once it is seen to be whole."""
    found = c.neighbors(np.zeros((1, WIDTH)), k=2 * SIZE, where={"group": group}, search="exact")[0]
    if not found:
        return ABSENT
    (seen,) = {(n.metadata["version"], n.target) for n in found}
    stored = {n.id: n.features for n in found}
    assert stored == dict(zip(ids(group), features(group, seen[0]).tolist(), strict=True)), "half a group"
    return list(seen)


class Journal:
    """What a writer has begun, and what it was told is done. A line is one write to the file, so it is whole."""

    def __init__(self, path):
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self.allowed, self.lines, self.acknowledged = {}, 0, Counter()
        for line in path.read_text().splitlines():
            self._take(*json.loads(line))

    def note(self, *line):
        os.write(self._file, f"{json.dumps(line)}\n".encode())
        self._take(*line)

    def check(self, c, group):
        found = state(c, group)
        assert found in self.allowed.get(group, [ABSENT]), (group, found, self.allowed.get(group))
        return found

    def _take(self, group, wanted, done):
        self.allowed[group] = [wanted] if done else [*self.allowed.get(group, [ABSENT]), wanted]
        self.acknowledged[done] += 1
        self.lines += 1


def put(c, group, version, rows=slice(None)):
    X, metadata = features(group, version)[rows], {"group": group, "version": version}
    c.add(X, [version] * len(X), ids=ids(group)[rows], metadata=metadata, replace=True)


def in_two_steps(db, group, version):
    with db.transaction() as tx:
        c = home(tx, group)
        c.delete(ids(group))
        put(c, group, version, slice(SIZE // 2))
        put(c, group, version, slice(SIZE // 2, None))


def write(db, writer, journal):
    group, version = writer * GROUPS + random.randrange(GROUPS), journal.lines
    c = home(db, group)
    now = journal.check(c, group)
    choices = {
        "add or replace": ([version, version], partial(put, c, group, version)),
        "transaction": ([version, version], partial(in_two_steps, db, group, version)),
    }
    if now != ABSENT:
        choices["relabel"] = ([now[0], version], partial(c.relabel, dict.fromkeys(ids(group), version)))
        choices["delete"] = (ABSENT, partial(c.delete, where={"group": group}))
    kind, (wanted, work) = random.choice(list(choices.items()))
    journal.note(group, wanted, None)
    work()
    journal.note(group, wanted, kind)
    if kind != "transaction" and random.random() < 0.2:
        number = c.history(ids(group), limit=1)[0].number
        journal.note(group, now, None)
        c.undo(number)
        journal.note(group, now, "undo")


def read(db):
    c = home(db, group := random.randrange(WRITERS * GROUPS))
    state(c, group)
    assert len(c.neighbors(np.random.default_rng().normal(size=(1, WIDTH)))[0]) >= 5
    if random.random() < 0.01:
        c.configure(metric=random.choice(["euclidean", "manhattan"]))


def watch(db):
    db.maintain(watch=lambda _: None)


def client(url, folder, role):
    """Runs until it is killed. A server that is down is expected, and anything else is a fault."""
    random.seed()
    warnings.simplefilter("ignore")
    step = {"reader": read, "application": soak_table.change, "watcher": watch, "second watcher": watch}.get(
        role
    )
    step = step or partial(write, writer=role, journal=Journal(folder / f"journal{role}"))
    try:
        while True:
            with suppress(DatabaseError, *soak_table.OUTAGES), ibldb.connect(url) as db:
                while True:
                    step(db)
                    time.sleep(0.01)
            time.sleep(0.05)
    except Exception:
        (folder / f"fault{os.getpid()}").write_text(traceback.format_exc())


def soak(server, folder, kills):
    def start(role):
        process = multiprocessing.get_context("fork").Process(target=client, args=(server.url, folder, role))
        process.start()
        return process

    clients, killed = (
        {
            role: start(role)
            for role in (*range(WRITERS), "reader", "application", "watcher", "second watcher")
        },
        Counter(),
    )
    try:
        for _ in range(kills):
            time.sleep(random.expovariate(1 / 0.4))
            victim = random.choices([*clients, "server", "backend"], [14] * WRITERS + [6, 10, 15, 15, 8, 4])[
                0
            ]
            if victim in clients:
                clients[victim].kill()
                clients[victim].join()
                clients[victim] = start(victim)
            else:
                # When one of its processes dies, the server ends the others and recovers by itself.
                server.kill() if victim == "server" else kill_child(server)
                wait_for(server)
            killed["writer" if isinstance(victim, int) else victim] += 1
    finally:
        for process in clients.values():
            process.kill()
            process.join()
    return killed


def kill_child(server):
    while True:
        with suppress(psutil.NoSuchProcess):
            return random.choice(psutil.Process(server.pid).children()).kill()


def wait_for(server):
    for _ in range(1200):
        time.sleep(0.1)
        server.start()
        with suppress(DatabaseError):
            return ibldb.connect(server.url).close()
    raise AssertionError("The server did not come back.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    kills, began = parser.parse_args().kills, time.monotonic()
    machine()
    with LocalServer(max_wal_size="64MB") as server, reachable_folder() as folder:
        with ibldb.connect(server.url) as db:
            for name, size in SETTLED.items():
                X = np.random.default_rng(0).normal(size=(size, WIDTH))
                db.create(name, X, X[:, 0], scale="standard", history_days=1)
            soak_table.begin(db)
        killed = soak(server, folder, kills)
        faults = [path.read_text() for path in folder.glob("fault*")]
        assert not faults, "\n".join(faults)
        with ibldb.connect(server.url) as db:
            collections, acknowledged, present = list(map(db.open, SETTLED)), Counter(), 0
            for writer in range(WRITERS):
                journal = Journal(folder / f"journal{writer}")
                groups = range(writer * GROUPS, (writer + 1) * GROUPS)
                present += sum(journal.check(home(db, group), group) != ABSENT for group in groups)
                acknowledged += journal.acknowledged
            assert sum(map(len, collections)) == sum(SETTLED.values()) + SIZE * present
            assert db.doctor().ok, db.doctor()
            db.maintain()
            followed = soak_table.check(db)
            checkup, generations = db.doctor(), {c.name: c.describe().generation for c in collections}
    begun = acknowledged.pop(None)
    show("Kills", [], list(killed.items()))
    show(
        "Acknowledged writes, none lost",
        [],
        [*acknowledged.items(), ("cut off", begun - acknowledged.total())],
    )
    print(f"\n{followed}")
    print(
        f"\nGenerations {generations} in {time.monotonic() - began:.0f} s. After one maintain():\n{checkup}"
    )
    assert all(finding.level == "ok" or finding.subject == "versions" for finding in checkup.findings)


if __name__ == "__main__":
    main()
