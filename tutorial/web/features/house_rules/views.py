from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tutorial.spades.notation import rules_text
from tutorial.spades.rules import OFFERED_TARGETS
from tutorial.web.core.replies import page_or_fragment
from tutorial.web.core.visitor import borrowed_rules, current_rules, keep_rules
from tutorial.web.features.house_rules.forms import RulesForm
from tutorial.web.features.house_rules.wording import questions, summary

blueprint = Blueprint("house_rules", __name__, url_prefix="/house-rules")


@blueprint.get("/")
def index() -> ResponseReturnValue:
    """The form is a GET, like every other way to choose rules: they live in the address and a cookie."""
    button = next((name for name in ("save", "print", "share") if name in request.args), None)
    form = RulesForm(request.args) if button else RulesForm(shown=current_rules())
    rules = form.valid_rules()
    if rules and button == "save":
        keep_rules(rules)
        return redirect(url_for(".index", rules=rules_text(rules), saved=1), 303)
    if rules and button == "print":
        return redirect(url_for("rules.page", slug="sheet", rules=rules_text(rules)), 303)
    return page_or_fragment(
        "house_rules/index.html",
        "house_rules/_link.html",
        status=200 if rules else 422,
        form=form,
        rules=rules,
        questions=questions(),
        summary=rules and summary(rules),
        opened={*form.errors, *(rules.changes if rules else ())},
        saved="saved" in request.args and not borrowed_rules(),
        offered_targets=OFFERED_TARGETS,
    )
