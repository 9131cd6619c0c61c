import pytest
from werkzeug.datastructures import MultiDict

from tutorial.spades.notation import read_rules, rules_text
from tutorial.web.ui.rules_choice import RulesChoice

USUAL = "turkish,break_spades:no,target:300"


@pytest.fixture
def choice(app):
    with app.test_request_context("/en/"):
        yield lambda **sent: RulesChoice(MultiDict(sent), read_rules(USUAL))


def test_the_usual_rules_are_offered_beside_the_presets_and_chosen(choice):
    offered = [[(each.value, each.selected) for each in field.iter_choices()] for field in choice()]
    assert offered == [
        [
            ("standard", False),
            ("turkish", False),
            ("hungarian", False),
            ("jokers", False),
            ("turkish,break_spades:no", True),
        ],
        [("250", False), ("300", True), ("500", False), ("1000", False)],
    ]


@pytest.mark.parametrize(
    ("sent", "chosen", "is_valid"),
    [
        ({}, USUAL, True),
        ({"table": "hungarian", "target": "1.000"}, "hungarian,target:1000", True),
        ({"table": "standard,target:250"}, "standard,target:250", True),
        ({"target": "250"}, "turkish,break_spades:no,target:250", True),
        ({"table": "?"}, USUAL, False),
        ({"target": "99"}, USUAL, False),
    ],
)
def test_what_is_sent_replaces_the_usual_rules(choice, sent, chosen, is_valid):
    form = choice(**sent)
    assert (form.validate(), rules_text(form.chosen_rules)) == (is_valid, chosen)
