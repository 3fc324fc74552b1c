"""An export's history: gzipped lines between the last row group and the footer, where Parquet readers do not look.

In the footer itself, it would have to fit in the memory of every tool that opens the file.
"""

import gzip
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple


class Place(NamedTuple):
    """Where the history is. It is a run of gzip members, one for each chunk."""

    offset: int
    sizes: list[int]
    sha256: str


def write(sink: Any, chunks: Iterable[list[str]]) -> Place:
    offset, sizes, digest = sink.tell(), [], sha256()
    for lines in chunks:
        sink.write(member := gzip.compress("\n".join(lines).encode(), compresslevel=1, mtime=0))
        digest.update(member)
        sizes.append(len(member))
    return Place(offset, sizes, digest.hexdigest())


def is_whole(path: Path, place: Place) -> bool:
    digest = sha256()
    for member in _members(path, place):
        digest.update(member)
    return digest.hexdigest() == place.sha256


def read(path: Path, place: Place) -> Iterator[str]:
    for member in _members(path, place):
        yield from gzip.decompress(member).decode().split("\n")


def _members(path: Path, place: Place) -> Iterator[bytes]:
    with path.open("rb") as stream:
        stream.seek(place.offset)
        yield from map(stream.read, place.sizes)
