"""Trading a token for a cookie, and giving a name for the history."""

from dataclasses import replace

from fastapi import Request, Response

from ibldb.web.access import Visitor
from ibldb.web.pages.visit import Visit, new_visitor, own_address, page, redirect, render, router, signed_in


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    form = await request.form(max_files=0)
    token, name, back = (str(form.get(field, "")).strip() for field in ("token", "name", "back"))
    visitor = new_visitor(request, token)
    if visitor is None:
        return render("sign_in.html", 401, is_wrong=True, back=back)
    return signed_in(request, _named(visitor, name), own_address(back) or "/")


@page("POST", "/name", has_collection=False)
async def give_name(visit: Visit) -> Response:
    return signed_in(
        visit.request, _named(visit.visitor, visit.text("name")), own_address(visit.text("back")) or "/"
    )


@page("POST", "/sign-out", has_collection=False)
async def sign_out(visit: Visit) -> Response:
    response = redirect("/")
    response.delete_cookie(visit.request.app.state.keys.cookie_name)
    return response


def _named(visitor: Visitor, name: str) -> Visitor:
    """A name that the token has, or that was given before, stays."""
    return replace(visitor, access=replace(visitor.access, name=visitor.access.name or name or None))
