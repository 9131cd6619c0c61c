"""What is true of a move, whatever it is compared with."""

from collections.abc import Iterator

from flask_babel import gettext as _

from tutorial.bots.reasons import Reason
from tutorial.spades import NIL, Action, Card, View
from tutorial.web.wording import card_name
from tutorial.web.wording.coach.advice import N_, Advice
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.reasons import WORDING


def reason_in_words(view: View, action: Action, reason: Reason) -> Advice:
    nudge, message = WORDING[reason]
    return Advice(filled(message, view, action), nudge.anchor)


def count_in_words(view: View, action: Action) -> Iterator[str]:
    if isinstance(action, int) and action != NIL:
        yield filled(N_("Your hand counts %(count)s."), view, action)


def trump_in_disguise(card: Action | None) -> Iterator[str]:
    if not (isinstance(card, Card) and card.is_promoted):
        return
    if card.printed_suit is not card.suit:
        yield _("At this table the %(card)s is a trump, and counts as a spade.", card=card_name(card))
    else:
        yield _("At this table the %(card)s ranks above the ace.", card=card_name(card))
