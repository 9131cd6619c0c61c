"""Bid the count, adjusted for the bids heard, for the table's prices and for the score."""

from math import floor, sqrt

from tutorial.bots.counting import count_hand, nil_safety, standing, suit_size
from tutorial.bots.outlook import USUAL_BID, USUAL_SCORE, is_desperate, is_last_to_bid, wins_if_all_make
from tutorial.bots.prices import best_contract, expected_points
from tutorial.spades import (
    BLIND,
    HAND_SIZE,
    LOOK,
    NIL,
    Action,
    Rank,
    Seat,
    Suit,
    View,
    is_nil,
    of_suit,
    tricks_bid,
)
from tutorial.spades.rules import PLAIN

# Half a trick is rounded down unless the others bid low: a set costs more than a bag.
ROUND_UP = 0.3
# Each trick that the others bid above the usual is this much less for the hand.
PER_TRICK_HEARD = 0.1
# A partner usually takes this much more than the bid.
PARTNERS_MARGIN = 0.4
COVER_BONUS = 0.5
# Breaking a nil means losing tricks on purpose, so the table's bids should leave some over.
SLACK_AGAINST_NIL = 1
SAFE_NIL = 0.6
NIL_PER_PARTNER_TRICK = 0.04
# A nil that is worth half the usual has to be this much safer.
NIL_PER_HALVING = 0.15
NEARLY_CERTAIN_NIL = 0.85
DESPERATE_NIL = 0.15
# In Suicide one of the two must bid nil, and half of all hands are about this safe.
SUICIDE_NIL = 0.15
# In Whiz a bid only tells the number of spades, each of which is worth this much.
TRICKS_PER_SPADE = 0.6
LONGEST_STRETCH = 3

# For `_hand_value`: rounded from a least-squares fit to the tricks taken under the `jokers` preset.
FITTED_BASE = 0.86
PER_COUNTED_TRICK = 0.5
PER_SPADE = 0.2
PER_BEST_SPADE = 0.55
PER_SIDE_HONOUR = 0.28
FITTED_PER_TRICK_HEARD = 0.17


def blind_choice(view: View) -> Action:
    is_worth_it = is_desperate(view) and view.rules.blind_nil_value > USUAL_SCORE
    return BLIND if is_worth_it and not is_nil(view.bids.get(view.seat.partner)) else LOOK


def bid(view: View) -> int:
    legal = view.legal_bids
    if len(legal) == 1:
        return legal[0]
    if _room(view) < 1 and NIL in legal:
        return NIL  # any number would take the contract past the last trick
    usual = usual_bid(view)
    if not is_last_to_bid(view):
        return usual
    team = view.seat.team
    if wins_if_all_make(view, team.other, usual):
        return _bid_to_survive(view, usual)
    # With the match in reach, a trick less is a trick of safety, and most nils are a needless risk.
    if usual == NIL and nil_safety(view.rules, view.hand) >= NEARLY_CERTAIN_NIL:
        return NIL
    safer = _nearest_number(view, number_bid(view) - 1)
    is_in_reach = safer <= max(1, _likely_tricks(view))
    return safer if is_in_reach and wins_if_all_make(view, team, safer) else usual


def usual_bid(view: View) -> int:
    """The bid with the score left aside."""
    return NIL if NIL in view.legal_bids and _prefers_nil(view) else number_bid(view)


def number_bid(view: View) -> int:
    tricks = _likely_tricks(view)
    partners = tricks_bid(view.bids.get(view.seat.partner, _usual_partner(view)))
    together = tricks + partners + (PARTNERS_MARGIN if partners else 0)
    # The rule of thumb suits the plain game's prices, and gives way where this table's lead elsewhere.
    priced = best_contract(view.rules, together)
    wanted = floor(tricks) if priced == best_contract(PLAIN, together) else priced - partners
    return _nearest_number(view, min(wanted, _room(view)))


def _likely_tricks(view: View) -> float:
    tricks, per_trick_heard = _hand_value(view)
    tricks -= per_trick_heard * sum(
        tricks_bid(heard) - USUAL_BID for heard in view.bids.values() if not is_nil(heard)
    )
    if is_nil(view.bids.get(view.seat.partner, _usual_partner(view))):
        tricks += COVER_BONUS
    elif any(map(is_nil, view.bids.values())) and is_last_to_bid(view):
        unclaimed = HAND_SIZE - sum(map(tricks_bid, view.bids.values()))
        tricks = max(tricks - SLACK_AGAINST_NIL, min(tricks, unclaimed - SLACK_AGAINST_NIL))
    return tricks


def _hand_value(view: View) -> tuple[float, float]:
    """The hand's tricks, and how much less each trick that the others bid above the usual makes it.

    The count was made for the plain game. With more trumps, or no nil, it flatters a strong hand.
    """
    rules, hand = view.rules, view.hand
    count = count_hand(rules, hand).tricks
    if rules.in_effect.nil and not rules.top_trumps:
        return count + ROUND_UP, PER_TRICK_HEARD
    spades = of_suit(hand, Suit.SPADES)
    tricks = FITTED_BASE + PER_COUNTED_TRICK * count
    tricks += PER_SPADE * (len(spades) - suit_size(rules, Suit.SPADES) / len(Seat))
    tricks += PER_BEST_SPADE * sum(standing(rules, card) >= Rank.QUEEN for card in spades)
    tricks += PER_SIDE_HONOUR * sum(card.rank >= Rank.KING for card in hand if not card.is_spade)
    return tricks, FITTED_PER_TRICK_HEARD


def _usual_partner(view: View) -> int:
    """What a partner who has yet to bid will say after a number."""
    return NIL if view.rules.bidding == "suicide" else USUAL_BID


def _prefers_nil(view: View) -> bool:
    rules = view.rules
    safety = nil_safety(rules, view.hand)
    if rules.bidding == "suicide":
        return safety >= SUICIDE_NIL
    if rules.bidding == "whiz":
        return _nil_beats_the_spades(view, safety)
    partners = view.bids.get(view.seat.partner, USUAL_BID)
    safe_enough = SAFE_NIL - NIL_PER_PARTNER_TRICK * (tricks_bid(partners) - USUAL_BID)
    safe_enough += NIL_PER_HALVING * (PLAIN.nil_value / rules.nil_value - 1)
    # The partner of a nil has to bid the whole board.
    safe_enough += 2 * NIL_PER_PARTNER_TRICK * max(0, rules.board - max(USUAL_BID, tricks_bid(partners)))
    return not is_nil(partners) and safety >= safe_enough and count_hand(rules, view.hand).tricks < 3


def _nil_beats_the_spades(view: View, safety: float) -> bool:
    """Whiz: a doubtful nil can be better than a number that the hand cannot take."""
    rules = view.rules
    usual_spades = suit_size(rules, Suit.SPADES) / len(Seat)
    partners = tricks_bid(view.bids.get(view.seat.partner, round(usual_spades)))
    theirs = HAND_SIZE / len(Seat) + TRICKS_PER_SPADE * (partners - usual_spades) if partners else 0
    own, _ = _hand_value(view)
    with_number = expected_points(rules, partners + max(view.legal_bids), theirs + own)
    # The rule of thumb leaves out the partner's cover, and a partner on nil gives none.
    chance = sqrt(safety) if partners else safety
    alone = expected_points(rules, partners, theirs + COVER_BONUS) if partners else -rules.nil_value / 2
    return rules.nil_value * (2 * chance - 1) + alone > with_number


def _nearest_number(view: View, wanted: int) -> int:
    return min((each for each in view.legal_bids if each != NIL), key=lambda each: abs(each - wanted))


def _room(view: View) -> int:
    return HAND_SIZE - view.contract(view.seat.team)


def _bid_to_survive(view: View, usual: int) -> int:
    """The least risky bid that, if made, keeps the opponents from winning the match."""
    number, legal = number_bid(view), view.legal_bids
    stretches = [each for each in legal if number <= each <= min(number + LONGEST_STRETCH, _room(view))]
    if NIL in legal and nil_safety(view.rules, view.hand) >= DESPERATE_NIL:
        stretches.insert(2, NIL)
    return next((each for each in stretches if not wins_if_all_make(view, view.seat.team.other, each)), usual)
