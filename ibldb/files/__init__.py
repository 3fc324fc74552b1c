"""Reading and writing files. Each format's library is loaded when a file needs it."""

from ibldb.files.writing import write_records
from ibldb.ingest.file import File
from ibldb.ingest.files.reading import read_records

__all__ = ["File", "read_records", "write_records"]
