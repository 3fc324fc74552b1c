"""The pages for people. Each module adds its own to the router."""

from ibldb.web.pages import ask, history, overview, review, rows, sign_in, suspects, upload  # noqa: F401
from ibldb.web.pages.visit import failure_page, router

__all__ = ["failure_page", "router"]
