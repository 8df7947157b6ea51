"""The manual's pages lead to one another."""

import re

import pytest

from playaid.files.read.game_loader import built_in_games
from playaid.reference.markdown import anchor
from tests.manual.reader import PAGES, ROOT


def links_in(page):
    """Return the file and the anchor of each link that stays in the repository."""
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / (file or page.name)).resolve(), name) for file, name in links]


def anchors(page):
    return set(map(anchor, re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))))


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: str(page.relative_to(ROOT))
)
def test_links_lead_somewhere(page):
    links = links_in(page)
    assert [file for file, _ in links if not file.exists()] == []
    assert [name for file, name in links if name and name not in anchors(file)] == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {file for page in PAGES for file, _ in links_in(page) if file != page.resolve()}
    files = [path for path in (ROOT / "docs").rglob("*") if path.is_file()]
    assert [path for path in files if path.resolve() not in linked] == []


@pytest.mark.parametrize("name", built_in_games())
def test_every_game_has_a_page_that_links_its_reference(name):
    linked = [file for file, _ in links_in(ROOT / f"docs/games/{name}.md")]
    assert (ROOT / f"docs/reference/{name}.md").resolve() in linked
