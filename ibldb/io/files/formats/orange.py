"""Orange's .tab files: delimited text with a row of types and a row of flags below the names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ibldb.errors import InvalidInput, shown
from ibldb.io.files.header import NumberedRow, header_position
from ibldb.io.table import Table

_KINDS = {
    **dict.fromkeys(("continuous", "c", "numeric", "n"), "number"),
    **dict.fromkeys(("discrete", "d", "categorical"), "category"),
    **dict.fromkeys(("time", "t"), "time"),
}
_TEXT = {"string", "s", "text"}
_FLAG = re.compile(r"class|meta|ignore|weight|[cmiw]|.+=.*")
_UNMISTAKABLE = {"continuous", "discrete", "class", "meta", "ignore"}


@dataclass(frozen=True)
class OrangeHeader:
    types: list[str]
    flags: list[set[str]]
    first_line: int
    last_line: int

    def declare(self, table: Table, places: Sequence[int]) -> None:
        """Give the table the kinds and roles of its columns, which are at these places in a row."""
        stated = dict(enumerate(zip_longest(self.types, self.flags, fillvalue=())))
        declared, targets, others = {}, [], []
        for name, place in zip(table.names, places, strict=True):
            type_, flags = stated.get(place, ("", ()))
            # A discrete column may list its values in place of its type.
            kind = "category" if " " in type_ else _KINDS.get(str(type_))
            if kind:
                declared[name] = kind
            if {"class", "c"}.intersection(flags):
                targets.append(name)
            elif type_ in _TEXT or {"meta", "m", "ignore", "i", "weight", "w"}.intersection(flags):
                others.append(name)
        table.declared, table.targets, table.non_features = declared, targets, others


def orange_header(head: list[NumberedRow], file_name: str) -> OrangeHeader | None:
    """The types and flags, if the rows below the names are such. `head` has no blank rows."""
    below = head[header_position([row for _, row in head]) + 1 :][:2]
    if not below:
        return None
    (line, row), *later = below
    types = [cell.strip() for cell in row]
    if "" in types and "class" in types and all(map(_FLAG.fullmatch, filter(None, types))):
        return OrangeHeader([], [{flag} for flag in types], line, line)  # The row of types is blank.
    flags = [set(re.split(r"(?<!\\) +", cell.strip())) - {""} for _, row in later for cell in row]
    is_tab = file_name.lower().removesuffix(".gz").endswith(".tab")
    unknown = [t for t in types if t and t not in _KINDS and t not in _TEXT and " " not in t]
    if unknown:
        # Read as plain text, the two rows would become instances.
        if is_tab and {"class"} in flags and any(t.lower() in _KINDS for t in types):
            raise InvalidInput(
                f"Line {line} of {file_name} looks like Orange's row of types, but {shown(unknown[0])} is none. "
                "Write continuous, discrete, time or string, or if the line is data, rename the file to .tsv."
            )
        return None
    # A letter or two may as well be data, so it takes a long word, or the suffix and a gap among the flags.
    if later and all(_FLAG.fullmatch(flag) for cell in flags for flag in cell):
        is_header = bool(_UNMISTAKABLE & set(types).union(*flags)) or (is_tab and not all(flags))
        return OrangeHeader(types, flags, line, later[0][0]) if is_header else None
    has_blank_flags = bool(later) and later[0][0] > line + 1 and set(types) <= {*_KINDS, *_TEXT}
    is_header = (len(types) > 1 and set(types) <= {"continuous", "discrete", "string"}) or (
        is_tab and has_blank_flags
    )
    return OrangeHeader(types, [], line, line) if is_header else None
