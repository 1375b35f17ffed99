"""Measure's fight sheet."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from calculators.kit import (
    Cell,
    Combatant,
    Field,
    Inputs,
    Modifier,
    Positions,
    Row,
    Sheet,
    Step,
    UnknownError,
    Value,
    Working,
    words,
)
from calculators.rulesets.measure.fighter import SAVED
from calculators.rulesets.measure.matchup import blow_values, close_roll, damage
from calculators.rulesets.measure.switches import numbers_of
from rules_py import measure
from rules_py.measure import Position

_AC_SUMS = (19, 20)
"""What a descending AC and its rising one add up to."""

_EXAMPLE = """\
Party:
Bran, pike, dagger, skill 4, AC 14, HP 12
Isolde, arming sword, skill 3, AC 15, HP 11
Pip, dagger, skill 2, AC 12, HP 7

Foes: Goblin ambush
4 Goblin, hand axe, skill 1, AC 11, HP 4
"""


TO_HIT = Modifier("to_hit", "to hit", "a blessing")
TO_BE_HIT = Modifier("to_be_hit", "to be hit", "outnumbered")


def _can_brace(saved: Inputs, position: Position = "measure") -> bool:
    fighter = SAVED.fighter(saved)
    return measure.braced_attack(fighter, fighter, charging=False, position=position) is not None


class _Side(NamedTuple):
    given: Inputs
    name: str
    extra: int
    """To hit this opponent, for this fight."""

    @property
    def fighter(self) -> measure.Fighter:
        usual = SAVED.fighter(self.given)
        return usual._replace(bonus=usual.bonus + self.extra)


def _side(me: Combatant, other: Combatant) -> _Side:
    extra = me.modifiers.get(TO_HIT.name, 0) + other.modifiers.get(TO_BE_HIT.name, 0)
    return _Side(me.given, me.brief, extra)


def _working(calculator: str, a: _Side, b: _Side, **fields: str) -> Working:
    """With this fight's modifiers in each bonus."""
    modified = {key: me for key, me in (("a_bonus", a), ("b_bonus", b)) if me.extra}
    steps = [
        Step(
            f"{me.name}: the bonus includes {words.signed(me.extra)} for this fight.",
            "measure/attack",
            "context",
        )
        for me in modified.values()
    ]
    bonuses = {key: str(me.fighter.bonus) for key, me in modified.items()}
    return Working(calculator, (a.given, b.given), fields | bonuses, steps)


def _questions(a: _Side, b: _Side, position: Position) -> Iterator[tuple[str, Working]]:
    yield f"Does closing pay for {a.name}?", _working("duel", a, b)
    for side, me in (("a", a), ("b", b)):
        if _can_brace(me.given, position):
            braced = {f"{side}_braced": "yes", "charge": "yes"}
            yield f"{me.name}, braced against a charge", _working("penalties", a, b, **braced)


# A tap leaves most rows as they were, and unchanged figures are the very same `Inputs`.
@lru_cache(maxsize=256)
def _pair(a: _Side, b: _Side, switches: Inputs, *, near: bool) -> Row:
    position: Position = "inside" if near else "measure"
    values: dict[str, Value] = {"position": position}
    for side, me, other in (("a", a, b), ("b", b, a)):
        values |= {f"{side}_{name}": None for name in ("modifier", "die", "hit", "needs")}
        roll = close_roll(switches, me.given[SAVED.skill], other.given[SAVED.skill])
        values[f"{side}_close"] = roll.chance
    try:
        row = _exchange(a, b, switches, position)
    except UnknownError as unknown:
        return Row([Cell(x, "", ask=unknown.ask) for x in ("Hits", "Is hit", "Position")], values)
    return row._replace(values={**values, **row.values})


def _exchange(a: _Side, b: _Side, switches: Inputs, position: Position) -> Row:
    numbers, near = numbers_of(switches), position == "inside"
    exchange = _working("penalties", a, b, position=position)
    values: dict[str, Value] = {}
    cells: list[Cell] = []
    moves: list[Cell] = []
    for side, label, me, other in (("a", "Hits", a, b), ("b", "Is hit", b, a)):
        mine, theirs = me.fighter, other.fighter
        blow = measure.attack(mine, theirs, position, numbers=numbers)
        roll = close_roll(switches, mine.skill, theirs.skill)
        values |= blow_values(side, blow)
        cells.append(Cell(label, words.target(blow.roll), damage(blow), exchange))
        # The roll is for whoever the position hampers. A pair inside can always part.
        is_hampered = measure.is_hampered(mine.weapon, theirs.weapon, position, numbers=numbers)
        if is_hampered or (near and not moves and mine.weapon.grade >= theirs.weapon.grade):
            who = f"{me.name} to {'reopen' if near else 'close'}"
            # That calculator words the roll as getting in, and this one as getting out.
            working = exchange if near else Working("close-in", (me.given, other.given))
            moves = [Cell("Position", words.target(roll), who, working, moves=True)]

    questions = [(f"{x.note}: why {x.figure}?", x.working) for x in moves if x.working]
    cells += moves or [Cell("Position", "")]
    return Row(cells, values, questions=[*questions, *_questions(a, b, position)])


class MeasureSheet(Sheet):
    weapon = (SAVED.weapon, SAVED.grade, SAVED.damage, SAVED.can_brace)
    synonyms = {
        "ws": SAVED.skill,
        **dict.fromkeys(("to hit", "bonus to hit", "str", "strength"), SAVED.bonus),
        "armour class": SAVED.ac,
        "armor class": SAVED.ac,
        **dict.fromkeys(("health", "max hp", "hp max", "current hp"), SAVED.hp),
        "die": SAVED.damage,
        "dmg": SAVED.damage,
        "braces": SAVED.can_brace,
    }
    signed = SAVED.bonus
    scores = ("str", "strength")
    handy = {
        SAVED.grade: [str(grade) for grade in measure.GRADES],
        SAVED.damage: [f"d{die}" for die in sorted({x.die for x in measure.WEAPONS.values()})],
    }
    which_reading = "{} looks descending, and Measure’s AC rises. How is it counted?"
    positions = Positions(apart="at measure", near="inside")
    modifiers = (TO_HIT, TO_BE_HIT)
    repeats_roster = True
    example = _EXAMPLE

    @classmethod
    def weapon_name(cls, saved: Inputs) -> str:
        return words.capital(SAVED.fighter(saved).weapon.name)

    @classmethod
    def needed(cls, given: Mapping[str, str]) -> Sequence[Field[Any]]:
        return (SAVED.weapon, SAVED.grade, SAVED.damage, SAVED.hp)

    @classmethod
    def familiar(cls, field: Field[Any], text: str) -> str:
        if field is not SAVED.grade:
            return ""
        alike = (x.name for x in measure.WEAPONS.values() if x.grade == int(text))
        return ", ".join(alike)

    @classmethod
    def readings(cls, field: Field[Any], text: str) -> Mapping[str, str]:
        """Older games count AC down from 9 or 10, and some print both ways, as in "7 [12]"."""
        if field is not SAVED.ac:
            return {}
        if both := re.fullmatch(r"(-?\d\d?) ?[\[(/](\d\d?)[\])]?", text):
            low, high = sorted(map(int, both.groups()))
            return {"": str(high)} if low == high or low + high in _AC_SUMS else {}
        if not (one := re.fullmatch(r"(-?\d)(?: \(([\w ]+)\))?", text)):
            return {}
        ways = {f"Down from {x - 10}": str(x - int(one[1])) for x in _AC_SUMS}
        ways["As written"] = one[1]
        return {x: ac for x, ac in ways.items() if x == (one[2] or "").capitalize()} or ways

    @classmethod
    def is_in_doubt(cls, field: Field[Any], text: str, words: Collection[str]) -> bool:
        is_low = int(text.split(maxsplit=1)[0]) < measure.BASE_AC
        return is_low or any(x in words for x in ("thac", "thaco", "hd"))

    @classmethod
    def summary(cls, saved: Inputs, figures: Sequence[Field[Any]]) -> str:
        fighter = SAVED.fighter(saved)
        parts = [f"grade {fighter.weapon.grade}", f"d{fighter.weapon.die}"]
        if _can_brace(saved):
            parts.append("braces")
        parts += [f"skill {words.number(fighter.skill)}"]
        parts += [f"{words.signed(fighter.bonus)} to hit"] if fighter.bonus else []
        parts += [f"AC {words.number(SAVED.defence(saved))}"]
        return ", ".join(parts)

    def glance(self, me: Combatant) -> str:
        return f"AC {words.number(SAVED.defence(me.given))}"

    def fighter(self, me: Combatant) -> Row:
        try:
            weapon, braces = SAVED.fighter(me.given).weapon, _can_brace(me.given)
        except UnknownError as unknown:
            cells = [Cell(label, "", ask=unknown.ask) for label in ("Grade", "Damage", "Braces")]
            return Row(cells, dict.fromkeys(("grade", "die", "braces")))
        # A weapon is only long or short against another: the first that it faces, if any.
        opponent = next(iter(self.foes if me in self.party else self.party), me)
        both = (me.given, opponent.given)
        working = Working("penalties", both)
        return Row(
            [
                Cell("Grade", str(weapon.grade), "", working),
                Cell("Damage", f"d{weapon.die}", "", working),
                Cell(
                    "Braces",
                    "Yes" if braces else "No",
                    "",
                    Working("penalties", both, {"a_braced": "yes"}),
                ),
            ],
            {"grade": weapon.grade, "die": weapon.die, "braces": braces},
        )

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        return _pair(_side(a, b), _side(b, a), self.given, near=near)

    def surrounded(self, name: str, opponents: Sequence[str]) -> Sequence[Step]:
        if not measure.is_swarm(len(opponents)):
            return ()
        return [
            measure.MORE_INSIDE.step(
                f"{name} has {words.counted(len(opponents), 'opponent')} inside."
            )
        ]


SHEET = MeasureSheet
