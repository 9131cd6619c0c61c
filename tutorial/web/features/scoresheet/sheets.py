"""Starting, listing, renaming and deleting sheets."""

from dataclasses import replace

from flask import abort, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.spades import BadOptionError, Rules
from tutorial.store.sheets import SavedSheet, delete_sheet, newest_sheets, renew_follow_token
from tutorial.web.core.db import db, writing
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import see_other, unstored_page
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.features.scoresheet.forms import Form, Problem
from tutorial.web.features.scoresheet.names import Names
from tutorial.web.features.scoresheet.saved import load, save, sheet_url
from tutorial.web.features.scoresheet.sheet import Sheet
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.rules_choice import RulesOffer, chosen_rules

_SHEETS_ON_A_PAGE = 20


def index() -> Response:
    if again := request.args.get("again"):
        _saved, sheet = load(again)
        return _index_page(Form(_typed_names(sheet)), sheet.rules)
    return _index_page(Form({}), current_rules())


@rate_limit("new_sheet")
def start() -> Response:
    form = Form(request.form)
    sheet = Sheet(_chosen_rules(form), form.player_names(), form.dealer())
    if form.problems:
        return _index_page(form, sheet.rules)
    learner = ensure_learner()
    with writing() as store:
        # A repeated post finds the blank sheet that the first one made.
        for saved in newest_sheets(store, learner, 1):
            last = Sheet.from_json(saved.content)
            if last == (replace(sheet, first_dealer=last.first_dealer) if form.is_dealer_drawn else sheet):
                return see_other(sheet_url(saved.id))
        store.add(saved := SavedSheet(learner_id=learner, content=sheet.to_json()))
    return see_other(sheet_url(saved.id))


def players(sheet_id: str) -> Response:
    _saved, sheet = load(sheet_id)
    return _page("players", Form({**_typed_names(sheet), "dealer": sheet.first_dealer}), sheet_id=sheet_id)


def rename(sheet_id: str) -> Response:
    saved, sheet = load(sheet_id)
    form = Form(request.form)
    renamed = replace(sheet, names=form.player_names(), first_dealer=form.dealer())
    if not form.problems:
        if save(sheet_id, saved.revision, renamed):
            return see_other(sheet_url(sheet_id))
        form.problems.append(Problem(_("The sheet changed just now. Save again.")))
    return _page("players", form, sheet_id=sheet_id)


def renew_link(sheet_id: str) -> Response:
    load(sheet_id)
    with writing() as store:
        renew_follow_token(store, sheet_id)
    return see_other(sheet_url(sheet_id, "follow"))


def delete(sheet_id: str) -> Response:
    with writing() as store:
        if not delete_sheet(store, learner_id(), sheet_id):
            abort(404)
    return see_other(url_for("scoresheet.index"))


def _chosen_rules(form: Form) -> Rules:
    try:
        return chosen_rules(form.typed.get("table"), form.typed.get("target"), current_rules())
    except BadOptionError:
        form.problems.append(Problem(_("Choose the rules from the list.")))
        return current_rules()


def _typed_names(sheet: Sheet) -> dict[str, str]:
    return {f"name-{seat}": name for seat, name in sheet.names.items()}


def _index_page(form: Form, rules: Rules) -> Response:
    skip = max(0, read_number(request.args.get("skip")) or 0)
    found = newest_sheets(db(), learner_id(), _SHEETS_ON_A_PAGE + 1, skip)
    sheets = [(saved, Sheet.from_json(saved.content)) for saved in found[:_SHEETS_ON_A_PAGE]]
    return _page(
        "index",
        form,
        listed=[(saved, sheet, Names(sheet.names)) for saved, sheet in sheets],
        older=skip + _SHEETS_ON_A_PAGE if len(found) > _SHEETS_ON_A_PAGE else None,
        offer=RulesOffer.around(rules),
    )


def _page(name: str, form: Form, **context: object) -> Response:
    return unstored_page(f"scoresheet/{name}.html", 422 if form.problems else 200, form=form, **context)
