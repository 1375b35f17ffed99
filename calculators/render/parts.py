"""The few kinds of thing that every screen is made of. `web/styles/parts.css` draws them.

A button's `data-do` is the event that the browser sends back when it is used.
"""

import json
from collections.abc import Sequence

from calculators.render.markup import Child, Html, el

Event = Sequence[object]
Attribute = str | bool | None


def _tappable(kind: str, content: Child, target: Event | str, /, **more: Attribute) -> Html:
    """Draws a link to an address, or a button that sends an event."""
    if isinstance(target, str):
        return el("a", content, class_=kind, href=target, **more)
    event = json.dumps(target) if target else None
    return el("button", content, type="button", class_=kind, data_do=event, **more)


def button(
    content: Child,
    target: Event | str = (),
    *,
    label: str | None = None,
    style: str = "",
    icon: str | None = None,
    **more: Attribute,
) -> Html:
    """Draws a button as quiet red text. One to a screen may be `wr-primary`, which is filled."""
    kind = f"wr-button {style}".strip()
    return _tappable(kind, content, target, aria_label=label, data_icon=icon, **more)


def chip(
    content: Child, target: Event | str, *, label: str | None = None, **more: Attribute
) -> Html:
    """Draws one of a few answers, or values, to tap."""
    return _tappable("wr-chip", content, target, aria_label=label, **more)


def toggle(content: Child, event: Event, *, on: bool, label: str | None = None) -> Html:
    return chip(content, event, label=label, aria_pressed=str(on).lower())


def chips(*buttons: Child, label: str | None = None) -> Html:
    """Draws a row of chips or buttons, which wraps."""
    return el("div", buttons, class_="wr-chips", role="group" if label else None, aria_label=label)


def segments(*choices: Child, label: str) -> Html:
    """Draws a few choices side by side. Each is a `segment`, or a radio button's label."""
    return el("div", choices, class_="wr-segments", role="group", aria_label=label)


def segment(
    content: Child, event: Event = (), *, on: bool | None = None, **more: Attribute
) -> Html:
    """Draws one choice of `segments`. Without `on`, it acts and is never the chosen one."""
    pressed = None if on is None else str(on).lower()
    return _tappable("wr-segment", content, event, aria_pressed=pressed, **more)


def select(*options: Child, **more: Attribute) -> Html:
    return el("span", el("select", options, **more), class_="wr-select")


def menu(
    label: str,
    event: tuple[str | int, ...],
    options: tuple[tuple[str | int, str], ...],
    chosen: str | int | None = None,
) -> Html:
    """Draws a menu, which sends the event with the chosen option's value on the end."""
    entries = (el("option", name, value=str(key), selected=key == chosen) for key, name in options)
    prompt = el("option", f"{label}…", value="")
    return select(prompt, entries, aria_label=label, data_do=json.dumps(event))


def stepper(box: Html, label: str, text: str, low: int, high: int) -> Html:
    less, more = (
        el(
            "button",
            sign,
            type="button",
            data_step=step,
            data_limit=str(limit),
            aria_disabled="true" if text.replace("−", "-") == str(limit) else None,
            aria_label=f"{verb} {label}",
            tabindex="-1",  # The arrow keys do the same from the box.
        )
        for sign, step, verb, limit in (("−", "-1", "Lower", low), ("+", "1", "Raise", high))
    )
    return el("div", less, box, more, class_="wr-entry wr-stepper")


def card(*content: Child, style: str = "", **more: Attribute) -> Html:
    return el("div", content, class_=f"wr-card {style}".strip(), **more)


def rows(*items: Child, **more: Attribute) -> Html:
    """Draws a card that is a list of `row`s and `fold`s."""
    return card(items, style="wr-rows", **more)


def row(title: Child, target: Event | str, note: Child = None, **more: Attribute) -> Html:
    """Draws a row of a list, which opens its target when tapped."""
    words = el("span", title, " ", el("small", note) if note else None)
    return _tappable("wr-item", words, target, **more)


def fold(summary: Child, *content: Child, is_open: bool = False, **more: Attribute) -> Html:
    """Draws a row that unfolds."""
    title = el("summary", el("span", summary), class_="wr-item", **more)
    return el("details", title, el("div", content), class_="wr-fold", open=is_open)


def title_bar(title: Child, action: Child = None, *, level: int = 2) -> Html:
    """Draws a title, with one quiet action at the end of its line."""
    return el("div", el(f"h{level}", title), action, class_="wr-title")


def heading(*text: Child, **more: Attribute) -> Html:
    """Draws a heading in small capitals, over a group."""
    return el("p", text, class_="wr-heading", **more)


def note(*text: Child, style: str = "") -> Html:
    """Draws a small note. Its style may be `error` or `doubt`."""
    return el("p", text, class_=f"wr-note wr-{style}" if style else "wr-note")


def progress() -> Html:
    """Draws the progress of work that `slowly` has put by. The browser moves it along."""
    return el("progress", value=0, aria_label="Working it out", data_work=True)


def figure_words(label: str, figure: str, below: str) -> Child:
    """Draws a figure, with what it is above it, and its die or chance below."""
    above = el("small", label) if label else None
    return above, " ", el("strong", el("bdi", figure)), " ", el("small", below)
