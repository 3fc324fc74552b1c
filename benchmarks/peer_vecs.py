"""vecs on Fashion-MNIST. It pins an older pgvector client, so `make bench` gives it its own environment."""

import json
import resource
import statistics
import sys
import time

import vecs

from benchmarks.datasets import fashion_mnist


def main(url, breadth):
    X, y, queries, _ = fashion_mnist()
    client = vecs.create_client(url.replace("postgresql://", "postgresql+psycopg2://"))
    collection = client.get_or_create_collection("fashion", dimension=X.shape[1])
    start = time.perf_counter()
    collection.upsert(
        (str(i), row, {"label": int(label)}) for i, (row, label) in enumerate(zip(X, y, strict=True))
    )
    loaded = time.perf_counter()
    collection.create_index(vecs.IndexMeasure.l2_distance, vecs.IndexMethod.hnsw)
    built, times = time.perf_counter(), []
    for query in queries[:300]:
        asked = time.perf_counter()
        collection.query(query, limit=5, measure="l2_distance", include_metadata=True, ef_search=breadth)
        times.append(time.perf_counter() - asked)
    client.delete_collection("fashion")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        json.dumps(
            {"ingest": loaded - start, "build": built - loaded, "one": statistics.median(times), "peak": peak}
        )
    )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
