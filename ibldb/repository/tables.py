"""The names of a collection's tables, how SQL reads them, and who may use them. `storage.py` makes them.

Users' names and values reach PostgreSQL as bound parameters, and never in the name of a table.
"""

from collections.abc import Sequence

from ibldb.errors import SetupError, shown
from ibldb.model.encoder import MAX_INDEXED
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry

ROW_COLUMNS = "age, weight, key, id, target, metadata, cells, numbers"
# These are the fields of `Marks`.
MARK_COLUMNS = "corrected, counts_from, off_sample"
MARK_DEFINITIONS = "corrected bigint, counts_from float8, off_sample boolean"
INSTANCE_COLUMNS = f"{ROW_COLUMNS}, {MARK_COLUMNS}"
# The two sets of tables, in which generations take turns.
_SETS = ("even", "odd")


def instances(session: Session, entry: Entry) -> str:
    """For writing. `View.instances` is for reading."""
    return f"{session.schema}.instances_{entry.id}"


def versions(session: Session, entry: Entry) -> str:
    return f"{session.schema}.versions_{entry.id}"


def counter(session: Session, entry: Entry) -> str:
    return f"{session.schema}.counter_{entry.id}"


def takes_turns(entry: Entry) -> bool:
    """Whether the generation is in one of the two sets of tables, and so each of its rows has its number.

    Otherwise it has tables to itself: on shards, or from before revision 0006.
    """
    return not (entry.shards or entry.profile.has_own_tables)


def points_table(session: Session, entry: Entry) -> str:
    return f"{session.schema}.points_{entry.id}_{_suffix(entry)}"


def tags_table(session: Session, entry: Entry) -> str:
    return f"{session.schema}.tags_{entry.id}_{_suffix(entry)}"


def part_tables(session: Session, entry: Entry) -> list[str]:
    """The tables that hold the points: one here, or a foreign table for each shard."""
    stem = f"{session.schema}.points_{entry.id}_{entry.generation}"
    return [f"{stem}_{shard}" for shard in range(len(entry.shards))] or [points_table(session, entry)]


def live(session: Session, entry: Entry) -> list[str]:
    """The tables of points and tags that this entry reads."""
    names = part_tables(session, entry)
    if entry.profile.tags:
        names.append(tags_table(session, entry))
    return names


def of_both_sets(session: Session, entry: Entry) -> list[tuple[str, str]]:
    """Each table after its kind, which is "points" or "tags"."""
    return [
        (kind, f"{session.schema}.{kind}_{entry.id}_{suffix}")
        for suffix in _SETS
        for kind in ("points", "tags")
    ]


def spare(session: Session, entry: Entry) -> list[str]:
    """The tables on this server that may hold the points and tags of past generations."""
    found = session.column(
        """SELECT $1 || '.' || relname FROM pg_class
           WHERE relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = ($1 || '.collections')::regclass)
             AND (relname LIKE 'points\\_' || $2 || '\\_%' OR relname LIKE 'tags\\_' || $2 || '\\_%') AND relkind = 'r'
           ORDER BY 1""",
        session.schema,
        str(entry.id),
    )
    own = () if entry.shards else (points_table(session, entry), tags_table(session, entry))
    return [name for name in found if name not in own]


def vector_column(entry: Entry) -> str:
    """One feature is a `float8`, and vectors that are too wide for a page are stored outside their rows."""
    if not takes_turns(entry):
        return "vector"
    geometry = entry.encoder.geometry
    if geometry.is_line:
        return "line"
    return "vector" if geometry.dimensions <= MAX_INDEXED else "wide"


def parts(session: Session, entry: Entry, alias: str = "points", *, mask: Sequence[int] = ()) -> list[str]:
    """For a FROM clause: the points in each of the `part_tables`, as key, vector and, if they have one, cell."""
    vector = vector_column(entry)
    if mask:
        pgvector = session.pgvector.schema
        vector += f" OPERATOR({pgvector}.*) '{list(mask)}'::{pgvector}.vector"
    columns = f"key, {vector} AS vector, cell" if entry.profile.cells else f"key, {vector} AS vector"
    return [
        f"(SELECT {columns} FROM {table}{_of_generation(entry)}) {alias}"
        for table in part_tables(session, entry)
    ]


def points(session: Session, entry: Entry, alias: str = "points", *, mask: Sequence[int] = ()) -> str:
    """For a FROM clause: all of the `parts`."""
    if not entry.shards:
        return parts(session, entry, alias, mask=mask)[0]
    selects = [f"SELECT * FROM {part}" for part in parts(session, entry, mask=mask)]
    return f"({' UNION ALL '.join(selects)}) {alias}"


def tags(session: Session, entry: Entry, alias: str = "tags") -> str:
    """For a FROM clause, if the profile has tags."""
    return f"(SELECT * FROM {tags_table(session, entry)}{_of_generation(entry)}) {alias}"


def _suffix(entry: Entry) -> str:
    return str(entry.generation) if entry.profile.has_own_tables else _SETS[entry.generation % 2]


def _of_generation(entry: Entry) -> str:
    """A number and not a parameter, so that a prepared plan can use an index of this generation alone."""
    return f" WHERE generation = {entry.generation}" if takes_turns(entry) else ""


def share_like_instances(session: Session, entry: Entry, *new_tables: str) -> None:
    """For tables that come later than the instances, such as a shard's foreign tables."""
    if remedy := why_not_shared(session, entry):
        raise SetupError(f"This role may not make tables for {shown(entry.name)}. {remedy}")
    share_like(session, instances(session, entry), *new_tables)


def share_like(session: Session, model: str, *new_tables: str) -> None:
    """Give new tables the owner and the grants of another, so that they lock nobody out.

    A role that may not give a table away keeps it, and grants the owner every right on it.
    """
    statements = session.column(
        f"""SELECT format('GRANT %s ON %s TO %s', privilege_type, new,
                          CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
            FROM pg_class, aclexplode(relacl), unnest($2::text[]) new
            WHERE oid = $1::regclass AND grantee <> relowner
            UNION ALL
            SELECT format(CASE WHEN {_may_become_owner(session)} THEN 'ALTER TABLE %s OWNER TO %s'
                          ELSE 'GRANT ALL ON %s TO %s' END, new, relowner::regrole)
            FROM pg_class, unnest($2::text[]) new
            WHERE oid = $1::regclass AND pg_get_userbyid(relowner) <> current_user""",
        model,
        list(new_tables),
    )
    if statements:
        session.run(*statements)


def why_not_shared(session: Session, entry: Entry) -> str | None:
    """The reason and the remedy, if the instances' owner could not drop a table that this role made."""
    found = session.rows(
        f"""SELECT relowner::regrole::text, quote_ident(current_user)
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE c.oid = $1::regclass AND NOT {_may_become_owner(session)}
              AND NOT pg_has_role(relowner, nspowner, 'USAGE')""",
        instances(session, entry),
    )
    if not found:
        return None
    owner, role = found[0]
    option = " WITH SET TRUE" if _has_set_option(session) else ""
    return (
        f"It may not SET ROLE to their owner, {owner}, who could then never drop the new table. "
        f"Run: GRANT {owner} TO {role}{option};"
    )


def _has_set_option(session: Session) -> bool:
    return session.connection.info.server_version >= 160000


def _may_become_owner(session: Session) -> str:
    return f"pg_has_role(relowner, '{'SET' if _has_set_option(session) else 'MEMBER'}')"


def size(session: Session, entry: Entry) -> int:
    """Bytes on this server, indexes included."""
    names = [instances(session, entry), *live(session, entry)]
    if entry.settings.history_days:
        names.append(versions(session, entry))
    statement = "SELECT sum(pg_total_relation_size(name::regclass)) FROM unnest($1::text[]) name"
    return int(session.value(statement, names))


def leftovers(session: Session) -> list[str]:
    """The tables of dropped collections, and those that a collection had before revision 0006 and has outlived."""
    return session.column(
        f"""SELECT relname::text FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
            WHERE relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = $1::regclass)
              AND relkind = 'r' AND relname ~ '^(instances|points|tags|versions)_[0-9]+(_[0-9]+|_odd|_even)?$'
              AND (pg_has_role(relowner, 'USAGE') OR pg_has_role(nspowner, 'USAGE'))
              AND regexp_replace(relname, '^[a-z]+_|_(odd|even)$', '', 'g') NOT IN (
                  SELECT unnest(ARRAY[id::text, concat(id, '_', generation)]) FROM {session.schema}.collections)
            ORDER BY 1""",
        f"{session.schema}.collections",
    )
