"""A collection's instances in memory, as they stood at one moment."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.features.encoder import Encoder
from ibldb.features.rows import Rows
from ibldb.labels import Id, Label, Task


@dataclass(frozen=True)
class Snapshot:
    """Instances oldest first: all of them, or a seeded sample when `total` is larger."""

    name: str
    task: Task
    encoder: Encoder
    """The live encoder, with the collection's `schema`, `summary` and `settings`."""
    rows: Rows
    keys: list[bytes]
    """Equal where the raw features are."""
    ids: list[Id]
    targets: NDArray[Any]
    """Numbers in regression; in classification, positions in `classes`."""
    classes: list[Label]
    weights: NDArray[np.float64]
    metadata: list[dict[str, Any]]
    total: int
