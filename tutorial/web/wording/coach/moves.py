"""What is true of a move, whatever it is compared with."""

from collections.abc import Iterator

from tutorial.bots.reasons import Reason
from tutorial.spades import NIL, Action, View
from tutorial.web.wording.coach.advice import N_, Advice
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.reasons import WORDING


def reason_in_words(view: View, action: Action, reason: Reason) -> Advice:
    nudge, message = WORDING[reason]
    return Advice(filled(message, view, action), nudge.anchor)


def count_in_words(view: View, action: Action) -> Iterator[str]:
    if isinstance(action, int) and action != NIL:
        yield filled(N_("Your hand counts %(count)s."), view, action)
