"""South's view of a position, written in a line."""

from tutorial.spades import Rules, Seat, Suit, Team, Total, View, of_suit, sort_hand
from tutorial.spades import hand as cards

SOUTH = Seat.SOUTH


def position(hand, trick="", *, bids="3 3 3 3", past="", out="", us=0, them=0, **options):
    """South is to play to `trick`.

    `bids` are North's, East's, South's and West's. Each word of `past` is a finished trick: its winner, its
    suit, and any seats that could not follow. `NH` is a heart won by North; in `NH-E` East discards; in
    `EH-E` East ruffs. Those tricks use each suit's top card and its lowest ones, but never a card of `out`.
    If one of them is a spade trick, the table allows spade leads at any time.
    """
    words = past.split()
    rules = Rules(**{"break_spades": not any(word[1] == Suit.SPADES for word in words), **options})
    held, on_table = rules.hand(hand), rules.hand(trick)
    leader = rules.order_from(SOUTH)[-len(on_table)]
    leaders = [Seat(word[0]) for word in words[:1] + words] or [leader]
    assert leaders[-1] is leader, "the last trick's winner must lead this one"
    stock = [card for card in rules.cards if card not in (*held, *on_table, *rules.hand(out))]
    plays = []
    for word, first in zip(words, leaders, strict=False):
        plays += [_take(stock, seat, word, past) for seat in rules.order_from(first)]
    return View.from_history(
        rules,
        seat=SOUTH,
        dealer=next(seat for seat in Seat if rules.first_leader(seat) is leaders[0]),
        hand=held,
        bids=dict(zip(Seat, map(int, bids.split()), strict=True)),
        plays=[*plays, *on_table],
        before=_totals(us, them),
        number=5,
    )


def bidding(hand, heard="", *, us=0, them=0, **options):
    """South is to bid after the bids heard, which end with West's, North's and East's."""
    rules, bids = Rules(**options), [int(bid) for bid in heard.split()]
    dealer = rules.order_from(SOUTH)[-len(bids) - 1]
    made = dict(zip(rules.bidders(dealer), bids, strict=False))
    return View.from_history(
        rules, seat=SOUTH, dealer=dealer, hand=rules.hand(hand), bids=made, before=_totals(us, them), number=5
    )


def blind_choice(*, us, them, **options):
    return View(
        rules=Rules(**options), dealer=Seat.EAST, before=_totals(us, them), number=5, seat=SOUTH, hand=()
    )


def exchanging(hand, bids):
    """South passes with 13 cards, or returns with 15. `bids` are South's, West's, North's and East's."""
    held = sort_hand(cards(hand))
    return View(
        rules=Rules(exchange="blind_nil" if "blind" in bids else "trailing"),
        dealer=Seat.EAST,
        before=_totals(100, 300),
        number=5,
        bids_in_order=bids,
        passed=(Seat.NORTH,) if len(held) > 13 else (),
        seat=SOUTH,
        hand=held,
        received=held[:2] if len(held) > 13 else (),
    )


def _totals(us, them):
    return {Team.NS: Total(us, us % 10), Team.EW: Total(them, them % 10)}


def _take(stock, seat, word, past):
    winner, suit, out_of_suit = word[0], Suit(word[1]), word[3:]
    if seat not in out_of_suit:
        card = (max if seat == winner else min)(of_suit(stock, suit))
    elif seat == winner:
        card = min(of_suit(stock, Suit.SPADES))
    else:
        spare = [each for each in Suit if each not in (suit, Suit.SPADES)]
        card = min(
            of_suit(stock, max(spare, key=lambda each: len(of_suit(stock, each)) - 4 * past.count(each)))
        )
    stock.remove(card)
    return card
