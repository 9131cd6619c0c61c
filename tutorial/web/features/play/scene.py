"""All that the table's templates may know: the learner's view, never the deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from tutorial.bots.search import is_ready
from tutorial.coach import BidHelp, count_hand
from tutorial.spades import HAND_SIZE, NIL, Action, Card, Cards, Pass, Phase, View, tricks_bid
from tutorial.spades.bids import OPEN_BIDS
from tutorial.store.base import now
from tutorial.store.matches import Sitting
from tutorial.table import LEARNER, Table, bidding_help, can_undo
from tutorial.table.clock import EXTENSION
from tutorial.table.gold import gold_change
from tutorial.table.help import helps_with_bid
from tutorial.web.features.play.frames import Frame, frames_between
from tutorial.web.wording import coach as coaching
from tutorial.web.wording.coach import Advice


@dataclass(frozen=True)
class BidButton:
    bid: int
    allowed: bool
    beyond_reach: bool  # with the partner's bid, more tricks than there are
    chance: float | None


@dataclass(frozen=True)
class Count:
    """The tricks that the hand is likely to take."""

    badges: dict[Card, str]
    total: str
    lines: list[str]


class Scene:
    def __init__(self, sitting: Sitting, earlier: Table, pressed: Sequence[str] = ()) -> None:
        """`earlier` is the table that the browser last saw, and `pressed` the cards that it sent."""
        table = self._table = sitting.table
        self._earlier, self._pressed = earlier.deal, pressed
        self._stake_paid = sitting.stake_paid
        self.match_id, self.revision = sitting.match_id, sitting.revision
        self.view = table.view
        self.result = table.result
        self.helped = table.helped
        self.for_gold = table.setup.for_gold
        self.has_clock = table.setup.clock
        self.has_chosen_deal = table.has_chosen_deal
        self.offers_hints = table.offers_hints
        self.waits_for_bots = table.waits_for_bots
        self.phase = self.view.phase if table.waits_for_move else None
        self.can_undo = can_undo(table)
        self.hint_in_full = table.hint_in_full
        self.coach_is_warming_up = table.offers_hints and not is_ready()

    @property
    def shown(self) -> View:
        """A card or bid that the coach holds back is on the table already."""
        warning = self._table.warning
        if warning and isinstance(warning.action, Card | int):
            return self._table.deal.apply(warning.action).view(LEARNER)
        return self.view

    @cached_property
    def frames(self) -> list[Frame]:
        return list(frames_between(self._earlier, self._table.deal))

    @property
    def blocked(self) -> Cards:
        playing = self.phase is Phase.PLAYING
        return tuple(card for card in self.view.hand if playing and card not in self.view.legal_cards)

    @property
    def ticked(self) -> Cards:
        return tuple(card for card in self.view.hand if str(card) in self._pressed)

    @property
    def suggested(self) -> Action | None:
        hint = self._table.hint
        return hint.action if hint and self.hint_in_full and not self._table.warning else None

    @property
    def marks(self) -> dict[Card, str]:
        match self.suggested:
            case Card() as card:
                return {card: "hint"}
            case Pass(cards):
                return dict.fromkeys(cards, "hint")
        return dict.fromkeys(() if self.view.tricks else self.view.received, "picked")

    @property
    def focus(self) -> Action | str | None:
        """Where the keyboard should be: on a card, on a bid, or on the button of that name."""
        if self._table.warning:
            return "undo"
        if self._table.hint and not self.hint_in_full:
            return "hint"
        match self.phase:
            case Phase.PLAYING:
                refused = (card for card in self.blocked if str(card) in self._pressed)
                return next(refused, self.suggested or self.view.legal_cards[0])
            case Phase.BIDDING:
                return 1 if self.suggested is None else self.suggested
            case Phase.PASSING | Phase.RETURNING:
                return self.view.hand[0]
        return "go"

    @cached_property
    def _bid_help(self) -> BidHelp | None:
        return bidding_help(self._table)

    @property
    def bid_buttons(self) -> list[BidButton]:
        chances: dict[int, float] = dict(self._bid_help.shown) if self._bid_help else {}
        room = HAND_SIZE - tricks_bid(self.view.bids.get(LEARNER.partner, NIL))
        allowed = self.view.legal_bids
        return [BidButton(bid, bid in allowed, bid > room, chances.get(bid)) for bid in OPEN_BIDS]

    @cached_property
    def count(self) -> Count | None:
        if not helps_with_bid(self._table):
            return None
        count = count_hand(self.view.hand)
        return Count(coaching.count_badges(count), coaching.count_total(count), coaching.count_lines(count))

    @cached_property
    def plan(self) -> Advice | None:
        return coaching.plan_advice(self.view) if self._table.setup.is_guided and self.phase else None

    @cached_property
    def idea(self) -> Advice | None:
        idea = self._table.idea
        return coaching.idea_advice(idea, self.view) if idea and not self._table.warning else None

    @cached_property
    def hint(self) -> Advice | None:
        if not (hint := self._table.hint) or self._table.warning:
            return None
        return (coaching.hint_advice if self.hint_in_full else coaching.hint_idea)(self.view, hint)

    @cached_property
    def warning(self) -> tuple[Advice, Advice] | None:
        """What the move risks, and the better one."""
        if not (verdict := self._table.warning):
            return None
        return coaching.risk_advice(self.view, verdict), coaching.better_advice(self.view, verdict)

    @property
    def clock(self) -> tuple[int, int] | None:
        """The seconds left in all, and how many of the last of them are the extension."""
        if not (deadline := self._table.deadline):
            return None
        return max(0, ceil((deadline - now()).total_seconds())), EXTENSION.seconds

    @property
    def gold_change(self) -> int:
        return gold_change(self._stake_paid or 0, self.result)
