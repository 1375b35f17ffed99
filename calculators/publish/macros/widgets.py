"""Widgets, holding the answer that the browser's own call to Python would give."""

from jinja2 import pass_context
from jinja2.runtime import Context

from calculators import bridge, catalog
from calculators.publish.macros.page import base_of
from calculators.render import parts
from calculators.render.markup import Html, el
from calculators.view import links


def _widget(name: str, base: str, **attributes: str | bool) -> Html:
    body = Html(bridge.answer({"widget": name, "base": base})["html"])
    no_script = "JavaScript is off, so these fields cannot be changed. The cheat sheets need none."
    return el(
        "reach-widget",
        el("noscript", el("p", no_script, class_="wr-note wr-error")),
        # The form keeps radio buttons apart from other widgets'. With this method it sends nothing.
        # The script enables the fields, so that none can change without the answer knowing.
        el("form", el("fieldset", body, disabled=True), method="dialog"),
        el("p", class_="wr-unseen", role="status", data_voice=True),
        data_state="static",
        data_plays=catalog.load(name).ruleset if "data_calculator" in attributes else None,
        **attributes,
    )


def _own_page(name: str, context: Context, **attributes: str) -> Html:
    widget = _widget(name, base_of(context), **attributes, data_own_page=True)
    return el("div", widget, data_search_exclude=True)


@pass_context
def calculator(context: Context, name: str) -> str:
    """Draws a calculator in a fold beside its rule, where it does not start Python at once."""
    base = base_of(context)
    title = f"{catalog.load(name).title} calculator"
    address = links.href(base, links.calculator_page(name))
    link = parts.button("Open on its own page", address, icon="next", data_opens=name)
    fold = parts.fold(title, el("div", link), _widget(name, base, data_calculator=name))
    return parts.card(fold, style="wr-rows wr-more wr-calculator", data_search_exclude=True)


@pass_context
def calculator_page(context: Context, name: str) -> str:
    declared = catalog.load(name)
    widget = _own_page(name, context, data_calculator=name)
    anchor = "-".join(declared.title.lower().split())
    return f"# {declared.question} {{: #{anchor} }}\n\n{widget}"


@pass_context
def gm_table(context: Context) -> str:
    return _own_page(bridge.TABLE, context, data_widget=bridge.TABLE)


@pass_context
def player_card(context: Context) -> str:
    return _own_page(bridge.CARD, context, data_widget=bridge.CARD)
