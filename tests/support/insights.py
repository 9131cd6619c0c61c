"""Errors of a known kind and cost, for the figures of a learner's play."""

from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.verdicts import Grade, Verdict

_CHANCES = Chances(0.5, 0, None, None, None, None, None, 0)


def verdict(action, better=None, loss=0.0, stake=Stake.POINTS):
    """Good unless it has a loss."""
    better = action if better is None else better
    grade, risks = (Grade.MISTAKE, (Risk(stake, 1, 0),)) if loss else (Grade.GOOD, ())
    return Verdict(action, better, loss, 0, grade, (better,), risks, _CHANCES)
