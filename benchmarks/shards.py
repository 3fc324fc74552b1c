"""Index size, build time and query cost on 1, 2 and 4 shards. All the servers share this one machine.

python -m benchmarks.shards
"""

from contextlib import ExitStack

import psycopg

import ibldb
from benchmarks.datasets import clustered
from benchmarks.growth import serving
from benchmarks.measure import machine, rows_of, show, timed
from tests.servers import LocalServer

SIZE = 100_000
SIZES = """SELECT coalesce(sum(pg_relation_size(oid)) FILTER (WHERE relname ~ 'hnsw$'), 0),
                  coalesce(sum(pg_total_relation_size(oid)) FILTER (WHERE relname ~ '^points' AND relkind = 'r'), 0),
                  coalesce(sum(pg_total_relation_size(oid)) FILTER (WHERE relname ~ '^instances' AND relkind = 'r'), 0)
           FROM pg_class"""


def sizes(server):
    """Bytes of the HNSW index, of the points with all their indexes, and of the instances with theirs."""
    with psycopg.connect(server.url) as connection:
        return [int(size) for size in connection.execute(SIZES).fetchone()]


def main():
    queries, rows = clustered(1000, seed=1)[0], []
    settings = {"shared_buffers": "512MB", "maintenance_work_mem": "512MB", "max_wal_size": "4GB"}
    with ExitStack() as stack:
        primary, *shards = (stack.enter_context(LocalServer(**settings)) for _ in range(5))
        db = stack.enter_context(ibldb.connect(primary.url))
        c = db.create("e", *clustered(SIZE, seed=0), task="classification", index=False, learn=False)
        for count in (0, 1, 2, 4):
            urls = [shard.url for shard in shards[:count]]
            build, _ = timed(lambda urls=urls: c.distribute(urls) if urls else c.configure(index="hnsw"))
            if not count:
                per_row = [size // SIZE for size in sizes(primary)]
            largest = max(sizes(server)[0] for server in shards[:count] or [primary])
            rows.append([count or "none", largest / 1e6, build, *serving(c, queries, rows_of(queries[:300]))])
    header = ["shards", "HNSW MB a node", "build s", "one row ms", "batch ms/row", "recall@10"]
    show(f"{SIZE:,} x 128, all servers on one machine", header, rows)
    show("Bytes a row", ["HNSW", "points with indexes", "instances with indexes"], [per_row])


if __name__ == "__main__":
    machine()
    main()
