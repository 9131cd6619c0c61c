"""All that the table's templates may know: one seat's view, never the deal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from flask import url_for
from flask_babel import pgettext

from tutorial.bots.counting import count_hand
from tutorial.bots.search import is_ready
from tutorial.coach.hints import BidHelp
from tutorial.coach.ideas import agrees
from tutorial.spades import (
    HAND_SIZE,
    NIL,
    Action,
    Card,
    Cards,
    Deal,
    Pass,
    Phase,
    Seat,
    Suit,
    View,
    tricks_bid,
)
from tutorial.spades.bids import OPEN_BIDS
from tutorial.store.base import now
from tutorial.store.matches import StoredPlayer
from tutorial.table.clock import EXTENSION, default_actions
from tutorial.table.gold import gold_change
from tutorial.table.help import can_undo, every_option, helps_with_bid
from tutorial.table.surprises import partners_surprise
from tutorial.web.features.play.wording import Nicknames, announcement, seat_tags, void_players
from tutorial.web.ui.weighing import WeighedAction, example_url, weigh
from tutorial.web.wording import Names, by_suit
from tutorial.web.wording import coach as coaching
from tutorial.web.wording.coach import Advice

# Someone who has been cut off for longer does not sit through all that they missed.
_MOST_ACTIONS_SHOWN = 12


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


@dataclass(frozen=True)
class Frame:
    """The table just after one action. The browser shows these in turn."""

    view: View
    kind: str  # bid, card, or trick for a trick's last card
    words: str


def as_last_seen(deal: Deal, number: int | None, actions: int) -> Deal:
    """Where to begin for a browser that has seen so many actions of the deal with that number."""
    seen = min(actions, len(deal.actions)) if number == deal.number else 0
    return deal.rewound(max(seen, len(deal.actions) - _MOST_ACTIONS_SHOWN, 0))


def frames_between(earlier: Deal, deal: Deal, viewer: Seat, nicknames: Nicknames) -> Iterator[Frame]:
    """None if moves were taken back in between: nothing then leads from the one deal to the other."""
    step = earlier if earlier.number == deal.number else deal.rewound()
    seen = len(step.actions)
    if deal.actions[:seen] != step.actions:
        return
    for action in deal.actions[seen:]:
        seat, step = step.turn, step.apply(action)
        view = step.view(viewer)
        if words := announcement(seat, action, view, nicknames):
            kind = "bid" if not isinstance(action, Card) else "card" if view.trick.cards else "trick"
            yield Frame(view, kind, words)


class Scene:
    def __init__(
        self, stored: StoredPlayer, earlier: Deal, bid_help: BidHelp | None, pressed: Sequence[str]
    ) -> None:
        """`earlier` is the deal as the browser last saw it, and `pressed` the cards that it sent."""
        player, table = stored.player, stored.player.table
        self._player, self._help, self._stake_paid = player, player.help, stored.stake_paid
        self._bid_help, self._pressed = bid_help, pressed
        self.match_id, self.revision, self.stage = stored.match_id, stored.revision, player.help.stage
        self.view = player.view
        self.actions_seen = len(player.deal.actions)
        others = {seat: person for seat, person in table.people.items() if seat is not player.seat}
        self.nicknames = {seat: person.nickname for seat, person in others.items()}
        self.names = Names.seen_from(player.seat, self.nicknames)
        self.tags = seat_tags(player)
        self.frames = list(frames_between(earlier, player.deal, player.seat, self.nicknames))
        self.is_shared, self.has_turn = table.is_shared, player.has_turn
        self.is_away, self.is_ready = player.person.is_away, player.person.is_ready
        self.not_ready = [each.nickname for each in others.values() if not (each.is_ready or each.is_away)]
        self.has_room, self.has_rematch = stored.has_room, stored.has_rematch
        self.guidance = player.help.guidance if table.setup.coach_allowed else None
        self.result = table.match.result
        self.helped = player.help.helped
        self.for_gold = table.setup.for_gold
        self.has_clock = table.setup.clock
        self.has_chosen_deal = table.has_chosen_deal
        self.offers_hints = player.help.offers_hints
        self.waits_for_bots = table.waits_for_bots
        self.phase = self.view.phase if player.is_to_move else None
        self.can_undo = can_undo(player)
        self.hint_in_full = player.help.hint_in_full
        self.coach_is_warming_up = self.offers_hints and not is_ready()

    @property
    def only_watches(self) -> bool:
        """The person has nothing to press until somebody else has moved."""
        if not self.is_shared or self.is_away or self.result:
            return False
        return self.is_ready if self.view.score else not self.has_turn

    @property
    def shown(self) -> View:
        """A card or bid that the coach holds back is on the table already."""
        warning = self._help.warning
        if warning and isinstance(warning.action, Card | int):
            return self._player.deal.apply(warning.action).view(self.view.seat)
        return self.view

    @property
    def nickname_pairs(self) -> tuple[tuple[Seat, str], ...]:
        return tuple(self.nicknames.items())

    @property
    def tracked(self) -> list[tuple[Suit, Cards, int, str]]:
        """For each suit: the cards played, how many the others hold, and who has none."""
        view = self.view
        held = Counter(card.suit for card in view.unseen)
        return [
            (suit, gone, held[suit], void_players(view, suit, self.names))
            for suit, gone in by_suit(view.cards_played)
        ]

    @property
    def blocked(self) -> Cards:
        playing = self.phase is Phase.PLAYING
        return tuple(card for card in self.view.hand if playing and card not in self.view.legal_cards)

    @property
    def ticked(self) -> Cards:
        return tuple(card for card in self.view.hand if str(card) in self._pressed)

    @property
    def suggested(self) -> Action | None:
        hint = self._help.hint
        return hint.action if hint and self.hint_in_full and not self._help.warning else None

    @property
    def marks(self) -> dict[Card, str]:
        match self.suggested:
            case Card() as card:
                return {card: "hint"}
            case Pass(cards):
                return dict.fromkeys(cards, "hint")
        return {}

    @property
    def badges(self) -> dict[Card, str]:
        """A word on the partner's cards, since any outline would look like a tick."""
        return dict.fromkeys(
            () if self.view.tricks else self.view.received, pgettext("badge on a card", "new")
        )

    @property
    def focus(self) -> Action | str | None:
        """Where the keyboard should be: on a card, on a bid, or on the button of that name."""
        if self.is_away:
            return "back"
        if self._help.warning:
            return "undo"
        if self._help.hint and not self.hint_in_full:
            return "hint"
        match self.phase:
            case Phase.PLAYING:
                refused = (card for card in self.blocked if str(card) in self._pressed)
                return next(refused, self.suggested or self.view.legal_cards[0])
            case Phase.BIDDING:
                return default_actions(self.view)[0] if self.suggested is None else self.suggested
            case Phase.PASSING | Phase.RETURNING:
                return self.view.hand[0]
        return "go"

    @property
    def bid_buttons(self) -> list[BidButton]:
        chances: dict[int, float] = dict(self._bid_help.shown) if self._bid_help else {}
        room = HAND_SIZE - tricks_bid(self.view.bids.get(self.view.seat.partner, NIL))
        allowed = self.view.legal_bids
        return [BidButton(bid, bid in allowed, bid > room, chances.get(bid)) for bid in OPEN_BIDS]

    @cached_property
    def count(self) -> Count | None:
        if not helps_with_bid(self._player):
            return None
        count = count_hand(self.view.rules, self.view.hand)
        return Count(coaching.count_badges(count), coaching.count_total(count), coaching.count_lines(count))

    @cached_property
    def plan(self) -> Advice | None:
        return coaching.plan_advice(self.view) if self._help.is_guided and self.phase else None

    @cached_property
    def idea(self) -> Advice | None:
        idea, hint = self._help.idea, self._help.hint
        if idea and hint and not agrees(idea, self.view, hint.action):
            return None
        return coaching.idea_advice(idea, self.view) if idea and not self._help.warning else None

    @cached_property
    def hint(self) -> Advice | None:
        if not (hint := self._help.hint) or self._help.warning:
            return None
        return (coaching.hint_advice if self.hint_in_full else coaching.hint_idea)(self.view, hint)

    @cached_property
    def options(self) -> list[WeighedAction]:
        hint, verdicts = self._help.hint, every_option(self._player)
        return weigh(self.view, hint, verdicts, self._url) if hint and len(verdicts) > 1 else []

    @cached_property
    def surprise(self) -> Advice | None:
        found = None if self.hint or self.idea else partners_surprise(self._player)
        return coaching.surprise_advice(found) if found else None

    @property
    def example_url(self) -> str | None:
        warning = self._help.warning
        return example_url(self.view, warning, self._url) if warning else None

    @property
    def _url(self) -> str:
        return url_for("play.table", match_id=self.match_id)

    @cached_property
    def warning(self) -> tuple[Advice, Advice] | None:
        """What the move risks, and the better one."""
        if not (verdict := self._help.warning):
            return None
        return coaching.risk_advice(self.view, verdict), coaching.better_advice(self.view, verdict)

    @property
    def clock(self) -> tuple[int, int] | None:
        """The seconds left in all, and how many of the last of them are the extension."""
        if not (deadline := self._player.table.deadline):
            return None
        return max(0, ceil((deadline - now()).total_seconds())), 0 if self.view.score else EXTENSION.seconds

    @property
    def gold_change(self) -> int:
        return gold_change(self._stake_paid or 0, self.view.seat, self.result)
