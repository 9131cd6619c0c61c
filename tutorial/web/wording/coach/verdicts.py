"""What an action risks, and what would be better."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.coach.chances import Risk, Stake
from tutorial.coach.verdicts import Grade, Verdict, why_better
from tutorial.spades import View
from tutorial.web.wording import percent
from tutorial.web.wording.coach.advice import N_, Advice, action_name
from tutorial.web.wording.coach.hints import tenths, why

_STAKES = {
    Stake.CONTRACT: (
        N_("The chance of making your contract falls from %(better)s to %(played)s."),
        "scoring#contract-missed",
    ),
    Stake.OWN_NIL: (N_("The chance that your nil succeeds falls from %(better)s to %(played)s."), "nil#nil"),
    Stake.PARTNERS_NIL: (
        N_("The chance that your partner's nil succeeds falls from %(better)s to %(played)s."),
        "nil#cover",
    ),
    Stake.THEIR_NIL: (
        N_("The chance that the opponents' nil succeeds rises from %(better)s to %(played)s."),
        "nil#attack",
    ),
    Stake.SET: (
        N_("The chance that the opponents miss their contract falls from %(better)s to %(played)s."),
        "strategy#set-or-bags",
    ),
    Stake.BAGS: (
        N_("The bags that you can expect in this deal rise from %(better)s to %(played)s."),
        "scoring#bags",
    ),
    Stake.RASH_NIL: (
        N_("The chance that this nil succeeds is %(played)s, and a failed nil is costly."),
        "scoring#failed-nil",
    ),
    Stake.MISSED_NIL: (N_("You pass up a nil whose chance of success is %(better)s."), "nil#nil"),
    Stake.POINTS: (N_("On average, this costs about %(points)d points."), "scoring"),
    Stake.MATCH: (
        N_("The chance of winning the match falls from %(better)s to %(played)s."),
        "match-end#target",
    ),
}


def grade_name(grade: Grade) -> str:
    return {
        Grade.GOOD: pgettext("grade", "Good"),
        Grade.INACCURACY: pgettext("grade", "Inaccuracy"),
        Grade.MISTAKE: pgettext("grade", "Mistake"),
        Grade.BLUNDER: pgettext("grade", "Serious mistake"),
    }[grade]


def risk_advice(view: View, verdict: Verdict) -> Advice:
    """What the action risks. It does not name the better one, so the learner can look for it."""
    if not verdict.risks:
        return Advice(_("The coach sees nothing clearly better."), "strategy")
    _message, anchor = _STAKES[verdict.risks[0].stake]
    return Advice(" ".join(map(_risk_in_words, verdict.risks)), anchor)


def better_advice(view: View, verdict: Verdict) -> Advice:
    choice = _("The coach's choice: %(action)s.", action=action_name(verdict.better))
    return why(view, verdict.better, why_better(view, verdict), verdict.chances).after(choice)


def _risk_in_words(risk: Risk) -> str:
    message, _anchor = _STAKES[risk.stake]
    if risk.stake is Stake.POINTS:
        return _(message, points=round(risk.better - risk.played))
    if risk.stake is Stake.MISSED_NIL:
        # A nil that held in every deal tried is still not certain.
        return _(message, better=percent(min(risk.better, 0.99)))
    figure = tenths if risk.stake is Stake.BAGS else percent
    return _(message, better=figure(risk.better), played=figure(risk.played))
