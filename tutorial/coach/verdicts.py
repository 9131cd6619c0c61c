"""How an action compares with the coach's own choice."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from tutorial.bots.levels import EXPERTS, Players
from tutorial.bots.search.analysis import Analysis, Loss, same_action
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import Account, compare, stake_in_play
from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.hints import LEAST_MISTAKE, Hint, analysis_of, hinted_action
from tutorial.coach.losses import beyond_doubt, is_clear, loss_beside
from tutorial.coach.questions import answered
from tutorial.coach.slips import Slip, slip
from tutorial.coach.teachable import is_teachable
from tutorial.spades import LOOK, Action, Card, Phase, View
from tutorial.spades.notation import action_text, read_action

# An action that seems to lose this many points is searched again, several times as long.
SUSPECT_LOSS = 5.0
SECOND_LOOK = 4
_OTHER_DEALS = 0x2545F491


class Grade(StrEnum):
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# The least points lost, beyond doubt, for each grade.
BANDS = {Grade.BLUNDER: 35.0, Grade.MISTAKE: LEAST_MISTAKE, Grade.INACCURACY: 2.0}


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
    grounds: Account = field(default_factory=Account)  # for the better action; older verdicts lack them

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    def to_json(self) -> dict[str, Any]:
        return {
            "action": action_text(self.action),
            "better": action_text(self.better),
            "loss": self.loss,
            "noise": self.noise,
            "grade": self.grade.value,
            "accepted": [action_text(action) for action in self.accepted],
            "risks": [risk.to_json() for risk in self.risks],
            "chances": self.chances._asdict(),
            **({"grounds": self.grounds.to_json()} if self.risks else {}),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Verdict":
        return cls(
            read_action(data["action"]),
            read_action(data["better"]),
            data["loss"],
            data["noise"],
            Grade(data["grade"]),
            tuple(map(read_action, data["accepted"])),
            tuple(map(Risk.from_json, data["risks"])),
            Chances(**data["chances"]),
            Account.from_json(data["grounds"]) if "grounds" in data else Account(),
        )


def has_real_choice(view: View) -> bool:
    return view.phase is not Phase.PLAYING or Situation(view).has_choice


def is_graded(view: View, action: Action) -> bool:
    """Blind nil may pay, but nobody is blamed for wanting to see their cards."""
    return action != LOOK and has_real_choice(view)


def assess(
    view: View,
    action: Action,
    seed: int,
    effort: float = 1.0,
    analysis: Analysis | None = None,
    players: Players = EXPERTS,
) -> Verdict:
    """`analysis` is an earlier search of this view. It serves unless it left out the action, a pass."""
    view.require_legal(action)
    if not (analysis and any(same_action(option.action, action) for option in analysis.options)):
        analysis = analysis_of(view, seed, effort, action, players=players)
    verdict = verdict_on(analysis, action)
    if verdict.loss < SUSPECT_LOSS:
        return verdict
    # Noise can hide a real loss, and the hint's luck in the first search can inflate one.
    second = analysis_of(
        view, seed ^ _OTHER_DEALS, effort * SECOND_LOOK, action, verdict.better, players=players
    )
    verdict = _compare(second, action, verdict.better)
    return replace(verdict, grounds=answered(second, verdict.better, verdict.grounds))


def verdict_on(analysis: Analysis, action: Action) -> Verdict:
    """From this one search, with no second look."""
    return _compare(analysis, action, hinted_action(analysis))


def every_verdict(analysis: Analysis, hinted: Action, judged: Verdict | None = None) -> tuple[Verdict, ...]:
    """On each action of one search: the hint first, and then the cheapest. `judged` stands as it is."""
    verdicts = (
        judged
        if judged and same_action(option.action, judged.action)
        else _explained(analysis, _compare(analysis, option.action, hinted))
        for option in analysis.options
    )
    return tuple(sorted(verdicts, key=lambda each: (not same_action(each.action, hinted), each.loss)))


def calls_for_warning(view: View, verdict: Verdict) -> bool:
    """The table stops only for a move whose fault can be put in words. The review has every mistake."""
    if not (verdict.is_mistake and is_teachable(view, verdict.better, _beside_played(verdict))):
        return False
    return not isinstance(verdict.action, Card) or bool(slip_of(view, verdict))


def slip_of(view: View, verdict: Verdict) -> Slip | None:
    stake = stake_in_play(view, verdict.risks)
    return slip(view, verdict.action, verdict.better, stake, verdict.grounds.merit)


def better_hint(view: View, verdict: Verdict) -> Hint:
    """The better action, beside the one that was judged."""
    return Hint.of(view, verdict.better, verdict.chances, _beside_played(verdict))


def _beside_played(verdict: Verdict) -> Account:
    gains = tuple(risk for risk in verdict.risks if risk.stake is not Stake.POINTS)
    return replace(verdict.grounds, rival=verdict.action, gains=gains)


def _compare(analysis: Analysis, action: Action, hinted: Action) -> Verdict:
    loss = loss_beside(analysis, action, hinted)
    grade = _grade(loss)
    others = (option.action for option in analysis.options if not same_action(option.action, hinted))
    good = (other for other in others if _grade(loss_beside(analysis, other, hinted)) is Grade.GOOD)
    verdict = Verdict(
        action,
        hinted,
        loss.points,
        loss.noise,
        grade,
        (hinted, *good),
        (),
        Chances.of(analysis.option(hinted)),
    )
    if grade is Grade.GOOD:
        return verdict
    account = compare(analysis, hinted, action, is_graded=True)
    return replace(verdict, risks=account.gains or (Risk(Stake.POINTS, loss.points, 0),), grounds=account)


def _explained(analysis: Analysis, verdict: Verdict) -> Verdict:
    """A loss too small to be graded still has its cause."""
    if verdict.risks or not is_clear(Loss(verdict.loss, verdict.noise)):
        return verdict
    account = compare(analysis, verdict.better, verdict.action)
    return replace(verdict, risks=account.gains, grounds=account)


def _grade(loss: Loss) -> Grade:
    certain_loss = beyond_doubt(loss)
    return next((grade for grade, least in BANDS.items() if certain_loss >= least), Grade.GOOD)
