import pytest

from tutorial.lessons.course import CourseProgress
from tutorial.lessons.library import load_library
from tutorial.lessons.source import ContentError
from tutorial.spades import Rules


def edit(path, old, new):
    """Returns the number of the line that changed."""
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("tr/rules/nil.md", "{#cover}", "{#koruma}", "expected `## {#cover}`, as in en/rules/nil.md"),
        ("tr/rules/glossary.md", "### ", "## ", "expected `### {#suit}`"),
        ("tr/rules/aim.md", "show small-trump", "show overruff", "expected `show small-trump`"),
        ("en/rules/nil.md", "scoring#failed-nil", "scoring#gone", "no page or heading"),
        (
            "tr/course/deal-last.md",
            "::: try deal-last-6",
            "::: try deal-long-2",
            "expected `try deal-last-6`",
        ),
        ("outline.txt", "quiz | full", "quiz | batak", "'batak' is not defined"),
        ("outline.txt", "full: stage", "full: level", "holds only"),
        ("outline.txt", "drill scoring", "drill juggling", "'juggling' is not defined"),
        ("outline.txt", "lessons from-batak", "lessons from-bridge", "'from-bridge' is not defined"),
    ],
)
def test_files_that_disagree_are_refused_with_the_line(draft, file, old, new, complaint):
    line = edit(draft / file, old, new)
    with pytest.raises(ContentError) as caught:
        load_library(draft, ["en", "tr"])
    assert caught.value.place == (file, line)
    assert complaint in str(caught.value)


def test_a_position_has_one_name_in_all_the_files(draft):
    (draft / "positions/more.txt").write_text("cover: hand | cards SA")
    with pytest.raises(
        ContentError, match=r"positions/more\.txt:1: 'cover' is also in positions/basics\.txt"
    ):
        load_library(draft, ["en"])


def test_a_missing_translation_is_named(draft):
    (draft / "hu/course/bags.md").unlink()
    with pytest.raises(ContentError, match=r"hu/course/bags\.md:1: this file is missing"):
        load_library(draft, ["hu"])


def test_every_page_of_rules_has_an_exercise_and_a_drill(library):
    for slug, page in library.books["en"].pages.items():
        if slug not in ("glossary", "sheet"):
            assert page.exercises, slug
            assert library.outline.drill_of_page[slug], slug


def test_there_are_at_least_fifteen_questions(library):
    assert len(library.books["en"].pages["faq"].sections) >= 15


@pytest.mark.parametrize(
    ("visited", "finished", "track", "next_lesson"),
    [
        ([], [], "full", "first-trick"),
        (["first-trick"], [], "full", "first-trick"),
        (["first-trick"], ["first-trick"], "full", "follow-suit"),
        (["the-score"], ["the-score"], "full", "bags"),
        (["first-match"], ["first-match"], "full", "test-basics"),
        (["test-basics"], ["test-basics"], "full", "first-trick"),
        (["bags", "from-batak"], ["bags", "from-batak"], "batak", "no-tricks"),
        (["from-rikiki", "trumps"], ["from-rikiki"], "rikiki", "bags"),
        (["trumps", "from-rikiki"], ["from-rikiki"], "full", "trumps"),
        (["first-match", "from-batak"], ["from-batak", "bags", "no-tricks", "first-match"], "batak", None),
        (["a-lesson-since-removed"], ["a-lesson-since-removed"], "full", "first-trick"),
    ],
)
def test_the_course_continues_where_the_learner_left_it(library, visited, finished, track, next_lesson):
    standing = CourseProgress(library.outline, visited, dict.fromkeys(finished, 1))
    assert (standing.track, standing.next_lesson) == (track, next_lesson)


@pytest.mark.parametrize("track", ["full", "batak", "rikiki"])
def test_every_way_through_the_first_stage_leads_to_the_first_unfinished_stage(library, track):
    tracks = library.outline.tracks
    standing = CourseProgress(library.outline, ["first-match"], dict.fromkeys(tracks[track], 1), track)
    assert standing.onward().next_lesson == standing.after(tracks[track][-1]) == "dealing"
    standing.best.update(dict.fromkeys(tracks["at-the-table"], 1))
    assert standing.onward().next_lesson == "counting-a-hand"
    standing.best.update(dict.fromkeys(library.outline.lessons, 1))
    assert standing.onward().next_lesson is None


def test_a_commented_deal_tells_every_trick_once_and_none_before_its_question(library):
    for slug in library.outline.tracks["whole-deals"]:
        told = []
        for exercise in library.books["en"].lessons[slug].exercises.values():
            assert len(exercise.position.under(Rules()).view.finished_tricks) == len(told), exercise.place
            told += exercise.commentary
        assert told == list(range(1, 14)), slug


def test_a_test_or_the_placement_quiz_asks_only_what_no_other_page_shows(library):
    documents = library.books["en"].documents
    uses = [name for document in documents for name in (*document.examples, *document.exercises)]
    for slug in (*(library.outline.tracks[stage][-1] for stage in library.outline.stages[:-1]), "placement"):
        assert {uses.count(name) for name in library.books["en"].lessons[slug].exercises} == {1}, slug
