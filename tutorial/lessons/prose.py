"""Writes text out, as HTML or plain, with the figures that the reader's rules give."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tutorial.lessons.document import Glossary, Term, Text
from tutorial.spades import Card, Rules

_MARKDOWN = MarkdownIt()
_BREAKS = ("softbreak", "hardbreak")

FigureText = Callable[[int, bool], str]


class Style(Protocol):
    """What only the site knows: its addresses, and how it writes cards, figures and terms."""

    def figure(self, value: int, signed: bool) -> str: ...

    def card(self, card: Card) -> str: ...

    def term(self, term: Term, words: str) -> str: ...

    def url(self, target: str) -> str: ...


def plain_text(texts: Iterable[Text], rules: Rules, figure_text: FigureText) -> str:
    def words(token: Token) -> str:
        if token.type == "figure":
            return figure_text(*token.meta["quote"].under(rules))
        return " " if token.type in _BREAKS else token.content

    runs = ("".join(map(words, token.children)) for text in texts for token in text if token.children)
    return " ".join(runs)


@dataclass
class Writer:
    """Writes the texts of one page in order, and explains each term of the glossary where it first occurs."""

    style: Style
    glossary: Glossary
    explained: dict[str, Term] = field(default_factory=dict)

    def html(self, text: Text, rules: Rules, explain: bool = True) -> str:
        tokens = []
        in_table = False
        for token in text:
            in_table = token.type == "table_open" or (in_table and token.type != "table_close")
            if token.children:
                token = token.copy(
                    children=list(self._inline(token.children, rules, explain and not in_table))
                )
            tokens.append(token)
        return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))

    def _inline(self, tokens: Iterable[Token], rules: Rules, explain: bool) -> Iterator[Token]:
        in_link = False
        for token in tokens:
            in_link = token.type == "link_open" or (in_link and token.type != "link_close")
            match token.type:
                case "link_open":
                    yield token.copy(attrs={"href": self.style.url(str(token.attrs["href"]))})
                case "card":
                    yield _html(self.style.card(token.meta["card"]))
                case "figure":
                    yield _words(self.style.figure(*token.meta["quote"].under(rules)))
                case "text" if explain and not in_link:
                    yield from self._with_terms(token.content)
                case _:
                    yield token

    def _with_terms(self, words: str) -> Iterator[Token]:
        done = 0
        for term, start, end in self.glossary.occurrences(words):
            if term.anchor not in self.explained:
                self.explained[term.anchor] = term
                yield _words(words[done:start])
                yield _html(self.style.term(term, words[start:end]))
                done = end
        yield _words(words[done:])


def _words(content: str) -> Token:
    return Token("text", "", 0, content=content)


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)
