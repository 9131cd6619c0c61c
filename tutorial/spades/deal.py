"""One deal with all four hands, from the first bid to the score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from random import Random
from types import MappingProxyType

from tutorial.spades.actions import Action, Look, Pass
from tutorial.spades.cards import HAND_SIZE, Card, Cards, require_distinct, sort_hand
from tutorial.spades.errors import IllegalActionError, MalformedError, Refusal
from tutorial.spades.position import Position
from tutorial.spades.rules import PLAIN, Rules
from tutorial.spades.seats import Seat
from tutorial.spades.totals import NO_SCORE, Totals
from tutorial.spades.view import View

Hands = Mapping[Seat, Cards]

_PUBLIC_FIELDS = tuple(field.name for field in fields(Position))


def shuffled_hands(random: Random, rules: Rules = PLAIN) -> Hands:
    deck = random.sample(rules.cards, len(rules.cards))
    return {seat: sort_hand(deck[index :: len(Seat)]) for index, seat in enumerate(Seat)}


@dataclass(frozen=True, kw_only=True)
class Deal(Position):
    """Begin one with `Deal.start`. It never changes: `apply` returns the deal after an action."""

    dealt: Hands
    hands: Hands
    actions: tuple[Action, ...] = ()
    passed_cards: tuple[Cards, ...] = ()  # what each seat of `passed` handed over

    @classmethod
    def start(
        cls,
        rules: Rules,
        dealer: Seat,
        hands: Mapping[Seat, Sequence[Card]],
        before: Totals = NO_SCORE,
        number: int = 1,
    ) -> "Deal":
        if any(len(hands.get(seat, ())) != HAND_SIZE for seat in Seat):
            raise MalformedError(f"every seat needs {HAND_SIZE} cards")
        require_distinct(card for seat in Seat for card in hands[seat])
        if {card for seat in Seat for card in hands[seat]} != set(rules.cards):
            raise MalformedError(f"the hands are not the cards of the {rules.deck} deck")
        dealt = MappingProxyType({seat: sort_hand(hands[seat]) for seat in Seat})
        totals = MappingProxyType(dict(before))
        return cls(rules=rules, dealer=dealer, before=totals, number=number, dealt=dealt, hands=dealt)

    def view(self, seat: Seat | None = None) -> View:
        """What a seat knows; by default, the seat whose turn it is."""
        seat = seat or self.turn
        passes = dict(zip(self.passed, self.passed_cards, strict=True))
        return View(
            **{name: getattr(self, name) for name in _PUBLIC_FIELDS},
            seat=seat,
            hand=self.hands[seat] if self.has_seen_cards(seat) else (),
            gave=passes.get(seat, ()),
            received=passes.get(seat.partner, ()),
        )

    def apply(self, *actions: Action) -> "Deal":
        """The deal after these actions, each by the seat whose turn it is. Raises `IllegalActionError`."""
        deal = self
        for action in actions:
            deal.view().require_legal(action)
            deal = deal._after(action)
        return deal

    def rewound(self, actions_kept: int = 0) -> "Deal":
        """The deal as it stood after its first few actions."""
        taken_back = len(self.actions) - actions_kept
        if 0 <= taken_back <= min(len(Seat), len(self.cards_played)):
            # A few cards are quicker to pick up again than a deal is to replay.
            return self._before_last_card().rewound(actions_kept) if taken_back else self
        start = Deal.start(self.rules, self.dealer, self.dealt, self.before, self.number)
        return start.apply(*self.actions[:actions_kept])

    def history(self) -> Iterator[tuple["Deal", Action]]:
        """Each action so far, with the deal as it stood just before it."""
        deal = self.rewound()
        for action in self.actions:
            yield deal, action
            deal = deal._after(action)

    def next_deal(self, hands: Mapping[Seat, Sequence[Card]]) -> "Deal":
        """The deal that follows, if this one is over and the match is not."""
        if not self.score or self.score.result:
            raise IllegalActionError(Refusal.WRONG_MOMENT)
        return Deal.start(self.rules, self.rules.after(self.dealer), hands, self.score.after, self.number + 1)

    def _before_last_card(self) -> "Deal":
        *earlier, last = self.tricks
        seat, card = last.plays[-1]
        tricks = (*earlier, last._replace(cards=last.cards[:-1])) if len(last.cards) > 1 else tuple(earlier)
        hands = MappingProxyType({**self.hands, seat: sort_hand((*self.hands[seat], card))})
        return replace(self, actions=self.actions[:-1], hands=hands, tricks=tricks)

    def _after(self, action: Action) -> "Deal":
        seat, log = self.turn, (*self.actions, action)
        match action:
            case Card():
                hands = MappingProxyType({**self.hands, seat: _without(self.hands[seat], [action])})
                return replace(self, actions=log, hands=hands, tricks=self._tricks_with(action))
            case Look():
                return replace(self, actions=log, looked=self.looked | {seat})
            case Pass(()):
                return replace(self, actions=log, declined=self.declined | {seat})
            case Pass(cards):
                changed = {
                    seat: _without(self.hands[seat], cards),
                    seat.partner: sort_hand(self.hands[seat.partner] + cards),
                }
                return replace(
                    self,
                    actions=log,
                    hands=MappingProxyType({**self.hands, **changed}),
                    passed=(*self.passed, seat),
                    passed_cards=(*self.passed_cards, cards),
                )
        return replace(self, actions=log, bids_in_order=(*self.bids_in_order, action))


def _without(hand: Cards, cards: Iterable[Card]) -> Cards:
    gone = set(cards)
    return tuple(card for card in hand if card not in gone)
