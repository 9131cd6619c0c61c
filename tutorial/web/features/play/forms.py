"""The form that starts a match, and the buttons of the table."""

from collections.abc import Callable
from secrets import randbits

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form, HiddenField, RadioField, SelectField, SelectMultipleField, StringField

from tutorial.bots import Level
from tutorial.spades import (
    IllegalActionError,
    MalformedError,
    Pass,
    Refusal,
    Seat,
    as_bid,
    parse_action,
)
from tutorial.store.base import now
from tutorial.store.tokens import new_token
from tutorial.table import Guidance, Player, Setup
from tutorial.table.help import ask_hint, undo
from tutorial.table.turns import act, go_on
from tutorial.web.features.play import wording
from tutorial.web.ui.rules_choice import RulesChoice, TableField


class NewMatchForm(RulesChoice):
    """A field that is left out takes its default."""

    form_id = HiddenField(default=new_token)
    # Where the lobby seats a person. Nothing past this form assumes it.
    seat = SelectField(choices=list(Seat), coerce=Seat, default=Seat.SOUTH)
    table = TableField(name="rules")
    guidance = RadioField(choices=wording.guidances, default=Guidance.GUIDED)
    partner = RadioField(choices=wording.levels, default=Level.CLUB)
    opponents = RadioField(choices=wording.levels, default=Level.CLUB)
    teaching = BooleanField()
    clock = BooleanField()
    gold = BooleanField()

    @property
    def chosen_guidance(self) -> Guidance:
        return Guidance.OFF if self.gold.data else Guidance(self.guidance.data)

    def new_setup(self) -> Setup:
        seat, opponents = self.seat.data, Level(self.opponents.data)
        return Setup(
            rules=self.chosen_rules,
            bots={seat.left: opponents, seat.partner: Level(self.partner.data), seat.right: opponents},
            seed=randbits(31),
            teaching=self.teaching.data and self.chosen_guidance is Guidance.GUIDED,
            clock=self.clock.data,
            for_gold=self.gold.data,
        )


class MoveForm(Form):
    revision = HiddenField()
    stage = HiddenField()
    card = StringField()
    bid = StringField()
    passed = SelectMultipleField(name="pass")

    def __init__(self, formdata: MultiDict[str, str]) -> None:
        super().__init__(formdata)
        self._buttons = [
            name for name in ("card", "bid", "exchange", "go", "hint", "undo") if name in formdata
        ]

    @property
    def seen_stage(self) -> str | None:
        """A card or a bid means the same whatever help came before it. These three buttons do not."""
        return self.stage.data if {"go", "hint", "undo"} & {*self._buttons} else None

    @property
    def pressed_cards(self) -> list[str]:
        return self.card.raw_data or self.passed.data or []

    def move(self, player: Player) -> Player:
        moves: dict[str, Callable[[], Player]] = {
            "card": lambda: act(player, player.deal.rules.card(self.card.data or ""), now()),
            "bid": lambda: act(player, as_bid(parse_action(self.bid.data or "")), now()),
            "exchange": lambda: act(player, self._chosen_pass(player), now()),
            "go": lambda: go_on(player, now()),
            "hint": lambda: ask_hint(player),
            "undo": lambda: undo(player, now()),
        }
        if len(self._buttons) != 1:
            raise MalformedError("a move is one button")
        return moves[self._buttons[0]]()

    def _chosen_pass(self, player: Player) -> Pass:
        # With no card ticked this is a slip, not a wish to decline.
        if not self.passed.data:
            raise IllegalActionError(Refusal.PASS_TWO_CARDS)
        return Pass(tuple(map(player.deal.rules.card, self.passed.data)))
