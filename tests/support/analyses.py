from tutorial.bots.levels import EXPERTS
from tutorial.bots.search.analysis import Analysis, Prospect
from tutorial.coach.hints import analysis_of, hint_from
from tutorial.coach.merits import first_merit
from tutorial.coach.slips import slip
from tutorial.coach.verdicts import assess, calls_for_warning, is_graded


def ranked(view, *losses, win=0.5):
    """An analysis in which each loss has a standard error of two points."""
    chances = dict.fromkeys(("make", "set", "nil", "partner_nil", "their_nil"))
    figures = {"error": 5, "win": win, "points": 0, "bags": 0, **chances}
    options = (Prospect(action, -loss, loss=loss, noise=2 * bool(loss), **figures) for action, loss in losses)
    return Analysis(view, tuple(options))


def first_slip(view, played, better, stake):
    return slip(view, played, better, stake, first_merit(view, better, played, stake))


def hint(view, seed, effort=1.0, players=EXPERTS):
    return hint_from(analysis_of(view, seed, effort, players=players))


def judge(view, action, seed, effort=1.0, players=EXPERTS):
    """The verdict, if a guided table would stop for the action."""
    verdict = assess(view, action, seed, effort, players=players) if is_graded(view, action) else None
    return verdict if verdict and calls_for_warning(view, verdict) else None
