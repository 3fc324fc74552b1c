"""Tags and range indexes that the release made go on serving filters."""

import psycopg

import ibldb
from ibldb.io.filters import parse
from ibldb.postgres.session import Parameters
from ibldb.repository.filters import conditions
from tests.oracle import ids
from tests.promises.record import STORED

# The release gave lists no tags, and a key of numbers one index.
AS_THE_RELEASE_LEFT_IT = """
UPDATE ibldb.instances_10 SET metadata = '{"tenant": [7, "north"]}' WHERE id IN ('3', '400');
CREATE INDEX ranges_10_1 ON ibldb.instances_10 ((metadata -> 'tenant'))
    WHERE jsonb_typeof(metadata -> 'tenant') = 'number';
"""


def test_stored_lists_are_found_through_tags_and_indexes(server):
    where = {"tenant": {"$gt": 5}}

    def plan(session, view):
        parameters = Parameters()
        condition = conditions.sql(parse(where, view.entry.schema), parameters)
        session.run("SET LOCAL enable_seqscan = off")
        statement = f"EXPLAIN SELECT FROM {view.instances(session)} WHERE {condition}"
        return "\n".join(session.column(statement, *parameters))

    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / "0005" / "database.sql").read_text())
            connection.execute(AS_THE_RELEASE_LEFT_IT)
        with ibldb.connect(url) as db:
            c = db.open("cells")
            assert c.get(3)[0].metadata == {"tenant": [7, "north"]}
            for condition in (where, {"tenant": 7}, {"tenant": "north"}):
                assert ids(c.neighbors([[0, 0]], where=condition)) == [[3, 400]]
            assert not [finding for finding in db.doctor().findings if "tags" in finding.message]
            assert c._handle.read(plan).count("Bitmap Index Scan on ranges_") == 2
