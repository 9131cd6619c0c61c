"""What every piece of advice is made of."""

from typing import NamedTuple

from flask_babel import format_decimal, ngettext, pgettext
from flask_babel import gettext as _

from tutorial.spades import NIL, Action, Card, Look, Pass
from tutorial.web.wording import bid_name, card_name


class Advice(NamedTuple):
    text: str
    anchor: str  # the rule to read more in, for `rule_url`
    details: str = ""  # the end of the text, which a small screen folds away
    lesson: str | None = None  # the one on the idea that a mistake missed

    @property
    def point(self) -> str:
        return self.text.removesuffix(self.details).rstrip()

    def after(self, *sentences: str) -> "Advice":
        return self._replace(text=" ".join((*sentences, self.text)))

    def with_point(self, sentence: str) -> "Advice":
        """Adds to the part that is never folded away."""
        return self._replace(text=f"{self.point} {sentence} {self.details}".rstrip())

    def with_details(self, *sentences: str) -> "Advice":
        return Advice(
            " ".join((self.text, *sentences)), self.anchor, " ".join((self.details, *sentences)).strip()
        )


def N_(message: str) -> str:  # noqa: N802
    """Marks a message in a table for the catalogs. It is translated when it is used."""
    return message


def tenths(number: float) -> str:
    return format_decimal(number, "0.#")


def action_name(action: Action) -> str:
    match action:
        case Card():
            return card_name(action)
        case Look():
            return pgettext("action", "looking at the cards")
        case Pass((first, second)):
            return _("%(first)s and %(second)s", first=card_name(first), second=card_name(second))
        case Pass():
            return pgettext("action", "no exchange")
    return bid_name(action)


def rival_name(action: Action) -> str:
    """As the other side of a comparison."""
    match action:
        case Card():
            return pgettext("compared with", "the %(card)s", card=card_name(action))
        case Look():
            return pgettext("compared with", "a look at the cards")
        case int() if action != NIL:
            return ngettext("a bid of %(num)d trick", "a bid of %(num)d tricks", action)
    return action_name(action)
