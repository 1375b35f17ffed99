"""The fields for a weapon that one side of a duel may draw."""

from dataclasses import replace

from calculators.kit import WEAPON_NAME, Group, Inputs, Step, Text
from calculators.rulesets.measure import weapon_names
from calculators.rulesets.measure.fighter import HOMEBREW, SAVED
from rules_py import measure
from rules_py.measure import Fighter, Weapon

NONE = "none"


class Spare:
    def __init__(self, prefix: str) -> None:
        name = f"{prefix}spare"
        homebrew = (name, HOMEBREW)
        self.choice = replace(
            SAVED.weapon,
            name=name,
            label="Spare weapon",
            default=NONE,
            options={NONE: "None", **SAVED.weapon.options},
            also_offered=(),  # A folded menu is too narrow for them. They still work in a link.
            leads_to=None,
            folded=True,
        )
        self.grade = replace(
            SAVED.grade,
            name=f"{name}_grade",
            label="Spare’s grade",
            shown_when=homebrew,
            folded=True,
        )
        self.damage = replace(
            SAVED.damage,
            name=f"{name}_damage",
            label="Spare’s die",
            shown_when=homebrew,
            folded=True,
        )
        self.name = Text(f"{name}_name", "Spare’s name", folded=True, shown_when=homebrew)
        label = "Spare’s bonus to hit, over the first weapon’s"
        self.bonus = replace(SAVED.bonus, name=f"{name}_bonus", label=label, folded=True)

    def added_to(self, group: Group) -> Group:
        return group._replace(
            fields=(*group.fields, self.choice, self.grade, self.damage, self.name, self.bonus),
            spare={
                self.choice: SAVED.weapon,
                self.grade: SAVED.grade,
                self.damage: SAVED.damage,
                self.name: WEAPON_NAME,
                self.bonus: SAVED.bonus,
            },
        )

    def weapon(self, given: Inputs) -> Weapon | None:
        key = given[self.choice]
        if key == HOMEBREW:
            name = given.optional(self.name) or "spare weapon"
            return Weapon(name, given[self.grade], given[self.damage])
        return None if key == NONE else measure.WEAPONS[key]

    def drawn_by(self, fighter: Fighter, given: Inputs) -> Fighter | None:
        """Gives the fighter as they are once the spare is in hand."""
        weapon = self.weapon(given)
        return weapon and fighter._replace(weapon=weapon, bonus=fighter.bonus + given[self.bonus])

    def name_steps(self, given: Inputs) -> list[Step]:
        """Explains how the spare's name was taken, where that is not the listed one."""
        other = SAVED.weapon.other_name(given.text(self.choice))
        return weapon_names.name_steps(other) if other else []
