"""The keeper's page: entering, correcting and removing deals.

Every form carries the revision that it was drawn from. A repeated post finds its work done. A stale one
changes nothing, and its figures are shown again.
"""

from flask import abort, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.store.sheets import SavedSheet
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other, unstored_page
from tutorial.web.features.scoresheet.forms import Form, Problem
from tutorial.web.features.scoresheet.names import Names
from tutorial.web.features.scoresheet.saved import load, save, sheet_url, shown
from tutorial.web.features.scoresheet.sheet import Entry, Sheet, SheetDeal
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.sharing import qr_code


def show(sheet_id: str) -> Response:
    return _sheet_page(*load(sheet_id), Form({}))


def enter(sheet_id: str) -> Response:
    """Take the bids of the current deal, or else its tricks."""
    saved, sheet = load(sheet_id)
    form, deal = Form(request.form, Names(sheet.names)), sheet.current
    if deal and _is_fresh(saved):
        entry = Entry(deal.entry.bids, form.tricks()) if deal.entry else Entry(form.legal_bids(deal))
        if form.problems:
            return _sheet_page(saved, sheet, form, status=422)
        save(sheet_id, saved.revision, sheet.with_entry(deal.number, entry))
    saved, sheet = load(sheet_id)
    if not _is_on_the_sheet(sheet.deal(read_number(request.form.get("number")) or 0)):
        return _stale_page(saved, sheet)
    return _sheet_page(saved, sheet, Form({})) if is_htmx() else see_other(sheet_url(sheet_id))


def correction(sheet_id: str, number: int) -> Response:
    saved, sheet = load(sheet_id)
    deal = sheet.deal(number)
    if not deal or not deal.entry:
        abort(404)
    return _correction_page(saved, sheet, deal, Form.filled_with(deal.entry))


def correct(sheet_id: str, number: int) -> Response:
    saved, sheet = load(sheet_id)
    form, deal = Form(request.form, Names(sheet.names)), sheet.deal(number)
    if deal and deal.entry and _is_fresh(saved):
        entry = Entry(form.legal_bids(deal), deal.entry.tricks and form.tricks())
        if form.problems:
            return _correction_page(saved, sheet, deal, form, status=422)
        save(sheet_id, saved.revision, sheet.with_entry(number, entry))
    saved, sheet = load(sheet_id)
    if not (deal := sheet.deal(number)):
        return _stale_page(saved, sheet)
    if _is_on_the_sheet(deal):
        return see_other(sheet_url(sheet_id))
    form.problems.append(_stale_problem())
    return _correction_page(saved, sheet, deal, form, status=409)


def remove(sheet_id: str, number: int) -> Response:
    saved, sheet = load(sheet_id)
    if sheet.deal(number) and _is_fresh(saved):
        save(sheet_id, saved.revision, sheet.without(number))
    saved, sheet = load(sheet_id)
    if sheet.removed and sheet.removed.number == number:
        return see_other(sheet_url(sheet_id))
    return _stale_page(saved, sheet)


def restore(sheet_id: str) -> Response:
    saved, sheet = load(sheet_id)
    if _is_fresh(saved):
        save(sheet_id, saved.revision, sheet.restored())
    saved, sheet = load(sheet_id)
    return _stale_page(saved, sheet) if sheet.removed else see_other(sheet_url(sheet_id))


def _is_fresh(saved: SavedSheet) -> bool:
    return read_number(request.form.get("revision")) == saved.revision


def _is_on_the_sheet(deal: SheetDeal | None) -> bool:
    """Whether the deal now holds all the figures of this post."""
    if not deal or not deal.entry:
        return False
    posted = Form(request.form)
    has_bids, has_tricks = "bid-N" in request.form, "tricks-N" in request.form
    same_bids = not has_bids or posted.bids() == deal.entry.bids
    same_tricks = not has_tricks or posted.tricks() == deal.entry.tricks
    return (has_bids or has_tricks) and same_bids and same_tricks


def _stale_problem() -> Problem:
    return Problem(
        _("The sheet had changed since you opened that page, so nothing was saved. Check it and try again.")
    )


def _stale_page(saved: SavedSheet, sheet: Sheet) -> Response:
    form = Form({})
    form.problems.append(_stale_problem())
    return _sheet_page(saved, sheet, form, status=409, unsaved=Form(request.form))


def _sheet_page(
    saved: SavedSheet, sheet: Sheet, form: Form, status: int = 200, unsaved: Form | None = None
) -> Response:
    return page_or_fragment(
        "scoresheet/sheet.html",
        "scoresheet/_keeper.html",
        status=status,
        no_store=True,
        form=form,
        unsaved=unsaved,
        follow_url=url_for("scoresheet.follow", token=saved.follow_token, _external=True),
        qr_code=qr_code,
        **shown(saved, sheet),
    )


def _correction_page(
    saved: SavedSheet, sheet: Sheet, deal: SheetDeal, form: Form, status: int = 200
) -> Response:
    return unstored_page(
        "scoresheet/correction.html", status, saved=saved, names=Names(sheet.names), deal=deal, form=form
    )
