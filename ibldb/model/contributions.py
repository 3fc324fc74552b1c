"""Each feature's share of a learned distance, found by giving a row another's value in that feature alone.

Such a distance is steep in some places and flat in others, so the size of a difference says little by itself.
"""

import numpy as np

from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema
from ibldb.settings import norm

# With more features, as in an image, each counts by its difference and by how much it matters on average.
_MOST_EXCHANGED = 200


def applies(encoder: Encoder) -> bool:
    return bool(encoder.settings.learned_distance) and len(encoder.schema.names) <= _MOST_EXCHANGED


def shares(encoder: Encoder, rows: Rows, others: Rows) -> Floats:
    """Of the distances between each of the `rows` and the one of the `others` at the same place."""
    count = len(encoder.schema.names)
    exchanged = Rows.join(
        [rows, *(_exchanged(encoder.schema, rows, others, name) for name in encoder.schema.names)]
    )
    vectors = encoder.encode_some(exchanged, np.arange(len(exchanged))).reshape(count + 1, len(rows), -1)
    p = norm(encoder.settings)
    moves = np.linalg.norm((vectors[1:] - vectors[0]).astype(np.float64), p, axis=2)
    if not moves.any():
        return np.zeros(count)
    parts = ((moves / moves.max()) ** p).sum(axis=1)
    return np.asarray(parts / parts.sum())


def _exchanged(schema: Schema, rows: Rows, others: Rows, name: str | int) -> Rows:
    """The rows, with the others' values in one feature."""
    columns = zip(schema.scalars, rows.cells, others.cells, strict=True)
    values = [theirs if column.name == name else own for column, own, theirs in columns]
    block = rows.block.astype(np.float64)
    span = name if isinstance(name, int) else schema.vectors.get(name, slice(0))
    block[:, span] = others.block[:, span]
    return Rows(values, block)
