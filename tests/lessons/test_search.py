from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.lessons.search import MAX_HITS, Index, SearchEntry, build_index
from tutorial.spades import PRESETS


@pytest.fixture(scope="module")
def search(library):
    @cache
    def index(language, preset):
        return build_index(library, language, PRESETS[preset], lambda value, signed: str(value), {})

    return lambda language, query, preset="standard": index(language, preset).search(query)


def places(hits):
    return [f"{hit.entry.slug}#{hit.entry.anchor}" for hit in hits]


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("tr", ["kagit", "KÂĞIT", "kâğıt"]),
        ("tr", ["ihale", "İHALE", "IHALE"]),
        ("hu", ["utes", "ütés", "ÜTÉS"]),
    ],
)
def test_accents_and_capitals_make_no_difference(search, language, spellings):
    first, *others = (places(search(language, spelling)) for spelling in spellings)
    assert first
    assert others == [first, first]


def test_a_stem_finds_its_longer_forms_and_the_other_way_round(search):
    assert "scoring#bags" in places(search("tr", "torba"))  # headed Torbalar
    assert "glossary#bag" in places(search("tr", "torbalar"))  # headed Torba


def test_the_exact_spelling_comes_first():
    index = Index((SearchEntry(word, None, "", "", f"a {word}"), "") for word in ("kor", "kör", "kőr"))
    assert [index.search(word)[0].entry.slug for word in ("kőr", "kör", "kor")] == ["kőr", "kör", "kor"]


@pytest.mark.parametrize(
    ("language", "query", "place"),
    [
        ("en", "do I have to trump", "faq#forced-trump"),
        ("en", "tenth bag", "scoring#bag-penalty"),
        ("en", "failed nil tricks", "scoring#failed-nil"),
        ("en", "can i lead spades", "faq#early-spade"),
        ("en", "renege", "faq#revoke"),
        ("en", "tie", "faq#level-finish"),
        ("en", "sandbags", "glossary#bag"),
        ("tr", "koz atmak zorunda mıyım", "faq#forced-trump"),
        ("tr", "onuncu torba", "scoring#bag-penalty"),
        ("tr", "kor nil", "nil#blind-nil"),
        ("tr", "bag", "glossary#bag"),
        ("hu", "adukenyszer", "tricks#no-need-to-trump"),
        ("hu", "tizedik zsák", "scoring#bag-penalty"),
        ("hu", "nil", "glossary#nil"),
    ],
)
def test_a_question_from_the_table_finds_its_heading_among_the_first_three(search, language, query, place):
    assert place in places(search(language, query))[:3]


def test_the_answer_shown_is_the_one_for_the_readers_rules(search):
    def answer(preset):
        return next(
            hit.entry.text
            for hit in search("en", "lead a spade", preset)
            if hit.entry.anchor == "early-spade"
        )

    assert answer("standard").startswith("Not until")
    assert answer("hungarian").startswith("Yes")


def test_nonsense_finds_nothing(search):
    assert search("en", "xyzzy") == search("en", "?!") == []


@given(st.text(max_size=30))
def test_any_query_gets_a_short_list(search, query):
    assert len(search("tr", query)) <= MAX_HITS


@pytest.mark.parametrize(
    ("language", "queries", "place"),
    [
        ("hu", ["bukott nulla", "sikertelen nulla", "elrontott nulla", "nulla bukás"], "scoring#failed-nil"),
        ("tr", ["batan nil", "başarısız nil", "nil bozuldu"], "scoring#failed-nil"),
        ("en", ["busted nil", "missed nil"], "scoring#failed-nil"),
        ("hu", ["bukott vállalás", "sikertelen licit"], "scoring#contract-missed"),
        ("tr", ["batan teklif"], "scoring#contract-missed"),
        ("en", ["lost contract", "failed contract"], "scoring#contract-missed"),
        ("en", ["swap cards"], "nil#exchange"),
    ],
)
def test_other_words_for_the_same_thing_find_it_first(search, language, queries, place):
    told = [name for name, rules in PRESETS.items() if rules.nil or "nil" not in place]
    for preset in told if place != "nil#exchange" else ["standard"]:
        assert [places(search(language, query, preset))[0] for query in queries] == [place] * len(queries)


def test_a_word_finds_its_compounds_and_not_a_word_that_only_starts_alike():
    index = Index((SearchEntry(word, None, "", "", word), "") for word in ("sikén", "adukényszer", "sinek"))
    found = [[hit.entry.slug for hit in index.search(word)] for word in ("sikertelen", "kényszer", "sineği")]
    assert found == [[], ["adukényszer"], ["sinek"]]


NAMES = {
    "options#jokers": ("big joker", "büyük joker", "dzsóker"),
    "options#deuces": ("deuces", "büyük ikililer", "kettes adu"),
    "options#board": ("board", "en düşük hedef", "legkisebb vállalás"),
    "options#ten-for-200": ("10 for 200", "on ele 200", "10 for 200"),
    "options#mirror": ("mirror", "ayna", "tükör"),
    "options#whiz": ("whiz", "whiz", "wiz"),
    "options#suicide": ("suicide", "intihar", "suicide"),
    "options#words": ("books", "book", "cut"),
    "glossary#ruff": ("cut", "koz çakmak", "lopás"),
    "glossary#bag": ("sandbag", "torba", "zsák"),
    "other-ways#solo": ("cutthroat", "tekli", "egyéni"),
    "other-ways#three-players": ("3 players", "üç kişilik", "hárman"),
    "other-ways#two-players": ("two players", "iki kişilik", "ketten"),
    "other-ways#blind-six": ("blind six", "kör altı", "vak hatos"),
    "other-ways#boston": ("Boston", "şlem", "durchmars"),
    "other-ways#misdeal": ("misdeal", "kozsuz", "újraosztás"),
    "other-ways#renege": ("renege", "rönons", "renonsz"),
}


@pytest.mark.parametrize("preset", ["standard", "jokers"])
@pytest.mark.parametrize("place", NAMES)
def test_a_custom_is_found_by_the_name_that_people_use(search, place, preset):
    for language, query in zip(("en", "tr", "hu"), NAMES[place], strict=True):
        assert place in places(search(language, query, preset))[:3], query
