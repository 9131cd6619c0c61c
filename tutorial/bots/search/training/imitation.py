"""Deals that a rule-based level has played, and the gradient that makes a policy bid and play as it did."""

from math import exp
from random import Random

import numpy as np

from tutorial.bots import Level, choose
from tutorial.bots.search.encoding import bitboard, bits, opening_table, seats_of
from tutorial.bots.search.kernel.bidding import CAUTION, judge_hand, nil_urge, open_bids
from tutorial.bots.search.kernel.compiler import Array, Record, shared, uncached
from tutorial.bots.search.kernel.layout import NIL_ROW, TRICKS_ROW
from tutorial.bots.search.kernel.policy import SHARPNESS, score_cards, scores_to_chances
from tutorial.bots.search.kernel.stakes import size_up
from tutorial.bots.search.kernel.table import TABLE, distinct_cards, play, run_index
from tutorial.bots.search.training.selfplay import push_output, push_scores
from tutorial.bots.search.training.starts import blind_bidder, random_start
from tutorial.spades import BLIND, LOOK, NIL, Deal, Phase, shuffled_hands

# A level must also be known beside a nil that it would not have bid, as a learner's may be.
STRAY_NIL, STRAY_NIL_FROM = 0.2, 2
# Bids are cheap to record, and a deal has few of them.
AUCTIONS_PER_DEAL = 4
# A card's push is scaled to those of self-play, which are in points.
CARD_PUSH = 4.0
# A nil is learned as a gentle slope in its log-odds, so that hands far from the limit still teach.
NIL_SHARPNESS = 1.2

RECORD = np.dtype(
    [
        ("table", TABLE),
        ("dealt", np.int64, 4),
        ("own_bids", np.int64, 4),
        ("played", np.int64),
        ("plays", np.int64, 52),
    ],
    align=True,
)


def record_deals(level: Level, deals: int, random: Random) -> Array:
    """So many deals with the level in every seat, and more that stop after the bidding."""
    records = np.zeros(deals * AUCTIONS_PER_DEAL, RECORD)
    for number, record in enumerate(records):
        start = random_start(random)
        rules, seats = start.rules, seats_of(start)
        deal = Deal.start(rules, start.dealer, shuffled_hands(random, rules), start.before)
        bidder = blind_bidder(start, random)
        for place, seat in enumerate(seats):
            if deal.phase is Phase.BLIND_CHOICE:
                deal = deal.apply(BLIND if seat is bidder else LOOK)
            if seat in deal.bids:
                continue
            view = deal.view()
            bid = choose(level, view, random.getrandbits(31))
            is_low = bid in range(STRAY_NIL_FROM + 1)
            strays = is_low and random.random() < STRAY_NIL and not view.refusal(NIL)
            record["own_bids"][place] = bid == NIL or not strays
            deal = deal.apply(NIL if strays else bid)
        record["dealt"] = [bitboard(rules, deal.hands[seat]) for seat in seats]
        is_played = number % AUCTIONS_PER_DEAL == 0
        while is_played and deal.phase is not Phase.PLAYING:
            deal = deal.apply(choose(level, deal.view(), random.getrandbits(31)))
        record["table"] = opening_table(deal)[0]
        record["table"]["hands"] = [bitboard(rules, deal.hands[seat]) for seat in seats]
        while is_played and deal.phase is Phase.PLAYING:
            deal = deal.apply(choose(level, deal.view(), random.getrandbits(31)))
        record["played"] = len(deal.cards_played)
        record["plays"][: len(deal.cards_played)] = [bits(rules)[card] for card in deal.cards_played]
    return records


@shared
def _learn_bid(weights: Array, gradient: Array, table: Record, seat: int, hand: int, choice: Record) -> None:
    bid = table.bids[seat]
    may_bid_nil, least, most = open_bids(table, seat, hand)
    tricks, nil_log_odds = judge_hand(weights, table, seat, hand, choice)
    miss = bid + CAUTION - tricks
    # The least number that the rules allow may stand for any below it.
    if bid and least < most and (bid > least or miss < 0):
        push_output(weights, gradient, choice, TRICKS_ROW, miss)
    if may_bid_nil and most and (seat < 2 or table.bids[seat ^ 2]):
        chance = 1 / (1 + exp(-NIL_SHARPNESS * nil_urge(table, tricks, nil_log_odds, least)))
        push_output(weights, gradient, choice, NIL_ROW, 3 * ((bid == 0) - chance))


@uncached
def learn(weights: Array, gradient: Array, records: Array, choices: Array, pushes: Array) -> None:
    """Add the gradient of each bid and card. The records' tables are played out."""
    choice = choices[0]
    for record in records:
        table = record.table
        size_up(table)
        for seat in range(4):
            if record.own_bids[seat]:
                _learn_bid(weights, gradient, table, seat, record.dealt[seat], choice)
        for moment in range(record.played):
            card, hand = record.plays[moment], table.hands[table.turn]
            cards = distinct_cards(table, hand)
            if cards & (cards - 1):
                scores_to_chances(choice, score_cards(weights, table, hand, cards, choice), SHARPNESS)
                for index in range(choice.size):
                    pushes[index] = -CARD_PUSH * choice.scores[index]
                pushes[run_index(cards, card)] += CARD_PUSH
                push_scores(weights, gradient, choice, pushes)
            play(table, card)
