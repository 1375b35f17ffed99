"""Lists and tables of every ruleset and calculator."""

from importlib import import_module

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.publish.macros.page import base_of
from calculators.render.markdown import table
from calculators.render.markup import Html, el
from calculators.render.parts import row, rows
from calculators.view.links import calculator_page, href
from rules_py.rulebook import RULESETS


@pass_context
def ruleset_cards(context: Context, folder: str = "rules") -> str:
    base = base_of(context)
    games = (
        row(el("strong", x.title), href(base, f"{folder}/{key}/"), x.tagline, data_ruleset=key)
        for key, x in RULESETS.items()
    )
    return rows(games, data_mine_first=True, data_search_exclude=True)


def calculator_rows(base: str, key: str) -> list[Html]:
    declared = {name: catalog.load(name) for name in catalog.of_ruleset(key)}
    return [
        row(el("strong", x.title), href(base, calculator_page(name)), x.question)
        for name, x in declared.items()
    ]


@pass_context
def calculator_cards(context: Context) -> str:
    groups = (
        el("section", el("h2", ruleset.title), rows(own), data_ruleset=key)
        for key, ruleset in RULESETS.items()
        if (own := calculator_rows(base_of(context), key))
    )
    return el("div", groups, class_="wr-columns", data_mine_first=True, data_search_exclude=True)


def about(key: str, name: str) -> str:
    return str(getattr(import_module(f"calculators.rulesets.{key}"), name))


def ruleset_origins() -> str:
    return table(
        ("Ruleset", "Origin"), ((x.title, about(key, "ORIGIN")) for key, x in RULESETS.items())
    )


def ruleset_chooser() -> str:
    rows = ((about(key, "SUITS"), f"[{x.title}](rules/{key}.md)") for key, x in RULESETS.items())
    return table(("If you want", "Choose"), rows)
