"""Measure's fight sheet."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from calculators.kit import (
    WEAPON_NAME,
    Advice,
    Cell,
    Combatant,
    Field,
    Inputs,
    Modifier,
    Option,
    Positions,
    Row,
    Sheet,
    Step,
    UnknownError,
    Value,
    Working,
    if_known,
    words,
)
from calculators.rulesets.measure import advice
from calculators.rulesets.measure.advice import Duellist
from calculators.rulesets.measure.fighter import HOMEBREW, SAVED
from calculators.rulesets.measure.matchup import blow_values, close_roll, damage
from calculators.rulesets.measure.spare import NONE
from calculators.rulesets.measure.switches import NATURALS, numbers_of
from rules_py import measure
from rules_py.measure import Position
from rules_py.measure.duel import Side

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
TO_BE_HIT = Modifier("to_be_hit", "to be hit", "off balance")
OUTNUMBERED = Modifier("outnumbered", "to be hit from inside", "outnumbered")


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


def _side(me: Combatant, other: Combatant, *, near: bool = False) -> _Side:
    extra = me.modifiers.get(TO_HIT.name, 0) + other.modifiers.get(TO_BE_HIT.name, 0)
    if near:
        extra += other.modifiers.get(OUTNUMBERED.name, 0)
    return _Side(me.given, me.brief, extra)


def _working(calculator: str, a: _Side, b: _Side, **fields: str) -> Working:
    """Links a figure to its calculator, with this fight's modifiers in each bonus."""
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
    for side, me in (("a", a), ("b", b)):
        if _can_brace(me.given, position):
            braced = {f"{side}_braced": "yes", "charge": "yes"}
            yield f"{me.name}, braced against a charge", _working("penalties", a, b, **braced)


# A tap leaves most rows as they were, and unchanged figures are the very same `Inputs`.
@lru_cache(maxsize=1024)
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
        return Row([Cell(x, "", ask=unknown.ask) for x in ("Hits", "Is hit", "Moves")], values)
    return row._replace(values={**values, **row.values})


def _exchange(a: _Side, b: _Side, switches: Inputs, position: Position) -> Row:
    numbers, near = numbers_of(switches), position == "inside"
    exchange = _working("penalties", a, b, position=position)
    values: dict[str, Value] = {}
    cells: list[Cell] = []
    moves: list[Cell] = []
    questions: list[tuple[str, Working]] = []
    sides: tuple[Side, Side] = ("a", "b")
    for side, label, me, other in zip(sides, ("Hits", "Is hit"), (a, b), (b, a), strict=True):
        mine, theirs = me.fighter, other.fighter
        blow = measure.attack(mine, theirs, position, numbers=numbers)
        roll = close_roll(switches, mine.skill, theirs.skill)
        values |= blow_values(side, blow)
        cells.append(Cell(label, words.target(blow.roll), damage(blow), exchange))
        # The roll is for whoever the position hampers. A pair inside can always part.
        is_hampered = measure.is_hampered(mine.weapon, theirs.weapon, position, numbers=numbers)
        if is_hampered or (near and not moves and mine.weapon.grade >= theirs.weapon.grade):
            # That calculator words the roll as getting in, and this one as getting out.
            working = exchange if near else Working("close-in", (me.given, other.given))
            moves = [advice.move_cell(words.target(roll), side, position)._replace(working=working)]
            questions = [(f"Why {words.target(roll)} to {'reopen' if near else 'close'}?", working)]

    cells += moves or [Cell("Moves", "")]
    return Row(cells, values, questions=[*questions, *_questions(a, b, position)])


@lru_cache(maxsize=512)
def _duellist(me: _Side, spare: Inputs | None, drawn: int, damage: int) -> Duellist:
    """Gives a fighter as a duel takes them. `spare` is their first weapon that is not in hand.

    A duel allows one draw only, from their usual weapon to their second.
    """
    began, other = me, spare if drawn == 0 else None
    if drawn == 1 and spare and if_known(partial(SAVED.fighter, spare)):
        began, other = me._replace(given=spare), me.given
    rearmed = me._replace(given=other).fighter if other else None
    name = (other[WEAPON_NAME] or rearmed.weapon.name) if other and rearmed else ""
    full = me.given[SAVED.hp]
    return Duellist(me.name, began.fighter, rearmed, name, began is not me, full, full - damage)


def _duellists(a: Combatant, b: Combatant) -> tuple[Duellist, Duellist]:
    """Gives the pair as they would fight one on one, where neither is outnumbered."""
    first, second = (
        _duellist(_side(me, other), next(iter(me.spares), None), me.drawn, me.damage)
        for me, other in ((a, b), (b, a))
    )
    return first, second


def _spare_fields(field: str, me: Duellist) -> dict[str, str]:
    """Fills the duel's fields for a spare. A listed one goes by its key, as it may be fists."""
    if not me.spare or me.has_drawn:
        return {field: NONE}
    weapon, bonus = me.spare.weapon, {f"{field}_bonus": str(me.spare.bonus - me.fighter.bonus)}
    if key := next((key for key, x in measure.WEAPONS.items() if x == weapon), None):
        return {field: key, **bonus}
    return {
        **bonus,
        field: HOMEBREW,
        f"{field}_grade": str(weapon.grade),
        f"{field}_damage": str(weapon.die),
        f"{field}_name": me.spare_name,
    }


def _duel_working(a: Combatant, b: Combatant, position: Position) -> Working:
    fields: dict[str, str] = {"position": position}
    for side, me in zip("ab", _duellists(a, b), strict=True):
        fields[f"{side}_hp"] = str(me.left)
        fields |= _spare_fields(f"{side}_spare", me)
    return _working("duel", _side(a, b), _side(b, a), **fields)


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
    outnumbered = OUTNUMBERED
    hit_points = SAVED.hp
    corner = f"On a d{measure.D20}"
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
        """Gives the rising ACs that the text may mean, if it counts down or is like "7 [12]"."""
        if field is not SAVED.ac:
            return {}
        if both := re.fullmatch(r"(-?\d\d?) ?[\[(/](\d\d?)[\])]?", text):
            low, high = sorted(map(int, both.groups()))
            return {"": str(high)} if low == high or low + high in _AC_SUMS else {}
        if not (one := re.fullmatch(r"(-?\d)(?: \(([\w ]+)\))?", text)):
            return {}
        ways = {f"Down from {x - 10}": str(x - int(one[1])) for x in _AC_SUMS}
        ways["As written"] = one[1]
        chosen = (one[2] or "").capitalize()  # As in "7 (down from 9)".
        return {chosen: ways[chosen]} if chosen in ways else ways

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
        parts.append(f"skill {words.number(fighter.skill)}")
        if fighter.bonus:
            parts.append(f"{words.signed(fighter.bonus)} to hit")
        parts.append(f"AC {words.number(SAVED.defence(saved))}")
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
        row = _pair(_side(a, b, near=near), _side(b, a, near=near), self.given, near=near)
        if self.alone:
            duel = _working("duel", _side(a, b), _side(b, a))
            return row._replace(questions=[*row.questions, ("Does closing pay?", duel)])
        row = row._replace(values={**row.values, **dict.fromkeys(advice.VALUES)})
        if row.cells[0].ask:
            return row
        try:
            return self._advised(row, a, b, "inside" if near else "measure")
        except UnknownError as unknown:
            return row._replace(advice=Advice(ask=unknown.ask))

    @cached_property
    def _rules(self) -> advice.Rules:
        return advice.Rules(numbers_of(self.given), self.given[NATURALS])

    @cached_property
    def _advises_all(self) -> bool:
        """Tells whether every pair gets advice. Reading this sets the fight's duels going."""
        pairs = (if_known(partial(_duellists, a, b)) for a in self.party for b in self.foes)
        return advice.solve_all(filter(None, pairs), self._rules)

    def _advised(self, row: Row, a: Combatant, b: Combatant, position: Position) -> Row:
        both = _duellists(a, b)
        if spent := next((x for x in both if x.left < 1), None):
            return row._replace(advice=Advice(text=f"{spent.name}: no hit points left."))
        working = _duel_working(a, b, position)
        is_coming = self._advises_all and a in self.party and b in self.foes
        if not advice.is_solved(*both, self._rules):
            asking = Advice(text="Who should do what?", working=working)
            return row._replace(advice=Advice() if is_coming else asking)
        told, move, values = advice.advised(*both, position, self._rules)
        cells = [*row.cells[:-1], move._replace(working=working)] if move else row.cells
        values = {**row.values, **values}
        return row._replace(cells=cells, values=values, advice=told._replace(working=working))

    def options(self, a: Combatant, b: Combatant, me: Combatant, *, near: bool) -> Sequence[Option]:
        both = if_known(partial(_duellists, a, b))
        if not (both and self._advises_all and advice.is_solved(*both, self._rules)):
            return ()
        if any(x.left < 1 for x in both):
            return ()
        position: Position = "inside" if near else "measure"
        return list(advice.options(*both, "a" if me is a else "b", position, self._rules))

    @classmethod
    def outnumbering(cls, opponents: int) -> int:
        return measure.outnumbering(opponents)

    def surrounded(self, name: str, opponents: Sequence[str]) -> Sequence[Step]:
        if not measure.is_swarm(len(opponents)):
            return ()
        return [
            measure.MORE_INSIDE.step(
                f"{name} has {words.counted(len(opponents), 'opponent')} inside."
            )
        ]


SHEET = MeasureSheet
