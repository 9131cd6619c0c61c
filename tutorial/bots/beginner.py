"""A new player: knows what to aim for, but counts only big cards and sometimes falls back on habit."""

from random import Random

from tutorial.bots import club
from tutorial.bots.counting import nil_safety, standing, usual_rounds
from tutorial.bots.outlook import USUAL_BID
from tutorial.bots.situation import Situation, highest, lowest
from tutorial.spades import HAND_SIZE, LOOK, NIL, Action, Card, Phase, Rank, Suit, View, is_nil, of_suit

OBVIOUS_NIL = 0.7
SLIP_CHANCE = 0.7


def choose(view: View, seed: int) -> Action:
    slips = Random(f"{seed} {view.seat} {len(view.cards_played)}").random() < SLIP_CHANCE
    if view.phase is Phase.BLIND_CHOICE:
        return LOOK
    if view.phase is Phase.BIDDING:
        return _bid(view, is_hopeful=slips)
    if view.phase is not Phase.PLAYING:
        return club.choose(view)
    now = Situation(view)
    # Even a beginner takes care of the team's own nil.
    is_careful = view.has_live_nil(now.seat) or view.has_live_nil(now.partner)
    return _habit(now) if slips and not is_careful else club.play(now)


def _bid(view: View, is_hopeful: bool) -> int:
    """Aces, kings, long spades and at times queens, with no thought for guards, ruffs or the score."""
    rules, numbers = view.rules, [bid for bid in view.legal_bids if bid != NIL]
    ranks = [standing(rules, card) for card in view.hand]
    tricks = sum(rank >= Rank.KING for rank in ranks)
    if is_hopeful:
        tricks += ranks.count(Rank.QUEEN) // 2
    tricks += max(0, len(of_suit(view.hand, Suit.SPADES)) - usual_rounds(rules))
    if not numbers or (NIL in view.legal_bids and _likes_nil(view, tricks)):
        return NIL
    wanted = min(tricks, HAND_SIZE - view.contract(view.seat.team))
    return min(numbers, key=lambda bid: abs(bid - wanted))


def _likes_nil(view: View, tricks: int) -> bool:
    if view.rules.bidding == "suicide":
        return tricks < USUAL_BID
    return nil_safety(view.rules, view.hand) >= OBVIOUS_NIL and not is_nil(view.bids.get(view.seat.partner))


def _habit(now: Situation) -> Card:
    """Go for the trick on the table, forgetting the bags, the opponents' nil and the cards gone."""
    if now.is_leading:
        return highest([card for card in now.legal if not card.is_spade] or now.legal)
    partner_looks_safe = now.winner is now.partner and (
        now.is_last or standing(now.view.rules, now.trick.winning_card) >= Rank.KING
    )
    if not now.winners or partner_looks_safe:
        return lowest(now.legal)
    return lowest(now.winners) if now.is_last or now.is_void else highest(now.winners)
