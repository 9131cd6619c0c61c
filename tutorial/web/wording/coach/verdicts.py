"""What an action risks, and what would be better."""

from flask_babel import gettext as _
from flask_babel import ngettext, pgettext

from tutorial.bots.search import Analysis
from tutorial.coach.accounts import stake_in_play
from tutorial.coach.hints import Hint, hint_for
from tutorial.coach.notes import against_nil
from tutorial.coach.verdicts import Grade, Verdict, better_hint, slip_of, verdict_on
from tutorial.spades import NIL, Action, View
from tutorial.web.wording.coach.accounts import harm_advice, with_assurance
from tutorial.web.wording.coach.advice import Advice, action_name
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.hints import hint_grounds, reason_advice
from tutorial.web.wording.coach.lessons import lesson_for
from tutorial.web.wording.coach.notes import NOTES
from tutorial.web.wording.coach.slips import SLIPS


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
    stake = stake_in_play(view, verdict.risks)
    harm = harm_advice(verdict.risks)
    if found := slip_of(view, verdict):
        harm = harm.after(filled(SLIPS[found], view, verdict.action))
    elif verdict.action == NIL and (danger := against_nil(view)):
        harm = harm.with_point(filled(NOTES[danger], view, NIL))
    return with_assurance(harm, view, stake, verdict.chances, verdict.grounds)


def better_advice(view: View, verdict: Verdict) -> Advice:
    choice = _("The coach's choice: %(action)s.", action=action_name(verdict.better))
    advice = hint_grounds(view, better_hint(view, verdict)).after(choice)
    if not verdict.risks:
        return advice
    return advice._replace(lesson=lesson_for(view, verdict.action, verdict.better, verdict.risks[0].stake))


def option_advice(view: View, verdict: Verdict, hint: Hint) -> Advice:
    """For or against one of all the legal actions."""
    if verdict.action == hint.action:
        return hint_grounds(view, hint)
    if verdict.risks:
        return risk_advice(view, verdict)
    if hint.account and verdict.action in hint.account.equals:
        return Advice(_("It does not matter: this is as good as the hint."), "strategy")
    close = _("This is close to the hint: any loss is small or uncertain.")
    own = reason_advice(view, verdict.action)
    return own.after(close) if own else Advice(close, "strategy")


def bot_advice(analysis: Analysis, action: Action) -> Advice:
    """What the coach would tell a learner who made that move in the bot's seat."""
    view, verdict = analysis.view, verdict_on(analysis, action)
    if verdict.risks:
        choice = _("The coach's choice: %(action)s.", action=action_name(verdict.better))
        advice = risk_advice(view, verdict).with_details(choice)
    else:
        advice = hint_grounds(view, hint_for(analysis, action))
    return advice.after(_("Imagine that you sit in that seat."))


def cost_name(verdict: Verdict) -> str:
    if verdict.action == verdict.better:
        return _("the hint")
    if not verdict.risks:
        return _("no clear cost")
    return ngettext("costs about %(num)d point", "costs about %(num)d points", round(verdict.loss))
