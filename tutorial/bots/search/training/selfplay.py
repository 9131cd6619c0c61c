"""Self-play, and the gradients that it yields.

At each decision every distinct card is played out on the true deal, and the policy moves toward the
cards that did better. It sees only its own hand, so it learns what pays on average over the hidden ones.
"""

from math import exp, log, sqrt

from tutorial.bots.search.kernel.bidding import (
    finish_bidding,
    hand_layer,
    judge_exchanged,
    judge_hand,
    open_bids,
    usual_bid,
)
from tutorial.bots.search.kernel.compiler import Array, Record, inner, shared, uncached
from tutorial.bots.search.kernel.dice import below, draw, fraction
from tutorial.bots.search.kernel.layout import (
    CARD_FEATURES,
    EXCHANGED_ROW,
    GATE_ROWS,
    HAND_FEATURES,
    NIL_ROW,
    SITUATION_FEATURES,
    SITUATION_ROWS,
    TRICKS_ROW,
)
from tutorial.bots.search.kernel.machine import Row, filled, lowest, row, set_row, where_positive
from tutorial.bots.search.kernel.policy import (
    hidden_layer,
    pick,
    play_to_end,
    score_cards,
    scores_to_chances,
    situation_sum,
)
from tutorial.bots.search.kernel.stakes import exchange_rate, result
from tutorial.bots.search.kernel.table import NO_BID, distinct_cards, play
from tutorial.spades.cards import HAND_SIZE

# Real tables bid less evenly than the policy would, and it has to play well at those too.
TRICKS_BLUR = 0.7
NIL_BLUR = 1.5
STRAY_NIL = 0.25  # for a hand of one trick: a policy that never bids nil would never learn to play one
STRAY_CARD = 0.04
# A swing in a match's last deal is worth hundreds of points, and would drown everything else.
LARGEST_ADVANTAGE = 150.0
# This much of the reward is the deal's own points, so that a match that is as good as over still teaches.
POINTS_SHARE = 0.1
BIDDING_DEALS = 4
TRADES_PER_EXCHANGE, MOST_TRADED = 16, 8


@inner
def _add(gradient: Array, index: int, change: Row) -> None:
    set_row(gradient, index, row(gradient, index) + change)


@shared
def deal_cards(table: Record, dice: Array) -> None:
    rest = table.deck
    for seat in range(4):
        table.hands[seat] = draw(dice, rest, HAND_SIZE)
        rest &= ~table.hands[seat]


@shared
def _bid_unevenly(policies: Array, table: Record, dice: Array, choice: Record) -> None:
    for seat in range(4):
        tricks, nil_log_odds = judge_hand(policies[0], table, seat, table.hands[seat], choice)
        tricks += TRICKS_BLUR * (fraction(dice) - fraction(dice))
        nil_log_odds += NIL_BLUR * (fraction(dice) - fraction(dice))
        table.bids[seat] = usual_bid(table, seat, tricks, nil_log_odds)
        if (
            fraction(dice) < STRAY_NIL / max(tricks, 1.0) ** 3
            and open_bids(table, seat, table.hands[seat])[0]
        ):
            table.bids[seat] = 0


@shared
def push_scores(weights: Array, gradient: Array, choice: Record, pushes: Array) -> None:
    """Add the gradient of the cards' scores, each times its push."""
    situation = situation_sum(weights, choice, SITUATION_ROWS)
    gate = situation_sum(weights, choice, GATE_ROWS)
    to_situation = to_gate = filled(0.0)
    for index in range(choice.size):
        hidden = hidden_layer(weights, choice, index, situation)
        to_hidden = where_positive(hidden, gate * filled(pushes[index]))
        to_situation = to_situation + to_hidden
        to_gate = to_gate + hidden * filled(pushes[index])
        for feature in range(CARD_FEATURES):
            _add(gradient, choice.rows[index, feature], to_hidden)
    for feature in range(SITUATION_FEATURES):
        _add(gradient, SITUATION_ROWS + choice.situation[feature], to_situation)
        _add(gradient, GATE_ROWS + choice.situation[feature], to_gate)


@shared
def _values_to_pushes(choice: Record, values: Array, temperature: float) -> None:
    """Push each score toward the card's value divided by `temperature`, give or take a constant.

    A card counts by the root of its chance. By the chance itself, as in a plain policy gradient,
    a card that has fallen out of favour would hardly ever be reconsidered.
    """
    mean = mean_miss = shares = 0.0
    for index in range(choice.size):
        mean += choice.scores[index] * values[index]
    for index in range(choice.size):
        advantage = min(max(values[index] - mean, -LARGEST_ADVANTAGE), LARGEST_ADVANTAGE)
        values[index] = advantage - temperature * log(choice.scores[index] + 1e-12)
        mean_miss += sqrt(choice.scores[index]) * values[index]
        shares += sqrt(choice.scores[index])
    for index in range(choice.size):
        values[index] = sqrt(choice.scores[index]) / shares * (values[index] - mean_miss / shares)


@inner
def _reward(table: Record, team: int, rate: tuple[float, float]) -> float:
    chance, _, worth = result(table, team)
    return (1 - POINTS_SHARE) * (chance - rate[0]) * rate[1] + POINTS_SHARE * worth


@inner
def _pick(choice: Record, dice: Array) -> int:
    return below(dice, choice.size) if fraction(dice) < STRAY_CARD else pick(choice, fraction(dice))


@shared
def learn_play(
    policies: Array,
    gradient: Array,
    tables: Array,
    choices: Array,
    values: Array,
    dice: Array,
    temperature: float,
) -> None:
    """Deal, bid and play `tables[0]`, and add the gradient of each card decision."""
    weights, table, choice = policies[0], tables[0], choices[0]
    deal_cards(table, dice)
    _bid_unevenly(policies, table, dice, choice)
    finish_bidding(policies, table, choice)
    while table.left:
        hand, team = table.hands[table.turn], table.turn & 1
        cards = distinct_cards(table, hand)
        if not cards & (cards - 1):
            play(table, lowest(cards))
            continue
        scores_to_chances(choice, score_cards(weights, table, hand, cards, choice), 1.0)
        rate = exchange_rate(table, team)
        for index in range(choice.size):
            tables[1] = tables[0]
            play(tables[1], choice.cards[index])
            play_to_end(policies, tables[1], choices[1])
            values[index] = _reward(tables[1], team, rate)
        _values_to_pushes(choice, values, temperature)
        push_scores(weights, gradient, choice, values)
        play(table, choice.cards[_pick(choice, dice)])


@shared
def push_output(weights: Array, gradient: Array, choice: Record, output_row: int, push: float) -> None:
    hidden = hand_layer(weights, choice)
    _add(gradient, output_row, hidden * filled(push))
    to_hidden = where_positive(hidden, row(weights, output_row) * filled(push))
    for feature in range(HAND_FEATURES):
        _add(gradient, choice.hand_rows[feature], to_hidden)


@shared
def _learn_exchange(
    weights: Array, gradient: Array, table: Record, team: int, choice: Record, dice: Array
) -> None:
    """Learn to tell the team's hands from those that a trade of cards makes, as the sampler must."""
    for _ in range(TRADES_PER_EXCHANGE):
        seat, number = team + 2 * below(dice, 2), 1 + below(dice, MOST_TRADED)
        other = (seat + 1 + below(dice, 3)) & 3
        traded = draw(dice, table.hands[seat], number) | draw(dice, table.hands[other], number)
        lead = 0.0
        for each in (seat, other):
            if each & 1 == team:
                lead += judge_exchanged(weights, table, each, table.hands[each], choice)
                lead -= judge_exchanged(weights, table, each, table.hands[each] ^ traded, choice)
        for each in (seat, other):
            for change, sign in ((0, 1.0), (traded, -1.0)):
                if each & 1 == team:
                    judge_exchanged(weights, table, each, table.hands[each] ^ change, choice)
                    push_output(weights, gradient, choice, EXCHANGED_ROW, sign / (1 + exp(lead)))


@shared
def learn_bids(policies: Array, gradient: Array, tables: Array, choice: Record, dice: Array) -> None:
    """Deal `tables[0]`, and add the gradient of each hand's tricks, one hand's nil, and any exchange."""
    weights, table, trial = policies[0], tables[0], tables[1]
    deal_cards(table, dice)
    _bid_unevenly(policies, table, dice, choice)
    tables[1] = tables[0]
    finish_bidding(policies, trial, choice)
    for team in range(2):
        if trial.exchanged[team]:
            _learn_exchange(weights, gradient, trial, team, choice, dice)
    play_to_end(policies, trial, choice)
    nil_seat = below(dice, 4)
    for seat in range(4):
        tricks = judge_hand(weights, table, seat, table.hands[seat], choice)[0]
        if table.bids[seat]:
            push_output(weights, gradient, choice, TRICKS_ROW, trial.won[seat] - tricks)

    if table.blind[nil_seat] or not open_bids(table, nil_seat, table.hands[nil_seat])[0]:
        return
    tables[1] = tables[0]
    for seat in range(nil_seat + 1, 4):
        trial.bids[seat] = NO_BID
    trial.bids[nil_seat] = 0
    finish_bidding(policies, trial, choice)
    play_to_end(policies, trial, choice)
    log_odds = judge_hand(weights, table, nil_seat, table.hands[nil_seat], choice)[1]
    surprise = (trial.won[nil_seat] == 0) - 1 / (1 + exp(-log_odds))
    push_output(weights, gradient, choice, NIL_ROW, 3 * surprise)


@uncached
def learn(
    policies: Array,
    gradient: Array,
    starts: Array,
    tables: Array,
    choices: Array,
    values: Array,
    dice: Array,
    temperature: float,
) -> None:
    """Add the gradient of one deal of card play, and a few of bidding, from each of these tables."""
    for index in range(len(starts)):
        tables[0] = starts[index]
        learn_play(policies, gradient, tables, choices, values, dice, temperature)
        for _ in range(BIDDING_DEALS):
            tables[0] = starts[index]
            learn_bids(policies, gradient, tables, choices[0], dice)
