"""Runs the revisions, for `ibldb.connect` and for the `alembic` command alike."""

from collections.abc import Mapping
from contextlib import closing
from typing import Any

import sqlalchemy as sa
from alembic import context
from alembic.util import CommandError

from ibldb.errors import Error
from ibldb.postgres.location import Location
from ibldb.repository.migrate import prepared_connection

# The catalog as it should be at the head revision, for `alembic check` and autogenerate.
catalog = sa.MetaData(schema="ibldb")
sa.Table(
    "collections",
    catalog,
    sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("name", sa.Text(collation="C"), nullable=False, unique=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("generation", sa.Integer, nullable=False),
    sa.Column("task", sa.Text),
    *(sa.Column(name, sa.JSON) for name in ("roles", "features", "settings", "encoder")),
    *(sa.Column(name, sa.JSON) for name in ("profile", "calibration", "learning", "shards")),
    sa.Column("has_corrections", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("follow", sa.JSON),
    sa.Column("evidence", sa.JSON),
)
sa.Table(
    "changes",
    catalog,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column(
        "collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("amount", sa.BigInteger, nullable=False),
    sa.Column("shift", sa.ARRAY(sa.Double)),
)
sa.Table(
    "upkeep",
    catalog,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), nullable=False),
    sa.Column("task", sa.Text, nullable=False),
    sa.Column("keys", sa.ARRAY(sa.Uuid)),
    sa.Column("attempts", sa.Integer),
    sa.Column("retry_at", sa.DateTime(timezone=True)),
    sa.Column("error", sa.Text),
    sa.Column("ages", sa.ARRAY(sa.BigInteger)),
    sa.Column("tally", sa.BigInteger),
    sa.Column("reason", sa.Text),
    sa.Index("ix_ibldb_upkeep_collection", "collection", "task"),
)
sa.Table(
    "categories",
    catalog,
    sa.Column(
        "collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("feature", sa.Text, nullable=False),
    sa.Column("value", sa.Text, nullable=False),
    sa.Index("ix_ibldb_categories_value", "value", postgresql_using="hash"),
)
sa.Table(
    "history",
    catalog,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("position", sa.BigInteger, sa.Identity(), nullable=False),
    sa.Column("collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), nullable=False),
    sa.Column("number", sa.BigInteger),
    sa.Column("at", sa.DateTime(timezone=True)),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("count", sa.BigInteger),
    *(sa.Column(name, sa.Text) for name in ("role", "note")),
    *(sa.Column(name, sa.JSON) for name in ("settings", "entry", "categories")),
    sa.Column("origin", sa.BigInteger),
    sa.Index("ix_ibldb_history_at", "collection", "at", "position"),
    sa.Index(
        "ix_ibldb_history_number", "collection", "number", unique=True, postgresql_where="number IS NOT NULL"
    ),
    sa.Index("ix_ibldb_history_start", "collection", unique=True, postgresql_where="kind = 'start'"),
    sa.Index("ix_ibldb_history_settings", "collection", postgresql_where="settings IS NOT NULL"),
    sa.Index("ix_ibldb_history_pending", "collection", postgresql_where="at IS NULL"),
)
sa.Table(
    "clocks",
    catalog,
    sa.Column("collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.BigInteger, nullable=False),
    sa.Column("at", sa.DateTime(timezone=True)),
)
sa.Table(
    "artifacts",
    catalog,
    sa.Column("collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("in_force", sa.Boolean, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)
sa.Table(
    "follows",
    catalog,
    sa.Column("collection", sa.ForeignKey("ibldb.collections.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("fingerprint", sa.Text),
    sa.Column("voteless_changes", sa.BigInteger, nullable=False, server_default="0"),
)
sa.Table(
    "queue",
    catalog,
    sa.Column("collection", sa.Integer, nullable=False),
    sa.Column("key", sa.ARRAY(sa.Text)),
    sa.Column("at", sa.DateTime(timezone=True)),
    sa.Index("ix_ibldb_queue_at", "collection", "at"),
)
sa.Table(
    "row_states",
    catalog,
    sa.Column("collection", sa.ForeignKey("ibldb.follows.collection", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.Text(collation="C"), primary_key=True),
    sa.Column("key", sa.ARRAY(sa.Text), nullable=False),
    sa.Column("needs_decision", sa.Boolean, nullable=False),
    *(sa.Column(name, sa.Text) for name in ("reason", "decision")),
    sa.Column("model", sa.BigInteger, nullable=False),
    sa.Index("ix_ibldb_row_states_model", "collection", "model"),
)


def is_catalog(name: str | None, kind: str, parents: Mapping[Any, str | None]) -> bool:
    """Autogenerate sees neither the application's tables nor those of the collections."""
    if kind == "schema":
        return name == "ibldb"
    return kind != "table" or parents["schema_qualified_table_name"] in catalog.tables


def run(connection: sa.Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=catalog,
        version_table_schema="ibldb",
        include_schemas=True,
        include_name=is_catalog,
    )
    with context.begin_transaction():
        context.run_migrations()


if context.is_offline_mode():
    raise CommandError("Revisions read the catalog, so they need a database. Leave out --sql.")
if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    try:
        with (
            closing(Location(context.config.get_main_option("sqlalchemy.url"))) as location,
            prepared_connection(location.pool) as opened,
        ):
            run(opened)
    except Error as error:
        raise CommandError(str(error)) from None
