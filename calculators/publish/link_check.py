"""MkDocs checks the links written in Markdown. This checks them all, widgets' included."""

from collections.abc import Collection, Iterator
from urllib.parse import parse_qsl

from calculators import catalog
from calculators.publish.parsed import Pages, resolve
from calculators.tools import BuildError
from calculators.view.links import calculator_page
from calculators.view.onward import unpacked
from rules_py.rulebook import RULESETS


def _faults(pages: Pages, files: Collection[str]) -> Iterator[str]:
    tags = {page: [tag.attrs for tag in soup.find_all()] for page, soup in pages.items()}
    anchors = {page: {x["id"] for x in found if "id" in x} for page, found in tags.items()}
    calculators = {calculator_page(name): catalog.load(name) for name in catalog.names()}
    for key, ruleset in RULESETS.items():
        for rule in sorted(set(ruleset.rules) - anchors.get(f"rules/{key}/", set())):
            yield f"rules/{key}/ has no section for the rule {rule}"
    for page, found in tags.items():
        for link in {str(x[key]) for x in found for key in ("href", "src") if key in x}:
            if not (target := resolve(page, link)):
                continue
            if target.path not in pages and target.path not in files:
                yield f"{page} links to {link}, which does not exist"
            elif target.fragment and target.fragment not in anchors.get(target.path, ()):
                yield f"{page} links to {link}, which has no such anchor"
            elif target.query and target.path in calculators:
                fields = parse_qsl(target.query, keep_blank_values=True)
                calculator = calculators[target.path]
                given, _ = calculator.run_pairs(unpacked(calculator, fields)[0])
                if errors := given.errors_by_field():
                    yield f"{page} links to {link}, which gives {errors}"


def check_links(pages: Pages, files: Collection[str]) -> None:
    if faults := sorted(_faults(pages, files)):
        raise BuildError("\n".join(["Broken links:", *faults]))
