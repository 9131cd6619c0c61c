"""The options on which tables differ, and the three presets."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, asdict, dataclass, field, fields, replace
from types import MappingProxyType, NoneType
from typing import Any, Literal, NamedTuple, get_args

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
    nil_tricks: Literal["bags", "contract"] = "bags"
    double_nil: bool = True
    blind_nil: Literal["never", "trailing", "always"] = "trailing"
    exchange: Literal["never", "blind_nil", "trailing"] = "blind_nil"
    target: int = field(default=500, metadata={"range": range(100, 2001)})
    floor: int | None = field(default=None, metadata={"range": range(-2000, -49)})
    must_pass: bool = False
    max_deals: int | None = field(default=None, metadata={"range": range(1, 101)})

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
        """Every option by value, so that stored rules do not change when a preset does."""
        return asdict(self)

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules equal, if any."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    @property
    def nearest_preset(self) -> str:
        return min(PRESETS, key=lambda name: len(self.differences(PRESETS[name])))

    def differences(self, other: "Rules") -> dict[str, Any]:
        """These rules' values of the options on which `other` disagrees."""
        return {option: value for option, value in vars(self).items() if getattr(other, option) != value}

    @property
    def in_effect(self) -> "Rules":
        """The same game, without an option that another one makes meaningless."""
        if self.exchange == "blind_nil" and self.blind_nil == "never":
            return replace(self, exchange="never")
        return self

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

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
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
    }
)
