"""The forms that start a match or open a table, and the buttons of the waiting room and the table."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from secrets import randbits
from typing import TypeVar

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form, HiddenField, RadioField, SelectField, SelectMultipleField, StringField
from wtforms.form import BaseForm
from wtforms.validators import ValidationError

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
from tutorial.table.help import ask_hint, choose_guidance, undo
from tutorial.table.room import MAX_NICKNAME_LENGTH, Guest, Room
from tutorial.table.turns import act, go_on, step_away
from tutorial.web.features.play import wording
from tutorial.web.ui.fields import NumberField, one_line
from tutorial.web.ui.rules_choice import RulesChoice, TableField

Choice = TypeVar("Choice", bound=StrEnum)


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


class NicknameField(StringField):
    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = one_line(valuelist[0] if valuelist else "")

    def pre_validate(self, form: BaseForm) -> None:
        if not self.data:
            raise ValidationError(_("Type a nickname, so that the others know who you are."))
        if len(self.data) > MAX_NICKNAME_LENGTH:
            raise ValidationError(
                _("A name can have at most %(limit)d characters.", limit=MAX_NICKNAME_LENGTH)
            )


class NewTableForm(RulesChoice):
    form_id = HiddenField(default=new_token)
    nickname = NicknameField()
    table = TableField(name="rules")
    bots = RadioField(choices=wording.levels, default=Level.CLUB)
    clock = BooleanField(default=True)
    coach = BooleanField()
    gold = BooleanField()

    def new_room(self, learner_id: str) -> Room:
        return Room(
            rules=self.chosen_rules,
            level=Level(self.bots.data),
            clock=self.clock.data,
            for_gold=self.gold.data,
            coach_allowed=self.coach.data and not self.gold.data,
            invitation=new_token(),
            guests=(Guest(learner_id, self.nickname.data or "", Seat.SOUTH),),
        )


class JoinForm(Form):
    nickname = NicknameField()
    seat = SelectField(choices=list(Seat), coerce=Seat)

    def guest(self, learner_id: str) -> Guest:
        return Guest(learner_id, self.nickname.data or "", self.seat.data)


class Buttons(Form):
    """A form that means one of its buttons."""

    revision = NumberField()

    def __init__(self, formdata: MultiDict[str, str], *names: str) -> None:
        super().__init__(formdata)
        pressed = [name for name in names if name in formdata]
        self.button = pressed[0] if len(pressed) == 1 else None
        self._value = formdata.get(self.button or "", "")

    def _chosen(self, kind: type[Choice], text: str | None = None) -> Choice:
        try:
            return kind(self._value if text is None else text)
        except ValueError as error:
            raise MalformedError(str(error)) from None


class RoomForm(Buttons):
    HOSTS_STEPS = ("swap", "remove", "renew", "close")

    def __init__(self, formdata: MultiDict[str, str]) -> None:
        super().__init__(formdata, "go", "seat", "guidance", "leave", *self.HOSTS_STEPS)

    def own_step(self, room: Room, guest: Guest) -> Room:
        match self.button:
            case "seat":
                return room.with_seat(guest, self._chosen(Seat))
            case "guidance":
                return room.with_guidance(guest, self._chosen(Guidance))
            case "leave":
                return room.without(guest.seat)
        raise MalformedError("a step is one button")

    def hosts_step(self, room: Room) -> Room:
        match self.button:
            case "swap":
                return room.swapped(self._chosen(Seat, self._value[:1]), self._chosen(Seat, self._value[1:]))
            case "remove":
                return room.without(self._chosen(Seat))
            case "renew":
                return replace(room, invitation=new_token())
        return replace(room, guests=())


class MoveForm(Buttons):
    OWN_STEPS = ("guidance", "leave", "back")  # these hold whatever has been played meanwhile

    stage = HiddenField()
    card = StringField()
    bid = StringField()
    passed = SelectMultipleField(name="pass")

    def __init__(self, formdata: MultiDict[str, str]) -> None:
        moves = "card", "bid", "exchange", "go", "hint", "undo"
        super().__init__(formdata, *moves, "rematch", *self.OWN_STEPS)

    @property
    def seen_stage(self) -> str | None:
        """A card or a bid means the same whatever help came before it. These three buttons do not."""
        return self.stage.data if self.button in ("go", "hint", "undo") else None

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
            "guidance": lambda: choose_guidance(player, self._chosen(Guidance)),
            "leave": lambda: step_away(player, now()),
            "back": lambda: player,  # any post brings its person back
        }
        if self.button not in moves:
            raise MalformedError("a move is one button")
        return moves[self.button]()

    def _chosen_pass(self, player: Player) -> Pass:
        # With no card ticked this is a slip, not a wish to decline.
        if not self.passed.data:
            raise IllegalActionError(Refusal.PASS_TWO_CARDS)
        return Pass(tuple(map(player.deal.rules.card, self.passed.data)))
