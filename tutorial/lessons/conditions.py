"""Conditions on one option of the rules, such as `blind_nil=trailing,always` or `floor=set`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutorial.spades import PRESETS, Rules
from tutorial.spades.rules import OPTIONS, PLAIN

# What advice hangs on: the cards, the bids allowed, and what a result is worth.
GAME = (
    *("deck", "bidding", "board", "nil", "nil_value", "blind_nil_value"),
    *("bag_value", "bag_limit", "bag_penalty", "set_price", "ten_for_200"),
)
_PREREQUISITES = ((), ("nil",), ("nil", "bidding"), ("nil", "bidding", "blind_nil"))


def _way(option: str, value: object) -> str:
    if option == "board":
        return "set" if value else "none"
    return "set" if OPTIONS[option].is_number and value is not None else str(value).lower()


# For each option, the words that content may use, and a value that each word stands for.
WAYS: Mapping[str, Mapping[str, Any]] = {
    name: {
        _way(name, value): value
        for value in (
            [*(getattr(rules, name) for rules in PRESETS.values()), None]
            if option.is_number
            else option.values
        )
    }
    for name, option in OPTIONS.items()
    if option.may_be_none or not option.is_number
}


@dataclass(frozen=True)
class Condition:
    option: str
    ways: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Condition":
        option, _, words = text.partition("=")
        if option not in WAYS:
            raise ValueError(f"{option!r} is none of the options {', '.join(WAYS)}")
        ways = tuple(words.split(","))
        if not set(ways) <= set(WAYS[option]):
            raise ValueError(f"{option} takes {', '.join(WAYS[option])}, not {words!r}")
        return cls(option, ways)

    def holds(self, rules: Rules) -> bool:
        return _way(self.option, getattr(rules.in_effect, self.option)) in self.ways

    def is_told(self, rules: Rules) -> bool:
        """Whether text under this condition is shown. Mirror ignores the option `nil`, but has nils."""
        return self.holds(rules) and (self.option == "nil" or self.option not in rules.ignored)

    def imposed_on(self, rules: Rules) -> Rules:
        """These rules, changed only as far as it takes to meet the condition."""
        if self.holds(rules):
            return rules
        change = {self.option: WAYS[self.option][self.ways[0]]}
        # Other options may leave the change without effect.
        tried = (replace(as_in(PLAIN, needed, rules), **change) for needed in _PREREQUISITES)
        return next(changed for changed in tried if self.holds(changed))


def as_in(model: Rules, options: Iterable[str], rules: Rules) -> Rules:
    """The rules with these options as in the model. An option that was meaningless stays off."""
    change = {name: getattr(model, name) for name in options}
    return replace(rules.in_effect, **change) if change else rules


def assuming(assumptions: str, rules: Rules) -> Rules:
    """The rules after a `with` field: each word is a condition, or a preset whose `GAME` is played."""
    for word in assumptions.split():
        rules = (
            as_in(PRESETS[word], GAME, rules) if word in PRESETS else Condition.parse(word).imposed_on(rules)
        )
    return rules


def departures(used: Rules, readers: Rules) -> dict[str, Any]:
    """The options on which an example or a lesson does not follow its reader, with the values it uses."""
    return {
        name: value
        for name, value in used.in_effect.differences(readers.in_effect).items()
        if name not in used.ignored and value == getattr(used, name)
    }
