"""Addresses on the analysis board. Each names its rules with `under`, which leaves the reader's own alone."""

from typing import Any

from flask import url_for

from tutorial.drills.kinds.best_play import BestPlay
from tutorial.drills.kinds.counting import Watched
from tutorial.drills.kinds.decision import Decision
from tutorial.drills.kinds.endgames import Endgame
from tutorial.drills.kinds.legal_plays import LegalPlays
from tutorial.drills.kinds.trick_winner import WinningCards
from tutorial.drills.question import Question
from tutorial.spades import Action, Deal, Seat, View, hand_text, sort_hand
from tutorial.spades.notation import deal_text, rules_text, view_text


def view_url(view: View) -> str:
    return url_for("analysis.position", view=view_text(view), under=rules_text(view.rules))


def deal_url(deal: Deal, step: int, branch: tuple[Action, ...] = ()) -> str:
    """It shows all four hands."""
    moves = ".".join(map(str, branch)) or None
    return url_for(
        "analysis.deal", deal=deal_text(deal), step=step, branch=moves, under=rules_text(deal.rules)
    )


def question_url(question: Question) -> str | None:
    """The position as it was asked. A question that shows no hand has none."""
    told: dict[str, Any]
    match question:
        case Decision():
            return view_url(question.view)
        case BestPlay():
            return view_url(question.problem.start.view(question.seat))
        case Endgame():
            return deal_url(question.start, len(question.start.actions))
        case LegalPlays():
            told = {"trick": hand_text(question.played), "broken": "yes" if question.spades_broken else "no"}
        case WinningCards():
            told = {"trick": hand_text(question.played)}
        case Watched():
            told = _at_last_turn(question)
        case _:
            return None
    told.setdefault("hand", hand_text(question.hand))
    return url_for("analysis.snapshot", under=rules_text(question.rules), **told)


def _at_last_turn(question: Watched) -> dict[str, Any]:
    """A snapshot is of the asker's turn, which it need not be once the last trick is over."""
    *earlier, last = question.tricks
    place = last.seats.index(question.seat)
    return {
        "hand": hand_text(sort_hand((*question.hand, last.cards[place]))),
        "trick": hand_text(last.cards[:place]),
        "gone": hand_text(card for trick in earlier for card in trick.cards),
        **{f"won_{seat.lower()}": sum(trick.winner is seat for trick in earlier) for seat in Seat},
    }
