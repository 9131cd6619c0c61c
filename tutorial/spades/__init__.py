"""The rules of Spades, on the standard library alone."""

from tutorial.spades.actions import CARDS_PASSED, LOOK, Action, Look, Pass, parse_action
from tutorial.spades.bids import BLIND, NIL, Bid, Bids, as_bid, bid_refusal, contract, is_nil, tricks_bid
from tutorial.spades.cards import (
    DECK,
    HAND_SIZE,
    Card,
    Cards,
    Rank,
    Suit,
    TopTrump,
    card,
    hand,
    hand_text,
    of_suit,
    sort_hand,
)
from tutorial.spades.deal import Deal, Hands, shuffled_hands
from tutorial.spades.errors import BadOptionError, IllegalActionError, MalformedError, Refusal, SpadesError
from tutorial.spades.match import DealLog, Match
from tutorial.spades.position import Phase, Position
from tutorial.spades.rules import PRESETS, Rules
from tutorial.spades.scoring import (
    BAG_LIMIT,
    DealScore,
    LineKind,
    ScoreLine,
    TeamScore,
    score_deal,
    score_team,
)
from tutorial.spades.seats import Seat, Team
from tutorial.spades.totals import NO_SCORE, Result, Total, Totals, match_result, points_needed
from tutorial.spades.tricks import Trick, beats, card_refusal, legal_cards, winning_index
from tutorial.spades.view import View

__all__ = [
    "BAG_LIMIT",
    "BLIND",
    "CARDS_PASSED",
    "DECK",
    "HAND_SIZE",
    "LOOK",
    "NIL",
    "NO_SCORE",
    "PRESETS",
    "Action",
    "BadOptionError",
    "Bid",
    "Bids",
    "Card",
    "Cards",
    "Deal",
    "DealLog",
    "DealScore",
    "Hands",
    "IllegalActionError",
    "LineKind",
    "Look",
    "MalformedError",
    "Match",
    "Pass",
    "Phase",
    "Position",
    "Rank",
    "Refusal",
    "Result",
    "Rules",
    "ScoreLine",
    "Seat",
    "SpadesError",
    "Suit",
    "Team",
    "TeamScore",
    "TopTrump",
    "Total",
    "Totals",
    "Trick",
    "View",
    "as_bid",
    "beats",
    "bid_refusal",
    "card",
    "card_refusal",
    "contract",
    "hand",
    "hand_text",
    "is_nil",
    "legal_cards",
    "match_result",
    "of_suit",
    "parse_action",
    "points_needed",
    "score_deal",
    "score_team",
    "shuffled_hands",
    "sort_hand",
    "tricks_bid",
    "winning_index",
]
