"""Statements and roles beside the product."""

import secrets
from contextlib import contextmanager

import psycopg
from sqlalchemy import make_url

WITHOUT_IDENTITY = """SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind = 'r' AND relpersistence = 'p' AND nspname !~ '^(pg_|information_schema)' AND relreplident <> 'f'
      AND pg_get_replica_identity_index(c.oid) IS NULL"""


def run(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = [connection.execute(statement) for statement in statements][-1]
        return cursor.fetchall() if cursor.description else None


@contextmanager
def role(url):
    name = f"role_{secrets.token_hex(4)}"
    run(url, f"CREATE ROLE {name} LOGIN PASSWORD 'secret'")
    try:
        yield name, make_url(url).set(username=name, password="secret").render_as_string(hide_password=False)
    finally:
        run(url, f"DROP OWNED BY {name} CASCADE", f"DROP ROLE {name}")
