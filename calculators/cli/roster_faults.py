"""Why `reach sheet` refuses a roster. A command cannot tap, so each fault says what to write."""

from collections.abc import Iterator

from calculators import rulesets
from calculators.fighter import COUNT, SIDE, Fighter
from calculators.fighter.fields import figure_fields
from calculators.form.fields import Choice, Length
from calculators.form.reading.names import quoted
from calculators.form.sheet import PEOPLE_NAME
from calculators.render import words
from calculators.roster_text import NEAR_PROSE, Doubt, Roster, Row, column_meanings, written_weapons
from calculators.roster_text.vocabulary import WEAPONS
from calculators.table.state import newcomers
from calculators.table.state.house_rules import HouseRules

_HOW_TO_PLACE = (
    "Write “Party:” or “Foes:” on the line just above this one, or before its heading. "
    "If it is no fighter, put “note:” before it."
)


def _blank(name: str) -> str:
    return f"{name.replace('_', ' ')} …"


def _figure(name: str, text: str) -> str:
    return text if name == PEOPLE_NAME.name else f"{name.replace('_', ' ')} {text}"


def _as_a_line(row: Row, ruleset: str) -> str:
    """Sets a draft out plainly, with a blank for each thing that is in doubt."""
    new, doubted = row.fighter, {doubt.field for doubt in row.doubts}
    name = new.name or "NAME"
    if COUNT.name in doubted:
        name += " x…"
    elif new.count > 1:
        name += f" x{new.count}"
    figures = [
        _blank(x.name) if x.name in doubted else _figure(x.name, new.figures[x.name])
        for x in figure_fields(ruleset)
        if x.name in doubted or x.name in new.figures
    ]
    weapons = "weapons: …" if WEAPONS.name in doubted else written_weapons(new.weapons)
    return ", ".join(filter(None, (name, weapons, *figures)))


def _how_to_settle(doubt: Doubt) -> str:
    if doubt.field == SIDE.name and doubt.choices:
        return _HOW_TO_PLACE
    ways = (f"“{doubt.written} ({label.lower()})”" for label in doubt.choices)
    return f"Write {words.listing(ways, 'or')}." if doubt.choices else doubt.fix


def _of_a_draft(rules: HouseRules, row: Row) -> Iterator[str]:
    """Leaves out what another line brings about, as mending that one settles this too."""
    doubts = [x for x in row.doubts if x is not NEAR_PROSE]
    if not doubts:
        return
    yield f"Line {row.line}: {' '.join(dict.fromkeys(x.why for x in doubts))}"
    fixes = dict.fromkeys(map(_how_to_settle, doubts))
    yield from (f"  {fix}" for fix in fixes if fix)
    if "" in fixes and row.is_in_a_table:
        yield "  Mend the cell, or move what is no figure to a column headed “notes”."
    elif "" in fixes:
        yield f"  Write one fighter to a line, as in “fighter: {_as_a_line(row, rules.ruleset)}”."
        if row.fighter.notes:
            yield f"  That line leaves out {quoted(row.fighter.notes)}. Give anyone else their own."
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
        lead = sheet.people[0]
        kind = "a length" if isinstance(lead, Length) else "a number"
        if row.is_in_a_table:
            yield f"  Give {kind} alone, in a column headed “{lead.name}”."
        else:
            yield f"  Add “{_blank(lead.name)}”, with {kind}."


def faults(roster: Roster, rules: HouseRules) -> Iterator[str]:
    yield from roster.errors
    names = [name for name, _ in column_meanings(rules.ruleset)]
    for column, must_be_settled, _ in roster.columns:
        if must_be_settled and column.title.casefold() in names:
            yield f"Line {column.line}: the column {quoted(column.title)} has two readings."
            yield "  If it is the weapon’s, move it after the weapon’s column."
            others = [x for x in names if x != column.title.casefold()]
            yield f"  If not, head it {words.listing(others, 'or', most=30)}."
        elif must_be_settled:
            yield f"Line {column.line}: the column {quoted(column.title)} is not known."
            yield f"  Head it {words.listing(names, 'or', most=30)}."
    unsettled = {row.section for row in roster.rows if NEAR_PROSE in row.doubts}
    for row in roster.rows:
        if row.is_odd and not row.doubts and row.section in unsettled:
            yield f"Line {row.line}: This text may be about the fighters near it."
            yield "  Put “note:” before each of its lines, or “heading:” before a heading."
        if row.doubts:
            yield from _of_a_draft(rules, row)
        if not row.is_left_out:
            yield from _of_an_unknown_name(rules, row, newcomers.as_fighter(rules, row.fighter))
