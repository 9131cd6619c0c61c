"""What can be said for a move that no maxim describes, beside a rival."""

from collections.abc import Iterator
from enum import StrEnum, auto

from tutorial.bots.aims import Aim, aim
from tutorial.bots.counting import SIDE_SUITS, count_hand
from tutorial.bots.reasons.terms import (
    is_big,
    is_loser,
    is_small,
    may_be_overruffed,
    may_be_topped,
    partner_may_win,
)
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.spades import NIL, Action, Card, Cards, Suit, View

# The cards of a suit that the others play in one trick.
ONE_ROUND = 3
# With more spades than this, nobody sees why one of them matters.
FEW_SPADES = 2
_STAKE_OF = {
    Aim.KEEP_NIL: Stake.OWN_NIL,
    Aim.COVER_NIL: Stake.PARTNERS_NIL,
    Aim.BREAK_NIL: Stake.THEIR_NIL,
    Aim.MAKE_CONTRACT: Stake.CONTRACT,
    Aim.SET_THEM: Stake.SET,
    Aim.TAKE_TRICKS: Stake.OVERTRICKS,
    Aim.AVOID_BAGS: Stake.BAGS,
    Aim.GIVE_BAGS: Stake.THEIR_BAGS,
}


class Merit(StrEnum):
    # Bids
    FIGHTS_FOR_TRICKS = auto()
    TEMPTS_THEM = auto()
    FREE_TO_ATTACK_NIL = auto()
    BIDS_THE_EXTRA_TRICK = auto()
    LEAVES_A_MARGIN = auto()
    LEAVES_THEM_BAGS = auto()

    # To take tricks
    TAKES_OVER = auto()
    TAKES_THE_LEAD = auto()
    TAKES_LEAD_TO_CASH = auto()
    WINS_AS_WELL = auto()
    HARDER_TO_BEAT = auto()
    AVOIDS_RUFF = auto()
    LEADS_SAFER_SUIT = auto()
    AVOIDS_OVERRUFF = auto()
    DRAWS_OUT_HIGHER_CARD = auto()
    SAVES_HIGHER_CARD = auto()
    KEEPS_GUARD = auto()
    KEEPS_STRONGER_CARD = auto()
    KEEPS_TOP_CARD = auto()
    CASHES_TOP_CARD = auto()
    LEADS_TO_PARTNERS_VOID = auto()
    LEAVES_IT_TO_PARTNER = auto()
    WAITS_FOR_PARTNER = auto()
    WAITS_FOR_SAFER_TRICK = auto()
    SHIELDS_FROM_RUFF = auto()
    STRENGTHENS_PARTNERS_TRICK = auto()
    EMPTIES_A_SUIT = auto()
    SHORTENS_A_SUIT = auto()
    UNBLOCKS = auto()
    FORCES_A_TRUMP = auto()
    DRAWS_TRUMPS = auto()
    KEEPS_LEAD_FOR_RUFF = auto()

    # To lose tricks
    UNDERRUFFS = auto()
    STAYS_UNDER = auto()
    DECLINES_TO_RUFF = auto()
    SHEDS_HIGHER_CARD = auto()
    SHEDS_SPADE = auto()
    SPENDS_ON_PARTNERS_TRICK = auto()
    SPENDS_SURE_WINNER = auto()
    LEAD_CAN_LOSE = auto()
    INVITES_A_RUFF = auto()
    LEADS_DANGER_TO_LOSE = auto()
    LEADS_SIDE_SUIT = auto()
    LEADS_SCARCE_SUIT = auto()
    EASIER_TO_BEAT = auto()
    SPENDS_LIKELY_WINNER = auto()
    DISCARDS_LIKELIER_WINNER = auto()
    KEEPS_LOW_GUARD = auto()

    # Around another player's nil
    DENIES_NIL_A_DISCARD = auto()
    HARDER_TO_DUCK = auto()
    GIVES_NIL_NO_SHELTER = auto()
    TESTS_THE_NIL = auto()
    KEEPS_LOW_FOR_NIL = auto()
    LEAVES_NIL_EXPOSED = auto()
    WINS_TO_ATTACK_NIL = auto()
    CASHES_BEFORE_ATTACK = auto()
    LETS_PARTNER_ATTACK = auto()
    WAITS_OUT_THEIR_COVER = auto()
    MUST_OVERTAKE_NIL = auto()
    SHEDS_SPADE_FOR_NIL = auto()
    DRAWS_THEIR_COVER = auto()
    KEEPS_COVER = auto()
    KEEPS_SPADE_TO_COVER = auto()
    EMPTIES_A_SUIT_TO_COVER = auto()
    GIVES_PARTNER_ROOM = auto()
    LETS_THEM_COVER = auto()


class Drawback(StrEnum):
    """What a reader would hold against a card, so the coach owns up to it."""

    LEADS_INTO_RUFF = auto()
    OVERTAKES_THEIR_NIL = auto()


def merits(view: View, action: Action, rival: Action, stake: Stake) -> Iterator[Merit]:
    """What the action could do for the stake and the rival could not, the most telling first."""
    if isinstance(action, Card) and isinstance(rival, Card):
        yield from _of_card(view, action, rival, stake)
    elif isinstance(action, int) and isinstance(rival, int) and NIL not in (action, rival):
        yield from filter(None, [_of_bid(view, action, rival, stake)])


def first_merit(view: View, action: Action, rival: Action, stake: Stake) -> Merit | None:
    return next(merits(view, action, rival, stake), None)


def _of_card(view: View, card: Card, rival: Card, stake: Stake) -> Iterator[Merit]:
    """On nil or with no stake, they are for the seat's aim."""
    now = Situation(view)
    if stake is Stake.POINTS or view.has_live_nil(view.seat):
        stake = _STAKE_OF[aim(now)]
    if stake in NEED_TRICKS:
        yield from _to_take_tricks(now, card, rival)
    elif stake in SHUN_TRICKS:
        yield from _to_lose_tricks(now, card, rival)
    elif stake is Stake.THEIR_NIL and now.their_nils:
        yield from _against_nil(now, card, rival)
    elif stake is Stake.PARTNERS_NIL and view.has_live_nil(now.partner):
        yield from _to_cover(now, card, rival)


def sequel(view: View, action: Action, rival: Action, found: Merit) -> Merit | None:
    """What a lead does to a nil, after a merit that speaks only of the rival."""
    is_of_rival = found in (Merit.DENIES_NIL_A_DISCARD, Merit.GIVES_NIL_NO_SHELTER)
    if not (is_of_rival and isinstance(action, Card) and isinstance(rival, Card)):
        return None
    tests_nil = Merit.TESTS_THE_NIL in _against_nil(Situation(view), action, rival)
    return Merit.TESTS_THE_NIL if tests_nil else None


def drawback(view: View, card: Card) -> Drawback | None:
    now = Situation(view)
    if now.is_leading:
        # The spade that it costs them is no comfort if that trick makes their contract.
        return Drawback.LEADS_INTO_RUFF if now.ruff_threatens(card.suit) and now.they_need != 1 else None
    return Drawback.OVERTAKES_THEIR_NIL if card in now.winners and now.winner in now.their_nils else None


def _of_bid(view: View, bid: int, rival: int, stake: Stake) -> Merit | None:
    opponents, count = view.seat.team.other.seats, count_hand(view.rules, view.hand).tricks
    match stake, bid > rival:
        case Stake.SET, True:
            return Merit.FIGHTS_FOR_TRICKS
        case Stake.SET, False if bid < count and not all(seat in view.bids for seat in opponents):
            return Merit.TEMPTS_THEM
        case Stake.THEIR_NIL, False if any(map(view.has_live_nil, opponents)):
            return Merit.FREE_TO_ATTACK_NIL
        case Stake.BAGS | Stake.BAG_PENALTY, True if rival <= count:
            return Merit.BIDS_THE_EXTRA_TRICK
        case Stake.THEIR_BAGS, False:
            return Merit.LEAVES_THEM_BAGS
        case Stake.CONTRACT, False:
            return Merit.LEAVES_A_MARGIN
    return None


def _to_take_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    yield from _by_leading(now, card, rival) if now.is_leading else _by_following(now, card, rival)
    if card in now.winners and rival in now.losers:
        return
    if card < rival if card.suit is rival.suit else rival.is_spade and not now.is_leading:
        yield Merit.SAVES_HIGHER_CARD
    if not card.is_spade and card.suit is not rival.suit:
        suit = now.held[rival.suit]
        is_needed = len(suit) - 1 <= now.above(max(suit)) <= 2
        if is_needed and now.above(rival) > now.above(max(suit)):
            yield Merit.KEEPS_GUARD
        is_stronger = not is_loser(now, rival) and now.above(rival) < now.above(card)
        if is_stronger and not (now.is_leading and now.is_top(rival)):
            yield Merit.KEEPS_STRONGER_CARD
        if _empties_a_suit(now, card) and len(suit) > 1 and not (now.is_void and rival in now.winners):
            yield Merit.EMPTIES_A_SUIT
        is_lead_for_ruff = now.is_void and now.may_ruff(now.partner, rival.suit) and len(suit) == 1
        if is_lead_for_ruff and _can_get_the_lead(now, without=(card, rival)):
            yield Merit.KEEPS_LEAD_FOR_RUFF
        if now.held[Suit.SPADES] and not rival.is_spade and 1 < len(now.held[card.suit]) < len(suit):
            yield Merit.SHORTENS_A_SUIT


def _can_get_the_lead(now: Situation, without: Cards) -> bool:
    return any(each.is_spade or now.is_top(each) for each in now.view.hand if each not in without)


def _empties_a_suit(now: Situation, card: Card) -> bool:
    is_last = not card.is_spade and len(now.held[card.suit]) == 1
    return is_last and bool(now.held[Suit.SPADES]) and len(now.unseen[card.suit]) > 1


def _by_leading(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if card.suit is rival.suit and card < rival and not now.is_top(rival):
        yield Merit.DRAWS_OUT_HIGHER_CARD
    if now.may_ruff(now.partner, card.suit) and not now.is_out_of(now.partner, rival.suit):
        yield Merit.LEADS_TO_PARTNERS_VOID
    if now.ruff_threatens(card.suit):
        if not now.ruff_threatens(rival.suit) and (now.is_top(card) or not now.unseen[card.suit]):
            yield Merit.FORCES_A_TRUMP
        return
    is_followed = card.is_spade or len(now.unseen[card.suit]) > 1
    if now.ruff_threatens(rival.suit) and is_followed:
        yield Merit.AVOIDS_RUFF
    if _can_be_cashed(now, card) and not now.is_top(rival):
        yield Merit.CASHES_TOP_CARD
    can_wait = card.suit is rival.suit or rival.is_spade or now.opponents_have_no_spades
    if (
        now.is_top(rival)
        and not now.is_top(card)
        and can_wait
        and len(now.unseen[rival.suit]) > 2 * ONE_ROUND
    ):
        yield Merit.KEEPS_TOP_CARD
    may_be_ruffed = now.is_top(rival) and not rival.is_spade and not now.opponents_have_no_spades
    if may_be_ruffed and not card.is_spade and len(now.unseen[rival.suit]) < len(now.unseen[card.suit]):
        yield Merit.LEADS_SAFER_SUIT
    if card.is_spade and not (
        rival.is_spade or now.opponents_have_no_spades or now.ruff_threatens(rival.suit)
    ):
        yield Merit.DRAWS_TRUMPS


def _by_following(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    best = now.trick.winning_card
    match card in now.winners, rival in now.winners:
        case True, False if now.winner in now.opponents:
            yield Merit.TAKES_OVER
        case True, False if now.is_last:
            can_cash = any(each != card and _can_be_cashed(now, each) for each in now.view.hand)
            yield Merit.TAKES_LEAD_TO_CASH if can_cash else Merit.TAKES_THE_LEAD
        case True, False if card.is_spade and now.ruff_threatens(best.suit):
            yield Merit.SHIELDS_FROM_RUFF
        case True, False if may_be_topped(now, best) and (now.is_void or now.above(card) < now.above(best)):
            yield Merit.STRENGTHENS_PARTNERS_TRICK
        case True, False if now.is_void and not best.is_spade and not _is_next_out_of_spades(now):
            yield Merit.SHIELDS_FROM_RUFF
        case True, True if card < rival and now.is_lowest(card, now.winners):
            yield Merit.WINS_AS_WELL
        case True, True if now.above(card) < now.above(rival) and _opponent_may_top(now, rival):
            yield Merit.HARDER_TO_BEAT
        case False, True if now.winner is now.partner:
            yield Merit.LEAVES_IT_TO_PARTNER
        case False, True if now.is_void and not card.is_spade and may_be_overruffed(now, rival):
            yield Merit.AVOIDS_OVERRUFF
        case False, True if _next_may_top(now, rival) and (now.is_void or not partner_may_win(now)):
            yield Merit.WAITS_FOR_SAFER_TRICK
        case False, True if partner_may_win(now):
            yield Merit.WAITS_FOR_PARTNER
        case False, False if now.winner is now.partner and card.suit is rival.suit is best.suit:
            if now.above(card) < now.above(rival) and is_big(now, card) and not now.is_top(card):
                yield Merit.UNBLOCKS


def _can_be_cashed(now: Situation, card: Card) -> bool:
    is_followed = len(now.unseen[card.suit]) >= ONE_ROUND and not now.ruff_threatens(card.suit)
    return now.is_top(card) and (card.is_spade or is_followed or now.opponents_have_no_spades)


def _opponent_may_top(now: Situation, card: Card) -> bool:
    """A nil bidder would not, by choice."""
    rivals = set(now.still_to_play).intersection(now.opponents).difference(now.their_nils)
    return not now.is_top(card) and not all(now.is_out_of(seat, card.suit) for seat in rivals)


def _is_next_out_of_spades(now: Situation) -> bool:
    return now.is_out_of(now.still_to_play[0], Suit.SPADES) or now.still_to_play[0] in now.their_nils


def _next_may_top(now: Situation, card: Card) -> bool:
    """Whether the next player, who is an opponent, may follow suit with a higher card or overtrump."""
    if now.is_last or now.is_top(card) or now.is_out_of(now.still_to_play[0], card.suit):
        return False
    return not now.is_void or now.is_out_of(now.still_to_play[0], now.trick.cards[0].suit)


def _is_shed_for_free(now: Situation, card: Card, rival: Card) -> bool:
    """The higher card of a suit, which is on top of the trick only if the lower would be too."""
    return card.suit is rival.suit and card > rival and (card in now.winners) == (rival in now.winners)


def _by_spending_a_spade(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if not card.is_spade:
        return
    if now.is_top(card) and card in now.winners:
        if _can_lose_later(now, rival) and not (rival.is_spade and now.is_void and rival in now.losers):
            yield Merit.SPENDS_SURE_WINNER
    elif not rival.is_spade:
        if not now.is_leading:
            yield Merit.SHEDS_SPADE
            if card in now.winners and is_big(now, card) and _can_lose_later(now, rival):
                yield Merit.SPENDS_LIKELY_WINNER
        elif _is_lone_danger(now, card):
            yield Merit.LEADS_DANGER_TO_LOSE


def _can_lose_later(now: Situation, card: Card) -> bool:
    return now.above(card) > 0 and is_loser(now, card)


def _is_lone_danger(now: Situation, card: Card) -> bool:
    """The highest card of its suit, with no equal that would win in its place."""
    return now.equals(card) == (max(now.held[card.suit]),) and not now.is_top(card)


def _is_ours_either_way(now: Situation) -> bool:
    """Staying under the partner's winner saves no bag."""
    return now.winner is now.partner and not now.view.has_live_nil(now.seat)


def _to_lose_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.is_void and card.is_spade and card in now.losers and (rival in now.winners or not rival.is_spade):
        yield Merit.UNDERRUFFS
    elif card in now.losers and rival in now.winners and not _is_ours_either_way(now):
        yield Merit.DECLINES_TO_RUFF if now.is_void else Merit.STAYS_UNDER
    is_on_partners = now.winner is now.partner and card in now.winners and rival in now.losers
    if is_on_partners and not any(map(now.view.has_live_nil, now.seat.team.seats)):
        yield Merit.SPENDS_ON_PARTNERS_TRICK
    yield from _by_spending_a_spade(now, card, rival)
    if _is_shed_for_free(now, card, rival):
        yield Merit.SHEDS_HIGHER_CARD
    is_stronger = now.above(card) < now.above(rival)
    if now.is_leading:
        yield from _by_losing_the_lead(now, card, rival)
        if now.is_top(card) and _can_lose_later(now, rival):
            yield Merit.SPENDS_LIKELY_WINNER
        if is_stronger and is_big(now, card) and _is_lone_danger(now, card):
            yield Merit.LEADS_DANGER_TO_LOSE
        suit = now.held[rival.suit]
        if (
            card.suit is not rival.suit
            and now.is_low(rival)
            and now.equals(rival) == (min(suit),) != suit
            and is_big(now, max(suit))
        ):
            yield Merit.KEEPS_LOW_GUARD
    elif card in now.losers:
        if (
            is_stronger
            and now.below(card)
            and not rival.is_spade
            and card in now.equals(max(now.held[card.suit]))
        ):
            yield Merit.DISCARDS_LIKELIER_WINNER
    elif rival in now.losers:
        if is_stronger and is_big(now, card):
            yield Merit.SPENDS_LIKELY_WINNER
    elif now.above(card) > now.above(rival):
        # A trick that the partner takes over is still a bag.
        relievers = now.still_to_play if now.view.has_live_nil(now.seat) else now.opponents
        if any(seat in now.still_to_play and not now.is_out_of(seat, card.suit) for seat in relievers):
            yield Merit.EASIER_TO_BEAT


def _by_losing_the_lead(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.above(card) > now.above(rival):
        yield Merit.LEAD_CAN_LOSE
    if now.ruff_threatens(card.suit) and not now.ruff_threatens(rival.suit):
        yield Merit.INVITES_A_RUFF
    if card.is_spade or now.opponents_have_no_spades:
        return
    if rival.is_spade and now.below(rival) and not now.is_top(card):
        yield Merit.LEADS_SIDE_SUIT
    if len(now.unseen[card.suit]) < min(ONE_ROUND, len(now.unseen[rival.suit])):
        yield Merit.LEADS_SCARCE_SUIT


def _against_nil(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.is_leading and not now.is_top(card):
        follows = now.their_nil_may_follow(card.suit)
        if follows and not now.their_nil_may_follow(rival.suit):
            yield Merit.DENIES_NIL_A_DISCARD
        is_low_lead = now.is_lowest(card, now.legal) if card.suit is rival.suit else is_small(now, card)
        if follows and is_low_lead and now.below(card) < now.below(rival):
            yield Merit.HARDER_TO_DUCK
        is_shelter = now.is_top(rival) and len(now.unseen[rival.suit]) > 1
        if is_shelter and now.their_nil_may_follow(rival.suit) and not is_big(now, card):
            yield Merit.GIVES_NIL_NO_SHELTER
        if follows and card.suit is not rival.suit and now.is_lowest(card, now.legal):
            yield Merit.TESTS_THE_NIL
    is_exposed = any(seat in (now.winner, *now.still_to_play) for seat in now.their_nils)
    if card in now.losers and rival in now.winners and is_exposed:
        yield Merit.LEAVES_NIL_EXPOSED
    if not now.is_leading and card in now.winners and card.suit is rival.suit:
        yield from _on_top_against_nil(now, card, rival)
    is_discard = now.is_void and card in now.losers and not (rival.is_spade or is_big(now, rival))
    if _is_shed_for_free(now, card, rival) or (
        is_discard and (card.is_spade or now.above(card) < now.above(rival))
    ):
        yield Merit.KEEPS_LOW_FOR_NIL
    if card in now.winners and rival in now.losers and not is_exposed:
        yield Merit.WINS_TO_ATTACK_NIL
    if card in now.losers and rival in now.winners and now.winner is now.partner:
        yield Merit.LETS_PARTNER_ATTACK
    is_kept_low = card.suit is rival.suit or not is_big(now, rival)
    is_cashed = now.is_leading and now.is_top(card) and not now.is_top(rival)
    if is_cashed and is_kept_low and now.their_nil_may_follow(rival.suit):
        yield Merit.CASHES_BEFORE_ATTACK
    has_few_spades = len(now.held[Suit.SPADES]) <= FEW_SPADES
    if card.is_spade and not rival.is_spade and not now.is_leading and has_few_spades:
        yield Merit.SHEDS_SPADE_FOR_NIL
    if card.is_spade and not rival.is_spade and now.is_leading and _their_cover_may_ruff(now):
        yield Merit.DRAWS_THEIR_COVER


def _their_cover_may_ruff(now: Situation) -> bool:
    covers = (seat for seat in now.opponents if seat not in now.their_nils)
    return any(now.may_ruff(seat, suit) for seat in covers for suit in SIDE_SUITS)


def _on_top_against_nil(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    must_follow = not now.is_void and any(map(now.may_be_forced_over, now.their_nils))
    if must_follow and now.below(card) < now.below(rival):
        yield Merit.HARDER_TO_DUCK
    may_cover = (seat for seat in now.opponents if seat in now.still_to_play and seat not in now.their_nils)
    if card > rival and now.winner in now.their_nils:
        if not now.losers:
            yield Merit.MUST_OVERTAKE_NIL
        elif any(may_cover):
            yield Merit.WAITS_OUT_THEIR_COVER


def _to_cover(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    follows = now.partner in now.still_to_play and not now.is_out_of(now.partner, card.suit)
    if now.is_leading and follows and now.ruff_threatens(card.suit) and not now.ruff_threatens(rival.suit):
        yield Merit.LETS_THEM_COVER
    has_spares = len(now.equals(rival)) > 2
    can_cover = rival.is_spade or not now.is_out_of(now.partner, rival.suit)
    if is_big(now, rival) and now.above(rival) < now.above(card) and can_cover and not has_spares:
        yield Merit.KEEPS_COVER
    is_higher = not now.is_void and now.above(card) < now.above(rival)
    if follows and is_higher and card in now.winners and not now.is_out_of(now.partner, rival.suit):
        yield Merit.GIVES_PARTNER_ROOM
    if rival.is_spade and not card.is_spade:
        yield Merit.KEEPS_SPADE_TO_COVER
    if _empties_a_suit(now, card) and len(now.held[rival.suit]) > 1:
        yield Merit.EMPTIES_A_SUIT_TO_COVER
