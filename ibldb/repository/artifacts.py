"""The bytes of the artifacts that a collection's entry and history refer to."""

from collections import deque
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from ibldb.artifacts import Artifact, resolved
from ibldb.errors import DatabaseError
from ibldb.repository.sessions.session import Binary, Session

# Every artifact that is in use in this process, and the last few besides.
_cache: WeakValueDictionary[str, Artifact] = WeakValueDictionary()
_recent: deque[Artifact] = deque(maxlen=8)


class Lost(Artifact):
    """Stands for one that is missing or damaged. Only its use fails, so that it can still be replaced or dropped."""

    def __init__(self, digest: str) -> None:
        self.digest = digest

    def __getattr__(self, name: str) -> NoReturn:
        if name not in ("data", "_arrays"):
            raise AttributeError(name)
        raise DatabaseError(
            f"The artifact {self.digest[:12]} is missing from ibldb.artifacts, or damaged. "
            "Run `ibldb doctor` for the remedy."
        )

    def __repr__(self) -> str:
        return f"<Artifact {self.digest[:12]}, lost>"


def resolve(session: Session, collection: int, document: Any) -> tuple[Any, bool]:
    """A stored document with its artifacts in place, and whether any of them is `Lost`."""
    found: list[Artifact] = []

    def find(digest: str) -> Artifact:
        found.append(_find(session, collection, digest))
        return found[-1]

    return resolved(document, find), any(isinstance(artifact, Lost) for artifact in found)


def _find(session: Session, collection: int, digest: str) -> Artifact:
    if artifact := _cache.get(digest):
        return artifact
    statement = (
        f"SELECT data FROM {session.schema}.artifacts WHERE collection = $1::int AND digest = $2::text"
    )
    data = session.value(statement, collection, digest)
    if data is None or sha256(data).hexdigest() != digest:
        return Lost(digest)
    return _cached(Artifact.from_bytes(data))


def put_in_force(session: Session, collection: int, wanted: Mapping[str, Artifact]) -> list[str]:
    """Store those that the entry now refers to, and return the digests of those that it no longer does."""
    # Updating a row also keeps `prune`, which holds no lock of the catalog's, away from it.
    held: dict[str, Any] = dict(
        session.rows(
            f"""UPDATE {session.schema}.artifacts SET in_force = digest = ANY($2::text[])
                WHERE collection = $1::int AND (in_force OR digest = ANY($2::text[])) RETURNING digest, in_force""",
            *(collection, list(wanted)),
        )
    )
    for digest in wanted.keys() - held.keys():
        _insert(session, collection, wanted[digest], in_force=True)
    return [digest for digest, in_force in held.items() if not in_force]


def keep(
    session: Session, collection: int, wanted: Mapping[str, Artifact], *, in_force: bool = False
) -> None:
    """Store those that a new entry, or a new row of the history, refers to."""
    statement = (
        f"SELECT true FROM {session.schema}.artifacts WHERE collection = $1::int AND digest = $2::text"
    )
    for digest, artifact in wanted.items():
        if not session.value(f"{statement} FOR KEY SHARE", collection, digest):
            _insert(session, collection, artifact, in_force=in_force)


def _insert(session: Session, collection: int, artifact: Artifact, *, in_force: bool) -> None:
    if not isinstance(artifact, Lost):
        session.rows(
            f"INSERT INTO {session.schema}.artifacts VALUES ($1::int, $2::text, $3::bool, $4::bytea)",
            *(collection, artifact.digest, in_force, Binary(_cached(artifact).data)),
        )


def prune(session: Session, collection: int, among: list[str] | None = None, *, history: bool = True) -> None:
    """Delete those that are not in force, unless the `history` needs them. It needs none of a profile's."""
    table = f"{session.schema}.artifacts"
    unneeded = f"""AND NOT EXISTS (
        SELECT FROM {session.schema}.history WHERE collection = $1 AND strpos(
            coalesce((SELECT string_agg(value::text, '') FROM json_each(entry) WHERE key <> 'profile'), settings::text),
            a.digest) > 0 AND (entry IS NOT NULL OR settings IS NOT NULL))"""
    session.rows(
        f"""DELETE FROM {table} WHERE collection = $1::int AND digest IN (
                SELECT digest FROM {table} a WHERE collection = $1 AND NOT in_force
                AND coalesce(digest = ANY($2::text[]), true) {unneeded * history} FOR UPDATE SKIP LOCKED)""",
        *(collection, among),
    )


def _cached(artifact: Artifact) -> Artifact:
    _cache[artifact.digest] = artifact
    _recent.append(artifact)
    return artifact
