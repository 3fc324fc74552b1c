"""Database URLs, and how to show them without their passwords."""

import re
from dataclasses import dataclass, field
from typing import Self

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ibldb.errors import InvalidInput

_SCHEME = re.compile(r"postgres(ql)?(\+psycopg2?)?://", re.IGNORECASE)
_PREPARE = re.compile(r"(?<=[?&])prepare=([^&]*)&?")
_FORM = "Write it as postgresql://user:password@host:5432/database, with @, / and % in a password %-encoded."


def is_url(where: str) -> bool:
    """Whether this was meant as a URL, even a mistyped one, which must not become a folder's name."""
    return bool(re.search(r"://|^postgres\w*[:+]|:.*@|\b(host|dbname|password)=", where, re.IGNORECASE))


@dataclass(frozen=True)
class Address:
    """Where a server is, in libpq's terms."""

    url: str = field(repr=False)
    parameters: dict[str, str] = field(repr=False)
    prepare: bool = True

    @classmethod
    def parse(cls, url: object) -> Self:
        """No message repeats the URL, since a malformed one may hold its password anywhere."""
        if not isinstance(url, str) or not (scheme := _SCHEME.match(url := url.strip())):
            raise InvalidInput(f"The database URL is not a PostgreSQL URL. {_FORM}")
        url = "postgresql://" + url[scheme.end() :]
        prepare = found[1].lower() if (found := _PREPARE.search(url)) else "on"
        if prepare not in ("on", "off"):
            raise InvalidInput("The URL's prepare parameter must be on or off.")
        try:
            given = conninfo_to_dict(_PREPARE.sub("", url).rstrip("?&"))
        except (psycopg.Error, ValueError):
            given = None
        parameters = {name: str(value) for name, value in (given or {}).items()}
        host, port, database = (parameters.get(name, "") for name in ("host", "port", "dbname"))
        if given is None or "@" in database or re.search("^[^/]*.@", host) or re.search(r"[^\d,]", port):
            raise InvalidInput(f"The database URL cannot be read. {_FORM}")
        return cls(url, parameters, prepare == "on")

    def __str__(self) -> str:
        host, port = self.parameters.get("host", "localhost"), self.parameters.get("port")
        return f"{host}{f':{port}' if port else ''}/{self.parameters.get('dbname', '')}"
