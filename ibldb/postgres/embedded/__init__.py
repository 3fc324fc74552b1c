"""A private PostgreSQL server in a folder."""

from ibldb.postgres.embedded.server import EmbeddedServer, default_folder

__all__ = ["EmbeddedServer", "default_folder"]
