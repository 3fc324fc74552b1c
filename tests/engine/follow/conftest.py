"""An application with a table of parcels. The light ones go by post, and the heavy ones by van."""

import psycopg
import pytest

PARCELS = """CREATE TABLE parcels (id bigint PRIMARY KEY, kilos float8, zone text, carrier text);
             INSERT INTO parcels SELECT i, i, 'north', CASE WHEN i <= 10 THEN 'post' ELSE 'van' END
             FROM generate_series(1, 20) i"""


class App:
    def __init__(self, db, connection):
        self.db = db
        self.url = db.url
        self._connection = connection

    def __call__(self, statement, *values):
        cursor = self._connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None

    def create(self, name="parcels", table="parcels", **options):
        options = {"target": "carrier", "k": 1, "unlabelled": "keep"} | options
        return self.db.create(name, self.db.table(table), **options)

    def followed(self, output="routes", write_back=False, **options):
        c = self.create(**options)
        c.follow("parcels", output=output, write_back=write_back)
        return c

    def rows(self):
        """The oracle: what the table holds."""
        return {
            id_: (kilos, carrier) for id_, kilos, carrier in self("SELECT id, kilos, carrier FROM parcels")
        }

    def instances(self, name="parcels"):
        return {instance.id: (instance.features["kilos"], instance.target) for instance in self.db.open(name)}

    def routes(self):
        return dict(self("SELECT id, prediction FROM routes"))

    def catches_up(self):
        assert [done for done in self.db.maintain() if done.action == "failed"] == []
        assert self.instances() == self.rows()

    def findings(self, level):
        found = self.db.doctor().findings
        return " ".join(f.message for f in found if (f.subject, f.level) == ("follow", level))

    def triggers(self):
        return self("SELECT count(*) FROM pg_trigger WHERE tgname LIKE 'ibldb%'")[0][0]


@pytest.fixture
def app(shared_db):
    with psycopg.connect(shared_db.url, autocommit=True, options="-c lock_timeout=2s") as connection:
        connection.execute(PARCELS)
        yield App(shared_db, connection)
        connection.execute("RESET ALL; DROP TABLE IF EXISTS parcels, routes CASCADE")
        for name in shared_db.names():
            shared_db.drop(name)
