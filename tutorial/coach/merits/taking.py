"""What a card does to take tricks."""

from collections.abc import Iterator

from tutorial.bots.counting import SIDE_SUITS
from tutorial.bots.reasons.terms import (
    is_big,
    is_loser,
    may_be_overruffed,
    may_be_topped_by,
    partner_may_win,
)
from tutorial.bots.situation import Situation
from tutorial.coach.merits.names import Merit
from tutorial.coach.merits.terms import NEAR_THE_TOP, ONE_ROUND, empties_a_suit
from tutorial.spades import Card, Cards, Rank, Suit


def to_take_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    yield from _by_leading(now, card, rival) if now.is_leading else _by_following(now, card, rival)
    if card in now.winners and rival in now.losers:
        return
    if now.is_void and not card.is_spade and rival in now.winners and _spades_can_wait(now, rival):
        yield Merit.SPADE_CAN_WAIT
    if card < rival if card.suit is rival.suit else rival.is_spade and not now.is_leading:
        yield Merit.SAVES_HIGHER_CARD
    if not card.is_spade and card.suit is not rival.suit:
        suit = now.held[rival.suit]
        is_needed = len(suit) - 1 <= now.above(max(suit)) <= NEAR_THE_TOP
        if is_needed and max(suit).rank >= Rank.TEN and now.above(rival) > now.above(max(suit)):
            yield Merit.KEEPS_GUARD
        if not (now.is_leading or now.unseen[card.suit] or rival.is_spade) and now.unseen[rival.suit]:
            yield Merit.THROWS_A_STRANDED_CARD
        can_be_played = now.unseen[rival.suit] or _can_get_the_lead(now, without=(card, *suit))
        if not (now.is_leading or now.is_top(card) or rival.is_spade) and now.is_top(rival) and can_be_played:
            yield Merit.KEEPS_A_WINNER
        elif not (now.is_leading or is_loser(now, rival)) and now.above(rival) < now.above(card):
            yield Merit.KEEPS_STRONGER_CARD
        if empties_a_suit(now, card) and len(suit) > 1 and not (now.is_void and rival in now.winners):
            yield Merit.EMPTIES_A_SUIT
        is_lead_for_ruff = now.is_void and now.may_ruff(now.partner, rival.suit) and len(suit) == 1
        if is_lead_for_ruff and _can_get_the_lead(now, without=(card, rival)):
            yield Merit.KEEPS_LEAD_FOR_RUFF
        shortest = min(len(now.held[each]) for each in SIDE_SUITS)
        if (
            now.held[Suit.SPADES]
            and not rival.is_spade
            and 1 < len(now.held[card.suit]) == shortest < len(suit)
        ):
            yield Merit.SHORTENS_A_SUIT
        if not now.is_leading and len(now.equals(card)) > len(now.equals(rival)) and not rival.is_spade:
            yield Merit.THROWS_A_SPARE
        is_scarce_lead = now.is_leading and len(now.unseen[card.suit]) < ONE_ROUND
        if is_scarce_lead and now.is_top(card) and now.unseen[card.suit]:
            yield Merit.WINS_OR_DRAWS_A_TRUMP
        elif is_scarce_lead and _either_side_may_trump(now):
            yield Merit.DRAWS_A_TRUMP


def _either_side_may_trump(now: Situation) -> bool:
    partner_may = not (now.is_out_of(now.partner, Suit.SPADES) or now.view.has_live_nil(now.partner))
    return partner_may and not now.opponents_have_no_spades


def _spades_can_wait(now: Situation, ruff: Card) -> bool:
    if may_be_overruffed(now, ruff):
        return False
    return now.above(ruff) <= NEAR_THE_TOP or 2 * now.sure_tricks > len(now.held[Suit.SPADES])


def _can_get_the_lead(now: Situation, without: Cards) -> bool:
    return any(each.is_spade or now.is_top(each) for each in now.view.hand if each not in without)


def _by_leading(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if card.suit is rival.suit and card < rival and not now.is_top(rival) and now.they_need != 1:
        yield Merit.DRAWS_OUT_HIGHER_CARD
    if now.may_ruff(now.partner, card.suit) and not now.is_out_of(now.partner, rival.suit):
        if not now.is_top(card):
            yield Merit.LEADS_TO_PARTNERS_VOID
        elif len(now.unseen[Suit.SPADES]) > 1 and _next_may_play(now, Suit.SPADES):
            yield Merit.BACKED_BY_PARTNERS_VOID
    if now.ruff_threatens(card.suit):
        # Their ruff is no gain if it makes their contract.
        if not now.ruff_threatens(rival.suit) and now.is_top(card) and now.they_need != 1:
            yield Merit.FORCES_A_TRUMP
        yield from _by_sparing_an_honour(now, card, rival)
    else:
        yield from _by_a_safe_lead(now, card, rival)


def _by_sparing_an_honour(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    is_exposed = 0 < now.above(rival) <= NEAR_THE_TOP and is_big(now, rival)
    is_cheap = card.rank < Rank.JACK or now.is_top(card)
    is_dearer = is_cheap and (rival.rank > card.rank or now.above(card) != now.above(rival))
    if is_exposed and is_dearer and len(now.equals(rival)) == 1 and card.suit is not rival.suit:
        yield Merit.KEEPS_FROM_CAPTURE


def _by_a_safe_lead(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    """No opponent is known to be able to trump it."""
    is_followed = card.is_spade or len(now.unseen[card.suit]) > 1
    if now.ruff_threatens(rival.suit) and is_followed:
        yield Merit.AVOIDS_RUFF
    may_hold = is_followed or now.opponents_have_no_spades or card.suit is rival.suit
    if now.is_top(card) and may_hold and not now.is_top(rival):
        yield Merit.CASHES_TOP_CARD
    yield from _by_sparing_an_honour(now, card, rival)
    if card.suit is rival.suit and 0 < now.above(card) < now.above(rival):
        yield Merit.COSTS_THEM_MORE
    can_wait = card.suit is rival.suit or rival.is_spade or now.opponents_have_no_spades
    if (
        now.is_top(rival)
        and not now.is_top(card)
        and can_wait
        and len(now.unseen[rival.suit]) > 2 * ONE_ROUND
    ):
        yield Merit.KEEPS_TOP_CARD
    may_be_ruffed = now.is_top(rival) and not rival.is_spade and not now.opponents_have_no_spades
    is_side_winner = now.is_top(card) and not card.is_spade
    if may_be_ruffed and is_side_winner and len(now.unseen[rival.suit]) < len(now.unseen[card.suit]):
        yield Merit.LEADS_SAFER_SUIT
    is_scarcer = ONE_ROUND <= len(now.unseen[card.suit]) < len(now.unseen[rival.suit])
    if may_be_ruffed and is_side_winner and is_scarcer:
        yield Merit.CASHES_SCARCER_SUIT
    if card.is_spade and not (rival.is_spade or now.opponents_have_no_spades):
        yield Merit.DRAWS_TRUMPS


def _by_following(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    best = now.trick.winning_card
    match card in now.winners, rival in now.winners:
        case True, False if now.winner in now.opponents:
            if now.winner not in now.their_nils:
                yield Merit.TAKES_OVER
        case True, False if now.view.has_live_nil(now.partner) or not now.counts(now.partner):
            # The trick would not be the team's either way.
            return
        case True, False if now.is_last:
            can_cash = any(each.suit is not card.suit and _can_be_cashed(now, each) for each in now.view.hand)
            yield Merit.TAKES_LEAD_TO_CASH if can_cash else Merit.TAKES_THE_LEAD
        case True, False if card.is_spade and now.ruff_threatens(best.suit):
            yield Merit.SHIELDS_FROM_RUFF
        case True, False if _opponent_may_top(now, best) and (
            now.is_void or now.above(card) < now.above(best)
        ):
            yield Merit.STRENGTHENS_PARTNERS_TRICK
        case True, False if now.is_void and not best.is_spade and _next_may_play(now, Suit.SPADES):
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
    may_be_ruffed = any(now.may_ruff(seat, card.suit) for seat in now.opponents)
    is_followed = len(now.unseen[card.suit]) >= ONE_ROUND and not may_be_ruffed
    return now.is_top(card) and (card.is_spade or is_followed or now.opponents_have_no_spades)


def _opponent_may_top(now: Situation, card: Card) -> bool:
    """A nil bidder would not, by choice."""
    return may_be_topped_by(now, card, set(now.opponents).difference(now.their_nils))


def _next_may_play(now: Situation, suit: Suit) -> bool:
    """Whether the next player may hold the suit, and would want to win with it."""
    seat = now.still_to_play[0]
    return not now.is_out_of(seat, suit) and seat not in now.their_nils


def _next_may_top(now: Situation, card: Card) -> bool:
    """Whether the next player, who is an opponent, may follow suit with a higher card or overtrump."""
    if now.is_last or now.is_top(card) or not _next_may_play(now, card.suit):
        return False
    return not now.is_void or now.is_out_of(now.still_to_play[0], now.trick.cards[0].suit)
