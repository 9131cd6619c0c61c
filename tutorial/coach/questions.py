"""A reader may think of another card than the rival. The search answers for that card too."""

from dataclasses import replace

from tutorial.bots.reasons.terms import is_big
from tutorial.bots.search import Analysis
from tutorial.bots.situation import Situation, lowest
from tutorial.coach.accounts import Account, Answer, compare, stake_in_play
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.losses import is_close, loss_beside
from tutorial.spades import Action, Card, Rank, View, of_suit


def answered(analysis: Analysis, action: Action, account: Account) -> Account:
    view, rival = analysis.view, account.rival
    if not (account.gains and isinstance(action, Card) and isinstance(rival, Card)):
        return account
    other = asked_about(view, action, rival, stake_in_play(view, account.gains))
    if other is None:
        return account
    if is_close(loss_beside(analysis, other, action)):
        return replace(account, answer=Answer(other))
    beside = compare(analysis, action, other)
    if not beside.gains or beside.merit in (None, account.merit):
        return account
    return replace(account, answer=Answer(other, stake_in_play(view, beside.gains), beside.merit))


def asked_about(view: View, card: Card, rival: Card, stake: Stake) -> Card | None:
    if view.has_live_nil(view.seat):
        return None
    now = Situation(view)
    return _other_way(now, card, rival, stake) or _lower_card(now, card, rival, stake)


def _other_way(now: Situation, card: Card, rival: Card, stake: Stake) -> Card | None:
    """Where both cards go on top or both stay under, the natural one that does the opposite."""
    if not (now.winners and now.losers) or (card in now.winners) != (rival in now.winners):
        return None
    if card in now.losers:
        could_ruff = (
            now.is_void and now.winner not in (now.partner, *now.their_nils) and stake not in SHUN_TRICKS
        )
        return lowest(now.winners) if could_ruff else None
    wants_the_trick = stake is Stake.PARTNERS_NIL or (stake in NEED_TRICKS and now.winner is not now.partner)
    return None if wants_the_trick else lowest(now.losers)


def _lower_card(now: Situation, card: Card, rival: Card, stake: Stake) -> Card | None:
    """The lowest card of the suit that does the same in this trick, where a higher one looks like a waste."""
    if stake in SHUN_TRICKS:
        return None
    alike = of_suit(now.winners if card in now.winners else now.losers, card.suit)
    is_told = rival in alike and rival < card
    if is_told or now.is_lowest(card, alike) or (card in now.losers and card.rank < Rank.TEN):
        return None
    looks_natural = now.is_leading and (stake is not Stake.THEIR_NIL or is_big(now, card))
    return None if looks_natural else min(alike)
