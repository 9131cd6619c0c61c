"""The problems' words as one request sees them, for their own pages, the lessons, Review and search."""

import re
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from tutorial.lessons.inline import CARD
from tutorial.lessons.problem_book import Words
from tutorial.problems.themes import Motif
from tutorial.spades import Rules, hand
from tutorial.web.core.languages import current_language
from tutorial.web.ui.reading.reader import Reader, library


class LessonLink(NamedTuple):
    slug: str
    title: str


def problem_words(name: str | None, rules: Rules) -> Words | None:
    """None for a problem that the content does not have, or has no longer."""
    book = library().problems
    return book.words(name, current_language().code, rules) if name and name in book.problems else None


def with_chips(text: str) -> Markup:
    chip = get_template_attribute("macros/cards.html", "chip")
    pieces = enumerate(re.split(f"({CARD})", text))
    return Markup().join(chip(hand(piece)[0]) if place % 2 else piece for place, piece in pieces)


def lesson_on(motif: Motif) -> LessonLink | None:
    reader = Reader(explain_terms=False)
    lesson = reader.book.lessons.get(motif)
    return LessonLink(motif.value, reader.plain(lesson.title)) if lesson else None
