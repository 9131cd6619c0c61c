"""Which moves count as a person's own."""

from tests.support.tables import NOON, table_after
from tutorial.bots import club
from tutorial.bots.search import wait_until_ready
from tutorial.coach.reviews import UNASSISTED
from tutorial.table import Guidance
from tutorial.table.help import ask_hint, undo
from tutorial.table.turns import act, go_on


def sound_move(player):
    return act(player, club.choose(player.view), NOON)


def test_only_the_move_that_had_a_hint_is_aided_and_the_next_deal_starts_clean():
    wait_until_ready()
    player = sound_move(ask_hint(sound_move(table_after(guidance=Guidance.HINTS))))
    while not player.deal.score:
        player = sound_move(player)
    assert player.help.assistance.aided == {4}
    assert go_on(player, NOON).help.assistance == UNASSISTED


def test_a_move_that_is_taken_back_and_the_turn_that_was_seen_after_it_are_aided():
    player = undo(sound_move(table_after(guidance=Guidance.HINTS)), NOON)
    assert {0, 4} <= player.help.assistance.aided
    assert max(player.help.assistance.aided) == 4


def test_a_guided_bid_is_aided_and_the_first_choice_that_draws_a_warning_is_kept():
    wait_until_ready()
    player = table_after(guidance=Guidance.GUIDED)
    for bid in (12, 11):
        player = undo(act(player, bid, NOON), NOON)
    assistance = sound_move(player).help.assistance
    assert assistance.aided == {0}
    assert [(each.index, each.verdict.action) for each in assistance.held_back] == [(0, 12)]
