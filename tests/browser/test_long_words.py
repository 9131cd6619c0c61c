import pytest

from tests.support.chromium import assert_no_overflow, broken_words

ONE_DEAL = "bid-N=blind&bid-E=4&bid-S=0&bid-W=4&tricks-N=0&tricks-E=5&tricks-S=1"


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
def test_the_narrowest_columns_cut_no_word_in_two(phone, language):
    for path in ("rules/variants/", f"scoresheet/one-deal?{ONE_DEAL}&rules=standard,blind_nil:always"):
        phone.goto(f"/{language}/{path}")
        for width in (360, 320):
            phone.set_viewport_size({"width": width, "height": 740})
            assert not broken_words(phone)
        assert_no_overflow(phone)


def test_a_seats_plate_stays_clear_of_the_trick_in_a_lessons_question(phone):
    phone.goto("/hu/course/opening-leads/")
    left, trick, right = (
        phone.locator(f"#quiz {part}").bounding_box() for part in (".left .plate", ".trick", ".right .plate")
    )
    assert left["x"] + left["width"] <= trick["x"]
    assert trick["x"] + trick["width"] <= right["x"]


def test_on_a_phone_each_value_of_the_presets_comes_once_with_those_that_have_it(phone):
    phone.goto("/en/rules/variants/?rules=turkish")
    cells = phone.locator(".presets [data-option=direction] td:visible").all()
    assert [(cell.get_attribute("data-presets"), cell.inner_text()) for cell in cells] == [
        ("Standard, Hungarian table, Jokers table", "Clockwise"),
        ("Turkish table", "Counterclockwise"),
    ]
    assert phone.locator(".presets [data-option=direction] .in-use").inner_text() == "Counterclockwise"
