"""Pages that depend only on the language, the rules and the deck are rendered once."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from flask import Response, current_app, request
from flask.sansio.app import App

from tutorial.web.core.compression import FixedBody
from tutorial.web.core.suit_colours import current_deck
from tutorial.web.core.visitor import rules_cookies

MAX_PAGES = 128


def init_app(app: App) -> None:
    app.extensions["rendered_pages"] = lru_cache(MAX_PAGES)(_render)


def cached_page(render: Callable[..., str], *arguments: Hashable) -> Response:
    """`render(*arguments)` may depend on the address, the rules and the deck, and on nothing else."""
    variant = (
        request.scheme,
        request.host,
        request.script_root,
        request.full_path,
        rules_cookies(),
        current_deck(),
    )
    page: FixedBody = current_app.extensions["rendered_pages"](render, arguments, variant)
    is_held = "If-None-Match" in request.headers and request.if_none_match.contains_weak(page.fingerprint)
    response = Response(status=304) if is_held else page.response("text/html")
    response.headers["ETag"] = f'W/"{page.fingerprint}"'
    return response


def _render(render: Callable[..., str], arguments: tuple[Hashable, ...], _variant: Hashable) -> FixedBody:
    return FixedBody(render(*arguments).encode())
