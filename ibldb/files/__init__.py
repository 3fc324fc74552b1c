"""Reading and writing files. Each format's library is loaded when a file needs it."""

from ibldb.files.file import File
from ibldb.files.reading import read_records
from ibldb.files.writing import write_records

__all__ = ["File", "read_records", "write_records"]
