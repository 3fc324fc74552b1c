"""A text file's encoding, and its lines in bounded blocks."""

import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

import chardet

from ibldb.errors import InvalidInput, notify
from ibldb.io.storage import Storage
from ibldb.io.table import MAX_BLANK_LINES, MAX_LINE_CHARACTERS

_BLOCK = 1 << 20
_SAMPLE_LINES = 200
# Text that was copied from Markdown stands between two such lines.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# What spreadsheets save. The more there are to choose from, the more often chardet mistakes one for another.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = (*(f"cp{page}" for page in range(1250, 1258)), "cp932", "gb18030", "cp949")
_UTF8_ACCENT = re.compile(rb"[A-Za-z]\xc3[\xa0-\xbf]")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")


class Text:
    """A text file whose encoding is settled."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.name = storage.name
        self._encoding = storage.file.encoding or _detected(storage)
        self.unended_line: int | None = None
        """The last line's number, once it has been read, if it lacks a line end and follows no blank line."""

    def blocks(self, start: int = 1) -> Iterator[tuple[int, list[str]]]:
        """Runs of whole lines from line `start` on, without line ends, each with its first line's number."""
        number = 1
        blank = 0
        with self._storage.open() as raw, io.TextIOWrapper(raw, self._encoding) as stream:
            while block := self._read(stream, number):
                if number == 1:
                    block = block.removeprefix("\ufeff")
                    is_fenced = block.lstrip().startswith("```")
                block = _FENCE.sub("", block) if is_fenced else block
                lines = block.removesuffix("\n").split("\n")
                if not block.endswith("\n") and all(lines[-2:]):
                    self.unended_line = number + len(lines) - 1
                blank = 0 if block.strip(' \t\n,;|"') else blank + len(lines)
                if blank > MAX_BLANK_LINES:
                    raise InvalidInput(f"{self.name} has over {MAX_BLANK_LINES:,} blank lines. Remove them.")
                if number + len(lines) > start:
                    yield max(number, start), lines[max(0, start - number) :]
                number += len(lines)

    def lines(self, start: int = 1) -> Iterator[tuple[int, str]]:
        for number, lines in self.blocks(start):
            yield from enumerate(lines, number)

    def _read(self, stream: io.TextIOBase, number: int) -> str:
        try:
            block = stream.read(_BLOCK)
            rest = stream.readline(MAX_LINE_CHARACTERS)
            block += rest
        except UnicodeError:
            raise InvalidInput(
                f"{self.name} is cut short or is not {self._encoding} text, at or after line {number}. "
                f'Pass its encoding, as in encoding="cp1252".'
            ) from None
        if "\0" in block:
            line = number + block.count("\n", 0, block.index("\0"))
            raise InvalidInput(
                f"Line {line} of {self.name} holds a NUL, which text does not. "
                f'Remove it, or pass the encoding, as in encoding="utf-16".'
            )
        if len(rest) >= MAX_LINE_CHARACTERS:
            line = number + block.count("\n", 0, -1)
            raise InvalidInput(
                f"Line {line} of {self.name} is longer than {MAX_LINE_CHARACTERS:,} characters. Give one row a line."
            )
        return block


def _detected(storage: Storage) -> str:
    with storage.open() as raw:
        # A file may not fit in memory, and its one accent may be in the last line.
        lines = iter(partial(raw.readline, _BLOCK), b"")
        sample = b"".join(islice((line for line in lines if not line.isascii() or 0 in line), _SAMPLE_LINES))
    found = chardet.detect(sample, include_encodings=_UNICODE + _WINDOWS, compat_names=False)["encoding"]
    if found not in _WINDOWS:
        return found or "utf-8"  # What is no text at all is refused when it is read.
    if found.startswith("cp125") and _UTF8_ACCENT.search(sample):
        return "utf-8"  # So is a file that mixes two encodings.
    words = b" ".join(set(_WORD.findall(sample)))
    western = set(words.decode("cp1252", "ignore"))
    letters = sum(letter not in western for letter in words.decode(found, "ignore"))
    # One letter is too little to go by: chardet would read "crème" as the Czech "crčme".
    if letters <= 1:
        return "cp1252"
    notify(
        f'{storage.name} is read as {found}. If its letters come out wrong, pass encoding="cp1252" or its own.'
    )
    return found
