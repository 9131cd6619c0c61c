"""The page of one deal, for its player and for whoever has its link."""

from collections.abc import Sequence
from typing import Any

from flask import request
from werkzeug import Response

from tutorial.spades import Deal, Seat
from tutorial.table import LEARNER
from tutorial.web.core.replies import page_or_fragment
from tutorial.web.features.review.captions import Judged, caption
from tutorial.web.features.review.pbn import deal_as_pbn
from tutorial.web.features.review.steps import Step
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.sharing import download
from tutorial.web.wording import tallies
from tutorial.web.wording.coach import bot_advice


def stepper_page(
    page: str, deal: Deal, names: dict[Seat, str], decisions: Sequence[Judged] = (), **context: Any
) -> Response:
    step = Step.nearest(deal, read_number(request.args.get("step")) or 0)
    here = next((each for each in decisions if each.index + 1 == step.number), None)
    by_a_bot = step.action is not None and step.seat is not LEARNER
    return page_or_fragment(
        page,
        "review/_step.html",
        no_store=True,
        deal=deal,
        step=step,
        names=names,
        notes=tallies(step.position),
        caption=caption(step, names),
        judged=here,
        bots_reason=bot_advice(step.view, deal.actions[step.number - 1]) if by_a_bot else None,
        **context,
    )


def pbn_file(deal: Deal) -> Response:
    return download(deal_as_pbn(deal), f"spades-deal-{deal.number}.pbn", "application/x-pbn")
