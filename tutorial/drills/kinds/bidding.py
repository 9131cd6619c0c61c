"""What do you bid?"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Self

from tutorial.bots.counting import count_hand, nil_safety
from tutorial.bots.search import Analysis
from tutorial.drills.club_deals import deal_with, suits_nil, turns_of
from tutorial.drills.judgement import accepted_actions, clear_analysis, stakes_of
from tutorial.drills.kinds.decision import Decision
from tutorial.drills.question import Kind, Theme, has_nil
from tutorial.drills.quick_play import score_with
from tutorial.spades import NIL, NO_SCORE, Rules, Seat, View
from tutorial.spades.notation import Json

MAX_ACCEPTED = 2
# The second best bid must be at least this many points worse at a glance for a long look to be worth it.
PROMISING_GAP = 7


@dataclass(frozen=True)
class Bidding(Decision):
    """`tricks` has the chances of taking 0 to 13 with a number bid, and `losses` what each bid gives away."""

    form = "bidding"
    kind = Kind.BIDDING

    tricks: tuple[float, ...]
    nil_chance: float | None
    losses: Mapping[str, int]

    def position_json(self) -> Json:
        figures = {"tricks": list(self.tricks), "nil_chance": self.nil_chance, "losses": dict(self.losses)}
        return super().position_json() | figures

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        figures = tuple(position["tricks"]), position["nil_chance"], position["losses"]
        return cls(*cls.read_decision(rules, position), *figures, stakes=cls.read_stakes(position))


def _is_promising(analysis: Analysis) -> bool:
    accepted = accepted_actions(analysis)
    # The simulation can flatter a nil, so one is taught only where the rule of thumb agrees.
    if NIL in accepted and not suits_nil(analysis.view.rules, analysis.view.hand):
        return False
    has_wrong_answer = len(accepted) < len(analysis.options)
    return has_wrong_answer and len(accepted) <= MAX_ACCEPTED and analysis.options[1].loss >= PROMISING_GAP


def _questions(
    view_of: Callable[[Rules, Seat, Random], View | None],
    rules: Rules,
    seat: Seat,
    random: Random,
    level: int,
) -> Iterator[Bidding]:
    while True:
        view = view_of(rules, seat, random)
        if view and len(view.legal_bids) > 1 and (analysis := clear_analysis(view, random, _is_promising)):
            yield Bidding(
                rules,
                view,
                accepted_actions(analysis),
                tuple(round(chance, 3) for chance in analysis.tricks),
                None if analysis.nil_chance is None else round(analysis.nil_chance, 3),
                {str(option.action): round(option.loss) for option in analysis.options},
                stakes=stakes_of(analysis),
            )


def _counted(tricks: tuple[int, ...], rules: Rules, seat: Seat, random: Random) -> View | None:
    """A hand that counts to one of these numbers, at a table with no nil unless the rules call for one."""
    wanted = random.choice(tricks)
    deal = deal_with(rules, random, seat, lambda hand: int(count_hand(rules, hand).tricks) == wanted)
    view = next(turns_of(seat, deal)).view()
    has_heard_nil = NIL in view.bids.values() and rules.bidding != "suicide"
    return None if has_heard_nil or suits_nil(rules, view.hand) else view


def _nil_hand(rules: Rules, seat: Seat, random: Random) -> View:
    deal = deal_with(rules, random, seat, lambda hand: nil_safety(rules, hand) > 0.6)
    return next(turns_of(seat, deal)).view()


def _false_nil(rules: Rules, seat: Seat, random: Random) -> View:
    """Hardly a trick to count, but a card or two that a nil could not hide."""
    deal = deal_with(
        rules,
        random,
        seat,
        lambda hand: count_hand(rules, hand).tricks <= 2 and nil_safety(rules, hand) < 0.25,
    )
    return next(turns_of(seat, deal)).view()


def _beside_nil(rules: Rules, seat: Seat, random: Random) -> View | None:
    deal = deal_with(rules, random, seat.partner, partial(suits_nil, rules))
    view = next(turns_of(seat, deal, seat.partner)).view()
    return view if view.has_live_nil(seat.partner) else None


def _near_the_end(rules: Rules, seat: Seat, random: Random) -> View | None:
    points = rules.target - random.randint(30, 99), rules.target - random.randint(30, 99)
    score = score_with(rules, seat.team, random, points) or (NO_SCORE, 1)
    view = next(turns_of(seat, deal_with(rules, random, seat, score=score))).view()
    return view if seat.partner in view.bids else None


THEMES = (
    *(Theme((1,), partial(_questions, partial(_counted, (tricks,)))) for tricks in range(1, 7)),
    Theme((2,), partial(_questions, _nil_hand), applies=has_nil),
    Theme((2,), partial(_questions, _false_nil), applies=has_nil),
    Theme((2,), partial(_questions, partial(_counted, (2, 3, 4, 5)))),
    Theme((3,), partial(_questions, _beside_nil), applies=has_nil),
    Theme((3,), partial(_questions, _near_the_end)),
)
