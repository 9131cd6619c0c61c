"""What is drawn on a question's cards and seats."""

from collections.abc import Iterable

from tutorial.spades import Card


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
