import io
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorial.cli.engine import MAX_LINE_BYTES, replies, reply_to
from tutorial.spades import PRESETS, Deal, Seat, parse_action, shuffled_hands

LINES = [
    json.loads(line)
    for file in sorted((Path(__file__).parents[1] / "vectors").glob("*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]
VECTORS = [line for line in LINES if "reply" in line]
ADVICE = [line for line in LINES if "good" in line]
LEVEL_SCORE = {"NS": {"points": 0, "bags": 0}, "EW": {"points": 0, "bags": 0}}
WINNER = b'{"op": "winner", "trick": ["H2", "HA", "S2", "H3"]}'


def ask(request):
    return json.loads(json.dumps(reply_to(json.dumps(request).encode())))


def move_request(deal, preset="standard", **changes):
    return {
        "op": "move",
        "rules": preset,
        "level": "club",
        "seed": 7,
        "seat": deal.turn,
        "dealer": deal.dealer,
        "hand": [str(card) for card in deal.hands[deal.turn]],
        "bids": dict(deal.bids),
        "plays": [str(card) for card in deal.cards_played],
        "before": LEVEL_SCORE,
        "deal_number": 1,
    } | changes


def fresh_deal(preset="standard"):
    return Deal.start(PRESETS[preset], Seat.WEST, shuffled_hands(Random(3), PRESETS[preset]))


def test_every_vector_gets_its_reply():
    assert len(VECTORS) == 878
    for vector in VECTORS:
        reply = ask(vector["request"])
        assert ("error" if "error" in reply else reply) == vector["reply"], vector["name"]


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize("vector", ADVICE, ids=lambda vector: vector["name"])
def test_the_bots_follow_the_advice_on_any_seed(vector, level):
    replies = [ask(vector["request"] | {"level": level, "seed": seed}) for seed in range(10)]
    assert {reply.get("card", reply.get("bid")) for reply in replies} <= set(vector["good"])


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_bot_plays_a_whole_deal_and_repeats_itself(level, preset):
    deal = fresh_deal(preset)
    while not deal.score:
        request = move_request(deal, preset, level=level)
        reply = ask(request)
        if len(deal.actions) % 10 == 0:
            assert ask(request) == reply
        deal = deal.apply(parse_action(str(reply["card" if deal.turn in deal.bids else "bid"]), deal.rules))


def test_a_bot_never_bids_blind_or_exchanges():
    rules = {"preset": "standard", "blind_nil": "always", "exchange": "trailing"}
    far_behind = LEVEL_SCORE | {"EW": {"points": 480, "bags": 0}}
    assert ask(move_request(fresh_deal(), rules, before=far_behind))["bid"] in range(14)
    assert "card" in ask(move_request(fresh_deal().apply(0, 3, 3, 3), rules, before=far_behind))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"seat": "S"}, "not the turn"),
        ({"bids": {"E": 3}}, "out of turn"),
        ({"level": "grandmaster"}, "level must be one of"),
        ({"seed": 2**31}, "seed"),
        ({"seed": True}, "seed"),
        ({"hand": ["SA"]}, "must hold 13"),
        ({"hand": ["SA", "SA"]}, "twice"),
        ({"plays": ["SA"]}, "before everyone had bid"),
        ({"rules": {"preset": "standard", "jokers": True}}, "not an option"),
        ({"before": {"NS": {"points": 0, "bags": 10}, "EW": {"points": 0, "bags": 0}}}, "bags"),
    ],
)
def test_an_impossible_move_request_is_refused_with_its_cause(changes, complaint):
    assert complaint in ask(move_request(fresh_deal(), **changes))["error"]


@pytest.mark.parametrize(
    "line",
    [b"", b"nonsense", b"[]", b"\xff\xfe", b"[" * 20_000, b"9" * 5000, b" " * 3 * MAX_LINE_BYTES + WINNER],
)
def test_a_bad_line_gets_one_error_and_the_next_is_served(line):
    error, answer = replies(io.BytesIO(line + b"\n" + WINNER))
    assert "error" in error
    assert answer == {"index": 2}


def test_a_line_of_exactly_the_limit_is_served():
    lines = WINNER.ljust(MAX_LINE_BYTES) + b"\r\n" + WINNER.ljust(MAX_LINE_BYTES + 1) + b"\n"
    served, refused = replies(io.BytesIO(lines))
    assert served == {"index": 2}
    assert "longer" in refused["error"]


ODD_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["SA", "N"]),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["N", "NS", "preset"]), inner)
    ),
    max_leaves=6,
)
ONE_OF_EACH = {vector["request"]["op"]: vector["request"] for vector in VECTORS if vector["reply"] != "error"}


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from([*ONE_OF_EACH.values(), move_request(fresh_deal())]), ODD_VALUES, st.data())
def test_no_odd_value_crashes_the_protocol(request, value, data):
    key = data.draw(st.sampled_from(sorted(request)))
    assert ask(request | {key: value}).keys() & {"error", "cards", "index", "bidders", "after", "bid", "bids"}


def test_the_command_answers_each_line_before_reading_the_next():
    command = [sys.executable, "-m", "tutorial", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(WINNER + b"\n")
        engine.stdin.flush()
        assert json.loads(engine.stdout.readline()) == {"index": 2}
        engine.stdin.close()
        assert engine.wait(timeout=30) == 0


def analyse_request(*bids, **changes):
    deal = Deal.start(PRESETS["standard"], Seat.NORTH, shuffled_hands(Random(1))).apply(*bids)
    request = move_request(deal, op="analyse", **changes)
    del request["level"]
    return deal.view(), request


def test_analyse_explains_every_legal_card_with_the_hint_first():
    view, request = analyse_request(3, 0, 4, 2, players={"N": "club"})
    reply = ask(request)
    actions = reply["actions"]
    assert sorted(each["action"] for each in actions) == sorted(map(str, view.legal_cards))
    assert (actions[0]["action"], actions[0]["loss"], actions[0]["grade"]) == (reply["hint"], 0, "good")
    assert [each["loss"] for each in actions] == sorted(each["loss"] for each in actions)
    assert all(each["why"] and set(each["nils"]) == {"S"} and 0 <= each["make"] <= 1 for each in actions)
    assert ask(request) == reply


def test_analyse_gives_two_opposing_nils_a_chance_each():
    nils = ask(analyse_request(3, 0, 4, 0)[1])["actions"][0]["nils"]
    assert set(nils) == {"N", "S"}
    assert nils["N"] != nils["S"]


def test_analyse_expects_a_contract_to_fare_better_against_beginners():
    def chance(**players):
        return ask(analyse_request(4, 3, 4, 2, players=players)[1])["actions"][0]["make"]

    assert chance(N="beginner", S="beginner") > chance(W="beginner")


def test_analyse_speaks_each_language_of_the_same_bids():
    replies = [ask(analyse_request(3, lang=lang)[1])["actions"] for lang in ("en", "tr", "hu")]
    assert len({actions[0]["why"] for actions in replies}) == 3
    assert len({tuple(each["action"] for each in actions) for actions in replies}) == 1
    by_bid = {each["action"]: each for each in replies[0]}
    assert (by_bid[13]["grade"], by_bid[13]["nils"], list(by_bid[0]["nils"])) == ("serious", {}, ["S"])


@pytest.mark.parametrize(
    "changes",
    [
        {"lang": "de"},
        {"lang": []},
        {"players": []},
        {"players": {"N": "wizard"}},
        {"players": {"E": "club"}},
        {"players": {"X": "club"}},
        {"seat": "W"},
    ],
)
def test_analyse_refuses_nonsense(changes):
    assert list(ask(analyse_request(**changes)[1])) == ["error"]
