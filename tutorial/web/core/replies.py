"""One address answers with a whole page, or with the fragment of it that htmx swaps in."""

from secrets import token_hex

from flask import Flask, g, make_response, redirect, render_template, request
from werkzeug import Response

from tutorial.web.core.cookies import remember


def init_app(app: Flask) -> None:
    app.after_request(_add_cache_headers)


def is_htmx() -> bool:
    return request.headers.get("HX-Request") == "true"


def page_or_fragment(
    page: str, fragment: str, /, *, status: int = 200, no_store: bool = False, **context: object
) -> Response:
    """Render `fragment` for htmx, else `page`. Only a page gets `status`: htmx would not swap an error."""
    g.unstored = no_store
    response = make_response(render_template(fragment if is_htmx() else page, **context))
    response.status_code = 200 if is_htmx() else status
    return response


def unstored_page(template: str, status: int = 200, /, **context: object) -> Response:
    g.unstored = True
    return make_response(render_template(template, **context), status)


def see_other(url: str) -> Response:
    """Send the browser to another page after a post, whether or not htmx made it."""
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)


def never_stored(response: Response) -> Response:
    """Keep Back from showing a position that has passed."""
    response.headers["Cache-Control"] = "no-store"
    return response


def shows_stored_data() -> bool:
    """True of a page that can go out of date, or that is one learner's own. Back must load it afresh."""
    return bool(g.get("unstored") or "learner_id" in g)


def _add_cache_headers(response: Response) -> Response:
    headers = response.headers
    if headers.get("Content-Type", "").startswith("text/html"):
        headers["Vary"] = ", ".join(["HX-Request, Cookie", *headers.getlist("Vary")])
    headers.setdefault("Cache-Control", "no-store" if shows_stored_data() else "private, no-cache")
    if request.method == "POST" and response.status_code == 303:
        # Chrome keeps no-store pages for Back until a cookie changes. This serves where back.js cannot run.
        remember(response, "spades_saved", token_hex(4))
    return response
