"""Why an action makes sense. A reason is a test of a view and an action, so it is never given falsely."""

from collections.abc import Iterator

from tutorial.bots.reasons import before_play, nil_play, trick_play
from tutorial.bots.reasons.before_play import counted_bid
from tutorial.bots.reasons.names import Reason
from tutorial.bots.reasons.purposes import PURPOSES, Purpose
from tutorial.bots.situation import Situation
from tutorial.spades import NIL, Action, Card, View

__all__ = ["PURPOSES", "Purpose", "Reason", "counted_bid", "explain", "reasons_for", "reasons_over"]


def reasons_for(view: View, action: Action) -> Iterator[Reason]:
    """Everything that can truly be said for a legal action, the most telling first."""
    if not isinstance(action, Card):
        yield from before_play.reasons(view, action)
        return
    now = Situation(view)
    if len(now.legal) == 1:
        yield Reason.ONLY_CARD
    elif not now.has_choice:
        yield Reason.EQUAL_CARDS
    else:
        yield from nil_play.reasons(now, action)
        if not view.has_live_nil(view.seat):
            yield from trick_play.reasons(now, action)


def reasons_over(view: View, action: Action, other: Action) -> Iterator[Reason]:
    """What speaks for an action and not for the other: a reason to bid low is none for the higher bid."""
    unfit = set() if action == other else set(reasons_for(view, other))
    if isinstance(action, int) and isinstance(other, int) and NIL not in (action, other) and action != other:
        unfit |= before_play.FOR_LESS if action > other else before_play.FOR_MORE
    return (reason for reason in reasons_for(view, action) if reason not in unfit)


def explain(view: View, action: Action) -> Reason | None:
    """The best reason for any legal action, whoever chose it, or None if no convention describes it."""
    return next(reasons_for(view, action), None)
