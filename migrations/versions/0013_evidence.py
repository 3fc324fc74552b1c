"""A collection keeps the held-out answers by which it decides what to accept."""

from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.execute("ALTER TABLE ibldb.collections ADD evidence json")


def downgrade() -> None:
    op.execute("ALTER TABLE ibldb.collections DROP evidence")
