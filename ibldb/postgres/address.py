"""Database URLs, and how to show them without their passwords."""

import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import quote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from ibldb.errors import InvalidInput

_SCHEME = re.compile(r"postgres(ql)?(\+psycopg2?)?://", re.IGNORECASE)
_PREPARE = re.compile(r"(?<=[?&])prepare=([^&]*)&?")
_FORM = "Write it as postgresql://user:password@host:5432/database, with @, / and % in a password %-encoded."
_FOREIGN = f"The database URL is not a PostgreSQL URL. {_FORM}"
_UNREADABLE = f"The database URL cannot be read. {_FORM}"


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
        text = url.strip() if isinstance(url, str) else ""
        scheme = _SCHEME.match(text)
        if scheme is None:
            raise InvalidInput(_FOREIGN)
        names_driver = scheme[2] is not None
        query = text.partition("?")[2]
        text = "postgresql://" + text[scheme.end() :]
        # SQLAlchemy's spellings of a space and of several hosts, which libpq would misread.
        if (names_driver and "+" in query) or len(re.findall("(?:^|&)host=", query)) > 1:
            text = _for_libpq(text)
        text = text.replace(" ", "%20")
        found = _PREPARE.search(text)
        prepare = found[1].lower() if found else "on"
        if prepare not in ("on", "off"):
            raise InvalidInput("The URL's prepare parameter must be on or off.")
        return cls(text, _parameters(_PREPARE.sub("", text).rstrip("?&")), prepare == "on")

    @classmethod
    def of_engine(cls, url: URL) -> Self:
        """From the URL's fields: SQLAlchemy's text of them is not libpq's."""
        if url.get_backend_name() != "postgresql":
            raise InvalidInput(_FOREIGN)
        address = cls.parse(_for_libpq(url))
        if not address.parameters.keys() & {"host", "hostaddr", "dbname", "service"}:
            raise InvalidInput(
                "The Engine's URL names no host or database, so db.url and pickles would lead to another server. "
                "Put the address in the URL given to create_engine, also beside creator= or connect_args=."
            )
        return address

    def __str__(self) -> str:
        place = self.parameters.get("host", "localhost")
        if self.parameters.get("port"):
            place += f":{self.parameters['port']}"
        return f"{place}/{self.parameters.get('dbname', '')}"


def _parameters(url: str) -> dict[str, str]:
    """As libpq reads the URL. The error is raised outside the handler, as libpq's own may quote the password."""
    try:
        given = None if "\0" in url else conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        given = None
    if given is None:
        raise InvalidInput(_UNREADABLE)
    parameters = {name: str(value) for name, value in given.items()}
    host, port, database = (parameters.get(name, "") for name in ("host", "port", "dbname"))
    # libpq takes the rest of a password with a bare @ or / for one of these, which messages would then show.
    if "@" in database or re.search("^(?!/)[^/]*.@", host) or re.search(r"[^\d,]", port):
        raise InvalidInput(_UNREADABLE)
    return parameters


def _for_libpq(url: URL | str) -> str:
    """A SQLAlchemy URL as libpq's, with the parameters that SQLAlchemy would connect by."""
    try:
        url = make_url(url).set(drivername="postgresql+psycopg")
        given = url.get_dialect()().create_connect_args(url)[1]
        # Of a repeated parameter, libpq takes the last.
        rest = {name: str(value[-1] if isinstance(value, tuple) else value) for name, value in given.items()}
        user, password, database = (quote(rest.pop(name, ""), "") for name in ("user", "password", "dbname"))
        login = f"{user}:{password}" if password else user
        if login:
            login += "@"
        # Folders, IPv6 addresses and lists stay in the query, where SQLAlchemy can read them too.
        host = rest.pop("host") if re.fullmatch(r"[\w.-]+", rest.get("host", "")) else ""
        port = f":{rest.pop('port')}" if host and "port" in rest else ""
        return f"postgresql://{login}{host}{port}/{database}?{urlencode(rest, quote_via=quote)}".rstrip("?")
    except (ArgumentError, ValueError):
        raise InvalidInput(_UNREADABLE) from None
