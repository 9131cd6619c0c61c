"""Fair questions from the search: every answer is either as good as the best or clearly worse."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from tutorial.bots.search import Analysis, Prospect, analyse
from tutorial.coach.accounts import compare
from tutorial.coach.chances import Stake
from tutorial.coach.hints import hinted_action
from tutorial.spades import Action, Card, Cards, View

# A quick look turns most positions away, and a long one grades the rest.
GLANCE_EFFORT = 0.3
GRADING_EFFORT = 5.0
# In standard errors of the difference from the best action, and in points.
ACCEPTED_ERRORS = 2.0
ACCEPTED_POINTS = 1.0
GAP_ERRORS = 3.0
GAP_POINTS = 3.0
# Wide noise can hide a real loss: an accepted action's loss, with that many errors added, may be no more.
MOST_DOUBT = 5.0

Stakes = Mapping[str, tuple[Stake, ...]]


def accepted_actions(analysis: Analysis) -> tuple[Action, ...]:
    return tuple(option.action for option in analysis.options if _is_within_noise(option))


def stakes_of(analysis: Analysis) -> Stakes:
    wrong = (option.action for option in analysis.options if not _is_within_noise(option))
    gains = {str(action): compare(analysis, analysis.best.action, action).gains for action in wrong}
    return {answer: tuple(gain.stake for gain in each) for answer, each in gains.items() if each}


def clear_analysis(view: View, random: Random, is_wanted: Callable[[Analysis], bool]) -> Analysis | None:
    """The long analysis of a wanted position, if it leaves no answer in doubt and accepts the hint."""
    glance = analyse(view, random.getrandbits(31), GLANCE_EFFORT)
    if not is_wanted(glance):
        return None
    analysis = analyse(view, random.getrandbits(31), GRADING_EFFORT)
    is_clear = all(_is_surely_good(option) or _is_clearly_worse(option) for option in analysis.options)
    agrees = {glance.best.action, hinted_action(analysis)} <= set(accepted_actions(analysis))
    return analysis if is_clear and agrees and is_wanted(analysis) else None


def habit_test(random: Random) -> Callable[[Cards, Sequence[Action]], bool]:
    """A test that the right cards leave out the highest legal card, the lowest, or both."""
    habits = random.choice(((max,), (min,), (max, min)))
    return lambda legal, right: not any(habit(legal, key=_strength) in right for habit in habits)


def _strength(card: Card) -> tuple[int, bool]:
    return card.rank, card.is_spade


def _is_within_noise(option: Prospect) -> bool:
    return option.loss <= max(ACCEPTED_ERRORS * option.noise, ACCEPTED_POINTS)


def _is_surely_good(option: Prospect) -> bool:
    return _is_within_noise(option) and option.loss + ACCEPTED_ERRORS * option.noise <= MOST_DOUBT


def _is_clearly_worse(option: Prospect) -> bool:
    return option.loss >= GAP_ERRORS * option.noise + GAP_POINTS
