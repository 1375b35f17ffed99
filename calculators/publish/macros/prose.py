"""Headings, asides and worked examples for the rule text."""

from collections.abc import Callable, Mapping

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.publish.macros.page import base_of
from calculators.render.markup import Html, el, escape
from calculators.view.answer import badge
from calculators.view.links import calculator_page, href, rule_href
from rules_py.rulebook import RULESETS, rule_title
from rules_py.working import BASES, Basis


def one_line(text: str) -> str:
    return " ".join(text.split())


def rule(key: str, words: str) -> str:
    """A rule's heading. `words` are what players search for it by, with commas between."""
    anchor = key.partition("/")[2]
    return f'## {rule_title(key)} {{: #{anchor} data-words="{one_line(words)}" }}'


def block(style: str, *paragraphs: str, attributes: str = "") -> str:
    body = "\n\n".join(filter(None, paragraphs))
    return f'\n<div class="{style}" {attributes} markdown="1">\n\n{body}\n\n</div>\n'


def aside(basis: Basis, why: str = "", *, caller: Callable[[], str]) -> str:
    """Anything that is not plainly a rule. A ruling must give its reason."""
    if basis not in BASES or (basis == "ruling") != bool(why):
        raise ValueError(f"aside({basis!r}): give a basis, and a reason exactly if it is a ruling")
    reason = el("span", f"Why: {one_line(why)}", class_="wr-why") if why else ""
    label = badge(basis, "switch" if basis == "house" else "")
    text = f"{label} {one_line(caller())}"
    return block("wr-aside", text, reason, attributes=f'data-basis="{basis}"')


def _worked(context: Context, name: str, fields: Mapping[str, object]) -> tuple[str, Html]:
    """A calculator's answer, and a link that opens it so filled in."""
    pairs = [
        (field, str(text))
        for field, value in fields.items()
        for text in (value if isinstance(value, list) else [value])
    ]
    calculator = catalog.load(name)
    given, result = calculator.run_pairs(pairs)
    if result is None:
        raise ValueError(f"{name}: {given.errors_by_field()}")
    address = href(base_of(context), calculator_page(name), query=pairs)
    link = el("a", f"{calculator.title} calculator", href=address, data_search_exclude=True)
    return escape(result.answer.text), link


@pass_context
def example(context: Context, situation: str, name: str, /, **fields: object) -> str:
    answer, link = _worked(context, name, fields)
    return block("wr-example", f"**Example.** {one_line(situation)} *{answer}* {link}")


@pass_context
def verdict(
    context: Context,
    key: str,
    text: str,
    name: str = "",
    /,
    *,
    basis: Basis = "rule",
    **fields: object,
) -> str:
    """One ruleset's reply to a question. `{answer}` in the text becomes the calculator's.

    `basis` marks the whole reply; `{ruling}` and the like mark the sentence that follows.
    """
    links = [
        el("a", rule_title(key), href=rule_href(base_of(context), key), data_search_exclude=True)
    ]
    if name:
        answer, link = _worked(context, name, fields)
        text = text.replace("{answer}", f"*{answer}*")
        links.append(link)
    for each in BASES:
        text = text.replace(f"{{{each}}}", badge(each))
    ruleset = key.partition("/")[0]
    attributes = f'data-ruleset="{ruleset}"'
    if basis == "not covered":
        attributes += ' data-not-covered=""'
    mark = "" if basis == "rule" else badge(basis)
    reply = f"**{RULESETS[ruleset].title}.** {mark} {one_line(text)}"
    return block("wr-verdict", reply, " · ".join(links), attributes=attributes)
