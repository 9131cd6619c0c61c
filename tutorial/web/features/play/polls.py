"""Most polls find nothing new. Those are answered before Flask, which would take most of their time."""

import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from tutorial.store.base import now
from tutorial.store.matches import is_unchanged

_NEWS = re.compile(r"/\w+/play/([0-9a-f]{32})/news")
_REVISION = re.compile(r"revision=([0-9]{1,9})(?:&|$)")


def init_app(app: Flask) -> None:
    """The empty reply tells nothing, so it needs no cookie. `views.news` answers every other poll."""
    site = app.wsgi_app

    def finds_nothing(environ: WSGIEnvironment) -> bool:
        path = environ["REQUEST_METHOD"] == "GET" and _NEWS.fullmatch(environ.get("PATH_INFO", ""))
        if path and (known := _REVISION.match(environ.get("QUERY_STRING", ""))):
            # If the database fails, the view meets that too, and says so.
            with suppress(SQLAlchemyError), app.extensions["database"].connect() as connection:
                return is_unchanged(connection, path[1], int(known[1]), now())
        return False

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not finds_nothing(environ):
            return site(environ, start_response)
        start_response("204 No Content", [("Cache-Control", "no-store")])
        return []

    app.wsgi_app = answer  # type: ignore[method-assign]
