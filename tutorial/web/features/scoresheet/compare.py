"""One deal, scored under each preset. The address holds the whole deal, so it can be sent as a link."""

from typing import NamedTuple

from flask import render_template, request

from tutorial.spades import PRESETS, DealScore, IllegalActionError, Refusal, Rules, score_deal
from tutorial.web.core.visitor import current_rules
from tutorial.web.features.scoresheet.forms import Form
from tutorial.web.features.scoresheet.names import Names


class Scored(NamedTuple):
    rules: Rules
    score: DealScore | None = None
    refusal: Refusal | None = None


def one_deal() -> tuple[str, int]:
    form = Form(request.args)
    is_filled_in = any(field.startswith(("bid-", "tricks-")) for field in request.args)
    scored = _under_each_preset(form) if is_filled_in else []
    page = render_template("scoresheet/one_deal.html", form=form, names=Names(), scored=scored)
    return page, 422 if form.problems else 200


def _under_each_preset(form: Form) -> list[Scored]:
    """The reader's house rules, if they have any, come last."""
    deal = form.bids(), form.tricks(), form.totals(), form.deal_number()
    if form.problems:
        return []
    scored = []
    for rules in dict.fromkeys([*PRESETS.values(), current_rules()]):
        try:
            scored.append(Scored(rules, score_deal(rules, *deal)))
        except IllegalActionError as error:
            scored.append(Scored(rules, refusal=error.reason))
    return scored
