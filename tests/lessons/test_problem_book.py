import pytest

from tutorial.lessons.library import load_library
from tutorial.lessons.source import ContentError
from tutorial.spades import PRESETS, Rules

WORDS = '[new]\ntitle = "T"\nhints = ["Batı\'nın kozu", "b"]\nidea = "Doğu ♠A atar, Batı\'ya kalır."\n'


def book_with(draft, words, line="ending | level 1 | theme ruffing | tempting SA | task make | deal x"):
    with (draft / "problems.txt").open("a", encoding="utf-8") as file:
        file.write(f"new: {line}\n")
    (draft / "tr/problems/new.toml").write_text(words, encoding="utf-8")
    return load_library(draft, ["tr"]).problems


def test_east_and_west_change_places_with_their_endings(draft):
    book = book_with(draft, WORDS)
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
    ],
)
def test_a_fault_in_the_words_names_its_place(draft, words, fault):
    with pytest.raises(ContentError, match=fault):
        book_with(draft, words)
