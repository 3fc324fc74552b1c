"""Instances and their versions can be corrections, and can count from a time. No table is rewritten."""

from alembic import op

revision = "0011"
down_revision = "0010"

_UPGRADE = """
ALTER TABLE ibldb.collections ADD has_corrections boolean NOT NULL DEFAULT false;
DO $$
DECLARE
    own record;
BEGIN
    FOR own IN
        SELECT tablename, generation FROM ibldb.collections JOIN pg_tables
        ON schemaname = 'ibldb' AND tablename IN ('instances_' || id, 'versions_' || id) ORDER BY id, tablename
    LOOP
        EXECUTE format(
            'ALTER TABLE ibldb.%I ADD corrected bigint, ADD counts_from float8, ADD off_sample boolean', own.tablename);
        IF own.generation > 0 AND own.tablename ~ '^instances' THEN
            EXECUTE format('CREATE INDEX ON ibldb.%I (key, corrected) WHERE corrected IS NOT NULL', own.tablename);
        END IF;
    END LOOP;
END
$$
"""

_DOWNGRADE = """
ALTER TABLE ibldb.collections DROP has_corrections;
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN
        SELECT tablename FROM pg_tables WHERE schemaname = 'ibldb' AND tablename ~ '^(instances|versions)_[0-9]+$'
    LOOP
        EXECUTE format(
            'ALTER TABLE ibldb.%I DROP IF EXISTS corrected, DROP IF EXISTS counts_from, DROP IF EXISTS off_sample',
            name);
    END LOOP;
END
$$
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(_UPGRADE, execution_options={"no_parameters": True})


def downgrade() -> None:
    op.get_bind().exec_driver_sql(_DOWNGRADE, execution_options={"no_parameters": True})
