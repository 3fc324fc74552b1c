"""The bytes of the artifacts that a collection's entry and history refer to."""

from collections import deque
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from ibldb.common.artifacts import REFERENCE, Artifact, resolved
from ibldb.common.display import ArtifactText
from ibldb.errors import DatabaseError
from ibldb.postgres.session import Binary, Session

_IS_WHOLE = "encode(sha256(data), 'hex') = digest"
# Every artifact that is in use in this process, and the last few besides.
_cache: WeakValueDictionary[str, Artifact] = WeakValueDictionary()
_recent: deque[Artifact] = deque(maxlen=8)


class Lost(Artifact):
    """Stands for one that is missing or damaged. Only its use fails, so that it can still be replaced or dropped."""

    def __init__(self, digest: str) -> None:
        self.digest, self.text = digest, ArtifactText(f"{digest}:")

    def __getattr__(self, name: str) -> NoReturn:
        if name not in ("data", "_arrays"):
            raise AttributeError(name)
        raise DatabaseError(
            f"The collection's arrays {self.digest[:12]} are missing from ibldb.artifacts, or damaged. "
            f"For the remedy, call doctor()."
        )


def resolve(session: Session, collection: int, document: Any) -> tuple[Any, bool]:
    """A stored document with its artifacts in place, and whether any of them is `Lost`."""
    found: list[Artifact] = []

    def note(digest: str) -> Artifact:
        found.append(find(session, collection, digest))
        return found[-1]

    return resolved(document, note), any(isinstance(artifact, Lost) for artifact in found)


def find(session: Session, collection: int, digest: str) -> Artifact:
    if artifact := _cache.get(digest):
        return artifact
    statement = (
        f"SELECT data FROM {session.schema}.artifacts WHERE collection = $1::int AND digest = $2::text"
    )
    data = session.value(statement, collection, digest)
    if data is None or sha256(data).hexdigest() != digest:
        return Lost(digest)
    return _cached(Artifact.from_bytes(data))


def put_in_force(session: Session, collection: int, wanted: Mapping[str, Artifact]) -> bool:
    """Store those that the entry now refers to. Returns whether it has let go of any."""
    # Updating a row also keeps `prune`, which holds no lock of the catalog's, away from it.
    rows = session.rows(
        f"""UPDATE {session.schema}.artifacts SET in_force = digest = ANY($2::text[])
            WHERE collection = $1::int AND (in_force OR digest = ANY($2::text[]))
            RETURNING digest, in_force AND {_IS_WHOLE}""",
        *(collection, list(wanted)),
    )
    for digest in wanted.keys() - {digest for digest, is_whole in rows if is_whole}:
        _insert(session, collection, wanted[digest], in_force=True)
    return any(digest not in wanted for digest, _ in rows)


def keep(session: Session, collection: int, wanted: Mapping[str, Artifact]) -> None:
    """Store those that a new row of the history refers to."""
    for digest in lost(session, collection, wanted):
        _insert(session, collection, wanted[digest], in_force=False)


def lost(session: Session, collection: int, digests: Collection[str]) -> set[str]:
    """Those of these that are missing or damaged, whatever the cache holds."""
    statement = f"""SELECT digest FROM {session.schema}.artifacts
                    WHERE collection = $1::int AND digest = ANY($2::text[]) AND {_IS_WHOLE}"""
    return set(digests) - set(session.column(statement, collection, list(digests)) if digests else ())


def of_entry(session: Session, collection: int) -> dict[str, str]:
    """The digests that the stored entry refers to, each with its column."""
    statement = f"""SELECT found[1], key FROM {session.schema}.collections c, json_each_text(to_json(c)),
                    regexp_matches(value, '{REFERENCE}', 'g') found WHERE id = $1::int AND key <> 'name'"""
    return dict(session.rows(statement, collection))


def of_history(session: Session, collection: int) -> dict[str, bool]:
    """The digests that the history needs, each with whether it was a setting's value."""
    statement = (
        f"SELECT digest, bool_or(is_setting) FROM ({_needed(session)}) needed GROUP BY digest ORDER BY 1"
    )
    return dict(session.rows(statement, collection))


def prune(session: Session, collection: int, *, history: bool = True) -> None:
    """Delete those that are not in force, unless the collection keeps a `history` that needs them."""
    table = f"{session.schema}.artifacts"
    unneeded = f"AND digest NOT IN (SELECT digest FROM ({_needed(session)}) needed)" * history
    session.rows(
        f"""DELETE FROM {table} WHERE collection = $1::int AND digest IN (
                SELECT digest FROM {table} WHERE collection = $1 AND NOT in_force {unneeded} FOR UPDATE SKIP LOCKED)""",
        collection,
    )


def _needed(session: Session) -> str:
    """A replay searches exactly, so it needs nothing that a past profile refers to."""
    return f"""SELECT found[1] AS digest, settings IS NOT NULL AS is_setting
               FROM {session.schema}.history, json_each_text(coalesce(entry, settings)),
                    regexp_matches(value, '{REFERENCE}', 'g') found
               WHERE collection = $1::int AND key <> 'profile'"""


def _insert(session: Session, collection: int, artifact: Artifact, *, in_force: bool) -> None:
    if not isinstance(artifact, Lost):
        session.rows(
            f"""INSERT INTO {session.schema}.artifacts VALUES ($1::int, $2::text, $3::bool, $4::bytea)
                ON CONFLICT (collection, digest) DO UPDATE SET data = excluded.data""",
            *(collection, artifact.digest, in_force, Binary(_cached(artifact).data)),
        )


def _cached(artifact: Artifact) -> Artifact:
    _cache[artifact.digest] = artifact
    _recent.append(artifact)
    return artifact
