"""A sample of a collection with a scope. It takes fewer scopes rather than thin ones, whose neighbours lie far."""

import math

from ibldb.common.labels import NO_LABEL
from ibldb.io.filters import Filter, in_scopes
from ibldb.model.scopes import FEWEST_SAMPLED, scope_of
from ibldb.postgres.session import Session
from ibldb.repository.view import View


def narrowed(session: Session, view: View, share: float) -> tuple[Filter | None, float]:
    """For a sample of this share of the labelled instances: the scopes to read, and what share of theirs to take."""
    column = view.entry.schema.roles.scope
    if column is None or share >= 1:
        return None, share
    sizes = session.rows(
        f"""SELECT metadata -> $1::text, count(*) FROM {view.instances(session)} WHERE target <> '{NO_LABEL}'
            GROUP BY 1 ORDER BY md5((metadata -> $1::text)::text)""",
        column,
    )
    wanted = math.ceil(share * sum(size for _, size in sizes))
    chosen: list[str] = []
    held = 0
    for value, size in sizes:
        if held >= wanted and len(chosen) >= FEWEST_SAMPLED:
            break
        chosen.append(str(scope_of(value)))
        held += size
    return (in_scopes(column, chosen), wanted / held) if held else (None, share)
