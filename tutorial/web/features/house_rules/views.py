from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.spades.notation import rules_text
from tutorial.spades.rules import CHOICES, MAY_BE_NONE, OFFERED_TARGETS, RANGES
from tutorial.web.core.visitor import current_rules
from tutorial.web.features.house_rules.form import RulesForm

blueprint = Blueprint("house_rules", __name__, url_prefix="/house-rules")


@blueprint.get("/")
def index() -> ResponseReturnValue:
    """The form is a GET, like every other way to choose rules: they live in the address and a cookie."""
    is_sent = "save" in request.args
    form = RulesForm.read(request.args) if is_sent else RulesForm.showing(current_rules())
    if is_sent and form.rules:
        return redirect(url_for(".index", rules=rules_text(form.rules), saved=1), 303)
    page = render_template(
        "house_rules/index.html",
        form=form,
        saved="saved" in request.args,
        choices=CHOICES,
        ranges=RANGES,
        may_be_none=MAY_BE_NONE,
        offered_targets=OFFERED_TARGETS,
    )
    return page, 422 if form.errors else 200
