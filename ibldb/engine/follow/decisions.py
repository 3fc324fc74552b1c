"""Keeps the output in step: a decision for each row without a label, and nothing for any other row."""

from collections.abc import Sequence
from functools import partial

from ibldb.common.labels import Label, literal
from ibldb.engine.query import decide, stored
from ibldb.engine.query.operation import Operation
from ibldb.engine.write.followed import Follower, spelled
from ibldb.errors import SetupError
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import reading
from ibldb.repository.catalog import Follow
from ibldb.repository.follow import output, queue, states
from ibldb.repository.follow.states import State
from ibldb.repository.reading import ID
from ibldb.results import Decision

_BATCH = 1000
# Renewals go in smaller batches, since a new row waits for the one at work.
_RENEWED_AT_ONCE = 250
_LOCK_SECONDS = 0.2
CHANGED_ONLY = 1
"""Only the rows that have changed were decided before this model."""


def obstacle(session: Session, follow: Follow) -> str | None:
    """Why the output cannot be written, with the remedy."""
    if follow.output is None:
        return None
    name = output.name_of(follow)
    columns = output.columns(session, name)
    if not columns:
        return f"The output {name} has been dropped or renamed. Call follow() again, which makes it anew."
    missing = [column for column in output.types_of(follow) if column not in columns]
    if missing:
        return f"The output {name} has no column {missing[0]!r}. Drop the output, and call follow() again."
    return None


def write_some(handle: Follower, session: Session, before_model: int) -> int:
    """One batch of the rows that were decided before this model. Those that have changed come first.

    Returns how many it has settled. The caller holds `queue.lock`.
    """
    model = queue.model(session, handle.entry)
    entry = handle.refresh(session)
    follow = entry.follow
    assert follow is not None
    why = obstacle(session, follow)
    if why:
        raise SetupError(why)
    due = states.behind(session, entry, CHANGED_ONLY, _BATCH) or states.behind(
        session, entry, before_model, _RENEWED_AT_ONCE
    )
    decisions = _decided(handle, follow, [state.id for state in due if state.needs_decision])
    if follow.output:
        with locks.waiting_at_most(session, _LOCK_SECONDS):
            due = _write(session, follow, due, decisions)
    kept = []
    for state in due:
        value = _prediction(follow, decisions.get(state.id))
        if state.needs_decision or state.reason:
            kept.append(state._replace(model=model, decision=None if value is None else literal(value)))
    states.save(session, entry, kept)
    states.remove(session, entry, [state.id for state in due if not (state.needs_decision or state.reason)])
    return len(due)


def _decided(handle: Follower, follow: Follow, ids: Sequence[str]) -> dict[str, Decision]:
    """From the stored instances, whose texts are embedded already. A row that is set aside has none."""
    if not (ids and handle.entry.generation):
        return {}
    entry, rows = handle.read(lambda session, view: (view.entry, reading.by_ids(session, view, ids)))
    if not rows:
        return {}
    operation = Operation(partial(decide.decisions, budget=decide.Budget(follow.max_error, follow.tolerance)))
    # The pieces' notices are for a caller, and there is none.
    pieces = operation.pieces(handle, stored.unpack(entry, rows), {})
    found = [decision for piece in pieces for decision in piece.value]
    return {row[ID]: decision for row, decision in zip(rows, found, strict=True)}


def _write(session: Session, follow: Follow, due: list[State], decisions: dict[str, Decision]) -> list[State]:
    """Returns those that it has written. A row of the output that someone has locked waits for a later batch."""
    locked = output.locked_by_others(session, follow, [state.key for state in due])
    free = [state for place, state in enumerate(due) if place not in locked]
    output.remove(session, follow, [state.key for state in free if not state.needs_decision])
    rows = [_output_row(follow, state, decisions.get(state.id)) for state in free if state.needs_decision]
    output.write(session, follow, rows)
    return free


def _output_row(follow: Follow, state: State, decision: Decision | None) -> tuple[str | None, ...]:
    has_changed = literal(state.model == 0)
    value = _prediction(follow, decision)
    if decision is None or value is None:
        action = "unknown" if decision and decision.action == "unknown" else "review"
        return (*state.key, None, None, action, has_changed)
    return (*state.key, spelled(value), str(decision.confidence), decision.action, has_changed)


def _prediction(follow: Follow, decision: Decision | None) -> Label | None:
    """The decision's value, if it has one that the column can hold. A correction may have brought any class."""
    value = decision.value if decision else None
    if value is None or value != value:
        return None
    if follow.prediction_type == "text":
        return value
    if isinstance(value, str) or isinstance(value, bool) != (follow.prediction_type == "boolean"):
        return None
    is_too_fine = follow.prediction_type == "bigint" and not (value == int(value) and abs(value) < 2**63)
    return None if is_too_fine else value
