"""The play-out policy: a network of one hidden layer that scores each card.

The rows of the situation and of the card add up to the hidden layer. The situation also picks the
output weights, so that one and the same card can be wanted or feared.
"""

from math import exp

from tutorial.bots.search.kernel.compiler import Array, Record, inner, shared
from tutorial.bots.search.kernel.dice import fraction
from tutorial.bots.search.kernel.features import describe_cards, describe_situation
from tutorial.bots.search.kernel.layout import CARD_FEATURES, GATE_ROWS, SITUATION_FEATURES, SITUATION_ROWS
from tutorial.bots.search.kernel.machine import Row, lowest, row, total, where_positive
from tutorial.bots.search.kernel.table import distinct_cards, play

# A seat that is not certain to take the best card chooses by its scores times this.
SHARPNESS = 0.4


@inner
def situation_sum(weights: Array, choice: Record, first_row: int) -> Row:
    summed = row(weights, first_row + choice.situation[0])
    for feature in range(1, SITUATION_FEATURES):
        summed = summed + row(weights, first_row + choice.situation[feature])
    return summed


@inner
def hidden_layer(weights: Array, choice: Record, index: int, situation: Row) -> Row:
    for feature in range(CARD_FEATURES):
        situation = situation + row(weights, choice.rows[index, feature])
    return where_positive(situation, situation)


@inner
def blend_scores(weights: Array, choice: Record, share: float) -> int:
    """Give the policy this share of the scores in `choice`, and return the place of the best."""
    situation = situation_sum(weights, choice, SITUATION_ROWS)
    gate = situation_sum(weights, choice, GATE_ROWS)
    best = 0
    for index in range(choice.size):
        score = total(hidden_layer(weights, choice, index, situation) * gate)
        choice.scores[index] = share * score + (1 - share) * choice.scores[index]
        if choice.scores[index] > choice.scores[best]:
            best = index
    return best


@shared
def score_cards(weights: Array, table: Record, hand: int, cards: int, choice: Record) -> int:
    """Fill in `choice` for these cards of the hand, and return the place of the best."""
    describe_situation(table, hand, choice)
    describe_cards(table, hand, cards, choice)
    return blend_scores(weights, choice, 1.0)


@inner
def scores_to_chances(choice: Record, best: int, sharpness: float) -> None:
    top, summed = choice.scores[best], 0.0
    for index in range(choice.size):
        choice.scores[index] = exp(sharpness * (choice.scores[index] - top))
        summed += choice.scores[index]
    for index in range(choice.size):
        choice.scores[index] /= summed


@inner
def pick(choice: Record, rest: float) -> int:
    """The place of the card at this fraction of the summed chances."""
    index = 0
    while rest > choice.scores[index] and index < choice.size - 1:
        rest -= choice.scores[index]
        index += 1
    return index


@inner
def next_card(policies: Array, table: Record, choice: Record) -> int:
    # The dice roll at every card, so that two lines of play on one deal meet the same luck.
    hand, roll = table.hands[table.turn], fraction(table.luck)
    cards = distinct_cards(table, hand)
    if not cards & (cards - 1):
        return int(lowest(cards))
    index = score_cards(policies[table.policy[table.turn]], table, hand, cards, choice)
    if table.wavers[table.turn]:
        scores_to_chances(choice, index, SHARPNESS)
        index = pick(choice, roll)
    return int(choice.cards[index])


@shared
def play_to_end(policies: Array, table: Record, choice: Record) -> None:
    while table.left:
        play(table, next_card(policies, table, choice))
