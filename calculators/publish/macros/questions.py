"""Questions, as rows that unfold under a topic's heading."""

import re
from collections.abc import Callable
from importlib import import_module

from calculators.publish.macros import prose
from calculators.render.markup import el
from calculators.render.parts import heading
from rules_py.rulebook import RULESETS


def topic(anchor: str, title: str, *, caller: Callable[[], str]) -> str:
    rows = prose.block("wr-card wr-rows", caller())
    return prose.block("wr-topic", f"## {title} {{: #{anchor} }}", rows)


def question(anchor: str, title: str, words: str = "", *, caller: Callable[[], str]) -> str:
    """Draws a question, naming the rulesets that answer it. With no `verdict`, they all do."""
    body = caller()
    replies = re.findall(r'data-ruleset="([^"]+)"( data-not-covered)?', body)
    answering = [key for key in RULESETS if (key, "") in replies]
    named = " · ".join(RULESETS[key].title for key in answering) or "Not covered"
    if len(answering) == len(RULESETS) or not replies:
        answering, named = list(RULESETS), "Every ruleset"
    # An <h3> would be given an anchor and a link of its own.
    asked = el("span", title, role="heading", aria_level="3", data_words=words)
    summary = el("span", asked, " ", el("small", named, data_search_exclude=True))
    attributes = f'id="{anchor}" data-answered-by="{" ".join(answering)}"'
    return prose.folded(summary, f"{prose.copy_link(anchor, title)}\n\n{body}", attributes)


def borrowing() -> str:
    """Lists what each ruleset `NEEDS` from the game that borrows it, and `LEAVES` to the GM."""
    folds = []
    for key, ruleset in RULESETS.items():
        about = import_module(f"calculators.rulesets.{key}")
        if hasattr(about, "NEEDS"):
            text = heading("It needs"), about.NEEDS, heading("It leaves to the GM"), about.LEAVES
            folds.append(prose.folded(el("span", ruleset.title), "\n\n".join(text)))
    return prose.block("wr-card wr-rows", *folds)
