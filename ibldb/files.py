"""Reading and writing files. Each format's library is loaded when a file needs it."""

from ibldb.io.decision_layout import DecisionLayout
from ibldb.io.file import File
from ibldb.io.reading import read_records
from ibldb.io.writing import write_records

__all__ = ["DecisionLayout", "File", "read_records", "write_records"]
