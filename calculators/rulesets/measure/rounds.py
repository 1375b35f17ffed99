"""A cutpurse against a pikeman, for Measure's page."""

from collections.abc import Iterator
from typing import Literal

from calculators.kit import Picture, Round, Shown, Who, words
from calculators.rulesets.measure.scenes import exchange
from rules_py import measure
from rules_py.dice import Roll
from rules_py.measure import WEAPONS, Attack, Fighter, Position, Weapon

SKILL = 2
CUTPURSE = Fighter(WEAPONS["dagger"], SKILL)
PIKEMAN = Fighter(WEAPONS["pike"], SKILL)
SWORD = WEAPONS["arming-sword"]


def _face(roll: Roll, margin: int) -> int:
    """Picks a face that makes or misses by `margin`, so the story holds if a number changes."""
    return min(max(roll.lowest_success + margin, 1), roll.sides)


def _rolled(
    whose: Literal["you", "them"], roll: Roll, margin: int, made: str, failed: str
) -> Shown:
    face, who = _face(roll, margin), "She" if whose == "you" else "He"
    outcome = made if face >= roll.lowest_success else failed
    return Shown(
        whose, face, f"on a d{roll.sides}. {who} needed {roll.lowest_success}, and {outcome}."
    )


def _blow(whose: Literal["you", "them"], blow: Attack, margin: int, damage: int = 1) -> Shown:
    hits = f"hits: {min(damage, blow.die)} damage on a d{blow.die}"
    return _rolled(whose, blow.roll, margin, hits, "misses")


def _picture(position: Position, his: Weapon = PIKEMAN.weapon) -> Picture:
    him = Who("Pike" if his is PIKEMAN.weapon else "Sword", is_you=False)
    return exchange(Who("Dagger"), CUTPURSE.weapon, him, his, position)


def rounds() -> Iterator[Round]:
    swing = measure.attack(CUTPURSE, PIKEMAN, "measure")
    thrust = measure.attack(PIKEMAN, CUTPURSE, "measure")
    yield Round(
        _picture("measure"),
        [_blow("you", swing, -1), _blow("them", thrust, 6, damage=3)],
        f"A cutpurse meets a pikeman. Each [attacks](#attack) with d{measure.D20} + skill against "
        f"AC, but her [shorter weapon](#length-penalty) is at {words.signed(swing.modifier)}.",
    )
    close = measure.close_roll(SKILL, SKILL)
    yield Round(
        _picture("measure"),
        [_rolled("you", close, -3, "gets in", "stays out"), _blow("them", thrust, -4)],
        "She gives up her attack and tries to [close](#close): "
        f"d{measure.D20} + her skill against {measure.CLOSE_BASE} + his.",
    )
    jab = measure.attack(PIKEMAN, CUTPURSE, "inside")
    yield Round(
        _picture("inside"),
        [_rolled("you", close, 5, "gets in", "stays out"), _blow("them", jab, 4, damage=2)],
        f"She tries again. [Inside](#inside), her dagger takes no penalty, and his pike deals "
        f"{'only ' if jab.die < thrust.die else ''}d{jab.die}.",
    )
    stab = measure.attack(CUTPURSE, PIKEMAN, "inside")
    drawn = measure.drawn_attack(PIKEMAN, SWORD, CUTPURSE, "inside")
    yield Round(
        _picture("inside", SWORD),
        [_blow("you", stab, 3, damage=4), _blow("them", drawn, 2, damage=5)],
        "He can jab on, spend a round to [get back out](#reopen), or [draw](#draw) his sword and "
        f"attack at {words.signed(measure.DRAW_PENALTY)}. He draws.",
    )
