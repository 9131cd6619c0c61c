"""Loads the content folder, and checks that its files agree with each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from tutorial.lessons.document import Document, Glossary
from tutorial.lessons.outline import PLACEMENT, Outline, parse_outline
from tutorial.lessons.parser import parse_document
from tutorial.lessons.positions import WrittenPosition, parse_positions
from tutorial.lessons.problem_book import ProblemBook, load_problem_book
from tutorial.lessons.source import ContentError, Place

GLOSSARY = "glossary"


@dataclass(frozen=True, eq=False)
class Book:
    """Everything that is written in one language."""

    pages: Mapping[str, Document]
    lessons: Mapping[str, Document]
    tracks: Mapping[str, Document]
    synonyms: Sequence[str]  # groups of words that search takes for each other

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.pages[GLOSSARY])

    @property
    def documents(self) -> list[Document]:
        return [*self.pages.values(), *self.lessons.values(), *self.tracks.values()]


@dataclass(frozen=True, eq=False)
class Library:
    outline: Outline
    positions: Mapping[str, WrittenPosition]
    books: Mapping[str, Book]
    problems: ProblemBook


def load_library(folder: Path, languages: Iterable[str]) -> Library:
    """Raises `ContentError`. The first language is the one that the others must match."""

    def read(file: str) -> str:
        try:
            return (folder / file).read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            raise ContentError(Place(file, 1), "this file is missing") from None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise ContentError(Place(file, line), "save this file as UTF-8") from None

    def documents(part: str, slugs: Iterable[str]) -> dict[str, Document]:
        files = {slug: f"{part}/{slug}.md" for slug in slugs}
        return {
            slug: replace(
                parse_document(file, slug, read(file), positions),
                assumptions=outline.assumptions.get(slug, ""),
            )
            for slug, file in files.items()
        }

    outline = parse_outline("outline.txt", read("outline.txt"))
    positions: dict[str, WrittenPosition] = {}
    for file in sorted(f"positions/{path.name}" for path in folder.glob("positions/*.txt")):
        for name, position in parse_positions(file, read(file)).items():
            if name in positions:
                raise ContentError(
                    position.line.place, f"{name!r} is also in {positions[name].line.place.file}"
                )
            positions[name] = position
    books = {
        language: Book(
            documents(f"{language}/rules", outline.pages),
            documents(f"{language}/course", outline.lessons),
            documents(f"{language}/tracks", outline.tracks),
            [line for line in read(f"{language}/synonyms.txt").splitlines() if not line.startswith("#")],
        )
        for language in languages
    }
    model = next(iter(books.values()))
    for book in books.values():
        _require_same_skeletons(book, model)
        _require_live_links(book)
        _require_questions(book, outline)
    return Library(outline, positions, books, load_problem_book(folder, books, read))


def _require_same_skeletons(book: Book, model: Book) -> None:
    for document, original in zip(book.documents, model.documents, strict=True):
        for ours, theirs in zip_longest(document.skeleton, original.skeleton):
            if not (ours and theirs and ours.text == theirs.text):
                place = ours.place if ours else Place(document.file, 1)
                expected = f"`{theirs.text}`" if theirs else "nothing more"
                raise ContentError(place, f"expected {expected}, as in {original.file}")


def _require_live_links(book: Book) -> None:
    targets = {f"{slug}#{heading.anchor}" for slug, page in book.pages.items() for heading in page.headings}
    for document in book.documents:
        for link in document.links:
            if link.text not in targets and link.text not in book.pages:
                raise ContentError(link.place, f"the rules have no page or heading {link.text!r}")


def _require_questions(book: Book, outline: Outline) -> None:
    for lesson in book.lessons.values():
        if not lesson.exercises:
            raise ContentError(Place(lesson.file, 1), "a lesson ends in at least one `try` block")
    placing = [name for names in outline.placement.values() for name in names]
    if placing and list(book.lessons[PLACEMENT].exercises) != placing:
        problem = f"the outline has this quiz ask {' '.join(placing)}"
        raise ContentError(Place(book.lessons[PLACEMENT].file, 1), problem)
