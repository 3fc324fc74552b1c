"""Making, emptying and dropping a collection's tables. `tables.py` has their names.

Only `create` and `drop` change which tables there are. A table that comes stops a logical subscriber, which sees no
DDL, and one that goes fails a pg_dump that has listed it. So generations take turns in two *sets* of tables, each
with points and tags, whose columns suit every width of vector.

TRUNCATE and DROP lock everyone out, and TRUNCATE hides rows from older snapshots too. So where others can see a
table, they run in a brief transaction of their own, which never waits for its lock. A lock request that merely
waited behind a parallel pg_dump would make that fail.
"""

from contextlib import suppress
from typing import NamedTuple

from ibldb.errors import Conflict, SetupError, shown
from ibldb.postgres import locks
from ibldb.postgres.failures import Busy
from ibldb.postgres.session import Session
from ibldb.repository import instances, planner_statistics, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.history import versions


class Readers(NamedTuple):
    """Who is in the way of emptying the spare set."""

    switch: int
    """The id of the switch's row in the table `upkeep`."""
    are_older: bool
    """Some transaction may not see the switch, and so take the spare set for the live one."""
    hold_spare: bool


def create(session: Session, entry: Entry) -> None:
    """The tables of a new collection. A temporary one, which nobody else sees, gets each when it needs it."""
    if not _is_temporary(session):
        instances.create(session, entry)
        for kind, table in tables.of_both_sets(session, entry):
            session.run(*_definition(session, kind, table))
        versions.create(session, entry)


def missing(session: Session, entry: Entry) -> list[tuple[str, str]]:
    """The spare tables that are not there or lack their primary key, each after its kind.

    A live one is not among them, since only a rebuild can replace it.
    """
    live = tables.live(session, entry) if entry.generation else []
    keyed = "SELECT true FROM pg_index WHERE indrelid = to_regclass($1) AND indisprimary"
    return [
        (kind, table)
        for kind, table in tables.of_both_sets(session, entry)
        if table not in live and not session.value(keyed, table)
    ]


def create_missing(session: Session, entry: Entry) -> None:
    """For a collection from before revision 0006, or one that has lost a table. The caller holds its catalog lock."""
    if not entry.generation:
        _create_instances_if_missing(session, entry)
    for kind, table in missing(session, entry):
        _create_anew(session, entry, kind, table)
    if not (entry.generation and entry.settings.history_days):
        versions.create(session, entry)


def before_first_load(session: Session, entry: Entry) -> None:
    if not _create_instances_if_missing(session, entry):
        allow_freezing(session, entry, tables.instances(session, entry))
    if entry.settings.history_days:
        versions.create(session, entry)


def is_unshared(session: Session, entry: Entry) -> bool:
    """Whether no other transaction can see the collection's tables."""
    return entry.id in session.private or _is_temporary(session)


def allow_freezing(session: Session, entry: Entry, table: str) -> None:
    """COPY FREEZE takes only a table that the current subtransaction has made or emptied."""
    if is_unshared(session, entry):
        session.run(f"TRUNCATE {table}")


def may_freeze(session: Session, entry: Entry) -> bool:
    """Every snapshot sees frozen rows, so they must be nobody else's to read. PostgreSQL also minds open cursors."""
    return is_unshared(session, entry) and not session.value("SELECT true FROM pg_cursors WHERE name <> ''")


def vacate(session: Session, entry: Entry, *, with_tags: bool) -> None:
    """Ready the set of the generation that is about to be built, without a lock that a reader would notice.

    As a rule it is empty already. If not, because of a dump for one, DELETE leaves older snapshots their rows.
    """
    own = {"points": tables.points_table(session, entry), "tags": tables.tags_table(session, entry)}
    for kind, table in own.items():
        # Building an index takes the table's owner, and a subscriber needs the primary key.
        is_sound = session.value(
            """SELECT pg_has_role(relowner, 'USAGE') FROM pg_class JOIN pg_index ON indrelid = pg_class.oid
               WHERE pg_class.oid = to_regclass($1) AND indisprimary""",
            table,
        )
        if not is_sound:
            if kind == "points" or with_tags:
                _create_anew(session, entry, kind, table)
        elif session.value(f"SELECT true FROM {table} LIMIT 1"):
            session.run(f"DELETE FROM {table}")
            planner_statistics.reset(session, table)
            session.run(f"DELETE FROM {table}")


def readers(session: Session, entry: Entry) -> Readers | None:
    """None if no switch is on record. The row of that record tells which transaction made the switch.

    A standby's snapshots show in its sender or its slot, if it gives feedback. See `vacuum` for one that does not.
    """
    found = session.rows(
        f"""WITH here AS (SELECT oid FROM pg_database WHERE datname = current_database()),
                 horizons (horizon) AS (
                    SELECT unnest(ARRAY[backend_xmin, backend_xid]) FROM pg_stat_activity
                    WHERE pid <> pg_backend_pid() AND usesysid IS NOT NULL
                      AND (datid = (TABLE here) OR datid IS NULL)
                    UNION ALL SELECT s.xmin FROM pg_replication_slots s WHERE active)
            SELECT id, EXISTS (SELECT FROM horizons WHERE age(horizon) >= age(switch.xmin)),
                   EXISTS (SELECT FROM pg_locks WHERE database = (TABLE here) AND pid <> pg_backend_pid()
                           AND relation IN (SELECT to_regclass(unnest($2::text[]))))
            FROM {session.schema}.upkeep switch WHERE collection = $1::int AND task = 'tidy'""",
        entry.id,
        tables.spare(session, entry),
    )
    return Readers(*found[0]) if found else None


def vacuum(session: Session, entry: Entry) -> None:
    """Mark the new rows as visible to all, which lets a search read an index alone. It runs outside a transaction.

    A standby replays this only after the snapshots that cannot see these rows have ended. So none of those is
    left when it comes to the TRUNCATE that follows.
    """
    names = [f"{session.schema}.collections"]
    if entry.generation == 1:
        names.append(tables.instances(session, entry))
    if tables.takes_turns(entry):
        names += tables.live(session, entry)
    session.run(f"VACUUM (SKIP_LOCKED, INDEX_CLEANUP off, TRUNCATE off) {', '.join(names)}")


def empty_spare(session: Session, entry: Entry) -> None:
    """Give back the space and the indexes of past generations, or raise `LockTimeout` at once.

    The caller knows that no snapshot takes them for live.
    """
    used = session.column(
        "SELECT name FROM unnest($1::text[]) name WHERE pg_relation_size(to_regclass(name)) > 0",
        tables.spare(session, entry),
    )
    if not used:
        return
    session.run(f"LOCK {', '.join(used)} NOWAIT", f"TRUNCATE {', '.join(used)}")
    for table in used:
        built = session.column(
            """SELECT indexrelid::regclass::text FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
               WHERE indrelid = $1::text::regclass AND NOT indisprimary AND pg_has_role(relowner, 'USAGE')""",
            table,
        )
        if built:
            session.run(f"DROP INDEX {', '.join(built)}")
        planner_statistics.reset(session, table)
        session.run(f"TRUNCATE {table}")


def check_snapshot(session: Session, entry: Entry) -> None:
    """Raise `Conflict` if a table that the snapshot takes for live has been emptied or dropped since."""
    names = [f"{session.schema}.instances_{entry.id}", *tables.live(session, entry)]
    # The row of pg_class is the snapshot's, and the functions tell of the present.
    is_lost = session.value(
        """SELECT bool_or(CASE WHEN pg_relation_size(oid) IS NULL THEN true
                               ELSE pg_relation_filenode(oid) <> relfilenode END)
           FROM pg_class WHERE relnamespace = to_regnamespace($1) AND relname = ANY($2::name[])""",
        session.schema,
        [name.partition(".")[2] for name in names],
    )
    if is_lost:
        raise Conflict(
            f"The collection {shown(entry.name)} has been rebuilt or dropped since this transaction began. "
            "Run the transaction again."
        )


def drop_leftovers(session: Session) -> bool:
    """Returns whether all went. A table that someone is still reading stays for the next time."""
    have_gone = True
    for name in tables.leftovers(session):
        table = f"{session.schema}.{name}"
        try:
            with locks.waiting_at_most(session, 0):
                # The schema's owner may drop a table that it may not lock.
                if session.value("SELECT has_table_privilege(to_regclass($1), 'DELETE')", table):
                    session.run(f"LOCK {table} NOWAIT")
                session.run(f"DROP TABLE IF EXISTS {table} CASCADE")
        except Busy:
            have_gone = False
    return have_gone


def empty_leftovers(session: Session) -> None:
    """A table that a dump holds cannot be dropped, but its rows can go."""
    for name in tables.leftovers(session):
        with suppress(Busy, SetupError), locks.waiting_at_most(session, 0):
            session.run(f"DELETE FROM {session.schema}.{name}")


def _is_temporary(session: Session) -> bool:
    return session.schema == "pg_temp"


def _create_instances_if_missing(session: Session, entry: Entry) -> bool:
    table = tables.instances(session, entry)
    if session.has_relation(table):
        return False
    instances.create(session, entry)
    if not _is_temporary(session):
        tables.share_like(session, f"{session.schema}.collections", table)
    return True


def _create_anew(session: Session, entry: Entry, kind: str, table: str) -> None:
    session.run(f"DROP TABLE IF EXISTS {table}", *_definition(session, kind, table))
    if not _is_temporary(session):
        tables.share_like_instances(session, entry, table)


def _definition(session: Session, kind: str, table: str) -> list[str]:
    """The columns never change. `tables.vector_column` says which of three holds a generation's vectors."""
    vector = f"{session.pgvector.schema}.vector"
    # By default vectors leave the row from 499 dimensions, and scan 3.5 times slower. MAIN would keep them in,
    # but spend most of a load on compressing them.
    in_the_row = f"ALTER TABLE {table} ALTER vector SET STORAGE PLAIN"
    if kind == "tags":
        # Writers may store the same tag at once, so the id is there for a subscriber to find a row by.
        return [
            f"""CREATE TABLE {table} (
                    id bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, code float8, key uuid, cell int,
                    field int, generation int, vector {vector})""",
            in_the_row,
        ]
    # Deleted points slow an index until they are vacuumed, which by default waits for a fifth of them.
    return [
        f"""CREATE TABLE {table} (
                key uuid, generation int, vector {vector}, cell int, line float8, wide {vector},
                PRIMARY KEY (key, generation)) WITH (autovacuum_vacuum_scale_factor = 0.05)""",
        in_the_row,
    ]
