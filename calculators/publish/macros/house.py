"""Marks that say "Your table: −4" beside a published rule. The page's script fills them in."""

import json
from collections.abc import Iterable
from typing import Any

from calculators import rulesets
from calculators.form.fields import Choice, Field, Switch
from calculators.form.house import named
from calculators.form.inputs import Inputs
from calculators.render.markup import Html, el
from calculators.rulesets.house import RULESET_OF, SWITCHES


def _mark(field: Field[Any], *, labelled: bool) -> Html:
    """Draws the mark of one house rule. A number can be anything, so the script writes it in."""
    wording: dict[str, str | None]
    if isinstance(field, Choice | Switch):
        texts = map(str, field.options) if isinstance(field, Choice) else ("yes", "no")
        options = {x: named(Inputs([field], {field.name: [x]}), field) for x in texts}
        del options[field.canonical(field.default)]
        wording = {"data_options": json.dumps(options, ensure_ascii=False)}
    else:
        number, before = field.number, None
        if number and number.kind == "die":
            before = "d"
        elif number and number.kind == "modifier" and number.low >= 0:
            before = "+"
        wording = {"data_before": before, "data_label": field.label if labelled else None}
    wording |= {"data_written": field.default, "data_plays": RULESET_OF.get(field.name)}
    return el("your-table", data_field=field.name, **wording)


def _marks(fields: Iterable[Field[Any]]) -> str:
    marks = [_mark(field, labelled=True) for field in fields]
    return el("div", marks, class_="wr-yours") if marks else ""


def your_table(*names: str) -> str:
    """Marks a house rule straight after its published value. Several get a line of their own."""
    if unknown := [name for name in names if name not in SWITCHES]:
        raise ValueError(f"your_table: {unknown[0]!r} is in no ruleset’s SWITCHES")
    fields = [SWITCHES[name] for name in names]
    return _mark(fields[0], labelled=False) if len(fields) == 1 else _marks(fields)


def under_heading(rule: str) -> str:
    return _marks(x for x in rulesets.switches(rule.partition("/")[0]) if x.rule == rule)


def house_note(ruleset: str) -> str:
    """Gathers all of a ruleset's marks in one place."""
    return _marks(rulesets.switches(ruleset))
