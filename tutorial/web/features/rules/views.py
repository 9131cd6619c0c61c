from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tutorial.lessons.walkthrough import DealDiagram, WalkthroughStep
from tutorial.web.core.replies import is_htmx
from tutorial.web.features.rules import cache
from tutorial.web.features.rules.presenters import rules_index, rules_page
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.reading.attempts import Attempt
from tutorial.web.ui.reading.reader import Reader, library

blueprint = Blueprint("rules", __name__, url_prefix="/rules")


@blueprint.get("/")
def index() -> ResponseReturnValue:
    return cache.cached_page(rules_index)


@blueprint.get("/<slug>/")
def page(slug: str) -> ResponseReturnValue:
    if slug not in library().outline.pages:
        abort(404)
    if "try" in request.args:
        return _answer(slug, request.args["try"])
    if "walk" in request.args:
        return _walk(slug, request.args["walk"], read_number(request.args.get("step")))
    return cache.cached_page(rules_page, slug)


def _answer(slug: str, name: str) -> str:
    reader = Reader(explain_terms=False)
    attempt = Attempt(reader.open(reader.book.pages[slug]).exercises.get(name) or abort(404), reader.rules)
    if "again" not in request.args:
        attempt = attempt.answered(request.args)
    if is_htmx():
        return render_template("rules/_try.html", reader=reader, slug=slug, attempt=attempt, swapped=True)
    return rules_page(slug, attempt)


def _walk(slug: str, name: str, step: int | None) -> str:
    reader = Reader()
    example = reader.open(reader.book.pages[slug]).examples.get(name)
    diagram = example and example.position.under(reader.rules)
    if not isinstance(diagram, DealDiagram) or step is None or not 0 <= step <= WalkthroughStep.last:
        abort(404)
    if is_htmx():
        return render_template("rules/_walkthrough.html", slug=slug, name=name, step=diagram.step(step))
    return rules_page(slug, step=step)
