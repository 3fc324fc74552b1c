"""Fashion-MNIST: ibldb beside scikit-learn, FAISS, vecs and hand-written SQL.

python -m benchmarks.fashion [--targets] [--vecs PYTHON] [--plot FILE]
"""

import argparse
import json
import subprocess
from dataclasses import replace
from functools import partial

import numpy as np

import ibldb
from benchmarks.by_hand import ByHand, mode
from benchmarks.datasets import fashion_mnist
from benchmarks.measure import apart, database, each, machine, median, rows_of, show, timed

BREADTHS = (12, 16, 24, 32, 48, 64, 100)
PROBES = (6, 8, 12, 16, 24, 32, 48)
SINGLES, SAMPLE, ROUNDS = 1000, 2000, 3


def floats():
    X, y, queries, truth = fashion_mnist()
    return X.astype(np.float32), y, queries.astype(np.float32), truth


def recall(distances, kth):
    """Judged by the true tenth distance, so that ties are fair."""
    return float(np.mean(np.asarray(distances) <= kth[: len(distances), None] * (1 + 1e-5)))


def recall_of(c, queries, kth, k=10, **options):
    found = c.neighbors(queries, k=k, ties="first", **options)
    return recall([[n.distance for n in near] for near in found], kth)


def in_turns(cases, rounds):
    """For each case, the median seconds of `work(round)`. They take turns, so a slow spell hits all alike."""
    times = np.array([[work(turn) for work in cases.values()] for turn in range(rounds)])
    return dict(zip(cases, np.median(times, axis=0).tolist(), strict=True))


def targets(url):
    """Each way to search, in turns with scikit-learn's brute force on the pixels."""
    from sklearn.decomposition import PCA
    from sklearn.neighbors import KNeighborsClassifier

    X, y, queries, _ = floats()
    model, pca = KNeighborsClassifier(10).fit(X, y), PCA(32, random_state=0).fit(X)
    data = {784: (X, queries), 32: (pca.transform(X), pca.transform(queries))}
    soft = {"k": 64, "weights": "gaussian"}
    cases = {
        (784, "hnsw"): [{"k": 5}, {"k": 10}, {"k": 128}, {"k": 10, "search": "bulk"}],
        (784, "cells"): [{"k": 10}],
        (32, "hnsw"): [{"k": 10}, soft, soft | {"search": "bulk"}],
        (32, "cells"): [{"k": 10}, soft],
    }

    def one(predict, rows, count, shift, turn):
        # Other rows each time, so that none finds the pages that another has just read.
        return each(predict, rows_of(np.roll(rows, -(shift + turn * 1009), axis=0)[:count]), warm=2)

    def batch(predict, rows, _):
        return timed(predict, rows)[0] / len(rows)

    # scikit-learn's time for a row is the same in any batch of this size or more.
    singles = {"scikit-learn": partial(one, model.predict, queries, 10, 0)}
    batches, recalls = {"scikit-learn": partial(batch, model.predict, queries[:4096])}, {"scikit-learn": 1.0}
    with ibldb.connect(url) as db:
        for (width, index), ways in cases.items():
            stored, asked = data[width]
            c = db.create(f"{index} {width}", stored, y, task="classification", index=index, learn=False)
            true = KNeighborsClassifier(128).fit(stored, y).kneighbors(asked[:SAMPLE])[0]
            for options in ways:
                name = f"{width} {options.get('search', index)}, k={options['k']}" + ", gaussian" * (
                    "weights" in options
                )
                k, predict = max(options["k"], 10), partial(c.predict, **options)
                recalls[name] = recall_of(c, asked[: SAMPLE * 10 // k], true[:, k - 1], **options | {"k": k})
                if "search" not in options:
                    singles[name] = partial(one, predict, asked, 100, 100 * len(singles))
                if options["k"] in (10, 64):
                    batches[name] = partial(batch, predict, asked)
        # The batches come first, and bring each index into memory.
        many, alone = in_turns(batches, ROUNDS), in_turns(singles, 3 * ROUNDS)
        for width, index in cases:
            db.drop(f"{index} {width}")

    def figures(times, name):
        return [times[name] * 1000, times["scikit-learn"] / times[name]] if name in times else [None, None]

    show(
        "Dimensions and search; medians, and how many times as quick as scikit-learn on the pixels at k=10",
        ["", "one row ms", "times", "batch ms/row", "times", "recall@max(k, 10)"],
        [[name, *figures(alone, name), *figures(many, name), found] for name, found in recalls.items()],
    )
    sk, ten, bulk, most = "scikit-learn", "784 hnsw, k=10", "784 bulk, k=10", "784 hnsw, k=128"
    show(
        "Targets, each at a recall of 0.99 or more",
        ["", "ratio", "target", "recall"],
        [
            ["one row, k=10: scikit-learn / ibldb", alone[sk] / alone[ten], "at least 35", recalls[ten]],
            ["batch, k=10: scikit-learn / ibldb", many[sk] / many[ten], "at least 4.5", recalls[ten]],
            ["one row: k=128 / k=5", alone[most] / alone["784 hnsw, k=5"], "at most 2.5", recalls[most]],
            ["exact batch: scikit-learn / bulk", many[sk] / many[bulk], "at least 2", recalls[bulk]],
        ],
    )


def scikit_learn():
    from sklearn.neighbors import KNeighborsClassifier

    X, y, queries, _ = floats()
    model = KNeighborsClassifier().fit(X, y)
    batch, answers = timed(model.predict, queries)
    kth = model.kneighbors(queries[:SAMPLE], 10)[0][:, -1]
    one = each(model.predict, rows_of(queries[:60]))
    return {"one": one, "batch": batch / len(queries), "answers": answers, "recall": 1.0, "kth": kth}


def product(url, kth):
    X, y, queries, _ = fashion_mnist()
    with ibldb.connect(url) as db:
        ingest, c = median(
            lambda: db.create("fashion", X, y, task="classification", index=False, replace=True, learn=False)
        )
        build, _ = timed(lambda: c.configure(index="hnsw"))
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
        result["bulk"], result["exact answers"] = timed(lambda: c.predict(queries, search="bulk"))
        for name in ("batch", "bulk"):
            result[name] /= len(queries)
        recall_now = partial(recall_of, c, queries[:SAMPLE], kth)
        result["recall"], result["curve"], entry = recall_now(), [], c._handle.entry
        for breadth in BREADTHS:
            c._handle.entry = replace(entry, profile=replace(entry.profile, ef_search=breadth))
            result["curve"].append((recall_now(), timed(c.predict, queries[:SAMPLE])[0] / SAMPLE))
        db.drop("fashion")
    return result


def hand_written(url, kth, breadth):
    X, y, queries, _ = fashion_mnist()
    sql = ByHand(url)
    result = {"ingest": median(lambda: sql.load(X, y))[0], "build": timed(sql.index)[0], "curve": []}
    sql.cursor.execute("VACUUM ANALYZE by_hand")
    for each_breadth in BREADTHS:
        sql.set(f"hnsw.ef_search = {each_breadth}")
        seconds = timed(sql.predict, queries[:SAMPLE], 2)[0]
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


def faiss_index(kth, description, parameter, values):
    """At the least of these `values` that reaches a recall of 0.99."""
    import faiss

    X, y, queries, _ = floats()
    index = faiss.index_factory(X.shape[1], description)
    if hasattr(index, "hnsw"):
        index.hnsw.efConstruction = 64
    choose = partial(faiss.ParameterSpace().set_index_parameter, index, parameter)
    result = {"build": timed(index.train, X)[0] + timed(index.add, X)[0], "curve": []}
    for value in values:
        choose(value)
        seconds = timed(index.search, queries[:SAMPLE], 5)[0]
        result["curve"].append(
            (recall(np.sqrt(index.search(queries[:SAMPLE], 10)[0]), kth), seconds / SAMPLE)
        )
    chosen = next((i for i, (found, _) in enumerate(result["curve"]) if found >= 0.99), -1)
    choose(values[chosen])
    result["recall"] = result["curve"][chosen][0]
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
    show(
        f"Each in a process of its own, at k=5; ibldb and the SQL at ef_search={ours['breadth']}",
        ["", *columns],
        rows,
    )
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
        ["one row: ibldb / SQL", ours["one"] / sql["one"], "at most 1.7"],
        ["one row: predict_proba / predict", ours["predict_proba"] / ours["predict"], "at most 1.15"],
        ["one row: explain / predict", ours["explain"] / ours["predict"], "at most 2.5"],
        ["batch: ibldb / SQL", ours["batch"] / sql["batch"], "at most 1.25"],
        [
            "ingest: vecs / ibldb",
            results["vecs"]["ingest"] / ours["ingest"] if "vecs" in results else None,
            "at least 4",
        ],
        ["build: ibldb / SQL", ours["build"] / sql["build"], "at most 1.3"],
        ["exact row: scikit-learn / ibldb", sk["one"] / ours["exact one"], "1"],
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
    parser.add_argument("--targets", action="store_true", help="only ibldb in turns with scikit-learn")
    parser.add_argument("--vecs", help="the Python of an environment that has vecs")
    parser.add_argument("--plot", help="where to save the plot of recall against speed")
    arguments, results = parser.parse_args(), {}

    def run(name, work, *given):
        result, peak = apart(work, *given)
        results[name] = result | {"peak": peak}
        return result

    machine()
    with database() as db:
        apart(targets, db.url)
        if arguments.targets:
            return
        kth = run("scikit-learn", scikit_learn)["kth"]
        breadth = run("ibldb", product, db.url, kth)["breadth"]
        run("hand-written SQL", hand_written, db.url, kth, breadth)
        if arguments.vecs:
            command = [arguments.vecs, "-m", "benchmarks.peer_vecs", db.url, str(breadth)]
            results["vecs"] = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    run("FAISS HNSW", faiss_index, kth, "HNSW16", "efSearch", BREADTHS)
    run("FAISS IVF", faiss_index, kth, "IVF1000,Flat", "nprobe", PROBES)
    report(results)
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    main()
