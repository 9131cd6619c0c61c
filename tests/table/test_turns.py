from datetime import timedelta
from unittest.mock import Mock

import pytest

from tests.support.tables import HANDS, NOON, WE_TRAIL, table_after
from tutorial.bots import Level
from tutorial.bots.search import wait_until_ready
from tutorial.coach import hints
from tutorial.coach.verdicts import Grade
from tutorial.problems.teaching import chosen_hands
from tutorial.spades import BLIND, LOOK, Pass, Phase, Result, Rules, Seat, card, hand, sort_hand
from tutorial.table import Guidance, Setup, TableError, TableRefusal
from tutorial.table import searching as searching_module
from tutorial.table.clock import default_actions
from tutorial.table.gold import gold_change, stake_from
from tutorial.table.help import ask_hint, bidding_help, can_undo, undo
from tutorial.table.turns import act, advance, go_on, open_table


@pytest.fixture(autouse=True, scope="module")
def kernel():
    wait_until_ready()


def refusal(call, *arguments):
    with pytest.raises(TableError) as caught:
        call(*arguments)
    return caught.value.reason


def time_out(player, now):
    later = advance(player.table, now)
    return None if later is player.table else player.at(later)


def played_out(player):
    while not player.deal.score:
        player = act(player, default_actions(player.view)[0], NOON)
        player = go_on(player, NOON) if player.help.warning else player
    return player


def test_the_bots_reply_until_it_is_the_learners_turn():
    player = act(table_after(), 4, NOON)
    assert (len(player.deal.bids), player.deal.turn, player.deal.phase) == (4, Seat.SOUTH, Phase.PLAYING)


def test_a_costly_move_is_held_back_until_the_learner_answers():
    warned = act(table_after(guidance=Guidance.GUIDED), 13, NOON)
    assert (warned.help.warning.action, warned.deal.bids) == (13, {})
    assert refusal(act, warned, 4, NOON) is TableRefusal.ANSWER_THE_COACH
    assert go_on(warned, NOON).deal.bids[Seat.SOUTH] == 13
    taken_back = undo(warned, NOON)
    assert (taken_back.help.warning, taken_back.deal.bids) == (None, {})


@pytest.mark.parametrize("guidance", [Guidance.HINTS, Guidance.OFF])
def test_only_a_guided_match_interrupts(guidance):
    assert act(table_after(guidance=guidance), 13, NOON).help.warning is None


def test_a_learner_who_follows_every_hint_is_never_warned():
    player = table_after(guidance=Guidance.GUIDED, before=WE_TRAIL)
    while not player.deal.score:
        player = ask_hint(player)
        player = act(player, player.help.hint.action, NOON)
        assert player.help.warning is None


def test_a_hinted_pass_is_followed_in_whichever_order_its_cards_are_ticked():
    player = table_after(LOOK, 3, 3, BLIND, 3, Pass(hand("♠J ♣A")), before=WE_TRAIL, guidance=Guidance.GUIDED)
    costly = Pass(hand("♠AJ"))
    assert act(player, costly, NOON).help.warning
    hinted = player.with_help(hint=ask_hint(player).help.hint._replace(action=Pass(costly.cards[::-1])))
    assert act(hinted, costly, NOON).help.warning is None


def test_a_hint_comes_in_two_steps_and_marks_the_match():
    player = table_after(guidance=Guidance.HINTS)
    first = ask_hint(player)
    assert (player.help.helped, first.help.helped, first.help.hint_in_full) == (False, True, False)
    assert ask_hint(first).help.hint_in_full
    assert refusal(ask_hint, table_after()) is TableRefusal.NO_HELP_HERE


def test_undo_goes_back_one_own_move_at_a_time_and_marks_the_match():
    start = table_after()
    bid = act(start, 4, NOON)
    once = undo(act(bid, card("HA"), NOON), NOON)
    assert (once.deal, once.help.helped) == (bid.deal, True)
    assert undo(once, NOON).deal == start.deal
    assert refusal(undo, start, NOON) is TableRefusal.NOTHING_TO_UNDO


def test_a_verdict_is_kept_when_its_move_is_made_and_dropped_when_it_is_taken_back():
    warned = act(table_after(guidance=Guidance.GUIDED), 13, NOON)
    assert warned.help.verdicts == ()
    bid = go_on(warned, NOON)
    assert [(each.index, each.verdict) for each in bid.help.verdicts] == [(0, warned.help.warning)]
    assert undo(bid, NOON).help.verdicts == ()


@pytest.mark.parametrize("seat", Seat)
def test_a_guided_deal_from_each_seat(seat):
    bots = {other: Level.CLUB for other in Seat if other is not seat}
    setup = Setup(rules=Rules(), bots=bots, seed=1, teaching=True, clock=True)
    player = open_table(setup, seat, Guidance.GUIDED, NOON)
    assert player.view.hand == sort_hand(hand("♠A964 ♥A753 ♦6 ♣K852"))
    assert undo(go_on(act(player, 13, NOON), NOON), NOON).deal == player.deal
    assert time_out(player, NOON + timedelta(minutes=1)).deal.bids[seat] == 1
    over = played_out(player)
    assert {over.deal.rewound(each.index).turn for each in over.help.verdicts} == {seat}
    following = go_on(over, NOON)
    assert (following.deal.number, following.deal.turn, following.help.verdicts) == (2, seat, ())


@pytest.mark.parametrize("guidance", [Guidance.GUIDED, Guidance.HINTS])
def test_one_search_serves_the_bid_chances_the_hint_and_the_verdict(guidance, monkeypatch):
    searches = Mock(wraps=hints.analyse)
    monkeypatch.setattr(hints, "analyse", searches)
    searching_module._analysis.cache_clear()
    hinted = ask_hint(table_after(guidance=guidance))
    assert bidding_help(hinted) == bidding_help(hinted) is not None
    (judged,) = act(hinted, hinted.help.hint.action, NOON).help.verdicts
    assert (judged.verdict.grade, searches.call_count) == (Grade.GOOD, 1)
    assert searches.call_args.args[-1] == {**hinted.table.setup.bots, hinted.seat: Level.CLUB}


def test_seeing_cards_cannot_be_undone():
    offered = table_after(before=WE_TRAIL)
    assert not can_undo(go_on(offered, NOON))
    assert not can_undo(act(offered, BLIND, NOON))
    assert undo(act(go_on(offered, NOON), 4, NOON), NOON).deal.actions == (LOOK,)
    assert not can_undo(played_out(table_after()))


def test_a_match_for_gold_has_no_undo():
    assert refusal(undo, act(table_after(for_gold=True), 4, NOON), NOON) is TableRefusal.NO_HELP_HERE


def test_while_the_kernel_warms_up_the_coach_stays_out_and_expert_bots_wait(monkeypatch):
    with monkeypatch.context() as cold:
        cold.setattr(searching_module, "is_ready", lambda: False)
        guided = table_after(guidance=Guidance.GUIDED)
        assert act(guided, 13, NOON).help.warning is None
        assert refusal(ask_hint, guided) is TableRefusal.WARMING_UP
        waiting = act(table_after(level=Level.EXPERT), 4, NOON)
        assert waiting.table.waits_for_bots
    assert len(advance(waiting.table, NOON).deal.bids) == 4


def test_a_teaching_match_explains_each_idea_once_on_chosen_deals():
    player = open_table(
        table_after(guidance=Guidance.GUIDED, teaching=True).table.setup, Seat.SOUTH, Guidance.GUIDED, NOON
    )
    assert player.deal.dealt[Seat.SOUTH] == sort_hand(
        chosen_hands(player.deal.rules, 1, Seat.SOUTH)[Seat.SOUTH]
    )
    ideas = []
    while not player.deal.score:
        ideas += filter(None, [player.help.idea])
        player = act(player, default_actions(player.view)[0], NOON)
        player = go_on(player, NOON) if player.help.warning else player
    assert len(ideas) == len(set(ideas)) > 3


def test_other_matches_are_shuffled():
    setup = table_after().table.setup
    first, second = (open_table(setup, Seat.SOUTH, Guidance.OFF, NOON) for _ in range(2))
    assert first.deal.dealt != second.deal.dealt


def test_a_match_left_alone_loses_one_turn_and_then_waits():
    player = table_after(clock=True)
    assert time_out(player, NOON + timedelta(seconds=59)) is None
    late = time_out(player, NOON + timedelta(seconds=60))
    assert late.deal.bids[Seat.SOUTH] == 1
    assert time_out(late, NOON + timedelta(days=1)) is None
    assert act(late, card("HA"), NOON).table.deadline == NOON + timedelta(seconds=60)


def test_a_move_made_in_place_of_the_clocks_is_the_persons_own():
    late = time_out(table_after(clock=True), NOON + timedelta(minutes=1))
    assert (late.help.timed_out, undo(late, NOON).help.timed_out) == ({0}, set())


def test_there_is_no_clock_unless_it_is_chosen():
    assert time_out(table_after(), NOON + timedelta(days=1)) is None


def test_the_default_moves():
    assert default_actions(table_after(before=WE_TRAIL).view) == (LOOK, 1)
    assert default_actions(table_after(BLIND, before=WE_TRAIL).view) == (Pass(),)
    assert {card("H2"), card("C2")} <= set(HANDS[Seat.SOUTH])
    assert default_actions(table_after(3).view) == (card("C2"),)
    returning = table_after(LOOK, 3, 3, BLIND, 3, Pass(hand("♠J ♣A")), before=WE_TRAIL)
    assert default_actions(returning.view) == (Pass(hand("♠J ♣A")),)


@pytest.mark.parametrize(
    ("result", "change"), [(None, -10), (Result.NS, 10), (Result.EW, -10), (Result.DRAW, 0)]
)
def test_the_winners_share_the_pot(result, change):
    assert gold_change(stake_from(100), Seat.SOUTH, result) == change


def test_an_empty_purse_still_plays_and_can_win():
    assert [gold_change(stake_from(0), Seat.WEST, result) for result in (Result.NS, Result.EW)] == [0, 20]
