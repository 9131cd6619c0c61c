"""Every legal action with its cost and its explanation, for the `weighed` macro of `coaching/advice.html`."""

from collections.abc import Iterable
from typing import NamedTuple

from flask import url_for

from tutorial.bots.search import Analysis
from tutorial.coach.chances import stake_in_deal
from tutorial.coach.hints import Hint, hint_for, hint_from
from tutorial.coach.verdicts import Verdict, better_hint, every_verdict
from tutorial.spades import Action, View
from tutorial.spades.notation import rules_text, view_text
from tutorial.web.wording.coach import Advice, cost_name, option_advice


class WeighedAction(NamedTuple):
    action: Action
    cost: str
    advice: Advice
    example_url: str | None


def weigh_all(analysis: Analysis, back: str, judged: Verdict | None = None) -> list[WeighedAction]:
    """The hint comes first. `judged` is a verdict that the reader was given before, and it stands."""
    if not judged:
        hint = hint_from(analysis)
    else:
        hint = better_hint(analysis.view, judged) if judged.risks else hint_for(analysis, judged.better)
    return weigh(analysis.view, hint, every_verdict(analysis, hint.action, judged), back)


def weigh(view: View, hint: Hint, verdicts: Iterable[Verdict], back: str) -> list[WeighedAction]:
    return [
        WeighedAction(
            each.action, cost_name(each), option_advice(view, each, hint), example_url(view, each, back)
        )
        for each in verdicts
    ]


def example_url(view: View, verdict: Verdict, back: str) -> str | None:
    """The address holds only what the seat knows. `back` is the path that the example's page returns to."""
    if not verdict.risks:
        return None
    return url_for(
        "review.example",
        under=rules_text(view.rules),
        view=view_text(view),
        played=str(verdict.action),
        better=str(verdict.better),
        stake=stake_in_deal(verdict.risks).value,
        back=back,
    )
