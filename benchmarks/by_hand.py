"""Hand-written SQL on the same server: one table, no encoder and no checks. It is the limit to aim for."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import psycopg

from ibldb.postgres.session import Binary, _BinaryDumper
from ibldb.repository import wire

ONE = "SELECT label, embedding <-> $1::vector FROM by_hand ORDER BY {} LIMIT {}"
BATCH = """SELECT label, gap FROM unnest($1::vector[]) q, LATERAL
           (SELECT label, embedding <-> q AS gap FROM by_hand ORDER BY embedding <-> q LIMIT {}) near"""


class ByHand:
    def __init__(self, url):
        self.cursors = []
        for _ in range(2):
            connection = psycopg.connect(url, autocommit=True, prepare_threshold=0)
            connection.adapters.register_dumper(Binary, _BinaryDumper)
            self.cursors.append(psycopg.RawCursor(connection))
        self.cursor = self.cursors[0]
        oid = self.cursor.execute("SELECT 'vector'::regtype::oid").fetchone()[0]
        self.types = SimpleNamespace(pgvector=SimpleNamespace(type_oid=oid))

    def load(self, X, y):
        self.cursor.execute("DROP TABLE IF EXISTS by_hand")
        self.cursor.execute(f"CREATE TABLE by_hand (label int, embedding vector({X.shape[1]}))")
        self.cursor.execute("ALTER TABLE by_hand ALTER embedding SET STORAGE PLAIN")
        with self.cursor.copy("COPY by_hand FROM STDIN (FORMAT binary)") as copy:
            copy.set_types(["int4", "bytea"])
            for label, row in zip(y.tolist(), X, strict=True):
                copy.write_row((label, wire.vector(row).data))

    def index(self):
        self.cursor.execute("CREATE INDEX ON by_hand USING hnsw (embedding vector_l2_ops)")

    def set(self, setting):
        for cursor in self.cursors:
            cursor.execute(f"SET {setting}")

    def predict_one(self, row, exact=False):
        statement = ONE.format("(embedding <-> $1::vector) + 0" if exact else "2", 5)
        found = self.cursor.execute(statement, [wire.vector(row[0])], binary=True).fetchall()
        return np.bincount([label for label, _ in found]).argmax()

    def search(self, queries, k, connections=1):
        """Labels and distances, of shape (queries, k, 2)."""

        def part(cursor, rows):
            pieces = (wire.vectors(self.types, rows[i : i + 250]) for i in range(0, len(rows), 250))
            return [
                row
                for piece in pieces
                for row in cursor.execute(BATCH.format(k), [piece], binary=True).fetchall()
            ]

        with ThreadPoolExecutor(connections) as threads:
            parts = threads.map(part, self.cursors, np.array_split(queries, connections))
            return np.array([row for found in parts for row in found]).reshape(len(queries), k, 2)

    def predict(self, queries, connections):
        return mode(self.search(queries, 5, connections)[:, :, 0].astype(int))


def mode(labels):
    return np.eye(labels.max() + 1)[labels].sum(axis=1).argmax(axis=1)
