"""Data for the benchmarks. None of it is kept in the repository."""

import gzip
import os
from pathlib import Path

import numpy as np


def fashion_mnist():
    """Zalando Research's images and labels, as Debian's dataset-fashion-mnist package installs them."""
    folder = Path(os.environ.get("FASHION_MNIST", "/usr/share/datasets/fashion-mnist"))
    if not folder.is_dir():
        raise SystemExit(
            "Install Debian's dataset-fashion-mnist, or set FASHION_MNIST to a folder of its files."
        )

    def read(name, header):
        return np.frombuffer(
            gzip.decompress((folder / f"{name}-ubyte.gz").read_bytes()), np.uint8, offset=header
        )

    def part(name):
        return read(f"{name}-images-idx3", 16).reshape(-1, 784), read(f"{name}-labels-idx1", 8).astype(
            np.int64
        )

    return *part("train"), *part("t10k")


def clustered(size, *, seed, width=128, clusters=200, latent=16):
    """Like embeddings: clusters that each spread in a few directions, with a little noise in all."""
    shape, rng = np.random.default_rng(0), np.random.default_rng(seed)
    centres = shape.normal(size=(clusters, width))
    bases = shape.normal(size=(clusters, latent, width)) * (0.6 / np.sqrt(latent))
    labels = rng.integers(clusters, size=size)
    rows = np.empty((size, width), np.float32)
    for cluster in range(clusters):
        at = np.flatnonzero(labels == cluster)
        spread = rng.normal(size=(len(at), latent)) @ bases[cluster]
        rows[at] = centres[cluster] + spread + 0.05 * rng.normal(size=(len(at), width))
    return rows, labels
