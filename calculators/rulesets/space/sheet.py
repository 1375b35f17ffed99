"""Space's fight sheet."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from calculators.kit import (
    NAME,
    WEAPON_NAME,
    Cell,
    Combatant,
    Field,
    Inputs,
    Overview,
    Row,
    Sheet,
    Step,
    Switch,
    UnknownError,
    Value,
    Working,
    cell_or_ask,
    if_known,
    words,
)
from calculators.rulesets.space.advice import advised
from calculators.rulesets.space.column import Column, floor_of
from calculators.rulesets.space.fighter import (
    BACK,
    DRILLED,
    HEIGHT,
    MARCHES,
    SAVED,
    SQUEEZE,
    WEAPON,
)
from calculators.rulesets.space.frontage import WIDTH
from calculators.rulesets.space.headroom import CEILING
from calculators.rulesets.space.standoff import standoff
from calculators.rulesets.space.switches import numbers_of
from rules_py import space

FOES_SQUEEZE = Switch("foes_squeeze", "Foes are squeezing", "no", folded=True)
FOES_DRILLED = Switch("foes_drilled", "Foes are drilled together", "no", folded=True)

_EXAMPLE = """\
Party:
Isolde, human, sword 3 ft, height 6 ft
Dorn, dwarf, axe 2.5 ft, height 4.5 ft
Pip, halfling, dagger 1 ft, height 3 ft
Bran, human, spear (6 ft), dagger 1 ft, height 6 ft
Wren, elf, mace 2 ft, height 5.5 ft

Foes: Goblin ambush
6 Goblin, people 2.5 ft, hatchet 2 ft, height 3.75 ft
"""

_RULE = "space/second-rank"
_HITS, _IS_HIT = "Hits from rank\N{NO-BREAK SPACE}2", "Is hit from rank\N{NO-BREAK SPACE}2"


def _headroom(saved: Inputs) -> Fraction:
    return space.vertical_space(saved[HEIGHT], numbers=numbers_of(saved))


class SpaceSheet(Sheet):
    weapon = (WEAPON,)
    people = (SAVED.people,)
    handy = {WEAPON: ("1 ft", "3 ft", "6 ft"), HEIGHT: ("3 ft", "4 ft", "5 ft", "6 ft")}
    for_the_rest = {SAVED.people: ("The rest are human", "human")}
    passage_words = {"wide": WIDTH, "width": WIDTH, "high": CEILING, "ceiling": CEILING}
    nouns = {SAVED.people: "people"}
    nouns_of_a_kind = {SAVED.people: "width", WEAPON: "length"}
    synonyms = {
        "race": SAVED.people,
        "species": SAVED.people,
        "ancestry": SAVED.people,
        "space": SAVED.people,
        "floor": SAVED.people,
        "width": SAVED.people,
        "length": WEAPON,
        "reach": WEAPON,
        "ht": HEIGHT,
        "tall": HEIGHT,
        "high": HEIGHT,
        **dict.fromkeys(("female", "woman", "girl", "boy", "young", "child"), SAVED.slight),
        "marching": MARCHES,
    }
    fields = (WIDTH, CEILING, SQUEEZE, DRILLED, FOES_SQUEEZE, FOES_DRILLED)
    lasting = (DRILLED,)
    marches = True
    example = _EXAMPLE

    def __init__(
        self, given: Inputs, party: Sequence[Combatant], foes: Sequence[Combatant]
    ) -> None:
        super().__init__(given, party, foes)
        width = given[WIDTH]
        self._ours = Column(party, width, drilled=given[DRILLED], squeeze=given[SQUEEZE])
        self._theirs = Column(foes, width, drilled=given[FOES_DRILLED], squeeze=given[FOES_SQUEEZE])
        self._columns = {key: x for x in (self._ours, self._theirs) for key in x.keys}

    @classmethod
    def weapon_name(cls, saved: Inputs) -> str:
        if saved[WEAPON] == space.UNARMED_LENGTH:
            return "Unarmed"
        return words.capital(f"{saved.length(saved[WEAPON])} weapon")

    @classmethod
    def needed(cls, given: Mapping[str, str]) -> Sequence[Field[Any]]:
        return (SAVED.people, WEAPON, HEIGHT)

    @classmethod
    def summary(cls, saved: Inputs, figures: Sequence[Field[Any]]) -> str:
        parts = [f"floor {saved.length(floor_of(saved))}"]
        if needed := if_known(partial(_headroom, saved)):
            parts.append(f"headroom {saved.length(needed)}")
        if saved[WEAPON_NAME]:  # Or else the length stands in for the name.
            parts.insert(0, f"{saved.length(saved[WEAPON])} long")
        if not saved[MARCHES]:
            parts.append("not marching")
        elif saved[BACK]:
            parts.append("keeps back")
        return ", ".join(parts)

    def glance(self, me: Combatant) -> str:
        return self.given.length(me.given[WEAPON]) if me.given[WEAPON_NAME] else ""

    def _frontage(self, column: Column, fighters: Sequence[Inputs], *steps: Step) -> Working:
        return Working("frontage", fighters, column.switches, steps)

    def _whole_column(self, column: Column, *steps: Step) -> Working:
        return self._frontage(column, [member.entry.given for member in column.order], *steps)

    def _floor(self, me: Combatant) -> Cell:
        column = self._columns[me.key]
        floor = self.given.length(column.floor(me))
        return Cell("Floor", floor, "", self._frontage(column, (me.given,)))

    def _fits(self, me: Combatant) -> bool | None:
        ceiling = self.given.optional(CEILING)
        if ceiling is None:
            return None
        room = space.headroom(me.given[HEIGHT], 0, numbers=numbers_of(self.given))
        return room.fits_under(ceiling)

    def _headroom(self, me: Combatant) -> Cell:
        needed, ceiling, show = _headroom(me.given), self.given.optional(CEILING), self.given.length
        note = ""
        if ceiling is not None:
            note = "fits" if self._fits(me) else f"{show(needed - ceiling)} short"
        return Cell("Headroom", show(needed), note, Working("headroom", (me.given,)))

    def _once_formed(self, label: str, draw: Callable[[], Cell], *whose: Combatant) -> Cell:
        """Leaves a cell blank while their ranks are unknown, as the overview asks for those."""
        if any(if_known(partial(self._ranks, me)) is None for me in whose):
            return Cell(label, "")
        return cell_or_ask(label, draw)

    def fighter(self, me: Combatant) -> Row:
        cells = [cell_or_ask("Floor", partial(self._floor, me))]
        if not self.alone:
            cells.append(self._once_formed("Rank", partial(self._rank, me), me))
        headroom = cell_or_ask("Headroom", partial(self._headroom, me))
        # With no ceiling, nobody need be asked their height.
        is_wanted = self.given.optional(CEILING) is not None or not headroom.ask
        cells.append(headroom if is_wanted else Cell(headroom.label, ""))
        values: dict[str, Value] = {
            "space": if_known(partial(self._columns[me.key].floor, me)),
            "vertical_space": if_known(partial(_headroom, me.given)),
            "fits": if_known(partial(self._fits, me)),
        }
        return Row(cells, values)

    def _rank(self, me: Combatant) -> Cell:
        column = self._columns[me.key]
        if not me.given[MARCHES]:
            step = Step(f"{me.given[NAME]} is not in the marching order.", "space/abreast")
            return Cell("Rank", "None", "not marching", self._frontage(column, (me.given,), step))
        places, working = list(column.places[me.key].values()), self._whole_column(column)
        if not places:
            return Cell("Rank", "None", "too wide", working)
        if places[0] == places[-1]:
            return Cell("Rank", str(places[0]), "", working)
        note = f"{places.count(places[0])} in rank {places[0]}"
        return Cell("Rank", f"{places[0]}–{places[-1]}", note, working)

    def member(self, me: Combatant, number: int) -> Mapping[str, Value]:
        return {"rank": if_known(lambda: self._columns[me.key].places[me.key].get(number))}

    def _distance(self, a: Combatant, b: Combatant) -> Cell:
        gap = self.given.length(space.fighting_distance(a.given[WEAPON], b.given[WEAPON]))
        ranks = if_known(lambda: self._ranks(a)) or ()
        working = Working("fighting-distance", (a.given, b.given))
        return Cell("Stand apart", gap, "" if 1 in ranks else "if in front", working)

    def _ranks(self, me: Combatant) -> set[int]:
        return set(self._columns[me.key].places[me.key].values())

    def _hits_past(self, a: Combatant, b: Combatant) -> Cell:
        ranks = self._ranks(a)
        if 2 in ranks:
            return self._strike_past(a, b)
        if not ranks or 1 in ranks:
            return Cell(_HITS, "")
        step = Step("Striking from a third rank is not covered.", _RULE, "not covered")
        working = self._whole_column(self._columns[a.key], step)
        return Cell(_HITS, f"Rank {min(ranks)}", "not covered", working)

    def _is_hit(self, a: Combatant, b: Combatant) -> Cell:
        if 2 not in self._ranks(b) or 1 not in self._ranks(a):
            return Cell(_IS_HIT, "")
        cell = self._strike_past(b, a)
        if self._allies_passed(b, a):
            return Cell(_IS_HIT, "Yes", f"by {b.brief}", cell.working, whose="b")
        return cell._replace(label=_IS_HIT, note=f"{b.brief} {cell.note}")

    def _allies_passed(self, me: Combatant, enemy: Combatant) -> list[str] | None:
        """Names those whom `me` reaches past. Gives None if `me` is not in the second rank."""
        if 2 not in self._ranks(me):
            return None
        passed = self._columns[me.key].allies_passed(me, enemy)
        return list({ally.entry: ally.name for ally in passed}.values())

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        cells = [cell_or_ask("Stand apart", partial(self._distance, a, b))]
        gap = if_known(lambda: space.fighting_distance(a.given[WEAPON], b.given[WEAPON]))
        values: dict[str, Value] = {"gap": gap, "a_past": None, "b_past": None}
        if self.alone:
            behind = Working("second-rank", (a.given, a.given, b.given), {"ally_name": ""})
            return Row(cells, values, questions=[("From behind an ally", behind)])
        if self._columns[a.key] is self._columns[b.key]:
            return Row(cells, values)
        cells.append(self._once_formed(_HITS, partial(self._hits_past, a, b), a))
        cells.append(self._once_formed(_IS_HIT, partial(self._is_hit, a, b), a, b))
        values["a_past"] = if_known(partial(self._allies_passed, a, b))
        values["b_past"] = if_known(partial(self._allies_passed, b, a))
        return Row(cells, values)

    def _strike_past(self, me: Combatant, enemy: Combatant) -> Cell:
        """Gives the cell for a strike from behind."""
        column, show, weapon = self._columns[me.key], self.given.length, me.given[WEAPON]
        strikes, passed = column.past_allies(me, enemy), column.allies_passed(me, enemy)
        steps = [
            Step(
                f"Past {column.called(ally, ally.name)} takes {show(strike.needed)}: "
                f"{me.given[NAME]} {'reaches' if strike.reaches else 'falls short'}.",
                _RULE,
            )
            for ally, strike in strikes
        ]
        easiest, least = min(strikes, key=lambda each: each[1].needed)
        fighters = (me.given, easiest.given, enemy.given)
        working = Working("second-rank", fighters, column.switches, steps)
        if not passed:
            figure, note = "No", f"{show(least.needed - weapon)} short"
        elif len(passed) == len(strikes):
            figure, note = "Yes", "past anyone"
        else:
            briefly = [column.called(ally, ally.brief) for ally in passed]
            figure, note = "Yes", f"past {words.listing(briefly, 'or', most=3)}"
        return Cell(_HITS, figure, note, working)

    def overview(self) -> Overview:
        try:
            overview = standoff(self.given[WIDTH], self._ours, self._theirs, self.given.length)
        except UnknownError as unknown:
            overview = Overview(cells=[Cell("Who stands where", "", ask=unknown.ask)])
        return advised(overview, self._ours, self._theirs)


SHEET = SpaceSheet
