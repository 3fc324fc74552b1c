"""`ibldb serve`: one row against the library's call, 32 clients at once, and every page on a large collection.

python -m benchmarks.web [--rows 100000]
"""

import argparse
import asyncio
import json
import statistics
import time
from functools import partial

import pandas as pd

from benchmarks.measure import database, machine, show, timed
from examples.review import payments
from tests.web.running import SECRET, serving
from tests.web.visiting import Visitor

_CALLS, _CLIENTS, _SECONDS, _VIEWS = 300, 32, 4, 5


class Client:
    """HTTP on a kept connection, with next to no work of its own, as it shares the cores with the server."""

    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    @classmethod
    async def of(cls, served):
        return cls(*await asyncio.open_connection("127.0.0.1", served.http.base_url.port))

    async def seconds(self, name, verb, row):
        began = time.perf_counter()
        body = json.dumps({"rows": [row]}).encode()
        head = (
            f"POST /api/collections/{name}/{verb} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {SECRET}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self._writer.write(head.encode() + body)
        headers = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        assert headers.startswith(b"HTTP/1.1 200"), answer
        json.loads(answer)
        return time.perf_counter() - began


async def one_row(served, collection, verb, rows):
    """The library and the server take turns, so that other load on the machine falls on both."""
    client, call = await Client.of(served), getattr(collection, verb)
    pairs = [(timed(call, row)[0], await client.seconds(collection.name, verb, row)) for row in rows]
    library, server = (1000 * statistics.median(times[20:]) for times in zip(*pairs, strict=True))
    return [collection.name, verb, library, server, server / library]


async def crowd(served, collection, rows):
    times, end = [], time.perf_counter() + _SECONDS

    async def keep_asking(client):
        while time.perf_counter() < end:
            times.append(await client.seconds(collection.name, "predict", rows[len(times) % len(rows)]))

    await asyncio.gather(*[keep_asking(await Client.of(served)) for _ in range(_CLIENTS)])
    percentiles = statistics.quantiles(times, n=100)
    return [collection.name, len(times) / _SECONDS, 1000 * percentiles[49], 1000 * percentiles[98]]


def pages(served, name):
    """For each: its first answer, which may be a waiting state, the time until it is whole, and later views."""
    ann = Visitor(served, name)
    views = {
        "Collections": ("/", {}),
        "Overview": ("/overview", {}),
        "Review": ("/review", {}),
        "Ask": ("/ask", {}),
        "Rows": ("/rows", {}),
        "Rows, searched": ("/rows", {"q": "cafe york"}),
        "Rows, filtered": ("/rows", {"column": "amount", "test": "$gte", "value": "400"}),
        "History": ("/history", {}),
        "Suspects": ("/suspects", {}),
    }
    for title, (path, parameters) in views.items():
        first = timed(partial(ann.http.get, path, params={"c": name} | parameters))[0]
        rest, page = timed(partial(ann.open, path, **parameters))
        assert page.status == 200, page.text
        later = statistics.median(timed(partial(ann.open, path, **parameters))[0] for _ in range(_VIEWS))
        yield [title, 1000 * first, 1000 * (first + rest), 1000 * later]

    # Each of these includes the page that follows it.
    actions = {"Accept": [], "Undo": [], "Correct, with the offer": [], "Ask, answered": []}
    for _ in range(_VIEWS):
        seconds, page = timed(ann.send, ann.open("/review"), "/label")
        actions["Accept"].append(seconds)
        seconds, page = timed(ann.send, page, "/undo")
        actions["Undo"].append(seconds)
        actions["Correct, with the offer"].append(timed(partial(ann.send, page, "/label", typed="Gifts"))[0])
        actions["Ask, answered"].append(timed(partial(ann.post, "/ask", pasted="City Cabs York,20,Ben"))[0])
    for title, (first, *later) in actions.items():
        yield [title, 1000 * first, 1000 * first, 1000 * statistics.median(later)]


def measure(db, large, small):
    rows = [{name: row[name] for name in large.info().features} for row in payments(_CALLS)]
    rows = [row | {"amount": row["amount"] + 0.005} for row in rows]
    with serving(db.url, "--no-watch") as served:
        show(
            "One row, median milliseconds",
            ["collection", "verb", "library", "server", "ratio"],
            [
                asyncio.run(one_row(served, c, verb, rows))
                for c in (small, large)
                for verb in ("predict", "decide")
            ],
        )
        show(
            f"{_CLIENTS} clients, one row a request",
            ["collection", "requests a second", "median ms", "99th percentile ms"],
            [asyncio.run(crowd(served, c, rows)) for c in (small, large)],
        )
        show(
            f"Pages on {len(large):,} rows, milliseconds",
            ["page", "first answer", "until whole", "later, median"],
            list(pages(served, large.name)),
        )


def load(db, size):
    """The small collection is plain kNN, whose quick calls leave the server least room."""
    table = pd.DataFrame(payments(size, uncoded=size // 50)).drop(columns="date")
    options = {"target": "account", "kinds": {"description": "category"}, "unlabelled": "keep"}
    return db.create("large", table, **options, history_days=30), db.create(
        "small", table[:1000], **options, k=5
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    size = parser.parse_args().rows
    machine()
    with database() as db:
        measure(db, *load(db, size))


if __name__ == "__main__":
    main()
