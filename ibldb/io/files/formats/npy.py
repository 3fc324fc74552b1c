"""NumPy's .npy files."""

from typing import Any

import numpy as np

from ibldb.io.files.storage import Storage, damage_reported


def open_npy(storage: Storage) -> Any:
    """The array, mapped and not loaded."""
    with damage_reported(storage.name, "a .npy file of plain values"):
        return np.lib.format.open_memmap(storage.plain_path(), mode="r")
