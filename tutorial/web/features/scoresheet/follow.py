"""The read-only page that the other players keep open, and the download."""

from flask import abort, request
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.store.sheets import followed_sheet
from tutorial.web.core.db import db
from tutorial.web.core.errors import refuse
from tutorial.web.core.replies import is_htmx, never_stored, page_or_fragment
from tutorial.web.features.scoresheet.export import sheet_as_csv
from tutorial.web.features.scoresheet.saved import shown
from tutorial.web.features.scoresheet.sheet import Sheet
from tutorial.web.ui.sharing import download


def follow(token: str) -> Response:
    saved = followed_sheet(db(), token)
    if not saved:
        if is_htmx():
            return Response(headers={"HX-Refresh": "true"})
        refuse(404, _("This link no longer shows a score sheet. Ask the scorekeeper for a new one."))
    if is_htmx() and request.args.get("seen") == str(saved.revision):
        return never_stored(Response(status=204))
    return page_or_fragment(
        "scoresheet/follow.html",
        "scoresheet/_follower.html",
        no_store=True,
        paused="paused" in request.args,
        **shown(saved, Sheet.from_json(saved.content)),
    )


def spreadsheet(token: str) -> Response:
    saved = followed_sheet(db(), token) or abort(404)
    text = sheet_as_csv(Sheet.from_json(saved.content))
    return download(text, f"spades-{saved.created_at:%Y-%m-%d}.csv", "text/csv")
