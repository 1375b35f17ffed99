"""The index that `web/search-worker.js` reads: an entry for each section, with its vocabulary.

Material's own has no place for vocabulary, and lets nested excluded markup through.
"""

import copy
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4 import Tag

from calculators import catalog
from calculators.form.fields.choice import Choice
from calculators.publish.parsed import Pages
from calculators.render.markup import escape
from calculators.view.links import calculator_page
from rules_py.rulebook import RULESETS

_RULE_BOOST = 2
# The calculator that a search for two weapons fills in, and its fields for them.
_VERSUS = {"penalties": ("a_weapon", "b_weapon")}
_NOT_READ = "[data-search-exclude], .headerlink, .toc, .wr-chips, .wr-verdict > .wr-heading"
# These are searched, but would not read as sentences in a result.
_NOT_SHOWN = "table, pre, figure, .wr-why, .wr-example, dd > a:last-child"
_HEADINGS = "h1, h2, h3, [role=heading]"
# Without its mark, what is not covered would read as a rule. Context is the game's own word.
_MARKS = {"not covered": "Not covered: ", "ruling": "Our ruling: ", "house": "Optional: "}


def _plain(element: Tag) -> str:
    """Gives an element's text as HTML, which is how Material shows it."""
    for block in element.select("p, li, th, td, small"):
        block.append(" ")
    return escape(" ".join(element.get_text().split()))


@dataclass
class _Section:
    heading: Tag
    passages: list[str] = field(default_factory=list)
    unshown: list[str] = field(default_factory=list)
    replies: dict[str, int] = field(default_factory=dict)
    """The passage in which each ruleset answers a question."""

    def read(self, block: Tag) -> None:
        self.unshown += [_plain(x.extract()) for x in block.select(_NOT_SHOWN) if _can_be_cut(x)]
        text = _plain(block)
        if block.name == "dd":
            text = f"{_plain(block.find_previous_siblings('dt')[0])}: {text}"
        elif block.name in ("ul", "ol") and self.passages:
            text = f"{self.passages.pop()} {text}"
        elif reply := block.find_parent(class_="wr-verdict"):
            key = str(reply["data-ruleset"])
            title = RULESETS[key].title
            if reply.has_attr("data-not-covered"):
                text = f"{title} does not cover this. {text.removeprefix(_MARKS['not covered'])}"
            else:
                text = f"{title}: {text}"
                self.replies.setdefault(key, len(self.passages))
        self.passages.append(text)


def _can_be_cut(element: Tag) -> bool:
    """Tells whether a match for `_NOT_SHOWN` can go. A link can only if no text follows it."""
    return element.name != "a" or not "".join(x.text for x in element.next_siblings).strip()


def _read(parent: Tag, sections: list[_Section]) -> None:
    for block in parent.find_all(recursive=False):
        if block.css.match(_HEADINGS):
            sections.append(_Section(block))
        elif not sections:
            _read(block, sections)
        elif block.css.match(_NOT_SHOWN):
            sections[-1].unshown.append(_plain(block))
        elif block.css.match("p, ul, ol, dd, summary:not(.wr-item)"):
            sections[-1].read(block)
        else:
            _read(block, sections)


def _owner(page: str) -> str | None:
    """Finds the ruleset that the whole page is about."""
    for key in RULESETS:
        calculators = map(calculator_page, catalog.of_ruleset(key))
        if page in (f"rules/{key}/", f"cheat-sheets/{key}/", *calculators):
            return key
    return None


def _entries(page: str, article: Tag) -> Iterator[dict[str, object]]:
    article = copy.copy(article)
    for unwanted in article.select(_NOT_READ):
        unwanted.extract()
    for mark in article.select(".wr-basis"):
        mark.replace_with(_MARKS.get(str(mark["data-basis"]), ""))
    sections: list[_Section] = []
    _read(article, sections)
    ruleset = RULESETS.get(page.removeprefix("rules/").rstrip("/"))
    owner = _owner(page)
    for section in sections:
        heading = section.heading
        whole_page, words = heading.name == "h1", heading.get("data-words", "")
        if not (section.passages or section.unshown or whole_page):
            continue  # A topic, whose questions have entries of their own.
        # A passage that only leads into a table is no sentence either.
        shown = [x for x in section.passages if re.search("[.?!][”)]?$", x)]
        # A question's anchor is on its fold.
        anchor = heading.get("id") or heading.find_parents(id=True)[0]["id"]
        yield {
            "location": page if whole_page else f"{page}#{anchor}",
            "title": _plain(heading)
            + (f" · {ruleset.title}" if ruleset and not whole_page else ""),
            "text": "\n".join(x if x in shown else "" for x in section.passages),
            "unshown": " ".join(section.unshown + [x for x in section.passages if x not in shown]),
            "rulesets": {owner: 0} if owner else section.replies,
            "words": words,
            "names": [heading.get_text()] if heading.get("role") else [],  # A question, as asked.
            "boost": _RULE_BOOST if ruleset and words else 1,
        }


def _weapons(menu: Choice[str]) -> dict[str, tuple[str, str]]:
    """Maps each name that the field takes to its text, and to what a result calls the weapon."""
    listed = {key: key for key in menu.options if key != menu.own_figures} | {**menu.aliases}
    weapons = {name: (key, name.replace("-", " ")) for name, key in listed.items()}
    for name in menu.other_names():
        # Where the field would ask which is meant, the result names the first.
        meant = name
        while isinstance(between := menu.meaning(meant), list):
            meant = between[0]
        weapons.setdefault(name, (meant, meant))
    return weapons


def _tools() -> Iterator[dict[str, object]]:
    """Indexes calculators and cheat sheets, which have a name but no prose to search."""
    for key, ruleset in RULESETS.items():
        sheet = f"{ruleset.title} cheat sheet"
        yield {
            "location": f"cheat-sheets/{key}/",
            "title": escape(sheet),
            "text": escape(f"All of {ruleset.title}, on one page."),
            "words": "",
            "names": [sheet],
            "rulesets": {key: 0},
        }
        for name in catalog.of_ruleset(key):
            calculator = catalog.load(name)
            entry: dict[str, object] = {
                "location": calculator_page(name),
                "title": escape(f"{calculator.title} calculator · {ruleset.title}"),
                "text": escape(calculator.question),
                "words": calculator.question,
                "names": [calculator.title, f"{calculator.title} calculator"],
                "rulesets": {key: 0},
            }
            if fields := _VERSUS.get(name):
                menus = (x for x in calculator.fields if isinstance(x, Choice))
                menu = next(x for x in menus if x.name in fields)
                entry["versus"] = {"fields": fields, "weapons": _weapons(menu)}
            yield entry


def rebuild_index(material_index: bytes, pages: Pages) -> bytes:
    """Indexes the same pages as Material's own index, so `search: exclude` still works.

    An excluded page whose title has `data-words` is found by its opening alone.
    """
    stock = json.loads(material_index)
    included = dict.fromkeys(entry["location"].partition("#")[0] for entry in stock["docs"])
    entries = [x for page in included for x in _entries(page, pages[page].select("article")[0])]
    for page, soup in pages.items():
        if page not in included and soup.select_one("article > h1[data-words]"):
            entries.append(next(_entries(page, soup.select("article")[0])))
    tools = {x["location"]: x for x in _tools()}
    entries = [*(x for x in entries if x["location"] not in tools), *tools.values()]
    index = {"config": stock["config"], "docs": entries}
    return json.dumps(index, separators=(",", ":"), ensure_ascii=False).encode()
