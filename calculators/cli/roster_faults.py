"""Why `reach sheet` refuses a roster. A command cannot tap, so each fault says what to write."""

from collections.abc import Iterable, Iterator

from calculators import rulesets
from calculators.fighter import SIDE, Fighter, Newcomer
from calculators.fighter.fields import figure_fields
from calculators.form.fields import Choice
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.roster_text import Doubt, Roster, Row, column_meanings, written_weapons
from calculators.table.state import newcomers
from calculators.table.state.house_rules import HouseRules


def _blank(name: str) -> str:
    return f"{name.replace('_', ' ')} …"


def _as_a_line(new: Newcomer, blanks: Iterable[str]) -> str:
    name = f"{new.name or 'NAME'} x{new.count}" if new.count > 1 else new.name or "NAME"
    figures = (f"{x.replace('_', ' ')} {text}" for x, text in new.figures.items())
    return ", ".join(filter(None, (name, written_weapons(new.weapons), *figures, *blanks)))


def _how_to_choose(doubt: Doubt) -> str:
    if doubt.field == SIDE.name:
        return "  Write “Party:” or “Foes:” on a line above, or before its heading."
    ways = (f"“{doubt.written} ({label.lower()})”" for label in doubt.choices)
    return f"  Write {words.listing(ways, 'or')}."


def _of_a_draft(rules: HouseRules, row: Row) -> Iterator[str]:
    yield f"Line {row.line}: {' '.join(dict.fromkeys(x.why for x in row.doubts))}"
    yield from (_how_to_choose(doubt) for doubt in row.doubts if doubt.choices)
    if not all(doubt.choices for doubt in row.doubts):
        unread = {doubt.field for doubt in row.doubts} - row.fighter.figures.keys()
        blanks = (_blank(x.name) for x in figure_fields(rules.ruleset) if x.name in unread)
        yield f"  Write one fighter to a line, as in “fighter: {_as_a_line(row.fighter, blanks)}”."
        yield "  Put “note:” before any other text, or “heading:” before a heading."


def _of_an_unknown_name(rules: HouseRules, row: Row, fighter: Fighter) -> Iterator[str]:
    """Refuses a weapon or people that is not known. A figure merely left out is no fault."""
    sheet, weapon = rulesets.sheet(rules.ruleset), fighter.weapon(0)
    missing = rules.inputs(fighter).missing
    lacking = [x for x in sheet.weapon if x.name in missing]
    if (name := weapon.kind or weapon.name) and sheet.weapon[0] in lacking:
        shelf = rules.shelves["weapon"]
        yield f"Line {row.line}: the weapon {quoted(name)} is not known."
        if between := shelf.between(name):
            yield f"  Write {words.listing(map(quoted, between), 'or')}."
        else:
            own = sheet.needed({}) if shelf.blank else lacking
            wanted = [x for x in own if x in sheet.weapon and x.name not in shelf.blank]
            blanks = ", ".join(_blank(x.name) for x in wanted)
            yield f"  Give its figures, as in “{name} ({blanks})”."
            for field in (x for x in wanted if isinstance(x, Choice)):
                yield f"  Its {field.name} is {words.listing(field.options, 'or', most=30)}."
    if fighter.people and sheet.people and sheet.people[0].name in missing:
        yield f"Line {row.line}: the people {quoted(fighter.people)} is not known."
        yield f"  Write “{_blank(sheet.people[0].name)}” instead, or in a table the figure alone."


def faults(roster: Roster, rules: HouseRules) -> Iterator[str]:
    yield from roster.errors
    titles = words.listing((name for name, _ in column_meanings(rules.ruleset)), "or", most=30)
    for column, must_be_settled, _ in roster.columns:
        if must_be_settled:
            yield f"Line {column.line}: the column {quoted(column.title)} is not known."
            yield f"  Head it {titles}."
    for row in roster.rows:
        if row.doubts:
            yield from _of_a_draft(rules, row)
        # A row that only awaits a choice is surely a fighter, so its other faults are said now.
        if not row.is_left_out and all(doubt.choices for doubt in row.doubts):
            yield from _of_an_unknown_name(rules, row, newcomers.as_fighter(rules, row.fighter))
