"""Weka's ARFF, and KEEL's form of it. SciPy's reader takes no strings or sparse rows, and holds the whole file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.storage import Storage
from ibldb.io.table import Chunk, Table, check_width, checked_names, clean_name, from_utf16
from ibldb.io.text import Text

_QUOTED = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_TOKEN = re.compile(rf"""{_QUOTED}|%.*|[{{}},]|[^\s{{}},%'"][^\s{{}},%]*|['"]""")
_NEEDS_TOKENS = re.compile(r"""[\s'"{}%]""")
_ESCAPE = re.compile(r"\\(u[0-9A-Fa-f]{4}|.)")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_KINDS = {"numeric": "number", "real": "number", "integer": "number", "date": "time", "string": ""}
_JAVA_FIELD = re.compile(r"'([^']*)'|([A-Za-z])\2*|%")
# Python's directives for Java's letters. Most do not depend on how often the letter is repeated.
_JAVA_LETTERS = dict(zip("yMdHhmsSaEZX%", "YmdHIMSfpazz%", strict=True))
_JAVA_FIELDS = {"yy": "y", "MMM": "b", "MMMM": "B", "EEEE": "A"}


class _Malformed(Exception):
    """What is wrong with a line, to follow its number."""


@dataclass(frozen=True)
class _Attribute:
    name: str
    kind: str
    zero: Any = "0"
    """The value that a sparse row leaves out."""
    values: frozenset[str] = frozenset()
    date_format: str = ""

    def read(self, text: str | None) -> Any:
        if text is None:
            return None
        if self.kind == "category" and text not in self.values:
            raise _Malformed(f"has {shown(text)}, which {shown(self.name)} does not declare. Correct either.")
        if not self.date_format:
            return text
        try:
            moment = datetime.strptime(text, self.date_format)
        except (ValueError, re.error):
            raise _Malformed(
                f"has {shown(text)}, unlike the date format of {shown(self.name)}. Correct it."
            ) from None
        return moment if re.search("%[Yymdb]", self.date_format) else moment.timetz()


class ArffTable(Table):
    textual = True

    def __init__(self, storage: Storage) -> None:
        self.file = storage.file
        self.name = storage.name
        self._text = Text(storage)
        self._attributes: list[_Attribute] = []
        self._listed: dict[str, list[str]] = {}
        self._data_line = self._read_header()
        self.names = checked_names([attribute.name for attribute in self._attributes], self.name)
        self.declared = {name: a.kind for name, a in zip(self.names, self._attributes, strict=True) if a.kind}
        self.targets = [name for name in self.names if name in self._listed.get("@output", ())]
        if inputs := self._listed.get("@input"):
            others = [name for name in self.names if name not in inputs]
            self.targets = self.targets or others
            self.non_features = [name for name in others if name not in self.targets]

    def chunks(self) -> Iterator[Chunk]:
        return self.chunks_of(self._rows())

    def _lines(self, start: int = 1) -> Iterator[tuple[int, str]]:
        stripped = ((number, line.strip()) for number, line in self._text.lines(start))
        return ((number, line) for number, line in stripped if line and not line.startswith("%"))

    def _declarations(self) -> Iterator[tuple[int, str]]:
        """The header's entries. One runs on, as a long list of values does, until a line starts with @."""
        start, parts = 0, [""]
        for number, line in self._lines():
            if line.startswith("@") or not parts[0].startswith("@"):
                if start:
                    yield start, "\n".join(parts)
                start, parts = number, []
            parts.append(line)
            if line.lower().startswith("@data"):
                break
        if start:
            yield start, "\n".join(parts)

    def _read_header(self) -> int:
        for number, line in self._declarations():
            try:
                if line.lower().startswith("@attribute"):
                    self._attributes.append(_attribute(_tokens(line)[1:]))
                    check_width(len(self._attributes), self.name)
                elif keyword := re.match(r"(@input|@output)s?\b", line.lower()):
                    self._listed[keyword[1]] = self._names_in(line)
                elif line.lower().startswith("@data") and self._attributes:
                    return number
                elif not line.lower().startswith("@relation"):
                    raise _Malformed("is not part of an ARFF header. Correct it, or pass another format.")
            except _Malformed as problem:
                raise InvalidInput(f"Line {number} of {self.name} {problem}") from None
        raise InvalidInput(
            f"{self.name} has no @data line, so it is cut short or is not ARFF. Save it again."
        )

    def _names_in(self, line: str) -> list[str]:
        """The attributes that KEEL's @inputs or @outputs lists."""
        names = [clean_name(_unquoted(token)) for token in _tokens(line)[1:] if token != ","]
        unknown = set(names).difference(clean_name(a.name) for a in self._attributes)
        if unknown:
            raise _Malformed(
                f"lists {shown(min(unknown))}, which no @attribute above it declares. Correct either."
            )
        return names

    def _rows(self) -> Iterator[tuple[int, list[Any]]]:
        for number, line in self._lines(self._data_line + 1):
            try:
                yield number, self._sparse(line) if line.startswith("{") else self._dense(line)
            except _Malformed as problem:
                raise InvalidInput(f"Line {number} of {self.name} {problem}") from None

    def _dense(self, line: str) -> list[Any]:
        tokens = _unweighted(_tokens(line)) if _NEEDS_TOKENS.search(line) else line.split(",")
        tokens = [token for token in tokens if token not in (",", "")]
        if len(tokens) != len(self._attributes):
            raise _Malformed(
                f"has {len(tokens):,} values for {len(self._attributes):,} attributes. Correct it."
            )
        return [
            attribute.read(_value(token)) for attribute, token in zip(self._attributes, tokens, strict=True)
        ]

    def _sparse(self, line: str) -> list[Any]:
        tokens = [token for token in _tokens(line) if token != ","]
        inner = _unweighted(tokens[1:])
        if inner[-1:] != ["}"] or len(inner) % 2 == 0:
            raise _Malformed("is not a sparse row such as {1 X, 3 Y}. Correct it.")
        row = [attribute.zero for attribute in self._attributes]
        last = -1
        for index, token in zip(inner[:-1:2], inner[1::2], strict=True):
            if not (index.isdecimal() and len(index) < 9 and last < int(index) < len(row)):
                raise _Malformed(f"has the index {shown(index)}. Give rising indexes below {len(row):,}.")
            last = int(index)
            row[last] = self._attributes[last].read(_value(token))
        return row


def _tokens(line: str) -> list[str]:
    tokens = [token for token in _TOKEN.findall(line) if not token.startswith("%")]
    if "'" in tokens or '"' in tokens:
        raise _Malformed("has a quote that is not closed. Correct it.")
    return tokens


def _unweighted(tokens: list[str]) -> list[str]:
    if "{" in tokens:
        raise _Malformed(
            "has an instance weight in braces. Make it an attribute, and name that as sample_weight."
        )
    return tokens


def _unquoted(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return from_utf16(_ESCAPE.sub(_unescaped, token[1:-1]))


def _unescaped(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if match[1][1:] else _ESCAPES.get(match[1], match[1])


def _value(token: str) -> str | None:
    return None if token in ("?", "<null>") else _unquoted(token)


def _attribute(tokens: list[str]) -> _Attribute:
    if len(tokens) < 2:
        raise _Malformed("lacks the attribute's name or type. Correct it.")
    name = _unquoted(tokens[0])
    type_ = tokens[1].lower().partition("[")[0]  # KEEL adds a range.
    if type_ == "{" and tokens[-1] == "}":
        values = [_unquoted(token) for token in tokens[2:-1] if token != ","]
        return _Attribute(name, "category", values[0] if values else None, frozenset(values))
    if type_ == "relational":
        raise _Malformed(
            f"makes {shown(name)} relational, a table in each cell. Flatten it to one value a cell."
        )
    if type_ not in _KINDS:
        raise _Malformed(f"gives {shown(name)} an unknown type. Use numeric, string, date or {{a, b}}.")
    if type_ == "date":
        return _Attribute(
            name, "time", "1970-01-01", date_format=_date_format(" ".join(map(_unquoted, tokens[2:])))
        )
    return _Attribute(name, _KINDS[type_], None if type_ == "string" else "0")


def _date_format(java: str) -> str:
    """Java's date pattern as Python's."""

    def directive(field: re.Match[str]) -> str:
        return field[1] or "%" + (_JAVA_FIELDS.get(field[0]) or _JAVA_LETTERS[field[0][0]])

    try:
        return _JAVA_FIELD.sub(directive, java)
    except KeyError as field:
        raise _Malformed(f"has {field} in its date format, which is not supported. Use ISO dates.") from None
