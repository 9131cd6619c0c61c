"""Find the messages in the source, and write them into the catalogs."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from tutorial.paths import PACKAGE, TEMPLATES, TRANSLATIONS
from tutorial.web.core.catalogs.load import is_translated, merged_catalog, read_catalog
from tutorial.web.core.languages import LANGUAGES, SOURCE_LANGUAGE

_WEB = PACKAGE / "web"
_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"lazy_{name}": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
}
_JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
# A feature, a layer or a folder of templates has the catalog of its name, except for these.
_CATALOG_OF = {
    "core": "site",
    "errors": "site",
    "base.html": "wording",
    "macros": "wording",
    "wording/coach": "coaching",
    "ui/reading": "rules",
    "sharing": "ui",
}


def messages_by_part(only: Collection[str] = ()) -> dict[str, Catalog]:
    found: dict[str, Catalog] = defaultdict(Catalog)
    for root, pattern, method in ((_WEB, "*.py", "python"), (TEMPLATES, "*.*", "jinja2.ext:babel_extract")):
        for path in sorted(root.rglob(pattern)):
            part = _catalog_of(path.relative_to(root).as_posix())
            if (only and part not in only) or path.name.startswith("."):
                continue
            for line, text, comments, context in extract_from_file(
                method, path, _KEYWORDS, ["Translators:"], _JINJA_OPTIONS, strip_comment_tags=True
            ):
                found[part].add(text, None, [(str(path), line)], auto_comments=comments, context=context)
    return dict(found)


def _catalog_of(source: str) -> str:
    top, *below = source.removeprefix("features/").split("/")
    return _CATALOG_OF.get("/".join([top, *below[:1]])) or _CATALOG_OF.get(top, top if below else "site")


def catalog_paths(sources: Mapping[str, Catalog], only: Collection[str]) -> Iterator[Path]:
    """Every catalog that exists or should."""
    for code in LANGUAGES:
        if code != SOURCE_LANGUAGE:
            parts = {*sources, *(path.stem for path in (TRANSLATIONS / code).glob("*.po"))}
            yield from (
                TRANSLATIONS / code / f"{part}.po" for part in sorted(parts) if part in (only or parts)
            )


def update_catalogs(sources: Mapping[str, Catalog], only: Collection[str] = ()) -> list[Path]:
    """Returns the catalogs that changed."""
    paths = list(catalog_paths(sources, only))
    # Read first, so that a message that has moved to another catalog takes its translation along.
    known = {folder: merged_catalog(folder) for folder in {path.parent for path in paths}}
    changed = []
    for path in paths:
        before = path.read_bytes() if path.exists() else None
        if path.stem in sources:
            catalog = read_catalog(path) if before else Catalog(locale=path.parent.name)
            catalog.update(deepcopy(sources[path.stem]), no_fuzzy_matching=True)
            for message in catalog:
                translated = known[path.parent].get(message.id, message.context)
                if message.id and translated and not is_translated(message):
                    message.string = translated.string
            write_catalog(path, catalog)
        else:
            path.unlink()
        if not path.exists() or path.read_bytes() != before:
            changed.append(path)
    return changed


def write_catalog(path: Path, catalog: Catalog) -> None:
    """No dates and no line numbers, so that a catalog changes only when its messages do."""
    body = BytesIO()
    write_po(body, catalog, width=110, no_location=True, omit_header=True, ignore_obsolete=True)
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalog.locale}\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
