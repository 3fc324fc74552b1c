"""Search, loading and filters at hundreds of thousands of rows and beyond, beside FAISS and pgvector's IVFFlat.

python -m benchmarks.scale [million] [filters] [flights] [uneven] [learned] [ten_million]
"""

import argparse
import statistics
from functools import partial
from itertools import product

import numpy as np
import psycopg
import pyarrow as pa
import pyarrow.parquet as pq
from pgvector.psycopg import register_vector

import ibldb
from benchmarks import datasets
from benchmarks.datasets import clustered, mixed_rows
from benchmarks.growth import recall
from benchmarks.measure import apart, database, each, machine, median, rows_of, show, timed
from ibldb.repository import points
from tests.servers import reachable_folder

PROBES = (2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128, 192, 256)


def in_turn(works, items, rounds=4):
    """Each work's median milliseconds for one item. They take turns, and the first round only warms the caches."""
    times = [[each(work, items) for work in works] for _ in range(rounds)]
    return [statistics.median(own) * 1000 for own in zip(*times[1:], strict=True)]


def batch(c, queries):
    """Milliseconds a row, in batches of 100. A larger one might take the bulk way, and leave the index out."""
    pieces = [queries[at : at + 100] for at in range(0, len(queries), 100)]
    return median(lambda: [c.predict(piece) for piece in pieces])[0] / len(queries) * 1000


def stored_vectors(c):
    """All but 300 of the points; those, as queries; and the true tenth distance of each."""
    import faiss

    vectors = c._handle.read(lambda on, view: np.concatenate([v for _, v in points.stream(on, view, None)]))
    vectors, queries = vectors[:-300], vectors[-300:]
    tenth = np.linalg.norm(vectors[faiss.knn(queries, vectors, 10)[1][:, -1]] - queries, axis=1)
    return vectors, queries, tenth * (1 + 1e-4)


def at_recall(search, set_probes, queries, tenth):
    """The fewest probes for a recall of 0.99, that recall, and the milliseconds for one row."""
    for probes in PROBES:
        set_probes(probes)
        if (
            found := np.mean([search(query) <= far for query, far in zip(queries, tenth, strict=True)])
        ) >= 0.99:
            break
    return [probes, float(found), each(search, queries) * 1000]


def faiss_ivf(vectors, queries, tenth, lists):
    import faiss

    index = faiss.index_factory(vectors.shape[1], f"IVF{lists},Flat")
    index.cp.niter, index.cp.max_points_per_centroid = 6, 40
    build = timed(lambda: (index.train(vectors), index.add(vectors)))[0]
    found = at_recall(
        lambda query: np.sqrt(index.search(query[None], 10)[0][0]),
        partial(setattr, index, "nprobe"),
        queries,
        tenth,
    )
    return ["FAISS IVF", build, *found]


def ivfflat(url, vectors, queries, tenth, lists):
    """pgvector's own cells, by hand-written SQL that looks up no targets."""
    with psycopg.connect(url, autocommit=True) as connection:
        register_vector(connection)
        connection.execute(f"CREATE TABLE peer (v vector({vectors.shape[1]}))")
        with connection.cursor().copy("COPY peer FROM STDIN (FORMAT binary)") as copy:
            copy.set_types(["vector"])
            for vector in vectors:
                copy.write_row([vector])
        build = timed(connection.execute, f"CREATE INDEX ON peer USING ivfflat (v) WITH (lists = {lists})")[0]
        connection.execute("SET enable_seqscan = off")

        def search(query):
            rows = connection.execute("SELECT v <-> %b FROM peer ORDER BY 1 LIMIT 10", [query], prepare=True)
            return np.array([distance for (distance,) in rows])

        found = at_recall(search, lambda n: connection.execute(f"SET ivfflat.probes = {n}"), queries, tenth)
    return ["pgvector IVFFlat", build, *found]


def show_peers(rows):
    show("Peers on its vectors, k=10", ["", "build s", "probes", "recall@10", "one row ms"], rows)


def load_and_add(db, size):
    """The seconds to load and index, and the rows a second of three batches of 2,000 after that."""
    create = partial(db.create, task="classification", k=5)
    load, c = timed(create, str(size), *clustered(size, seed=0))
    return load, 2000 / statistics.median(timed(c.add, *clustered(2000, seed=seed))[0] for seed in (2, 3, 4))


def million(db):
    queries = clustered(2000, seed=1)[0]
    loads = [load_and_add(db, size) for size in (100_000, 1_000_000)]
    both = [db.open(name) for name in ("100000", "1000000")]
    ones = in_turn([partial(c.predict, k=10) for c in both], rows_of(queries[:500]))
    rows = [
        [
            len(c),
            c.info().search,
            *load,
            one,
            batch(c, queries),
            recall(c, queries),
            c.describe().bytes // len(c),
        ]
        for c, load, one in zip(both, loads, ones, strict=True)
    ]
    header = [
        "instances",
        "search",
        "load s",
        "add rows/s",
        "one row ms",
        "batch ms/row",
        "recall@10",
        "B/row",
    ]
    show(f"128 clustered features: {both[1].describe().search_reason}", header, rows)
    sample = stored_vectors(both[1])
    show_peers([faiss_ivf(*sample, 2000), ivfflat(db.url, *sample, 2000)])
    ratios = [["One row, a million against 100,000", ones[1] / ones[0]]]
    show("Ratios", ["", ""], ratios)


def show_filters(c, queries, filters):
    times = in_turn([partial(c.predict, where=where) for where in filters.values()], queries[:100])
    rows = [
        [name, time, time / times[0], recall(c, queries, where=where)]
        for (name, where), time in zip(filters.items(), times, strict=True)
    ]
    show(f"Filters, under {c.info().search}", ["filter", "one row ms", "against none", "recall@10"], rows)


def filters(db):
    data = mixed_rows(200_000, 0)
    load, c = timed(
        lambda: db.create("t", data, target="label", metadata_columns=["tenant", "draw", "rank"], learn=False)
    )
    labels = iter("abcde")
    relabel = median(lambda: c.relabel(dict.fromkeys(range(0, 200_000, 200), next(labels))), 5)[0]
    header = ["load s", "relabel 1,000 ms", "B/row"]
    show(
        f"200,000 mixed rows: {c.describe().search_reason}",
        header,
        [[load, relabel * 1000, c.describe().bytes // len(c)]],
    )
    wheres = {"none": None, "one tenant of 100": {"tenant": 7}}
    for key, kind in (("draw", "scattered"), ("rank", "to one side")):
        wheres |= {f"{share * 100:g}%, {kind}": {key: {"$lt": share}} for share in (0.5, 0.1, 0.01, 0.0001)}
    show_filters(c, mixed_rows(500, 1), wheres)


def flights(db):
    table = datasets.flights()
    stored, queries, more = table[:-7000], table[-7000:-6000].to_dict("records"), table[-6000:]
    rows = []
    for index in (True, "hnsw"):
        create = partial(
            db.create,
            str(index),
            stored,
            target="arrival",
            metadata_columns=["dest"],
            index=index,
            learn=False,
        )
        load, c = timed(create)
        (one,) = in_turn([partial(c.predict, k=10)], queries[:300])
        adding = 2000 / statistics.median(timed(c.add, more[at : at + 2000])[0] for at in (0, 2000, 4000))
        rows.append([str(index), c.info().search, load, adding, one, batch(c, queries), recall(c, queries)])
    c = db.open("True")
    header = ["index=", "search", "load s", "add rows/s", "one row ms", "batch ms/row", "recall@10"]
    show(f"{len(table):,} flights: {c.describe().search_reason}", header, rows)
    show_filters(c, queries[:300], {"none": None} | {dest: {"dest": dest} for dest in ("ATL", "SEA", "ABQ")})
    show_peers([faiss_ivf(*stored_vectors(c), 1150)])


def uneven(db):
    rows = []
    create = partial(db.create, task="classification", k=10, index="cells", replace=True)
    for directions, decay in product((12, 64), (100, 10)):
        rows_like = partial(datasets.uneven, decay=decay, directions=directions)
        queries = rows_like(300, seed=2)[0]
        both = [create(str(size), *rows_like(size, seed=1)) for size in (50_000, 500_000)]
        ones = in_turn([c.predict for c in both], rows_of(queries[:200]), rounds=3)
        rows.append([directions, decay, *ones, ones[1] / ones[0], recall(both[1], queries)])
    header = ["directions", "decay", "50,000: ms", "500,000: ms", "ratio", "recall@10"]
    show("One row at k=10, under cells, among 500 overlapping clusters", header, rows)


def load_flights(url, name, path, learn):
    with ibldb.connect(url) as db:
        return timed(lambda: db.create(name, path, target="arrival", learn=learn))[0]


def own_recall(c, queries):
    """Of as many neighbours as vote."""
    pairs = zip(c.neighbors(queries), c.neighbors(queries, search="bulk"), strict=True)
    return statistics.mean(
        len({n.id for n in found} & {n.id for n in true}) / len(true) for found, true in pairs
    )


def learned(db):
    size = 1_000_000
    table = datasets.many_flights(size + 300)
    queries = table[size:].drop(columns="arrival").to_dict("records")
    loads = {}
    with reachable_folder() as folder:
        for name, stored, learn in (("small", 6000, True), ("plain", size, False), ("learned", size, True)):
            table[:stored].to_parquet(folder / "rows.parquet")
            loads[name] = apart(load_flights, db.url, name, folder / "rows.parquet", learn)
    made = [db.open(name) for name in loads]
    ones = in_turn([c.predict for c in made], queries[:200], rounds=3)
    rows = [
        [name, len(c), c.info().search, c.settings.k, load, round(peak), one, own_recall(c, queries[:100])]
        for (name, (load, peak)), c, one in zip(loads.items(), made, ones, strict=True)
    ]
    header = ["", "instances", "search", "k", "create s", "client's peak MB", "one row ms", "recall@k"]
    show(f"Flights: {made[2].describe().search_reason}", header, rows)
    ratios = [
        ["create, against learn=False", loads["learned"][0] / loads["plain"][0]],
        ["One row, against the small collection", ones[2] / ones[0]],
    ]
    show("Ratios", ["", ""], ratios)


def load_file(url, path):
    with ibldb.connect(url) as db:
        return timed(lambda: db.create("big", path, target="label", task="classification", learn=False))[0]


def ten_million(db):
    rows_like = partial(clustered, width=32, clusters=2000, latent=8)
    with reachable_folder() as folder:
        schema = pa.schema({"x": pa.list_(pa.float32(), 32), "label": pa.int64()})
        with pq.ParquetWriter(path := folder / "rows.parquet", schema, use_dictionary=False) as writer:
            for seed in range(1, 101):
                X, labels = rows_like(100_000, seed=seed)
                writer.write_table(
                    pa.table([pa.FixedSizeListArray.from_arrays(X.ravel(), 32), labels], schema=schema)
                )
        load, peak = apart(load_file, db.url, path)
    c, queries = db.open("big"), [{"x": row} for row in rows_like(1000, seed=0)[0]]
    (one,) = in_turn([partial(c.predict, k=10)], queries[:300])
    described = c.describe()
    show(
        f"{described.instances:,} x 32, from Parquet: {described.search_reason}",
        ["load s", "client's peak MB", "one row ms", "batch ms/row", "recall@10"],
        [[load, round(peak), one, batch(c, queries), recall(c, queries[:300])]],
    )
    with psycopg.connect(db.url) as connection:
        sizes = connection.execute(
            """SELECT relname, pg_table_size(oid) / 10000000 FROM pg_class
               WHERE relname ~ '^(points|instances)_' ORDER BY 1"""
        )
        show("Bytes a row", ["table or index", "B"], [list(row) for row in sizes])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (million, filters, flights, uneven, learned, ten_million)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["million", "filters", "flights"], help=", ".join(parts))
    arguments = parser.parse_args()
    machine()
    for name in arguments.parts:
        with database() as db:
            parts[name](db)
