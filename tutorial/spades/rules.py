"""The options on which tables differ, and the presets."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from functools import cached_property
from types import MappingProxyType, NoneType
from typing import Any, Literal, NamedTuple, get_args

from tutorial.spades.cards import DECKS, Card, Cards
from tutorial.spades.errors import BadOptionError
from tutorial.spades.seats import Seat

# Whatever the options say, a match ends after this deal.
LAST_DEAL = 200
OFFERED_TARGETS = (250, 500, 1000)

_ORDER_FROM = {
    **{("clockwise", seat): (seat, seat.left, seat.partner, seat.right) for seat in Seat},
    **{("counterclockwise", seat): (seat, seat.right, seat.partner, seat.left) for seat in Seat},
}


class Option(NamedTuple):
    """What a field of `Rules` may hold: the values that its type lists, or the range that it carries."""

    values: Sequence[Any]
    may_be_none: bool

    @classmethod
    def of(cls, declared: Field[Any]) -> "Option":
        listed = (True, False) if declared.type is bool else get_args(declared.type)
        return cls(declared.metadata.get("range", listed), NoneType in listed)

    @property
    def is_number(self) -> bool:
        return isinstance(self.values, range)

    def allows(self, value: object) -> bool:
        # Types are compared too, because 1 == True.
        return (
            self.may_be_none
            if value is None
            else type(value) is type(self.values[0]) and value in self.values
        )

    def __str__(self) -> str:
        if self.is_number:
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return f"one of {', '.join(map(str, self.values)).lower()}"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one table. The defaults are the `standard` preset; docs/rules.md explains each option."""

    direction: Literal["clockwise", "counterclockwise"] = "clockwise"
    first_lead: Literal["first_bidder", "last_before_dealer"] = "first_bidder"
    break_spades: bool = True
    nil_tricks: Literal["bags", "contract", "ignored"] = "bags"
    double_nil: bool = True
    blind_nil: Literal["never", "trailing", "always"] = "trailing"
    exchange: Literal["never", "blind_nil", "trailing", "nil"] = "blind_nil"
    target: int = field(default=500, metadata={"range": range(100, 2001)})
    floor: int | None = field(default=None, metadata={"range": range(-2000, -49)})
    must_pass: bool = False
    max_deals: int | None = field(default=None, metadata={"range": range(1, 101)})
    deck: Literal["plain", "jokers", "jokers_deuce", "jokers_deuces", "deuces"] = "plain"
    bidding: Literal["free", "mirror", "whiz", "suicide"] = "free"
    board: Literal[0, 2, 3, 4, 5, 6] = 0
    nil: bool = True
    nil_value: int = field(default=100, metadata={"range": range(10, 501)})
    blind_nil_value: int = field(default=200, metadata={"range": range(10, 501)})
    bag_value: Literal[1, 0, -1] = 1
    bag_limit: int | None = field(default=10, metadata={"range": range(3, 21)})
    bag_penalty: int = field(default=100, metadata={"range": range(10, 501)})
    set_price: Literal["contract", "short", "nothing"] = "contract"
    ten_for_200: bool = False

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            if not option.allows(getattr(self, name)):
                raise BadOptionError(name, f"{name} must be {option}")

    @classmethod
    def from_json(cls, value: object) -> "Rules":
        """Read a preset's name, or a mapping of options with an optional `preset` to start from."""
        options: dict[str, Any] = dict(value) if isinstance(value, Mapping) else {"preset": value}
        preset = options.pop("preset", "standard")
        if not isinstance(preset, str) or preset not in PRESETS:
            raise BadOptionError("preset", f"the preset must be one of {', '.join(PRESETS)}")
        for option in options:
            if option not in OPTIONS:
                raise BadOptionError(option, f"{option!r} is not an option")
        return replace(PRESETS[preset], **options)

    def to_json(self) -> dict[str, Any]:
        """The options by value, so that stored rules do not change when a preset does.

        One that release 1 lacked is left out at its default, because fingerprints and ids hash this.
        """
        return {name: getattr(self, name) for name in _ALWAYS_STORED} | self.differences(PLAIN)

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules equal, if any."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    @property
    def nearest_preset(self) -> str:
        return min(PRESETS, key=lambda name: len(self.differences(PRESETS[name])))

    def differences(self, other: "Rules") -> dict[str, Any]:
        """These rules' values of the options on which `other` disagrees."""
        return {name: getattr(self, name) for name in OPTIONS if getattr(self, name) != getattr(other, name)}

    @cached_property
    def ignored(self) -> frozenset[str]:
        """The options that the others make meaningless. No page or form speaks of these."""
        names: set[str] = set()
        if self.bidding != "free":
            names |= {"nil", "double_nil", "blind_nil", "board"}
        elif not self.nil:
            names |= {"double_nil", "blind_nil", "nil_tricks", "nil_value"}
        if "blind_nil" in names or self.blind_nil == "never":
            names.add("blind_nil_value")
        if self.bag_limit is None:
            names.add("bag_penalty")
        return frozenset(names)

    @cached_property
    def in_effect(self) -> "Rules":
        """The same game, with each meaningless option at the value that changes nothing."""
        neutral: dict[str, Any] = {
            name: "never" if name == "blind_nil" else getattr(PLAIN, name) for name in self.ignored
        }
        rules = replace(self, **neutral)
        has_passer = {"blind_nil": rules.blind_nil != "never", "nil": rules.nil}.get(rules.exchange, True)
        return rules if has_passer else replace(rules, exchange="never")

    @property
    def changes(self) -> dict[str, Any]:
        """The options on which these rules play differently from their nearest preset."""
        differences = self.in_effect.differences(PRESETS[self.nearest_preset])
        return {
            name: value
            for name, value in differences.items()
            if name not in self.ignored and value == getattr(self, name)
        }

    @property
    def cards(self) -> Cards:
        """The whole deck: spades, hearts, diamonds and clubs, each from its lowest card up."""
        return DECKS[self.deck].cards

    @property
    def top_trumps(self) -> Cards:
        """The trumps above the ace of spades, highest first."""
        return DECKS[self.deck].top_trumps

    def card(self, text: str) -> Card:
        """Read one card of this deck, as `card` does for the plain one."""
        return DECKS[self.deck].card(text)

    def hand(self, text: str) -> Cards:
        """Read cards of this deck, as `hand` does for the plain one."""
        return DECKS[self.deck].hand(text)

    @property
    def bag_counts(self) -> range:
        """How many bags a team can carry into a deal. With no limit, none are kept."""
        return range(self.bag_limit or 1)

    @property
    def deal_limit(self) -> int:
        return self.max_deals or LAST_DEAL

    def order_from(self, seat: Seat) -> tuple[Seat, ...]:
        """The four seats in the direction of play, starting with this one."""
        return _ORDER_FROM[self.direction, seat]

    def after(self, seat: Seat) -> Seat:
        return self.order_from(seat)[1]

    def bidders(self, dealer: Seat) -> tuple[Seat, ...]:
        return self.order_from(self.after(dealer))

    def first_leader(self, dealer: Seat) -> Seat:
        return self.bidders(dealer)[0 if self.first_lead == "first_bidder" else 2]


OPTIONS: Mapping[str, Option] = {declared.name: Option.of(declared) for declared in fields(Rules)}

_ALWAYS_STORED = tuple(OPTIONS)[: tuple(OPTIONS).index("deck")]

PLAIN = Rules()

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": PLAIN,
        "turkish": Rules(
            direction="counterclockwise", blind_nil="never", exchange="never", floor=-200, max_deals=25
        ),
        "hungarian": Rules(
            first_lead="last_before_dealer",
            break_spades=False,
            nil_tricks="contract",
            double_nil=False,
            blind_nil="never",
            exchange="never",
            floor=-200,
            must_pass=True,
        ),
        "jokers": Rules(
            deck="jokers_deuces", board=4, nil=False, ten_for_200=True, blind_nil="never", exchange="never"
        ),
    }
)
