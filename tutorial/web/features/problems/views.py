from typing import Any

from flask import Blueprint, abort, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.bots.search import warm_up
from tutorial.lessons.problem_book import LEVELS, ListedProblem
from tutorial.problems.themes import Motif
from tutorial.services import problems
from tutorial.services.problems import Sitting, Standing
from tutorial.spades import IllegalActionError, MalformedError, parse_action
from tutorial.table import TableError
from tutorial.web.core.db import db
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other, unstored_page
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.problems import problem_words
from tutorial.web.ui.reading.reader import library
from tutorial.web.wording import refusal_at
from tutorial.web.wording.problems import rules_to_state

blueprint = Blueprint("problems", __name__, url_prefix="/problems")


@blueprint.get("/")
def index() -> Response:
    everything = problems.standing(db(), learner_id(), library().problems.listed)
    themes = {motif: among for motif in Motif if (among := everything.among(motif=motif)).problems}
    theme = _theme()
    shown = themes.get(theme, everything) if theme else everything
    return unstored_page("problems/index.html", standing=shown, themes=themes, theme=theme, levels=LEVELS)


@blueprint.get("/<slug>/")
def problem(slug: str) -> Response:
    warm_up()
    return _show(_sitting(slug))


@blueprint.post("/<slug>/")
@rate_limit("coach")
def act(slug: str) -> Response:
    """`at` is the revision that the form was drawn at, so a repeated or stale one changes nothing."""
    sitting, form = _sitting(slug), request.form
    tries, sent = sitting.tries, form.get("card") or form.get("bid")
    if form.get("at", type=int) != tries.revision:
        return _after_post(slug)
    if "again" in form and tries.first_try is not None:
        problems.change(db(), ensure_learner(), sitting, tries._replace(moves=""))
    elif "hint" in form and sitting.may_have_hints:
        problems.change(db(), ensure_learner(), sitting, tries._replace(hints=tries.hints + 1))
    elif sent:
        try:
            move = parse_action(sent)
            problems.move(db(), ensure_learner(), sitting, move)
        except MalformedError:
            return _show(sitting, 422, refusal=_("Choose one of the cards or bids shown."))
        except IllegalActionError as error:
            view = sitting.attempt().deal.view(sitting.problem.seat)
            return _show(sitting, 422, refusal=refusal_at(view, error.reason, move))
        except TableError:
            return _waiting(sitting, sent)
    return _after_post(slug)


@blueprint.get("/<slug>/line")
def line(slug: str) -> Response:
    """A card at a time with every hand open, so it is there only while a finished try stands."""
    sitting = _sitting(slug)
    try:
        debrief = sitting.debrief()
    except TableError:
        debrief = None
    if not debrief or not sitting.problem.start.tricks:
        return see_other(_url(slug))
    first, last = len(sitting.problem.start.actions), len(debrief.line.actions)
    opening = len(debrief.slip.deal.actions) - first if debrief.slip else 0
    asked = read_number(request.args.get("step"))
    step = min(max(opening if asked is None else asked, 0), last - first)
    deal = debrief.line.rewound(first + step)
    return page_or_fragment(
        "problems/line.html",
        "problems/_step.html",
        no_store=True,
        **_context(sitting),
        deal=deal,
        step=step,
        last=last - first,
        play=deal.tricks[-1].plays[-1] if step else None,
    )


def _theme() -> Motif | None:
    """Whoever chose a theme goes on within it."""
    theme = request.args.get("theme", "")
    return Motif(theme) if theme in list(Motif) else None


def _url(slug: str) -> str:
    return url_for(".problem", slug=slug, theme=_theme())


def _sitting(slug: str) -> Sitting:
    listed = library().problems.problems.get(slug) or abort(404)
    return problems.sit_down(db(), learner_id(), listed, current_rules())


def _after_post(slug: str) -> Response:
    return _show(_sitting(slug), has_acted=True) if is_htmx() else see_other(_url(slug))


def _show(sitting: Sitting, status: int = 200, **more: object) -> Response:
    try:
        attempt, debrief = sitting.attempt(), sitting.debrief()
    except TableError:
        return _waiting(sitting)
    series = _series(sitting.listed) if debrief else None
    return _page(sitting, status, attempt=attempt, debrief=debrief, series=series, **more)


def _waiting(sitting: Sitting, move: str | None = None) -> Response:
    return _page(sitting, 200, is_waiting=True, move=move)


def _page(sitting: Sitting, status: int, **more: object) -> Response:
    context = _context(sitting) | more
    return page_or_fragment(
        "problems/problem.html", "problems/_try.html", status=status, no_store=True, **context
    )


def _context(sitting: Sitting) -> dict[str, Any]:
    listed, posed, tries = sitting
    return {
        "listed": listed,
        "problem": posed,
        "tries": tries,
        "may_have_hints": sitting.may_have_hints,
        "words": problem_words(listed.name, posed.start.rules),
        "stated_rules": rules_to_state(posed, current_rules()),
        "theme": _theme(),
    }


def _series(listed: ListedProblem) -> Standing:
    """The problems among which the next one is."""
    book = library().problems
    series = problems.standing(db(), learner_id(), book.test_of(listed.test) if listed.test else book.listed)
    return series.among(motif=listed.motif) if _theme() else series
