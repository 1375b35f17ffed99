"""Headings, asides, folds and worked examples for the rule text."""

from collections.abc import Callable, Mapping

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import catalog
from calculators.form.declaration import Result
from calculators.form.house import as_published
from calculators.publish.macros import house
from calculators.publish.macros.page import base_of
from calculators.render import parts
from calculators.render.markup import Html, el, escape
from calculators.render.svg import Picture
from calculators.render.words import capital
from calculators.view import answer
from calculators.view.links import calculator_page, href, rule_href, with_answer
from rules_py.rulebook import RULESETS, rule_title
from rules_py.working import BASES, Basis


def badge(basis: Basis, wording: str = "") -> Html:
    """Marks where a statement comes from, in words that a player needs no key for."""
    return answer.badge(basis, wording or ("elsewhere in the game" if basis == "context" else ""))


def one_line(text: str) -> str:
    return " ".join(text.split())


def rule(key: str, words: str) -> str:
    """Writes a rule's heading. `words` are what players search for it by, with commas between.

    A ruleset's first rule has the contents row above it.
    """
    ruleset, _, anchor = key.partition("/")
    title = rule_title(key)
    heading = f'## {title} {{: #{anchor} data-words="{one_line(words)}" }}'
    link = f"{copy_link(anchor, title)}\n\n{house.under_heading(key)}".strip()
    rules = RULESETS[ruleset].rules
    if anchor != next(iter(rules)):
        return f"{heading}\n\n{link}"
    # Ids are shorter than titles, so more fit on a line.
    listed = contents(
        f"{RULESETS[ruleset].title}’s rules", {x: capital(x.replace("-", " ")) for x in rules}
    )
    return f"{listed}\n\n{heading}\n\n{link}"


def copy_link(anchor: str, title: str) -> Html:
    label = f"Copy link to {title}"
    button = parts.button("", label=label, icon="link", title=label, data_rule_link=f"#{anchor}")
    voice = el("span", class_="wr-unseen", role="status")
    return el("div", button, voice, class_="wr-rule-link wr-screen-only", data_search_exclude=True)


def contents(label: str, titles: Mapping[str, str]) -> Html:
    """Draws the contents for a screen with no room beside the page. `titles` are by anchor."""
    return el(
        "nav",
        parts.chips(*(parts.chip(title, f"#{anchor}") for anchor, title in titles.items())),
        el("kept-folds"),
        class_="wr-contents",
        aria_label=label,
        data_search_exclude=True,
    )


def block(style: str, *paragraphs: str, attributes: str = "") -> str:
    body = "\n\n".join(filter(None, paragraphs))
    return f'\n<div class="{style}" {attributes} markdown="1">\n\n{body}\n\n</div>\n'


def aside(basis: Basis, *, caller: Callable[[], str]) -> str:
    """Sets apart context, a switch or a gap. A ruling needs its reason, so has its own macro."""
    if basis not in BASES or basis == "ruling":
        raise ValueError(f"aside({basis!r}): give a basis, or for a ruling call ruling(record)")
    label = badge(basis, "optional" if basis == "house" else "")
    paragraphs = map(one_line, f"{label} {caller().strip()}".split("\n\n"))
    return block("wr-aside", *paragraphs, attributes=f'data-basis="{basis}"')


def reasoned(text: str, why: str, *, folded: bool = True) -> str:
    """Draws a ruling with its reason, which takes a tap to see if it is `folded`."""
    ruling = f"{badge('ruling')} {one_line(text)}"
    reason = el("span", f"Why: {one_line(why)}", class_="wr-why")
    shown = [f"{ruling} {reason}"]
    if folded:
        summary = f'<summary markdown="span">{ruling}</summary>'
        shown = ['<details class="wr-fold" markdown="1">', summary, reason, "</details>"]
    return block("wr-aside", *shown, attributes='data-basis="ruling"')


def folded(summary: Html, body: str, attributes: str = "") -> str:
    """Wraps Markdown in a fold like that of `parts.fold`, which takes only HTML."""
    opening = f'<details class="wr-fold" {attributes} markdown="1">'
    title = el("summary", summary, class_="wr-item")
    return "\n\n".join([opening, title, block("wr-unfolded", body.strip()), "</details>"])


def fold(title: str, *, caller: Callable[[], str]) -> str:
    """Hides detail that few readers need behind a tap."""
    return block("wr-card wr-rows wr-more", folded(el("span", title), caller()))


@pass_context
def print_button(context: Context, ruleset: str) -> Html:
    """Draws a cheat sheet's Print button, beside the link to its rules."""
    rules = href(base_of(context), f"rules/{ruleset}/")
    return parts.chips(
        parts.button("Print", style="wr-primary", icon="print", data_print=True),
        parts.button("The full rules", rules, icon="next"),
    )


def drawing(picture: Picture) -> Html:
    return el("figure", picture.svg, class_="wr-picture", data_search_exclude=True)


def _solved(name: str, fields: Mapping[str, object]) -> tuple[Result, list[tuple[str, str]]]:
    pairs = [
        (field, str(text))
        for field, value in fields.items()
        for text in (value if isinstance(value, list) else [value])
    ]
    calculator = catalog.load(name)
    given, result = calculator.run_pairs(pairs)
    if result is None:
        raise ValueError(f"{name}: {given.errors_by_field()}")
    return result, pairs


def picture_of(name: str, /, **fields: object) -> Picture:
    """Draws a calculator's leading picture for these fields."""
    return _solved(name, fields)[0].pictures[0]


def _worked(context: Context, name: str, fields: Mapping[str, object]) -> tuple[str, str]:
    """Gives a calculator's answer, and the address that opens it with these fields."""
    result, pairs = _solved(name, fields)
    pairs = as_published(catalog.load(name).fields, pairs)
    address = with_answer(
        href(base_of(context), calculator_page(name), query=pairs), result.answer.text
    )
    return result.answer.text, address


@pass_context
def example(context: Context, situation: str, name: str, /, **fields: object) -> str:
    """Draws a worked example, as a row that opens its calculator. The situation is Markdown."""
    sentence, address = _worked(context, name, fields)
    words = f"<small>**Example.** {one_line(situation)}</small> {escape(sentence)}"
    link = f'<a class="wr-item" href="{escape(address)}"><span>{words}</span></a>'
    return block("wr-card wr-rows wr-more wr-example", link)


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
    """Writes one ruleset's reply to a question. `{answer}` becomes the calculator's answer.

    `basis` marks the whole reply; `{ruling}` and the like mark the sentence that follows.
    """
    rule = rule_href(base_of(context), key)
    links = [parts.button("The rule", rule, label=f"The rule: {rule_title(key)}")]
    if name:
        sentence, address = _worked(context, name, fields)
        text = text.replace("{answer}", escape(sentence))
        label = f"Try yours: {catalog.load(name).title} calculator"
        links.append(parts.button("Try yours", address, label=label, icon="next"))
    for each in BASES:
        text = text.replace(f"{{{each}}}", badge(each))
    ruleset = key.partition("/")[0]
    attributes = f'data-ruleset="{ruleset}"'
    if basis == "not covered":
        attributes += ' data-not-covered=""'
    mark = "" if basis == "rule" else badge(basis)
    title, reply = parts.heading(RULESETS[ruleset].title), f"{mark} {one_line(text)}".strip()
    return block("wr-verdict", title, reply, parts.chips(*links), attributes=attributes)
