"""A file of corrections as the mapping that relabelling takes."""

import os
from typing import Any

from ibldb.ingest import corrections
from ibldb.ingest.files.file import File
from ibldb.ingest.files.table import Table
from ibldb.ingest.sources import open_table
from ibldb.query import stored
from ibldb.repository.sessions.handle import Handle


def as_mapping(handle: Handle, targets: Any) -> Any:
    if not isinstance(targets, str | os.PathLike | File | Table):
        return targets
    table = open_table(targets)
    entry, classes = handle.read(lambda session, entry: (entry, stored.classes_of(session, entry)))
    return corrections.new_targets(
        table, entry.schema, entry.task, classes, lambda ids: stored.has(handle, ids)
    )
