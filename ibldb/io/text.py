"""A text file's encoding, and its lines in bounded blocks."""

import io
import re
from collections.abc import Iterator

import chardet

from ibldb.errors import InvalidInput
from ibldb.io.storage import Storage
from ibldb.io.table import MAX_BLANK_LINES, MAX_LINE_CHARACTERS

_BLOCK = 1 << 20
_SAMPLE = 1 << 14
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Windows-1252 decodes almost any bytes, so other scripts have to be refused. Western text has an accent here and
# there, where they have runs of high bytes, or symbols inside words. No detector does this safely: if it may choose
# other encodings too, it garbles some Western tables.
_NOT_WESTERN = re.compile(
    rb"[\x80-\xff](?:[\x80-\xff]{3}|(?<=[A-Za-z][\xa3\xa5\xb3\xb9\xbc\xbe\xbf])[a-z]|(?<=[\xc2\xc3])[\x80-\xbf])"
)


class Text:
    """A text file whose encoding is settled."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.name = storage.name
        self._encoding = storage.file.encoding or _detected(storage)

    def blocks(self, start: int = 1) -> Iterator[tuple[int, list[str]]]:
        """Runs of whole lines from line `start` on, without line ends, each with its first line's number."""
        number = 1
        blank = 0
        with self._storage.open() as raw, io.TextIOWrapper(raw, self._encoding) as stream:
            while block := self._read(stream, number):
                block = block.removeprefix("\ufeff") if number == 1 else block
                lines = block.removesuffix("\n").split("\n")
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
        is_guess = not self._storage.file.encoding
        try:
            block = stream.read(_BLOCK)
            rest = stream.readline(MAX_LINE_CHARACTERS)
            block += rest
        except UnicodeError:
            if is_guess and self._encoding in ("utf-8", "cp1252"):
                raise self._foreign(f"at or after line {number}") from None
            raise InvalidInput(
                f"{self.name} is cut short or is not {self._encoding} text, at or after line {number}. "
                f'Pass its encoding, as in encoding="cp1252".'
            ) from None

        def line_at(position: int) -> int:
            return number + block.count("\n", 0, position)

        # To chardet, a short file with a stray NUL is one line of Chinese in UTF-16.
        is_guessed_utf16 = is_guess and self._encoding in ("utf-16-le", "utf-16-be")
        is_misread = is_guessed_utf16 and "\n" not in block and not block.isascii()
        if "\0" in block or is_misread:
            raise InvalidInput(
                f"Line {line_at(block.find(chr(0)))} of {self.name} holds a NUL, which text does not. "
                f'Remove it, or pass the encoding, as in encoding="utf-16".'
            )
        if len(rest) >= MAX_LINE_CHARACTERS:
            raise InvalidInput(
                f"Line {line_at(-1)} of {self.name} is longer than {MAX_LINE_CHARACTERS:,} characters. "
                "Give one row a line."
            )
        if is_guess and self._encoding == "cp1252":
            foreign = _NOT_WESTERN.search(block.encode("cp1252"))
            if foreign:
                raise self._foreign(f"see line {line_at(foreign.start())}")
        return block

    def _foreign(self, where: str) -> InvalidInput:
        return InvalidInput(
            f"{self.name} is neither all UTF-8 nor Western European text ({where}). "
            f'Save it as UTF-8, or pass its encoding, as in encoding="cp1251".'
        )


def _detected(storage: Storage) -> str:
    with storage.open() as raw:
        # A file may not fit in memory, and its one accent may be in the last line.
        blocks = iter(lambda: raw.read(_SAMPLE) + raw.readline(_BLOCK), b"")
        sample = next((block for block in blocks if not block.isascii() or b"\0" in block), b"")
    found = chardet.detect(
        sample, max_bytes=_SAMPLE + _BLOCK, include_encodings=_ENCODINGS, compat_names=False
    )
    return found["encoding"] or "utf-8"  # What is no text at all is refused when it is read.
