"""One audit from those of a collection's scopes, each of which is judged as a small collection of its own."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.analysis.auditing.result import Audit, Reduction, Suspect
from ibldb.common.display import counted
from ibldb.errors import shown
from ibldb.learning.dataset import Snapshot
from ibldb.model.neighborhoods import Positions

_MOST_NOTES = 8


def part_of(snapshot: Snapshot, rows: Positions) -> Snapshot:
    """These instances, with only the classes that they have."""
    listed = rows.tolist()
    classes, targets = snapshot.classes, snapshot.targets[rows]
    if classes:
        present, targets = np.unique(targets, return_inverse=True)
        classes = [classes[position] for position in present.tolist()]
    # All its arrays have a value for each instance.
    arrays: dict[str, Any] = {
        name: value[rows] for name, value in vars(snapshot).items() if isinstance(value, np.ndarray)
    }
    arrays["targets"] = targets
    return replace(
        snapshot,
        **arrays,
        rows=replace(snapshot.rows.take(rows), scopes=None),
        keys=[snapshot.keys[row] for row in listed],
        ids=[snapshot.ids[row] for row in listed],
        classes=classes,
        metadata=[snapshot.metadata[row] for row in listed],
        total=len(rows),
        unlabelled=0,
    )


def joined(snapshot: Snapshot, audits: Mapping[str, Audit], notes: list[str]) -> Audit:
    """`notes` are about the collection as a whole."""
    parts = audits.values()
    return Audit(
        name=snapshot.name,
        task=snapshot.task,
        examined=len(snapshot.rows),
        total=snapshot.total,
        wrong_labels=_ranked([part.wrong_labels for part in parts]),
        conflicts=_ranked([part.conflicts for part in parts]),
        outliers=_ranked([part.outliers for part in parts]),
        reduction=_reduction(snapshot, [part.reduction for part in parts if part.reduction]),
        notes=[*notes, *_notes(str(snapshot.encoder.schema.roles.scope), audits)],
    )


def _ranked(lists: Sequence[list[Suspect]]) -> list[Suspect]:
    return sorted((suspect for found in lists for suspect in found), key=lambda suspect: -suspect.score)


def _reduction(snapshot: Snapshot, parts: Sequence[Reduction]) -> Reduction | None:
    """Only the scopes where that is recommended lose rows. The scores are of all that were tried, which errs low."""
    if not parts:
        return None
    chosen = [part for part in parts if part.recommended] or parts
    dropped = {id_ for part in chosen for id_ in part.drop}
    tested = sum(part.tested for part in parts)
    power = 1 if snapshot.classes else 2

    def pooled(scores: Sequence[float]) -> float:
        return float(
            np.average(np.power(scores, power), weights=[part.tested for part in parts]) ** (1 / power)
        )

    return Reduction(
        keep=[id_ for id_ in snapshot.ids if id_ not in dropped],
        drop=[id_ for id_ in snapshot.ids if id_ in dropped],
        noisy=sum(part.noisy for part in chosen),
        measure=parts[0].measure,
        score=pooled([part.score for part in parts]),
        full_score=pooled([part.full_score for part in parts]),
        standard_error=math.hypot(*(part.standard_error * part.tested for part in parts)) / tested,
        tested=tested,
        recommended=chosen[0].recommended,
    )


def _notes(column: str, audits: Mapping[str, Audit]) -> list[str]:
    """The commonest, each with the scope that it is about, or with how many."""
    counts = Counter(note for audit in audits.values() for note in audit.notes)
    scope_of = {note: scope for scope, audit in audits.items() for note in audit.notes}
    notes = []
    for note, count in counts.most_common(_MOST_NOTES):
        about = f"{column} {shown(scope_of[note])}" if count == 1 else counted(count, "scope")
        notes.append(f"In {about}: {note}")
    if len(counts) > _MOST_NOTES:
        notes.append(f"Left out: {counted(len(counts) - _MOST_NOTES, 'further note')} on single scopes.")
    return notes
