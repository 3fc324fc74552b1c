"""The second file of an export, which holds all that can tell of rows that are gone.

It is a ZIP archive of the collection's true header, its history and the arrays that these refer to. The export's
own header has the SHA-256 of this file, so no other file can pass for it.
"""

import glob
import hashlib
import io
import json
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import pyarrow as pa
import pyarrow.parquet as pq

from ibldb.common.artifacts import Artifact
from ibldb.errors import InvalidInput, shown
from ibldb.io.writing import replacing

_HEADER = "header.json"
_HISTORY = "history.txt"
_ARRAYS = "arrays/"


def beside(export: Path) -> Path:
    """Where the second file of this export belongs. If the export's name is a link, that is beside its target."""
    return Path(os.path.realpath(export.expanduser()) + ".history")


def _waiting(export: Path, digest: str) -> Path:
    """Where a new second file waits until its export has taken the place of the last one."""
    return Path(f"{beside(export)}.{digest[:16]}")


def write(export: Path, header: bytes, history: Iterable[list[str]], arrays: Mapping[str, Artifact]) -> str:
    """Write a second file that waits for `put_in_place`, and return its digest."""
    draft = _waiting(export, secrets.token_hex(8))
    with replacing(draft) as stream:
        # It is no more open to others than the files that it joins or replaces.
        for older in (beside(export), export.expanduser()):
            if older.is_file():
                Path(stream.name).chmod(older.stat().st_mode)
                break
        with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as file:
            # Without a salt, the digest in the export would confirm a guess at a deleted value.
            file.comment = secrets.token_hex(16).encode()
            file.writestr(_HEADER, header)
            for digest, artifact in arrays.items():
                file.writestr(_ARRAYS + digest, artifact.data)
            with file.open(_HISTORY, "w", force_zip64=True) as member:
                for lines in history:
                    member.write("".join(f"{json.dumps(line)}\n" for line in lines).encode())
        stream.flush()
        os.fsync(stream.fileno())
    digest = _digest(draft)
    draft.replace(_waiting(export, digest))
    return digest


def discard(export: Path, digest: str) -> None:
    """After a failure. An interrupt may come just when the export has taken its place, and then this file stays."""
    try:
        metadata = pq.read_metadata(export.expanduser()).metadata or {}
    except (OSError, pa.ArrowException):
        metadata = {}
    if not any(digest.encode() in value for value in metadata.values()):
        _waiting(export, digest).unlink(missing_ok=True)


def put_in_place(export: Path, digest: str | None) -> None:
    """Once the export itself is in place: leave its own second file beside it, or none if it has none."""
    path = beside(export)
    try:
        if digest:
            _waiting(export, digest).replace(path)
        else:
            path.unlink(missing_ok=True)
        for leftover in path.parent.glob(f"{glob.escape(path.name)}.{'[0-9a-f]' * 16}"):
            leftover.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidInput(
            f"Cannot replace {shown(str(path), 200)}: {error.strerror}. Remove it, and export again."
        ) from None


class Past:
    """A second file, opened for reading."""

    def __init__(self, path: Path, digest: str) -> None:
        self._path = path
        self._digest = digest
        with self._open() as file:
            self.header: dict[str, Any] = json.loads(file.read(_HEADER))
            names = [name for name in file.namelist() if name.startswith(_ARRAYS)]
            self.artifacts = [Artifact.from_bytes(file.read(name)) for name in names]

    @classmethod
    def find(cls, export: Path, digest: str) -> "Past | None":
        """It is still waiting if the export was killed between the renaming of its two files."""
        for path in (_waiting(export, digest), beside(export)):
            if path.exists():
                return cls(path, digest)
        return None

    def history(self) -> Iterator[str]:
        with self._open() as file, file.open(_HISTORY) as member:
            yield from map(json.loads, io.TextIOWrapper(member, "ascii"))

    @contextmanager
    def _open(self) -> Iterator[ZipFile]:
        """It is checked each time, as a new export may have taken its place."""
        name = shown(str(self._path), 200)
        try:
            with self._path.open("rb") as stream:
                if hashlib.file_digest(stream, "sha256").hexdigest() != self._digest:
                    raise InvalidInput(
                        f"{name} is damaged, or belongs to another export. Put the right one there, or move it "
                        "away to restore the instances without their history."
                    )
                with ZipFile(stream) as file:
                    yield file
        except OSError as error:
            raise InvalidInput(f"Cannot read {name}: {error.strerror}. Check its rights.") from None


def _digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
