"""Deals that fit what a seat has seen, drawn in proportion to how well they explain the bids and plays.

A Markov chain trades cards between the hidden hands. Voids, exchanged cards and bids that count trumps are
hard limits. All other evidence is soft: any bid or card keeps some chance, so an odd play cannot rule out
the truth.
"""

from math import exp

import numpy as np

from tutorial.bots.search.kernel.bidding import (
    judge_exchanged,
    judge_hand,
    nil_urge,
    open_bids,
    wanted_number,
)
from tutorial.bots.search.kernel.compiler import (
    INTEGER,
    POLICIES,
    RANDOM,
    Array,
    Record,
    array,
    entry,
    inner,
    shared,
)
from tutorial.bots.search.kernel.dice import below, draw, fraction
from tutorial.bots.search.kernel.exchange import pass_chance
from tutorial.bots.search.kernel.features import CHOICES
from tutorial.bots.search.kernel.machine import count, lowest
from tutorial.bots.search.kernel.policy import blend_scores, score_cards, scores_to_chances
from tutorial.bots.search.kernel.stakes import size_up
from tutorial.bots.search.kernel.table import TABLES, TRUMPS, distinct_cards, play, run_from, run_index

# How far other players are taken to stray from their policy, beside what the evidence says of each.
ODD_BID = 0.004
# The policy knows the hands that simulated passes leave, and real ones do more. Fitted to recorded deals.
EXCHANGE_SHARPNESS = 2.0
# Bids that no deal fits must not hang the search.
MOST_REPAIRS = 20_000

EVIDENCE = np.dtype(
    [
        ("played", np.int64),  # the number of cards in `plays`
        ("plays", np.int64, 52),
        ("allowed", np.int64, 4),  # by seat, the cards that it may hold
        ("held", np.int64, 4),  # by seat, the number of cards that it holds
        ("trumps", np.int64, (4, 2)),  # by seat, the least and the most that it holds
        # By seat, as `worlds.Manner` describes them.
        ("bid_shift", np.float64, 4),
        ("bid_spread", np.float64, 4),
        ("nil_sharpness", np.float64, 4),
        ("card_sharpness", np.float64, 4),
        ("odd_play", np.float64, 4),
        ("convention", np.float64, 4),
        ("conventional_policy", np.int64),
        ("exchanged_unseen", np.int64, 4),  # by seat: whether it is an opponent who exchanged beside a nil
        # For the partner's seat: the cards that it passed beside a nil, and the cards in which its hand
        # differs from the one that it passed from, and from the one that it was dealt.
        ("passed", np.int64, 4),
        ("since_passing", np.int64, 4),
        ("since_dealt", np.int64, 4),
        ("bid_trust", np.float64, 4),  # by seat, from 0 for a bid that says nothing about the hand to 1
        ("hidden", np.int64),  # a bit for each seat whose hand is unknown
        ("hands", np.int64, 4),  # where the chain stands
        ("bid_fit", np.float64, 4),
        ("play_fit", np.float64, 4),
    ],
    align=True,
)
EVIDENCES = array(EVIDENCE)


@shared
def _bid_fit(policies: Array, history: Array, known: Record, seat: int, hand: int, choice: Record) -> float:
    """How likely the seat was to bid and pass as it did, if this is what it still holds."""
    table = history[0]
    weights, opening = policies[table.policy[seat]], hand | table.hands[seat]
    if known.exchanged_unseen[seat]:
        return exp(EXCHANGE_SHARPNESS * judge_exchanged(weights, table, seat, opening, choice))
    fit = 1.0
    if known.passed[seat]:
        fit = pass_chance(table, seat, opening ^ known.since_passing[seat], known.passed[seat])
    if known.bid_trust[seat]:
        fit *= _bid_chance(weights, table, known, seat, opening ^ known.since_dealt[seat], choice)
    return fit


@inner
def _bid_chance(weights: Array, table: Record, known: Record, seat: int, dealt: int, choice: Record) -> float:
    may_bid_nil, least, most = open_bids(table, seat, dealt)
    if not most:
        return 1.0 if not table.bids[seat] else ODD_BID
    tricks, nil_log_odds = judge_hand(weights, table, seat, dealt, choice)
    nil_chance = 1 / (1 + exp(-known.nil_sharpness[seat] * nil_urge(table, tricks, nil_log_odds, least)))
    if not table.bids[seat]:
        fit = nil_chance
    else:
        wanted = wanted_number(tricks + known.bid_shift[seat], least, most)
        miss = (table.bids[seat] - wanted) / known.bid_spread[seat]
        nil_was_open = may_bid_nil and (seat < 2 or table.bids[seat ^ 2] != 0)
        # Heavier in the tails than a bell curve: the score or a whim can move a bid by two tricks.
        fit = (1 - 0.9 * nil_chance * nil_was_open) / (1 + miss * miss / 6) ** 3.5
    return float((ODD_BID + fit) ** known.bid_trust[seat])


@shared
def _play_fit(
    policies: Array, history: Array, known: Record, seat: int, hand: int, choice: Record, least: float
) -> float:
    """How likely the seat was to play as it did. Gives up once that is below `least`."""
    fit, weights = 1.0, policies[history[0].policy[seat]]
    for moment in range(known.played):
        table = history[moment]
        if table.turn != seat or fit < least:
            continue
        then = hand | table.hands[seat]
        cards = distinct_cards(table, then)
        # The card stands for its whole run, and might as well have been any other of it.
        index = run_index(cards, known.plays[moment])
        if cards & (cards - 1):
            best = score_cards(weights, table, then, cards, choice)
            if known.convention[seat]:
                best = blend_scores(policies[known.conventional_policy], choice, known.convention[seat])
            scores_to_chances(choice, best, known.card_sharpness[seat])
            fit *= (1 - known.odd_play[seat]) * choice.scores[index] + known.odd_play[seat] / choice.size
            cards = 1 << choice.cards[index]
        fit /= count(run_from(table, then, lowest(cards)))
    return fit


@shared
def _can_be_filled(known: Record, cards: int) -> bool:
    """Hall's condition: every group of seats can still fill its hands from these cards."""
    for group in range(1, 16):
        room = open_cards = 0
        for seat in range(4):
            if group >> seat & 1:
                room += known.held[seat] - count(known.hands[seat])
                open_cards |= known.allowed[seat]
        if count(cards & open_cards) < room:
            return False
    return True


@inner
def _deal_once(known: Record, dice: Array) -> None:
    rest = known.allowed[0] | known.allowed[1] | known.allowed[2] | known.allowed[3]
    while rest:
        card = draw(dice, rest, 1)
        rest ^= card
        first = below(dice, 4)
        for offset in range(4):
            seat = (first + offset) & 3
            if known.allowed[seat] & card and count(known.hands[seat]) < known.held[seat]:
                known.hands[seat] ^= card
                if _can_be_filled(known, rest):
                    break
                known.hands[seat] ^= card


@inner
def _trumps_amiss(known: Record, hands: Array) -> int:
    amiss = 0
    for seat in range(4):
        trumps = count(hands[seat] & TRUMPS)
        amiss += max(known.trumps[seat, 0] - trumps, trumps - known.trumps[seat, 1], 0)
    return amiss


@shared
def _trade(known: Record, trial: Record, dice: Array) -> int:
    """Pass a few cards round two or three hidden hands. Returns those seats, or 0 if a limit forbids it."""
    # With three different voids no two hands can trade, but all three still can.
    size = 3 if fraction(dice) < 0.1 else 2
    seats = draw(dice, known.hidden, size)
    number = 1 + below(dice, 1 + known.held[lowest(seats)] // 3)
    for seat in range(4):
        trial.hands[seat] = known.hands[seat]
    giver, turn = lowest(seats), 1 + 2 * below(dice, 2)
    for _ in range(size):
        taker = (giver + turn) & 3
        while not seats >> taker & 1:
            taker = (taker + turn) & 3
        cards = draw(dice, known.hands[giver] & (known.allowed[taker] if size == 2 else -1), number)
        if count(cards & known.allowed[taker]) < number:
            return 0
        trial.hands[giver] ^= cards
        trial.hands[taker] ^= cards
        giver = taker
    return seats if _trumps_amiss(known, trial.hands) <= _trumps_amiss(known, known.hands) else 0


@entry(POLICIES, TABLES, EVIDENCES, CHOICES, RANDOM)
def start_chain(policies: Array, history: Array, evidence: Array, choices: Array, dice: Array) -> None:
    """Replay the plays from `history[0]`, a table for each moment, and find a first deal that fits.

    A table of the history holds in each hand only the cards that the seat has played since.
    """
    known, trial, choice, first = evidence[0], evidence[1], choices[0], history[0]
    size_up(first)
    for moment in range(known.played):
        history[moment + 1] = history[moment]
        play(history[moment + 1], known.plays[moment])
    _deal_once(known, dice)
    for _ in range(MOST_REPAIRS):
        if not _trumps_amiss(known, known.hands):
            break
        if _trade(known, trial, dice):
            for seat in range(4):
                known.hands[seat] = trial.hands[seat]
    for seat in range(4):
        if known.hidden >> seat & 1:
            known.bid_fit[seat] = _bid_fit(policies, history, known, seat, known.hands[seat], choice)
            known.play_fit[seat] = _play_fit(policies, history, known, seat, known.hands[seat], choice, 0.0)


@inner
def _step(policies: Array, history: Array, evidence: Array, choice: Record, dice: Array) -> None:
    """Try a trade, and keep it by Metropolis's rule."""
    known, trial = evidence[0], evidence[1]
    seats = _trade(known, trial, dice)
    if not seats:
        return

    # The bids are cheap to check, so they get the first say.
    ratio = 1.0
    for seat in range(4):
        if seats >> seat & 1:
            trial.bid_fit[seat] = _bid_fit(policies, history, known, seat, trial.hands[seat], choice)
            ratio *= trial.bid_fit[seat] / known.bid_fit[seat]
    if fraction(dice) >= ratio:
        return
    least = fraction(dice)
    for seat in range(4):
        if seats >> seat & 1:
            least *= known.play_fit[seat]
    for seat in range(4):
        if seats >> seat & 1:
            trial.play_fit[seat] = _play_fit(policies, history, known, seat, trial.hands[seat], choice, least)
            least /= trial.play_fit[seat]
    if least > 1:
        return
    for seat in range(4):
        if seats >> seat & 1:
            known.hands[seat] = trial.hands[seat]
            known.bid_fit[seat], known.play_fit[seat] = trial.bid_fit[seat], trial.play_fit[seat]


@entry(POLICIES, TABLES, EVIDENCES, CHOICES, RANDOM, INTEGER, array(np.int64, 2))
def draw_deals(
    policies: Array, history: Array, evidence: Array, choices: Array, dice: Array, steps: int, deals: Array
) -> None:
    """Fill `deals` with four hands each, so many steps of the chain apart. `evidence[1]` is scratch."""
    for deal in range(len(deals)):
        for _ in range(steps):
            _step(policies, history, evidence, choices[0], dice)
        for seat in range(4):
            deals[deal, seat] = evidence[0].hands[seat]
