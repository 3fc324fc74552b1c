"""The trigger that notes a followed table's changed keys. It runs in the application's transactions.

It reads no table, takes no lock that anyone waits for, and sends no NOTIFY, which makes commits take turns. So it
can neither wait nor cause a serialization failure. It runs as its owner, so the application needs no right in
ibldb's schema.
"""

from collections.abc import Sequence
from contextlib import suppress

from ibldb.errors import SetupError
from ibldb.postgres.session import Session
from ibldb.repository.follow import keys
from ibldb.repository.follow.source import Source, function_name, trigger_name

# The inner block fails if the key's column has gone or has another type. The key is then null, which asks for a
# look at the whole table. The INSERT is outside that block, where it would cost a subtransaction id for each row.
_BODY = """
DECLARE
    may_note boolean;
    old_key text[];
    new_key text[];
BEGIN
    BEGIN
        may_note := has_table_privilege('{queue}', 'INSERT');
        IF TG_OP <> 'INSERT' THEN old_key := {old_key}; END IF;
        IF TG_OP <> 'DELETE' THEN new_key := {new_key}; END IF;
    EXCEPTION WHEN OTHERS THEN
        old_key := NULL;
    END;
    IF may_note THEN
        INSERT INTO {queue} VALUES ({collection}, coalesce(new_key, old_key), clock_timestamp());
        IF old_key <> new_key THEN
            INSERT INTO {queue} VALUES ({collection}, old_key, clock_timestamp());
        END IF;
    END IF;
    RETURN NULL;
END
"""
# Their text is the same under any settings, so the function need not spend time on setting those.
_PLAINLY_SPELLED = ("int2", "int4", "int8", "text", "varchar", "bpchar", "uuid")


def define(session: Session, collection: int, source: Source, key: Sequence[str]) -> None:
    """Make the trigger's function, or make it anew, so that every session plans it for today's types."""
    body = _BODY.format(
        queue=f"{session.schema}.queue",
        collection=collection,
        old_key=keys.as_text("OLD", key),
        new_key=keys.as_text("NEW", key),
    )
    is_plain = all(source.types[name].name in _PLAINLY_SPELLED for name in key)
    _replace_function(session, collection, body, () if is_plain else keys.SPELLING)


def attach(session: Session, collection: int, source: Source) -> None:
    """This waits for the table's open writers, and keeps new ones out until the commit."""
    function, trigger = _function(session, collection), trigger_name(collection)
    # Whoever makes a partition of the table also makes its trigger, and needs this right for that.
    session.run(f"GRANT EXECUTE ON FUNCTION {function} TO PUBLIC")
    owner = session.value(
        "SELECT relowner::regrole::text FROM pg_class WHERE oid = $1::text::regclass",
        f"{session.schema}.queue",
    )
    with suppress(SetupError), session.savepoint():
        session.run(f"ALTER FUNCTION {function} OWNER TO {owner}")
    session.run(
        f"""CREATE OR REPLACE TRIGGER {trigger} AFTER INSERT OR UPDATE OR DELETE ON {source.name.sql}
            FOR EACH ROW EXECUTE FUNCTION {function}"""
    )
    # Only the table's owner may do this. The doctor says when it has not been done.
    with suppress(SetupError), session.savepoint():
        session.run(f"ALTER TABLE {source.name.sql} ENABLE ALWAYS TRIGGER {trigger}")


def silence(session: Session, collection: int) -> None:
    """Make the trigger do nothing. Unlike dropping it, this needs no lock on the table."""
    _replace_function(session, collection, "BEGIN RETURN NULL; END", ())


def drop(session: Session, collection: int) -> None:
    """This waits for everyone who uses the table, and keeps them out until the commit."""
    session.run(f"DROP FUNCTION IF EXISTS {_function(session, collection)} CASCADE")


def leftovers(session: Session) -> list[int]:
    """The collections that have a trigger's function, and have gone or follow no table."""
    return session.column(
        f"""SELECT substr(proname, 8)::int FROM pg_proc
            WHERE proname LIKE 'follow\\_%' AND proname ~ '^follow_[0-9]+$' AND pronamespace = $1::text::regnamespace
              AND proname::text NOT IN (
                  SELECT 'follow_' || id FROM {session.schema}.collections WHERE follow IS NOT NULL)""",
        session.schema,
    )


def _function(session: Session, collection: int) -> str:
    return f"{session.schema}.{function_name(collection)}()"


def _replace_function(session: Session, collection: int, body: str, settings: Sequence[str]) -> None:
    options = " ".join(f"SET {setting}" for setting in ("search_path = pg_catalog, pg_temp", *settings))
    quoted_body = session.value("SELECT quote_literal($1::text)", body)
    session.run(
        f"""CREATE OR REPLACE FUNCTION {_function(session, collection)} RETURNS trigger
            LANGUAGE plpgsql SECURITY DEFINER {options} AS {quoted_body}"""
    )
