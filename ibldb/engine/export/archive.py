"""The export file: a Parquet table of instances, with the rest of the collection in its metadata.

It holds nothing of a row that is gone. That goes to a second file: see `archive_past.py`.
"""

import gzip
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from ibldb import settings
from ibldb.common.artifacts import Artifact, noting, resolved
from ibldb.engine.export import archive_past, archive_upgrade
from ibldb.engine.export.archive_columns import InstanceColumns, Layout
from ibldb.engine.write import lifecycle
from ibldb.errors import InvalidInput, shown
from ibldb.io.file import File, checked_path
from ibldb.io.parquet import open_parquet
from ibldb.io.reading import format_by_suffix
from ibldb.io.storage import Storage
from ibldb.io.writing import replacing
from ibldb.model.evidence import Evidence
from ibldb.model.rows import Marks, chunk_size
from ibldb.model.schema import Roles, Schema
from ibldb.model.statistics import Summary
from ibldb.repository.catalog import Entry, Learning, Profile

FORMAT = 3
_HEADER = b"ibldb"
_HEADER_SUM = b"ibldb.header_sha256"
_ROWS_SUM = b"ibldb.rows_sha256"
_ARTIFACTS = b"ibldb.artifacts"
# Format 2 had the history in an appendix.
_HISTORY = b"ibldb.history"
_WHAT = "an ibldb export"


@dataclass(frozen=True)
class Header:
    entry: Entry
    changes: int
    """The collection's tally, by which a calibration goes stale."""
    counter: int
    """No id up to this one will be generated."""

    def to_json(self) -> dict[str, Any]:
        entry = self.entry
        return {
            "format": FORMAT,
            "name": entry.name,
            "task": entry.task,
            "roles": entry.roles.to_json(),
            "settings": settings.to_json(entry.settings),
            "scale_is_open": entry.scale_is_open,
            "schema": entry.schema.to_json(),
            "statistics": entry.summary.to_json() if entry.summary else None,
            "profile": {name: getattr(entry.profile, name) for name in _PROFILE},
            "calibration": entry.calibration,
            "evidence": entry.evidence and entry.evidence.to_json(),
            "learning": vars(entry.learning),
            "has_corrections": entry.has_corrections,
            "changes": self.changes,
            "counter": self.counter,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Header":
        chosen = settings.from_json(stored["settings"])
        entry = replace(
            lifecycle.draft(stored["name"], stored["task"], Roles.from_json(stored["roles"]), chosen),
            scale_is_open=bool(stored["scale_is_open"]),
            schema=Schema.from_json(stored["schema"]),
            summary=Summary.from_json(stored["statistics"]) if stored["statistics"] else None,
            profile=Profile(**{name: type_(stored["profile"][name]) for name, type_ in _PROFILE.items()}),
            calibration=stored["calibration"],
            evidence=Evidence.from_json(stored["evidence"]) if stored.get("evidence") else None,
            learning=Learning(**stored.get("learning", {})),
            has_corrections=bool(stored.get("has_corrections")),
        )
        return cls(entry, int(stored["changes"]), int(stored["counter"]))


# What outlives the index, which a restore builds and measures again.
_PROFILE: dict[str, Any] = {"search": str, "reason": str, "failed_at": int, "changes": int, "nearest": list}


class _Appendix(NamedTuple):
    """Bytes between the last row group and the footer, where Parquet readers do not look.

    In the footer itself, they would have to fit in the memory of every tool that opens the file. The members are
    one for each artifact, or in format 2 one for each chunk of history.
    """

    offset: int
    sizes: list[int]
    sha256: str

    @classmethod
    def write(cls, sink: Any, members: Iterable[bytes]) -> "_Appendix":
        offset = sink.tell()
        sizes = []
        digest = sha256()
        for member in members:
            sink.write(member)
            digest.update(member)
            sizes.append(len(member))
        return cls(offset, sizes, digest.hexdigest())

    def read(self, path: Path) -> Iterator[bytes]:
        with path.open("rb") as stream:
            stream.seek(self.offset)
            yield from map(stream.read, self.sizes)

    def is_whole(self, path: Path) -> bool:
        digest = sha256()
        for member in self.read(path):
            digest.update(member)
        return digest.hexdigest() == self.sha256


def destination(path: object) -> Path:
    text = checked_path(path)
    if text == "-" or text.lower().endswith(".gz") or format_by_suffix(text) not in (None, "parquet"):
        raise InvalidInput(f"An export is a Parquet file, and {shown(text)} names none. End it in .parquet.")
    return Path(text)


def write(
    path: Path,
    header: Header,
    present: Entry,
    read: Callable[[], Iterator[InstanceColumns]],
    history: Iterable[list[str]],
    past_artifacts: Mapping[str, Artifact],
) -> int:
    """Write the export. At whatever moment that stops, `path` is a whole one, with its own second file.

    `present` is the header's entry without what it has from rows that are gone.
    """
    digest = None
    if header.entry.settings.history_days or present is not header.entry:
        held = dict(past_artifacts)
        digest = archive_past.write(path, _as_text(header.to_json(), held), history, held)
    try:
        size = _write_table(path, replace(header, entry=present), read, digest)
    except BaseException:
        if digest:
            archive_past.discard(path, digest)
        raise
    archive_past.put_in_place(path, digest)
    return size


def _as_text(document: dict[str, Any], held: dict[str, Artifact]) -> bytes:
    """The artifacts that the document refers to are added to `held`."""
    return json.dumps(document, allow_nan=False, default=noting(held)).encode()


def _write_table(
    path: Path, header: Header, read: Callable[[], Iterator[InstanceColumns]], past_digest: str | None
) -> int:
    """The rows are `read` twice, first to settle the columns' types."""
    layout = Layout(header.entry.schema)
    held: dict[str, Artifact] = {}
    text = _as_text(header.to_json() | {"history_sha256": past_digest}, held)
    digest = sha256()
    size = 0
    with replacing(path) as stream:
        schema = layout.survey(read()).with_metadata({_HEADER: text})
        # The writer counts its offsets in this wrapper, so the appendix has to go through it too.
        sink = pa.PythonFile(stream, "w")
        with pq.ParquetWriter(sink, schema, compression="zstd", write_page_checksum=True) as writer:
            for chunk in read():
                writer.write_batch(layout.to_arrow(chunk, schema))
                digest.update(_summed(chunk))
                size += len(chunk.ids)
            if held:
                appendix = _Appendix.write(sink, (artifact.data for artifact in held.values()))
                writer.add_key_value_metadata({_ARTIFACTS: json.dumps(appendix)})
            writer.add_key_value_metadata(
                {_HEADER_SUM: sha256(text).hexdigest(), _ROWS_SUM: digest.hexdigest()}
            )
        # A backup has to be on the disk before it takes the place of the last one.
        stream.flush()
        os.fsync(stream.fileno())
    return size


class Archive:
    """An export, opened for reading, with its second file if that is there."""

    def __init__(self, path: object) -> None:
        self._storage = Storage(File(checked_path(path)))
        self._name = self._storage.name
        self.path = Path(checked_path(path))
        with self._open() as file:
            self._metadata = file.metadata.metadata or {}
            self.size: int = file.metadata.num_rows
            document = self._checked_header()
            self.format: int = document["format"]
            members = self._appendix(_ARTIFACTS) if _ARTIFACTS in self._metadata else ()
            self.artifacts = {artifact.digest: artifact for artifact in map(Artifact.from_bytes, members)}
            digest = document.get("history_sha256")
            self._past = archive_past.Past.find(self.path, digest) if digest else None
            self.lacks_past = bool(digest) and self._past is None
            if self._past:
                document = self._past.header
                self.artifacts = {artifact.digest: artifact for artifact in self._past.artifacts}
            self.header = Header.from_json(resolved(archive_upgrade.header(document), self._artifact))

    def chunks(self) -> Iterator[InstanceColumns]:
        """The instances. Damage may show only after the last of them, so nothing is kept before then."""
        schema = self.header.entry.schema
        digest = sha256()
        layout = Layout(schema)
        size = chunk_size(schema.block_width + 4 * len(schema.scalars))
        with self._open() as file:
            for batch in file.iter_batches(size, use_threads=False):
                chunk = layout.from_arrow(batch)
                digest.update(_summed(chunk))
                yield chunk
        if digest.hexdigest().encode() != self._metadata.get(_ROWS_SUM):
            raise self.altered()

    def history(self) -> Iterator[str]:
        if self._past:
            return self._past.history()
        lines = (
            line
            for member in self._appendix(_HISTORY)
            for line in gzip.decompress(member).decode().split("\n")
        )
        return map(archive_upgrade.history_line, lines)

    def _artifact(self, digest: str) -> Artifact:
        if digest not in self.artifacts:
            raise self.altered()
        return self.artifacts[digest]

    def _appendix(self, key: bytes) -> Iterator[bytes]:
        """Its members, once all of them are known to be whole."""
        path = self._storage.plain_path()
        try:
            appendix = _Appendix(*json.loads(self._metadata[key]))
            is_whole = appendix.is_whole(path)
        except (KeyError, TypeError, ValueError, OSError, OverflowError, MemoryError):
            is_whole = False
        if not is_whole:
            raise self.altered()
        return appendix.read(path)

    def altered(self) -> InvalidInput:
        return InvalidInput(
            f"{self._name} is damaged, or was changed after the export. "
            "Use another copy, or load it as an ordinary table with create."
        )

    def _checked_header(self) -> dict[str, Any]:
        if _HEADER not in self._metadata:
            raise InvalidInput(f"{self._name} is not {_WHAT}. Load an ordinary table with create or add.")
        header: dict[str, Any] = json.loads(self._metadata[_HEADER])
        if header["format"] > FORMAT:
            raise InvalidInput(
                f"{self._name} has export format {header['format']}, which is newer than this ibldb's "
                f"({FORMAT}). Upgrade ibldb."
            )
        if sha256(self._metadata[_HEADER]).hexdigest().encode() != self._metadata.get(_HEADER_SUM):
            raise self.altered()
        return header

    def _open(self) -> Any:
        return open_parquet(self._storage, _WHAT, page_checksum_verification=True)


def _summed(chunk: InstanceColumns) -> bytes:
    """What the checksum covers, wherever the chunks end. A key stands for its features."""
    keys = (key.hex() for key in chunk.packed.keys)
    rows = zip(chunk.ids, chunk.targets, chunk.weights, chunk.metadata, chunk.ages, keys, strict=True)
    marked = [
        row if marks == Marks() else (*row, *marks) for row, marks in zip(rows, chunk.marks, strict=True)
    ]
    return (json.dumps(marked)[1:-1] + ", ").encode()
