"""A file's bytes, to be read any number of times, whether on disk, compressed or in a pipe."""

import gzip
import io
import os
import shutil
import stat
import sys
import tempfile
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from ibldb.errors import InvalidInput, full_disk_reported, shown, suggestion
from ibldb.io.file import File, checked_path

# Tables shrink to a tenth or a fiftieth. Only a file made to exhaust its reader nears a thousandth.
MAX_EXPANSION = 300
HARMLESS_BYTES = 32 << 20


class Storage:
    """Where the bytes are. What can be read only once is first copied to a temporary file."""

    def __init__(self, file: File) -> None:
        self.file = file
        self.name = file.name
        with self._translated():
            self._path = self._located()
            with self._path.open("rb") as raw:
                self._is_gzip = raw.read(2) == b"\x1f\x8b"

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes from the start, unpacked."""
        with self._translated(), self._path.open("rb") as raw:
            yield io.BufferedReader(_Unpacked(raw, self.name)) if self._is_gzip else raw

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def plain_path(self) -> Path:
        """The unpacked bytes on disk, for formats that seek."""
        if self._is_gzip:
            with self.open() as stream:
                self._path = self._copy(stream)
                self._is_gzip = False
        return self._path

    def _located(self) -> Path:
        if self.file.path == "-":
            if sys.stdin is None or sys.stdin.isatty():
                raise InvalidInput("Nothing is piped into standard input. Pipe the data in, or name a file.")
            return self._copy(getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode()))
        text = checked_path(self.file.path)
        path = Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
        mode = path.stat().st_mode
        if stat.S_ISFIFO(mode):
            with path.open("rb") as pipe:
                return self._copy(pipe)
        if not stat.S_ISREG(mode):
            raise InvalidInput(f"{self.name} is a folder or a device. Name a file.")
        return path

    def _copy(self, stream: IO[bytes]) -> Path:
        with full_disk_reported(f"a temporary copy of {self.name}"):
            descriptor, name = tempfile.mkstemp(prefix="ibldb-")
            weakref.finalize(self, Path(name).unlink, missing_ok=True)
            with os.fdopen(descriptor, "wb") as copy:
                shutil.copyfileobj(stream, copy)
        return Path(name)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise InvalidInput(f"There is no file {self.name}. {self._nearest()}") from None
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise InvalidInput(f"{self.name} is cut short or damaged. Copy or compress it again.") from None
        except OSError as error:
            reason = error.strerror or shown(str(error))
            raise InvalidInput(f"Cannot read {self.name}: {reason}. Check the path and its rights.") from None

    def _nearest(self) -> str:
        if "://" in self.name:
            return "Download it first, and pass its path."
        path = Path(os.fsdecode(self.file.path))
        try:
            guess = suggestion(path.name, [other.name for other in path.parent.iterdir()][:2000])
        except OSError:
            guess = ""
        if guess.startswith("Did"):
            return guess
        if path.suffix[1:].isalnum():
            return "Check the path."
        example = '{"title": "some words"}'
        return f"Check the path. A text to ask about goes under its column's name, as in {example}."


class _Unpacked(io.RawIOBase):
    """A gzip stream that stops a bomb."""

    def __init__(self, raw: IO[bytes], name: str) -> None:
        self._raw = raw
        self._gzip = gzip.GzipFile(fileobj=raw)
        self._name = name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._gzip.readinto(buffer)
        check_expansion(self._gzip.tell(), self._raw.tell(), self._name)
        return count


def check_expansion(unpacked: int, packed: int, name: str) -> None:
    if unpacked > max(HARMLESS_BYTES, MAX_EXPANSION * packed):
        raise InvalidInput(
            f"{name} unpacks to more than {MAX_EXPANSION} times its size. "
            "If you trust it, pass its data uncompressed."
        )


@contextmanager
def damage_reported(name: str, format_name: str) -> Iterator[None]:
    """Libraries raise all manner of things at a damaged file. Turn them into one."""
    try:
        yield
    except InvalidInput:
        raise
    except Exception as error:
        detail = shown(str(error) or type(error).__name__, 120)
        raise InvalidInput(f"{name} is damaged or is not {format_name} ({detail}). Save it again.") from error
