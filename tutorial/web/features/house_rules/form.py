"""Rules as the fields of a form, and back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from flask_babel import gettext as _

from tutorial.spades import Rules
from tutorial.spades.rules import CHOICES, MAY_BE_NONE, RANGES
from tutorial.web.ui.fields import read_number
from tutorial.web.wording import points


@dataclass(frozen=True)
class RulesForm:
    texts: Mapping[str, str]
    rules: Rules | None
    errors: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def showing(cls, rules: Rules) -> "RulesForm":
        return cls(
            {option: "" if value is None else str(value) for option, value in rules.to_json().items()}, rules
        )

    @classmethod
    def read(cls, sent: Mapping[str, str]) -> "RulesForm":
        texts = {option: sent.get(option, "").strip() for option in (*CHOICES, *RANGES)}
        values: dict[str, Any] = {}
        errors = {}
        for option, text in texts.items():
            try:
                values[option] = _choice(option, text) if option in CHOICES else _number(option, text)
            except ValueError as error:
                errors[option] = str(error)
        return cls(texts, None if errors else Rules(**values), errors)


def _choice(option: str, text: str) -> str | bool:
    for value in CHOICES[option]:
        if str(value) == text:
            return value
    raise ValueError(_("Choose one of these."))


def _number(option: str, text: str) -> int | None:
    if not text and option in MAY_BE_NONE:
        return None
    span, number = RANGES[option], read_number(text)
    # A phone's number pad has no minus sign, and a floor of 200 can only mean −200.
    if number and span[-1] < 0:
        number = -abs(number)
    if number is None or number not in span:
        raise ValueError(
            _("Enter a whole number from %(low)s to %(high)s.", low=points(span[0]), high=points(span[-1]))
        )
    return number
