"""Whether a learner could follow why a move beats its rival. Some gains are too deep for words."""

from tutorial.bots.counting import count_hand
from tutorial.bots.reasons.terms import is_big
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import Account, is_settled_by_maxim, maxim, stake_in_play
from tutorial.coach.chances import Stake
from tutorial.coach.match_score import is_about_the_score, their_bags_can_stop_them
from tutorial.coach.merits import BARE, Drawback, Merit, drawback
from tutorial.coach.merits.terms import FEW_SPADES
from tutorial.coach.notes import on_the_score
from tutorial.spades import NIL, Action, Card, Suit, View, tricks_bid

# These say why a trick is taken though it could be let go.
_TAKE_A_TRICK = (Merit.SPENDS_SURE_WINNER, Merit.SPENDS_LIKELY_WINNER, Merit.SPENDS_ON_PARTNERS_TRICK)
# Nobody would believe that a nil with this chance is too risky, or that a hand of a higher count can bid one.
SOUND_NIL, MOST_COUNT_FOR_NIL = 0.65, 2
# A bid that fails more often than this is right only by arithmetic that a maxim must give.
LONG_SHOT = 0.4
# A bid further from the count needs a maxim, or the score, to say why.
NEAR_THE_COUNT = 1.5
# A team that lacks more tricks than this sees a winner as a trick, and not as a bag.
NEARLY_MADE = 2
# Nobody would believe that bags are worth this much of a contract's chance.
DEAR_FOR_BAGS = 0.25


def is_teachable(view: View, action: Action, account: Account) -> bool:
    rival = account.rival
    if rival is None or not account.gains:
        return False
    if isinstance(action, Card) and isinstance(rival, Card):
        return _of_card(view, action, rival, account)
    if any(gain.stake is Stake.RASH_NIL and gain.played >= SOUND_NIL for gain in account.gains):
        return False
    price = account.price
    if account.own_chance is not None and account.own_chance < LONG_SHOT:
        return is_about_the_score(maxim(view, action, account))
    if account.gains[0].stake is Stake.BAGS and price and price.played - price.better >= DEAR_FOR_BAGS:
        return False
    return bool(maxim(view, action, account)) or (
        isinstance(action, int) and _of_bid(view, action, rival, account)
    )


def _of_bid(view: View, bid: int, rival: Action, account: Account) -> bool:
    stake, count = stake_in_play(view, account.gains), count_hand(view.rules, view.hand).tricks
    if bid == NIL and count > MOST_COUNT_FOR_NIL:
        return False
    if stake is Stake.MATCH:
        return bool(on_the_score(view, bid, rival, stake))
    # Whatever a bid does to their contract rests on how the others react to it.
    return bid == NIL or (abs(bid - count) <= NEAR_THE_COUNT and stake is not Stake.SET)


def _of_card(view: View, card: Card, rival: Card, account: Account) -> bool:
    now, stake, merit = Situation(view), stake_in_play(view, account.gains), account.merit
    if view.has_live_nil(view.seat) and stake is not Stake.OWN_NIL:
        return merit is Merit.GIVES_UP_NIL
    if drawback(view, card) is Drawback.OVERTAKES_THEIR_NIL and stake is Stake.THEIR_NIL:
        return merit in (Merit.WAITS_OUT_THEIR_COVER, Merit.MUST_OVERTAKE_NIL) and not (
            now.is_void and now.losers
        )
    if is_settled_by_maxim(view, card, rival, account):
        return True
    if merit in (None, Merit.TAKES_THE_LEAD) or (merit in BARE and not account.key_card):
        return False
    spades = len(now.held[Suit.SPADES])
    if merit is Merit.FORCES_A_TRUMP:
        return spades > 0
    if merit is Merit.SPENDS_SURE_WINNER and not now.is_lowest(rival, view.hand):
        return False
    if merit is Merit.KEEPS_LOW_FOR_NIL:
        return len(now.equals(rival)) == 1
    if merit in (Merit.SAVES_THE_ATTACK, Merit.STRIPS_THE_NIL):
        # The lessons teach a low lead at once, and a learner needs to see why it should wait.
        return bool(account.key_card)
    if merit is Merit.KEEPS_SPADE_TO_COVER:
        return spades <= FEW_SPADES
    if stake is Stake.PARTNERS_NIL:
        return not _is_low_lead_to_partner(now, card)
    if stake in (Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS):
        if their_bags_can_stop_them(view) and (now.is_leading or card in now.losers):
            return True
        return _is_contract_in_hand(now, card) and (
            merit in _TAKE_A_TRICK or not _looks_like_a_bag(now, card)
        )
    return True


def _is_low_lead_to_partner(now: Situation, card: Card) -> bool:
    must_follow = not now.is_out_of(now.partner, card.suit) and not now.ruff_threatens(card.suit)
    is_low = now.is_low(card) or not now.is_highest(card, now.held[card.suit])
    return now.is_leading and is_low and must_follow


def _looks_like_a_bag(now: Situation, card: Card) -> bool:
    if now.is_leading:
        return is_big(now, card) and now.can_make and now.needed - now.sure_tricks > NEARLY_MADE
    return card in now.winners and bool(now.losers)


def _is_contract_in_hand(now: Situation, card: Card) -> bool:
    """Whether the learner can see where the tricks come from. The search may know more, by inference."""
    if not now.can_make:
        return True
    view, partner = now.view, now.partner
    is_overtaken = now.winner is partner and card in now.winners
    owed = tricks_bid(view.bids[partner]) - view.tricks_won[partner] - is_overtaken
    # Nobody counts on the partner for most of the tricks that are left.
    owed = min(owed, (view.tricks_left - 1) // 2)
    is_partners = now.winner is partner and now.counts(partner) and card in now.losers and now.is_last
    is_mine = card in now.winners and (now.is_last or (card.is_spade and now.is_top(card)))
    kept = tuple(each for each in now.held[Suit.SPADES] if each != card)
    return now.needed <= max(owed, is_partners) + is_mine + now.sure_tricks_of(kept)
