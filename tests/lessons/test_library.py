import pytest

from tutorial.lessons.course import CourseProgress
from tutorial.lessons.library import load_library
from tutorial.lessons.source import ContentError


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
        (["first-match"], ["first-match"], "full", "first-trick"),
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
