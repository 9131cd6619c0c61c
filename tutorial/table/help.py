"""Hints, help with a bid, and undo. Using any of them marks the person as helped."""

from contextlib import suppress
from datetime import datetime

from tutorial.coach.hints import BidHelp, bid_help, hint_from
from tutorial.coach.verdicts import Verdict, every_verdict
from tutorial.spades import BLIND, Card, IllegalActionError, Match, Phase, Refusal
from tutorial.table.searching import player_analysis, searching
from tutorial.table.state import Guidance, Help, Player, TableError, TableRefusal
from tutorial.table.turns import next_turn


def ask_hint(player: Player) -> Player:
    if not player.help.offers_hints:
        raise TableError(TableRefusal.NO_HELP_HERE)
    if player.help.warning:
        raise TableError(TableRefusal.ANSWER_THE_COACH)
    if not player.is_to_move:
        raise IllegalActionError(Refusal.WRONG_MOMENT)
    if player.help.hint:
        return player.with_help(hint_in_full=True)
    with searching() as effort:
        analysis = player_analysis(player, effort)
    return player.with_help(hint=hint_from(analysis), helped=True)


def choose_guidance(player: Player, guidance: Guidance) -> Player:
    if not player.table.setup.coach_allowed:
        raise TableError(TableRefusal.NO_HELP_HERE)
    if player.help.warning:
        raise TableError(TableRefusal.ANSWER_THE_COACH)
    helped = player.help.helped or Help.at_first(guidance).helped
    # Help that this turn has had stays seen.
    has_help = bool(player.help.hint) or helps_with_bid(player)
    assistance = player.help.assistance.choosing(len(player.deal.actions), has_help, None)
    return player.with_help(
        guidance=guidance, helped=helped, assistance=assistance, hint=None, hint_in_full=False
    )


def helps_with_bid(player: Player) -> bool:
    is_wanted = player.help.is_guided or player.help.hint is not None
    return is_wanted and player.is_to_move and player.deal.phase is Phase.BIDDING


def bidding_help(player: Player) -> BidHelp | None:
    """The chances of each bid, if the person is bidding with help and the coach can search."""
    if helps_with_bid(player):
        with suppress(TableError), searching() as effort:
            return bid_help(player_analysis(player, effort))
    return None


def every_option(player: Player) -> tuple[Verdict, ...]:
    """Each card or bid beside a hint that is shown in full, from the hint's own search."""
    hint = player.help.hint
    if hint and player.help.hint_in_full and not player.help.warning and isinstance(hint.action, Card | int):
        with suppress(TableError), searching() as effort:
            return every_verdict(player_analysis(player, effort), hint.action)
    return ()


def can_undo(player: Player) -> bool:
    """Seeing cards cannot be undone: not a look at one's own, and not the review of a finished deal."""
    deal, seat = player.deal, player.seat
    if player.table.setup.for_gold or deal.score:
        return False
    if player.table.is_shared:
        # The others have seen every move, except one that the coach is holding back.
        return bool(player.help.warning)
    has_moved = any(seat in dict(trick.plays) for trick in deal.tricks[:1])
    has_exchanged = seat in deal.passed or seat in deal.declined
    return bool(player.help.warning) or has_moved or has_exchanged or deal.bids.get(seat, BLIND) != BLIND


def undo(player: Player, now: datetime) -> Player:
    if not can_undo(player):
        is_barred = player.table.setup.for_gold or player.table.is_shared
        raise TableError(TableRefusal.NO_HELP_HERE if is_barred else TableRefusal.NOTHING_TO_UNDO)
    *earlier, deal = player.table.match.deals
    assistance = player.help.assistance
    if not player.help.warning:
        deal = [before for before, _action in deal.history() if before.turn is player.seat][-1]
        assistance = assistance.taking_back(len(deal.actions), len(player.deal.actions))
    table = player.with_help(helped=True, assistance=assistance).table.with_person(player.seat, missed=0)
    undone = player.at(next_turn(table, Match((*earlier, deal)), now))
    return undone.with_deadline(table.deadline) if table.is_shared else undone
