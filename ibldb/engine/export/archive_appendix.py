"""An export's artifacts lie between the last row group and the footer, where Parquet readers do not look.

In the footer itself, they would have to fit in the memory of every tool that opens the file.
"""

import gzip
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple


class Place(NamedTuple):
    """Where an appendix is. Its members are one for each artifact, or in format 2 for each chunk of history."""

    offset: int
    sizes: list[int]
    sha256: str


def write(sink: Any, members: Iterable[bytes]) -> Place:
    offset = sink.tell()
    sizes = []
    digest = sha256()
    for member in members:
        sink.write(member)
        digest.update(member)
        sizes.append(len(member))
    return Place(offset, sizes, digest.hexdigest())


def is_whole(path: Path, place: Place) -> bool:
    digest = sha256()
    for member in read(path, place):
        digest.update(member)
    return digest.hexdigest() == place.sha256


def read(path: Path, place: Place) -> Iterator[bytes]:
    with path.open("rb") as stream:
        stream.seek(place.offset)
        yield from map(stream.read, place.sizes)


def to_lines(member: bytes) -> list[str]:
    return gzip.decompress(member).decode().split("\n")
