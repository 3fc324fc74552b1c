"""Reading and writing files. Each format's library is loaded when a file needs it."""

from typing import TYPE_CHECKING, Any

from ibldb.io.file import File
from ibldb.io.reading import read_records
from ibldb.io.writing import write_records

if TYPE_CHECKING:
    from ibldb.io.decision_layout import DecisionLayout

__all__ = ["DecisionLayout", "File", "read_records", "write_records"]


def __getattr__(name: str) -> Any:
    if name != "DecisionLayout":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ibldb.io.decision_layout import DecisionLayout  # It loads NumPy.

    return DecisionLayout
