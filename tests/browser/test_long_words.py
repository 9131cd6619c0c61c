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
