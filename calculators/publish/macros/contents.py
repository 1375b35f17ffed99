"""Cards that lead to every ruleset and calculator."""

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.markup import Html, el
from calculators.publish.macros.page import base_of
from calculators.publish.pages import calculators_by_ruleset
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
