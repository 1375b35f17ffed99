"""A Clash fighter's fields, and the working for their reach."""

from typing import Any

from calculators.kit import (
    METRES,
    Field,
    Figure,
    Filled,
    Inputs,
    Length,
    Rewording,
    Ruling,
    Step,
    Switch,
    Whole,
    words,
)
from calculators.rulesets.clash.switches import LEVELS_PER_STEP, SIZE_STEPS, numbers_of
from rules_py import clash


class Side:
    def __init__(self, prefix: str, length: str) -> None:
        limb = Rewording(
            f"{prefix}unarmed", "Limb’s length", "Type the length of the limb or jaws."
        )
        self.length = Length(
            f"{prefix}length", "Weapon length", length, unit=METRES, reworded=limb, usual=(0.1, 8)
        )
        self.size = Whole(
            f"{prefix}size",
            "Size",
            "0",
            low=-100,
            high=1000,
            named=clash.SIZES,
            picks=[(words.label(people), str(level)) for people, level in clash.SIZES.items()],
        )
        self.unarmed = Switch(
            f"{prefix}unarmed", "Unarmed, teeth or claws", "no", leads_to=self._ask_for_limb
        )
        self.speed = Whole(f"{prefix}speed", "Speed", "0", low=-1000, high=1000)
        self.reach_fields: tuple[Field[Any], ...] = (self.length, self.size, self.unarmed)

    def _ask_for_limb(self, before: Filled, unarmed: str) -> dict[str, str]:
        """Asks for the limb's length, so that the weapon's does not pass for it."""
        ticked = self.unarmed.read(unarmed).value
        return {self.length.name: "" if ticked else before.text(self.length)}

    def roster(self) -> dict[Field[Any], Figure]:
        return dict(zip(self.reach_fields, SAVED.reach_fields, strict=True))

    def fighter(self, given: Inputs, speed: int = 0) -> clash.Fighter:
        return clash.Fighter(given[self.length], given[self.size], given[self.unarmed], speed)


def reach_step(given: Inputs, fighter: clash.Fighter, who: str = "") -> Step:
    numbers = numbers_of(given)
    reach = fighter.reach_under(numbers)
    length, total = (given.length(value, METRES) for value in (fighter.length, reach))
    size = f"size {words.number(fighter.size)}"
    bonus = clash.size_bonus(fighter.size, unarmed=fighter.unarmed, numbers=numbers)
    gain = given.length(bonus, METRES)
    step = given.length(numbers.reach_per_step, METRES)
    each = words.counted(numbers.levels_per_step, "full level")
    reason = clash.size_reason(fighter.size, unarmed=fighter.unarmed, numbers=numbers)
    text = {
        "unarmed": f"unarmed reach gains nothing from size, so it stays {total}.",
        "small": f"at {size} reach stays {total}.",
        "too few levels": f"{size} is short of {each}, so reach stays {total}.",
        "big": (f"{size} adds {gain}, at {step} for each {each}: {length} + {gain} = {total}."),
    }[reason]
    text = f"{who}: {text}" if who else words.capital(text)
    if reason == "small":
        return clash.SMALL_CREATURES.step(text)
    rests_on = {"too few levels": (LEVELS_PER_STEP,), "big": SIZE_STEPS}.get(reason, ())
    return given.mark(Step(text, "clash/size"), *rests_on)


def ruling_step(ruling: Ruling, here: str = "") -> Step:
    """Cites a ruling. One that a group's numbers have reworded is marked as theirs."""
    numbered = (clash.SIZE_SCALE, clash.MEETING_A_RUNNER)
    reworded = any(ruling.id == written.id and ruling != written for written in numbered)
    return ruling.step(here)._replace(basis="house") if reworded else ruling.step(here)


SAVED = Side("", "1")
FIGURES = (*SAVED.reach_fields, SAVED.speed)
