import pytest

from tutorial.coach.chances import Stake
from tutorial.spades import Rules, parse_action
from tutorial.web.ui.reading.reader import library
from tutorial.web.wording.coach.lessons import lesson_for


@pytest.mark.parametrize(
    ("position", "mistake", "stake", "lesson"),
    [
        ("count-honours", "7", Stake.CONTRACT, "counting-a-hand"),
        ("count-honours", "0", Stake.RASH_NIL, "nil-hands"),
        ("bid-after-high", "4", Stake.CONTRACT, "bidding-by-seat"),
        ("bid-past-them", "3", Stake.MATCH, "bidding-to-the-score"),
        ("lead-top", "HK", Stake.CONTRACT, "opening-leads"),
        ("third-high", "C2", Stake.CONTRACT, "second-and-third"),
        ("cheap-ruff", "SA", Stake.SET, "ruffing"),
        ("marked-finesse", "SA", Stake.CONTRACT, "finesses"),
        ("ruff-is-waiting", "HA", Stake.CONTRACT, "drawing-trumps"),
        ("duck-high", "H3", Stake.OWN_NIL, "making-nil"),
        ("cover-nil", "D3", Stake.PARTNERS_NIL, "covering-nil"),
        ("attack-nil", "CQ", Stake.THEIR_NIL, "breaking-nil"),
        ("dodge-bag", "HQ", Stake.BAG_PENALTY, "set-or-bags"),
        ("go-for-set", "H2", Stake.MATCH, "playing-for-the-match"),
    ],
)
def test_a_mistake_points_to_the_lesson_on_its_idea(position, mistake, stake, lesson):
    advice = library().positions[position].under(Rules())
    assert lesson_for(advice.view, parse_action(mistake, advice.rules), advice.best[0], stake) == lesson
    assert lesson in library().outline.lessons
