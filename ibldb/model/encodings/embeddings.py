"""Text as a model's embedding, which travels with its cell from the input to the instance's row and back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import sha256
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import full_disk_reported
from ibldb.model.encodings.base import TextCode
from ibldb.model.values import Floats

Embed = Callable[[list[str]], NDArray[np.float32]]

_SPOOL_IN_MEMORY = 1 << 24


class Embedded(str):
    """A text cell with its embedding, as little-endian float32. It is equal to its text alone."""

    embedding: bytes

    @classmethod
    def of(cls, text: str, embedding: bytes) -> "Embedded":
        cell = cls(text)
        cell.embedding = embedding
        return cell


class Embeddings(TextCode):
    def write(self, cells: list[Any], height: float, out: Floats) -> None:
        for row, cell in enumerate(cells):
            if cell is not None:
                out[row, :-1] = np.frombuffer(cell.embedding, "<f4")
        self._normalise(height, out)


class _DiskCache:
    """Embeddings on disk, by the model's revision and the text."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: dict[bytes, tuple[int, int]] = {}

    def get(self, revision: str, texts: list[str], embed: Embed) -> Iterator[bytes]:
        keys = [sha256((revision + text).encode()).digest()[:16] for text in texts]
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in self._places}:
            vectors = embed(list(new.values())).astype("<f4")
            with full_disk_reported():
                for key, vector in zip(new, vectors, strict=True):
                    self._places[key] = self._file.seek(0, 2), self._file.write(vector.tobytes())
                self._file.flush()
        for start, size in map(self._places.__getitem__, keys):
            self._file.seek(start)
            yield self._file.read(size)


_spool: ContextVar[_DiskCache | None] = ContextVar("embeddings", default=None)


@contextmanager
def remembered() -> Iterator[bool]:
    """In this block no text is embedded twice. Tells whether it is the outermost."""
    if _spool.get():
        yield False
        return
    with SpooledTemporaryFile(_SPOOL_IN_MEMORY) as file:
        token = _spool.set(_DiskCache(file))
        try:
            yield True
        finally:
            _spool.reset(token)


def embedded(cells: list[Any], revision: str, embed: Embed) -> list[Any]:
    """The cells with their embeddings."""
    if not (texts := [text for text in dict.fromkeys(cells) if text is not None]):
        return cells
    spool = _spool.get()
    data = spool.get(revision, texts, embed) if spool else (v.astype("<f4").tobytes() for v in embed(texts))
    return list(map(dict(zip(texts, map(Embedded.of, texts, data), strict=True)).get, cells))
