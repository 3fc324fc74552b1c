"""Checks what the server offers, and installs or upgrades the schema through Alembic."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import cast

import psycopg
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from ibldb.errors import DatabaseError, SetupError
from ibldb.postgres import locks
from ibldb.postgres.builds import building
from ibldb.postgres.failures import LockTimeout, translate
from ibldb.postgres.location import Location, Where
from ibldb.postgres.pool import Pool, engine_on
from ibldb.postgres.revision import HEAD, revision_of
from ibldb.postgres.session import Session
from ibldb.postgres.watchdog import watched
from ibldb.repository import catalog, storage

_alembic = threading.Lock()


def ensure_schema(session: Session, *, migrate: bool) -> None:
    """Return only if the database has this release's schema."""
    _check_postgres(session)
    revision = revision_of(session)
    if revision != HEAD:
        state = "not installed" if revision is None else f"at revision {revision}, not {HEAD}"
        if not migrate:
            raise SetupError(
                f"The ibldb schema is {state}. Run `ibldb migrate`, or connect with migrate=True."
            )
        try:
            # Others' queries would queue behind an upgrade that waits for a long transaction.
            _upgrade(session.pool, lock_timeout_ms=2000 if revision else 0)
        except (SetupError, LockTimeout) as error:
            if revision is None:
                raise
            why = "is in use" if isinstance(error, LockTimeout) else "cannot be upgraded by this connection"
            raise SetupError(
                f"The ibldb schema is {state}, and {why}. As its owner, run `ibldb migrate`."
            ) from None
    _check_pgvector(session)


@contextmanager
def prepared_connection(pool: Pool) -> Iterator[Connection]:
    """A transaction for Alembic, alone among migrators, with the extension and the schema in place."""
    driver = pool.open()
    try:
        with closing(driver), watched(driver), engine_on(driver).begin() as connection:
            session = Session(driver, pool, "ibldb")
            driver.prepare_threshold = None
            session.run("COMMIT", "BEGIN ISOLATION LEVEL READ COMMITTED")
            with building(session):
                locks.for_migration(session)
                _check_postgres(session)
                revision_of(session)
                _install_pgvector(session)
                _create_schema(session)
                # For a role named ibldb ours would be the default schema, which Alembic treats as nameless.
                session.run("SET LOCAL search_path = pg_catalog")
                connection.dialect.default_schema_name = "pg_catalog"
                yield connection
    except DBAPIError as error:
        raise translate(cast(psycopg.Error, error.orig), broken=error.connection_invalidated) from None


def script_folder() -> Path:
    """The revisions: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return next(
        folder for folder in (package / "_migrations", package.parent / "migrations") if folder.is_dir()
    )


def version_numbers(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"\d+", version))


def upgrade_at(where: Where) -> str:
    """Unlike `connect`, wait for the locks, and fail if the newest revision cannot be reached. Returns it."""
    with closing(Location(where)) as location:
        _upgrade(location.pool)
    return HEAD


def _upgrade(pool: Pool, *, lock_timeout_ms: int = 0) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(script_folder()).replace("%", "%%"))
    # Alembic keeps its context in module globals, so threads take turns.
    with _alembic, prepared_connection(pool) as connection:
        if lock_timeout_ms:
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = {lock_timeout_ms}")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    _create_missing_tables(pool)


def _create_missing_tables(pool: Pool) -> None:
    """Those of collections from before revision 0006. One transaction for them all would run out of locks.

    A collection that is busy, or that this role may not change, gets each table when it first needs it.
    """
    with closing(pool.open()) as connection:
        session = Session(connection, pool, "ibldb")
        for name in catalog.names(session):
            session.run("BEGIN ISOLATION LEVEL READ COMMITTED")
            with suppress(SetupError), session.savepoint():
                entry = catalog.find(session, name)
                if entry and locks.try_catalog(session, entry.id):
                    storage.create_missing(session, entry)
            session.run("COMMIT")


def _check_postgres(session: Session) -> None:
    info = session.connection.info
    if info.server_version < 150000:
        raise SetupError(
            f"ibldb needs PostgreSQL 15 or later, not {info.server_version // 10000}. Upgrade it."
        )
    encoding = info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database's encoding is {encoding}. Create one with ENCODING 'UTF8' for ibldb.")


def _check_pgvector(session: Session) -> None:
    if version_numbers(session.pgvector.version) < (0, 8):
        raise SetupError(
            f"ibldb needs pgvector 0.8.0 or later, not {session.pgvector.version}. "
            "Install a newer one on the server, then run: ALTER EXTENSION vector UPDATE;"
        )


def _install_pgvector(session: Session) -> None:
    if not session.value("SELECT true FROM pg_extension WHERE extname = 'vector'"):
        if not session.value("SELECT true FROM pg_available_extensions WHERE name = 'vector'"):
            raise SetupError(
                "The pgvector extension is not installed on this server. Install its package there, "
                "or use ibldb's docker-compose.yml or embedded server."
            )
        try:
            session.run("CREATE EXTENSION vector")
        except SetupError:
            raise SetupError(
                "This database lacks the pgvector extension, and this role may not create it. "
                "As a superuser, run: CREATE EXTENSION vector;"
            ) from None
    _check_pgvector(session)


def _create_schema(session: Session) -> None:
    if session.value("SELECT true FROM pg_namespace WHERE nspname = 'ibldb'"):
        return
    role = session.value("SELECT quote_ident(current_user)")
    try:
        session.run("CREATE SCHEMA ibldb")
    except DatabaseError as error:
        raise SetupError(
            f"Cannot create the schema. {error} An owner of the database can run: "
            f"CREATE SCHEMA ibldb AUTHORIZATION {role};"
        ) from None
