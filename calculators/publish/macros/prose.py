"""Headings, asides, folds and worked examples for the rule text."""

from collections.abc import Callable, Mapping

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.publish.macros.page import base_of
from calculators.render.markup import Html, el, escape
from calculators.render.svg import Picture
from calculators.render.words import capital
from calculators.view.answer import badge
from calculators.view.links import calculator_page, href, rule_href, with_answer
from rules_py.rulebook import RULESETS, rule_title
from rules_py.working import BASES, Basis


def one_line(text: str) -> str:
    return " ".join(text.split())


def rule(key: str, words: str) -> str:
    """A rule's heading. `words` are what players search for it by, with commas between.

    A ruleset's first rule has the contents row above it.
    """
    ruleset, _, anchor = key.partition("/")
    title = rule_title(key)
    heading = f'## {title} {{: #{anchor} data-words="{one_line(words)}" }}'
    button = el(
        "button",
        "Copy link",
        type="button",
        aria_label=f"Copy link to {title}",
        data_rule_link=f"#{anchor}",
    )
    voice = el("span", class_="wr-unseen", role="status")
    link = el("div", button, voice, class_="wr-rule-link wr-screen-only", data_search_exclude=True)
    first = anchor == next(iter(RULESETS[ruleset].rules))
    return "\n\n".join([_contents(ruleset), heading, link] if first else [heading, link])


def _contents(ruleset: str) -> Html:
    """Ids are shorter than titles, so more fit on a line."""
    links = (
        el("a", capital(anchor.replace("-", " ")), href=f"#{anchor}", title=title)
        for anchor, title in RULESETS[ruleset].rules.items()
    )
    return el(
        "nav",
        links,
        el("kept-folds"),
        class_="wr-contents wr-screen-only",
        aria_label=f"{RULESETS[ruleset].title}’s rules",
        data_search_exclude=True,
    )


def block(style: str, *paragraphs: str, attributes: str = "") -> str:
    body = "\n\n".join(filter(None, paragraphs))
    return f'\n<div class="{style}" {attributes} markdown="1">\n\n{body}\n\n</div>\n'


def aside(basis: Basis, why: str = "", *, caller: Callable[[], str]) -> str:
    """Anything that is not plainly a rule. A ruling must give its reason."""
    if basis not in BASES or (basis == "ruling") != bool(why):
        raise ValueError(f"aside({basis!r}): give a basis, and a reason exactly if it is a ruling")
    if why:
        return reasoned(caller(), why)
    label = badge(basis, "switch" if basis == "house" else "")
    text = f"{label} {one_line(caller())}"
    return block("wr-aside", text, attributes=f'data-basis="{basis}"')


def reasoned(text: str, why: str, *, folded: bool = True) -> str:
    """A ruling, which opens to show its reason."""
    opening = '<details class="wr-fold" markdown="1"' + (">" if folded else ' open="open">')
    summary = f'<summary markdown="span">{badge("ruling")} {one_line(text)}</summary>'
    reason = el("span", f"Why: {one_line(why)}", class_="wr-why")
    return block(
        "wr-aside", opening, summary, reason, "</details>", attributes='data-basis="ruling"'
    )


def fold(title: str, *, caller: Callable[[], str]) -> str:
    """Detail that few readers need, behind a tap."""
    opening = '<details class="wr-fold wr-more" markdown="1">'
    return "\n\n".join([opening, el("summary", title), caller().strip(), "</details>"])


def drawing(picture: Picture) -> Html:
    return el("figure", picture.svg, class_="wr-picture", data_search_exclude=True)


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
    address = with_answer(
        href(base_of(context), calculator_page(name), query=pairs), result.answer.text
    )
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
