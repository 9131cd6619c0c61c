"""One short text each for a set of rules, a deal and a seat's view. docs/notation.md explains them.

Links and stored data are in these forms, so they never change. A deal and a view are read under given rules.
"""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import lru_cache, partial
from typing import Any, TypeVar

from tutorial.spades.actions import Action, Pass, parse_action
from tutorial.spades.bids import as_bid
from tutorial.spades.cards import TOP_TRUMPS, Card, Cards, Suit, card, sort_hand
from tutorial.spades.deal import Deal
from tutorial.spades.errors import IllegalActionError, MalformedError
from tutorial.spades.position import Position
from tutorial.spades.rules import LAST_DEAL, PRESETS, Rules
from tutorial.spades.seats import Seat, Team
from tutorial.spades.totals import Total, Totals
from tutorial.spades.view import View

Json = dict[str, Any]
T = TypeVar("T")

_NOTHING = "-"
_WORDS = {"yes": True, "no": False, "none": None}
_TOP_TRUMP_NAMES = {each: f"{each}{'*' * each.is_promoted}" for each in TOP_TRUMPS}
_NUMBER = re.compile(r"-?[0-9]{1,10}")


class Fault(StrEnum):
    """What is wrong with the text of a deal or a view."""

    FIELDS = auto()  # too few or too many
    SEAT = auto()
    CARDS = auto()
    ACTION = auto()
    TOTALS = auto()
    DEAL_NUMBER = auto()
    ILLEGAL = auto()  # the rules forbid one of the actions
    IMPOSSIBLE = auto()  # each field can be read, but no deal fits them all


class NotationError(MalformedError):
    def __init__(self, fault: Fault, text: str) -> None:
        super().__init__(f"{fault.replace('_', ' ')}: {text!r}")
        self.fault = fault
        self.text = text


@lru_cache(maxsize=256)
def rules_text(rules: Rules) -> str:
    """A preset, then any options that differ, as in `turkish,target:250,floor:none`."""
    preset = rules.nearest_preset
    changes = rules.differences(PRESETS[preset])
    return ",".join([preset, *(f"{option}:{_value_text(value)}" for option, value in changes.items())])


@lru_cache(maxsize=256)
def read_rules(text: str) -> Rules:
    """Raises `BadOptionError`, which names the option at fault."""
    preset, *changes = text.strip().lower().split(",")
    pairs = (change.partition(":") for change in changes if change.strip())
    options = {option.strip(): _value(value.strip()) for option, _, value in pairs}
    return Rules.from_json({**options, "preset": preset.strip()})


def deal_text(deal: Deal) -> str:
    """`hands~actions~dealer~totals~number`, with the hands as they were dealt."""
    return _joined("_".join(_hand_text(deal.dealt[seat]) for seat in Seat), _list_text(deal.actions), at=deal)


def read_deal(rules: Rules, text: str) -> Deal:
    """Raises `NotationError`."""
    (hands, actions), setting = _split(rules, text, 2)
    dealt = _read(Fault.CARDS, hands, partial(_hands, rules))
    log = [_read(Fault.ACTION, word, partial(parse_action, rules=rules)) for word in _words(actions)]
    return _read(Fault.IMPOSSIBLE, text, lambda _: Deal.start(rules, hands=dealt, **setting).apply(*log))


def actions_added(rules: Rules, earlier: str, later: str) -> list[Action] | None:
    """What leads from one text of `deal_text` to another, if the later only goes on from the earlier."""
    (hands, actions, setting), (same_hands, more, same_setting) = earlier.split("~", 2), later.split("~", 2)
    if (hands, setting) != (same_hands, same_setting) or not more.startswith(f"{actions}."):
        return None
    return [parse_action(word, rules) for word in _words(more.removeprefix(f"{actions}."))]


def view_text(view: View) -> str:
    """`seat~hand~looked~bids~passed~declined~gave~received~plays~dealer~totals~number`."""
    bidding = sorted(view.looked), view.bids_in_order
    exchange = view.passed, sorted(view.declined), view.gave, view.received
    lists = map(_list_text, (*bidding, *exchange, view.cards_played))
    return _joined(view.seat, _hand_text(view.hand), *lists, at=view)


def read_view(rules: Rules, text: str) -> View:
    """Raises `NotationError`."""
    (seat, held, looked, bids, passed, declined, gave, received, plays), setting = _split(rules, text, 9)
    before_play = View(
        rules=rules,
        seat=_read(Fault.SEAT, seat, Seat),
        hand=_read(Fault.CARDS, held, partial(_hand, rules)),
        looked=frozenset(_seats(looked)),
        bids_in_order=tuple(_read(Fault.ACTION, bid, lambda it: as_bid(_value(it))) for bid in _words(bids)),
        passed=_seats(passed),
        declined=frozenset(_seats(declined)),
        gave=_cards(rules, gave),
        received=_cards(rules, received),
        **setting,
    )
    played = _cards(rules, plays)
    return _read(Fault.IMPOSSIBLE, text, lambda _: before_play.having_seen(played))


def action_text(action: Action) -> str:
    """An action that is kept apart from its rules, as in a verdict. A promoted two has a star: `D2*`."""
    if isinstance(action, Pass):
        return ":".join([str(Pass()), *map(action_text, action.cards)])
    return _TOP_TRUMP_NAMES.get(action, str(action)) if isinstance(action, Card) else str(action)


def read_action(text: str) -> Action:
    """Read what `action_text` writes."""
    word, *passed = text.split(":")
    if passed and word == str(Pass()):
        return Pass(tuple(map(read_card, passed)))
    return _top_trump(text) or parse_action(text)


def read_card(text: str) -> Card:
    """Read a card of any deck, as `action_text` writes it."""
    return _top_trump(text) or card(text)


def _top_trump(text: str) -> Card | None:
    return next((each for each, name in _TOP_TRUMP_NAMES.items() if name == text), None)


def _joined(*fields: str, at: Position) -> str:
    totals = "_".join(_list_text(at.before[team]) for team in Team)
    return "~".join([*fields, at.dealer, totals, str(at.number)])


def _split(rules: Rules, text: str, own_fields: int) -> tuple[list[str], dict[str, Any]]:
    """A text's own fields, and the three with which a deal and a view both end."""
    fields = text.strip().split("~")
    if len(fields) != own_fields + 3:
        raise NotationError(Fault.FIELDS, text)
    *own, dealer, totals, number = fields
    return own, {
        "dealer": _read(Fault.SEAT, dealer, Seat),
        "before": _read(Fault.TOTALS, totals, partial(_totals, rules)),
        "number": _read(Fault.DEAL_NUMBER, number, lambda it: _number(it, range(1, LAST_DEAL + 1))),
    }


def _read(fault: Fault, text: str, reader: Callable[[str], T]) -> T:
    try:
        return reader(text)
    except IllegalActionError as error:
        raise NotationError(Fault.ILLEGAL, text) from error
    except ValueError as error:
        raise NotationError(fault, text) from error


def _value_text(value: object) -> str:
    return next((word for word, meaning in _WORDS.items() if meaning is value), str(value))


def _value(text: str) -> object:
    return int(text) if _NUMBER.fullmatch(text) else _WORDS.get(text, text)


def _number(text: str, span: range = range(-(10**9), 10**9 + 1)) -> int:
    if not _NUMBER.fullmatch(text) or int(text) not in span:
        raise MalformedError(f"{text!r} is not a number from {span[0]} to {span[-1]}")
    return int(text)


def _totals(rules: Rules, text: str) -> Totals:
    teams = zip(Team, map(_words, text.split("_")), strict=True)
    return {team: Total(_number(points), _number(bags, rules.bag_counts)) for team, (points, bags) in teams}


def _hand_text(cards: Iterable[Card]) -> str:
    held = sort_hand(cards)
    return ".".join("".join(each.rank.letter for each in held if each.printed_suit is suit) for suit in Suit)


def _hands(rules: Rules, text: str) -> dict[Seat, Cards]:
    return {seat: _hand(rules, held) for seat, held in zip(Seat, text.split("_"), strict=True)}


def _hand(rules: Rules, text: str) -> Cards:
    suits = zip(Suit, text.split("."), strict=True)
    return sort_hand(rules.card(suit + rank) for suit, ranks in suits for rank in ranks)


def _list_text(items: Iterable[object]) -> str:
    return ".".join(map(str, items)) or _NOTHING


def _words(text: str) -> list[str]:
    return [] if text == _NOTHING else text.split(".")


def _seats(text: str) -> tuple[Seat, ...]:
    return tuple(_read(Fault.SEAT, word, Seat) for word in _words(text))


def _cards(rules: Rules, text: str) -> Cards:
    return tuple(_read(Fault.CARDS, word, rules.card) for word in _words(text))


def totals_json(totals: Totals) -> Json:
    """Totals on their own, as the protocol writes them."""
    return {team.value: total._asdict() for team, total in totals.items()}


def read_totals(totals: Json) -> Totals:
    return {team: Total(**totals[team]) for team in Team}
