"""A person moves, and the bots reply until it is a person's turn again."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import SystemRandom

from tutorial.bots import Level, choose
from tutorial.bots.search.analysis import same_action
from tutorial.coach.chosen_deals import chosen_hands
from tutorial.coach.ideas import new_idea
from tutorial.coach.reviews import Reviewed
from tutorial.coach.verdicts import Grade, Verdict, assess, is_graded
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
from tutorial.table.clock import default_actions, new_deadline
from tutorial.table.searching import searching, shared_analysis
from tutorial.table.state import Guidance, Help, Player, Setup, Table, TableError, TableRefusal

_lot = SystemRandom()


def open_table(setup: Setup, seat: Seat, guidance: Guidance, now: datetime) -> Player:
    match = Match.start(setup.rules, _lot.choice(list(Seat)), _hands(setup, 1, seat))
    player = Player(Table(setup, match), seat, Help(guidance, helped=guidance is Guidance.GUIDED))
    return next_turn(player, match, now)


def act(player: Player, action: Action, now: datetime) -> Player:
    """Make the person's move, unless the coach holds it back with a warning."""
    if player.help.warning:
        raise TableError(TableRefusal.ANSWER_THE_COACH)
    player.view.require_legal(action)
    verdict = _verdict(player, action)
    if verdict and verdict.is_mistake and player.help.is_guided:
        return player.with_help(warning=verdict).with_deadline(None)
    return _move(player, action, verdict, now)


def go_on(player: Player, now: datetime) -> Player:
    """Take the one plain step forward: play on, look at the cards, keep them, or deal again."""
    table, deal = player.table, player.deal
    if warning := player.help.warning:
        return _move(player, warning.action, warning, now)
    if table.waits_for_bots:
        return next_turn(player, table.match, now)
    match deal.phase:
        case Phase.OVER:
            hands = _hands(table.setup, deal.number + 1, player.seat)
            return next_turn(player, table.match.next_deal(hands), now)
        case Phase.BLIND_CHOICE:
            # Looking and bidding are one turn, on one clock.
            looked = act(player, LOOK, now)
            return looked.with_deadline(table.deadline or looked.table.deadline)
        case Phase.PASSING | Phase.RETURNING:
            return act(player, default_actions(player.view)[0], now)
    raise IllegalActionError(Refusal.WRONG_MOMENT)


def time_out(player: Player, now: datetime) -> Player | None:
    """After the default move, if time is up. The clock then stands until a person moves."""
    table = player.table
    if not table.deadline or now < table.deadline:
        return None
    match = table.match.apply(*default_actions(table.deal.view()))
    made = range(len(table.deal.actions), len(match.deal.actions))
    return next_turn(player.with_help(timed_out=player.help.timed_out | {*made}), match, now).with_deadline(
        None
    )


def next_turn(player: Player, match: Match, now: datetime) -> Player:
    """Go on from this match: the bots reply, the clock starts, and the person's help begins afresh."""
    setup = player.table.setup
    replied = _bots_reply(setup, match)
    table = Table(setup, replied, new_deadline(setup, replied.deal, now))
    player = Player(table, player.seat, player.help.for_turn(match.deal))
    if setup.teaching and not table.waits_for_bots and (idea := new_idea(player.view, player.help.taught)):
        return player.with_help(idea=idea, taught=player.help.taught | {idea})
    return player


def _move(player: Player, action: Action, verdict: Verdict | None, now: datetime) -> Player:
    if verdict:
        judged = Reviewed(len(player.deal.actions), verdict)
        player = player.with_help(verdicts=(*player.help.verdicts, judged))
    return next_turn(player, player.table.match.apply(action), now)


def _bots_reply(setup: Setup, match: Match) -> Match:
    # If a bot cannot search now, the table stops at its turn.
    with suppress(TableError):
        while not match.deal.score and (level := setup.bots.get(match.deal.turn)):
            match = match.apply(_bot_action(level, match.deal, setup.seed_at(match.deal)))
    return match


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
        verdict = assess(view, action, seed, effort, shared_analysis(view, seed, effort))
        if hint and same_action(hint.action, action):
            # Another worker may have given the hint, from a longer or shorter search.
            return replace(verdict, better=action, loss=0.0, grade=Grade.GOOD, risks=())
        return verdict
    return None


def _hands(setup: Setup, number: int, learner: Seat) -> Hands:
    return (
        chosen_hands(number, learner) if setup.teaching and setup.rules.deck == "plain" else None
    ) or shuffled_hands(_lot, setup.rules)
