from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.spades import Rules
from tutorial.spades.notation import rules_text
from tutorial.spades.rules import OFFERED_TARGETS
from tutorial.web.core.visitor import current_rules
from tutorial.web.features.house_rules.forms import RulesForm

blueprint = Blueprint("house_rules", __name__, url_prefix="/house-rules")


@blueprint.get("/")
def index() -> ResponseReturnValue:
    """The form is a GET, like every other way to choose rules: they live in the address and a cookie."""
    is_sent = "save" in request.args
    form = RulesForm(request.args) if is_sent else RulesForm(shown=current_rules())
    if is_sent and form.validate():
        return redirect(url_for(".index", rules=rules_text(Rules(**form.data)), saved=1), 303)
    page = render_template("house_rules/index.html", form=form, offered_targets=OFFERED_TARGETS)
    return page, 422 if form.errors else 200
