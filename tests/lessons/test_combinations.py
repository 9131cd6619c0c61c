"""What the content says under every pair of values of the listed options."""

import pytest

from tests.support.options import pairwise_rules
from tutorial.lessons.conditions import WAYS, Condition, departures
from tutorial.lessons.prose import plain_text
from tutorial.spades import PRESETS, Rules
from tutorial.web.ui.reading.reader import library
from tutorial.web.wording import points

COMBINATIONS = pairwise_rules()

ON_EVERY_TABLE = ("table-agreements", "blind-nil", "glossary", "variants", "options", "other-ways")

WORDS = {
    "en": {
        "blind nil": ["blind nil"],
        "ban": ["there is no blind nil", "have no blind nil"],
        "exchange": ["exchange", "exchanging", "two cards to the partner", "pass two"],
        "no exchange": ["no cards are exchanged"],
        "two nils": ["both partners bid", "both partners may bid"],
        "nil taught": ["nil wins or loses"],
        "clockwise": ["cut falls to the player on the dealer's right"],
        "counterclockwise": ["cut falls to the player on the dealer's left"],
    },
    "tr": {
        "blind nil": ["kör nil"],
        "ban": ["kör nil yok"],
        "exchange": ["değişim", "değiş tokuş", "iki kâğıt ver"],
        "no exchange": ["kâğıt değişimi yoktur"],
        "two nils": ["ki eş de"],
        "nil taught": ["hiç el almama sözü"],
        "clockwise": ["sağındaki oyuncu keser"],
        "counterclockwise": ["solundaki oyuncu keser"],
    },
    "hu": {
        "blind nil": ["vak null"],
        "ban": ["vak nulla nincs", "nincs vak nulla"],
        "exchange": ["lapcser", "cserélhet", "két lapot adhat"],
        "no exchange": ["lapcsere nincs"],
        "two nils": ["mindketten vak"],
        "nil taught": ["nulla tétje"],
        "clockwise": ["jobb oldali szomszédja emel"],
        "counterclockwise": ["bal oldali szomszédja emel"],
    },
}


@pytest.mark.parametrize("language", WORDS)
def test_the_text_says_what_is_played_and_nothing_else(language):
    book = library().books[language]
    documents = {
        slug: each for slug, each in {**book.lessons, **book.pages}.items() if slug not in ON_EVERY_TABLE
    }
    found = {}

    def topics(text, rules):
        if id(text) not in found:
            said = plain_text([text], rules, points).lower()
            named = {topic for topic, signs in WORDS[language].items() if any(sign in said for sign in signs)}
            denied = {"blind nil"} if "ban" in named else {"exchange"} if "no exchange" in named else set()
            found[id(text)] = named - denied
        return found[id(text)]

    for rules in COMBINATIONS:
        said = {
            slug: set().union(*(topics(text, rules) for text in document.texts(rules)))
            for slug, document in documents.items()
            if not departures(document.rules_for(rules), rules)
        }
        anywhere = set().union(*said.values())
        has_nil = rules.nil or rules.bidding != "free"
        has_blind_nil = rules.blind_nil != "never" and rules.nil and rules.bidding == "free"
        has_exchange = {"never": False, "trailing": True, "blind_nil": has_blind_nil, "nil": has_nil}[
            rules.exchange
        ]
        for topics_said in (said["sheet"], said.get("nil", anywhere), anywhere):
            assert ("blind nil" in topics_said) == has_blind_nil, rules
            assert ("ban" in topics_said) == (not has_blind_nil and "blind_nil" not in rules.ignored), rules
            assert ("exchange" in topics_said) == has_exchange, rules
        may_both = rules.double_nil and "double_nil" not in rules.ignored
        assert ("two nils" in said.get("nil", ())) <= may_both, rules
        assert ("nil" in said) == has_nil == ("nil taught" in anywhere), rules
        assert anywhere & {"clockwise", "counterclockwise"} == {rules.direction}, rules


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(blind_nil="never"), Rules(bidding="whiz")])
def test_a_note_on_other_tables_is_worked_under_rules_where_it_holds(rules):
    for condition in (Condition(option, (way,)) for option, ways in WAYS.items() for way in ways):
        assert condition.holds(condition.imposed_on(rules))
