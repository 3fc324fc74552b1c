"""Text as a model's embedding. The embedding is attached to the text, and is stored with it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import sha256
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import full_disk_reported
from ibldb.model.encodings.base import TextEncoding
from ibldb.model.values import Floats

Embed = Callable[[list[str]], NDArray[np.float32]]

_SPOOL_IN_MEMORY = 1 << 24


class Embedded(str):
    """A text value with its embedding, as little-endian float32. It is equal to its text alone."""

    embedding: bytes

    @classmethod
    def of(cls, text: str, embedding: bytes) -> "Embedded":
        value = cls(text)
        value.embedding = embedding
        return value


class Embeddings(TextEncoding):
    def write(self, values: list[Any], height: float, out: Floats) -> None:
        for row, value in enumerate(values):
            if value is not None:
                out[row, :-1] = np.frombuffer(value.embedding, "<f4")
        self._normalise(height, out)


class _DiskCache:
    """Embeddings on disk, by the model's revision and the text."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: dict[bytes, tuple[int, int]] = {}

    def get(self, revision: str, texts: list[str], embed: Embed) -> Iterator[bytes]:
        keys = [sha256((revision + text).encode()).digest()[:16] for text in texts]
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._places}
        if new:
            vectors = embed(list(new.values())).astype("<f4")
            with full_disk_reported():
                for key, vector in zip(new, vectors, strict=True):
                    start = self._file.seek(0, os.SEEK_END)
                    size = self._file.write(vector.tobytes())
                    self._places[key] = start, size
                self._file.flush()
        for key in keys:
            start, size = self._places[key]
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


def embedded(values: list[Any], revision: str, embed: Embed) -> list[Any]:
    """The values with their embeddings."""
    texts = [text for text in dict.fromkeys(values) if text is not None]
    if not texts:
        return values
    spool = _spool.get()
    if spool:
        embeddings = spool.get(revision, texts, embed)
    else:
        embeddings = (vector.astype("<f4").tobytes() for vector in embed(texts))
    by_text = {text: Embedded.of(text, embedding) for text, embedding in zip(texts, embeddings, strict=True)}
    return [by_text.get(value) for value in values]
