"""Follows docs/content.md in a copy of the project: a new lesson and a fourth language, with no Python."""

import shutil
import subprocess
import sys

from tutorial.paths import CONTENT, PACKAGE, TEMPLATES, TRANSLATIONS

LESSON = "# Overruffing\n\nA higher spade wins.\n\n::: try overruff\n:::\n"
VISIT = """
import sys
from tutorial.web import create_app
client = create_app({"DATA_DIR": "data"}).test_client()
for url in sys.argv[1:]:
    reply = client.get(url)
    assert reply.status_code == 200, url
    sys.stdout.buffer.write(reply.data)
"""


def test_a_new_lesson_and_a_fourth_language_need_only_files(tmp_path):
    for folder in (PACKAGE, CONTENT, TEMPLATES, TRANSLATIONS):
        shutil.copytree(folder, tmp_path / folder.name)
    content = tmp_path / "content"
    shutil.copytree(content / "en", content / "de")
    (content / "de/language.toml").write_text('name = "Deutsch"\npreset = "hungarian"\n')
    (content / "de/tracks/full.md").write_text("# Der ganze Kurs\n\nAlles.\n")
    for language in ("en", "tr", "hu", "de"):
        (content / language / "course/overruffing.md").write_text(LESSON)
    outline = (content / "outline.txt").read_text()
    (content / "outline.txt").write_text(
        outline.replace(
            "full: stage | lessons", "overruffing: lesson | page tricks\nfull: stage | lessons overruffing"
        )
    )

    urls = ["/de/", "/de/course/overruffing/", "/de/search/?q=nil", "/tr/rules/glossary/", "/sitemap.xml"]
    seen = subprocess.run(
        [sys.executable, "-c", VISIT, *urls], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )

    assert seen.returncode == 0, seen.stderr
    for text in (
        "Der ganze Kurs",
        "Lesson 1 of",
        "/de/rules/nil/#nil",
        "Deutsch:",
        "<loc>http://localhost/de/",
    ):
        assert text in seen.stdout
