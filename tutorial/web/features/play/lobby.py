"""Start a match, or go back to one."""

import hashlib

from flask import flash, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.bots.search import warm_up
from tutorial.store import matches
from tutorial.store.base import now
from tutorial.store.tokens import new_token
from tutorial.table import open_table
from tutorial.table.gold import STAKE
from tutorial.web.core.db import db, writing
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import see_other, unstored_page
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.features.play import wording
from tutorial.web.features.play.setup_form import DEFAULT_GUIDANCE, DEFAULT_LEVEL, read_setup
from tutorial.web.ui.rules_choice import RulesOffer

MATCHES_A_PAGE = 20
_LAST_PAGE = 10_000


def index() -> Response:
    warm_up()
    learner = learner_id()
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    listed = matches.latest_matches(db(), learner, (page - 1) * MATCHES_A_PAGE, MATCHES_A_PAGE + 1)
    return unstored_page(
        "play/lobby.html",
        words=wording,
        offer=RulesOffer.around(current_rules()),
        default_level=DEFAULT_LEVEL,
        default_guidance=DEFAULT_GUIDANCE,
        is_first=not matches.has_been_taught(db(), learner),
        purse=matches.purse(db(), learner),
        stake=STAKE,
        form_id=new_token(),
        matches=listed[:MATCHES_A_PAGE],
        next_page=page + 1 if len(listed) > MATCHES_A_PAGE else None,
    )


@rate_limit("new_match")
def start() -> Response:
    try:
        setup = read_setup(request.form, current_rules())
    except ValueError:
        flash(_("Those choices could not be read, so no match was started. Please choose again."), "bad")
        return see_other(url_for(".index"))
    learner = ensure_learner()
    match_id = _match_id(learner)
    table = open_table(setup, now())
    with writing() as session:
        matches.create_match(session, learner, match_id, table)
    return see_other(url_for(".table", match_id=match_id))


def _match_id(learner: str) -> str:
    """The same form, sent twice, names the same match."""
    if "form_id" not in request.form:
        return new_token()
    return hashlib.sha256(ascii([learner, *request.form.items()]).encode()).hexdigest()[:32]
