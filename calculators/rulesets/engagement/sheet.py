"""Engagement's fight sheet."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

from calculators.kit import (
    NAME,
    Brief,
    Cell,
    Combatant,
    Field,
    Inputs,
    Modifier,
    Overview,
    Positions,
    Row,
    Sheet,
    Step,
    Value,
    Working,
    cell_or_ask,
    if_known,
    words,
)
from calculators.rulesets.engagement.fighter import (
    ARCHETYPE,
    EXTRAS,
    FORCE,
    LEVEL,
    REACH,
    REACH_NAMES,
    by_hand,
    is_trained,
    modifiers,
    total_force,
)
from calculators.rulesets.engagement.free_attacks import END, START
from calculators.rulesets.engagement.shove import FORCE as TOTAL
from calculators.rulesets.engagement.shove import OPPONENT_FORCE
from calculators.rulesets.engagement.switches import TIES, numbers_of
from rules_py import engagement
from rules_py.engagement import Modifiers
from rules_py.engagement.skills import Skill

_EXAMPLE = """\
Party:
Bran, pike (martial two-handed, range reach), level adept, force 6
Isolde, sword (martial one-handed, range close), level master, force 5
Hob, glaive (martial two-handed, range reach-plus), level trainee, force 7
Wren, staff (simple two-handed, range reach-plus), level beginner, force 4
Pip, dagger (simple light, range close), level beginner, force 3

Foes: Goblin ambush
6 Goblin, hatchet (simple light, range close), level beginner, force 4
"""

SHOVE = Modifier("shove", "in a shove", "high ground")
_STATS = tuple(stat.title() for stat in Modifiers._fields)
_MOVES = "Moves"

_free_attacks = lru_cache(maxsize=32)(engagement.free_attacks)
_force = lru_cache(maxsize=128)(total_force)  # Every pair asks for two.


def _can_attack(saved: Inputs, distance: words.Exact) -> bool:
    return engagement.can_attack(saved[REACH], distance, numbers=numbers_of(saved))


def _fit(saved: Inputs, distance: words.Exact) -> str:
    numbers = numbers_of(saved)
    return engagement.fit(saved[REACH], distance, trained=is_trained(saved), numbers=numbers)


@lru_cache(maxsize=256)
def _modifiers_at(saved: Inputs, distance: words.Exact) -> Modifiers | None:
    """Gives the weapon's modifiers at this distance, or None if it falls short or is Exotic."""
    weapon, numbers = modifiers(saved), numbers_of(saved)
    if weapon is None or not _can_attack(saved, distance):
        return None
    return engagement.modifiers_at(
        weapon, saved[REACH], distance, trained=is_trained(saved), numbers=numbers
    )


def _stats(weapon: Modifiers) -> str:
    named = zip(_STATS, map(words.signed, weapon), strict=True)
    return ", ".join(f"{stat}\N{NO-BREAK SPACE}{value}" for stat, value in named)


def _skill(saved: Inputs) -> Skill | None:
    return if_known(lambda: engagement.skill(saved[ARCHETYPE], saved[LEVEL]))


def _want_of_skill(me: Combatant) -> Iterator[Step]:
    skill = _skill(me.given)
    if skill and skill.under_skilled:
        text = (
            f"{me.given[NAME]} is under-skilled: {words.label(skill.family)} weapons need "
            f"{words.label(skill.needed)}. The GM sets the penalty."
        )
        yield Step(text, "engagement/skill", "not covered")


@lru_cache(maxsize=256)
def _band_cell(saved: Inputs, label: str, distance: words.Exact) -> Cell:
    return cell_or_ask(label, partial(_modifiers_cell, saved, label, distance))


def _modifiers_cell(saved: Inputs, label: str, distance: words.Exact) -> Cell:
    weapon, fit = _modifiers_at(saved, distance), _fit(saved, distance)
    working = Working("weapon-profile", (saved,), {"distance": distance})
    if fit == "short":
        return Cell(label, "Too far", "", working)
    if weapon is None:
        return Cell(label, "Exotic", "not covered", working)
    return Cell(label, "Too close" if fit == "hampered" else "In range", _stats(weapon), working)


class _Side(NamedTuple):
    given: Inputs
    name: str
    extra: int
    """In a shove, for this fight."""

    @property
    def force(self) -> int | None:
        usual = _force(self.given)
        return None if usual is None else usual + self.extra


def _shove_chance(me: _Side, other: _Side, switches: Inputs) -> Fraction | None:
    """Gives the chance that `me` shoves `other` out, or None if either weapon is Exotic."""
    if me.force is None or other.force is None:
        return None
    lead = me.force - other.force
    return engagement.shove(lead, 0, switches[TIES], numbers=numbers_of(switches)).chance


def _shove(me: _Side, other: _Side, switches: Inputs) -> Cell:
    label, rule = f"{me.name} to shove", "engagement/shove"
    working, chance = Working("shove", (me.given, other.given)), _shove_chance(me, other, switches)
    if chance is None or me.force is None or other.force is None:
        text = "An Exotic weapon’s Force modifier is not given, so the GM sets the total."
        working = working._replace(steps=[Step(text, "engagement/skill", "not covered")])
        return Cell(label, "Exotic", "not covered", working, moves=True)
    steps = [
        Step(f"{x.name}: the total includes {words.signed(x.extra)} for this fight.", rule, "house")
        for x in (me, other)
        if x.extra
    ]
    totals = {TOTAL.name: me.force, OPPONENT_FORCE.name: other.force}
    working = working._replace(fields=totals, steps=steps)
    note = f"Force {words.number(me.force)} v {words.number(other.force)}"
    return Cell(label, words.percent(chance), note, working, moves=True)


def _free_count(saved: Inputs, start: words.Exact, end: words.Exact) -> int:
    return len(_free_attacks(saved[REACH], start, end, numbers=numbers_of(saved)))


def _striker_cell(me: _Side, distance: words.Exact, *, is_foes: bool) -> Cell:
    """Gives the cell for one of a pair's modifiers."""
    weapon = if_known(partial(_modifiers_at, me.given, distance))
    figures = tuple(map(words.signed, weapon or ()))
    note = "too close" if weapon and _fit(me.given, distance) == "hampered" else ""
    brief = Brief(_STATS, figures, note, is_foes)
    return _band_cell(me.given, me.name, distance)._replace(brief=brief)


def _move_cell(a: _Side, b: _Side, start: words.Exact, end: words.Exact) -> Cell:
    """Gives the cell for a change of band, and says who is struck free on the way."""
    free = [me for me in (a, b) if _free_count(me.given, start, end)]
    label, note, risk = "Whoever moves", "is not struck free", "no free attack"
    if len(free) == 1:
        mover = b if free[0] is a else a
        label, note = f"{mover.name} moving", f"struck free by {free[0].name}"
        risk = f"{a.name if mover is a else 'foe'} risks a hit"
    elif free:
        note, risk = "is struck free", "mover risks a hit"
    striker = free[0] if free else b
    working = Working("free-attacks", (striker.given,), {START.name: start, END.name: end})
    figure = "To Reach" if end > start else "To Close"
    return Cell(label, figure, note, working, moves=True, brief=Brief((_MOVES,), (figure,), risk))


# A tap leaves most rows as they were, and unchanged figures are the very same `Inputs`.
@lru_cache(maxsize=1024)
def _pair(a: _Side, b: _Side, switches: Inputs, *, near: bool) -> Row:
    numbers = numbers_of(switches)
    here, there = numbers.reach_edge, numbers.close_edge
    if near:
        here, there = there, here
    values: dict[str, Value] = {"position": "close" if near else "reach"}
    cells = [_striker_cell(a, here, is_foes=False), _striker_cell(b, here, is_foes=True)]
    shoves, questions = [], []
    for side, me, other in (("a", a, b), ("b", b, a)):
        shove = cell_or_ask(f"{me.name} to shove", partial(_shove, me, other, switches))
        shoves.append(shove)
        values[f"{side}_shove"] = if_known(partial(_shove_chance, me, other, switches))
        values[f"{side}_modifiers"] = if_known(partial(_modifiers_at, me.given, here))
        values[f"{side}_free_attacks"] = if_known(partial(_free_count, me.given, here, there))
        move = Working("free-attacks", (me.given,), {START.name: here, END.name: there})
        questions.append((f"A free attack for {me.name}?", move))
        questions.append((shove.label, shove.working or Working("shove", (me.given, other.given))))
    cells.append(cell_or_ask(_MOVES, partial(_move_cell, a, b, here, there)))
    return Row([*cells, *shoves] if near else cells, values, questions=questions)


class EngagementSheet(Sheet):
    weapon = (ARCHETYPE, REACH, *EXTRAS)
    synonyms = {
        "weapon": ARCHETYPE,
        "weapon type": ARCHETYPE,
        "skill": LEVEL,
        "melee skill": LEVEL,
        "weapon skill": LEVEL,
        "range": REACH,
        "band": REACH,
        "force stat": FORCE,
        "base force": FORCE,
    }
    nouns = {FORCE: "Force"}
    nouns_of_a_kind = {ARCHETYPE: "archetype", REACH: "range"}
    for_the_rest = {FORCE: ("Average Force for all", str(engagement.AVERAGE_STAT))}
    handy = {FORCE: [str(engagement.AVERAGE_STAT + step) for step in range(-2, 3)]}
    fields = lasting = (START, END)
    positions = Positions(apart="at Reach", near="at Close")
    modifiers = (SHOVE,)
    overview_title = "Free attacks on a longer move"
    example = _EXAMPLE

    @classmethod
    def evident(cls, weapon: Mapping[str, str]) -> Mapping[Field[Any], str]:
        return {REACH: "close"} if by_hand(weapon.get(ARCHETYPE.name, "")) else {}

    @classmethod
    def needed(cls, given: Mapping[str, str]) -> Sequence[Field[Any]]:
        return (ARCHETYPE, REACH, FORCE, LEVEL)

    @classmethod
    def summary(cls, saved: Inputs, figures: Sequence[Field[Any]]) -> str:
        parts = [f"range {REACH_NAMES[saved[REACH]]}"]
        weapon, force, skill = modifiers(saved), if_known(lambda: _force(saved)), _skill(saved)
        parts.append("modifiers not covered" if weapon is None else _stats(weapon))
        if force is not None:
            parts.append(f"shoves at {words.number(force)}")
        if skill and skill.under_skilled:
            parts.append("under-skilled")
        return ", ".join(parts)

    def glance(self, me: Combatant) -> str:
        return REACH_NAMES[me.given[REACH]]

    def _free_at(self, saved: Inputs) -> Cell:
        numbers = numbers_of(self.given)
        outer, *inner = map(
            self.given.length, engagement.attack_edges(saved[REACH], numbers=numbers)
        )
        run = {START.name: numbers.reach_edge + numbers.close_edge, END.name: 0}
        note = f"and {inner[0]}" if inner else ""
        return Cell("Free attack at", outer, note, Working("free-attacks", (saved,), run))

    def fighter(self, me: Combatant) -> Row:
        saved, cells, numbers = me.given, [], numbers_of(self.given)
        close, reach = numbers.close_edge, numbers.reach_edge
        values: dict[str, Value] = {}
        for band, distance in (("close", close), ("reach", reach)):
            values[f"at_{band}"] = if_known(partial(_modifiers_at, saved, distance))
            cells.append(_band_cell(saved, f"At {words.label(band)}", distance))

        values["edges"] = if_known(lambda: engagement.attack_edges(saved[REACH], numbers=numbers))
        cells.append(cell_or_ask("Free attack at", partial(self._free_at, saved)))
        skill = _skill(saved)
        values["under_skilled"] = skill.under_skilled if skill else None
        return Row(cells, values, list(_want_of_skill(me)))

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        mine, theirs = (_Side(x.given, x.brief, x.modifiers.get(SHOVE.name, 0)) for x in (a, b))
        return _pair(mine, theirs, self.given, near=near)

    def overview(self) -> Overview:
        given, show = self.given, self.given.length
        stops, numbers = (given[START], given[END]), numbers_of(given)
        attacks = {reach: _free_attacks(reach, *stops, numbers=numbers) for reach in REACH_NAMES}
        cells, totals = [], []
        for title, side in (("the party", self.party), ("the foes", self.foes)):
            total = 0
            for me in side:
                mine = attacks[me.given[REACH]]
                total += len(mine) * len(me.numbers)
                if mine:
                    figure = f"{len(mine)} each" if len(me.numbers) > 1 else str(len(mine))
                    note = f"at {words.listing(show(attack.edge) for attack in mine)}"
                    working = Working("free-attacks", (me.given,))
                    cells.append(Cell(me.brief, figure, note, working))
            if side:
                totals.append(f"{title} {words.counted(total, 'free attack')}")
        if not totals:
            return Overview()
        route = f"An enemy’s move from {show(stops[0])} to {show(stops[1])}"
        if not cells:
            return Overview(f"{route} gives nobody a free attack.")
        sentence = f"{route} gives {', or '.join(totals)}, if all stand still."
        return Overview(sentence, cells=cells)


SHEET = EngagementSheet
