"""The lines of a score."""

from collections.abc import Mapping

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.spades import DealScore, LineKind, Rules, ScoreLine, Seat, Team
from tutorial.spades.scoring import BIG_CONTRACT, BIG_CONTRACT_VALUE, POINTS_PER_TRICK, is_big_contract
from tutorial.web.wording.cache import per_language

_RULES = {
    LineKind.CONTRACT_MADE: "scoring#contract-made",
    LineKind.CONTRACT_MISSED: "scoring#contract-missed",
    LineKind.OVERTRICKS: "scoring#bags",
    LineKind.NIL_MADE: "scoring#nil",
    LineKind.NIL_FAILED: "scoring#failed-nil",
    LineKind.BLIND_NIL_MADE: "nil#blind-nil",
    LineKind.BLIND_NIL_FAILED: "nil#blind-nil",
    LineKind.NIL_BAGS: "scoring#failed-nil",
    LineKind.BAG_PENALTY: "scoring#bag-penalty",
    LineKind.ADJUSTMENT: "scoring",
}


def line_label(line: ScoreLine) -> str:
    return _labels()[line.kind]


def line_rule(line: ScoreLine) -> str:
    return _RULES[line.kind]


def line_detail(line: ScoreLine, rules: Rules, seat_names: Mapping[Seat, str]) -> str:
    """Whose nil it was, or the sum behind the points."""
    if line.kind is LineKind.ADJUSTMENT:
        return ""
    if line.seat:
        return seat_names[line.seat]
    if line.kind in (LineKind.OVERTRICKS, LineKind.NIL_BAGS):
        return bag_count(line.count)
    if line.kind is LineKind.BAG_PENALTY:
        return f"{line.count} × {rules.bag_penalty}"
    if is_big_contract(rules, line.count):
        return str(_("%(tricks)d for %(points)d", tricks=BIG_CONTRACT, points=BIG_CONTRACT_VALUE))
    if line.kind is LineKind.CONTRACT_MISSED and rules.set_price == "nothing":
        return str(_("free at this table"))
    if line.kind is LineKind.CONTRACT_MISSED and rules.set_price == "short":
        short = -line.points // POINTS_PER_TRICK
        return str(_("%(tricks)d short × %(points)d", tricks=short, points=POINTS_PER_TRICK))
    return f"{line.count} × {POINTS_PER_TRICK}"


def lines_by_kind(score: DealScore) -> list[dict[Team, list[ScoreLine]]]:
    """The rows of a table with a column for each team."""
    rows = (
        {team: [line for line in side.lines if line.kind is kind] for team, side in score.teams.items()}
        for kind in LineKind
    )
    return [row for row in rows if any(row.values())]


def bag_count(bags: int) -> str:
    return str(ngettext("%(num)d bag", "%(num)d bags", bags))


def bag_warning(rules: Rules) -> str:
    return str(
        _("Reaching %(bags)d bags costs %(points)d points.", bags=rules.bag_limit, points=rules.bag_penalty)
    )


@per_language
def _labels() -> dict[LineKind, str]:
    return {
        LineKind.CONTRACT_MADE: _("Contract made"),
        LineKind.CONTRACT_MISSED: _("Contract missed"),
        LineKind.OVERTRICKS: _("Overtricks"),
        LineKind.NIL_MADE: _("Nil made"),
        LineKind.NIL_FAILED: _("Nil failed"),
        LineKind.BLIND_NIL_MADE: _("Blind nil made"),
        LineKind.BLIND_NIL_FAILED: _("Blind nil failed"),
        LineKind.NIL_BAGS: _("Tricks of a failed nil"),
        LineKind.BAG_PENALTY: _("Bag penalty"),
        LineKind.ADJUSTMENT: _("Adjustment"),
    }
