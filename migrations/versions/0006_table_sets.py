"""Generations take turns in two fixed sets of tables, where each had tables of its own.

A stored generation stays where it is, with its index, until its collection is next rebuilt. The sets themselves are
made after the upgrade, in a transaction for each collection: a single one would run out of locks.
"""

from alembic import op

revision = "0006"
down_revision = "0005"

# Searches now name the shards' foreign tables. A view that went with them during a dump would fail it.
_DROP_VIEWS = """
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN
        SELECT relname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname = 'ibldb' AND relkind = 'v' AND relname ~ '^points_[0-9]+_[0-9]+$'
          AND (pg_has_role(relowner, 'USAGE') OR pg_has_role(nspowner, 'USAGE'))
    LOOP
        EXECUTE format('DROP VIEW ibldb.%I CASCADE', name);
    END LOOP;
END
$$
"""

_DROP_SETS = """
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN
        SELECT tablename FROM pg_tables
        WHERE schemaname = 'ibldb' AND tablename ~ '^(points|tags)_[0-9]+_(odd|even|[0-9]+)$'
    LOOP
        EXECUTE format('DROP TABLE ibldb.%I CASCADE', name);
    END LOOP;
END
$$
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(_DROP_VIEWS, execution_options={"no_parameters": True})


def downgrade() -> None:
    op.get_bind().exec_driver_sql(_DROP_SETS, execution_options={"no_parameters": True})
