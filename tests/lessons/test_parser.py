import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorial.lessons.document import Glossary
from tutorial.lessons.parser import parse_document
from tutorial.lessons.positions import parse_positions
from tutorial.lessons.prose import Writer, plain_text
from tutorial.lessons.source import ContentError
from tutorial.spades import PRESETS

POSITIONS = parse_positions(
    "positions.txt",
    """
some: hand | cards ♠AK
ruff: trick | leader W | cards ♥K ♥5 ♥A ♠2
failed: score | bids N0 E2 S8 W3 | tricks N1 E2 S7 W3
""",
)
OPENING = "# Title\n\nSummary.\n\n"


class BareStyle:
    def figure(self, value, signed):
        return str(value)

    def card(self, card):
        return f"[{card}]"

    def term(self, term, words):
        return f"[{term.anchor}:{words}]"

    def url(self, target):
        return target


def parse(body):
    return parse_document("page.md", "page", OPENING + body, POSITIONS)


def read(body, preset):
    rules = PRESETS[preset]
    return plain_text(parse(body).texts(rules), rules, BareStyle().figure)


def html(document, glossary="", rules=PRESETS["standard"]):
    writer = Writer(BareStyle(), Glossary(parse(glossary)))
    return "".join(writer.html(text, rules) for text in document.texts(rules))


def test_a_passage_follows_the_rules():
    body = "::: rule break_spades=true\nWait.\n:::\n::: rule break_spades=false\nLead.\n:::\n"
    body += "::: only floor=set\nDown to {floor}.\n:::\n"
    assert read(body, "standard") == "Wait."
    assert read(body, "hungarian") == "Lead. Down to -200."


def test_the_engine_supplies_a_quoted_result():
    assert read("It scores {failed.points}.", "turkish") == "It scores -179."
    assert read("It scores {failed.points}.", "hungarian") == "It scores -20."


def test_cards_are_drawn_and_markup_stays_text():
    assert (
        html(parse("Play ♥10 or ♠A, <b>not</b> ♦."))
        == "<p>Play [HT] or [SA], &lt;b&gt;not&lt;/b&gt; ♦.</p>\n"
    )


def test_an_aligned_table_gets_no_inline_style():
    table = html(parse("| a | b |\n|--:|:-:|\n| 1 | 2 |"))
    assert "<td>1</td>" in table
    assert "style" not in table


def test_a_term_is_explained_once_by_its_longest_form_and_never_in_a_link():
    glossary = "### Nil {#nil nil}\n\nx\n\n### Blind {#blind blind nil}\n\nx\n\n### Torba {#bag torba*}\n\nx"
    page = parse("[A nil](/x), vanilla, a Blind nil, a nil.\n\nA nil, torbalar, torba.")
    assert html(page, glossary) == (
        '<p><a href="/x">A nil</a>, vanilla, a [blind:Blind nil], a [nil:nil].</p>\n'
        "<p>A nil, [bag:torbalar], torba.</p>\n"
    )


@pytest.mark.parametrize(
    ("body", "line", "complaint"),
    [
        ("## No anchor", 1, "anchor"),
        ("## A {#a}\n\n## B {#a}", 3, "twice"),
        ("Text.\n\n::: show nothing\n:::", 3, "no position 'nothing'"),
        ("::: shwo ruff\n:::", 1, "expected"),
        ("::: show ruff\nCaption.\n", 1, "closing"),
        ("::: show ruff\n\n## Next {#next}\n\n::: try ruff\n:::", 3, "closing"),
        ("Text.\n\n:::\n", 3, "closing"),
        ("::: try some\n:::", 1, "nothing to ask"),
        ("One line,\nand {targte}.", 2, "no figure 'targte'"),
        ("Down to {floor}.", 1, "no figure 'floor'"),
        ("| a |\n|---|\n| b |\n| {ruff.points} |", 4, "no figure"),
        ("::: rule blind_nil=never\n:::\n::: rule blind_nil=always\n:::", 1, "must cover"),
        ("::: only jokers=true\n:::", 1, "none of the options"),
        ("::: only direction=up\n:::", 1, "direction takes"),
        (":::: only floor=set\n::: try ruff\n:::\n::::", 2, "cannot depend"),
    ],
)
def test_bad_content_is_refused_with_its_file_and_line(body, line, complaint):
    with pytest.raises(ContentError, match=rf"^page\.md:{line + OPENING.count(chr(10))}: .*{complaint}"):
        parse(body)


PIECES = st.sampled_from(
    [
        *("", "", ":::", "::::", "::: show ruff", "::: try failed", "::: presets", "::: rule", "::: only"),
        *("::: rule floor=set", "::: rule floor=none", ":::: only must_pass=true", "::: only floor=none"),
        *(
            "## A {#a}",
            "### B {#b x*, *}",
            "## {#c}",
            "#",
            "##",
            "===",
            "---",
            "- item",
            "> quote",
            "    code",
        ),
        *(
            "{floor}",
            "{failed.total}",
            "{.}",
            "{",
            "♠A ♥10",
            "| a | b |",
            "|---|--:|",
            "[x](y#z)",
            "![♠A](x)",
        ),
        *("> ::: show ruff", "- ## D {#d}", "```", "<script>", "\r", "\0"),
    ]
)


@settings(max_examples=200)
@given(st.lists(PIECES | st.text(max_size=6), max_size=8))
def test_any_text_is_either_refused_with_a_line_or_readable_under_every_preset(lines):
    body = "\n".join(lines)
    try:
        document = parse(body)
    except ContentError as error:
        assert 1 <= error.place.line <= len((OPENING + body).splitlines()) + 1  # noqa: PT017
    else:
        for rules in PRESETS.values():
            assert "<script" not in html(document, body, rules)
