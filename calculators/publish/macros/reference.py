"""The manual's reference tables, read from the code that they describe."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from calculators import catalog, rulesets
from calculators.fighter import (
    LONGEST_NOTES,
    MOST_ALIKE,
    MOST_FIGHTERS,
    MOST_GROUPS,
    MOST_MODIFIER,
    MOST_WEAPONS,
)
from calculators.form.fields import LONGEST_TEXT, Field
from calculators.form.inputs import LONGEST_LIST, Texts
from calculators.form.own import MOST_OWN, MOST_REMEMBERED
from calculators.publish.macros.library import library as library
from calculators.publish.pages import calculators_by_ruleset
from calculators.render.markdown import table
from calculators.roster_text import MOST_CHARACTERS
from calculators.rulesets.house import SWITCHES
from calculators.table.cards import sealed
from calculators.table.cards.party import MOST_PRINTED
from calculators.table.cards.qr import MOST_ON_PAPER, MOST_SCANNED
from calculators.table.fight import MOST_KINDS, MOST_MEMBERS, MOST_UNALIKE
from calculators.table.state.model import MOST_CAMPAIGNS, MOST_CARDS, MOST_PAIRS
from calculators.table.storage.json_file import MOST_NESTING
from calculators.table.storage.text_file import MOST_BYTES
from calculators.table.storage.undo import MOST_CHANGES
from rules_py.rulebook import RULESETS, rule_title


def _fields(fields: Sequence[Field[Any]], example: Texts = MappingProxyType({})) -> str:
    rows = ((f"`{field.name}`", field.describe(example)) for field in fields)
    return table(("Field", "Takes"), rows)


def calculators() -> str:
    sections = []
    for name in calculators_by_ruleset():
        calculator = catalog.load(name)
        result = calculator.solve(calculator.read({}))
        values = ", ".join(f"`{value}`" for value in result.answer.values)
        fields = _fields(calculator.fields, calculator.example)
        sections.append(f"### `{name}`\n\nValues: {values}.\n\n{fields}")
    return "\n\n".join(sections)


def figures() -> str:
    sections = [f"### `{key}`\n\n{_fields(rulesets.figures(key))}" for key in RULESETS]
    house = "These are [the house rules](command.md#house-rules)."
    return "\n\n".join([*sections, f"### `house`\n\n{house}"])


def house_rules() -> str:
    def row(field: Field[Any]) -> tuple[str, str, str]:
        key, _, anchor = field.rule.partition("/")
        rule = ""
        if key:
            rule = f"[{RULESETS[key].title}: {rule_title(field.rule)}](../rules/{key}.md#{anchor})"
        above = field.number and field.number.above
        takes = field.describe({}) + (f" It must be more than `{above}`." if above else "")
        return f"`{field.name}`", takes, rule

    return table(("Field", "Takes", "Rule"), map(row, SWITCHES.values()))


def limits() -> str:
    rows = (
        ("Text in one field", f"{LONGEST_TEXT} characters"),
        ("A marching order", f"{LONGEST_LIST} members"),
        ("Campaigns", f"{MOST_CAMPAIGNS}"),
        ("A campaign’s roster", f"{MOST_FIGHTERS:,} entries, in {MOST_GROUPS} groups"),
        ("One entry", f"a count of {MOST_ALIKE}, and {MOST_WEAPONS} weapons"),
        ("One side of a fight", f"{MOST_MEMBERS} fighters, in {MOST_KINDS} entries"),
        ("Of those, with different wounds, weapons or modifiers", f"{MOST_UNALIKE}"),
        ("Pairs inside or up close", f"{MOST_PAIRS:,}"),
        ("A modifier for one fight", f"{MOST_MODIFIER} either way"),
        ("The party’s cards, printed together", f"{MOST_PRINTED}"),
        ("Kept cards", f"{MOST_CARDS}"),
        ("Own weapons, and own peoples", f"{MOST_OWN} of each, for each campaign"),
        (
            "A link to a card or to a group’s rules",
            f"{sealed.MOST_CHARACTERS:,} characters. Its QR code holds {MOST_SCANNED:,}, "
            f"or {MOST_ON_PAPER:,} on the rules handout.",
        ),
        ("A fighter’s notes", f"{LONGEST_NOTES:,} characters"),
        ("Remembered columns", f"the latest {MOST_REMEMBERED}, for each campaign"),
        ("A pasted roster", f"{MOST_CHARACTERS:,} characters"),
        ("A backup file", f"{MOST_BYTES // 10**6} MB, nested at most {MOST_NESTING} deep"),
        (
            "Undo and redo",
            f"the last {MOST_CHANGES} changes, or fewer after several very large imports",
        ),
    )
    return table(("What", "Limit"), rows)
