"""The search: play every candidate out on the same deals, and spend the budget on those still in the race."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil
from typing import Any

import numpy as np

from tutorial.bots.levels import Players
from tutorial.bots.search import candidates
from tutorial.bots.search.analysis import Analysis, Course, Prospect
from tutorial.bots.search.candidates import Candidate, Group
from tutorial.bots.search.encoding import bits, seats_of
from tutorial.bots.search.kernel import playout
from tutorial.bots.search.kernel.compiler import Array
from tutorial.bots.search.replays import Replays
from tutorial.bots.search.worlds import Worlds
from tutorial.spades import BLIND, HAND_SIZE, NIL, Action, Phase, Seat, Suit, View, is_nil

# Work is counted in tricks played out. Drawing a deal costs a few, and more for each trick seen.
BUDGET = 18_000
DEAL_COST, DEAL_COST_PER_TRICK = 4, 3
MOST_DEALS = 400
# The share of the budget that each round spends. After a round, a candidate drops out unless
# so many standard errors of bad luck could hide a gain of so many points.
ROUNDS = (0.3, 0.3, 0.4)
OUT_OF_RACE, LEAST_GAIN = 2.5, 0.5
# Neighbouring deals of the chain are alike, so errors are taken from the means of batches.
BATCH = 8
LEAST_BATCHES = 3

# The kernel's figures for a candidate, by deal. Those that dropped out have only the first deals.
Results = dict[Candidate, Array]


def analyse(
    view: View, seed: int, effort: float, include: Iterable[Action], players: Players, to_explain: bool
) -> Analysis:
    worlds = Worlds(view, seed, players)
    include = tuple(include)
    results, best, deals = _race(
        worlds, _groups(view, worlds, include), view, effort, include if to_explain else None
    )
    options = sorted(_options(view, results, best), key=lambda option: (option.loss, option.noise))
    if view.phase is Phase.PLAYING and to_explain:
        return Analysis(
            view, tuple(options), replay=Replays(view, worlds.start, deals, _values(results)).gains
        )
    if view.phase is not Phase.BIDDING:
        return Analysis(view, tuple(options))
    number = next((option.action for option in options if option.action != NIL), NIL)
    figures = next(figures for candidate, figures in results.items() if number in candidate.actions)
    taken = figures[:, playout.TRICKS].astype(int)
    tricks = np.bincount(taken, minlength=HAND_SIZE + 1) / len(taken)
    nil_chance = next((option.nil for option in options if option.action == NIL), None)
    return Analysis(view, tuple(options), tuple(tricks.tolist()), nil_chance)


def _groups(view: View, worlds: Worlds, include: Iterable[Action]) -> list[Group]:
    match view.phase:
        case Phase.BLIND_CHOICE:
            return candidates.blind_choices()
        case Phase.BIDDING:
            return candidates.bids(view, worlds.usual_number())
        case Phase.PLAYING:
            return candidates.cards(view)
    return candidates.passes(view, worlds.cards_to_part_with(candidates.CARDS_WEIGHED), include)


def _race(
    worlds: Worlds, groups: list[Group], view: View, effort: float, kept: tuple[Action, ...] | None
) -> tuple[Results, Candidate, Array]:
    """In a search to explain, the `kept` actions run to the end, and so does the best that would drop out."""
    results: Results = {}
    drawn, tricks_left = [], view.tricks_left
    deal_cost = DEAL_COST + DEAL_COST_PER_TRICK * (HAND_SIZE - tricks_left)
    for share in ROUNDS:
        affordable = min(BUDGET / (deal_cost + len(groups) * tricks_left), MOST_DEALS)
        batches = max(ceil(effort * share * affordable / BATCH), LEAST_BATCHES)
        running = [candidate for group in groups for candidate in group]
        moves = [(candidate.kind, candidate.number) for candidate in running]
        drawn.append(worlds.deals(batches * BATCH))
        figures = worlds.outcomes(moves, drawn[-1], with_course=kept is not None)
        for candidate, new in zip(running, figures, strict=True):
            results[candidate] = np.concatenate([results[candidate], new]) if candidate in results else new
        values = np.array([results[candidate][:, playout.VALUE] for candidate in running])
        leader = int(values.sum(axis=1).argmax())
        losses, noises = _mean_and_error(values[leader] - values)
        hopes = OUT_OF_RACE * noises - losses
        rivals = {each for each, hope in zip(running, hopes.tolist(), strict=True) if hope > LEAST_GAIN}
        if kept:
            beaten = [each for each in losses.argsort().tolist() if hopes[each] <= LEAST_GAIN < losses[each]]
            rivals |= {running[each] for each in beaten[:1]}
            rivals |= {each for each in running if set(each.actions) & set(kept)} - {running[leader]}
        if not rivals:
            break
        groups = [group for group in groups if running[leader] in group or not rivals.isdisjoint(group)]
    return results, running[leader], np.concatenate(drawn)


def _values(results: Results) -> dict[Action, Array]:
    """With the deal's points, which still tell two cards apart when the match is decided."""
    values = {
        each: figures[:, playout.VALUE] + figures[:, playout.WORTH] for each, figures in results.items()
    }
    return {action: values[candidate] for candidate in results for action in candidate.actions}


def _mean_and_error(samples: Array) -> tuple[Array, Array]:
    """Of each row. Batches that agree by luck cannot bring an error below that of independent deals."""
    rows, number = samples.shape
    means = samples.sum(axis=1) / number
    misses = samples - means[:, None]
    by_deal = np.square(misses).sum(axis=1) / (number - 1)
    by_batch = np.square(misses.reshape(rows, -1, BATCH).sum(axis=2)).sum(axis=1) / (number - BATCH)
    return means, np.sqrt(np.maximum(by_deal, by_batch) / number)


def _options(view: View, results: Results, best: Candidate) -> Iterator[Prospect]:
    best_values, best_worths = results[best][:, playout.VALUE], results[best][:, playout.WORTH]
    best_value = float(best_values.sum()) / len(best_values)
    lengths = sorted({len(figures) for figures in results.values()})
    for candidate, figures in results.items():
        values, deals = figures[:, playout.VALUE], len(figures)
        samples = np.array(
            [values, best_values[:deals] - values, best_worths[:deals] - figures[:, playout.WORTH]]
        )
        (_, loss, _), (error, noise, worth_noise) = (each.tolist() for each in _mean_and_error(samples))
        # A candidate that dropped out early may, on those few deals, have beaten the one that won later.
        loss = max(loss, noise if deals < len(best_values) else 0.0)
        stages = [_sliced(figures[:length]) for length in lengths if length <= deals]
        courses = [_course(view, means) for means, _slices in stages]
        for action in candidate.actions:
            standing = action, best_value - loss, error, loss, noise
            *earlier, last = (
                Prospect(
                    *standing,
                    **_outcome(view, action, means),
                    course=course,
                    by_slice=_outcome(view, action, slices),
                )
                for (means, slices), course in zip(stages, courses, strict=True)
            )
            nils = _nil_chances(view, action, figures)
            yield replace(last, nils=nils, worth_noise=worth_noise, earlier=tuple(earlier))


def _nil_figure(view: View, seat: Seat) -> int:
    return playout.NILS + seats_of(view).index(seat)


def _nil_chances(view: View, action: Action, figures: Array) -> dict[Seat, float]:
    live = [
        seat for seat in Seat if view.has_live_nil(seat) or (seat is view.seat and action in (NIL, BLIND))
    ]
    return {seat: float(figures[:, _nil_figure(view, seat)].sum()) / len(figures) for seat in live}


def _sliced(figures: Array) -> tuple[list[float], Array]:
    """The mean of each figure, and its means over equal runs of the deals."""
    sums = figures.reshape(BATCH, -1, figures.shape[1]).sum(axis=1)
    return (sums.sum(axis=0) / len(figures)).tolist(), sums.T[: playout.FIGURES] * (BATCH / len(figures))


def _course(view: View, means: list[float]) -> Course | None:
    if len(means) == playout.FIGURES:
        return None
    hand = sorted(view.hand, key=bits(view.rules).__getitem__)
    return Course(
        own_tricks=means[playout.TRICKS] - view.tricks_won[view.seat],
        wins=dict(zip(hand, means[playout.WINS :], strict=False)),
        partner_tricks=means[playout.PARTNER_TRICKS],
        partner_takes=means[playout.PARTNER_TAKES],
        partner_ruffs=means[playout.PARTNER_RUFFS],
        their_nil_takes=means[playout.THEIR_NIL_TAKES],
        partner_caught=dict(zip(Suit, means[playout.PARTNER_CAUGHT :], strict=False)),
        their_nil_caught=dict(zip(Suit, means[playout.THEIR_NIL_CAUGHT :], strict=False)),
    )


def _outcome(view: View, action: Action, means: list[float] | Array) -> dict[str, Any]:
    partner, opponents = view.seat.partner, view.seat.team.other.seats
    bids_nil = action in (NIL, BLIND)
    has_contract = not (bids_nil or is_nil(view.bids.get(view.seat))) or not is_nil(view.bids.get(partner))
    return {
        "win": means[playout.WIN],
        "points": means[playout.POINTS],
        "make": means[playout.MAKE] if has_contract else None,
        "set": None if all(is_nil(view.bids.get(seat)) for seat in opponents) else means[playout.SET],
        "nil": means[_nil_figure(view, view.seat)] if bids_nil or view.has_live_nil(view.seat) else None,
        "partner_nil": means[_nil_figure(view, partner)] if view.has_live_nil(partner) else None,
        "their_nil": means[playout.THEIR_NIL] if any(map(view.has_live_nil, opponents)) else None,
        "bags": means[playout.BAGS],
        "their_bags": means[playout.THEIR_BAGS],
        "penalty": means[playout.PENALTY],
        "worth": means[playout.WORTH],
    }
