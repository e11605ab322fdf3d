"""Every link in the project's Markdown leads to a file, and to a heading if it names one.

RINGPROOF_DOCS names an installed or unpacked copy of the docs, to check in place of the project.
"""

import os
import re
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pages
from pages import prose

ROOT = Path(os.environ.get("RINGPROOF_DOCS", pages.ROOT)).resolve()


def all_pages() -> list[Path]:
    folders = [path for path in ROOT.iterdir() if not path.name.startswith((".", "build"))]
    found = [*ROOT.glob("*.md"), *(page for top in folders for page in top.rglob("*.md"))]
    return sorted(page for page in found if "node_modules" not in page.parts)


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives the page's headings. It numbers those that repeat."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    names = Counter(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings)
    return {f"{name}-{n}" if n else name for name, count in names.items() for n in range(count)}


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link that stays inside the project."""
    text = re.sub(r"`[^`]*`", "", prose(page))
    addresses = [urlsplit(address) for address in re.findall(r"\]\(([^)\s]+)", text)]
    return [
        ((page.parent / unquote(to.path or page.name)).resolve(), to.fragment)
        for to in addresses
        if not to.scheme
    ]


class Links(unittest.TestCase):
    def test_links_lead_somewhere(self) -> None:
        broken = [
            f"{page.relative_to(ROOT)}: {file.name}{'#' if anchor else ''}{anchor}"
            for page in all_pages()
            for file, anchor in links(page)
            if not file.exists() or (anchor and anchor not in anchors(file))
        ]
        if broken:
            self.fail("broken links:\n" + "\n".join(broken))

    def test_readme_lists_every_page(self) -> None:
        listed = {file for file, _ in links(ROOT / "README.md")}
        self.assertEqual(set(ROOT.glob("docs/*.md")) - listed, set())

    def test_every_picture_is_shown(self) -> None:
        shown = {file for page in all_pages() for file, _ in links(page)}
        self.assertEqual(set(ROOT.glob("docs/pictures/*")) - shown, set())
