"""A learned distance whose effect is plain to see. The storage knows nothing of what the arrays mean."""

import numpy as np
import pytest

from ibldb.common.artifacts import Artifact
from ibldb.model import transforms

ROWS = [{"size": i, "colour": "rg"[i % 2], "kind": "ab"[i // 10]} for i in range(20)]
DOUBLE, TREBLE = (Artifact({"stretch": np.full(500, factor), "instances": 20}) for factor in (2.0, 3.0))


class Stretch(transforms.Transform):
    def __init__(self, layout, settings):
        super().__init__(layout, settings)
        self.weights *= settings.learned_distance["stretch"][0]


@pytest.fixture
def stretched(db, monkeypatch):
    """A collection whose distances are doubled."""
    monkeypatch.setitem(transforms.TRANSFORMS, "learned_distance", Stretch)
    c = db.create("c", ROWS, target="kind", scale="none", k=1)
    c.configure(learned_distance=DOUBLE.text)
    return c


def stretch(c, **options):
    """The distance to an instance that is one unit away."""
    return c.neighbors({"size": -1, "colour": "r"}, **options)[0][0].distance
