"""What has happened since the browser last saw the table, for it to show one action at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutorial.spades import Card, Deal, View
from tutorial.table import LEARNER
from tutorial.web.features.play.wording import announcement


@dataclass(frozen=True)
class Frame:
    """The table just after one action."""

    view: View
    kind: str  # bid, card, or trick for a trick's last card
    words: str


def frames_between(earlier: Deal, deal: Deal) -> Iterator[Frame]:
    """None if moves were taken back in between: nothing then leads from the one deal to the other."""
    step = earlier if earlier.number == deal.number else deal.rewound()
    seen = len(step.actions)
    if deal.actions[:seen] != step.actions:
        return
    for action in deal.actions[seen:]:
        seat, step = step.turn, step.apply(action)
        view = step.view(LEARNER)
        if words := announcement(seat, action, view):
            kind = "bid" if not isinstance(action, Card) else "card" if view.trick.cards else "trick"
            yield Frame(view, kind, words)
