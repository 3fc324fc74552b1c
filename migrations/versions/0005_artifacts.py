"""Artifacts: the arrays that catalog entries refer to, such as a learned distance or the centres of cells."""

from alembic import op

revision = "0005"
down_revision = "0004"

# Floats hardly compress, so the server is spared the attempt.
_ARTIFACTS = """
CREATE TABLE ibldb.artifacts (
    collection integer NOT NULL REFERENCES ibldb.collections ON DELETE CASCADE,
    digest text NOT NULL,
    in_force boolean NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (collection, digest)
);
ALTER TABLE ibldb.artifacts ALTER data SET STORAGE EXTERNAL;
"""

# Whoever could read or change an entry can do the same with its artifacts.
_RIGHTS = """
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('GRANT %s ON ibldb.artifacts TO %s', replace(privilege_type, 'UPDATE', 'INSERT, UPDATE, DELETE'),
                      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
        FROM pg_class, aclexplode(relacl) WHERE oid = 'ibldb.collections'::regclass AND grantee <> relowner
        UNION ALL
        SELECT format('ALTER TABLE ibldb.artifacts OWNER TO %s', relowner::regrole)
        FROM pg_class WHERE oid = 'ibldb.collections'::regclass
    LOOP
        EXECUTE statement;
    END LOOP;
END
$$
"""

# A column may have any number of categories, so those since the last fit are looked up by value.
_CATEGORIES = "CREATE INDEX ix_ibldb_categories_value ON ibldb.categories USING hash (value)"

# A text or a place is one cell whatever its width, and a row's numbers may start with embeddings (see codec.py).
_TEXT_AND_PLACES = """
DO $$
BEGIN
    EXECUTE replace(
        replace(pg_get_functiondef('ibldb.instances'::regproc),
                'sum(width)', $new$sum(CASE kind WHEN 'vector' THEN width ELSE 1 END)$new$),
        'unpack(i.numbers)',
        $new$unpack(CASE WHEN get_byte(i.numbers, 0) < 255 THEN i.numbers ELSE nullif(substr(
            i.numbers, 6 + ('x' || encode(substr(i.numbers, 2, 4), 'hex'))::bit(32)::int), '') END)$new$);
END
$$
"""

# An unlabelled instance holds JSON's null, which SQL could not cast to the type of the other targets.
_NULL_TARGETS = """
DO $$
BEGIN
    EXECUTE replace(pg_get_functiondef('ibldb.instances'::regproc), 'i.target::', 'nullif(i.target, ''null'')::');
END
$$
"""

# Reading an old version needs the changes to the columns since, which are few among the rest.
_SETTINGS_INDEX = (
    "CREATE INDEX ix_ibldb_history_settings ON ibldb.history (collection) WHERE settings IS NOT NULL"
)


def _run(*statements: str) -> None:
    for statement in statements:
        op.get_bind().exec_driver_sql(statement, execution_options={"no_parameters": True})


def upgrade() -> None:
    _run(_ARTIFACTS, _RIGHTS, _NULL_TARGETS, _SETTINGS_INDEX)
    _run(_CATEGORIES, _TEXT_AND_PLACES)


def downgrade() -> None:
    _run(
        "DROP TABLE ibldb.artifacts",
        "DROP INDEX ibldb.ix_ibldb_history_settings, ibldb.ix_ibldb_categories_value",
    )
