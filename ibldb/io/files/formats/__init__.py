"""The formats that can be read. Each is listed in `ingest/file.py`, and loaded when a file needs it."""
