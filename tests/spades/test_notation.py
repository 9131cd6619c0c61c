import re
from contextlib import suppress
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.random_deals import any_action, any_start
from tutorial.spades import (
    BLIND,
    LOOK,
    PRESETS,
    Deal,
    Pass,
    Phase,
    Seat,
    Team,
    Total,
    View,
    hand,
    shuffled_hands,
)
from tutorial.spades.notation import (
    Fault,
    NotationError,
    actions_added,
    deal_text,
    read_deal,
    read_rules,
    read_view,
    rules_text,
    view_text,
)

MANUAL = Path(__file__).parents[2] / "docs" / "notation.md"
STANDARD = PRESETS["standard"]
HANDS = "AKQJT98765432..._.AKQJT98765432.._..AKQJT98765432._...AKQJT98765432"
DEAL = f"{HANDS}~blind.1.look.4.2.pass:SA:S2.pass:D3:SA~W~-48.2_120.0~3"
VIEW = "S~2..AKQJT9876542.~S~blind.1.4.2~N.S~-~D3.SA~SA.S2~-~W~-48.2_120.0~3"


def moments(seed):
    random = Random(seed)
    deal = any_start(random)
    yield deal
    while deal.phase is not Phase.OVER:
        declines = deal.phase is Phase.PASSING and random.random() < 0.3
        deal = deal.apply(Pass() if declines else any_action(deal.view(), random))
        yield deal


def assert_round_trips(deal, seats):
    assert read_deal(deal.rules, deal_text(deal)) == deal
    assert quote(deal_text(deal), safe=":") == deal_text(deal)
    for view in map(deal.view, seats):
        assert read_view(deal.rules, view_text(view)) == view
        assert quote(view_text(view), safe="") == view_text(view)


def test_every_moment_before_the_play_round_trips_for_every_seat():
    phases, declined = set(), False
    for seed in range(80):
        for deal in moments(seed):
            assert_round_trips(deal, Seat)
            phases.add(deal.phase)
            declined = declined or bool(deal.declined)
            if deal.tricks:
                break
    assert phases == set(Phase) - {Phase.OVER}
    assert declined


@pytest.mark.parametrize("seed", range(6))
def test_every_moment_of_a_deal_round_trips(seed):
    for deal in moments(seed):
        assert_round_trips(deal, [deal.turn, deal.turn.left])


def test_a_deal_and_a_view_keep_their_spelling():
    hands = {seat: hand(f"{suit}AKQJT98765432") for seat, suit in zip(Seat, "SHDC", strict=True)}
    start = Deal.start(STANDARD, Seat.WEST, hands, {Team.NS: Total(-48, 2), Team.EW: Total(120, 0)}, 3)
    deal = start.apply(BLIND, 1, LOOK, 4, 2, Pass(hand("SA2")), Pass(hand("D3 SA")))
    assert deal_text(deal) == DEAL
    assert view_text(deal.view(Seat.SOUTH)) == VIEW
    assert view_text(start.view()) == "N~...~-~-~-~-~-~-~-~W~-48.2_120.0~3"


def test_a_view_built_from_a_history_round_trips():
    view = View.from_history(
        STANDARD, seat=Seat.EAST, dealer=Seat.WEST, hand=hand("SAK32 HT98 D765 CQJ4"), bids={Seat.NORTH: 3}
    )
    assert read_view(STANDARD, view_text(view)) == view


@pytest.mark.parametrize(
    ("read", "text", "fault"),
    [
        (read_deal, "", Fault.FIELDS),
        (read_deal, VIEW, Fault.FIELDS),
        (read_deal, DEAL.replace("~W~", "~X~"), Fault.SEAT),
        (read_deal, DEAL.replace("AKQ", "AK1", 1), Fault.CARDS),
        (read_deal, DEAL.replace("_...AKQJT98765432", ""), Fault.CARDS),
        (read_deal, DEAL.replace("look", "14"), Fault.ACTION),
        (read_deal, DEAL.replace("-48.2", "-48.10"), Fault.TOTALS),
        (read_deal, DEAL + "00", Fault.DEAL_NUMBER),
        (read_deal, DEAL.replace("-48.2", "50.0"), Fault.ILLEGAL),
        (read_deal, DEAL.replace("AKQ", "AKK", 1), Fault.IMPOSSIBLE),
        (read_view, VIEW.replace("N.S", "N.Q"), Fault.SEAT),
        (read_view, VIEW.replace("blind", "SA"), Fault.ACTION),
        (read_view, VIEW.replace("-48.2", "50.0"), Fault.ILLEGAL),
        (read_view, VIEW.replace("4.2~", "4.2.2~"), Fault.IMPOSSIBLE),
        (read_view, VIEW.replace("N.S", "E.W"), Fault.IMPOSSIBLE),
        (read_view, VIEW.replace("D3.SA", "D3"), Fault.IMPOSSIBLE),
        (read_view, VIEW.replace("AKQ", "AK"), Fault.IMPOSSIBLE),
        (read_view, VIEW.replace("~-~W", "~S2~W"), Fault.IMPOSSIBLE),
    ],
)
def test_a_bad_text_names_its_fault(read, text, fault):
    with pytest.raises(NotationError) as refusal:
        read(STANDARD, text)
    assert refusal.value.fault is fault


@given(
    st.sampled_from([(read_deal, deal_text, DEAL), (read_view, view_text, VIEW)]),
    st.integers(0, len(DEAL)),
    st.integers(0, 6),
    st.text("~._-:SNA20", max_size=3) | st.text(max_size=2),
)
def test_a_damaged_text_is_refused_or_means_something(notation, at, lost, added):
    read, write, text = notation
    with suppress(NotationError):
        meaning = read(STANDARD, text[:at] + added + text[at + lost :])
        assert read(STANDARD, write(meaning)) == meaning


def test_the_manuals_examples_agree():
    rules, deal, view = re.findall(r"```text\n(.*)\n", MANUAL.read_text("utf-8"))
    assert rules_text(read_rules(rules)) == rules
    assert read_deal(STANDARD, deal).view(Seat.SOUTH) == read_view(STANDARD, view)


def test_the_actions_added_to_a_deals_text_are_found_only_if_it_goes_on_from_there():
    rules = PRESETS["standard"]
    start, other = (Deal.start(rules, Seat.NORTH, shuffled_hands(Random(seed))) for seed in (1, 2))
    earlier = deal_text(start.apply(1))
    assert actions_added(rules, earlier, deal_text(start.apply(1, 4, 0))) == [4, 0]
    for unrelated in start, start.apply(1), start.apply(12, 4), other.apply(1, 4):
        assert actions_added(rules, earlier, deal_text(unrelated)) is None
