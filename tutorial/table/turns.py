"""A person or the clock moves, and the bots reply until it is the turn of someone who is there."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import SystemRandom

from tutorial.bots import Level, choose
from tutorial.bots.search.analysis import same_action
from tutorial.coach.ideas import new_idea
from tutorial.coach.reviews import UNASSISTED, Reviewed
from tutorial.coach.verdicts import Grade, Verdict, assess, calls_for_warning, is_graded
from tutorial.problems.teaching import chosen_hands
from tutorial.spades import (
    LOOK,
    Action,
    Deal,
    Hands,
    IllegalActionError,
    Match,
    Phase,
    Refusal,
    Seat,
    shuffled_hands,
)
from tutorial.table.clock import MISSES_BEFORE_AWAY, default_actions, is_due, new_deadline
from tutorial.table.searching import player_analysis, searching
from tutorial.table.state import Guidance, Help, Person, Player, Setup, Table, TableError, TableRefusal

STAND_IN = Level.CLUB  # plays for someone who is away or gone, and never waits for a search

_lot = SystemRandom()


def first_deal(setup: Setup, people: Mapping[Seat, Person], now: datetime) -> Table:
    """The cards are dealt, and no bot has thought yet."""
    match = Match.start(setup.rules, _lot.choice(list(Seat)), _hands(setup, 1, next(iter(people))))
    return _with_new_deadline(Table(setup, match, people), now)


def open_table(setup: Setup, seat: Seat, guidance: Guidance, now: datetime) -> Player:
    table = first_deal(setup, {seat: Person(Help.at_first(guidance))}, now)
    return Player(next_turn(table, table.match, now), seat)


def advance(table: Table, now: datetime) -> Table:
    """Whatever is due without anybody's move: bots, a clock that has run out, or the next deal.

    Any request may call this. It returns the same table if nothing is due. A new turn begins at `now`, so
    however long nobody has looked, one turn at most is missed.
    """
    if not table.present or table.match.result:
        return table
    if table.waits_for_bots:
        replied = next_turn(table, table.match, now)
        return replied if replied.has_moved_from(table) else table
    if not table.deal.score:
        return _time_out(table, now) if is_due(table.deadline, now) else table
    if is_due(table.deadline, now) or all(table.people[seat].is_ready for seat in table.present):
        hands = _hands(table.setup, table.deal.number + 1, next(iter(table.people)))
        for seat in table.people:
            table = table.with_help(seat, assistance=UNASSISTED)
        return next_turn(table, table.match.next_deal(hands), now)
    return table


def act(player: Player, action: Action, now: datetime) -> Player:
    """Make the person's move, unless the coach holds it back with a warning."""
    if player.help.warning:
        raise TableError(TableRefusal.ANSWER_THE_COACH)
    if not player.has_turn:
        raise IllegalActionError(Refusal.WRONG_MOMENT)
    player.view.require_legal(action)
    verdict = _verdict(player, action)
    warning = (
        verdict if verdict and player.help.is_guided and calls_for_warning(player.view, verdict) else None
    )
    assistance = player.help.assistance.choosing(len(player.deal.actions), _has_help(player), warning)
    player = player.with_help(assistance=assistance)
    if warning:
        warned = player.with_help(warning=warning)
        return warned if player.table.is_shared else warned.with_deadline(None)
    return _move(player, action, verdict, now)


def go_on(player: Player, now: datetime) -> Player:
    """Take the one plain step forward: play on, look at the cards, keep them, or deal again."""
    table = player.table
    if warning := player.help.warning:
        return _move(player, warning.action, warning, now)
    match player.deal.phase:
        case Phase.OVER if not table.match.result:
            return player.at(advance(table.with_person(player.seat, is_ready=True, missed=0), now))
        case Phase.BLIND_CHOICE:
            # Looking and bidding are one turn, on one clock.
            looked = act(player, LOOK, now)
            return looked.with_deadline(table.deadline or looked.table.deadline)
        case Phase.PASSING | Phase.RETURNING:
            return act(player, default_actions(player.view)[0], now)
    raise IllegalActionError(Refusal.WRONG_MOMENT)


def step_away(player: Player, now: datetime) -> Player:
    """A bot plays the seat until the person comes back."""
    table = player.table.with_person(player.seat, is_away=True, help=player.help.for_turn(player.deal))
    if player.has_turn or not table.present:
        table = _with_new_deadline(table, now)
    return player.at(advance(table, now))


def come_back(player: Player, now: datetime) -> Player:
    """A clock that had stopped, with nobody left to wait for it, starts afresh."""
    if not player.person.is_away:
        return player
    table = player.table.with_person(player.seat, is_away=False, missed=0)
    return player.at(advance(table if table.deadline else _with_new_deadline(table, now), now))


def next_turn(table: Table, match: Match, now: datetime) -> Table:
    """Go on from this match: the bots reply, the clock starts, and each person's help begins afresh."""
    people = {
        seat: replace(person, help=person.help.for_turn(match.deal), is_ready=False)
        for seat, person in table.people.items()
    }
    table = _with_new_deadline(_bots_reply(Table(table.setup, match, people)), now)
    for seat in people if table.setup.teaching and not table.waits_for_bots else ():
        taught = people[seat].help.taught
        if idea := new_idea(table.deal.view(seat), taught):
            table = table.with_help(seat, idea=idea, taught=taught | {idea})
    return table


def _has_help(player: Player) -> bool:
    """A hint, a first match's tip, or the chances of each bid, which a guided match always shows."""
    given = player.help
    return bool(given.hint or given.idea) or (given.is_guided and player.deal.phase is Phase.BIDDING)


def _move(player: Player, action: Action, verdict: Verdict | None, now: datetime) -> Player:
    if verdict:
        judged = Reviewed(len(player.deal.actions), verdict)
        player = player.with_help(verdicts=(*player.help.verdicts, judged))
    table = player.table.with_person(player.seat, missed=0)
    return player.at(next_turn(table, table.match.apply(action), now))


def _time_out(table: Table, now: datetime) -> Table:
    """The default move. If nobody else is waiting, the clock then stands until the person moves."""
    seat = table.deal.turn
    missed, others_wait = table.people[seat].missed + 1, len(table.present) > 1
    table = _moved_for(table, *default_actions(table.deal.view()))
    table = table.with_person(seat, missed=missed, is_away=others_wait and missed >= MISSES_BEFORE_AWAY)
    table = next_turn(table, table.match, now)
    return table if others_wait else replace(table, deadline=None)


def _bots_reply(table: Table) -> Table:
    setup = table.setup
    # If a bot cannot search now, the table stops at its turn.
    with suppress(TableError):
        while table.waits_for_bots:
            level = setup.bots.get(table.deal.turn, STAND_IN)
            table = _moved_for(table, _bot_action(level, table.deal, setup.seed_at(table.deal)))
    return table


def _moved_for(table: Table, *actions: Action) -> Table:
    """A move that a bot or the clock makes in a person's seat is noted, so that no review blames them."""
    seat, match = table.deal.turn, table.match.apply(*actions)
    if person := table.people.get(seat):
        made = range(len(table.deal.actions), len(match.deal.actions))
        table = table.with_help(seat, timed_out=person.help.timed_out | {*made})
    return replace(table, match=match)


def _with_new_deadline(table: Table, now: datetime) -> Table:
    return replace(table, deadline=new_deadline(table, now))


def _bot_action(level: Level, deal: Deal, seed: int) -> Action:
    if level is not Level.EXPERT:
        return choose(level, deal.view(), seed)
    with searching() as effort:
        return choose(level, deal.view(), seed, effort)


def _verdict(player: Player, action: Action) -> Verdict | None:
    """A move is judged at once if it may need a warning, or if a hint has done the search already."""
    hint, view, seed = player.help.hint, player.view, player.seed
    if not (player.help.is_guided or hint) or not is_graded(view, action):
        return None
    # Play goes on without the coach while it cannot search.
    with suppress(TableError), searching() as effort:
        verdict = assess(
            view, action, seed, effort, player_analysis(player, effort), player.table.setup.players
        )
        if hint and same_action(hint.action, action):
            # Another worker may have given the hint, from a longer or shorter search.
            return replace(verdict, better=action, loss=0.0, grade=Grade.GOOD, risks=())
        return verdict
    return None


def _hands(setup: Setup, number: int, learner: Seat) -> Hands:
    return (chosen_hands(setup.rules, number, learner) if setup.teaching else None) or shuffled_hands(
        _lot, setup.rules
    )
