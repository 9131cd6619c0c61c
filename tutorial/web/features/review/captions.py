"""The sentences under a step, and what is said about one of the learner's decisions."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from flask_babel import gettext as _

from tutorial.coach import Grade, Reviewed
from tutorial.spades import Card, Deal, Look, Pass, Phase, Seat, View
from tutorial.web.features.review.steps import Step
from tutorial.web.wording import card_list
from tutorial.web.wording.coach import Advice, action_name, better_advice, grade_name, risk_advice


@dataclass(frozen=True)
class Judged(Reviewed):
    """A decision of the learner's, in words."""

    deal: Deal

    @classmethod
    def all_of(cls, deal: Deal, decisions: Iterable[Reviewed]) -> list["Judged"]:
        return [cls(each.index, each.verdict, deal) for each in decisions]

    @cached_property
    def view(self) -> View:
        return self.deal.rewound(self.index).view()

    @property
    def is_good(self) -> bool:
        return self.verdict.grade is Grade.GOOD

    @property
    def can_be_retried(self) -> bool:
        return not isinstance(self.verdict.action, Pass)

    @property
    def moment(self) -> str:
        if self.view.phase is Phase.PLAYING:
            return _("Trick %(number)d", number=len(self.view.finished_tricks) + 1)
        return _("The bidding") if self.can_be_retried else _("The exchange")

    @property
    def choice(self) -> str:
        return _("Your choice: %(action)s.", action=action_name(self.verdict.action))

    @property
    def grade(self) -> str:
        return grade_name(self.verdict.grade)

    @property
    def risk(self) -> Advice:
        return risk_advice(self.view, self.verdict)

    @property
    def better(self) -> Advice:
        return better_advice(self.view, self.verdict)


def caption(step: Step, names: dict[Seat, str]) -> str:
    """Names stand before or after a colon, so that "You" needs no verb of its own."""
    match step.action:
        case None:
            return _("The cards are dealt. Dealer: %(player)s.", player=names[step.deal.dealer])
        case Card():
            done = action_name(step.action)
        case Look():
            done = _("no blind nil")
        case Pass(cards):
            done = _("cards passed: %(cards)s", cards=card_list(cards)) if cards else action_name(step.action)
        case bid:
            done = _("bid %(bid)s", bid=action_name(bid))
    text = f"{names[step.seat]}: {done}."
    if step.trick and step.trick.is_complete:
        return " ".join((text, _("Winner of the trick: %(player)s.", player=names[step.trick.winner])))
    return text
