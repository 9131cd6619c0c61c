"""How an action compares with the coach's own choice."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from tutorial.bots.reasons import Reason, reasons_for
from tutorial.bots.search.analysis import Analysis, same_action
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Chances, Risk, Stake, risks
from tutorial.coach.hints import NOISE_MARGIN, analysis_of, hint_from, loss_beside
from tutorial.spades import LOOK, Action, Phase, View, parse_action

# An action that seems to lose this many points is searched again, several times as long.
SUSPECT_LOSS = 5.0
SECOND_LOOK = 4
_OTHER_DEALS = 0x2545F491


class Grade(StrEnum):
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# The least points lost, beyond doubt, for each grade. A bag costs about ten.
BANDS = {Grade.BLUNDER: 35.0, Grade.MISTAKE: 10.0, Grade.INACCURACY: 2.0}


@dataclass(frozen=True)
class Verdict:
    action: Action
    better: Action  # the hint, which is the action itself if the learner found it
    loss: float  # in points, beside the hint
    noise: float
    grade: Grade
    accepted: tuple[Action, ...]  # every good action, the hint first
    risks: tuple[Risk, ...]
    chances: Chances  # with the better action

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    def to_json(self) -> dict[str, Any]:
        return {
            "action": str(self.action),
            "better": str(self.better),
            "loss": self.loss,
            "noise": self.noise,
            "grade": self.grade.value,
            "accepted": [str(action) for action in self.accepted],
            "risks": [[risk.stake.value, risk.better, risk.played] for risk in self.risks],
            "chances": self.chances._asdict(),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Verdict":
        return cls(
            parse_action(data["action"]),
            parse_action(data["better"]),
            data["loss"],
            data["noise"],
            Grade(data["grade"]),
            tuple(map(parse_action, data["accepted"])),
            tuple(Risk(Stake(stake), better, played) for stake, better, played in data["risks"]),
            Chances(**data["chances"]),
        )


def has_real_choice(view: View) -> bool:
    return view.phase is not Phase.PLAYING or Situation(view).has_choice


def is_graded(view: View, action: Action) -> bool:
    """Blind nil may pay, but nobody is blamed for wanting to see their cards."""
    return action != LOOK and has_real_choice(view)


def assess(
    view: View, action: Action, seed: int, effort: float = 1.0, analysis: Analysis | None = None
) -> Verdict:
    """`analysis` is an earlier search of this view. It serves unless it left out the action, a pass."""
    view.require_legal(action)
    if not (analysis and any(same_action(option.action, action) for option in analysis.options)):
        analysis = analysis_of(view, seed, effort, action)
    hinted = hint_from(analysis).action
    verdict = _compare(analysis, action, hinted)
    if verdict.loss < SUSPECT_LOSS:
        return verdict
    # Noise can hide a real loss, and the hint's luck in the first search can inflate one.
    second = analysis_of(view, seed ^ _OTHER_DEALS, effort * SECOND_LOOK, action, hinted)
    return _compare(second, action, hinted)


def why_better(view: View, verdict: Verdict) -> Reason | None:
    """A reason for the better action that is not just as true of the one played."""
    shared = () if verdict.action == verdict.better else set(reasons_for(view, verdict.action))
    return next((reason for reason in reasons_for(view, verdict.better) if reason not in shared), None)


def _compare(analysis: Analysis, action: Action, hinted: Action) -> Verdict:
    loss, noise = loss_beside(analysis, action, hinted)
    grade = _grade(loss, noise)
    others = (option.action for option in analysis.options if not same_action(option.action, hinted))
    good = (other for other in others if _grade(*loss_beside(analysis, other, hinted)) is Grade.GOOD)
    played, better = Chances.of(analysis.option(action)), Chances.of(analysis.option(hinted))
    at_risk = () if grade is Grade.GOOD else risks(analysis.view, action, played, better)
    return Verdict(action, hinted, loss, noise, grade, (hinted, *good), at_risk, better)


def _grade(loss: float, noise: float) -> Grade:
    certain_loss = loss - NOISE_MARGIN * noise
    return next((grade for grade, least in BANDS.items() if certain_loss >= least), Grade.GOOD)
