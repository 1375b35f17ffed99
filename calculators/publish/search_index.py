"""The index that `web/search-worker.js` reads: an entry for each section, with its vocabulary.

Material's own has no place for vocabulary, and lets nested excluded markup through.
"""

import copy
import json
from collections.abc import Iterator

from bs4 import Tag

from calculators import catalog
from calculators.publish.parsed import Pages
from calculators.render.markup import escape
from calculators.view.links import calculator_page
from rules_py.rulebook import RULESETS

_RULE_BOOST = 2
# The last is a reply's row of links.
_NOT_PROSE = "[data-search-exclude], .headerlink, .toc, .wr-verdict > p:last-child"
_HEADINGS = ("h1", "h2", "h3")


def _plain(*elements: Tag) -> str:
    """As HTML, which is how Material shows it."""
    for element in elements:
        for block in element.select("p, li, th, td, dt, dd"):
            block.append(" ")
    return escape(" ".join(" ".join(element.get_text() for element in elements).split()))


def _owner(page: str) -> str | None:
    """The ruleset that the whole page is about."""
    for key in RULESETS:
        calculators = map(calculator_page, catalog.of_ruleset(key))
        if page in (f"rules/{key}/", f"cheat-sheets/{key}/", *calculators):
            return key
    return None


def _replies(body: list[Tag], text: str) -> dict[str, int]:
    """Where in `text` each ruleset that answers a question starts to."""
    starts: dict[str, int] = {}
    for reply in body:
        if reply.has_attr("data-ruleset") and not reply.has_attr("data-not-covered"):
            starts.setdefault(str(reply["data-ruleset"]), text.index(_plain(reply)))
    return starts


def _entries(page: str, article: Tag) -> Iterator[dict[str, object]]:
    article = copy.copy(article)
    for unwanted in article.select(_NOT_PROSE):
        unwanted.extract()
    # Without its mark, what is not covered would read as a rule.
    for mark in article.select(".wr-basis"):
        mark.replace_with(f"[{mark.get_text()}]")
    sections: list[list[Tag]] = []
    for element in article.find_all(recursive=False):
        if element.name in _HEADINGS:
            sections.append([])
        sections[-1].append(element)
    ruleset = RULESETS.get(page.removeprefix("rules/").rstrip("/"))
    owner = _owner(page)
    for heading, *body in sections:
        text = _plain(*body)
        whole_page, words = heading.name == "h1", heading.get("data-words", "")
        yield {
            "location": page if whole_page else f"{page}#{heading['id']}",
            "title": _plain(heading)
            + (f" · {ruleset.title}" if ruleset and not whole_page else ""),
            "text": text,
            "rulesets": {owner: 0} if owner else _replies(body, text),
            "words": words,
            "boost": _RULE_BOOST if ruleset and words else 1,
        }


def rebuild_index(materials: bytes, pages: Pages) -> bytes:
    """Covers the pages that Material's index does, so `search: exclude` still works.

    An excluded page whose title has `data-words` is found by its opening alone.
    """
    stock = json.loads(materials)
    included = dict.fromkeys(entry["location"].partition("#")[0] for entry in stock["docs"])
    entries = [x for page in included for x in _entries(page, pages[page].select("article")[0])]
    for page, soup in pages.items():
        if page not in included and soup.select_one("article > h1[data-words]"):
            entries.append(next(_entries(page, soup.select("article")[0])))
    index = {"config": stock["config"], "docs": entries}
    return json.dumps(index, separators=(",", ":"), ensure_ascii=False).encode()
