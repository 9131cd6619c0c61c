"""When the match's score, and not the deal's points, decides between two actions."""

from dataclasses import replace

from tutorial.bots import club
from tutorial.bots.reasons import PURPOSES, Purpose, Reason, reasons_over
from tutorial.bots.search import Prospect
from tutorial.bots.situation import Situation
from tutorial.coach.parts import LEAST_CHANCE
from tutorial.spades import Card, Phase, Team, Total, View, is_nil
from tutorial.spades.scoring import score_team

# The score can decide only if the chance to win moves this much.
NOTABLE_WIN = 0.02
# Between two chances to win, a smaller gap convinces nobody, unless one is this many times the other.
TELLING_WIN, TELLING_RATIO = 0.035, 1.5
WITHIN_A_DEAL = 170


def score_decides(view: View, better: Prospect, worse: Prospect) -> bool:
    """Whether the score's own maxim fits, or the move gains no points and is not the usual card anyway."""
    if not is_pressing(view) or better.win - worse.win < NOTABLE_WIN:
        return False
    if any(map(is_about_the_score, reasons_over(view, better.action, worse.action))):
        return True
    if better.worth > worse.worth:
        return False
    at_level_scores = replace(view, before=dict.fromkeys(Team, Total(0, 0)))
    return not (isinstance(better.action, Card) and better.action == club.choose(at_level_scores))


def their_bags_can_stop_them(view: View) -> bool:
    """Whether the opponents reach the target with their contract, but not with all that they can take."""
    them = view.seat.team.other
    if view.phase is not Phase.PLAYING or any(is_nil(view.bids[seat]) for seat in them.seats):
        return False
    needed, most = max(0, view.tricks_needed(them)), view.tricks_left - Situation(view).sure_tricks
    return needed < most and _their_points(view, most) < view.rules.target <= _their_points(view, needed)


def fewest_bags_to_stop_them(view: View) -> int:
    """In the whole deal, where `their_bags_can_stop_them`. One penalty is not always enough."""
    needed = view.tricks_needed(view.seat.team.other)
    more = range(max(0, needed), view.tricks_left + 1)
    return next(each for each in more if _their_points(view, each) < view.rules.target) - needed


def _their_points(view: View, more: int) -> int:
    """If they take this many more tricks."""
    them = view.seat.team.other
    tricks = {**view.tricks_won, them.seats[0]: view.tricks_won[them.seats[0]] + more}
    return score_team(view.rules, them, view.bids, tricks, view.before[them]).after.points


def is_about_the_score(reason: Reason | None) -> bool:
    return reason is not None and PURPOSES[reason] == {Purpose.MATCH}


def is_pressing(view: View) -> bool:
    rules, points = view.rules, [total.points for total in view.before.values()]
    return (
        rules.target - max(points) <= WITHIN_A_DEAL
        or (rules.floor is not None and min(points) - rules.floor <= WITHIN_A_DEAL)
        or max(points) - min(points) >= WITHIN_A_DEAL
        or view.number >= rules.deal_limit
    )


def wins_notably(better: Prospect, worse: Prospect) -> bool:
    gap = better.win - worse.win
    is_telling = better.win >= TELLING_RATIO * worse.win or 1 - worse.win >= TELLING_RATIO * (1 - better.win)
    return gap >= (LEAST_CHANCE if is_telling else TELLING_WIN)
