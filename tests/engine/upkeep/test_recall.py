"""Recall holds in a small part of the data that is unlike the rest, and for a large k."""

import numpy as np
import pytest

from tests.oracle import recall


def draws(kind, seed, width, clusters):
    """Two functions that draw so many rows: from the clusters, and from the odd part."""
    rng = np.random.default_rng(seed)
    centres = 3 * rng.normal(size=(clusters, width))

    def noise(size):
        return rng.normal(size=(size, width))

    def centre(size):
        return centres[rng.integers(clusters, size=size)]

    odd = {
        "scattered": lambda size: 3 * noise(size),
        "larger cluster": lambda size: centres[0] + noise(size),
    }
    return lambda size: centre(size) + noise(size), odd[kind]


@pytest.mark.parametrize(
    ("index", "kind", "seed", "width", "size", "odd_size"),
    [
        ("cells", "scattered", 0, 16, 20_000, 800),
        ("cells", "larger cluster", 1, 24, 20_000, 1000),
        ("hnsw", "scattered", 2, 16, 8000, 320),
    ],
)
def test_an_odd_part_of_the_data_keeps_its_recall(db, index, kind, seed, width, size, odd_size):
    ordinary, odd = draws(kind, seed, width, clusters=40)
    rows = np.vstack([ordinary(size), odd(odd_size)])
    c = db.create("c", rows, task="search", index=index)
    assert c.describe().search == index
    queries = odd(150)
    for k in (3, 10):
        assert recall(c.neighbors(queries, k=k), rows, queries, k) >= 0.97
    assert recall([c.neighbors([query], k=10)[0] for query in queries[:40]], rows, queries[:40], 10) >= 0.97
    queries = ordinary(150)
    assert recall(c.neighbors(queries, k=10), rows, queries, 10) >= 0.98


def test_cells_keep_their_recall_for_a_k_that_reaches_beyond_the_querys_cluster(db):
    rng = np.random.default_rng(1)
    centres = 3 * rng.normal(size=(300, 16))
    rows, queries = np.split(
        centres[rng.integers(300, size=6100)] + 0.3 * rng.normal(size=(6100, 16)), [6000]
    )
    c = db.create("c", rows, task="search", index="cells", k=48)
    assert c.describe().search == "cells"
    assert recall(c.neighbors(queries), rows, queries, 48) >= 0.985
