"""The soak's followed table. The table itself is the oracle.

At any moment, a row may differ from its instance only while its key is in the queue. The application checks that
as it goes, so a lost change shows even if a later one would have mended it.
"""

import random
import time

import numpy as np
import psycopg
from psycopg import errors

# What a killed server causes. Any other error in the application is a fault, a wait for a lock included.
OUTAGES = (errors.AdminShutdown, errors.CrashShutdown, errors.CannotConnectNow, ConnectionError)
KEYS = 400
LABEL = "(ARRAY[NULL, 'a', 'b', 'c'])[1 + floor(4 * random())]"
SOME = "id BETWEEN {key} AND {key} + 8"
STATEMENTS = (
    f"INSERT INTO rows SELECT i, random(), {LABEL} FROM generate_series({{key}}, {{key}} + 8) i ON CONFLICT DO NOTHING",
    f"UPDATE rows SET x = random() WHERE {SOME}",
    f"UPDATE rows SET label = {LABEL} WHERE {SOME}",
    "UPDATE rows SET id = id + 1 WHERE id = {key} AND id + 1 NOT IN (SELECT id FROM rows)",
    "DELETE FROM rows WHERE id BETWEEN {key} AND {key} + 3",
)
# One statement has one snapshot.
LOST = """SELECT coalesce(r.id, i.id::int) FROM rows r FULL JOIN ibldb.instances('followed') i ON i.id::int = r.id
          WHERE (r.x, r.label) IS DISTINCT FROM ((i.features ->> 'x')::float8, i.target #>> '{}')
          EXCEPT SELECT key[1]::int FROM ibldb.queue"""


def begin(db):
    with psycopg.connect(db.url, autocommit=True) as app:
        app.execute(f"""CREATE TABLE public.rows (id int PRIMARY KEY, x float8, label text);
                        CREATE TABLE public.commits (); ALTER DATABASE {app.info.dbname} SET search_path = public;
                        INSERT INTO public.rows SELECT i, random(), {LABEL} FROM generate_series(1, {KEYS}) i""")
    c = db.create("followed", db.table("public.rows"), target="label", unlabelled="keep", k=1, history_days=1)
    c.follow("public.rows", output="public.decisions")


def change(db):
    """Two transactions on the two halves of the table. The first to begin ends last, or is rolled back."""
    try:
        with _connect(db) as late, _connect(db) as prompt:
            late.isolation_level = random.choice(list(psycopg.IsolationLevel))
            late.execute(random.choice(STATEMENTS).format(key=random.randrange(KEYS // 2 - 10)))
            for _ in range(5):
                prompt.execute(random.choice(STATEMENTS).format(key=random.randrange(KEYS // 2, KEYS)))
                prompt.execute("INSERT INTO commits DEFAULT VALUES")
                prompt.commit()
                time.sleep(random.expovariate(1 / 0.02))
            if random.random() < 0.2:
                late.rollback()
            lost = prompt.execute(LOST).fetchall()
            assert not lost, f"These rows differ from their instances, and are not queued: {lost}"
    except psycopg.OperationalError as error:
        if error.sqlstate:
            raise
        raise ConnectionError from error


def _connect(db):
    return psycopg.connect(db.url, options="-c lock_timeout=2s")


def check(db):
    """After the last `maintain`. Returns what it has found, in words."""
    with psycopg.connect(db.url) as app:
        rows = {key: (x, label) for key, x, label in app.execute("SELECT id, x, label FROM rows")}
        decisions = dict(app.execute("SELECT id, prediction FROM decisions").fetchall())
        (commits,) = app.execute("SELECT count(*) FROM commits").fetchone()
    c = db.open("followed")
    assert {instance.id: (instance.features["x"], instance.target) for instance in c} == rows
    places, labels = zip(*(row for row in rows.values() if row[1]), strict=True)
    nearest = {
        key: labels[np.abs(np.array(places) - x).argmin()] for key, (x, label) in rows.items() if not label
    }
    assert decisions == nearest
    c.unfollow()
    return f"After {commits:,} commits, all {len(rows)} rows of the table and {len(nearest)} decisions are right."
