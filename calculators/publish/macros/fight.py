"""A fight, round by round. Radio buttons turn its steps, so it needs no script."""

import re
from collections.abc import Iterator

from calculators import rulesets
from calculators.form.rounds import Round
from calculators.render.markup import Child, Html, el

_LINK = re.compile(r"\[([^]]+)\]\((#[\w-]+)\)")


def _linked(text: str) -> Iterator[Child]:
    start = 0
    for link in _LINK.finditer(text):
        yield text[start : link.start()], el("a", link[1], href=link[2])
        start = link.end()
    yield text[start:]


def _back_and_next(name: str, at: int, count: int) -> Html:
    """Draws Back and Next for a finger. The radio buttons serve keyboards and screen readers."""
    dots = (el("i", data_on=step == at) for step in range(1, count + 1))
    back = el("label", "‹ Back", for_=f"{name}-{at - 1}") if at > 1 else el("span")
    onward, onward_step = ("Next ›", at + 1) if at < count else ("Again", 1)
    return el(
        "footer",
        back,
        el("span", dots),
        el("label", onward, for_=f"{name}-{onward_step}"),
        class_="wr-screen-only",
        aria_hidden="true",
    )


def _step(name: str, at: int, count: int, step: Round) -> Child:
    title = f"Round {at} of {count}"
    radio = el(
        "input",
        type="radio",
        name=name,
        id=f"{name}-{at}",
        checked=at == 1,
        aria_label=title,
        autocomplete="off",
        class_="wr-unseen",
    )
    shown = (
        el(
            "p",
            el("b", str(x.figure), data_whose=x.whose),
            " ",
            el("span", x.words),
            class_="wr-die",
        )
        for x in step.shown
    )
    return radio, el(
        "div",
        el("p", title, class_="wr-heading"),
        el("figure", step.picture.svg, class_="wr-picture"),
        el("p", _linked(step.text), class_="wr-story"),
        shown,
        _back_and_next(name, at, count),
        class_="wr-round",
    )


def fight(ruleset: str) -> Html:
    """Draws a fight step by step, with each step in the same place so that nothing jumps."""
    script = rulesets.part(ruleset, "rounds")
    if not script:
        raise ValueError(f"fight({ruleset!r}): add calculators/rulesets/{ruleset}/rounds.py")
    steps = list(script.rounds())
    return el(
        "div",
        (_step(f"{ruleset}-round", at, len(steps), x) for at, x in enumerate(steps, 1)),
        class_="wr-card wr-rounds",
        role="group",
        aria_label="A fight, round by round",
        data_search_exclude=True,
    )
