"""The manual's links, anchors and pictures lead somewhere, as do the code's mentions of it."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.server import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
CODE = ("api", "bench", "campaign", "examples", "laserwar", "templates", "tests", "tools", ".ci")
SUFFIXES = {"", ".py", ".js", ".mjs", ".css", ".html", ".yml", ".toml"}


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """The ids that GitHub gives to the page's headings."""
    parsed = tokens(page)
    titles = [parsed[n + 1].content for n, t in enumerate(parsed) if t.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """The file and the anchor of each relative link and picture."""
    for block in tokens(page):
        for token in block.children or ():
            address = token.attrGet("href") or token.attrGet("src")
            if address and not (url := urlsplit(address)).scheme:
                file = (page.parent / unquote(url.path)).resolve() if url.path else page
                yield file, unquote(url.fragment)


def broken(targets):
    return [
        f"{file}#{anchor}"
        for file, anchor in targets
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_anchor_and_picture_resolves(page):
    assert not broken(links(page))


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert not {*DOCS.rglob("*.md"), *DOCS.rglob("*.webp")} - linked


def test_the_pages_that_the_code_names_exist():
    files = [*ROOT.glob("*"), *(file for folder in CODE for file in (ROOT / folder).rglob("*"))]
    named = [
        (ROOT / path, anchor)
        for file in files
        if file.suffix in SUFFIXES and file.is_file() and "node_modules" not in file.parts
        for path, anchor in re.findall(
            r"\b(docs/[\w/-]+\.md)(?:#([\w-]+))?", file.read_text("utf-8", "replace")
        )
    ]
    assert named
    assert not broken(named)
