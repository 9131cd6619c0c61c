import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.options import any_rules
from tutorial.bots import Level, choose
from tutorial.lessons.positions import parse_positions
from tutorial.lessons.questions import Pick, question_about
from tutorial.lessons.source import ContentError
from tutorial.lessons.walkthrough import Play, WalkthroughStep
from tutorial.paths import CONTENT
from tutorial.spades import PRESETS, Result, Rules, Seat, hand

FILES = sorted(CONTENT.glob("positions/*.txt"))
LINES = [line for file in FILES for line in file.read_text("utf-8").splitlines() if "|" in line]
BASICS = (CONTENT / "positions/basics.txt").read_text("utf-8").splitlines()
ADVICE = [line.partition(":")[0] for line in BASICS if ": advice" in line]


def position(text):
    return parse_positions("positions.txt", f"x: {text}")["x"]


def test_the_engine_gives_the_legal_cards_under_the_readers_rules():
    lead = position("legal | hand ♠A ♥4")
    assert lead.under(PRESETS["standard"]).legal == hand("♥4")
    assert lead.under(PRESETS["hungarian"]).legal == hand("♠A ♥4")


def test_counterclockwise_the_opponents_change_places_and_the_partners_do_not():
    trick = position("trick | leader W | cards ♥2 ♥A ♥3 ♥4")
    assert trick.under(PRESETS["standard"]).trick.seats == tuple("WNES")
    assert trick.under(PRESETS["turkish"]).trick.seats == tuple("ENWS")


def test_scores_can_be_relative_to_the_target():
    exactly = position("end | totals target target-70")
    assert exactly.under(Rules(target=250)).result is Result.NS
    assert exactly.under(Rules(target=250, must_pass=True)).result is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("poker | cards ♠A", "none of the kinds"),
        ("trick | leader W", "needs the field 'cards'"),
        ("hand | cards ♠A | winner N", "no field 'winner'"),
        ("hand | cards ♠A ♠A", "twice"),
        ("trick | leader W | cards ♥2 ♥3", "four cards"),
        ("legal | hand ♥2 | trick ♥2", "twice"),
        ("score | bids N3 E3 S3 W3 | tricks N3 E3 S3 W3", "add up to 13"),
        ("bids | bids N0 E3 S0 W3", "partner bid nil"),
        ("end | totals floor 0", "with floor=set"),
        ("advice | hand ♠AKQJT98765432 | best ♠A", "wrong moment"),
    ],
)
def test_an_impossible_position_is_refused_with_its_line(text, complaint):
    with pytest.raises(ContentError, match=rf"^positions\.txt:3: .*{complaint}"):
        parse_positions("positions.txt", f"# A comment\n\nx: {text}")


@settings(max_examples=150)
@given(st.sampled_from(LINES), st.data())
def test_a_damaged_line_is_read_or_refused_and_never_crashes(line, data):
    words = line.split(" ")
    others = st.sampled_from(" ".join(LINES).split(" ")) | st.text(max_size=4)
    for _ in range(data.draw(st.integers(1, 3))):
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(others)
    try:
        parse_positions("positions.txt", " ".join(words))
    except ContentError as error:
        assert error.place.file == "positions.txt"  # noqa: PT017


@settings(max_examples=25)
@given(any_rules(), st.integers(0, 4))
def test_every_exercise_can_be_answered_under_any_house_rules(library, rules, share):
    """Each set of rules meets all the basic positions, and a fifth of the later ones."""
    for number, each in enumerate(library.positions.values()):
        if number % 5 != share and each.line.place.file != "positions/basics.txt":
            continue
        diagram = each.under(rules)
        if each.kind not in ("hand", "deal"):
            question = question_about(diagram)
            assert question.grade(
                question.accepted[:1] if isinstance(question, Pick) else question.solution
            ).right


@pytest.mark.parametrize("name", ADVICE)
def test_the_club_bot_follows_the_advice_to_beginners(library, name):
    for rules in PRESETS.values():
        advice = library.positions[name].under(rules)
        assert choose(Level.CLUB, advice.view, seed=0) == advice.best[0]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_walkthrough_goes_trick_by_trick_and_shows_a_ruff_and_a_discard(library, preset):
    diagram = library.positions["whole-deal"].under(PRESETS[preset])
    steps = [diagram.step(number) for number in range(WalkthroughStep.last + 1)]
    assert [len(step.deal.hands[Seat.SOUTH]) for step in steps] == [13, *range(13, -1, -1), 0]
    assert {Play.RUFF, Play.DISCARD} <= {play for step in steps if step.trick for _, _, play in step.plays}
    assert sum(step.breaks_spades for step in steps if step.trick) == PRESETS[preset].break_spades
    assert steps[-1].deal.score


@pytest.mark.parametrize("preset", PRESETS)
def test_each_deal_of_the_paper_sheet_starts_where_the_last_one_ended(library, preset):
    deals = (library.positions[f"paper-{n}"].under(PRESETS[preset]) for n in ("first", "second", "third"))
    first, second, third = (deal.score.teams[deal.seat.team] for deal in deals)
    assert (second.before, third.before) == (first.after, second.after)
    assert second.after.points < 0
    assert second.after.bags != abs(second.after.points) % 10
