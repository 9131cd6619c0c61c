"""Conditions on one option of the rules, such as `blind_nil=trailing,always` or `floor=set`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutorial.spades import PRESETS, Rules
from tutorial.spades.rules import OPTIONS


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

    def imposed_on(self, rules: Rules) -> Rules:
        """These rules, changed only as far as it takes to meet the condition."""
        if self.holds(rules):
            return rules
        change = {self.option: WAYS[self.option][self.ways[0]]}
        changed = replace(rules, **change)
        # Another option may leave the change without effect.
        return changed if self.holds(changed) else Rules(**change)
