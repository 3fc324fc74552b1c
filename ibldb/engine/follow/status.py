"""How a collection stands with its table, for `describe` and the doctor."""

from typing import Literal, NamedTuple

from ibldb.common.display import counted
from ibldb.engine.follow import decisions
from ibldb.engine.follow.table import FollowedTable, columns_in_use
from ibldb.engine.query import trust
from ibldb.engine.write import followed
from ibldb.errors import shown
from ibldb.postgres.session import Session
from ibldb.repository import watchers
from ibldb.repository.catalog import Entry, Follow
from ibldb.repository.follow import output, queue, source, states
from ibldb.repository.follow.source import Source
from ibldb.repository.view import View

_REASONS_SHOWN = 3
# A watcher that is further behind than this is not keeping up.
_USUAL_LAG_SECONDS = 60


class Remark(NamedTuple):
    level: Literal["ok", "warning", "error"]
    message: str
    remedy: str | None = None
    is_lag: bool = False


def in_words(session: Session, entry: Entry) -> str | None:
    return " ".join(remark.message for remark in remarks(session, entry)) or None


def remarks(session: Session, entry: Entry) -> list[Remark]:
    follow = entry.follow
    if follow is None:
        return []
    table = source.followed(session, entry)
    counts = states.counts(session, entry, queue.model(session, entry))
    found = [Remark("ok", _arrangement(follow, table))]
    obstacle = followed.obstacle(entry, table)
    is_unread = False
    if obstacle or table is None:
        found.append(Remark("error", f"No change is applied. {obstacle}"))
    else:
        found += _changes_to_the_table(entry, follow, table)
        is_unread = FollowedTable(session, entry, table).fingerprint != queue.fingerprint(session, entry)
    obstacle = decisions.obstacle(session, follow)
    if obstacle:
        found.append(Remark("error", f"No decision is written. {obstacle}"))
    elif follow.output and entry.generation:
        found += _why_none_is_accepted(session, entry, follow)
    found.append(_lag(session, entry, counts, is_unread=is_unread))
    if counts.set_aside:
        examples = states.set_aside(session, entry, _REASONS_SHOWN)
        reasons = " ".join(f"{shown(', '.join(state.key))}: {state.reason}" for state in examples)
        remedy = f"Correct them in the table. To list them all: SELECT * FROM {session.schema}.set_aside"
        found.append(Remark("warning", f"{counted(counts.set_aside, 'row')} set aside. {reasons}", remedy))
    return found


def _arrangement(follow: Follow, table: Source | None) -> str:
    words = f"It follows the table {table.name if table else shown(follow.table)}"
    if follow.write_back:
        words += ", and writes labels back"
    if follow.output:
        words += f". Decisions go to {output.name_of(follow)}, with max_error={follow.max_error:g}"
    return f"{words}."


def _changes_to_the_table(entry: Entry, follow: Follow, table: Source) -> list[Remark]:
    found = []
    accept = "If that is meant, call follow() again."
    for name in dict.fromkeys([*follow.key, *columns_in_use(entry, list(follow.types))]):
        if name not in table.types:
            found.append(Remark("warning", f"The column {shown(name)} has been dropped or renamed.", accept))
        elif table.types[name].sql != follow.types[name]:
            change = f"from {follow.types[name]} to {table.types[name].sql}"
            found.append(Remark("warning", f"The column {shown(name)} has changed {change}.", accept))
    enable = f"As its owner, run: ALTER TABLE {table.name.sql} ENABLE ALWAYS TRIGGER {source.trigger_name(entry.id)};"
    if not table.has_trigger_on:
        found.append(Remark("error", "The trigger is disabled, so changes go unseen until it is on.", enable))
    elif not table.has_trigger_always_on:
        message = "The trigger does not see changes under session_replication_role = replica."
        found.append(Remark("warning", message, enable))
    return found


def _why_none_is_accepted(session: Session, entry: Entry, follow: Follow) -> list[Remark]:
    """The output has no column for a decision's reason, so one that holds for them all is given here."""
    reason = trust.standing(session, View(entry)).reason
    if not entry.target.has_classes and follow.tolerance is None:
        reason = "a number needs to be told how far off is a mistake. Follow the table with a tolerance"
    return [Remark("warning", f"No decision is accepted, as {reason}.")] if reason else []


def _lag(session: Session, entry: Entry, counts: states.Counts, *, is_unread: bool) -> Remark:
    backlog = queue.backlog(session, entry)
    waiting = []
    if is_unread:
        waiting.append("a comparison with the whole table")
    if backlog.changes:
        waiting.append(counted(backlog.changes, "change"))
    if counts.undecided:
        waiting.append(f"{counted(counts.undecided, 'row')} of the output")
    if not waiting:
        outdated = f" Decisions to be renewed: {counts.outdated:,}." if counts.outdated else ""
        return Remark("ok", f"There is no lag.{outdated}", is_lag=bool(counts.outdated))
    message = f"The lag is {backlog.seconds:,.1f} s. Waiting: {', '.join(waiting)}."
    if watchers.is_alive(session) and backlog.seconds < _USUAL_LAG_SECONDS:
        return Remark("ok", f"{message} A watcher is running.", is_lag=True)
    return Remark(
        "warning", message, "Run `ibldb maintain`, or keep `ibldb maintain --watch` running.", is_lag=True
    )
