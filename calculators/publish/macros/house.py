"""A cheat sheet's warning that this device plays differently. The page's script unhides it."""

from collections.abc import Iterator
from typing import Any

from calculators import rulesets
from calculators.form.fields import Choice, Field, Switch
from calculators.form.inputs import Inputs
from calculators.form.sheet import shown
from calculators.render.markup import Html, el


def _lines(switch: Field[Any]) -> Iterator[Html]:
    """One for each other value. A figure can be anything, so the script writes it in."""
    if isinstance(switch, Choice | Switch):
        for text in map(str, switch.options) if isinstance(switch, Choice) else ("yes", "no"):
            given = Inputs([switch], {switch.name: [text]})
            if not given.is_default(switch):
                said = f"{switch.label}: ", el("strong", shown(given, switch))
                yield el("p", said, data_switch=switch.name, data_value=text, hidden=True)
    else:
        yield el("p", f"{switch.label}: ", el("strong"), data_switch=switch.name, hidden=True)


def house_note(ruleset: str) -> str:
    lines = [line for switch in rulesets.switches(ruleset) for line in _lines(switch)]
    if not lines:
        return ""
    title = el("p", el("strong", "This device’s house rules differ from this sheet."))
    return el("div", el("house-note", title, lines, hidden=True), data_search_exclude=True)
