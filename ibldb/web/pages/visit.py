"""One request for a page: who asks, about which collection, and how the answer is rendered."""

import json
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlencode

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ibldb.errors import InvalidInput
from ibldb.results import Info, Instance
from ibldb.web import failures
from ibldb.web.access import COOKIE_SECONDS, Keys, Visitor
from ibldb.web.pages import display
from ibldb.web.pages.office import Desk, Entry, Message, Office, Room
from ibldb.web.permitted import Id, Permitted
from ibldb.web.service import Service

UNLABELLED = {"$labelled": False}
WAITING = 202
"""The status of a page whose work goes on in the background. The script asks again until it is another."""
_HELD_SECONDS = 300
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")

router = APIRouter(include_in_schema=False)
_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("ibldb.web"),
    autoescape=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(display.FILTERS)


class Visit:
    """A page about a collection gets it from the parameter `c`, which can hold any name."""

    collection: Permitted
    info: Info
    room: Room

    def __init__(self, request: Request, visitor: Visitor) -> None:
        self.request = request
        self.visitor = visitor
        self.access = visitor.access
        self.service: Service = request.app.state.service
        self.office: Office = request.app.state.office
        self.desk: Desk = self.office.desk(visitor.id)
        self.name = request.query_params.get("c")
        self.is_open = False
        self.waiting = 0
        self.fields: Any = request.query_params

    async def open(self) -> None:
        self.collection, self.info = await self.service.open(
            self.access, self.name or "", self.service.seconds
        )
        self.room = self.office.room(self.collection)
        self.is_open = True
        if self.predicts:
            self.waiting = await self.collection.count(UNLABELLED)

    @property
    def predicts(self) -> bool:
        return self.info.task in ("classification", "regression")

    @property
    def target(self) -> str:
        """What the pages call the target."""
        return display.heading(self.info.target or "answer")

    @property
    def may_relabel(self) -> bool:
        return self.predicts and self.why_no_changes is None

    @property
    def may_add(self) -> bool:
        """Whether rows can be added and discarded. Those of a followed table come and go there."""
        return self.may_relabel and not self.info.follows

    @property
    def why_no_changes(self) -> str | None:
        if self.access.read_only:
            return "You can look, but not change anything."
        if self.info.follows and not self.info.write_back:
            return f"These rows come from the table {self.info.follows}, and are changed there."
        return None

    @property
    def last_change(self) -> Entry | None:
        """The visitor's latest that still stands, which the undo key takes back."""
        own = (entry for entry in self.room.journal if entry.visitor == self.visitor.id)
        return next((entry for entry in own if entry.kind != "undo" and not entry.is_undone), None)

    def text(self, name: str) -> str:
        value = self.fields.get(name, "")
        return value.strip() if isinstance(value, str) else ""

    def value(self, name: str) -> Any:
        """An id or a target, which forms carry as JSON so that it keeps its type."""
        return display.from_json(self.text(name)) if self.text(name) else None

    def number(self, name: str) -> float | None:
        """As a person has typed it."""
        text = self.text(name)
        if text and not _NUMBER.fullmatch(text):
            raise InvalidInput(
                f"“{text[:40]}” is not a number. Write it like 1234.5, without marks for thousands."
            )
        return float(text) if text else None

    def whole_number(self, name: str) -> int | None:
        value = self.value(name)
        if value is not None and not (type(value) is int and 0 < value < 2**53):
            raise InvalidInput("This address is not complete. Go back, and try again.")
        return value

    async def row(self, instance_id: Id | None) -> Instance:
        found = await self.collection.find(ids=[] if instance_id is None else [instance_id])
        if not found:
            raise HTTPException(404, "This row is not there. It may have been deleted.")
        return found[0]

    def hold(self, instance_id: Id) -> None:
        """Show this row to this visitor next, and for a while to no other."""
        self.room.held[self.visitor.id] = instance_id, time.monotonic() + _HELD_SECONDS

    def link(self, page: str, /, **parameters: Any) -> str:
        given = {name: value for name, value in parameters.items() if value not in (None, "")}
        return f"/{page}?{urlencode({'c': self.name} | given)}"

    def row_link(self, instance_id: Id, back: str | None = None) -> str:
        return self.link("review", id=json.dumps(instance_id), back=back)

    @property
    def here(self) -> str:
        return f"{self.request.url.path}?{self.request.url.query}"

    @property
    def is_poll(self) -> bool:
        """Whether the script only asks if the wait is over. What a person should see is then kept for the next page."""
        return "x-poll" in self.request.headers

    def back(self, page: str = "review") -> str:
        """Where the form came from, if that is a page of this server."""
        return own_address(self.text("back")) or self.link(page)

    def tell(self, text: str, *, is_warning: bool = False) -> None:
        self.desk.messages = [*self.desk.messages[-2:], Message(text, is_warning)]

    def render(self, template: str, status: int = 200, **values: Any) -> Response:
        messages = self.desk.messages
        if status != WAITING and not self.is_poll:
            self.desk.messages = []
        return render(template, status, visit=self, messages=messages, **values)

    def render_waiting(self, tab: str, title: str, text: str) -> Response:
        return self.render("waiting.html", WAITING, tab=tab, title=title, text=text)


def render(template: str, status: int = 200, **values: Any) -> Response:
    page = _templates.get_template(template).render({"visit": None, "messages": []} | values)
    return HTMLResponse(page.encode(errors="replace"), status)


def own_address(address: str) -> str | None:
    return address if re.fullmatch(r"/[a-z]*(\?[!-~]*)?", address) else None


def redirect(address: str) -> Response:
    return RedirectResponse(address, 303)


def failure_page(request: Request, failure: HTTPException, visit: Visit | None = None) -> Response:
    return render("failure.html", failure.status_code, visit=visit, failure=failure, method=request.method)


def signed_in(request: Request, visitor: Visitor, address: str) -> Response:
    keys: Keys = request.app.state.keys
    response = redirect(address)
    response.set_cookie(
        keys.cookie_name,
        keys.cookie(visitor),
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.headers.get("x-forwarded-proto") == "https",
    )
    return response


def new_visitor(request: Request, token: str) -> Visitor | None:
    access = request.app.state.keys.access(token)
    return Visitor(secrets.token_hex(8), access) if access else None


Handler = Callable[[Visit], Awaitable[Response]]


def page(method: str, path: str, *, has_collection: bool = True) -> Callable[[Handler], Handler]:
    """Serve a function to visitors who have signed in. A link with a token signs in, and then loses the token."""

    def register(handler: Handler) -> Handler:
        async def endpoint(request: Request) -> Response:
            keys: Keys = request.app.state.keys
            if method == "GET" and "token" in request.query_params:
                return _follow_link(request)
            visitor = keys.visitor(request.cookies.get(keys.cookie_name, ""))
            if visitor is None:
                return render("sign_in.html", 401, is_wrong=False, back=_without_token(request))
            visit = Visit(request, visitor)
            try:
                async with request.form(max_files=1) as form, visit.service.deadline(visit.service.seconds):
                    if method == "POST":
                        visit.fields = form
                    if has_collection:
                        await visit.open()
                    failures.collect_notices()
                    return await handler(visit)
            except ClientDisconnect:
                raise
            except Exception as error:
                return failure_page(request, failures.as_http(error), visit)

        router.add_route(path, endpoint, [method], include_in_schema=False)
        return handler

    return register


def _follow_link(request: Request) -> Response:
    visitor = new_visitor(request, request.query_params["token"])
    if visitor is None:
        return render("sign_in.html", 401, is_wrong=True, back=_without_token(request))
    return signed_in(request, visitor, _without_token(request))


def _without_token(request: Request) -> str:
    if request.method != "GET":
        return "/"
    query = urlencode([(name, value) for name, value in request.query_params.items() if name != "token"])
    return f"{request.url.path}?{query}" if query else request.url.path
