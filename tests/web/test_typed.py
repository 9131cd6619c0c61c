import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.web.ui.fields import read_number


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((text, -50) for text in ("-50", "−50", "–50", "- 50", "\u200e-50", "－５０")),
        *((text, 72) for text in ("+72", " 72 ", "072", "72\u00a0")),
        *((text, 1000) for text in ("1000", "1.000", "1,000", "1 000", "1\u202f000")),
    ],
)
def test_a_number_is_read_as_meant(typed, meant):
    assert read_number(typed) == meant


@pytest.mark.parametrize("typed", [None, "", "-", "--5", "7,5", "7.50", "1e3", "1_0", "5 0", "x", "9" * 5000])
def test_anything_else_is_not_guessed_at(typed):
    assert read_number(typed) is None


@given(st.text())
def test_no_text_gives_a_huge_number_or_a_crash(typed):
    assert abs(read_number(typed) or 0) < 10**9
