"""What release 1 made public keeps working. Additions are welcome."""

import json
import subprocess
import sys
from functools import reduce

import pytest

from tests.release1 import outside
from tutorial import spades
from tutorial.web import create_app

RELEASE = outside.recorded("interface")


def test_every_route_remains(upgraded):
    assert set(RELEASE["routes"]) <= set(outside.routes(upgraded))


@pytest.mark.parametrize("command", RELEASE["flags"])
def test_a_command_keeps_its_flags(command):
    assert set(RELEASE["flags"][command]) <= set(outside.flags(command))


def test_every_setting_is_accepted(tmp_path):
    app = create_app(
        settings={
            **outside.SETTINGS,
            "DATA_DIR": tmp_path,
            "DATABASE_URL": f"sqlite:///{tmp_path / 'named.sqlite3'}",
            "TRUSTED_HOSTS": "localhost, spades.example.org",
            "PROXIES": 1,
            "HTMX_CDN": "off",
            "HTMX_FILE": tmp_path / "htmx.js",
        }
    )
    assert app.test_client().get("/healthz").status_code == 200
    assert (tmp_path / "named.sqlite3").exists()


def test_the_engine_command_gives_the_same_replies():
    lines = "".join(f"{json.dumps(each['request'])}\n" for each in RELEASE["engine"])
    replies = subprocess.check_output([sys.executable, "-m", "tutorial", "engine"], input=lines, text=True)
    for each, reply in zip(RELEASE["engine"], replies.splitlines(), strict=True):
        assert each["reply"].items() <= json.loads(reply).items()


def test_every_name_and_member_remains():
    assert set(RELEASE["names"]) <= set(spades.__all__) <= set(dir(spades))
    for name, members in RELEASE["members"].items():
        assert set(members) <= set(outside.members(getattr(spades, name))), name
    for name, values in RELEASE["enums"].items():
        assert values.items() <= {each.name: each.value for each in getattr(spades, name)}.items()


def test_every_call_that_was_valid_still_is():
    for name, before in RELEASE["signatures"].items():
        now = outside.parameters(reduce(getattr, name.split("."), spades))
        by_name = {each[0]: (place, *each[1:]) for place, each in enumerate(now)}
        for place, (parameter, kind, default) in enumerate(before):
            assert parameter in by_name, name
            new_place, new_kind, new_default = by_name.pop(parameter)
            assert kind == "KEYWORD_ONLY" or (new_place, new_kind) == (place, kind), (name, parameter)
            assert default in (None, new_default), (name, parameter)
        assert all(default or kind.startswith("VAR_") for _, kind, default in by_name.values()), name


def test_the_presets_keep_their_options():
    for name, options in RELEASE["presets"].items():
        assert options.items() <= spades.PRESETS[name].to_json().items()
        assert spades.Rules(**options) == spades.Rules.from_json(options) == spades.PRESETS[name]


def test_the_engine_gives_the_same_values_and_errors():
    assert {each: outside.evaluate(each) for each in RELEASE["expressions"]} == RELEASE["expressions"]


@pytest.mark.parametrize("played", RELEASE["matches"], ids=lambda played: played["rules"]["preset"])
def test_a_match_takes_the_same_course(played):
    log = [
        spades.DealLog(
            {spades.Seat(seat): spades.hand(held) for seat, held in hands.items()},
            tuple(map(spades.parse_action, actions.split())),
        )
        for hands, actions in played["log"]
    ]
    match = spades.Match.replay(spades.Rules.from_json(played["rules"]), spades.Seat.EAST, log)
    assert (list(outside.course_of(match)), str(match.result)) == (played["course"], played["result"])


@pytest.mark.parametrize("link", RELEASE["rules links"])
def test_a_rules_link_gives_a_newcomer_its_rules(upgraded, link):
    newcomer = outside.browser(upgraded)
    assert newcomer.get("/", query_string={"rules": link}).status == 200
    chosen = outside.chosen_rules(newcomer.get("/tr/house-rules/"))
    assert RELEASE["rules links"][link].items() <= chosen.items()


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
def test_the_rules_pages_keep_their_addresses_and_anchors(upgraded, language):
    reader = outside.browser(upgraded)
    for path, anchors in RELEASE["rules pages"].items():
        page = reader.get(f"/{language}{path}?rules=standard")
        assert page.status == 200, path
        assert [anchor for anchor in anchors if f'id="{anchor}"' not in page.html] == [], path
