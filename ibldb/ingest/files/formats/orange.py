"""Orange's .tab files: delimited text with a row of types and a row of flags below the names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ibldb.ingest.files.header import NumberedRow
from ibldb.ingest.files.table import Table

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
    last_line: int

    def declare(self, table: Table, places: Sequence[int]) -> None:
        """Give the table the kinds and roles of its columns, which are at these places in a row."""
        stated = dict(enumerate(zip_longest(self.types, self.flags, fillvalue=())))
        declared, targets, others = {}, [], []
        for name, place in zip(table.names, places, strict=True):
            type_, flags = stated.get(place, ("", ()))
            # A discrete column may list its values in place of its type.
            if kind := "category" if " " in type_ else _KINDS.get(str(type_)):
                declared[name] = kind
            if {"class", "c"}.intersection(flags):
                targets.append(name)
            elif type_ in _TEXT or {"meta", "m", "ignore", "i", "weight", "w"}.intersection(flags):
                others.append(name)
        table.declared, table.targets, table.non_features = declared, targets, others


def orange_header(head: list[NumberedRow], file_name: str) -> OrangeHeader | None:
    """The types and flags, if the first rows that are not blank have them."""
    if len(head) < 2:
        return None
    line, rows = head[0][0], dict(head[:3])
    types = [cell.strip() for cell in rows.get(line + 1, ())]
    flags = [set(re.split(r"(?<!\\) +", cell.strip())) - {""} for cell in rows.get(line + 2, ())]
    if not all(type_ in _KINDS or type_ in _TEXT or not type_ or " " in type_ for type_ in types):
        return None
    has_flags = all(_FLAG.fullmatch(flag) for cell in flags for flag in cell)
    if not has_flags:
        # Without its flags it is a header only by its long words: a letter or two may be data.
        is_header = set(types) <= {"continuous", "discrete", "string", "time"} and len(set(types)) > 1
        return OrangeHeader(types, [], line + 1) if is_header else None
    is_tab = file_name.lower().removesuffix(".gz").endswith(".tab") and not (flags and all(flags))
    if _UNMISTAKABLE & set(types).union(*flags) or (is_tab and _KINDS.keys() & set(types)):
        return OrangeHeader(types, flags, line + 2) if any(types) or not all(flags) else None
    return None
