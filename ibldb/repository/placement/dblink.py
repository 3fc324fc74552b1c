"""A dblink connection from the primary to a shard, so that clients need neither its password nor a route."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from ibldb.errors import DatabaseError, Error, Timeout, Unavailable
from ibldb.postgres.failures import Disconnected, ShardFailure
from ibldb.postgres.session import Session


class Link:
    def __init__(self, session: Session, anchor: str, shard: str) -> None:
        self.session, self.anchor, self.shard = session, anchor, shard

    def open(self) -> None:
        # dblink's connections outlive transactions, and a failed one cannot close them.
        self.session.is_reusable = False
        self.close()
        self._call("dblink_connect($1, $1)")

    def run(self, *statements: str) -> None:
        self._call("dblink_exec($1, $2)", ";".join(statements))

    def run_formatted(self, template: str, placeholders: str, *values: object) -> None:
        """Run a statement whose `%L` the primary fills in from the placeholders, which start at $3."""
        self._call(f"dblink_exec($1, format($2, {placeholders}))", template, *values)

    def column(self, query: str) -> list[str]:
        return self._call("dblink($1, $2) AS result (value text)", query)

    def start(self, *statements: str) -> None:
        """Run in the background, until `finish`."""
        self._call("dblink_send_query($1, $2)", ";".join(statements))

    def finish(self) -> None:
        while self._call("dblink_get_result($1) AS result (status text)"):
            pass

    def close(self) -> None:
        with suppress(DatabaseError):
            self.session.rows(
                f"SELECT {self._schema}.dblink_disconnect($1) WHERE $1 = ANY({self._schema}.dblink_get_connections())",
                self.anchor,
            )

    @cached_property
    def _schema(self) -> str:
        statement = "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'dblink'"
        return str(self.session.value(statement))

    def _call(self, function: str, *values: object) -> list[Any]:
        try:
            return self.session.column(f"SELECT * FROM {self._schema}.{function}", self.anchor, *values)
        except (Disconnected, Timeout):
            raise
        except ShardFailure as error:
            raise Unavailable(
                f"The primary cannot reach the shard {self.shard} ({error.cause}). "
                "Check that it is up, and that its URL is right as seen from the primary."
            ) from None
        except Error as error:
            raise DatabaseError(f"On the shard {self.shard}: {error}") from None
