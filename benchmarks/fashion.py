"""Fashion-MNIST: ibldb beside scikit-learn, FAISS, vecs and hand-written SQL, each in a process of its own.

python -m benchmarks.fashion [--vecs PYTHON] [--plot FILE]
"""

import argparse
import json
import subprocess
from dataclasses import replace

import numpy as np

import ibldb
from benchmarks.by_hand import ByHand, mode
from benchmarks.datasets import fashion_mnist
from benchmarks.measure import apart, database, each, machine, median, rows_of, show, timed

BREADTHS = (12, 16, 24, 32, 48, 64, 100)
SINGLES, SAMPLE = 1000, 2000


def floats():
    X, y, queries, truth = fashion_mnist()
    return X.astype(np.float32), y, queries.astype(np.float32), truth


def recall(distances, kth):
    """Judged by the true tenth distance, so that ties are fair."""
    return float(np.mean(np.asarray(distances) <= kth[: len(distances), None] * (1 + 1e-5)))


def scikit_learn():
    from sklearn.neighbors import KNeighborsClassifier

    X, y, queries, _ = floats()
    model = KNeighborsClassifier().fit(X, y)
    batch, answers = median(lambda: model.predict(queries))
    kth = model.kneighbors(queries[:SAMPLE], 10)[0][:, -1]
    one = each(model.predict, rows_of(queries[:60]))
    return {"one": one, "batch": batch / len(queries), "answers": answers, "recall": 1.0, "kth": kth}


def product(url, kth):
    X, y, queries, _ = fashion_mnist()
    with ibldb.connect(url) as db:
        ingest, c = median(
            lambda: db.create("fashion", X, y, task="classification", index=False, replace=True)
        )
        build, _ = timed(c.build_index)
        result = {"ingest": ingest, "build": build, "breadth": c.describe().breadth}
        result["batch"], result["answers"] = median(lambda: c.predict(queries))
        result["one"] = each(c.predict, rows_of(queries[:SINGLES]))
        # In turn and on other rows each, so that none finds the pages that another has just read.
        verbs = ("predict", "predict_proba", "explain")
        times = [
            timed(getattr(c, verbs[i % 3]), row)[0] for i, row in enumerate(rows_of(queries[: 3 * SINGLES]))
        ]
        result |= {verb: float(np.median(times[i::3])) for i, verb in enumerate(verbs)}
        result["exact one"] = each(lambda row: c.predict(row, search="exact"), rows_of(queries[:60]))
        result["bulk"], result["exact answers"] = median(lambda: c.predict(queries, search="bulk"))
        for name in ("batch", "bulk"):
            result[name] /= len(queries)

        def recall_now():
            found = c.neighbors(queries[:SAMPLE], k=10, ties="first")
            return recall([[n.distance for n in near] for near in found], kth)

        result["recall"], result["curve"], entry = recall_now(), [], c._handle.entry
        for breadth in BREADTHS:
            c._handle.entry = replace(entry, profile=replace(entry.profile, ef_search=breadth))
            result["curve"].append((recall_now(), median(lambda: c.predict(queries[:SAMPLE]))[0] / SAMPLE))
        db.drop("fashion")
    return result


def hand_written(url, kth, breadth):
    X, y, queries, _ = fashion_mnist()
    sql = ByHand(url)
    result = {"ingest": median(lambda: sql.load(X, y))[0], "build": timed(sql.index)[0], "curve": []}
    sql.cursor.execute("VACUUM ANALYZE by_hand")
    for each_breadth in BREADTHS:
        sql.set(f"hnsw.ef_search = {each_breadth}")
        seconds = median(lambda: sql.predict(queries[:SAMPLE], 2))[0]
        result["curve"].append((recall(sql.search(queries[:SAMPLE], 10, 2)[:, :, 1], kth), seconds / SAMPLE))
    sql.set(f"hnsw.ef_search = {breadth}")
    result["recall"] = recall(sql.search(queries[:SAMPLE], 10, 2)[:, :, 1], kth)
    result["one connection"] = median(lambda: sql.predict(queries[:SAMPLE], 1))[0] / SAMPLE
    batch, result["answers"] = median(lambda: sql.predict(queries, 2))
    result["batch"], result["one"] = batch / len(queries), each(sql.predict_one, rows_of(queries[:SINGLES]))
    sql.set("max_parallel_workers_per_gather = 0")
    result["exact one"] = each(lambda row: sql.predict_one(row, exact=True), rows_of(queries[:60]))
    sql.cursor.execute("DROP TABLE by_hand")
    return result


def faiss_hnsw(kth):
    import faiss

    X, y, queries, _ = floats()
    index = faiss.IndexHNSWFlat(X.shape[1], 16)
    index.hnsw.efConstruction = 64
    result = {"build": timed(lambda: index.add(X))[0], "curve": []}
    for breadth in BREADTHS:
        index.hnsw.efSearch = breadth
        seconds = median(lambda: index.search(queries[:SAMPLE], 5))[0]
        result["curve"].append(
            (recall(np.sqrt(index.search(queries[:SAMPLE], 10)[0]), kth), seconds / SAMPLE)
        )
    chosen = next((i for i, (found, _) in enumerate(result["curve"]) if found >= 0.99), -1)
    index.hnsw.efSearch, result["recall"] = BREADTHS[chosen], result["curve"][chosen][0]
    batch, result["answers"] = median(lambda: mode(y[index.search(queries, 5)[1]]))
    result["batch"] = batch / len(queries)
    result["one"] = each(lambda row: mode(y[index.search(row, 5)[1]]), rows_of(queries[:SINGLES]))
    return result


def report(results):
    _, y, _, truth = fashion_mnist()
    ours, sql, sk = (results[name] for name in ("ibldb", "hand-written SQL", "scikit-learn"))
    columns = {
        "one row ms": lambda r: r["one"] * 1000,
        "batch ms/row": lambda r: r["batch"] * 1000,
        "ingest rows/s": lambda r: round(len(y) / r["ingest"]),
        "build s": lambda r: r["build"],
        "recall@10": lambda r: r["recall"],
        "accuracy": lambda r: float(np.mean(r["answers"] == truth)),
        "client MB": lambda r: round(r["peak"]),
    }

    def cell(column, result):
        try:
            return column(result)
        except KeyError:
            return None

    rows = [
        [name, *(cell(column, result) for column in columns.values())] for name, result in results.items()
    ]
    show(f"Medians; ibldb and the SQL at ef_search={ours['breadth']}", ["", *columns], rows)
    rows = [["hand-written SQL, one connection", sql["one connection"] * 1000, None, None]]
    for name, seconds, answers in [
        ("auto", "batch", "answers"),
        ("bulk", "bulk", "exact answers"),
    ]:
        shares = (float(np.mean(ours[answers] == other)) for other in (truth, ours["exact answers"]))
        rows.append([f'ibldb, search="{name}"', ours[seconds] * 1000, *shares])
    show("Batches", ["", "ms/row", "accuracy", "equal to exact"], rows)
    show(
        "Exact search of one row",
        ["", "ms"],
        [["ibldb", ours["exact one"] * 1000], ["SQL, one core", sql["exact one"] * 1000]],
    )
    ratios = [
        ["one row: scikit-learn / ibldb", sk["one"] / ours["one"], "at least 25"],
        ["one row: ibldb / SQL", ours["one"] / sql["one"], "at most 1.7"],
        ["one row: predict_proba / predict", ours["predict_proba"] / ours["predict"], "at most 1.15"],
        ["one row: explain / predict", ours["explain"] / ours["predict"], "at most 2.5"],
        ["batch: scikit-learn / ibldb", sk["batch"] / ours["batch"], "at least 4"],
        ["batch: ibldb / SQL", ours["batch"] / sql["batch"], "at most 1.25"],
        [
            "ingest: vecs / ibldb",
            results["vecs"]["ingest"] / ours["ingest"] if "vecs" in results else None,
            "at least 4",
        ],
        ["build: ibldb / SQL", ours["build"] / sql["build"], "at most 1.3"],
        ["exact row: scikit-learn / ibldb", sk["one"] / ours["exact one"], "1"],
        ["exact batch: scikit-learn / ibldb", sk["batch"] / ours["bulk"], "above 1"],
    ]
    show("Ratios of time", ["", "ratio", "target"], ratios)


def plot(results, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for name, result in results.items():
        if curve := result.get("curve") or ("batch" in result and [(1, result["batch"])]):
            axes.plot([found for found, _ in curve], [1 / seconds for _, seconds in curve], "o-", label=name)
    axes.set(
        xlabel="recall@10", ylabel="predictions a second, in a batch", yscale="log", title="Fashion-MNIST"
    )
    axes.grid(alpha=0.3, which="both")
    axes.legend()
    figure.savefig(path, dpi=110)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vecs", help="the Python of an environment that has vecs")
    parser.add_argument("--plot", help="where to save the plot of recall against speed")
    arguments, results = parser.parse_args(), {}

    def run(name, work, *given):
        result, peak = apart(work, *given)
        results[name] = result | {"peak": peak}
        return result

    machine()
    kth = run("scikit-learn", scikit_learn)["kth"]
    with database() as db:
        breadth = run("ibldb", product, db.url, kth)["breadth"]
        run("hand-written SQL", hand_written, db.url, kth, breadth)
        if arguments.vecs:
            command = [arguments.vecs, "-m", "benchmarks.peer_vecs", db.url, str(breadth)]
            results["vecs"] = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    run("FAISS HNSW", faiss_hnsw, kth)
    report(results)
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    main()
