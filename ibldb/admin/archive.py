"""The export file: a Parquet table of instances, with the rest of the collection in its metadata."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ibldb import settings
from ibldb.admin import archive_appendix as appendix
from ibldb.admin.archive_columns import InstanceColumns, Layout
from ibldb.artifacts import Artifact, noting, resolved
from ibldb.errors import InvalidInput, shown
from ibldb.features.rows import chunk_size
from ibldb.features.schema import Roles, Schema
from ibldb.features.statistics import Summary
from ibldb.files.writing import replacing
from ibldb.ingest.file import File, checked_path
from ibldb.ingest.files.formats.parquet import open_parquet
from ibldb.ingest.files.reading import format_by_suffix
from ibldb.ingest.files.storage import Storage
from ibldb.repository.catalog import Census, Entry, Profile
from ibldb.wording import either
from ibldb.write import lifecycle

FORMAT = 2
_HEADER, _HEADER_SUM, _ROWS_SUM = b"ibldb", b"ibldb.header_sha256", b"ibldb.rows_sha256"
_HISTORY, _ARTIFACTS = b"ibldb.history", b"ibldb.artifacts"
_WHAT = "an ibldb export"


@dataclass(frozen=True)
class Header:
    entry: Entry
    changes: int
    """The collection's tally, by which a calibration goes stale."""
    counter: int
    """No id up to this one will be generated."""
    unlabelled: int = 0

    def to_json(self) -> dict[str, Any]:
        entry = self.entry
        return {
            "format": _format(self),
            "name": entry.name,
            "task": entry.task,
            "roles": entry.roles.to_json(),
            "settings": settings.to_json(settings.as_stored(entry.settings)),
            "scale_is_open": entry.scale_is_open,
            "schema": entry.schema.to_json(),
            "statistics": entry.summary and entry.summary.to_json(),
            "profile": {name: getattr(entry.profile, name) for name in _PROFILE},
            "calibration": entry.calibration,
            "tuned": entry.tuned,
            "changes": self.changes,
            "counter": self.counter,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Header":
        chosen = {"on_missing": "fill"} | settings.from_json(stored["settings"])
        entry = replace(
            lifecycle.draft(stored["name"], stored["task"], Roles.from_json(stored["roles"]), chosen),
            scale_is_open=bool(stored["scale_is_open"]),
            schema=Schema.from_json(stored["schema"]),
            summary=stored["statistics"] and Summary.from_json(stored["statistics"]),
            profile=Profile(**{name: type_(stored["profile"][name]) for name, type_ in _PROFILE.items()}),
            calibration=stored["calibration"],
            tuned=Census(*stored["tuned"]) if stored.get("tuned") else None,
        )
        return cls(entry, int(stored["changes"]), int(stored["counter"]))


# What outlives the index, which a restore builds and measures again.
_PROFILE: dict[str, Any] = {"search": str, "reason": str, "failed_at": int, "changes": int, "nearest": list}
_IN_FORMAT_1 = """classification regression exact btree hnsw number category boolean time vector
    k metric p weights aggregate ties method scale feature_weights projection class_weights max_distance index
    coverage threshold instances changes settings version"""


def _format(header: Header) -> int:
    """1 if the releases that read no other know all that is used. A history may hold anything that once was."""
    entry = header.entry
    used = {entry.task, entry.profile.search, *settings.as_stored(entry.settings), *(entry.calibration or ())}
    used |= {*(column.kind for column in entry.schema.columns), *map(str, entry.roles.kinds.values())}
    has_arrays = entry.summary and entry.summary.arrays
    is_newer = (
        header.unlabelled or has_arrays or entry.roles.locations or isinstance(entry.settings.index, str)
    )
    return FORMAT if is_newer or used - {None, *_IN_FORMAT_1.split()} else 1


def destination(path: object) -> Path:
    text = checked_path(path)
    if text == "-" or text.lower().endswith(".gz") or format_by_suffix(text) not in (None, "parquet"):
        raise InvalidInput(f"An export is a Parquet file, and {shown(text)} names none. End it in .parquet.")
    return Path(text)


def write(
    path: Path,
    header: Header,
    read: Callable[[], Iterator[InstanceColumns]],
    history: Iterator[list[str]],
    past: Mapping[str, Artifact],
) -> int:
    """Write the file whole or not at all. `past` has the artifacts of the history.

    The rows are `read` twice, first to settle the columns' types.
    """
    layout, held = Layout(header.entry.schema), dict(past)
    text = json.dumps(header.to_json(), allow_nan=False, default=noting(held)).encode()
    digest, size = sha256(), 0
    with replacing(path) as stream:
        schema = layout.survey(read()).with_metadata({_HEADER: text})
        # The writer counts its offsets in this wrapper, so the appendices have to go through it too.
        sink = pa.PythonFile(stream, "w")
        with pq.ParquetWriter(sink, schema, compression="zstd", write_page_checksum=True) as writer:
            for chunk in read():
                writer.write_batch(layout.to_arrow(chunk, schema))
                digest.update(_summed(chunk))
                size += len(chunk.ids)
            if header.entry.settings.history_days:
                writer.add_key_value_metadata(
                    {_HISTORY: json.dumps(appendix.write(sink, map(appendix.from_lines, history)))}
                )
            if held:
                place = appendix.write(sink, (artifact.data for artifact in held.values()))
                writer.add_key_value_metadata({_ARTIFACTS: json.dumps(place)})
            writer.add_key_value_metadata(
                {_HEADER_SUM: sha256(text).hexdigest(), _ROWS_SUM: digest.hexdigest()}
            )
        # A backup has to be on the disk before it takes the place of the last one.
        stream.flush()
        os.fsync(stream.fileno())
    return size


class Archive:
    """An export file, opened for reading."""

    def __init__(self, path: object) -> None:
        self._storage = Storage(File(checked_path(path)))
        self._name = self._storage.name
        with self._open() as file:
            self._metadata = file.metadata.metadata or {}
            self.size: int = file.metadata.num_rows
            document = self._checked_header()
            members = self._appendix(_ARTIFACTS) if _ARTIFACTS in self._metadata else ()
            self.artifacts = {artifact.digest: artifact for artifact in map(Artifact.from_bytes, members)}
            self.header = Header.from_json(resolved(document, self._artifact))

    def chunks(self) -> Iterator[InstanceColumns]:
        """The instances. Damage may show only after the last of them, so nothing is kept before then."""
        schema, digest = self.header.entry.schema, sha256()
        layout, size = Layout(schema), chunk_size(schema.block_width + 4 * len(schema.scalars))
        with self._open() as file:
            for batch in file.iter_batches(size, use_threads=False):
                chunk = layout.from_arrow(batch)
                digest.update(_summed(chunk))
                yield chunk
        if digest.hexdigest().encode() != self._metadata.get(_ROWS_SUM):
            raise self.altered()

    def history(self) -> Iterator[str]:
        return (line for member in self._appendix(_HISTORY) for line in appendix.to_lines(member))

    def _artifact(self, digest: str) -> Artifact:
        if digest not in self.artifacts:
            raise self.altered()
        return self.artifacts[digest]

    def _appendix(self, key: bytes) -> Iterator[bytes]:
        """Its members, once all of them are known to be whole."""
        path = self._storage.plain_path()
        try:
            place = appendix.Place(*json.loads(self._metadata[key]))
            is_whole = appendix.is_whole(path, place)
        except (KeyError, TypeError, ValueError, OSError, OverflowError, MemoryError):
            is_whole = False
        if not is_whole:
            raise self.altered()
        return appendix.read(path, place)

    def altered(self) -> InvalidInput:
        return InvalidInput(
            f"{self._name} is damaged, or was changed after the export. "
            "Use another copy, or load it as an ordinary table with create."
        )

    def _checked_header(self) -> dict[str, Any]:
        if _HEADER not in self._metadata:
            loader = either("create or add", "`ibldb load`")
            raise InvalidInput(f"{self._name} is not {_WHAT}. Load an ordinary table with {loader}.")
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
    return (json.dumps(list(rows))[1:-1] + ", ").encode()
