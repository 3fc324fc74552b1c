"""A collection's instances in memory, as they stood at one moment."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.features.encoder import Encoder
from ibldb.features.rows import Rows
from ibldb.filters import LABELLED
from ibldb.labels import Id, Label, Task, from_literal
from ibldb.progress import progress
from ibldb.query import stored
from ibldb.query.stored import unpack
from ibldb.repository import reading
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import CELLS, ID, KEY, METADATA, TARGET, WEIGHT
from ibldb.repository.sessions.session import Row, Session
from ibldb.wording import call


@dataclass(frozen=True)
class Snapshot:
    """The labelled instances, oldest first: all of them, or a seeded sample when `total` is larger."""

    name: str
    task: Task
    encoder: Encoder
    """The live encoder, with the collection's `schema`, `summary` and `settings`."""
    rows: Rows
    keys: list[bytes]
    """Equal where the raw features are."""
    ids: list[Id]
    targets: NDArray[Any]
    """Numbers in regression; in classification, positions in `classes`."""
    classes: list[Label]
    weights: NDArray[np.float64]
    metadata: list[dict[str, Any]]
    total: int
    unlabelled: int = 0

    @property
    def notes(self) -> list[str]:
        said = f"This used the {self.total:,} labelled instances only, and left out {self.unlabelled:,} unlabelled."
        return [said] if self.unlabelled else []


def take(session: Session, entry: Entry, limit: int | None) -> Snapshot:
    stored.check_predicts(entry, "to analyse")
    unlabelled = stored.unlabelled(session, entry)
    total = stored.size(session, entry) - unlabelled
    chunks: list[Rows] = []
    rows: list[Row] = []
    with progress("Reading", min(total, limit or total)) as advance:
        for chunk in reading.everything(session, entry, (limit or total) / total, LABELLED) if total else ():
            chunks.append(unpack(entry, chunk))
            rows += [row[:CELLS] for row in chunk]
            advance(len(chunk))
    if unlabelled and not total:
        raise InvalidInput(
            f"No instance of {shown(entry.name)} has a target. Label some with {call('relabel')}."
        )
    if not rows or entry.task is None:
        raise InvalidInput(f"The collection {shown(entry.name)} is empty. Add instances first.")
    classes, targets = entry.target.decode([row[TARGET] for row in rows])
    return Snapshot(
        name=entry.name,
        task=entry.task,
        encoder=entry.encoder,
        rows=Rows.join(chunks),
        keys=[row[KEY] for row in rows],
        ids=[from_literal(row[ID]) for row in rows],
        targets=targets,
        classes=classes,
        weights=np.array([row[WEIGHT] for row in rows]),
        metadata=[row[METADATA] or {} for row in rows],
        total=total,
        unlabelled=unlabelled,
    )
