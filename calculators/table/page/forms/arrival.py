"""The boxes in which the GM mends one row of a pasted roster. It comes in the reader's pack."""

from dataclasses import replace
from functools import cached_property

from calculators.fighter import COUNT, FIGHTER_NAME, GROUP, SIDE, Newcomer, Texts, Weapon
from calculators.fighter.fields import Fields, figure_fields, only, weapon_fields
from calculators.form.fields import NAME, Text
from calculators.form.inputs import Inputs
from calculators.form.own import listed_as
from calculators.roster_text import read_weapons, written_weapons
from calculators.roster_text.vocabulary import WEAPONS as WEAPONS_COLUMN
from calculators.table.page.forms.fighter import NOTES, LongText
from calculators.table.state.house_rules import HouseRules

WEAPONS = LongText(WEAPONS_COLUMN.name, "Weapons, the one in hand first", hint="weapons")
GROUP_NAME = Text(GROUP.name, GROUP.label, hint="optional")
_NO_NAME = Text(NAME.name, NAME.label, hint="name")


def _with_people_in_its_box(rules: HouseRules, read: Newcomer) -> Newcomer:
    """The reader only names a people. One that is known goes where the GM would type it."""
    shelf, figures = rules.shelves.get("people"), dict(read.figures)
    if shelf and shelf.lead.name not in figures:
        name = figures.get(shelf.name_key, "")
        if shelf.named(name) or listed_as(shelf.lead, name):
            figures[shelf.lead.name] = figures.pop(shelf.name_key)
    return replace(read, figures=figures)


class ArrivalForm:
    def __init__(self, rules: HouseRules, read: Newcomer, typed: Texts) -> None:
        """`typed` has the boxes that the GM has touched, and may have other keys too."""
        self.rules, self.typed = rules, typed
        self.read = _with_people_in_its_box(rules, read)
        arms = weapon_fields(rules.ruleset)
        self.body: Fields = tuple(x for x in figure_fields(rules.ruleset) if x not in arms)
        self.name = FIGHTER_NAME if read.name else _NO_NAME
        """A line that was read as no fighter may stay without one."""
        weapons: Fields = (WEAPONS,) if arms else ()
        self.fields: Fields = (self.name, COUNT, *weapons, GROUP_NAME, NOTES, *self.body)

    @cached_property
    def texts(self) -> Texts:
        read = self.read
        stored = {
            **read.figures,
            NAME.name: read.name,
            COUNT.name: str(read.count),
            WEAPONS.name: written_weapons(read.weapons),
            GROUP.name: read.group,
            NOTES.name: read.notes,
        }
        return stored | only(self.typed, self.fields)

    @cached_property
    def given(self) -> Inputs:
        given = self.rules.read_form(self.fields, self.texts)
        if WEAPONS.name in self.typed and (fault := self._weapons[1]):
            given.errors.setdefault((WEAPONS.name, 0), fault)
        return given

    @cached_property
    def _weapons(self) -> tuple[tuple[Weapon, ...], str]:
        rules = self.rules
        return read_weapons(self.texts[WEAPONS.name], rules.ruleset, rules.unit, rules.own_names)

    @property
    def has_mistake(self) -> bool:
        return bool(self.typed and self.given.errors)

    @property
    def mended(self) -> Newcomer:
        """Gives the fighter as the GM has typed them, or as read while a box has a mistake."""
        if not self.typed or self.has_mistake:
            return self.read
        given, figures = self.given, dict(self.read.figures)
        for field in (x for x in self.body if x.name in self.typed):
            text = self.typed[field.name].strip()
            is_kind = (field.name, 0) in given.own.names
            figures[field.name] = given.canonical(field) if text and not is_kind else text
        return replace(
            self.read,
            name=given[self.name] or "",
            side=SIDE.read(self.typed.get(SIDE.name, self.read.side)).value,
            group=given[GROUP_NAME] or "",
            count=given[COUNT],
            figures={name: text for name, text in figures.items() if text},
            weapons=self._weapons[0] if WEAPONS.name in self.typed else self.read.weapons,
            notes=given[NOTES],
        )
