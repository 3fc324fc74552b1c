"""Who may do what. Limited tokens and cookies are signed with the server's own token, so none is stored."""

import hashlib
import hmac
import json
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import astuple, dataclass
from typing import Any

from ibldb.errors import InvalidInput, shown

COOKIE_SECONDS = 7 * 24 * 3600
LONGEST_NAME = 100


@dataclass(frozen=True)
class Access:
    """What a token allows. The server's own allows everything."""

    read_only: bool = False
    tenant: str | None = None
    name: str | None = None
    """Who acts, for the notes of the history."""

    def __post_init__(self) -> None:
        for what, value in (("A tenant", self.tenant), ("A name", self.name)):
            if value is not None and not (
                value.strip() and value.isprintable() and len(value) <= LONGEST_NAME
            ):
                raise InvalidInput(f"{what} is 1 to {LONGEST_NAME} printable characters, not {shown(value)}.")


@dataclass(frozen=True)
class Visitor:
    """A browser that has signed in."""

    id: str
    access: Access


class Keys:
    """Makes and checks tokens and cookies."""

    def __init__(self, secret: str) -> None:
        self._secret = _encoded(secret)
        # A slow hash, so that whoever holds a limited token cannot quickly try out guesses at the server's.
        self._key = hashlib.scrypt(self._secret, salt=b"ibldb serve", n=2**14, r=8, p=1)
        # Browsers share a host's cookies among all its ports, so each server needs a name of its own.
        self.cookie_name = f"ibldb_{hashlib.sha256(self._key).hexdigest()[:8]}"

    def token(self, access: Access) -> str:
        return self._signed("token", astuple(access))

    def access(self, token: str) -> Access | None:
        if hmac.compare_digest(_encoded(token), self._secret):
            return Access()
        fields = self._verified("token", token)
        return Access(*fields) if fields else None

    def cookie(self, visitor: Visitor) -> str:
        return self._signed("cookie", [int(time.time()), visitor.id, *astuple(visitor.access)])

    def visitor(self, cookie: str) -> Visitor | None:
        fields = self._verified("cookie", cookie)
        if fields is None:
            return None
        made_at, visitor_id, *access = fields
        return Visitor(visitor_id, Access(*access)) if time.time() < made_at + COOKIE_SECONDS else None

    def _signed(self, purpose: str, fields: object) -> str:
        body = _base64(json.dumps(fields).encode())
        return f"{body}.{self._signature(purpose, body)}"

    def _verified(self, purpose: str, text: str) -> Any:
        body, _, signature = text.partition(".")
        if not hmac.compare_digest(_encoded(signature), self._signature(purpose, body).encode()):
            return None
        return json.loads(urlsafe_b64decode(f"{body}=="))

    def _signature(self, purpose: str, body: str) -> str:
        return _base64(hmac.digest(self._key, _encoded(f"{purpose}.{body}"), "sha256"))


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
