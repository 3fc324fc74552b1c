"""A collection can follow a table: a queue of its changed keys, and the state of its rows without a label."""

from alembic import op

revision = "0012"
down_revision = "0011"

# The application's transactions insert into the queue, so nothing there may make them wait or fail. It has no
# foreign key and no unique index, and VACUUM never locks it to give pages back.
_TABLES = """
ALTER TABLE ibldb.collections ADD follow json;

CREATE TABLE ibldb.follows (
    collection integer PRIMARY KEY REFERENCES ibldb.collections ON DELETE CASCADE,
    fingerprint text,
    voteless_changes bigint NOT NULL DEFAULT 0
);

CREATE TABLE ibldb.queue (collection integer NOT NULL, key text[], at timestamptz)
WITH (vacuum_truncate = off, toast.vacuum_truncate = off, autovacuum_vacuum_scale_factor = 0);
CREATE INDEX ix_ibldb_queue_at ON ibldb.queue (collection, at);
ALTER TABLE ibldb.queue REPLICA IDENTITY FULL, ALTER key SET STATISTICS 0;

CREATE TABLE ibldb.row_states (
    collection integer NOT NULL REFERENCES ibldb.follows ON DELETE CASCADE,
    id text COLLATE "C" NOT NULL,
    key text[] NOT NULL,
    needs_decision boolean NOT NULL,
    reason text,
    decision text,
    model bigint NOT NULL,
    PRIMARY KEY (collection, id)
);
CREATE INDEX ix_ibldb_row_states_model ON ibldb.row_states (collection, model);
ALTER TABLE ibldb.row_states ALTER id SET STATISTICS 0, ALTER key SET STATISTICS 0,
    ALTER reason SET STATISTICS 0, ALTER decision SET STATISTICS 0;

CREATE VIEW ibldb.set_aside AS
SELECT name AS collection, key, reason FROM ibldb.row_states JOIN ibldb.collections c ON c.id = collection
WHERE reason IS NOT NULL;
"""

# Whoever could read or keep the record of upkeep can do the same here.
_RIGHTS = """
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        WITH made (name) AS (VALUES ('ibldb.follows'), ('ibldb.queue'), ('ibldb.row_states'), ('ibldb.set_aside'))
        SELECT format('GRANT %s ON %s TO %s', privilege_type, name,
                      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
        FROM made, pg_class, aclexplode(relacl) WHERE oid = 'ibldb.upkeep'::regclass AND grantee <> relowner
        UNION ALL
        SELECT format('ALTER TABLE %s OWNER TO %s', name, relowner::regrole)
        FROM made, pg_class WHERE oid = 'ibldb.upkeep'::regclass
    LOOP
        EXECUTE statement;
    END LOOP;
END
$$
"""

_DOWNGRADE = """
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN SELECT proname FROM pg_proc WHERE pronamespace = 'ibldb'::regnamespace AND proname ~ '^follow_[0-9]+$'
    LOOP
        EXECUTE format('DROP FUNCTION ibldb.%I CASCADE', name);
    END LOOP;
END
$$;
DROP VIEW ibldb.set_aside;
DROP TABLE ibldb.row_states, ibldb.queue, ibldb.follows;
ALTER TABLE ibldb.collections DROP follow;
"""


def _run(*statements: str) -> None:
    for statement in statements:
        op.get_bind().exec_driver_sql(statement, execution_options={"no_parameters": True})


def upgrade() -> None:
    _run(_TABLES, _RIGHTS)


def downgrade() -> None:
    _run(_DOWNGRADE)
