"""Whatever the matrix products rule out, the result is that of measuring every pair."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from ibldb.model.brute_force import BruteForce
from ibldb.model.geometry import Geometry

rng = np.random.default_rng(0)
# Whole numbers near a plane, so that a few axes rule out most points, and ties and duplicates abound.
FLAT = rng.integers(-12, 13, (2600, 2)) @ rng.integers(-2, 3, (2, 128)) + (rng.random((2600, 128)) < 0.01)
KINDS = {
    "flat": FLAT,
    "far from the origin": FLAT + 3000,
    "huge": FLAT * 2.0**50,
    "in order of place": np.vstack([FLAT[:600], FLAT[600:][np.argsort(FLAT[600:, 0])]]),
    "queries all alike": np.vstack([FLAT[[0] * 600], FLAT[600:]]),
    "no axis stands out": rng.integers(3, size=FLAT.shape),
}


@pytest.mark.parametrize("width", [12, 128])
@pytest.mark.parametrize("kind", KINDS)
def test_many_queries_find_their_nearest_and_every_tie(kind, width):
    queries, points = np.split(KINDS[kind][:, :width].astype(np.float32), [600])
    true, geometry = cdist(queries, points), Geometry(width)
    for k in (1, 30):
        found = BruteForce(geometry, queries, k)
        for block in np.split(np.arange(len(points)), [20, 500, 501, 1200]):
            found.offer(points[block], block)
        kth = np.sort(true)[:, k - 1]
        expected = true <= (kth + geometry.tolerance(kth, geometry.noise(queries)))[:, None]
        assert len(found.query) == expected.sum() and expected[found.query, found.label].all()
        np.testing.assert_allclose(found.raw, true[found.query, found.label], rtol=1e-12)
    assert (found._sketch is None) == (kind == "no axis stands out" or width < 128)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    seed=st.integers(0, 1000),
    width=st.sampled_from([2, 5, 40]),
    k=st.sampled_from([1, 5]),
    spread=st.sampled_from([0, 4, 300]),
    offset=st.sampled_from([0, 10**6]),
    scale=st.sampled_from([2.0**-20, 1, 2.0**30]),
    radius=st.sampled_from([np.inf, 1.5]),
)
def test_cells_rule_out_no_neighbour(seed, width, k, spread, offset, scale, radius):
    # Whole numbers often lie exactly on the plane between two cells. With no spread, the cells are given up.
    draw = np.random.default_rng(seed)
    clusters = draw.integers(-spread, spread + 1, (30, width))
    values = clusters[draw.integers(30, size=3400)] + draw.integers(-2, 3, (3400, width))
    values[draw.integers(3400, size=5)] *= 1000
    queries, points = np.split(((values + offset) * scale).astype(np.float32), [400])
    true, geometry = cdist(queries, points), Geometry(width)
    found = BruteForce(geometry, queries, k, radius * scale)
    for block in np.split(np.arange(len(points)), [1500, 1600]):
        found.offer(points[block], block)
    kth, noise = np.sort(true)[:, k - 1], geometry.noise(queries)
    tied = true <= (kth + geometry.tolerance(kth, noise))[:, None]
    listed = np.zeros(true.shape, int)
    np.add.at(listed, (found.query, found.label), 1)
    assert found._voronoi is not None
    assert (listed <= tied).all() and listed[tied & (true <= radius * scale)].all()
