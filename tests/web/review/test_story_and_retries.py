from tests.support.review import overbid_and_play_out
from tutorial.table import retry, searching


def test_the_review_tells_the_deals_story(table, visitor):
    story = visitor.follow("#review-deal").one("#story").text
    assert "A set decided this deal: your team" in story
    in_play = "Trick" in visitor.page.select(".decisions h3")[0].text
    assert f"Your costliest mistake was in the {'play' if in_play else 'bidding'}" in story


def test_the_expert_plays_the_learners_cards_on_request(sit_down, visitor, new_visitor, monkeypatch):
    overbid_and_play_out(sit_down())
    review = visitor.follow("#review-deal")
    retry._expert_choice.cache_clear()
    with monkeypatch.context() as cold:
        cold.setattr(searching, "is_ready", lambda: False)
        assert visitor.follow("#expert").status == 503
    page = visitor.get(review.one("#expert")["href"])
    yours, experts = (cell.text for cell in page.select("#comparison tbody tr:first-child td"))
    assert yours == "8" != experts
    assert new_visitor().get(page.url).status == 404


def test_an_exchange_can_be_tried_again(sit_down, visitor):
    table = sit_down()
    for _ in range(6):
        if table.page.select("button[name=bid][value=blind]"):
            break
        overbid_and_play_out(table)
        table.step()
    table.press("bid", "blind")
    table.play_until("#deal-score")
    review = visitor.follow("#review-deal").url.partition("#")[0]
    pages = (visitor.get(f"{review}/again/{index}") for index in range(4, 12))
    asked = next(page for page in pages if page.select("input[name=pass]"))
    first, second, *_ = (box["value"] for box in asked.select("input[name=pass]"))

    assert visitor.get(f"{asked.url}?exchange=1").select("#retry .notice.bad")
    refused = visitor.get(f"{asked.url}?exchange=1&pass={first}")
    assert refused.select("#retry .notice.bad")
    assert refused.one("input[checked]")["value"] == first
    assert visitor.get(f"{asked.url}?exchange=1&pass=zz").status == 400
    assert visitor.press("answer", "pass", page=asked).select("#verdict")
    assert visitor.get(f"{asked.url}?exchange=1&pass={first}&pass={second}").select("#verdict")
    while visitor.page.select("button[name=answer]"):
        visitor.submit("button[name=answer]:not([aria-disabled])", htmx=True)
    assert "In the match:" in visitor.page.text
