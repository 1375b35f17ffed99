"""Cards and tables that list every ruleset and calculator."""

from importlib import import_module

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.publish.macros.page import base_of
from calculators.publish.pages import calculators_by_ruleset
from calculators.render.markdown import table
from calculators.render.markup import Html, el
from calculators.view.links import calculator_page, href
from rules_py.rulebook import RULESETS


def card(context: Context, page: str, title: str, note: str, ruleset: str | None = None) -> Html:
    address = href(base_of(context), page)
    return el("a", el("strong", title), el("small", note), href=address, data_ruleset=ruleset)


def _cards(cards: list[Html], style: str = "") -> Html:
    return el(
        "div", cards, class_=f"wr-cards {style}", data_mine_first=True, data_search_exclude=True
    )


@pass_context
def ruleset_cards(context: Context, folder: str = "rules") -> str:
    return _cards(
        [card(context, f"{folder}/{key}/", x.title, x.tagline, key) for key, x in RULESETS.items()]
    )


@pass_context
def calculator_cards(context: Context, *, brief: bool = False) -> str:
    cards = []
    for name in calculators_by_ruleset():
        calculator = catalog.load(name)
        ruleset = RULESETS[calculator.ruleset].title
        note = ruleset if brief else f"{ruleset}: {calculator.question}"
        cards.append(
            card(context, calculator_page(name), calculator.title, note, calculator.ruleset)
        )
    return _cards(cards, "wr-small" if brief else "")


def about(key: str, name: str) -> str:
    return str(getattr(import_module(f"calculators.rulesets.{key}"), name))


def ruleset_origins() -> str:
    return table(
        ("Ruleset", "Origin"), ((x.title, about(key, "ORIGIN")) for key, x in RULESETS.items())
    )


def ruleset_chooser() -> str:
    rows = ((about(key, "SUITS"), f"[{x.title}](rules/{key}.md)") for key, x in RULESETS.items())
    return table(("If you want", "Choose"), rows)
