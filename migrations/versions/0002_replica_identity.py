"""A replica identity for the one table that had none, without which a published table refuses deletes."""

from alembic import op

revision = "0002"
down_revision = "0001"


def _run(*statements: str) -> None:
    for statement in statements:
        op.get_bind().exec_driver_sql(statement, execution_options={"no_parameters": True})


def upgrade() -> None:
    # Not a primary key: writers may append the same category at once, and none should wait for another.
    _run("ALTER TABLE ibldb.categories REPLICA IDENTITY FULL")


def downgrade() -> None:
    _run("ALTER TABLE ibldb.categories REPLICA IDENTITY DEFAULT")
