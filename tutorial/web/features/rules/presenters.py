"""A whole page of the rules, with its neighbours and what search engines read."""

from typing import Any

from flask import render_template

from tutorial.lessons.document import Document
from tutorial.lessons.library import GLOSSARY
from tutorial.web.ui.reading.attempts import Attempt
from tutorial.web.ui.reading.reader import Reader

FAQ = "faq"
SHEET = "sheet"


def rules_index() -> str:
    return render_template("rules/index.html", reader=Reader(explain_terms=False))


def rules_page(slug: str, attempt: Attempt | None = None, step: int = 0) -> str:
    reader = Reader(explain_terms=slug not in (GLOSSARY, SHEET))
    pages = list(reader.book.pages.values())
    place = list(reader.book.pages).index(slug)
    page = reader.open(pages[place])
    return render_template(
        "rules/sheet.html" if slug == SHEET else "rules/page.html",
        reader=reader,
        page=page,
        previous=pages[place - 1] if place else None,
        following=next(iter(pages[place + 1 :]), None),
        is_glossary=slug == GLOSSARY,
        structured_data=_questions_and_answers(reader, page) if slug == FAQ else None,
        attempt=attempt,
        step=step,
    )


def _questions_and_answers(reader: Reader, faq: Document) -> dict[str, Any]:
    return {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "mainEntity": [
            {
                "@type": "Question",
                "name": reader.plain(section.heading.text),
                "acceptedAnswer": {"@type": "Answer", "text": reader.plain(*section.texts(reader.rules))},
            }
            for section in faq.sections
        ],
    }
