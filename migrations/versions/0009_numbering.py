"""An undo says what it takes back, and changes are numbered at the commit whatever the session has set.

The indexes on metadata lose their statistics, which `forget` could not renew.
"""

from alembic import op

revision = "0009"
down_revision = "0008"

# The number of the change that an undo takes back or, through other undos, brings back.
_ORIGIN = "ALTER TABLE ibldb.history ADD origin bigint"

# It runs as its owner, since before PostgreSQL 18 a deferred trigger has whichever role is set at the commit.
#
# SET CONSTRAINTS can make it fire before the commit. To find out, it sets itself off once more: if that call comes at
# once, it defers itself again. The transaction's setting ibldb.stamp carries the state from one call to the next.
#
# A logical subscriber fires it too, but by then has received the numbers, so it finds nothing to do.
#
# The only rows without a time that a transaction can see are its own. The lock, which is `locks._COMMITS`, lasts
# until the commit can be seen, and is taken in the order of the collections so that commits cannot deadlock.
_STAMP = """
CREATE OR REPLACE FUNCTION ibldb.stamp_history() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE
    state text := current_setting('ibldb.stamp', true);
    newest uuid;
    own record;
    clock ibldb.clocks;
    numbers bigint := 0;
BEGIN
    IF state = 'probing' THEN
        PERFORM set_config('ibldb.stamp', 'immediate', true);
        RETURN NULL;
    END IF;
    IF (state = 'deferred again' AND TG_OP = 'INSERT')
       OR EXISTS (SELECT FROM ibldb.history WHERE id = NEW.id AND isfinite(at)) THEN
        RETURN NULL;
    END IF;
    SELECT id INTO newest FROM ibldb.history WHERE at IS NULL ORDER BY position DESC LIMIT 1;
    PERFORM set_config('ibldb.stamp', 'probing', true);
    UPDATE ibldb.history SET at = NULL WHERE id = newest AND at IS NULL;
    IF current_setting('ibldb.stamp') = 'immediate' THEN
        SET CONSTRAINTS ibldb.stamp DEFERRED;
        PERFORM set_config('ibldb.stamp', 'deferred again', true);
        UPDATE ibldb.history SET at = NULL WHERE id = newest AND at IS NULL;
        RETURN NULL;
    END IF;
    PERFORM set_config('ibldb.stamp', '', true);

    -- A refit that commits with another change is part of that change.
    DELETE FROM ibldb.history WHERE at IS NULL AND kind = 'refit' AND collection IN (
        SELECT collection FROM ibldb.history WHERE at IS NULL AND role IS NOT NULL AND kind <> 'refit');
    FOR own IN
        SELECT id, collection, role IS NOT NULL AS is_change,
               count(role) OVER (PARTITION BY collection)::bigint AS changes
        FROM ibldb.history WHERE at IS NULL ORDER BY collection, position
    LOOP
        IF clock.collection IS DISTINCT FROM own.collection THEN
            PERFORM pg_advisory_xact_lock(1768057908, own.collection);
            UPDATE ibldb.clocks
            SET number = number + own.changes, at = greatest(clock_timestamp(), at + interval '1 microsecond')
            WHERE collection = own.collection RETURNING * INTO STRICT clock;
            numbers := clock.number - own.changes;
        END IF;
        numbers := numbers + own.is_change::int;
        UPDATE ibldb.history SET at = clock.at, number = CASE WHEN own.is_change THEN numbers END WHERE id = own.id;
    END LOOP;
    RETURN NULL;
END
$$;
REVOKE ALL ON FUNCTION ibldb.stamp_history FROM PUBLIC;

DROP TRIGGER stamp ON ibldb.history;
CREATE CONSTRAINT TRIGGER stamp AFTER INSERT OR UPDATE OF at ON ibldb.history DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW WHEN (NEW.at IS NULL) EXECUTE FUNCTION ibldb.stamp_history();
ALTER TABLE ibldb.history ENABLE ALWAYS TRIGGER stamp;
"""

# The planner never reads a partial index's statistics, and ANALYZE leaves the old ones when it meets no row of the
# index, so they could hold a forgotten value for good. Only dropping the index removes them.
_NO_STATISTICS = """
DO $$
DECLARE
    old record;
BEGIN
    FOR old IN
        SELECT relname, pg_get_indexdef(indexrelid) AS definition
        FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_attribute ON attrelid = c.oid AND attnum = 1
        WHERE relnamespace = 'ibldb'::regnamespace AND relname ~ '^ranges_' AND indkey[0] = 0
          AND attstattarget IS DISTINCT FROM 0
    LOOP
        EXECUTE format('DROP INDEX ibldb.%I', old.relname);
        EXECUTE old.definition;
        EXECUTE format('ALTER INDEX ibldb.%I ALTER COLUMN 1 SET STATISTICS 0', old.relname);
    END LOOP;
END
$$
"""


def upgrade() -> None:
    for statement in (_ORIGIN, _STAMP, _NO_STATISTICS):
        op.get_bind().exec_driver_sql(statement, execution_options={"no_parameters": True})


def downgrade() -> None:
    op.execute("ALTER TABLE ibldb.history DROP origin")
