"""The kinds of position. Each reads its fields, and asks the engine for whatever follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from tutorial.drills.fragments import trick_before
from tutorial.lessons.conditions import GAME
from tutorial.lessons.fields import Fields
from tutorial.spades import (
    BLIND,
    NO_SCORE,
    Action,
    Bids,
    Card,
    Cards,
    DealScore,
    Result,
    Rules,
    Seat,
    Team,
    Totals,
    Trick,
    View,
    contract,
    legal_cards,
    match_result,
    parse_action,
    score_deal,
    sort_hand,
)
from tutorial.spades.bids import NIL, require_legal_bids
from tutorial.spades.cards import require_distinct
from tutorial.spades.scoring import BIG_CONTRACT

# The content is written for a reader at South.
READER = Seat.SOUTH
_MIDDLE_DEAL = 8


class Figure(NamedTuple):
    """A number that the text may quote. A change in a score is written with its sign."""

    value: int
    signed: bool = False


@dataclass(frozen=True)
class Diagram:
    rules: Rules

    seat: ClassVar[Seat] = READER
    kind: ClassVar[str]
    needs: ClassVar[tuple[str, ...]]
    may_have: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        raise NotImplementedError

    @classmethod
    def plain_options(cls, fields: Fields) -> set[str]:
        """The options that must be as in the plain game, for which the position was written."""
        return fields.obstacles()

    @property
    def figures(self) -> Mapping[str, Figure]:
        return {}


@dataclass(frozen=True)
class HandDiagram(Diagram):
    """Some cards to look at."""

    hand: Cards
    marked: Cards

    kind = "hand"
    needs = ("cards",)
    may_have = ("mark",)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        hand = sort_hand(fields.cards("cards"))
        return cls(fields.rules, hand, _marked(fields, hand))


@dataclass(frozen=True)
class TrickDiagram(Diagram):
    """A whole trick, and who takes it."""

    trick: Trick

    kind = "trick"
    needs = ("leader", "cards")

    @classmethod
    def read(cls, fields: Fields) -> Self:
        trick = Trick(fields.rules.order_from(fields.seat("leader")), fields.cards("cards"))
        if not trick.is_complete:
            raise ValueError("a trick has four cards")
        return cls(fields.rules, trick)


@dataclass(frozen=True)
class LegalDiagram(Diagram):
    """The reader's turn, and the cards that may be played."""

    hand: Cards
    trick: Trick
    spades_broken: bool

    kind = "legal"
    needs = ("hand",)
    may_have = ("trick", "broken")

    @classmethod
    def read(cls, fields: Fields) -> Self:
        hand, played = sort_hand(fields.cards("hand")), fields.cards("trick")
        require_distinct(hand + played)
        if len(played) >= len(Seat):
            raise ValueError("the trick must have room for the reader's card")
        broken = fields.flag("broken") or any(card.is_spade for card in played)
        return cls(fields.rules, hand, trick_before(fields.rules, READER, played), broken)

    @property
    def legal(self) -> Cards:
        return legal_cards(self.rules, self.hand, self.trick.cards, self.spades_broken)


@dataclass(frozen=True)
class OrderDiagram(Diagram):
    """Who bids and who leads first."""

    dealer: Seat
    about_lead: bool

    kind = "order"
    needs = ("dealer",)
    may_have = ("lead",)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.rules, fields.seat("dealer"), fields.flag("lead"))

    @property
    def bidders(self) -> tuple[Seat, ...]:
        return self.rules.bidders(self.dealer)

    @property
    def leader(self) -> Seat:
        return self.rules.first_leader(self.dealer)


@dataclass(frozen=True)
class BidsDiagram(Diagram):
    """Four bids, and the two contracts."""

    bids: Bids

    kind = "bids"
    needs = ("bids",)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        bids = fields.bids()
        if set(bids) != set(Seat):
            raise ValueError("every seat needs a bid")
        require_legal_bids(fields.rules, bids, NO_SCORE)
        return cls(fields.rules, bids)

    def contract(self, team: Team) -> int:
        return contract(self.bids, team)


@dataclass(frozen=True)
class ScoreDiagram(Diagram):
    """A deal's bids and tricks, and the score of the reader's team, or of both."""

    score: DealScore
    both: bool

    kind = "score"
    needs = ("bids", "tricks")
    may_have = ("before", "both")

    @classmethod
    def read(cls, fields: Fields) -> Self:
        score = score_deal(fields.rules, fields.bids(), fields.tricks(), fields.totals("before"))
        return cls(fields.rules, score, fields.flag("both"))

    @property
    def figures(self) -> Mapping[str, Figure]:
        ours = self.score.teams[READER.team]
        return {
            "contract": Figure(ours.contract),
            "their_contract": Figure(self.score.teams[READER.team.other].contract),
            "points": Figure(ours.points, signed=True),
            "total": Figure(ours.after.points),
            "bags": Figure(ours.after.bags),
        }


@dataclass(frozen=True)
class EndDiagram(Diagram):
    """The totals after a deal, and whether they end the match."""

    totals: Totals
    number: int

    kind = "end"
    needs = ("totals",)
    may_have = ("last",)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        limit = fields.rules.deal_limit
        number = limit if fields.flag("last") else max(1, min(_MIDDLE_DEAL, limit - 1))
        return cls(fields.rules, fields.totals("totals"), number)

    @property
    def result(self) -> Result | None:
        return match_result(self.rules, self.totals, self.number)


@dataclass(frozen=True)
class AdviceDiagram(Diagram):
    """The reader's turn to bid or play, and the author's advice, which a test holds against the bots."""

    view: View
    best: tuple[Action, ...]
    marked: Cards

    kind = "advice"
    needs: ClassVar[tuple[str, ...]] = ("hand", "best")
    may_have: ClassVar[tuple[str, ...]] = ("bids", "leader", "plays", "before", "mark")

    @classmethod
    def read(cls, fields: Fields) -> Self:
        view = View.from_history(
            fields.rules,
            seat=READER,
            dealer=_dealer(fields),
            hand=fields.cards("hand"),
            bids=fields.bids(),
            plays=fields.cards("plays"),
            before=fields.totals("before"),
        )
        best = tuple(parse_action(text, fields.rules) for text in fields.texts["best"].split())
        for action in best:
            view.require_legal(action)
        return cls(fields.rules, view, best, _marked(fields, view.hand))

    @classmethod
    def plain_options(cls, fields: Fields) -> set[str]:
        bids = fields.bids()
        if len(bids) < len(Seat):
            return set(GAME) - {"blind_nil_value"}
        return {"deck", "bidding", *fields.obstacles(), *options_at_stake(bids)}

    @property
    def is_bid(self) -> bool:
        return not isinstance(self.best[0], Card)


def options_at_stake(bids: Bids) -> set[str]:
    """The options of the score that can change the best play after these bids."""
    at_stake = {
        "nil_value": NIL in bids.values(),
        "blind_nil_value": BLIND in bids.values(),
        "ten_for_200": any(contract(bids, team) >= BIG_CONTRACT for team in Team),
    }
    return {"bag_value", "bag_limit", "bag_penalty", "set_price", *filter(at_stake.get, at_stake)}


def _dealer(fields: Fields) -> Seat:
    """The dealer that makes the stated seat lead first, or the reader bid next."""
    rules = fields.rules
    if "leader" in fields.texts:
        return next(seat for seat in Seat if rules.first_leader(seat) is fields.seat("leader"))
    if len(fields.bids()) == len(Seat):
        raise ValueError("once everyone has bid, the position needs the field 'leader'")
    return next(seat for seat in Seat if rules.bidders(seat)[len(fields.bids())] is READER)


def _marked(fields: Fields, hand: Cards) -> Cards:
    marked = fields.cards("mark")
    if not set(marked) <= set(hand):
        raise ValueError("a marked card is not in the hand")
    return marked
