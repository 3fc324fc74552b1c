"""Independent answers, and views of what the server really did."""

import time

import numpy as np
import psycopg
from scipy.spatial.distance import cdist


def recall(found, points, queries, k):
    """The share of the k true neighbours found, judged by the true k-th distance so that ties are fair."""
    kth = np.sort(cdist(queries, points), axis=1)[:, k - 1] * (1 + 1e-5)
    return np.mean(
        [min(sum(n.distance <= far for n in near), k) / k for near, far in zip(found, kth, strict=True)]
    )


def ids(found):
    return [[neighbor.id for neighbor in near] for near in found]


def blobs(size, width=8, seed=0):
    """Rows around five centres, and the centre of each."""
    centres = np.random.default_rng(99).normal(size=(5, width)) * 2
    rng = np.random.default_rng(seed)
    labels = rng.integers(5, size=size)
    return centres[labels] + rng.normal(size=(size, width)), labels


def index_scans(db, kind, work):
    """How many scans of this kind of index (hnsw, gin, btree) on the collections' tables the work makes."""
    statement = """SELECT coalesce(sum(pg_stat_get_xact_numscans(c.oid)), 0)::bigint FROM pg_class c
                   JOIN pg_am a ON a.oid = c.relam WHERE amname = $1 AND relnamespace = 'ibldb'::regnamespace"""
    with db.transaction():
        before = db._store.current.value(statement, kind)
        work()
        return db._store.current.value(statement, kind) - before


def tables(url):
    """The tables of instances and points that hold rows."""
    with psycopg.connect(url) as connection:
        found = connection.execute(
            r"SELECT tablename FROM pg_tables WHERE tablename ~ '^(instances|points)_\d'"
        ).fetchall()
        return sorted(name for (name,) in found if connection.execute(f"TABLE ibldb.{name} LIMIT 1").rowcount)


def live_points(number, generation):
    return f"ibldb.points_{number}_{'odd' if generation % 2 else 'even'}"


def instances_without_points(url):
    with psycopg.connect(url) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        count, statement = 0, "SELECT id, generation, shards FROM ibldb.collections"
        for number, generation, shards in connection.execute(statement).fetchall():
            parts = [f"ibldb.points_{number}_{generation}_{shard}" for shard in range(len(shards))]
            keys = " UNION ALL ".join(
                f"SELECT key FROM {part}" for part in parts or [live_points(number, generation)]
            )
            lacking = connection.execute(f"SELECT FROM ibldb.instances_{number} WHERE key NOT IN ({keys})")
            count += lacking.rowcount
        return count


def wait_until(condition, seconds=60):
    """Poll until the condition gives something, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "The awaited state never came."
        time.sleep(0.005)
    return result
