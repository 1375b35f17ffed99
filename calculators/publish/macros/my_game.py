"""What each ruleset's players are shown first. `web/my-game` picks among these blocks."""

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.publish.macros.contents import about, card
from calculators.publish.macros.page import base_of
from calculators.publish.we_play import we_play_button
from calculators.render.markup import Child, Html, el, join
from calculators.view.links import calculator_page, href
from rules_py.rulebook import RULESETS


def _if_mine(key: str, tag: str, *children: Child, style: str | None = None) -> Html:
    return el(tag, children, class_=style, data_ruleset=key, data_if_mine=True, hidden=True)


@pass_context
def game_chooser(context: Context) -> str:
    games = (
        el(
            "div",
            el("a", ruleset.title, href=href(base_of(context), f"rules/{key}/")),
            we_play_button(key),
            el("p", ruleset.tagline),
            el("p", about(key, "KNOWN_BY")),
        )
        for key, ruleset in RULESETS.items()
    )
    return el("div", games, class_="wr-games", data_search_exclude=True)


def _lead(context: Context, key: str) -> Html:
    pages = [
        (f"rules/{key}/", "Rules", "With examples"),
        (f"cheat-sheets/{key}/", "Cheat sheet", "One page to print"),
        ("table/", "Fight sheet", "At the GM’s table"),
        *(
            (calculator_page(x), catalog.load(x).title, "Calculator")
            for x in catalog.of_ruleset(key)
        ),
    ]
    heading = el("h2", f"Your game: {RULESETS[key].title}", tabindex="-1")
    change = el("a", "Change", href="#your-game", class_="wr-button")
    cards = el("div", (card(context, *page) for page in pages), class_="wr-cards wr-small")
    return _if_mine(key, "section", el("div", heading, change), cards, style="wr-lead")


@pass_context
def game_leads(context: Context) -> str:
    """For the home page, whose chooser has the anchor `your-game`."""
    return join(_lead(context, key) for key in RULESETS)


def game_first() -> str:
    """Makes a page of questions put the reader's ruleset first."""
    titles = {key: ruleset.title for key, ruleset in RULESETS.items()}
    notes = (
        _if_mine(key, "p", "You play ", el("strong", title), ", so its answers come first.")
        for key, title in titles.items()
    )
    dividers = (
        _if_mine(key, "p", f"{title} does not cover the questions below.")
        for key, title in titles.items()
    )
    return el("div", notes, data_search_exclude=True) + el(
        "div", dividers, data_open_questions=True, data_search_exclude=True, hidden=True
    )
