"""A Measure fighter's fields."""

from typing import Any

from calculators.kit import (
    NAME,
    WEAPON_NAME,
    Choice,
    Field,
    Figure,
    Filled,
    Group,
    Inputs,
    Step,
    Switch,
    Text,
    Who,
    Whole,
    if_known,
    name_field,
    words,
)
from calculators.rulesets.measure import weapon_names
from calculators.rulesets.measure.switches import numbers_of
from rules_py import measure
from rules_py.measure import Fighter, Weapon

HOMEBREW = "homebrew"
MOST_HIT_POINTS = 200

# These are shortened to fit half of a phone's width.
_MENU_NAMES = {
    "improvised": "Improvised",
    "long-sword-1h": "Long sword 1H",
    "long-sword-2h": "Long sword 2H",
    "spear-1h": "Spear 1H",
    "spear-2h": "Spear 2H",
}
_WEAPONS = {key: _MENU_NAMES.get(key, words.capital(x.name)) for key, x in measure.WEAPONS.items()}
_FULL_NAMES = {
    weapon.name.replace(" ", "-"): key
    for key, weapon in measure.WEAPONS.items()
    if key != weapon.name.replace(" ", "-")
}


def skill_field(name: str, label: str, default: str = "0") -> Whole:
    return Whole(name, label, default, low=-100, high=100)


def _usual_ac(numbers: measure.Numbers) -> str:
    return f"{words.number(numbers.base_ac)} + skill"


class Side:
    def __init__(self, prefix: str, weapon: str) -> None:
        homebrew = (f"{prefix}weapon", HOMEBREW)
        rare = bool(prefix)  # In a calculator, that is. The roster shows them.
        self.is_you = prefix != "b_"
        self.name = name_field(prefix)
        self.weapon = Choice[str](
            f"{prefix}weapon",
            "Weapon",
            weapon,
            options={**_WEAPONS, HOMEBREW: "Homebrew…"},
            aliases=_FULL_NAMES,
            other_names=weapon_names.other_names,
            also_offered=weapon_names.OFFERED,
            shortened=weapon_names.SHORTENED,
            grips=weapon_names.grips,
            own_figures=HOMEBREW,
            if_unlisted=weapon_names.if_unlisted,
            leads_to=self._start_homebrew,
        )
        grades = measure.GRADES
        self.grade = Whole(
            f"{prefix}grade", "Grade", "2", low=grades[0], high=grades[-1], shown_when=homebrew
        )
        self.damage = Whole(
            f"{prefix}damage",
            "Damage die",
            "6",
            low=1,
            high=100,
            prefix="1?d",
            if_dice="This ruleset rolls one plain die. Type one like d8.",
            shown_when=homebrew,
        )
        self.can_brace = Switch(f"{prefix}can_brace", "Can brace", "no", shown_when=homebrew)
        self.weapon_name = Text(
            f"{prefix}{WEAPON_NAME.name}", WEAPON_NAME.label, folded=True, shown_when=homebrew
        )
        self.skill = skill_field(f"{prefix}skill", "Weapon Skill")
        bonus = "Bonus to hit" if prefix else "Strength, or other bonus to hit"
        self.bonus = Whole(f"{prefix}bonus", bonus, "0", low=-100, high=100, folded=rare)
        self.ac = Whole(
            f"{prefix}ac",
            "AC",
            hint=_usual_ac(measure.AS_WRITTEN),
            hint_for=lambda given: _usual_ac(numbers_of(given)),
            low=-100,
            high=300,
            folded=rare,
        )
        self.hp = Whole(
            f"{prefix}hp", "Hit points", "10", low=1, high=MOST_HIT_POINTS, runs_down=True
        )
        self.fields: tuple[Field[Any], ...] = (
            self.weapon,
            self.grade,
            self.damage,
            self.can_brace,
            self.skill,
            self.bonus,
            self.ac,
        )

    def _start_homebrew(self, before: Filled, chosen: str) -> dict[str, str]:
        """Starts a homebrew weapon from the one that was in hand, if that was known."""
        weapon = if_known(lambda: self.fighter(before).weapon) if chosen == HOMEBREW else None
        if not weapon:
            return {}
        return {
            self.grade.name: str(weapon.grade),
            self.damage.name: str(weapon.die),
            self.can_brace.name: "yes" if weapon.braces else "no",
        }

    def group(self, title: str, *extra: Field[Any]) -> Group:
        roster: dict[Field[Any], Figure] = dict(zip(self.fields, SAVED.fields, strict=True))
        if self.hp in extra:
            roster[self.hp] = SAVED.hp
        roster |= {self.weapon_name: WEAPON_NAME, self.name: NAME}
        return Group(title, (*self.fields, *extra, self.weapon_name, self.name), roster)

    def called(self, given: Inputs) -> str:
        """Gives their name, or else their weapon's."""
        return given.optional(self.name) or words.capital(self.fighter(given).weapon.name)

    def who(self, given: Inputs) -> Who:
        return Who(given.optional(self.name), self.is_you)

    def defence(self, given: Inputs) -> int:
        """Gives their AC, which is the same with any weapon."""
        bare = Fighter(measure.UNARMED, given[self.skill], ac=given.optional(self.ac))
        return bare.defence_under(numbers_of(given))

    def fighter(self, given: Filled) -> Fighter:
        key = given[self.weapon]
        if key == HOMEBREW:
            name = given.optional(self.weapon_name) or "homebrew weapon"
            weapon = Weapon(name, given[self.grade], given[self.damage], given[self.can_brace])
        else:
            weapon = measure.WEAPONS[key]
        return Fighter(weapon, given[self.skill], given[self.bonus], given.optional(self.ac))


def names(given: Inputs, a: Side, b: Side) -> tuple[str, str]:
    first, second = a.called(given), b.called(given)
    return (first, second) if first != second else (f"{first} (you)", f"{second} (them)")


def name_steps(given: Inputs, *sides: Side) -> list[Step]:
    """Explains how each weapon's name was taken, where it is not the listed one."""
    others = dict.fromkeys(side.weapon.other_name(given.text(side.weapon)) for side in sides)
    return [step for name in others if name for step in weapon_names.name_steps(name)]


SAVED = Side("", "arming-sword")
FIGURES = (*SAVED.fields, SAVED.hp)
SPARE_FIGURES = (SAVED.weapon, SAVED.grade, SAVED.damage, WEAPON_NAME, SAVED.bonus)
