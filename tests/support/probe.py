"""A tiny part of the site, for testing what all parts stand on."""

from flask import Blueprint, render_template_string, url_for

from tutorial.bots.search import SearchBusyError
from tutorial.spades.notation import rules_text
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import see_other
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id, switch_learner

blueprint = Blueprint("probe", __name__)


@blueprint.get("/")
def page():
    return render_template_string(
        """<p id="learner">{{ learner }}</p><p id="rules">{{ rules }}</p>
        <a id="in-hungarian" href="{{ url_in_language('hu') }}"></a>
        <a id="under-turkish" href="{{ url_under_rules('turkish') }}"></a>
        <form method="post">{{ csrf_field() }}<button name="join"></button>
        <button name="leave" formaction="leave"></button></form>""",
        learner=learner_id() or "",
        rules=rules_text(current_rules()),
    )


@blueprint.post("/")
@rate_limit("new_match")
def join():
    ensure_learner()
    return see_other(url_for(".page"))


@blueprint.post("/leave")
def leave():
    switch_learner(None)
    return see_other(url_for(".page"))


@blueprint.get("/fault")
def fault():
    raise ZeroDivisionError("a secret detail")


@blueprint.get("/busy")
def busy():
    raise SearchBusyError


def with_probe(app):
    app.register_blueprint(blueprint, url_prefix="/<language:lang>/probe")
    return app
