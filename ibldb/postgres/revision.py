"""Which revision of the schema a database has, and whether this release may write to it."""

from ibldb.errors import SetupError
from ibldb.postgres.session import Session

# The newest revision in migrations/. Knowing it here spares most connections the import of Alembic.
HEAD = "0013"


def require_head(session: Session) -> None:
    """`connect` has checked the revision, but the schema may have been upgraded or restored since."""
    if session.is_upgraded:
        return
    revision = revision_of(session)
    if revision != HEAD:
        raise SetupError(
            f"The ibldb schema is at revision {revision}, and changes need {HEAD}. As its owner, run `ibldb migrate`."
        )
    session.is_upgraded = True


def revision_of(session: Session) -> str | None:
    if not session.value(
        "SELECT true FROM pg_tables WHERE (schemaname, tablename) = ('ibldb', 'alembic_version')"
    ):
        return None
    revision: str | None = session.value("SELECT version_num FROM ibldb.alembic_version")
    if revision is not None and not (revision.isdecimal() and revision <= HEAD):
        raise SetupError(
            f"The database's ibldb schema (revision {revision}) is newer than this ibldb ({HEAD}). Upgrade ibldb."
        )
    return revision
