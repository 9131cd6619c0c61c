"""Every failure, said in the reader's language, with a way on."""

from typing import NoReturn

from flask import Flask, current_app, make_response, render_template, request
from flask_babel import gettext as _
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug import Response
from werkzeug.exceptions import HTTPException, SecurityError, ServiceUnavailable

from tutorial.bots.search import SearchBusyError
from tutorial.web.core.db import is_damaged
from tutorial.web.core.links import page_url
from tutorial.web.core.replies import is_htmx, never_stored

# An address and its label.
Link = tuple[str, str]


class RefusedError(HTTPException):
    def __init__(self, status: int, message: str, way_on: Link | None) -> None:
        super().__init__()
        self.code = self.status = status
        self.message = message
        self.way_on = way_on


def refuse(status: int, message: str, way_on: Link | None = None) -> NoReturn:
    """End the request with an error page that shows this translated message."""
    raise RefusedError(status, message, way_on)


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(RefusedError, _refused)
    app.register_error_handler(CSRFError, _bad_token)
    app.register_error_handler(SecurityError, _untrusted_host)
    app.register_error_handler(SearchBusyError, lambda _error: _http_error(ServiceUnavailable(retry_after=5)))
    app.register_error_handler(OperationalError, _database_error)


def error_reply(status: int, message: str, way_on: Link | None = None) -> Response:
    """A page; for htmx the bare sentence, which the page's script shows above what is there."""
    if is_htmx():
        return never_stored(Response(message, status, mimetype="text/plain"))
    if way_on is None and request.method == "POST":
        way_on = (page_url(), _("Back to the page"))
    page = render_template("errors/error.html", title=_title(status), message=message, way_on=way_on)
    return never_stored(make_response(page, status))


def _refused(error: RefusedError) -> Response:
    return error_reply(error.status, error.message, error.way_on)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = error_reply(status, _explanation(status))
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _bad_token(_error: CSRFError) -> Response:
    if request.cookies:
        return error_reply(400, _("This page is out of date, so nothing was changed. Open it again."))
    message = _(
        "Drills, matches and score sheets need cookies to keep your place, and your browser sent none. "
        "Allow cookies for this site, then open the page again. You can read the rules without them."
    )
    return error_reply(400, message)


def _untrusted_host(_error: SecurityError) -> Response:
    # Plain text, because no link can be built for such a host.
    return Response(_("This site does not answer under that name."), 400, mimetype="text/plain")


def _database_error(error: OperationalError) -> Response:
    current_app.logger.error("The database refused: %s", error.orig)
    if is_damaged():
        return error_reply(500, _explanation(500))
    response = error_reply(
        503,
        _(
            "The site's storage is busy or full, so this step was not saved. "
            "Everything before it is safe. Try again in a moment."
        ),
    )
    response.headers["Retry-After"] = "5"
    return response


def _title(status: int) -> str:
    if status == 404:
        return _("Page not found")
    if status in (429, 503):
        return _("One moment, please")
    return _("Something went wrong") if status >= 500 else _("That did not work")


def _explanation(status: int) -> str:
    match status:
        case 403:
            return _("This belongs to someone else, or was started in another browser.")
        case 404:
            return _("There is nothing here. The link may be mistyped, or meant for another browser.")
        case 405:
            return _("This address cannot be opened that way. Use the site's own links and buttons.")
        case 413:
            return _("That is more than the site can take at once. Shorten it and try again.")
        case 414:
            return _("This address is too long.")
        case 429:
            return _("Too many requests have come from your network. Wait a minute and try again.")
        case 503:
            return _("The site is very busy. Try again in a moment.")
        case _ if status >= 500 and is_damaged():
            return _(
                "The site's database is damaged, and some of what was saved may be lost. "
                "Please tell whoever runs this site."
            )
        case _ if status >= 500:
            return _("The fault is ours, not yours. Everything saved so far is safe. Please try again.")
        case _:
            return _("The site could not understand that request, so nothing was changed.")
