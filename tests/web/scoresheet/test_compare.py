import json
from pathlib import Path

import pytest

from tests.support.scoresheet import figures
from tutorial.spades import Rules
from tutorial.spades.notation import rules_text

WORKED = Path(__file__).parents[2] / "vectors" / "worked.jsonl"
CASES = [json.loads(line) for line in WORKED.read_text(encoding="utf-8").splitlines()]


def number(cell):
    return int(cell.text.replace("−", "-"))


@pytest.mark.parametrize("case", [c for c in CASES if c["request"]["op"] == "score"], ids=lambda c: c["name"])
def test_a_worked_case_comes_out_right_through_the_form(visitor, case):
    request = case["request"]
    rules = rules_text(Rules.from_json(request["rules"]))
    fields = {"deal": request["deal_number"]}
    for seat, bid in request["bids"].items():
        fields[f"blind-{seat}" if bid == "blind" else f"bid-{seat}"] = bid
        fields[f"tricks-{seat}"] = request["tricks"][seat]
    for team, total in request["before"].items():
        fields |= {f"points-{team}": total["points"], f"bags-{team}": total["bags"]}

    visitor.get(f"/en/scoresheet/one-deal?rules={rules}")
    page = visitor.submit("#one-deal", fields)

    panel = f"[data-rules='{rules}']"
    if case["reply"] == "error":
        assert page.select(f"#problems, {panel} .notice.bad")
        assert not page.select(f"{panel} table")
        return
    after = {
        team: {
            "points": number(page.one(f"{panel} [data-total={team}]")),
            "bags": number(page.one(f"{panel} [data-bags={team}]")),
        }
        for team in ("NS", "EW")
    }
    result = next((found["data-result"] for found in page.select(f"{panel} [data-result]")), None)
    assert {"after": after, "result": result} == case["reply"]


@pytest.mark.parametrize("typed", ["−48", "–48", "- 48", " -48 "])
def test_the_presets_stand_side_by_side_and_bags_follow_from_the_points(visitor, typed):
    visitor.get("/tr/scoresheet/one-deal")
    fields = {**figures("bid", "0 2 8 3"), **figures("tricks", "1 2 7 _"), "points-NS": typed}
    as_a_sum = visitor.submit("#one-deal", fields).one("#meant-NS input")["value"]
    page = visitor.submit("#one-deal", {"meant-NS": as_a_sum})
    assert [number(cell) for cell in page.select("#comparison tbody td")] == [-179, -179, -20, 50, 50, 50]
    assert [number(cell) for cell in page.select("[data-total=NS]")] == [-227, -227, -68]
    assert [number(cell) for cell in page.select("[data-bags=NS]")] == [3, 3, 2]
