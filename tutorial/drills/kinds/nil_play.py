"""Duck, cover or attack: which card do you play?"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import Self

from tutorial.bots import club
from tutorial.bots.search import Analysis, Prospect
from tutorial.drills.club_deals import deal_with, suits_nil, turns_of
from tutorial.drills.judgement import accepted_actions, clear_analysis, habit_test, stakes_of
from tutorial.drills.kinds.decision import Decision
from tutorial.drills.question import Kind, Theme
from tutorial.spades import Action, Cards, Rules, Seat, View, is_nil
from tutorial.spades.notation import Json
from tutorial.spades.rules import PLAIN

MIN_CHOICES = 3
# Every wrong card must move the nil's chance the wrong way by this much, so that the nil is the point.
MIN_SWING = 0.04
# Odd stakes can leave hardly any position in which a nil is the point.
MAX_DEALS_TRIED = 60


@dataclass(frozen=True)
class NilPlay(Decision):
    """One nil is alive. `chances` has its chance of surviving after each legal card."""

    form = "nil-play"
    kind = Kind.NIL_PLAY

    chances: Mapping[str, float]

    @property
    def bidder(self) -> Seat:
        return next(seat for seat in Seat if self.view.has_live_nil(seat))

    def position_json(self) -> Json:
        return super().position_json() | {"chances": dict(self.chances)}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(*cls.read_decision(rules, position), position["chances"], stakes=cls.read_stakes(position))


def _survival(option: Prospect) -> float:
    return option.nil or option.partner_nil or option.their_nil or 0


def _turns_on_nil(
    bidder: Seat, defies_habit: Callable[[Cards, Sequence[Action]], bool], analysis: Analysis
) -> bool:
    accepted, legal = accepted_actions(analysis), analysis.view.legal_cards
    sign = 1 if bidder.team is analysis.view.seat.team else -1
    swings = [
        sign * (_survival(analysis.best) - _survival(option))
        for option in analysis.options
        if option.action not in accepted
    ]
    return 3 * len(swings) >= len(legal) and min(swings) >= MIN_SWING and defies_habit(legal, accepted)


def _is_worth_a_look(view: View, bidder: Seat) -> bool:
    nils = [seat for seat, bid in view.bids.items() if is_nil(bid)]
    if view.rules.bidding == "suicide":  # where each team has one, so the other must have failed
        nils = [seat for seat in nils if view.has_live_nil(seat)]
    return nils == [bidder] and len(view.legal_cards) >= MIN_CHOICES


def _has_odd_stakes(rules: Rules) -> bool:
    return rules.bidding != "free" or rules.nil_value < PLAIN.nil_value


def _with_plain_stakes(rules: Rules) -> Rules:
    """The same card play, bid and scored as in the plain game."""
    return Rules(
        deck=rules.deck,
        direction=rules.direction,
        first_lead=rules.first_lead,
        break_spades=rules.break_spades,
    )


def _questions(place: int, rules: Rules, seat: Seat, random: Random, level: int) -> Iterator[NilPlay]:
    """The nil bidder sits `place` seats to the learner's left."""
    bidder = (seat, seat.left, seat.partner, seat.right)[place]
    defies_habit = habit_test(random)
    is_wanted = partial(_turns_on_nil, bidder, defies_habit)
    for tried in count():
        if tried == MAX_DEALS_TRIED and _has_odd_stakes(rules):
            rules = _with_plain_stakes(rules)
        for deal in turns_of(seat, deal_with(rules, random, bidder, partial(suits_nil, rules)), bidder):
            view = deal.view()
            if view.tricks_won[bidder]:
                break
            if not _is_worth_a_look(view, bidder) or not defies_habit(view.legal_cards, [club.choose(view)]):
                continue
            if analysis := clear_analysis(view, random, is_wanted):
                chances = {str(option.action): round(_survival(option), 3) for option in analysis.options}
                yield NilPlay(rules, view, accepted_actions(analysis), chances, stakes=stakes_of(analysis))


THEMES = (
    Theme((1, 3), partial(_questions, 0)),
    Theme((2, 3), partial(_questions, 2)),
    *(Theme((3,), partial(_questions, place)) for place in (3, 1)),
)
