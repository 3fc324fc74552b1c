"""Points on other servers: postgres_fdw reads and writes them, and dblink runs their DDL.

Every shard that a collection has been given has an *anchor*: a foreign server, committed before anything is
built there. Its user mapping is the only place for the password, and it records where leftovers may lie.
Each generation then gets its own copy of the anchor, because postgres_fdw keeps one snapshot per server for a
whole transaction, and an older one would not show the tables that dblink has just filled.
Neither pg_dump nor a logical subscriber minds foreign tables that come and go. A view over them would fail a dump.
"""

import json
import secrets
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cached_property
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import DatabaseError, SetupError, Unavailable, notify
from ibldb.model.encoder import MAX_INDEXED
from ibldb.postgres import locks
from ibldb.postgres.address import Address
from ibldb.postgres.failures import Busy, Disconnected
from ibldb.postgres.session import Session
from ibldb.repository import indexes, points, tables, wire
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes import Index, SearchPlan
from ibldb.repository.migrate import version_numbers
from ibldb.repository.placement.dblink import Link
from ibldb.repository.placement.local import LocalPoints

_SCHEMA = "ibldb_shard"
_SECRETS = ("user", "password", "sslpassword")
_DEFAULTS = {"connect_timeout": "10", "batch_size": "1000", "fetch_size": "2000", "async_capable": "true"}

# DDL takes no parameters, and the text of a failed statement is logged. So the options travel in a setting,
# and the handler keeps the statement that holds them out of the error.
_CREATE_SERVER = """DO $$
DECLARE
    given jsonb := current_setting('ibldb.server');
    name text := given ->> 'name';
BEGIN
    EXECUTE format('DROP SERVER IF EXISTS %I CASCADE', name);
    EXECUTE (SELECT format('CREATE SERVER %I FOREIGN DATA WRAPPER postgres_fdw OPTIONS (%s)', name,
                           string_agg(format('%I %L', key, value), ', ')) FROM jsonb_each_text(given -> 'server'));
    EXECUTE (SELECT format('CREATE USER MAPPING FOR PUBLIC SERVER %I ', name)
                    || coalesce('OPTIONS (' || string_agg(format('%I %L', key, value), ', ') || ')', '')
             FROM jsonb_each_text(given -> 'mapping'));
    PERFORM set_config('ibldb.server', '', true);
EXCEPTION WHEN OTHERS THEN
    RAISE EXCEPTION USING MESSAGE = SQLERRM, ERRCODE = SQLSTATE;
END $$"""

# A shard's transaction lasts as long as the build, whose own limits the primary keeps.
_LIFT_TIMEOUTS = """DO $$ BEGIN
    PERFORM set_config(name, '0', true) FROM pg_settings
    WHERE name ~ '^(statement|transaction|idle_in_transaction_session)_timeout$';
END $$"""

# Reading one row of this view sets `hnsw.ef_search` for the rest of the shard's transaction.
_TUNING_VIEW = f"""CREATE OR REPLACE VIEW {_SCHEMA}.tuning AS
    SELECT breadth, set_config('hnsw.ef_search', breadth::text, true) || set_config('enable_sort', 'off', true)
           || set_config('hnsw.iterative_scan', 'relaxed_order', true) || set_config('jit', 'off', true) AS done
    FROM generate_series(1, 1000) breadth"""


def register(session: Session, entry: Entry, addresses: Sequence[Address]) -> None:
    """Make or renew the anchors."""
    for extension in ("postgres_fdw", "dblink"):
        if not session.value("SELECT true FROM pg_extension WHERE extname = $1", extension):
            try:
                session.run(f"CREATE EXTENSION {extension}")
            except DatabaseError as error:
                raise SetupError(f"{error} As a superuser, run: CREATE EXTENSION {extension};") from None
    is_superuser = session.value("SELECT current_setting('is_superuser')::bool")
    for address in addresses:
        given = address.parameters
        mapping = {name: given[name] for name in _SECRETS if name in given}
        if is_superuser and "password" not in mapping:
            mapping["password_required"] = "false"
        server = (
            _DEFAULTS
            | {name: given[name] for name in given if name not in _SECRETS}
            | {"extensions": "vector"}
        )
        document = {"name": _anchor(entry.id, str(address)), "server": server, "mapping": mapping}
        session.value("SELECT set_config('ibldb.server', $1, true) IS NULL", json.dumps(document))
        session.run(_CREATE_SERVER)
        name = session.value("SELECT quote_literal($1::text)", str(address))
        session.run(f"COMMENT ON SERVER {document['name']} IS {name}")
        # Tried before the commit, so that a mistyped URL never replaces one that works.
        with closing(Link(session, _anchor(entry.id, str(address)), str(address))) as link:
            link.open()


class ShardedPoints(LocalPoints):
    """A build takes one transaction on each shard."""

    is_local = False

    @cached_property
    def _links(self) -> list[Link]:
        return [Link(self._session, _anchor(self._entry.id, shard), shard) for shard in self._entry.shards]

    @cached_property
    def _remote(self) -> list[str]:
        stem = f"{_prefix(self._session, self._entry.id)}{self._entry.generation}_{secrets.randbelow(10**6)}"
        return [f"{stem}_{i}" for i in range(len(self._entry.shards))]

    def create(self) -> None:
        for link in self._links:
            link.open()
            self._prepare(link)
        for link, table in zip(self._links, self._remote, strict=True):
            link.run("BEGIN", _LIFT_TIMEOUTS, *self._table_statements(f"{_SCHEMA}.{table}"))

    def load(self, keys: Sequence[bytes], vectors: NDArray[Any], cells: NDArray[Any] | None = None) -> None:
        homes = points.shard_of(keys, len(self._links))
        for shard, (link, table) in enumerate(zip(self._links, self._remote, strict=True)):
            at = np.flatnonzero(homes == shard)
            chosen = [keys[i] for i in at.tolist()], vectors[at], None if cells is None else cells[at]
            values, types = zip(*points.as_arrays(self._session, self._entry, *chosen), strict=True)
            link.run_formatted(
                f"INSERT INTO {_SCHEMA}.{table} SELECT * FROM unnest({', '.join(f'%L::{kind}' for kind in types)})",
                ", ".join(f"${place}::{kind}" for place, kind in enumerate(types, 3)),
                *values,
            )

    def index(self, index: Index, profile: Profile) -> None:
        for link, table in zip(self._links, self._remote, strict=True):
            link.start(*self._index_statements(f"{_SCHEMA}.{table}", index, profile), "COMMIT")
        for link in self._links:
            link.finish()
        for shard, part in enumerate(tables.part_tables(self._session, self._entry)):
            self._attach(shard, part)

    def drop_index(self) -> None:
        """The index stays, unused: this transaction's own searches hold it until the end."""

    def publish(self) -> None:
        names = [
            part + end for part in tables.part_tables(self._session, self._entry) for end in ("", "_tuning")
        ]
        tables.share_like_instances(self._session, self._entry, *names)

    def close(self) -> None:
        for link in self._links:
            link.close()

    def before_search(self, plan: SearchPlan) -> None:
        """Settings do not travel, so each shard has a view that makes them for the rest of the transaction."""
        if not plan.ef_search:
            return
        if value := indexes.of(self._entry).server_settings(plan).get("hnsw.ef_search"):
            parts = tables.part_tables(self._session, self._entry)
            self._session.run(
                " UNION ALL ".join(f"SELECT done FROM {p}_tuning WHERE breadth = {value}" for p in parts)
            )

    def before_write(self) -> None:
        """The original's clearing of orphans takes no account of a copy."""
        if are_borrowed(self._session, self._entry):
            raise SetupError(
                "This database is a copy, and the collection's points on the shards are the original's. "
                "Call refit() or distribute() to give it its own."
            )

    def trouble(self) -> Unavailable | None:
        for shard, error in failures(self._session, self._entry).items():
            return Unavailable(
                f"The shard {shard} is down or has lost its points ({getattr(error, 'cause', error)}). Start it "
                "again, or call distribute() with working servers to rebuild from the instances."
            )
        return None

    def _columns(self) -> str:
        width = "" if self._geometry.is_line else f"({self._geometry.dimensions})"
        columns = (
            f"key uuid NOT NULL, vector {wire.vector_type(self._session, self._geometry)}{width} NOT NULL"
        )
        if self._entry.profile.cells:
            columns += ", cell int NOT NULL"
        return columns

    def _table_statements(self, table: str) -> list[str]:
        """The table is stored as one on the primary is: see `storage.py`."""
        statements = [
            f"CREATE TABLE {table} ({self._columns()}) WITH (autovacuum_vacuum_scale_factor = 0.05)"
        ]
        if self._geometry.dimensions <= MAX_INDEXED:
            statements.append(f"ALTER TABLE {table} ALTER vector SET STORAGE PLAIN")
        return statements

    def _index_statements(self, table: str, index: Index, profile: Profile) -> list[str]:
        analysed = "key, cell" if profile.cells else "key"
        statements = [f"ALTER TABLE {table} ADD PRIMARY KEY (key)", f"ANALYZE {table} ({analysed})"]
        if definition := index.definition(self._session, self._geometry, "vector", profile):
            statements.append(f"CREATE INDEX {table.partition('.')[2]}_{index.name} ON {table} {definition}")
        return statements

    def _prepare(self, link: Link) -> None:
        home = self._session.pgvector.schema
        ask = "SELECT extnamespace::regnamespace || ' ' || extversion FROM pg_extension WHERE extname = 'vector'"
        if not link.column(ask):
            link.run(f"CREATE SCHEMA IF NOT EXISTS {home}", f"CREATE EXTENSION vector SCHEMA {home}")
        schema, _, version = link.column(ask)[0].rpartition(" ")
        if schema != home or version_numbers(version) < (0, 8):
            raise SetupError(
                f"The shard {link.shard} has pgvector {version} in the schema {schema}. "
                f"It needs 0.8 or later, in {home} as on the primary."
            )
        if link.column(f"SELECT (to_regclass('{_SCHEMA}.tuning') IS NULL)::text") == ["true"]:
            link.run(locks.SHARD_SETUP, f"CREATE SCHEMA IF NOT EXISTS {_SCHEMA}", _TUNING_VIEW)

    def _attach(self, shard: int, part: str) -> None:
        session, entry = self._session, self._entry
        server = f"ibldb_{entry.id}_{entry.generation}_{shard}"
        options = "(SELECT jsonb_object_agg(option_name, option_value) FROM pg_options_to_table({}))".format
        session.value(
            f"""SELECT set_config('ibldb.server', jsonb_strip_nulls(jsonb_build_object('name', $1::text,
                       'server', {options("srvoptions")}, 'mapping', {options("umoptions")}))::text, true) IS NULL
                FROM pg_foreign_server JOIN pg_user_mappings USING (srvname) WHERE srvname = $2 AND umuser = 0""",
            server,
            self._links[shard].anchor,
        )
        source = f"SERVER {server} OPTIONS (schema_name '{_SCHEMA}', table_name '{{}}')".format
        session.run(
            _CREATE_SERVER,
            f"CREATE FOREIGN TABLE {part} ({self._columns()}) {source(self._remote[shard])}",
            f"CREATE FOREIGN TABLE {part}_tuning (breadth int, done text) {source('tuning')}",
        )


def failures(session: Session, entry: Entry) -> dict[str, DatabaseError]:
    """Why each shard that cannot be read cannot."""
    found = {}
    for shard, part in zip(entry.shards, tables.part_tables(session, entry), strict=False):
        try:
            with session.aside():
                session.run(f"SELECT key FROM {part} LIMIT 1")
        except Disconnected:
            raise
        except DatabaseError as error:
            found[shard] = error
    return found


def are_borrowed(session: Session, entry: Entry) -> bool:
    """Whether the points on the shards were built by another database, as after restoring its dump."""
    statement = """SELECT NOT starts_with(option_value, $2) FROM pg_foreign_table, pg_options_to_table(ftoptions)
                   WHERE ftrelid = to_regclass($1) AND option_name = 'table_name'"""
    return bool(session.value(statement, tables.part_tables(session, entry)[0], _prefix(session, entry.id)))


def collections(session: Session) -> list[int]:
    """The collections, dropped ones included, that have anchors."""
    statement = "SELECT DISTINCT split_part(srvname, '_', 2)::int FROM pg_foreign_server WHERE srvname ~ $1"
    return session.column(statement, "^ibldb_[0-9]+_[0-9]+$")


def clear_leftovers(session: Session, collection: int, *, forget: bool = False) -> None:
    """Remove what a collection no longer uses, here and on its shards. `forget` gives up on dead shards."""
    statement = """SELECT srvname::text, obj_description(oid, 'pg_foreign_server') FROM pg_foreign_server
                   WHERE srvname ~ $1 AND pg_has_role(srvowner, 'USAGE')"""
    if not session.rows(statement, f"^ibldb_{collection}_") or not locks.try_catalog(session, collection):
        return
    found = session.rows(
        f"SELECT generation, shards FROM {session.schema}.collections WHERE id = $1", collection
    )
    generation, live = found[0] if found else (0, [])
    for server, _ in session.rows(statement, f"^ibldb_{collection}_(?!{generation}_)[0-9]+_[0-9]+$"):
        with suppress(Busy), locks.waiting_at_most(session, 0.5):
            session.run(f"DROP SERVER {server} CASCADE")
    for anchor, shard in session.rows(statement, f"^ibldb_{collection}_[0-9]+$"):
        is_clear = _clear_shard(Link(session, anchor, shard), collection, quietly=forget)
        if (is_clear or forget) and shard not in live:
            session.run(f"DROP SERVER {anchor} CASCADE")


def _clear_shard(link: Link, collection: int, *, quietly: bool) -> bool:
    """Whether nothing of the collection is left there."""
    session = link.session
    used = session.column(
        "SELECT option_value FROM pg_foreign_table, pg_options_to_table(ftoptions) WHERE option_name = 'table_name'"
    )
    try:
        with session.savepoint():
            link.open()
            there = link.column(
                f"""SELECT tablename FROM pg_tables
                    WHERE schemaname = '{_SCHEMA}' AND tablename ~ '^{_prefix(session, collection)}[0-9_]+$'"""
            )
            link.run(
                "SET lock_timeout = 2000",
                *(f"DROP TABLE {_SCHEMA}.{name}" for name in there if name not in used),
            )
    except Disconnected:
        raise
    except DatabaseError as error:
        if not quietly:
            notify(f"{error} Old points may be left there; `ibldb doctor --fix` clears them once it is back.")
        return False
    finally:
        link.close()
    return not set(there) & set(used)


def _anchor(collection: int, shard: str) -> str:
    return f"ibldb_{collection}_{int(sha256(shard.encode()).hexdigest()[:12], 16)}"


def _prefix(session: Session, collection: int) -> str:
    """Shards may serve several primaries, and a restored copy of this one. None touches another's tables."""
    origin = session.value(
        """SELECT system_identifier || ' ' || oid FROM pg_control_system(), pg_database
           WHERE datname = current_database()"""
    )
    return f"points_{int(sha256(origin.encode()).hexdigest()[:12], 16)}_{collection}_"
