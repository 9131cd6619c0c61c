"""Pages that depend only on the language, the rules and the deck are rendered and compressed once."""

import gzip
from collections.abc import Callable, Hashable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from flask import Response, current_app, request
from flask.sansio.app import App

from tutorial.web.core.suit_colours import current_deck
from tutorial.web.core.visitor import current_rules

MAX_PAGES = 128


class _Page(NamedTuple):
    plain: bytes
    compressed: bytes
    etag: str


def init_app(app: App) -> None:
    app.extensions["rendered_pages"] = lru_cache(MAX_PAGES)(_render)


def cached_page(render: Callable[..., str], *arguments: Hashable) -> Response:
    """`render(*arguments)` may depend on the address, the rules and the deck, and on nothing else."""
    variant = (
        request.scheme,
        request.host,
        request.script_root,
        request.full_path,
        current_rules(),
        current_deck(),
    )
    page: _Page = current_app.extensions["rendered_pages"](render, arguments, variant)
    headers = {"ETag": f'W/"{page.etag}"', "Vary": "Accept-Encoding"}
    if "If-None-Match" in request.headers and request.if_none_match.contains_weak(page.etag):
        return Response(status=304, headers=headers)
    if request.accept_encodings["gzip"]:
        return Response(page.compressed, headers={**headers, "Content-Encoding": "gzip"})
    return Response(page.plain, headers=headers)


def _render(render: Callable[..., str], arguments: tuple[Hashable, ...], _variant: Hashable) -> _Page:
    plain = render(*arguments).encode()
    return _Page(plain, gzip.compress(plain), sha256(plain).hexdigest()[:20])
