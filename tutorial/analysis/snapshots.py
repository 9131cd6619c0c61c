"""A view made from what a player remembers in the middle of a deal.

The engine and the coach need every trick, so earlier tricks that fit are made up: first who won each and
which suits were played, by a local search, and then the ranks.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations, cycle, islice
from math import exp
from random import Random
from typing import NamedTuple

from tutorial.analysis.one_hand import assumed_bids
from tutorial.analysis.typed import require_once
from tutorial.bots.outlook import USUAL_BID
from tutorial.spades import (
    HAND_SIZE,
    NIL,
    NO_SCORE,
    Bids,
    Card,
    Cards,
    MalformedError,
    Rules,
    Seat,
    Suit,
    Totals,
    View,
    beats,
    is_nil,
    of_suit,
    tricks_bid,
)
from tutorial.spades.bids import require_legal_bids
from tutorial.spades.cards import count_trumps

# The search gives up after the first. Once the tricks fit, it spends the second on assuming fewer voids.
MOST_STEPS, TIDYING_STEPS = 20_000, 250
_COST_OF_A_GUESSED_VOID = 0.3
# Most snapshots fit at once in the cool, with few voids guessed. The rest need heat to get out of a dead end.
_COOL, _HOT = 0.15, 0.45
_COOL_STEPS, _CYCLE = 300, 1000

# In the search a suit is its place in `Suit`, and a seat is its place in the play, counted from the asker.
_SUITS, _SPADES, _ASKER, _FOUR = tuple(Suit), 0, 0, range(4)
_SIDE_SUITS = 0b1110
_GROUPS = [group for size in (1, 2, 3) for group in combinations((1, 2, 3), size)]


class Misfit(StrEnum):
    TRICK_IS_FULL = auto()
    TRICKS_DO_NOT_ADD_UP = auto()
    LEADER_WON_NOTHING = auto()
    TOO_MANY_GONE = auto()
    NO_DEAL_FITS = auto()


class ImpossibleSnapshotError(MalformedError):
    def __init__(self, cause: Misfit) -> None:
        super().__init__(cause.replace("_", " "))
        self.cause = cause


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """It is the seat's turn. Beyond the hand and the trick, it holds only what the player remembers."""

    rules: Rules
    seat: Seat
    hand: Cards
    trick: Cards
    bids: Bids = field(default_factory=dict)
    tricks_won: Mapping[Seat, int] = field(default_factory=dict)
    gone: Cards = ()
    still_out: Cards = ()
    voids: Mapping[Seat, frozenset[Suit]] = field(default_factory=dict)
    spades_broken: bool | None = None
    before: Totals = field(default_factory=lambda: NO_SCORE)

    @property
    def tricks_finished(self) -> int:
        return HAND_SIZE - len(self.hand)

    @property
    def leader(self) -> Seat:
        return self.rules.order_from(self.seat)[-len(self.trick)]

    @cached_property
    def unplaced(self) -> Cards:
        """The cards that may be gone or still out, each suit from its lowest up."""
        placed = {*self.hand, *self.trick, *self.gone, *self.still_out}
        return tuple(card for card in self.rules.cards if card not in placed)


class Reconstruction(NamedTuple):
    """The view, and what it holds that the snapshot did not."""

    view: View
    bids: Bids
    tricks_won: Mapping[Seat, int]
    gone: Cards
    voids: Mapping[Seat, frozenset[Suit]]


def reconstruct(told: Snapshot, seed: int) -> Reconstruction:
    """Raises `ImpossibleSnapshotError`, `UnreadableCardsError` for a card twice, or `IllegalActionError`."""
    bids, won = assumed_bids(told.rules, told.bids, _likely_bids(told)), _shared_out(told)
    tricks_won = {seat: told.tricks_won.get(seat, 0) + won[seat] for seat in Seat}
    snapshot = replace(told, bids={**told.bids, **bids}, tricks_won=tricks_won)
    _require_consistent(snapshot)
    rules, random = snapshot.rules, Random(seed)
    seats = rules.order_from(snapshot.seat)
    tricks = _SuitSearch(snapshot, random).run()
    first = seats[tricks[0].leader] if tricks else snapshot.leader
    view = View.from_history(
        rules,
        seat=snapshot.seat,
        dealer=next(dealer for dealer in Seat if rules.first_leader(dealer) is first),
        hand=snapshot.hand,
        bids=snapshot.bids,
        plays=[*_with_ranks(snapshot, tricks, random), *snapshot.trick],
        before=snapshot.before,
    )
    known = _known_voids(snapshot)
    voids = {seat: guessed for seat in seats[1:] if (guessed := view.voids[seat] - known[seat])}
    gone = tuple(card for card in view.cards_played if card in snapshot.unplaced)
    return Reconstruction(view, bids, won, gone, voids)


def _likely_bids(told: Snapshot) -> dict[Seat, int]:
    likely = dict.fromkeys(Seat, USUAL_BID)
    if told.rules.bidding in ("mirror", "whiz"):
        likely[told.seat] = count_trumps(told.hand) + count_trumps(told.gone) // len(Seat)
    return likely


def _shared_out(told: Snapshot) -> Counter[Seat]:
    """The tricks that nobody was said to have won go round the seats left open, from the leader on."""
    seats = (seat for seat in told.rules.order_from(told.leader) if seat not in told.tricks_won)
    takers = [seat for seat in seats if seat is told.leader or not is_nil(told.bids.get(seat))]
    return Counter(islice(cycle(takers), max(0, told.tricks_finished - sum(told.tricks_won.values()))))


def _require_consistent(snapshot: Snapshot) -> None:
    require_once([*snapshot.hand, *snapshot.trick, *snapshot.gone, *snapshot.still_out])
    require_legal_bids(snapshot.rules, snapshot.bids, snapshot.before)
    finished = snapshot.tricks_finished
    if len(snapshot.trick) >= len(Seat):
        raise ImpossibleSnapshotError(Misfit.TRICK_IS_FULL)
    if sum(snapshot.tricks_won.values()) != finished:
        raise ImpossibleSnapshotError(Misfit.TRICKS_DO_NOT_ADD_UP)
    if finished and not snapshot.tricks_won[snapshot.leader]:
        raise ImpossibleSnapshotError(Misfit.LEADER_WON_NOTHING)
    if len(snapshot.gone) > len(Seat) * finished:
        raise ImpossibleSnapshotError(Misfit.TOO_MANY_GONE)


def _known_voids(snapshot: Snapshot) -> dict[Seat, frozenset[Suit]]:
    voids = {seat: snapshot.voids.get(seat, frozenset()) for seat in Seat}
    for seat, card in zip(snapshot.rules.order_from(snapshot.leader), snapshot.trick, strict=False):
        if card.suit is not snapshot.trick[0].suit:
            voids[seat] |= {snapshot.trick[0].suit}
    return voids


class _Idea(NamedTuple):
    """What the search varies in a trick. A seat plays its `spare` suit if it shows out, or has before."""

    led: int
    shows_out: tuple[bool, ...]
    spare: tuple[int, ...]


class _Outline(NamedTuple):
    """A trick without its ranks."""

    leader: int
    winner: int
    suits: list[int]  # by seat


class _SuitSearch:
    """Simulated annealing on the number of ways in which the tricks break the rules or the snapshot."""

    def __init__(self, snapshot: Snapshot, random: Random) -> None:
        self._snapshot, self._random = snapshot, random
        seats, known = snapshot.rules.order_from(snapshot.seat), _known_voids(snapshot)
        self._held, self._least, self._unplaced, self._out = (
            [len(of_suit(cards, suit)) for suit in Suit]
            for cards in (snapshot.hand, snapshot.gone, snapshot.unplaced, snapshot.still_out)
        )
        self._known_voids = [sum(1 << _SUITS.index(suit) for suit in known[seat]) for seat in seats]
        self._leader = seats.index(snapshot.leader)
        self._on_table = [
            ((self._leader + place) % 4, _SUITS.index(card.suit)) for place, card in enumerate(snapshot.trick)
        ]
        self._cards_held = [len(snapshot.hand) - (seat in dict(self._on_table)) for seat in _FOUR]
        self._trumps_dealt = {
            seats.index(seat): tricks_bid(bid)
            for seat, bid in snapshot.bids.items()
            if snapshot.rules.bidding == "mirror" or (snapshot.rules.bidding == "whiz" and bid != NIL)
        }
        self._winners = [place for place in _FOUR for _ in range(snapshot.tricks_won[seats[place]])]

    def run(self) -> list[_Outline]:
        ideas, leaders = self._first_ideas(), self._first_leaders()
        faults, guesses, tricks = self._judged(ideas, leaders)
        best, fewest, tidied = None, 0, 0
        for step in range(MOST_STEPS):
            if not faults and (best is None or guesses < fewest):
                best, fewest = tricks, guesses
            tidied += best is not None
            if not ideas or (best is not None and (not fewest or tidied > TIDYING_STEPS)):
                break
            tried = self._varied(ideas, leaders)
            judged = self._judged(*tried)
            worse_by = judged[0] - faults + _COST_OF_A_GUESSED_VOID * (judged[1] - guesses)
            heat = _COOL if best is not None or step % _CYCLE < _COOL_STEPS else _HOT
            if worse_by <= 0 or self._random.random() < exp(-worse_by / heat):
                (ideas, leaders), (faults, guesses, tricks) = tried, judged
        if best is None:
            raise ImpossibleSnapshotError(Misfit.NO_DEAL_FITS)
        return best

    def _first_ideas(self) -> list[_Idea]:
        """Everyone follows, in the suits known to be gone and then in those that the asker is short of."""
        ideas, rounds = [], [0] * 4

        def urgency(suit: int) -> tuple[bool, bool, float]:
            has_room = 4 * rounds[suit] + 4 <= self._least[suit] + self._unplaced[suit]
            length = self._held[suit] + rounds[suit] + 2 * (suit == _SPADES)
            return has_room, 4 * rounds[suit] < self._least[suit], self._random.random() - length

        for _ in self._winners:
            led = max(_FOUR, key=urgency)
            rounds[led] += 1
            ideas.append(_Idea(led, (False,) * 4, tuple(self._random.choices(_FOUR, k=4))))
        return sorted(ideas, key=lambda idea: idea.led == _SPADES)

    def _first_leaders(self) -> list[int]:
        """Of each trick, and last of the one on the table. All but the first won the trick before."""
        if not self._winners:
            return [self._leader]
        earlier = self._random.sample(self._winners, len(self._winners))
        earlier.remove(self._leader)
        return [self._random.choice(_FOUR), *earlier, self._leader]

    def _varied(self, ideas: list[_Idea], leaders: list[int]) -> tuple[list[_Idea], list[int]]:
        ideas, leaders, below = list(ideas), list(leaders), self._random.randrange
        one, other, seat, way = below(len(ideas)), below(len(ideas)), below(4), below(8)
        led, shows_out, spare = ideas[one]
        if way == 0:
            ideas[one] = _Idea(below(4), shows_out, spare)
        elif way == 1:
            ideas[one], ideas[other] = ideas[other], ideas[one]
        elif way == 2:
            ideas.insert(other, ideas.pop(one))
        elif way == 3 and one and other:
            leaders[one], leaders[other] = leaders[other], leaders[one]
        elif way == 3:
            leaders[0] = seat
        else:
            shows_out = (*shows_out[:seat], shows_out[seat] ^ (way < 6), *shows_out[seat + 1 :])
            ideas[one] = _Idea(led, shows_out, (*spare[:seat], below(4), *spare[seat + 1 :]))
        return ideas, leaders

    def _judged(self, ideas: list[_Idea], leaders: list[int]) -> tuple[int, int, list[_Outline]]:
        """The faults, the voids that nobody told of, and the tricks."""
        voids, gone, trumps, tricks, faults = [0] * 4, [0] * 4, [0] * 4, [], 0
        must_break = self._snapshot.rules.break_spades
        for (led, shows_out, spare), leader, winner in zip(ideas, leaders, leaders[1:], strict=False):
            if must_break and led == _SPADES and not gone[_SPADES]:
                voids[leader] |= _SIDE_SUITS
            suits = [led] * 4
            for seat in _FOUR:
                if seat != leader and (shows_out[seat] or voids[seat] >> led & 1):
                    voids[seat] |= 1 << led
                    suits[seat] = _SPADES if seat == winner else spare[seat]
                faults += voids[seat] >> suits[seat] & 1
                gone[suits[seat]] += 1
                trumps[seat] += suits[seat] == _SPADES
            faults += suits[winner] != _SPADES and _SPADES in suits
            tricks.append(_Outline(leader, winner, suits))
        for seat, suit in self._on_table:
            led = self._on_table[0][1]
            if seat == self._leader and must_break and led == _SPADES and not gone[_SPADES]:
                voids[seat] |= _SIDE_SUITS
            faults += voids[seat] >> suit & 1
            voids[seat] |= (suit != led) << led
            trumps[seat] += suit == _SPADES
        guesses = sum((voids[seat] & ~self._known_voids[seat]).bit_count() for seat in (1, 2, 3))
        return faults + self._faults_now(voids, gone, trumps), guesses, tricks

    def _faults_now(self, voids: list[int], gone: list[int], trumps: list[int]) -> int:
        faults, out = 0, []
        for suit in _FOUR:
            guessed = gone[suit] - self._least[suit]
            faults += max(0, -guessed, guessed - self._unplaced[suit])
            faults += bool(self._held[suit] and voids[_ASKER] >> suit & 1)
            out.append(self._out[suit] + self._unplaced[suit] - guessed)
        # A void that was told of must show, and that takes more than one step to bring about.
        faults += 2 * sum(
            (known & ~void).bit_count() for known, void in zip(self._known_voids, voids, strict=True)
        )
        if self._snapshot.spades_broken is not None:
            is_broken = any(trumps)
            faults += 2 * (is_broken != self._snapshot.spades_broken)
        for seat, dealt in self._trumps_dealt.items():
            left = dealt - trumps[seat] - self._held[_SPADES] * (seat == _ASKER)
            most = 0 if seat == _ASKER or voids[seat] >> _SPADES & 1 else self._cards_held[seat]
            faults += max(0, -left, left - most)
        return faults + max(self._shortages(voids, out))

    def _shortages(self, voids: list[int], out: list[int]) -> Iterator[int]:
        """Each group of seats must be able to fill its hands from the suits open to it."""
        yield 0
        for group in _GROUPS:
            closed, wanted = 0b1111, 0
            for seat in group:
                closed &= voids[seat]
                wanted += self._cards_held[seat]
            if closed:
                yield wanted - sum(out[suit] for suit in _FOUR if not closed >> suit & 1)


def _with_ranks(snapshot: Snapshot, tricks: list[_Outline], random: Random) -> Iterator[Card]:
    """Each round of a suit took one of its highest cards, and low cards made up the rest."""
    high, low = {}, {}
    for place, suit in enumerate(Suit):
        rounds = sum(trick.suits[trick.leader] == place for trick in tricks)
        played = sum(trick.suits.count(place) for trick in tricks)
        gone, unplaced = list(of_suit(snapshot.gone, suit)), list(of_suit(snapshot.unplaced, suit))
        while len(gone) < played:
            higher = sum(beats(card, unplaced[-1]) for card in gone)
            gone.append(unplaced.pop(-1 if higher < rounds else 0))
        gone.sort(reverse=True)
        high[place], low[place] = gone[:rounds], random.sample(gone[rounds:], played - rounds)
    for leader, winner, suits in tricks:
        cards = {
            seat: high[suit].pop(0) if seat == leader else low[suit].pop() for seat, suit in enumerate(suits)
        }
        best = max((seat for seat in _FOUR if suits[seat] == suits[winner]), key=cards.__getitem__)
        cards[winner], cards[best] = cards[best], cards[winner]
        yield from (cards[(leader + place) % 4] for place in _FOUR)
