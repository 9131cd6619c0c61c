"""Search that forgives accents, capitals, endings and synonyms, and lands on a heading or a tool."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product
from math import log
from typing import Literal, NamedTuple

from tutorial.lessons.document import Text
from tutorial.lessons.library import GLOSSARY, Library
from tutorial.lessons.prose import FigureText, plain_text
from tutorial.spades import Rules

MAX_QUERY_LENGTH = 100
MAX_HITS = 12

_WORD = re.compile(r"[^\W_]+")
_HEADING_WEIGHT = 3.0
_KIND_WEIGHTS = {"lesson": 0.5, "page": 1.0, "problem": 0.4, "tool": 1.25}
_SHORTEST_STEM = 4
_SHORTEST_PART = 5
# The last letters that an ending changes or drops: sinek, sineği; kâğıt, kâğıdı; score, scoring.
_UNSTEADY_LETTERS = "ktpey"
_LOOSE_LIKENESS = 0.5
_SYNONYM_SHARE = 0.8
_MOST_WORDS = 16
_EXCERPT_LENGTH = 220


def fold(text: str) -> str:
    """Without capitals and accents, so that KÂĞIT, kâğıt and kagit agree."""
    letters = unicodedata.normalize("NFD", text)
    return "".join(char for char in letters if not unicodedata.combining(char)).lower().replace("ı", "i")


class Tool(NamedTuple):
    """A part of the site that is not content."""

    title: str
    summary: str
    names: str  # other words that find it


class SearchEntry(NamedTuple):
    slug: str  # of a page, a lesson or a problem, or the key that a tool was given under
    anchor: str | None
    page_title: str
    heading: str
    text: str
    kind: Literal["page", "lesson", "problem", "tool"] = "page"


class Hit(NamedTuple):
    entry: SearchEntry
    excerpt: list[tuple[str, bool]]  # pieces of the text, and whether each is a word that was found


@dataclass(frozen=True)
class _Word:
    spelt: str
    folded: str

    def likeness(self, other: "_Word") -> float:
        """How well another word answers this word of a query, from 0 to 1."""
        if other.folded == self.folded:
            return 1.0 if other.spelt == self.spelt else 0.85
        if other.folded.startswith(self.folded):
            return 0.7 if other.spelt.startswith(self.spelt) else 0.55
        stem = other.folded[:-1] if other.folded[-1:] in _UNSTEADY_LETTERS else other.folded
        stem = stem if len(stem) >= _SHORTEST_STEM else other.folded
        if (len(stem) >= _SHORTEST_STEM and self.folded.startswith(stem)) or other.folded == self.folded[:-1]:
            return _LOOSE_LIKENESS
        # The word is part of a compound, or follows a verbal prefix: adukényszer, elbukott.
        if len(self.folded) >= _SHORTEST_PART and self.folded in other.folded:
            return _LOOSE_LIKENESS
        return 0.0


def _words(text: str) -> list[_Word]:
    found = _WORD.findall(unicodedata.normalize("NFC", text))
    return [_Word(word.replace("İ", "i").lower(), fold(word)) for word in found]


class Index:
    def __init__(self, entries: Iterable[tuple[SearchEntry, str]], synonyms: Sequence[str] = ()) -> None:
        """Each entry comes with further names that find it. Each of `synonyms` is a group of words."""
        self._synonyms = [_words(group) for group in synonyms]
        self._entries: list[SearchEntry] = []
        self._weights: dict[_Word, dict[int, float]] = {}
        for number, (entry, names) in enumerate(entries):
            self._entries.append(entry)
            heading = _words(entry.heading)
            weights = {
                word: min(2.0, 1 + log(count) / 2) for word, count in Counter(_words(entry.text)).items()
            }
            weights.update(dict.fromkeys(_words(names), _HEADING_WEIGHT))
            weights.update({word: _HEADING_WEIGHT + 1 / len(heading) for word in heading})
            for word, weight in weights.items():
                self._weights.setdefault(word, {})[number] = weight * _KIND_WEIGHTS[entry.kind]

    def search(self, query: str) -> list[Hit]:
        """The best entries first: those that hold more of the query's words, and rarer ones."""
        asked = list(dict.fromkeys(_words(query)))[:_MOST_WORDS]
        scores: dict[int, list[float]] = {}
        found: set[_Word] = set()
        for word in asked:
            alike = self._alike(word)
            # A lone letter beside other words, as in "can I lead", would light up half the excerpt.
            if len(word.folded) > 1 or len(asked) == 1:
                found.update(alike)
            for number, score in self._scores(alike).items():
                scores.setdefault(number, []).append(score)
        good = [number for number, parts in scores.items() if 2 * len(parts) >= len(asked)]
        good.sort(key=lambda number: (-sum(scores[number]) * len(scores[number]), number))
        return [
            Hit(self._entries[number], _excerpt(self._entries[number].text, found))
            for number in good[:MAX_HITS]
        ]

    def _alike(self, word: _Word) -> dict[_Word, float]:
        """The indexed words that answer a word of the query or one of its synonyms, and how well."""
        alike = {known: likeness for known in self._weights if (likeness := word.likeness(known))}
        groups = [group for group in self._synonyms if any(each.folded == word.folded for each in group)]
        for synonym, known in product(chain(*groups), self._weights):
            # A loose likeness to a synonym would be a guess upon a guess.
            if (likeness := synonym.likeness(known)) > _LOOSE_LIKENESS:
                alike[known] = max(alike.get(known, 0.0), _SYNONYM_SHARE * likeness)
        return alike

    def _scores(self, alike: dict[_Word, float]) -> dict[int, float]:
        best: dict[int, float] = {}
        for word, likeness in alike.items():
            for number, weight in self._weights[word].items():
                best[number] = max(best.get(number, 0.0), likeness * weight)
        return {number: score * log(1 + len(self._entries) / len(best)) for number, score in best.items()}


def _excerpt(text: str, found: set[_Word]) -> list[tuple[str, bool]]:
    """The start of the text, which is the answer, unless the first word found comes much later."""
    first = next((word.start() for word in _WORD.finditer(text) if _words(word[0])[0] in found), 0)
    if first > _EXCERPT_LENGTH // 2:
        text = "… " + text[text.rfind(" ", 0, first - _EXCERPT_LENGTH // 5) + 1 :]
    if len(text) > _EXCERPT_LENGTH:
        text = text[:_EXCERPT_LENGTH].rpartition(" ")[0] + " …"
    pieces = re.split(f"({_WORD.pattern})", text)
    return [(piece, index % 2 == 1 and _words(piece)[0] in found) for index, piece in enumerate(pieces)]


def build_index(
    library: Library, language: str, rules: Rules, figure_text: FigureText, tools: Mapping[str, Tool]
) -> Index:
    """Only what these rules show is indexed. A glossary entry is also found by its foreign names."""
    book = library.books[language]

    def plain(*texts: Text, under: Rules = rules) -> str:
        return plain_text(texts, under, figure_text)

    def foreign_names(anchor: str) -> str:
        glossaries = (each.glossary.terms for each in library.books.values())
        return plain(*(terms[anchor].entry.heading.text for terms in glossaries if anchor in terms))

    def entries() -> Iterator[tuple[SearchEntry, str]]:
        for slug, page in book.pages.items():
            title, used = plain(page.title), page.rules_for(rules)
            yield SearchEntry(slug, None, title, title, plain(page.summary, under=used)), ""
            for section in page.sections:
                if text := plain(*section.texts(used), under=used):
                    heading = section.heading
                    entry = SearchEntry(slug, heading.anchor, title, plain(heading.text), text)
                    yield (
                        entry,
                        foreign_names(heading.anchor) if slug == GLOSSARY else " ".join(heading.forms),
                    )
        for slug, lesson in book.lessons.items():
            title, used = plain(lesson.title), lesson.rules_for(rules)
            text = plain(lesson.summary, *lesson.texts(used), under=used)
            yield SearchEntry(slug, None, title, title, text, "lesson"), ""
        for listed in library.problems.listed:
            # Only its title shows, since its idea and its theme would give the answer away.
            title = library.problems.words(listed.name, language, rules).title
            yield SearchEntry(listed.name, None, title, title, "", "problem"), ""
        for key, tool in tools.items():
            yield SearchEntry(key, None, tool.title, tool.title, tool.summary, "tool"), tool.names

    return Index(entries(), book.synonyms)
