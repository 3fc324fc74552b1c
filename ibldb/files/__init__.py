"""Reading and writing files. Each format's library is loaded when a file needs it."""

from ibldb.files.file import File

__all__ = ["File"]
