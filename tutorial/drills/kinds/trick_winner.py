"""Who takes the trick, and which of your cards would?"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Self

from tutorial.bots.counting import SIDE_SUITS
from tutorial.drills.fragments import at_face_value, read_tricks, trick_before, tricks_json
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import (
    NONE,
    Answer,
    Kind,
    MarkingQuestion,
    Question,
    Theme,
    WrongAnswers,
    marked,
)
from tutorial.drills.quick_play import SEATS, Turn, deal_cards, play
from tutorial.spades import (
    Card,
    Cards,
    Rank,
    Rules,
    Seat,
    Suit,
    Trick,
    hand_text,
    legal_cards,
    of_suit,
    sort_hand,
    winning_index,
)
from tutorial.spades.notation import Json

_RANKS = tuple(Rank)
MIN_CHOICES = 3


def _highest(cards: Cards) -> Card:
    return max(cards, key=lambda card: card.rank)


def _contenders(trick: Cards) -> Cards:
    """The cards of the suit that takes the trick."""
    return of_suit(trick, trick[winning_index(trick)].suit)


def _by_ruff(trick: Cards, place: int) -> Card:
    ruffs = () if trick[0].is_spade else of_suit(trick, Suit.SPADES)
    return ruffs[place] if ruffs else trick[winning_index(trick)]


def _with_rank_moved(trick: Cards, rank: Rank, worth: float) -> Card:
    return max(_contenders(trick), key=lambda card: worth if card.rank is rank else card.rank)


def _with_twos_low(trick: Cards) -> Card:
    return trick[winning_index([at_face_value(card) for card in trick])]


def _with_top_trumps_reversed(trick: Cards) -> Card:
    return min((card for card in trick if card.rank > Rank.ACE), default=trick[winning_index(trick)])


WRONG_WINNERS: Mapping[Misconception, Callable[[Cards], Card]] = {
    Misconception.TRUMP_IGNORED: lambda trick: _highest(of_suit(trick, trick[0].suit)),
    Misconception.HIGHEST_CARD_WINS: _highest,
    Misconception.FIRST_SPADE_WINS: lambda trick: _by_ruff(trick, 0),
    Misconception.LAST_SPADE_WINS: lambda trick: _by_ruff(trick, -1),
    Misconception.ACE_LOW: lambda trick: _with_rank_moved(trick, Rank.ACE, 1),
    # In ulti the ten ranks between the king and the ace.
    Misconception.TEN_HIGH: lambda trick: _with_rank_moved(trick, Rank.TEN, Rank.KING + 0.5),
    Misconception.TOP_TWO_LOW: _with_twos_low,
    Misconception.TOP_TRUMPS_REVERSED: _with_top_trumps_reversed,
}


@dataclass(frozen=True)
class TrickWinner(Question):
    """Answered with a seat."""

    form = "trick-winner"
    kind = Kind.TRICK_WINNER

    trick: Trick

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.trick.seats)

    @cached_property
    def solution(self) -> Answer:
        return (self.trick.winner.value,)

    def read(self, sent: Sequence[str]) -> Answer:
        """A card stands for the seat that played it."""
        players = {str(card): seat.value for seat, card in self.trick.plays}
        return super().read([players.get(each, each) for each in sent])

    def wrong_rules(self) -> WrongAnswers:
        seats, cards = self.trick
        for misconception, winner in WRONG_WINNERS.items():
            yield misconception, (seats[cards.index(winner(cards))].value,)

    def position_json(self) -> Json:
        return tricks_json([self.trick])[0]

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(rules, seat, read_tricks(rules, [position])[0])


@dataclass(frozen=True)
class WinningCards(MarkingQuestion):
    """The learner plays last, after the three cards of `played`, and marks the legal cards that would win."""

    form = "winning-cards"
    kind = Kind.TRICK_WINNER

    hand: Cards
    played: Cards

    @property
    def trick(self) -> Trick:
        return trick_before(self.rules, self.seat, self.played)

    @cached_property
    def legal(self) -> Cards:
        return legal_cards(self.rules, self.hand, self.played, spades_broken=True)

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.legal)

    @cached_property
    def solution(self) -> Answer:
        return self._winners(lambda trick: trick[winning_index(trick)])

    def wrong_rules(self) -> WrongAnswers:
        for misconception, winner in WRONG_WINNERS.items():
            yield misconception, self._winners(winner)

    def _winners(self, winner: Callable[[Cards], Card]) -> Answer:
        return marked(card for card in self.legal if winner((*self.played, card)) == card)

    def position_json(self) -> Json:
        return {"hand": hand_text(self.hand), "played": hand_text(self.played)}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(rules, seat, rules.hand(position["hand"]), rules.hand(position["played"]))


def _tricks(
    followers: tuple[str, ...],
    rules: Rules,
    seat: Seat,
    random: Random,
    level: int,
    *,
    with_rank: Rank | None = None,
    top_trumps: int = 0,
) -> Iterator[TrickWinner]:
    """Any four cards can meet late in a deal. Those after the lead follow (f), ruff (r) or discard (d)."""
    while True:
        led, other = random.sample(SIDE_SUITS, 2)
        suits = {"f": led, "r": Suit.SPADES, "d": other}
        roles = ["f", *random.sample(random.choice(followers), 3)]
        ranks = random.sample(_RANKS, len(roles))
        if with_rank and with_rank not in ranks:
            ranks[random.randrange(len(ranks))] = with_rank
        cards = [Card(suits[role], rank) for role, rank in zip(roles, ranks, strict=True)]
        ruffs = [place for place, role in enumerate(roles) if role == "r"]
        for place, card in zip(
            random.sample(ruffs, top_trumps), random.sample(rules.top_trumps, top_trumps), strict=True
        ):
            cards[place] = card
        if set(cards) <= set(rules.cards):
            yield TrickWinner(rules, seat, Trick(rules.order_from(random.choice(SEATS)), tuple(cards)))


def _low_ruffs(rules: Rules, seat: Seat, random: Random, level: int) -> Iterator[TrickWinner]:
    ruffed = _tricks(("ffr",), rules, seat, random, level)
    return (each for each in ruffed if not _highest(each.trick.cards).is_spade)


def _last_to_play(
    lengths: tuple[int, ...], rules: Rules, seat: Seat, random: Random, level: int
) -> Iterator[WinningCards]:
    while True:
        suit = random.choice(SIDE_SUITS)
        hands = deal_cards(rules, random, suit, random.choice(lengths), seat)
        for turn in play(rules, seat, random, hands, suit, ruffing=0.8):
            if isinstance(turn, Turn) and len(turn.trick) == len(SEATS) - 1:
                question = WinningCards(rules, seat, sort_hand(turn.hand), turn.trick)
                is_mixed = len({card.suit for card in turn.trick}) > 1
                is_split = question.solution not in ((NONE,), question.choices)
                if len(question.legal) >= MIN_CHOICES and is_mixed and (is_split or random.random() < 0.1):
                    yield question


def _has_top_twos(rules: Rules) -> bool:
    return any(card.is_promoted for card in rules.top_trumps)


def _has_top_trumps(rules: Rules) -> bool:
    return bool(rules.top_trumps)


THEMES = (
    Theme((1,), _low_ruffs),
    Theme((1, 2), partial(_tricks, ("ffd", "fdd")), Misconception.HIGHEST_CARD_WINS),
    Theme((1, 2), partial(_tricks, ("fdr",)), Misconception.TRUMP_IGNORED),
    Theme((1,), partial(_tricks, ("fff",), with_rank=Rank.ACE), Misconception.ACE_LOW),
    Theme((1,), partial(_tricks, ("fff", "ffd"), with_rank=Rank.TEN), Misconception.TEN_HIGH),
    Theme((2, 3), partial(_tricks, ("frr", "drr", "rrr")), Misconception.FIRST_SPADE_WINS),
    Theme((2, 3), partial(_tricks, ("frr", "drr", "rrr")), Misconception.LAST_SPADE_WINS),
    Theme((1, 2), partial(_tricks, ("frr", "rrr"), top_trumps=1), Misconception.TOP_TWO_LOW, _has_top_twos),
    Theme(
        (1, 2, 3),
        partial(_tricks, ("rrr",), top_trumps=2),
        Misconception.TOP_TRUMPS_REVERSED,
        _has_top_trumps,
    ),
    Theme((3,), partial(_last_to_play, (0, 1))),
    Theme((3,), partial(_last_to_play, (1, 2))),
    Theme((3,), partial(_last_to_play, (5, 6))),
)
