"""One likely layout, played out after each of two actions. It is drawn from a view, never from the deal."""

from dataclasses import fields
from typing import NamedTuple

from tutorial.bots import club
from tutorial.bots.prices import bag_cost
from tutorial.bots.search import likely_layouts
from tutorial.coach.chances import Stake
from tutorial.spades import Action, Deal, DealScore, Hands, LineKind, Position, Seat, Team, View, is_nil

LAYOUTS_TRIED = 48


class Example(NamedTuple):
    layout: Deal  # before the choice
    played: Deal
    better: Deal


def find_example(view: View, played: Action, better: Action, stake: Stake, seed: int) -> Example | None:
    """A layout in which the played action loses points: if possible, by what is at stake and nothing else."""
    second_best = None
    for hands in likely_layouts(view, seed, LAYOUTS_TRIED):
        layout = _as_deal(view, hands)
        (first, bad), (second, good) = (_played_out(layout, action) for action in (played, better))
        if _outcome(view, good, Stake.POINTS) <= _outcome(view, bad, Stake.POINTS):
            continue
        example = Example(layout, first, second)
        same_bids = all(good.bids[seat] == bad.bids[seat] for seat in Seat if seat is not view.seat)
        if same_bids and _outcome(view, good, stake) > _outcome(view, bad, stake):
            return example
        second_best = second_best or example
    return second_best


def _as_deal(view: View, hands: Hands) -> Deal:
    """It can be played on, but not rewound: what the opponents passed is unknown."""
    public = {field.name: getattr(view, field.name) for field in fields(Position)}
    passes = {view.seat: view.gave, view.seat.partner: view.received}
    passed_cards = tuple(passes.get(seat, ()) for seat in view.passed)
    return Deal(**public, dealt=hands, hands=hands, passed_cards=passed_cards)


def _played_out(deal: Deal, action: Action) -> tuple[Deal, DealScore]:
    """By four club players."""
    deal = deal.apply(action)
    while not deal.score:
        deal = deal.apply(club.choose(deal.view()))
    return deal, deal.score


def _outcome(view: View, score: DealScore, stake: Stake) -> float:
    """How the stake turned out for the seat: the higher, the better."""
    seat, team = view.seat, view.seat.team
    ours, theirs = score.teams[team], score.teams[team.other]

    def nils_made(*seats: Seat) -> int:
        return sum(is_nil(score.bids[each]) and not score.tricks[each] for each in seats)

    def has(side: Team, kind: LineKind) -> bool:
        return any(line.kind is kind for line in score.teams[side].lines)

    # A bag that is carried forward brings its share of a penalty later.
    carried = (ours.after.bags - theirs.after.bags) * (bag_cost(view.rules) + view.rules.bag_value)
    return {
        Stake.CONTRACT: -has(team, LineKind.CONTRACT_MISSED),
        Stake.SET: has(team.other, LineKind.CONTRACT_MISSED),
        Stake.OWN_NIL: nils_made(seat),
        Stake.MISSED_NIL: nils_made(seat),
        Stake.PARTNERS_NIL: nils_made(seat.partner),
        Stake.THEIR_NIL: -nils_made(*team.other.seats),
        Stake.BAGS: -ours.new_bags,
        Stake.BAG_PENALTY: -has(team, LineKind.BAG_PENALTY),
        Stake.THEIR_BAGS: theirs.new_bags,
    }.get(stake, ours.points - theirs.points - carried)
