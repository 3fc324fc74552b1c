"""A text file's encoding, and its lines in bounded blocks."""

import codecs
import io
import re
from collections.abc import Iterator

from ibldb.errors import InvalidInput
from ibldb.ingest.files.storage import Storage
from ibldb.ingest.files.table import MAX_BLANK_LINES, MAX_LINE_CHARACTERS

_BLOCK = 1 << 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Western text has an accent here and there. Other scripts have runs of high bytes, or symbols inside words.
_NOT_WESTERN = re.compile(
    rb"[\x80-\xff]{4}|[\x81\x8d\x8f\x90\x9d]|[A-Za-z][\xa3\xa5\xb3\xb9\xbc\xbe\xbf][a-z]|[\xc2\xc3][\x80-\xbf]"
)


class Text:
    """A text file whose encoding is settled."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self.name = storage, storage.name
        self._encoding = storage.file.encoding or self._detected()

    def blocks(self) -> Iterator[tuple[int, list[str]]]:
        """Runs of whole lines without their line ends, each with the number of its first line."""
        number, blank = 1, 0
        with self._storage.open() as raw, io.TextIOWrapper(raw, self._encoding) as stream:
            while block := self._read(stream, number):
                lines = (
                    (block.removeprefix("\ufeff") if number == 1 else block).removesuffix("\n").split("\n")
                )
                blank = 0 if block.strip(' \t\n,;|"') else blank + len(lines)
                if blank > MAX_BLANK_LINES:
                    raise InvalidInput(f"{self.name} has over {MAX_BLANK_LINES:,} blank lines. Remove them.")
                yield number, lines
                number += len(lines)

    def lines(self) -> Iterator[tuple[int, str]]:
        for number, lines in self.blocks():
            yield from enumerate(lines, number)

    def _read(self, stream: io.TextIOBase, number: int) -> str:
        try:
            block = stream.read(_BLOCK)
            rest = stream.readline(MAX_LINE_CHARACTERS)
        except UnicodeError:
            raise InvalidInput(
                f"{self.name} is cut short or is not {self._encoding} text, at or after line {number}. "
                'Pass its encoding, as in encoding="cp1252".'
            ) from None
        if len(rest) >= MAX_LINE_CHARACTERS or "\0" in block or "\0" in rest:
            block += rest
            nul = block.find("\0")
            line = number + block.count("\n", 0, nul)
            if nul >= 0:
                raise InvalidInput(
                    f"Line {line} of {self.name} holds a NUL, which text does not. "
                    'Remove it, or pass the encoding, as in encoding="utf-16".'
                )
            raise InvalidInput(
                f"Line {line} of {self.name} is longer than {MAX_LINE_CHARACTERS:,} characters. "
                "Give one row a line."
            )
        return block + rest

    def _detected(self) -> str:
        head = self._storage.head(2000)
        for mark, encoding in _MARKS:
            if head.startswith(mark):
                return encoding
        even, odd = head[::2].count(0), head[1::2].count(0)
        if max(even, odd) > len(head) / 5 > 5 * min(even, odd):
            return "utf-16-le" if odd > even else "utf-16-be"
        if self._is_utf8():
            return "utf-8"
        self._check_western()
        return "cp1252"

    def _is_utf8(self) -> bool:
        """It takes the whole file to tell, as the one accent may be in its last line."""
        decoder, unbroken = codecs.getincrementaldecoder("utf-8")(), 0
        with self._storage.open() as raw:
            try:
                while (block := raw.read(_BLOCK)) and unbroken <= 4 * MAX_LINE_CHARACTERS:
                    decoder.decode(block)
                    unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
                decoder.decode(b"", final=not block)
            except UnicodeDecodeError:
                return False
        return True

    def _check_western(self) -> None:
        line = 1
        with self._storage.open() as raw:
            while block := raw.read(_BLOCK):
                if not block.isascii() and (match := _NOT_WESTERN.search(block)):
                    line += block.count(b"\n", 0, match.start())
                    raise InvalidInput(
                        f"{self.name} is neither all UTF-8 nor Western European text (see line {line}). "
                        'Save it as UTF-8, or pass its encoding, as in encoding="cp1251".'
                    )
                line += block.count(b"\n")
