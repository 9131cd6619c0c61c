"""Help that the learner asks for: a hint, or the chances of each bid."""

from dataclasses import dataclass
from typing import NamedTuple

from tutorial.bots import club
from tutorial.bots.aims import Aim, aim
from tutorial.bots.reasons import Reason, explain
from tutorial.bots.search import EXPERTS, Analysis, Loss, Players, analyse
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import Account, compare, maxim
from tutorial.coach.aptness import apt_reasons
from tutorial.coach.chances import Chances
from tutorial.coach.losses import NOISE_MARGIN, beyond_doubt, loss_beside
from tutorial.coach.notes import SAFE_CONTRACT
from tutorial.coach.rivals import account_for
from tutorial.coach.teachable import is_teachable
from tutorial.spades import HAND_SIZE, NIL, Action, Card, View, of_suit

BIDS_SHOWN = 4
# The points that a hint may give up for convention: always the first, and the second if they are in doubt
# or if the expert's move would come with no reason.
SLIGHT_LOSS, MOST_GIVEN_UP = 3.0, 8.0
# A move that is too deep for words gives way to a usual one that is no mistake, and loses under the second.
LEAST_MISTAKE, MOST_FOR_PLAIN_WORDS = 10.0, 20.0
_SAY_ONLY_BAGS = (Reason.LEAD_TO_LOSE, Reason.SHED_HIGH_CARD, Reason.LOW_TO_LOSE)
_CALL_IT_LOW = (Reason.CANNOT_WIN, Reason.PARTNER_IS_WINNING)
_CALL_IT_HIGH = (
    Reason.SHED_HIGH_AGAINST_NIL,
    Reason.THIRD_HAND_HIGH,
    Reason.LEAD_SEQUENCE,
    Reason.COVER_LEAD_HIGH,
    Reason.COVER_PLAY_HIGH,
)


class Hint(NamedTuple):
    action: Action
    reason: Reason | None
    chances: Chances
    account: Account | None = None  # an older stored hint has none

    @classmethod
    def of(cls, view: View, action: Action, chances: Chances, account: Account | None) -> "Hint":
        reason = maxim(view, action, account or Account())
        is_set_open = chances.set is not None and 1 - SAFE_CONTRACT < chances.set < SAFE_CONTRACT
        if reason in _SAY_ONLY_BAGS and is_set_open and account and not account.gains:
            # Another trick might yet set the opponents.
            reason = None
        return cls(action, reason, chances, account)


@dataclass(frozen=True)
class BidHelp:
    chances: dict[int, float]  # that the seat itself takes at least that many tricks
    nil_chance: float | None

    @property
    def shown(self) -> tuple[tuple[int, float], ...]:
        """Nil, if it may be bid, and the few bids around the highest that is likely to be made."""
        likely = max((bid for bid, chance in self.chances.items() if chance >= 0.5), default=1)
        first = max(1, min(likely - BIDS_SHOWN // 2, HAND_SIZE - BIDS_SHOWN + 1))
        numbers = tuple((bid, self.chances[bid]) for bid in range(first, first + BIDS_SHOWN))
        return numbers if self.nil_chance is None else ((NIL, self.nil_chance), *numbers)


def bid_help(analysis: Analysis) -> BidHelp:
    chances = {bid: min(1.0, sum(analysis.tricks[bid:])) for bid in range(1, HAND_SIZE + 1)}
    return BidHelp(chances, analysis.nil_chance if NIL in analysis.view.legal_bids else None)


def analysis_of(view: View, seed: int, effort: float, *also: Action, players: Players = EXPERTS) -> Analysis:
    """The search values every card and bid, but only some passes unless it is asked for more."""
    return analyse(view, seed, effort, (club.choose(view), *also), players, to_explain=True)


def hint_from(analysis: Analysis) -> Hint:
    return hint_for(analysis, hinted_action(analysis))


def hint_for(analysis: Analysis, action: Action) -> Hint:
    return Hint.of(analysis.view, action, Chances.of(analysis.option(action)), account_for(analysis, action))


def hinted_action(analysis: Analysis) -> Action:
    """The expert's move, unless one that can be explained is about as good: that teaches more."""
    view = analysis.view
    conventional = club.choose(view)
    experts = analysis.choice(conventional)
    # An option that beats the expert's move is one that it turned down for the partner's sake.
    others = [option.action for option in analysis.options if option.loss >= analysis.loss(experts).points]
    always_given_up = SLIGHT_LOSS if explain(view, experts) else MOST_GIVEN_UP
    explained = (
        action
        for action in (conventional, experts, *others)
        if _is_affordable(loss_beside(analysis, action, experts), always_given_up) and explain(view, action)
    )
    best = next(explained, experts)
    if best == conventional:
        return _as_named(view, _plainest(analysis, best) if view.has_live_nil(view.seat) else best)
    # A learner gains nothing from leaving the lessons for a reason that nobody can give.
    plain = (
        action
        for action in (conventional, best, *others)
        if _is_sound(loss_beside(analysis, action, experts))
        and (action == conventional or any(apt_reasons(view, action)))
    )
    usual = next(plain, best)
    is_too_deep = usual != best and not is_teachable(view, best, compare(analysis, best, usual))
    return _as_named(view, usual if is_too_deep else _plainest(analysis, best))


def _plainest(analysis: Analysis, action: Action) -> Action:
    """A card that gains next to nothing over the natural one of its suit only raises the question why."""
    if not isinstance(action, Card):
        return action
    now = Situation(analysis.view)
    alike, purpose = of_suit(now.losers if action in now.losers else now.winners, action.suit), aim(now)
    is_at_nil = purpose is Aim.BREAK_NIL and now.is_leading and now.is_low(action)
    is_spared = purpose in (Aim.MAKE_CONTRACT, Aim.SET_THEM) and (now.is_last or action in now.losers)
    is_shed = purpose is Aim.KEEP_NIL and action in now.losers
    natural = min(now.equals(max(alike))) if is_shed else min(alike) if is_at_nil or is_spared else action
    return natural if loss_beside(analysis, natural, action).points <= SLIGHT_LOSS else action


def _as_named(view: View, action: Action) -> Action:
    """Of touching cards the search names the lowest, but one thinks of the highest to shed or play high."""
    if not isinstance(action, Card):
        return action
    now = Situation(view)
    reason = next(apt_reasons(view, action), None)
    if reason in _CALL_IT_LOW:
        return min(now.equals(action))
    is_shed = aim(now) in (Aim.KEEP_NIL, Aim.AVOID_BAGS) and action in now.losers
    return max(now.equals(action)) if is_shed or explain(view, action) in _CALL_IT_HIGH else action


def _is_sound(loss: Loss) -> bool:
    return beyond_doubt(loss) < LEAST_MISTAKE and loss.points < MOST_FOR_PLAIN_WORDS


def _is_affordable(loss: Loss, always_given_up: float) -> bool:
    return loss.points <= min(max(always_given_up, NOISE_MARGIN * loss.noise), MOST_GIVEN_UP)
