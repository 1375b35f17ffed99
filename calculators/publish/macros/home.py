"""The home page: each part is written for every ruleset, and `web/my-game` shows the reader's."""

from collections.abc import Callable
from importlib import import_module
from urllib.parse import parse_qsl

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.form.house import as_published
from calculators.publish.macros.contents import about, calculator_rows
from calculators.publish.macros.house import house_note
from calculators.publish.macros.page import base_of
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, card, note, row, rows, segment, segments
from calculators.view import answer
from calculators.view.links import calculator_page, href, rule_href, with_answer
from rules_py.rulebook import RULESETS

_FIRST_GAME = next(iter(RULESETS))
# Every game's card is as tall as the tallest, so a picture no higher than this goes first.
_SHORT_PICTURE = 180


def _one_of(
    context: Context, part: Callable[[str, str], Child], style: str | None, unchosen: Child = None
) -> Html:
    """Draws a block for each game. With none chosen, `unchosen` shows, or else the first."""
    parts: dict[str, Child] = {"": unchosen} if unchosen else {}
    parts |= {key: part(base_of(context), key) for key in RULESETS}
    blocks = (
        el("div", block, data_ruleset=key, data_on=at == 0)
        for at, (key, block) in enumerate(parts.items())
    )
    return el("div", blocks, class_=style, data_one_of=True, data_search_exclude=True)


def _lead(base: str, key: str) -> Html:
    """Shows the ruleset's `EXAMPLE`, or else its first calculator, or else what it is about."""
    first = next(iter(catalog.of_ruleset(key)), "")
    example = getattr(import_module(f"calculators.rulesets.{key}"), "EXAMPLE", first)
    if not example:
        return card(el("p", RULESETS[key].tagline))
    name, _, query = example.partition("?")
    where = f"calculators/rulesets/{key}/__init__.py: EXAMPLE"
    if name not in catalog.names():
        raise ValueError(f"{where} names {name!r}, which is no calculator.")
    calculator, fields = catalog.load(name), parse_qsl(query)
    given, result = calculator.run_pairs(fields)
    if result is None:
        raise ValueError(f"{where} gives {given.errors_by_field()}.")
    address = href(base, calculator_page(name))
    if fields:  # Without any, the calculator's page already holds this answer.
        address = href(base, calculator_page(name), query=as_published(calculator.fields, fields))
        address = with_answer(address, result.answer.text)
    figures = result.key_figures
    pictures = sorted(result.pictures, key=lambda x: x.height > _SHORT_PICTURE)
    return card(
        (el("figure", x.svg, class_="wr-picture") for x in pictures[:1]),
        answer.key_figures(figures) if figures else el("p", result.answer.text),
        house_note(key),
        _note_and_button(calculator.question, "Try yours", address),
    )


def _note_and_button(words: str, action: str, address: str) -> Html:
    return el("div", note(words), button(action, address, icon="next"), class_="wr-beside")


def _known_by(base: str, key: str) -> Html:
    return _note_and_button(about(key, "KNOWN_BY"), "Read the rules", href(base, f"rules/{key}/"))


def _asked(base: str, key: str) -> Html:
    """Lists the ruleset's `ASKED`, or else its first rules."""
    if asked := getattr(import_module(f"calculators.rulesets.{key}"), "ASKED", None):
        return rows(row(text, href(base, "questions/", anchor)) for anchor, text in asked.items())
    rules = list(RULESETS[key].rules.items())[:3]
    return rows(row(title, rule_href(base, f"{key}/{anchor}")) for anchor, title in rules)


def _tools(base: str, key: str) -> Html:
    sheet = href(base, f"cheat-sheets/{key}/")
    return rows(
        calculator_rows(base, key),
        row(
            el("strong", "Cheat sheet"), sheet, f"All of {RULESETS[key].title}, on a page to print"
        ),
    )


@pass_context
def game_leads(context: Context) -> str:
    return _one_of(context, _lead, "wr-steady wr-leads")


@pass_context
def game_chooser(context: Context) -> str:
    games = (segment(ruleset.title, on=False, data_choose=key) for key, ruleset in RULESETS.items())
    invitation = _note_and_button(
        f"Tap the one you play. Until then, the examples are {RULESETS[_FIRST_GAME].title}’s.",
        "All the rules",
        href(base_of(context), "rules/"),
    )
    others = el(
        "div",
        button("Clear", label="Clear your game", data_choose="", hidden=True),
        button("Compare", href(base_of(context), "compare/")),
    )
    return el(
        "div",
        others,
        segments(games, label="Your game"),
        _one_of(context, _known_by, "wr-steady", invitation),
        class_="wr-chooser",
        data_search_exclude=True,
    )


@pass_context
def game_questions(context: Context) -> str:
    return _one_of(context, _asked, "wr-steady")


@pass_context
def game_tools(context: Context) -> str:
    return _one_of(context, _tools, None)
