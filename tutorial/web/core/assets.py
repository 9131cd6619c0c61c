"""Static files: named by their content, and cached for good."""

import mimetypes
from pathlib import Path

from flask import Flask, abort, current_app, request
from werkzeug import Response

from tutorial.web.core import htmx
from tutorial.web.core.compression import FixedBody
from tutorial.web.core.settings import Settings

_STATIC = Path(__file__).parents[1] / "static"
_HTMX = "js/htmx.min.js"
# Python's own table, because the system's can be wrong: Windows may call scripts text/plain.
_TYPES = mimetypes.MimeTypes()


def init_app(app: Flask) -> None:
    settings: Settings = app.extensions["settings"]
    files = (path for path in _STATIC.rglob("*") if path.is_file())
    assets = {path.relative_to(_STATIC).as_posix(): FixedBody(path.read_bytes()) for path in files}
    if script := htmx.kept_copy(settings.htmx_file):
        assets[_HTMX] = FixedBody(script)
    app.extensions["assets"] = assets
    app.add_url_rule("/static/<fingerprint>/<path:name>", "asset", _serve)


def htmx_sources() -> dict[str, str | None]:
    """Where a page may load htmx from."""
    return {
        "cdn": htmx.CDN_URL if current_app.extensions["settings"].htmx_cdn else None,
        "fallback": asset_url(_HTMX) if _HTMX in current_app.extensions["assets"] else None,
        "integrity": htmx.INTEGRITY,
    }


def asset_url(name: str) -> str:
    return f"{request.script_root}/static/{current_app.extensions['assets'][name].fingerprint}/{name}"


def _serve(fingerprint: str, name: str) -> Response:
    asset: FixedBody = current_app.extensions["assets"].get(name) or abort(404)
    response = asset.response(_TYPES.guess_type(name)[0] or "application/octet-stream")
    # A page from before an upgrade still gets its file, but must not keep it under the old name.
    current = fingerprint == asset.fingerprint
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if current else "no-store"
    return response
