"""The content as one request sees it: in its language, under its rules, with the site's links and cards."""

from functools import cache
from urllib.parse import urlsplit

from flask import get_template_attribute, url_for
from markupsafe import Markup

from tutorial.lessons.document import Document, Term, Text
from tutorial.lessons.library import Library, load_library
from tutorial.lessons.prose import Writer, plain_text
from tutorial.paths import CONTENT
from tutorial.spades import Card, Rules
from tutorial.spades.rules import PLAIN
from tutorial.web.core.languages import LANGUAGES, SOURCE_LANGUAGE, current_language
from tutorial.web.core.visitor import reading_rules
from tutorial.web.wording import points, rule_url


@cache
def library() -> Library:
    return load_library(CONTENT, dict.fromkeys([SOURCE_LANGUAGE, *LANGUAGES]))


def lesson_title(slug: str) -> str:
    reader = Reader()
    return reader.plain(reader.book.lessons[slug].title)


class _SiteStyle:
    def figure(self, value: int, signed: bool) -> str:
        return points(value, signed)

    def card(self, card: Card) -> str:
        return str(get_template_attribute("macros/cards.html", "chip")(card))

    def term(self, term: Term, words: str) -> str:
        button = Markup('<button type="button" class="term" popovertarget="term-{}">{}</button>')
        return button.format(term.anchor, words)

    def url(self, target: str) -> str:
        if target.startswith("/"):
            home = urlsplit(url_for("home.index"))
            page = urlsplit(home.path + target[1:])
            return page._replace(query=page.query or home.query).geturl()
        return target if "://" in target else section_url(target)


def section_url(rule: str) -> str:
    """A section on which the reader's rules are silent is opened under the plain game's."""
    slug, _hash, anchor = rule.partition("#")
    page = library().books[SOURCE_LANGUAGE].pages[slug]
    shown = page.under(page.rules_for(reading_rules())).headings
    return rule_url(rule, None if anchor in ("", *(heading.anchor for heading in shown)) else PLAIN)


class Reader:
    """One for each page, since it remembers which terms the page has explained."""

    def __init__(self, explain_terms: bool = True) -> None:
        self.outline = library().outline
        self.book = library().books[current_language().code]
        self.rules = self.own_rules = reading_rules()
        self._explain_terms = explain_terms
        self._writer = Writer(_SiteStyle(), self.book.glossary)

    def open(self, document: Document) -> Document:
        """The document as this reader sees it. From here on, `rules` are those that it is written for."""
        self.rules = document.rules_for(self.own_rules)
        return document.under(self.rules)

    def html(self, text: Text, rules: Rules | None = None, explain: bool = True) -> Markup:
        return Markup(self._writer.html(text, rules or self.rules, explain and self._explain_terms))

    def plain(self, *texts: Text) -> str:
        return plain_text(texts, self.rules, points)

    @property
    def short_tracks(self) -> list[str]:
        """The one most familiar in this language comes first."""
        return sorted(self.outline.short_tracks, key=lambda track: track != current_language().familiar_track)

    @property
    def familiar_tracks(self) -> list[str]:
        """The short tracks that start from a game well known in one of the site's languages."""
        familiar = {language.familiar_track for language in LANGUAGES.values()}
        return [track for track in self.short_tracks if track in familiar]

    @property
    def explained(self) -> list[Term]:
        return list(self._writer.explained.values())

    def elsewhere(self, anchor: str) -> dict[str, str]:
        """A term of the glossary in each of the other languages."""
        return {
            code: self.plain(book.glossary.terms[anchor].entry.heading.text)
            for code, book in library().books.items()
            if book is not self.book and anchor in book.glossary.terms
        }
