"""The list of sheets, the keeper's pages, the followers' page, and the scoring of one deal."""

from typing import Any

from babel.numbers import get_decimal_symbol
from flask import Blueprint, abort, render_template, request, session, url_for
from flask_babel import get_locale
from flask_babel import gettext as _
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from tutorial.scoresheet.sheet import Sheet, SheetDeal, score_or_refusal
from tutorial.scoresheet.spreadsheet import csv_text
from tutorial.services.sheets import remove_deal, restore_deal, seat_players, start_sheet, write_deal
from tutorial.spades import PRESETS
from tutorial.spades.notation import rules_text
from tutorial.store.sheets import (
    SavedSheet,
    delete_sheet,
    followed_sheet,
    newest_sheets,
    own_sheet,
    renew_follow_token,
)
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, never_stored, page_or_fragment, see_other, unstored_page
from tutorial.web.core.visitor import DRAFT, current_rules, ensure_learner, learner_id
from tutorial.web.features.scoresheet.forms import (
    MAX_NAME_LENGTH,
    DealForm,
    OneDealForm,
    PlayersForm,
    changes_laid_over,
    figures_as_typed,
    players_as_typed,
)
from tutorial.web.features.scoresheet.reopening import UnreadableFileError, sheet_from_file
from tutorial.web.features.scoresheet.wording import SheetNames, spreadsheet_rows
from tutorial.web.ui.charts.score import score_chart
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.rules_choice import RulesChoice
from tutorial.web.ui.sharing import download, qr_code

blueprint = Blueprint("scoresheet", __name__, url_prefix="/scoresheet")

_SHEETS_ON_A_PAGE = 20


@blueprint.get("/")
def index() -> Response:
    if again := request.args.get("again"):
        sheet = _own(again).sheet
        return _index_page(PlayersForm(players_as_typed(sheet.names)), RulesChoice(None, sheet.rules))
    draft, rules = session.get(DRAFT, {}), current_rules()
    # Rules set since the draft was put aside take the place of its own.
    choice = MultiDict(draft) if draft.get("usual") == rules_text(rules) else None
    return _index_page(PlayersForm(draft), RulesChoice(choice, rules))


@blueprint.post("/draft")
def put_aside() -> Response:
    """Keep the new sheet's form in the session's cookie, while its reader sets house rules."""
    form, chosen = PlayersForm(request.form), RulesChoice(request.form, current_rules()).chosen_rules
    names = {seat: name[: 2 * MAX_NAME_LENGTH] for seat, name in form.names.items()}
    rules = {"table": rules_text(chosen), "target": str(chosen.target), "usual": rules_text(current_rules())}
    session[DRAFT] = players_as_typed(names, "" if form.is_dealer_drawn else form.dealer) | rules
    return see_other(url_for("house_rules.index"))


@blueprint.post("/")
@rate_limit("new_sheet")
def start() -> Response:
    form, choice = PlayersForm(request.form), RulesChoice(request.form, current_rules())
    if not all([form.validate(), choice.validate()]):
        return _index_page(form, choice)
    session.pop(DRAFT, None)
    sheet = Sheet(choice.chosen_rules, form.names, form.dealer)
    return _to_sheet(start_sheet(db(), ensure_learner(), sheet, dealer_drawn=form.is_dealer_drawn))


@blueprint.post("/open")
@rate_limit("new_sheet")
def reopen() -> Response:
    """Start a sheet from the CSV of another."""
    file = request.files.get("file")
    try:
        sheet = sheet_from_file(file.read() if file else b"", current_rules())
    except UnreadableFileError as error:
        return _index_page(PlayersForm({}), RulesChoice(None, current_rules()), str(error))
    return _to_sheet(start_sheet(db(), ensure_learner(), sheet, dealer_drawn=False))


@blueprint.get("/<sheet_id>")
def show(sheet_id: str) -> Response:
    return _sheet_page(_own(sheet_id))


@blueprint.post("/<sheet_id>")
def enter(sheet_id: str) -> Response:
    """Take the bids of the current deal, or else its tricks."""
    saved, number = _own(sheet_id), read_number(request.form.get("number")) or 0
    form = DealForm(request.form, SheetNames.of_players(saved.sheet.names))
    if not form.validate_for(saved.sheet.place(number)) and _revision() == saved.revision:
        return _sheet_page(saved, form)
    if not write_deal(db(), saved, _revision(), number, form.figures):
        return _sheet_page(_own(sheet_id), unsaved=True)
    return _sheet_page(saved) if is_htmx() else _to_sheet(sheet_id)


@blueprint.get("/<sheet_id>/deals/<int:number>")
def correction(sheet_id: str, number: int) -> Response:
    saved = _own(sheet_id)
    if not (deal := _addressed_deal(saved, number)):
        return _sheet_page(saved, unsaved=True) if _key() else abort(404)
    form = DealForm(figures_as_typed(deal.figures), SheetNames.of_players(saved.sheet.names))
    return _correction_page(saved, deal, form)


@blueprint.post("/<sheet_id>/deals/<int:number>")
def correct(sheet_id: str, number: int) -> Response:
    saved = _own(sheet_id)
    form, deal = (
        DealForm(request.form, SheetNames.of_players(saved.sheet.names)),
        _addressed_deal(saved, number),
    )
    if deal and not form.validate_for(deal) and _revision() == saved.revision:
        return _correction_page(saved, deal, form, 422)
    if deal and write_deal(db(), saved, _revision(), deal.number, form.figures):
        return _to_sheet(sheet_id)
    saved = _own(sheet_id)
    if not (deal := saved.sheet.deal_with_key(_key())):
        return _sheet_page(saved, unsaved=True)
    form = DealForm(changes_laid_over(figures_as_typed(deal.figures), request.form), form.names)
    return _correction_page(saved, deal, form, 409)


@blueprint.post("/<sheet_id>/deals/<int:number>/remove")
def remove(sheet_id: str, number: int) -> Response:
    saved = _own(sheet_id)
    deal = _addressed_deal(saved, number)
    key = deal.key if deal else _key()
    if key and remove_deal(db(), saved, _revision(), key):
        return _to_sheet(sheet_id)
    return _sheet_page(_own(sheet_id), unsaved=True)


@blueprint.post("/<sheet_id>/restore")
def restore(sheet_id: str) -> Response:
    is_done = restore_deal(db(), _own(sheet_id), _revision(), _key())
    return _to_sheet(sheet_id) if is_done else _sheet_page(_own(sheet_id), unsaved=True)


@blueprint.get("/<sheet_id>/players")
def players(sheet_id: str) -> Response:
    return _players_page(_own(sheet_id))


@blueprint.post("/<sheet_id>/players")
def rename(sheet_id: str) -> Response:
    saved, form = _own(sheet_id), PlayersForm(request.form)
    # Release 1's form had no revision.
    revision = _revision() if "revision" in request.form else saved.revision
    if not form.validate() and revision == saved.revision:
        return _players_page(saved, form, 422)
    if seat_players(db(), saved, revision, form.names, form.dealer):
        return _to_sheet(sheet_id)
    return _players_page(_own(sheet_id), status=409)


@blueprint.post("/<sheet_id>/new-link")
def renew_link(sheet_id: str) -> Response:
    with writing() as store:
        renew_follow_token(store, _own(sheet_id).id)
    return _to_sheet(sheet_id, "follow")


@blueprint.post("/<sheet_id>/delete")
def delete(sheet_id: str) -> Response:
    with writing() as store:
        if not delete_sheet(store, learner_id(), sheet_id):
            abort(404)
    return see_other(url_for(".index"))


@blueprint.get("/follow/<token>")
def follow(token: str) -> Response:
    saved = followed_sheet(db(), token)
    if not saved:
        if is_htmx():
            return Response(headers={"HX-Refresh": "true"})
        refuse(404, _("This link no longer shows a score sheet. Ask the scorekeeper for a new one."))
    if is_htmx() and request.args.get("seen") == str(saved.revision):
        return never_stored(Response(status=204))
    context = _shown(saved) | {"paused": "paused" in request.args}
    return page_or_fragment("scoresheet/follow.html", "scoresheet/_follower.html", no_store=True, **context)


@blueprint.get("/follow/<token>/sheet.csv")
def spreadsheet(token: str) -> Response:
    saved = followed_sheet(db(), token) or abort(404)
    text = csv_text(spreadsheet_rows(saved.sheet), get_decimal_symbol(get_locale()))
    return download(text, f"spades-{saved.created_at:%Y-%m-%d}.csv", "text/csv")


@blueprint.get("/one-deal")
def one_deal() -> tuple[str, int]:
    """The address holds the whole deal, so it can be sent as a link. The reader's own rules come last."""
    form, scored = OneDealForm(request.args, SheetNames.of_players(), current_rules()), {}
    if any(field.startswith(("bid-", "tricks-")) for field in request.args) and form.validate_for(None):
        deal = form.figures, form.totals, form["deal"].data or 1
        tables = [*(rules for rules in PRESETS.values() if rules.deck == "plain"), current_rules()]
        scored = {rules: score_or_refusal(rules, *deal) for rules in tables}
    page = render_template("scoresheet/one_deal.html", form=form, names=form.names, scored=scored)
    return page, 422 if form.errors else 200


def _own(sheet_id: str) -> SavedSheet:
    saved = own_sheet(db(), learner_id(), sheet_id) or abort(404)
    if request.method == "POST":
        ensure_learner()
    return saved


def _revision() -> int | None:
    return read_number(request.form.get("revision"))


def _key() -> int | None:
    return read_number(request.args.get("key"))


def _addressed_deal(saved: SavedSheet, number: int) -> SheetDeal | None:
    """The key in an address finds its deal whatever number that has by now."""
    return saved.sheet.deal_with_key(_key()) if _key() else saved.sheet.deal(number)


def _to_sheet(sheet_id: str, anchor: str | None = None) -> Response:
    return see_other(url_for(".show", sheet_id=sheet_id, _anchor=anchor))


def _index_page(form: PlayersForm, choice: RulesChoice, file_error: str = "") -> Response:
    skip = max(0, read_number(request.args.get("skip")) or 0)
    found = newest_sheets(db(), learner_id(), _SHEETS_ON_A_PAGE + 1, skip)
    return unstored_page(
        "scoresheet/index.html",
        422 if form.errors or choice.errors or file_error else 200,
        form=form,
        listed=[
            (saved, saved.sheet, SheetNames.of_players(saved.sheet.names))
            for saved in found[:_SHEETS_ON_A_PAGE]
        ],
        older=skip + _SHEETS_ON_A_PAGE if len(found) > _SHEETS_ON_A_PAGE else None,
        choice=choice,
        file_error=file_error,
    )


def _shown(saved: SavedSheet) -> dict[str, Any]:
    """What the keeper's page and the followers' page both need."""
    sheet = saved.sheet
    names = SheetNames.of_players(sheet.names)
    chart = score_chart(sheet.rules, sheet.scores, names.teams)
    return {"saved": saved, "sheet": sheet, "names": names, "chart": chart}


def _sheet_page(saved: SavedSheet, refused: DealForm | None = None, unsaved: bool = False) -> Response:
    shown = _shown(saved)
    return page_or_fragment(
        "scoresheet/sheet.html",
        "scoresheet/_keeper.html",
        status=409 if unsaved else 422 if refused else 200,
        no_store=True,
        form=refused or DealForm({}, shown["names"]),
        unsaved=request.form if unsaved else None,
        follow_url=url_for(".follow", token=saved.follow_token, _external=True),
        qr_code=qr_code,
        **shown,
    )


def _correction_page(saved: SavedSheet, deal: SheetDeal, form: DealForm, status: int = 200) -> Response:
    return unstored_page(
        "scoresheet/correction.html",
        status,
        saved=saved,
        names=form.names,
        deal=deal,
        form=form,
        stored=figures_as_typed(deal.figures),
        is_stale=status == 409,
    )


def _players_page(saved: SavedSheet, refused: PlayersForm | None = None, status: int = 200) -> Response:
    sheet, is_stale = saved.sheet, status == 409
    stored = players_as_typed(sheet.names, sheet.first_dealer)
    form = refused or PlayersForm(changes_laid_over(stored, request.form))
    context = {"saved": saved, "sheet": sheet, "form": form, "stored": stored, "is_stale": is_stale}
    return unstored_page("scoresheet/players.html", status, **context)
