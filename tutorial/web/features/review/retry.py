"""The page on which a decision is tried again. The address holds the new moves."""

from collections.abc import Iterable

from flask import abort, request
from werkzeug import Response

from tutorial.drills.kinds.decision import MatchDecision
from tutorial.spades import Action, Deal, IllegalActionError, MalformedError, parse_action
from tutorial.store.deal_reviews import deal_review
from tutorial.table import LEARNER
from tutorial.table.retry import is_learners_choice, play_again, second_try
from tutorial.web.core.db import db
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import page_or_fragment
from tutorial.web.features.review.captions import Judged
from tutorial.web.features.review.played import own_deal, table_at
from tutorial.web.wording import refusal_text


@rate_limit("search")
def retry(match_id: str, number: int, index: int) -> Response:
    played = own_deal(match_id, number)
    verdicts = {each.index: each.verdict for each in deal_review(db(), match_id, number).decisions or ()}
    start = played.rewound(index)
    if index not in verdicts or not is_learners_choice(start):
        abort(404)

    deal, moves, refusal = _play(
        start, request.args.get("moves", "").split() + request.args.getlist("answer")
    )
    judged = None
    if len(moves) == 1 and not refusal:
        verdict = second_try(table_at(match_id, start), moves[0], verdicts[index])
        judged = Judged(index, verdict, played)
    view = deal.view(LEARNER)
    return page_or_fragment(
        "review/retry.html",
        "review/_retry.html",
        no_store=True,
        match_id=match_id,
        number=number,
        index=index,
        question=MatchDecision(view.rules, view, accepted=(), played=played.actions[index]),
        moves=moves,
        judged=judged,
        refusal=refusal,
        first_score=played.score,
    )


def _play(deal: Deal, texts: Iterable[str]) -> tuple[Deal, list[Action], str | None]:
    """The deal after these moves of the learner's, the moves made, and why the next one was refused."""
    moves: list[Action] = []
    for text in texts:
        try:
            move = parse_action(text)
            deal = play_again(deal, move)
        except MalformedError:
            abort(400)
        except IllegalActionError as error:
            return deal, moves, refusal_text(error.reason, deal.trick.suit_led)
        moves.append(move)
    return deal, moves, None
