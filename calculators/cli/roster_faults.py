"""What stops `reach sheet` from taking a roster. A command cannot tap, so each says what to write."""

from collections.abc import Iterator
from typing import Any

from calculators import rulesets
from calculators.fighter import SIDE, Fighter, Newcomer
from calculators.form.fields import Choice, Field
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.roster_text import Doubt, Roster, Row, column_meanings, written_weapons
from calculators.table.state import newcomers
from calculators.table.state.house_rules import HouseRules


def _as_a_line(new: Newcomer) -> str:
    name = f"{new.name or 'NAME'} x{new.count}" if new.count > 1 else new.name or "NAME"
    figures = (f"{x.replace('_', ' ')} {text}" for x, text in new.figures.items())
    return ", ".join(filter(None, (name, written_weapons(new.weapons), *figures)))


def _how_to_choose(doubt: Doubt) -> str:
    if doubt.field == SIDE.name:
        return "  Write “Party:” or “Foes:” on a line above, or before its heading."
    ways = (f"“{doubt.written} ({label.lower()})”" for label in doubt.choices)
    return f"  Write {words.listing(ways, 'or')}."


def _of_a_draft(row: Row) -> Iterator[str]:
    yield f"Line {row.line}: {' '.join(dict.fromkeys(x.why for x in row.doubts))}"
    yield from (_how_to_choose(doubt) for doubt in row.doubts if doubt.choices)
    if not all(doubt.choices for doubt in row.doubts):
        yield f"  Write one fighter to a line, as in “fighter: {_as_a_line(row.fighter)}”."
        yield "  Put “note:” before any other text, or “heading:” before a heading."


def _blank(field: Field[Any]) -> str:
    is_short_list = isinstance(field, Choice) and len(field.options) <= 4
    return f"{field.name.replace('_', ' ')} {field.accepts.replace(', ', ' or ') if is_short_list else '…'}"


def _of_an_unknown_name(rules: HouseRules, row: Row, fighter: Fighter) -> Iterator[str]:
    """A figure that is merely left out is null. A name that stands for none is refused."""
    sheet, missing, weapon = (
        rulesets.sheet(rules.ruleset),
        rules.inputs(fighter).missing,
        fighter.weapon(0),
    )
    lacking = [x for x in sheet.weapon if x.name in missing]
    if (name := weapon.kind or weapon.name) and sheet.weapon[0] in lacking:
        shelf = rules.shelves["weapon"]
        yield f"Line {row.line}: the weapon {quoted(name)} is not known."
        if between := shelf.between(name):
            yield f"  Write {words.listing(map(quoted, between), 'or')}."
        else:
            own = sheet.needed({}) if shelf.blank else lacking
            blanks = (_blank(x) for x in own if x in sheet.weapon and x.name not in shelf.blank)
            yield f"  Give its figures, as in “{name} ({', '.join(blanks)})”."
    if fighter.people and sheet.people and sheet.people[0].name in missing:
        yield f"Line {row.line}: the people {quoted(fighter.people)} is not known."
        yield f"  Give its figure, as in “{row.fighter.name}, {_blank(sheet.people[0])}”."


def faults(roster: Roster, rules: HouseRules) -> Iterator[str]:
    yield from roster.errors
    titles = words.listing((name for name, _ in column_meanings(rules.ruleset)), "or", most=30)
    for column, must_be_settled, _ in roster.columns:
        if must_be_settled:
            yield f"Line {column.line}: the column {quoted(column.title)} is not known."
            yield f"  Head it {titles}."
    for row in roster.rows:
        if row.doubts:
            yield from _of_a_draft(row)
        elif not row.is_left_out:
            yield from _of_an_unknown_name(rules, row, newcomers.as_fighter(rules, row.fighter))
