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


def _cards(context: Context, cards: list[tuple[str, str, str]], style: str = "") -> Html:
    links = (
        el("a", el("strong", title), el("small", about), href=href(base_of(context), page))
        for page, title, about in cards
    )
    return el("div", links, class_=f"wr-cards {style}", data_search_exclude=True)


@pass_context
def ruleset_cards(context: Context, folder: str = "rules") -> str:
    return _cards(
        context, [(f"{folder}/{key}/", x.title, x.tagline) for key, x in RULESETS.items()]
    )


@pass_context
def calculator_cards(context: Context, *, brief: bool = False) -> str:
    cards = []
    for name in calculators_by_ruleset():
        calculator = catalog.load(name)
        ruleset = RULESETS[calculator.ruleset].title
        about = ruleset if brief else f"{ruleset}: {calculator.question}"
        cards.append((calculator_page(name), calculator.title, about))
    return _cards(context, cards, "wr-small" * brief)


def _about(key: str, name: str) -> str:
    return str(getattr(import_module(f"calculators.rulesets.{key}"), name))


def ruleset_origins() -> str:
    return table(
        ("Ruleset", "Origin"), ((x.title, _about(key, "ORIGIN")) for key, x in RULESETS.items())
    )


def ruleset_chooser() -> str:
    rows = ((_about(key, "SUITS"), f"[{x.title}](rules/{key}.md)") for key, x in RULESETS.items())
    return table(("If you want", "Choose"), rows)
