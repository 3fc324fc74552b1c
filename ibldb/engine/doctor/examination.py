"""Checks a database and its collections, and on request mends what can be derived again."""

from collections.abc import Iterator
from dataclasses import replace

from ibldb.engine.doctor import checks
from ibldb.engine.doctor.checks import FIX
from ibldb.engine.doctor.repairs import Repair
from ibldb.engine.doctor.results import Checkup, Finding
from ibldb.engine.write import followed, lifecycle
from ibldb.errors import Error, NotFound, SetupError, shown
from ibldb.postgres.builds import as_build, building
from ibldb.postgres.revision import revision_of
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, health, storage, tables
from ibldb.repository.follow import source, trigger
from ibldb.repository.handle import Handle
from ibldb.repository.migrate import version_numbers
from ibldb.repository.placement import shards
from ibldb.repository.view import View

_SOUND_PGVECTOR = "0.8.4"
_RISKS = {
    "fsync": "a power cut can corrupt the database",
    "full_page_writes": "a power cut can corrupt the database",
    "synchronous_commit": "a crash can lose the last acknowledged writes",
    "autovacuum": "deleted instances keep their space and slow the searches",
}


def examine(store: Store, *, fix: bool) -> Checkup:
    fixed: list[str] = []
    findings = store.read(lambda s: [*_server(s), _versions(s), _role(s), *_publications(s)], primary=True)
    try:
        names = store.read(catalog.names, primary=True)
    except SetupError as error:
        remedy = f"Grant it SELECT ON ALL TABLES IN SCHEMA {store.schema}."
        return Checkup(False, [*findings, Finding("error", "rights", str(error), remedy)], fixed)
    for name in names:
        findings += _collection(store, name, fixed if fix else None)
    findings += _leftovers(store, fixed if fix else None)
    return Checkup(all(finding.level != "error" for finding in findings), findings, fixed)


def _server(session: Session) -> Iterator[Finding]:
    off = [name for name in _RISKS if health.setting(session, name) == "off"]
    for name in off:
        remedy = f"Set {name} = on in the server's configuration."
        yield Finding("warning", "server", f"{name} is off, so {_RISKS[name]}.", remedy)
    if not off:
        yield Finding("ok", "server", "Commits are durable, and autovacuum is on.")


def _versions(session: Session) -> Finding:
    installed, offered = health.pgvector_versions(session)
    postgres = health.setting(session, "server_version").split()[0]
    message = f"PostgreSQL {postgres}, pgvector {installed}, ibldb schema {revision_of(session)}."
    if version_numbers(installed) >= version_numbers(_SOUND_PGVECTOR):
        return Finding("ok", "versions", message)
    is_offered = version_numbers(offered) >= version_numbers(_SOUND_PGVECTOR)
    install = "Run" if is_offered else f"Install pgvector {_SOUND_PGVECTOR} or later on the server, then run"
    message += f" Before {_SOUND_PGVECTOR}, pgvector has known faults in building and vacuuming HNSW indexes."
    return Finding("warning", "versions", message, f"{install}: ALTER EXTENSION vector UPDATE;")


def _role(session: Session) -> Finding:
    name, may_create = health.role(session)
    return Finding(
        "ok", "rights", f"The role {name} {'may' if may_create else 'may not'} create collections here."
    )


def _publications(session: Session) -> Iterator[Finding]:
    for name in health.wide_publications(session):
        message = (
            f"The publication {name} takes in every new table, so a new collection stops its subscribers. "
            "Writes and upkeep make no tables, and are safe."
        )
        remedy = (
            "Publish the application's tables by name or by schema. Or else, after each create, restore or upgrade, "
            "make the new tables on every subscriber and refresh its subscription."
        )
        yield Finding("warning", "replication", message, remedy)


def _collection(store: Store, name: str, fixed: list[str] | None) -> list[Finding]:
    """Repairs are made only if there is a list to note them in."""
    try:
        handle = lifecycle.find(store, name)
        if fixed is None:
            return [finding for finding, _ in handle.read(_examine, primary=True)]
        return _mended(handle, fixed)
    except NotFound:
        # It was dropped meanwhile.
        return []
    except Error as error:
        remedy = "Remove that cause, and run `ibldb doctor` again."
        return [Finding("error", "consistency", f"It could not be checked. {error}", remedy, name)]


def _examine(session: Session, view: View) -> list[tuple[Finding, Repair | None]]:
    """The checks read every row, which may take as long as a build."""
    with building(session):
        return checks.examine(session, view.entry)


def _mended(handle: Handle, fixed: list[str]) -> list[Finding]:
    """One repair may settle several findings or uncover more, so each is followed by a fresh look."""
    # Each repair that was tried, with its error if it failed.
    errors: dict[Repair | None, Error | None] = {}
    while True:
        found = handle.read(_examine, primary=True)
        untried = [repair for _, repair in found if repair and repair not in errors]
        if not untried:
            return [_unmended(finding, errors.get(repair)) for finding, repair in found]
        repair = untried[0]
        try:
            repair.run(handle)
        except Error as error:
            errors[repair] = error
        else:
            errors[repair] = None
            fixed.append(f"{repair.done} of {shown(handle.entry.name)}.")


def _unmended(finding: Finding, error: Error | None) -> Finding:
    return replace(finding, remedy=f"The repair failed. {error}") if error else finding


def _leftovers(store: Store, fixed: list[str] | None) -> list[Finding]:
    def look(session: Session) -> list[str]:
        triggers = map(source.trigger_name, trigger.leftovers(session))
        return [*sorted(tables.leftovers(session)), *health.unused_shards(session), *triggers]

    left = store.read(look, primary=True)
    failure = None
    if left and fixed is not None:
        try:
            store.write(as_build(_clear))
            for collection in store.read(trigger.leftovers, primary=True):
                followed.drop_trigger(store, collection)
        except Error as error:
            failure = error
        before = left
        left = store.read(look, primary=True)
        gone = [name for name in before if name not in left]
        if gone:
            fixed.append(f"Cleared the leftovers {', '.join(gone)}.")
    if not left:
        return [Finding("ok", "leftovers", "Nothing is left of past generations or dropped collections.")]
    message = f"Tables, triggers or shards that nothing uses: {', '.join(left)}."
    remedy = f"{FIX} as their owner. It gives up on an unused shard that is down, so start that first."
    return [_unmended(Finding("warning", "leftovers", message, remedy), failure)]


def _clear(session: Session) -> None:
    storage.drop_leftovers(session)
    for collection in shards.collections(session):
        shards.clear_leftovers(session, collection, forget=True)
