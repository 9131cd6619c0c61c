"""The compiled prover: can the learner reach the goal however the hidden cards lie, against any defence?

No layout is ever listed. All that the play reveals is that a seat lacks some cards, so the layouts that
still fit are exactly the ways to deal each seat its number of cards from those that it `may` hold.

Seats count from the learner, 0, in the order of play. Cards are bits, by suit and then rising rank.
numba notices a change only in a function's own file, which is why the partner's habits are here too.
"""

import numpy as np

from tutorial.bots.search.kernel.compiler import INTEGER, Array, Record, array, entry, inner, shared
from tutorial.bots.search.kernel.machine import count, lowest

LEARNER, PARTNER, SPADES = 0, 2, 0
# The first two stages of every race. The others each say where a trick by each seat leads.
LOST, WON = 0, 1
TOO_DEEP = -1
# What a seat is playing for. ATTACK has the number of the nil bidder's seat added to it.
TAKE, DUCK, COVER, ATTACK = range(4)

_FIELDS = "live turn place led best winner broken stage untried passed_over key rest"
MOMENT = np.dtype(
    [("may", np.int64, 4), ("held", np.int64, 4), ("suits", np.int64, 4)]
    + [(name, np.int64) for name in _FIELDS.split()]
)
STAGE = np.dtype([("next", np.int64, 4), ("mood", np.int64, 4)])
MEMO = np.dtype([("key", np.int64), ("rest", np.int64)])
MEMO_SIZE = 1 << 15
_CARD_BITS = 28
_PRIME = 1_000_000_007


@inner
def _suit(now: Record, card: int) -> int:
    return int((now.suits[1] >> card & 1) + 2 * (now.suits[2] >> card & 1) + 3 * (now.suits[3] >> card & 1))


@inner
def _beats(now: Record, card: int) -> bool:
    suit = _suit(now, card)
    return bool(card > now.best if suit == _suit(now, now.best) else suit == SPADES)


@inner
def _above(now: Record, card: int) -> int:
    return int(count(now.live & now.suits[_suit(now, card)] & -(2 << card)))


@inner
def _has_played(now: Record, seat: int) -> bool:
    return bool(0 < (now.turn - seat) & 3 <= now.place)


@shared
def _merit(now: Record, mood: int, card: int) -> int:
    """A plain player's liking for a card. It reads only what the whole table has seen.

    A seat that plays the card it likes best therefore uses no hand but its own.
    """
    suit, above = _suit(now, card), _above(now, card)
    below = count(now.live & now.suits[suit] & ((1 << card) - 1))
    is_spade, is_top = suit == SPADES, above == 0
    high = 40 * is_spade + 16 + (below - above if below else -16)
    low = 100 - high - 20 * is_top
    if not now.place:
        if is_spade and not now.broken:
            return int(low - 1000)
        if mood in (TAKE, COVER):
            return int(200 + high if is_top else low if mood == TAKE else 100 - above - 40 * is_spade)
        return int(low + 30 * is_spade * (below == 0) - 60 * is_top)

    follows, wins, is_last = suit == now.led, _beats(now, card), now.place == 3
    partner = now.turn ^ 2
    cheap_win = 200 + low if wins else low
    high_loss = (high if is_last else low) if wins else 200 + high
    liking = low
    if mood == DUCK:
        liking = high_loss
    elif mood >= ATTACK:
        is_safe = _has_played(now, mood - ATTACK) and now.winner != mood - ATTACK
        liking = high - 60 * is_spade if is_safe else high_loss
    elif mood == COVER and not _has_played(now, partner):
        liking = 200 + high if wins and follows else cheap_win
    elif now.winner == partner:
        is_secure = is_last or _above(now, now.best) == 0 or _suit(now, now.best) != now.led
        if mood == COVER or not (is_secure or follows):
            liking = cheap_win
        elif not is_secure and wins and is_top and _above(now, now.best) > 2:
            liking = 200
    elif is_last or not follows:
        liking = cheap_win
    elif wins and (is_top or now.place == 2):
        liking = 200 + high
    return int(liking + 1000 * follows)


@shared
def _favourite(now: Record, mood: int, cards: int) -> int:
    best, most = 0, -1 << 20
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        merit = _merit(now, mood, card)
        if merit > most:
            best, most = card, merit
    return best


@inner
def _barred_by(now: Record, card: int) -> int:
    """The cards that a seat cannot hold if the rules let it play this one."""
    suit = _suit(now, card)
    if now.place:
        return 0 if suit == now.led else int(now.suits[now.led])
    return int(~now.suits[SPADES]) if suit == SPADES and not now.broken else 0


@shared
def _narrow(now: Record) -> bool:
    """Whether any layout fits, by Hall's condition. Seats that need all their cards keep them."""
    for group in range(2, 16, 2):
        cards = needed = 0
        for seat in range(1, 4):
            if group >> seat & 1:
                cards, needed = cards | now.may[seat], needed + now.held[seat]
        if count(cards) < needed:
            return False
        if count(cards) == needed:
            for seat in range(1, 4):
                if not group >> seat & 1:
                    now.may[seat] &= ~cards
    return True


@shared
def _play(now: Record, stages: Array, card: int, barred: int) -> bool:
    """False if no layout lets the seat play this card while it holds none of the barred ones."""
    seat = now.turn
    if seat == LEARNER and now.may[seat] & barred:
        return False
    now.may[seat] &= ~barred
    now.held[seat] -= 1
    for each in range(4):
        now.may[each] &= ~(1 << card) if now.held[each] else 0
    now.live &= ~(1 << card)
    # A card that nobody may hold any longer is caught here too: the three seats then lack one.
    if seat != LEARNER and not _narrow(now):
        return False
    if not now.place:
        now.led = _suit(now, card)
    if not now.place or _beats(now, card):
        now.best, now.winner = card, seat
    now.broken |= _suit(now, card) == SPADES
    now.place, now.turn = (now.place + 1) & 3, (seat + 1) & 3
    if not now.place:
        now.turn, now.stage = now.winner, stages[now.stage].next[now.winner]
    return True


@inner
def _recall(memos: Array, now: Record) -> Record:
    """Between tricks, only the order of the live cards matters, so the key leaves the others out."""
    key = third = 0
    cards = now.live
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        key = key << 1 | now.may[1] >> card & 1 | (now.may[2] >> card & 1) << _CARD_BITS
        third = third << 1 | now.may[3] >> card & 1
    rest = (now.stage * 2 + now.broken) * 4 + now.turn
    for suit in range(4):
        rest = rest * 32 + count(now.live & now.suits[suit])
    now.key, now.rest = key, (rest << _CARD_BITS | third) << 1
    return _slot(memos, now)


@inner
def _slot(memos: Array, now: Record) -> Record:
    return memos[(now.key % _PRIME * 40_503 + now.rest % _PRIME * 2_654_435_761) % _PRIME % MEMO_SIZE]


@entry(array(MOMENT), array(STAGE), array(MEMO), INTEGER)
def prove(line: Array, stages: Array, memos: Array, budget: int) -> int:
    """WON or LOST for `line[0]`, or TOO_DEEP after `budget` cards. The line of play is the stack."""
    depth, arrived, result = 0, True, LOST
    while depth >= 0:
        now = line[depth]
        is_ours = now.turn == LEARNER
        if arrived:
            if now.stage <= WON:
                result, arrived, depth = now.stage, False, depth - 1
                continue
            if not now.place:
                memo = _recall(memos, now)
                if memo.key == now.key and memo.rest & ~1 == now.rest:
                    result, arrived, depth = memo.rest & 1, False, depth - 1
                    continue
            now.untried = now.may[now.turn]
            now.passed_over, result = 0, LOST if is_ours else WON
        if result == is_ours or not now.untried:
            if not now.place:
                memo = _slot(memos, now)
                memo.key, memo.rest = now.key, now.rest | result
            arrived, depth = False, depth - 1
            continue
        budget -= 1
        if budget < 0:
            return TOO_DEEP
        if now.turn & 1:
            card = lowest(now.untried)
        else:
            card = _favourite(now, stages[now.stage].mood[now.turn], now.untried)
        barred = now.passed_over if now.turn == PARTNER else _barred_by(now, card)
        now.untried ^= 1 << card
        now.passed_over |= 1 << card
        line[depth + 1] = line[depth]
        arrived = _play(line[depth + 1], stages, card, barred)
        depth += arrived
    return result


@entry(array(MOMENT), array(STAGE), INTEGER)
def advance(moment: Array, stages: Array, card: int) -> bool:
    """Play a card, if a layout allows it. The partner's card denies every card that they like better."""
    now = moment[0]
    if not (_narrow(now) and now.may[now.turn] >> card & 1):
        return False
    barred = _barred_by(now, card)
    if now.turn == PARTNER:
        mood = stages[now.stage].mood[PARTNER]
        while not barred >> card & 1:
            barred |= 1 << _favourite(now, mood, now.may[PARTNER] & ~barred)
        barred ^= 1 << card
    return _play(now, stages, card, barred)


@entry(array(MOMENT), array(STAGE), INTEGER)
def favourite(moment: Array, stages: Array, cards: int) -> int:
    """Which of these cards a plain player would choose for the seat whose turn it is."""
    now = moment[0]
    return _favourite(now, stages[now.stage].mood[now.turn], cards)
