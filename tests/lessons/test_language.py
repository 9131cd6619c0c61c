"""The Turkish and the Hungarian, in content and catalogs alike."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from tutorial.paths import CONTENT, TRANSLATIONS

# Machine translation picks the Hungarian ones for spades, trick, suit and more. The Turkish belong to bridge.
FORBIDDEN = {
    "hu": r"csúcsok|ásó|trükk|kenőpénz|veszteget|öltöny|szerződés|megrendel|deklarál|üzlet|rally|cégek"
    r"|szövetséges|sarkalatos|rangidő|bírság|homokzsák|királynő|a\(z\)",
    "tr": r"pik\b|trefl|rua\b|löve|deklarasyon",
}
# Correct, but not what one player says to another.
STIFF = {
    "hu": r"felülüthető|másnál már csak|(?:második|harmadik) (?:kicsit|nagyot)|alá (?:\w+ )?tenni|tanfolyam"
    r"|útvonal|lapszámláló|nullajáték|vezetett játszm|szimul|értelmezni|teljesíthető",
    "tr": r"olası dağılım|sonuç verdi|geçilebilir|yer aç\b|altını hesabı|koz (?:her zaman )?maçadır"
    r"|belirgin biçimde",
}
DICTIONARIES = {"tr": "tr_TR", "hu": "hu_HU"}
NOT_PROSE = re.compile(r"^:::.*|^\[\w+\]$|^\w+ = |\{[^}]*\}|\]\([^)]*\)|%\(\w+\)\w|<[^>]*>")


def lines_in(language, but_contexts=()):
    """Each line of text, with where it is."""
    for path in sorted((CONTENT / language).rglob("*")):
        if path.suffix not in (".md", ".toml") or path.name == "language.toml":
            continue
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
            yield f"{path.name}:{number}", NOT_PROSE.sub(" ", line)
    for path in sorted((TRANSLATIONS / language).glob("*.po")):
        with path.open("rb") as file:
            for message in (each for each in read_po(file) if each.id and each.context not in but_contexts):
                for text in message.string if message.pluralizable else [message.string]:
                    yield f"{path.name}:{message.lineno}", NOT_PROSE.sub(" ", text)


def forbidden_in(language, text):
    return re.findall(rf"(?<!\w)(?:{FORBIDDEN[language]})", text, re.IGNORECASE)


def test_a_stem_counts_only_at_the_start_of_a_word():
    assert forbidden_in("hu", "Trükköt visz, ásót hív; hasonló másolás") == ["Trükk", "ásó"]


@pytest.mark.parametrize("language", FORBIDDEN)
def test_no_forbidden_word(language):
    shown = lines_in(language, but_contexts=["typed"])  # a bridge player may type a bridge word
    assert [(place, line) for place, line in shown if forbidden_in(language, line)] == []


@pytest.mark.parametrize("language", STIFF)
def test_no_stiff_wording(language):
    stiff = re.compile(rf"(?<!\w)(?:{STIFF[language]})", re.IGNORECASE)
    shown = lines_in(language, but_contexts=["search words"])
    assert [(place, line) for place, line in shown if stiff.search(line)] == []


@pytest.mark.parametrize("language", FORBIDDEN)
def test_a_quoted_figure_takes_no_suffix(language):
    for path in (CONTENT / language).rglob("*.md"):
        assert not re.findall(r"\}\**[-'’]?\w+", path.read_text("utf-8")), path.name


@pytest.mark.parametrize("language", DICTIONARIES)
def test_spelling(language):
    if not shutil.which("hunspell"):
        pytest.skip("hunspell is not installed")
    words = {word for _, line in lines_in(language) for word in re.findall(r"(?<![\w'’-])[^\W\d_]{2,}", line)}
    command = ["hunspell", "-l", "-i", "utf-8", "-d", DICTIONARIES[language]]
    text = "\n".join(words).replace("â", "a")  # the Turkish dictionary writes kâğıt without its circumflex
    checked = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    if checked.returncode:
        pytest.skip(f"hunspell has no dictionary {DICTIONARIES[language]}")
    known = (Path(__file__).parent / "words" / f"{language}.txt").read_text("utf-8").split()
    unknown = {word.replace("İ", "i").lower() for word in checked.stdout.split()}
    misspelt = sorted(word for word in unknown if not word.startswith(tuple(known)))
    assert not misspelt, f"mend these, or add their stems to words/{language}.txt: {' '.join(misspelt)}"
