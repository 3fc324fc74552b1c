"""Named arrays that are too large for JSON, such as a learned distance, and the references that stand for them."""

import io
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ibldb.common.display import ArtifactText
from ibldb.errors import InvalidInput

# Finds a `reference` in the text of JSON, where any quote that a user wrote has a backslash before it.
REFERENCE = '"[$]artifact": ?[{]"sha256": ?"([0-9a-f]{64})"'


class Artifact(Mapping[str, NDArray[Any]]):
    """Read-only arrays by name. Two are equal if their `digest` is, which is the SHA-256 of their `data`.

    The data is a run of .npy files: the sorted names, then each array. An .npz could inflate to any size.
    """

    def __init__(self, arrays: Mapping[str, ArrayLike]) -> None:
        stream = io.BytesIO()
        names = sorted(arrays)
        for array in (np.array(names, str), *(arrays[name] for name in names)):
            np.save(stream, np.asarray(array, order="C"), allow_pickle=False)
        self._load(stream.getvalue())

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        artifact = cls.__new__(cls)
        try:
            artifact._load(data)
        except Exception:  # NumPy's parser fails in many ways, from SyntaxError to MemoryError.
            raise InvalidInput("These bytes are not arrays as ibldb saves them.") from None
        return artifact

    @classmethod
    def from_text(cls, text: str) -> Self:
        """The inverse of `text`. Any other text is a `ValueError`."""
        digest, _, encoded = text.strip().partition(":")
        data = b64decode(encoded)
        if sha256(data).hexdigest() != digest:
            raise ValueError("The data does not match its digest.")
        return cls.from_bytes(data)

    @cached_property
    def text(self) -> ArtifactText:
        return ArtifactText(f"{self.digest}:{b64encode(self.data).decode()}")

    def _load(self, data: bytes) -> None:
        self.data = data
        self.digest = sha256(data).hexdigest()
        stream = io.BytesIO(data)
        names = np.lib.format.read_array(stream, allow_pickle=False)
        self._arrays = {str(name): np.lib.format.read_array(stream, allow_pickle=False) for name in names}
        if stream.read(1):
            raise ValueError("There are bytes after the last array.")
        for array in self._arrays.values():
            array.flags.writeable = False

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._arrays[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._arrays)

    def __len__(self) -> int:
        return len(self._arrays)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Artifact) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<Artifact {self.digest[:12]}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Artifact.from_bytes, (self.data,)


def as_text(values: Mapping[str, Any]) -> dict[str, Any]:
    """Settings as users get them."""
    return {name: value.text if isinstance(value, Artifact) else value for name, value in values.items()}


def reference(artifact: object) -> dict[str, Any]:
    """What stands for an artifact in JSON; a `default` for `json.dumps`.

    No user's text can pass for one: where users name a document's keys, the values are never objects.
    """
    if not isinstance(artifact, Artifact):
        raise TypeError(f"A {type(artifact).__name__} cannot be stored as JSON.")
    return {"$artifact": {"sha256": artifact.digest}}


def noting(found: dict[str, Artifact]) -> Callable[[Any], dict[str, Any]]:
    """As `reference`, and adds each artifact to `found`, by its digest."""

    def default(artifact: Any) -> dict[str, Any]:
        made = reference(artifact)
        found[artifact.digest] = artifact
        return made

    return default


def resolved(document: Any, find: Callable[[str], Artifact | None]) -> Any:
    """Parsed JSON, with what `find` gives for a digest in the place of each reference."""
    match document:
        case {"$artifact": {"sha256": str(digest)}}:
            return find(digest)
        case dict():
            return {name: resolved(value, find) for name, value in document.items()}
        case list() if {dict, list} & set(map(type, document)):
            return [resolved(value, find) for value in document]
    return document
