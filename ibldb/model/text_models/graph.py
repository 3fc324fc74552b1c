"""Which other files an ONNX graph keeps its weights in.

ONNX Runtime does not tell, and the `onnx` package would read a graph's own weights into memory to find out. So this
walks the protocol buffer, and steps over all that cannot hold a tensor.
"""

import mmap
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from ibldb.errors import InvalidInput, shown

# For each message of onnx.proto on the way to a tensor's `external_data`: its fields that lead on, by number.
_WAYS = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node", 11: "attribute"},
    "graph": {1: "node", 5: "tensor", 15: "sparse tensor"},
    "node": {5: "attribute"},
    "attribute": {
        5: "tensor",
        6: "graph",
        10: "tensor",
        11: "graph",
        22: "sparse tensor",
        23: "sparse tensor",
    },
    "sparse tensor": {1: "tensor", 2: "tensor"},
    "tensor": {13: "entry"},
}
_KEY, _VALUE = 1, 2
# The wire types of a field, and the sizes of the fixed ones.
_VARINT, _DELIMITED = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


def named_files(graph: Path) -> tuple[str, ...]:
    """Their paths from the graph's folder, which none may leave."""
    status = graph.stat()
    return _named_files(graph, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=8)
def _named_files(graph: Path, size: int, changed: int) -> tuple[str, ...]:
    """The size and the time make a changed file another to the cache."""
    try:
        with graph.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            names = sorted(set(_locations(data, "model", slice(0, size))))
    except (IndexError, KeyError, ValueError, RecursionError):
        raise InvalidInput(f"{shown(str(graph), 200)} is damaged, or no ONNX file. Fetch it again.") from None
    for name in names:
        # Windows' rules know both kinds of slash, and drives.
        path = PureWindowsPath(name)
        if path.anchor or ".." in path.parts:
            raise InvalidInput(
                f"{shown(str(graph), 200)} takes weights from {shown(name, 200)}, which is outside its folder. "
                "Export the model again, with its weights beside the graph."
            )
    return tuple(names)


def _locations(data: mmap.mmap, message: str, span: slice) -> Iterator[str]:
    if message == "entry":
        entry = {number: data[inner] for number, inner in _delimited_fields(data, span)}
        if entry.get(_KEY) == b"location":
            yield entry[_VALUE].decode()
        return
    for number, inner in _delimited_fields(data, span):
        if number in _WAYS[message]:
            yield from _locations(data, _WAYS[message][number], inner)


def _delimited_fields(data: mmap.mmap, span: slice) -> Iterator[tuple[int, slice]]:
    """The number and the bytes of each field that is a message or a string."""
    position = span.start
    while position < span.stop:
        tag, position = _varint(data, position)
        number, wire_type = divmod(tag, 8)
        if wire_type == _VARINT:
            _, position = _varint(data, position)
        elif wire_type == _DELIMITED:
            size, start = _varint(data, position)
            position = start + size
            yield number, slice(start, position)
        else:
            position += _FIXED_SIZES[wire_type]


def _varint(data: mmap.mmap, start: int) -> tuple[int, int]:
    """The number that starts here, and the position after it."""
    value = 0
    for place in range(10):
        byte = data[start + place]
        value |= (byte & 0x7F) << (7 * place)
        if byte < 0x80:
            return value, start + place + 1
    raise ValueError("A number has over ten bytes.")
