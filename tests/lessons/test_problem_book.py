import pytest

from tutorial.lessons.problem_book import load_problem_book
from tutorial.lessons.source import ContentError
from tutorial.paths import CONTENT
from tutorial.spades import PRESETS, Rules

WORDS = '[new]\ntitle = "T"\nhints = ["Batı\'nın kozu", "b"]\nidea = "Doğu ♠A atar, Batı\'ya kalır."\n'


def book_with(folder, words):
    files = {
        "problems.txt": "new: ending | level 1 | theme ruffing | tempting SA | task make | deal x",
        "tr/problems/mirror.txt": (CONTENT / "tr/problems/mirror.txt").read_text("utf-8"),
        "tr/problems/new.toml": words,
    }
    (folder / "tr/problems").mkdir(parents=True)
    (folder / "tr/problems/new.toml").touch()
    return load_problem_book(folder, ["tr"], files.__getitem__)


def test_east_and_west_change_places_with_their_endings(tmp_path):
    book = book_with(tmp_path, WORDS)
    assert book.words("new", "tr", Rules()).idea == "Doğu ♠A atar, Batı'ya kalır."
    assert book.words("new", "tr", PRESETS["turkish"])[1:] == (
        ("Doğu'nun kozu", "b"),
        "Batı ♠A atar, Doğu'ya kalır.",
    )


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (WORDS.replace("Batı'ya", "Batı'ymış"), 'new.toml:1: add "Batı\'ymış" and its opposite'),
        (WORDS.replace(', "b"', ""), "two or more `hints`"),
        ("\n" + WORDS.replace("[new]", "[old]"), "new.toml:2: 'old' is not in problems.txt"),
        ("", "problems.txt:1: 'new' has no words in tr/problems/"),
    ],
)
def test_a_fault_in_the_words_names_its_place(tmp_path, words, fault):
    with pytest.raises(ContentError, match=fault):
        book_with(tmp_path, words)
