"""What the feedback on an answer draws: marks on the cards, and a bid's chart."""

from collections.abc import Iterable

from flask_babel import gettext as _

from tutorial.drills.kinds.bidding import Bidding
from tutorial.spades import Card
from tutorial.web.ui.charts import Bar, BarChart, bar_chart
from tutorial.web.wording import percent

_WORTH_A_BAR = 0.005


def card_marks(cards: Iterable[Card], chosen: Iterable[str], right: Iterable[object]) -> dict[Card, str]:
    """A mark for each card that was chosen, or should have been."""
    picked, wanted = set(chosen), set(map(str, right))
    marks = {(True, True): "good", (True, False): "bad", (False, True): "missed"}
    states = {card: (str(card) in picked, str(card) in wanted) for card in cards}
    return {card: marks[state] for card, state in states.items() if state in marks}


def choice_marks(cards: Iterable[Card], chosen: Iterable[str], accepted: Iterable[object]) -> dict[Card, str]:
    """For one card chosen among several good ones, which are then all marked as good."""
    return {
        card: "bad" if mark == "bad" else "good" for card, mark in card_marks(cards, chosen, accepted).items()
    }


def trick_chart(question: Bidding) -> BarChart:
    """Solid where the hand takes at least the best bid."""
    best = question.accepted[0]
    bid = best if isinstance(best, int) else 0
    likely = [tricks for tricks, chance in enumerate(question.tricks) if chance >= _WORTH_A_BAR]
    bars = [
        Bar(str(tricks), question.tricks[tricks], percent(question.tricks[tricks]), tricks >= bid)
        for tricks in range(likely[0], likely[-1] + 1)
    ]
    return bar_chart(_("How many tricks this hand takes"), bars)
