"""Clash's fight sheet."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from calculators.kit import (
    METRES,
    NAME,
    Cell,
    Combatant,
    Field,
    Inputs,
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
from calculators.rulesets.clash.fighter import SAVED
from calculators.rulesets.clash.switches import numbers_of
from rules_py import clash
from rules_py.clash import FirstStrike, Position

_EXAMPLE = """\
Party:
Bran, spear (2 m), kick (0.7 m, unarmed), speed 3
Isolde, sword 1 m, speed 4
Grukk, club 0.8 m, size 2, speed 1
Wren, staff 1.8 m, speed 2
Pip, dagger 0.3 m, speed 5

Foes: Goblin ambush
6 Goblin, hatchet 0.5 m, speed 2
"""

_GAINS = f"first: advantage, {words.signed(clash.FREE_ACTIONS)}\N{NO-BREAK SPACE}action"
_UP_CLOSE = {"position": "close"}
_SUITS = {"apart": "Apart suits", "close": "Up close suits"}


def _fighter(saved: Inputs) -> clash.Fighter:
    return SAVED.fighter(saved, saved[SAVED.speed])


def _reach(saved: Inputs) -> Fraction:
    return SAVED.fighter(saved).reach_under(numbers_of(saved))


@lru_cache(maxsize=2048)  # A tap leaves most pairs as they were.
def _strike(a: Inputs, b: Inputs, position: Position) -> FirstStrike:
    """Finds who strikes first. It reads their speeds only if reach does not decide."""
    numbers = numbers_of(a)
    by_reach = clash.first_strike(SAVED.fighter(a), SAVED.fighter(b), position, numbers=numbers)
    if by_reach.advantage:
        return by_reach
    return clash.first_strike(_fighter(a), _fighter(b), position, numbers=numbers)


def _unarmed_spare(me: Combatant) -> Inputs | None:
    return next((spare for spare in me.spares if spare[SAVED.unarmed]), None)


@lru_cache(maxsize=1024)
def _suits(a: Inputs, b: Inputs) -> clash.Suits:
    return clash.suits(SAVED.fighter(a), SAVED.fighter(b), numbers=numbers_of(a))


def _suited(a: Combatant, b: Combatant, position: Position) -> tuple[str, Step]:
    """Names whoever the position suits, and says why."""
    suits = _suits(a.given, b.given)
    if suits.reason == "equal reach":
        text = "With equal reach, neither position suits one more than the other."
        return "neither", Step(text, "clash/order")
    longer, shorter = (a, b) if suits.apart == "a" else (b, a)
    if position == "apart":
        text = f"Apart suits {longer.given[NAME]}: the longer reach has the advantage only there."
        return longer.brief, Step(text, "clash/apart")
    why = "the advantage passes to the shorter reach"
    if suits.reason == "unarmed opponent":
        why = "the longer reach loses the advantage, though nobody gains it"
    text = f"Up close suits {shorter.given[NAME]}: {why}."
    return shorter.brief, Step(text, "clash/up-close")


def _working(a: Combatant, b: Combatant, position: Position) -> Working:
    steps = if_known(lambda: [_suited(a, b, position)[1]]) or []
    strike = if_known(partial(_strike, a.given, b.given, position))
    unneeded = [SAVED.speed] if strike and strike.advantage else []
    return Working("first-strike", (a.given, b.given), {"position": position}, steps, unneeded)


def _first_cell(a: Combatant, b: Combatant, position: Position) -> Cell:
    """Gives the cell for who acts first. With the advantage, it says whom the position suits."""
    strike, working = _strike(a.given, b.given, position), _working(a, b, position)
    if strike.first == "tie":
        return Cell("Acts first", "Tie", "not covered", working)
    name = (a if strike.first == "a" else b).brief
    if strike.advantage:
        return Cell(_SUITS[position], name, _GAINS, working, whose=strike.first)
    return Cell("Acts first", name, "on speed", working, whose=strike.first)


def _move_cell(a: Combatant, b: Combatant, there: Position) -> Cell:
    """Gives the cell for a move. It asks for no figure, so the move can always be recorded."""
    note = if_known(lambda: f"suits {_suited(a, b, there)[0]}") or ""
    figure = "Get close" if there == "close" else "Move apart"
    return Cell("Position", figure, note, _working(a, b, there), moves=True)


def _limb_steps(me: Combatant, other: Combatant) -> Iterator[Step]:
    both = _fighter(me.given), _fighter(other.given)
    strikes = clash.first_strikes_unarmed(*both, "close", numbers=numbers_of(me.given))
    mine, theirs = me.given[NAME], other.given[NAME]
    yield clash.TEETH_AND_CLAWS.step(
        f"{mine} has no unarmed attack listed, so the limb’s length is left for you to give."
    )
    text = f"Up close, {theirs} has no advantage against someone unarmed, whatever the limb."
    yield Step(text, "clash/up-close")
    lead = "Speed decides"
    if strikes[0].advantage:
        reach = me.given.length(_reach(other.given), METRES)
        text = f"With a limb under {reach}, {mine} is the shorter: first, with the advantage."
        yield Step(text, "clash/up-close")
        lead = "With any other limb, speed decides"
    if strikes[-1].first == "tie":
        yield Step(f"{lead}, and a tie has no rule.", "clash/order", "not covered")
    else:
        faster = mine if strikes[-1].first == "a" else theirs
        yield Step(f"{lead}: {faster} is faster.", "clash/order")


class ClashSheet(Sheet):
    weapon = (SAVED.length, SAVED.unarmed)
    people = (SAVED.size,)
    natural = SAVED.unarmed
    nouns_of_a_kind = {SAVED.length: "length"}
    handy = {SAVED.length: ("0.3 m", "1 m", "2 m"), SAVED.speed: ("1", "2", "3", "4", "5")}
    synonyms = {
        "weapon": SAVED.length,
        "weapon reach": SAVED.length,
        "len": SAVED.length,
        "size level": SAVED.size,
        "people": SAVED.size,
        "race": SAVED.size,
        "natural": SAVED.unarmed,
        "spd": SAVED.speed,
        "initiative": SAVED.speed,
        "init": SAVED.speed,
    }
    positions = Positions(apart="apart", near="up close")
    repeats_roster = True
    example = _EXAMPLE

    @classmethod
    def weapon_name(cls, saved: Inputs) -> str:
        length = saved.length(saved[SAVED.length], METRES)
        return f"Unarmed {length}" if saved[SAVED.unarmed] else words.capital(f"{length} weapon")

    @classmethod
    def needed(cls, given: Mapping[str, str]) -> Sequence[Field[Any]]:
        return (SAVED.length, SAVED.speed)

    @classmethod
    def summary(cls, saved: Inputs, figures: Sequence[Field[Any]]) -> str:
        fighter = _fighter(saved)
        reach = saved.length(_reach(saved), METRES)
        if fighter.unarmed:
            reach += " unarmed"
        return f"reach {reach}, speed {words.number(fighter.speed)}"

    def glance(self, me: Combatant) -> str:
        return self.given.length(_reach(me.given), METRES)

    def _reach_cell(self, me: Combatant) -> Cell:
        reach, show = _reach(me.given), self.given.length
        note = "unarmed" if me.given[SAVED.unarmed] else ""
        if bonus := reach - me.given[SAVED.length]:
            note = f"{show(bonus, METRES)} from size"
        return Cell("Reach", show(reach, METRES), note, Working("size-reach", (me.given,)))

    def fighter(self, me: Combatant) -> Row:
        cell = cell_or_ask("Reach", partial(self._reach_cell, me))
        return Row([cell], {"reach": if_known(partial(_reach, me.given))})

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        here: Position = "close" if near else "apart"
        there: Position = "apart" if near else "close"
        cells, questions = [cell_or_ask("Acts first", partial(_first_cell, a, b, here))], []
        if not self.alone:  # A card shows both positions at once.
            cells.append(_move_cell(a, b, there))
            question = f"Who is first {'apart' if near else 'up close'}?"
            questions.append((question, _working(a, b, there)))
        # Going unarmed only ever helps up close.
        if not a.given[SAVED.unarmed]:
            questions.append(self._unarmed_question(a, b))
        if not b.given[SAVED.unarmed] and (a.given[SAVED.unarmed] or _unarmed_spare(b)):
            questions.append(self._unarmed_question(b, a))
        strike = if_known(partial(_strike, a.given, b.given, here))
        values: dict[str, Value] = {
            "position": here,
            "first": strike.first if strike else None,
            "advantage": strike.advantage if strike else None,
        }
        return Row(cells, values, questions=questions)

    def _unarmed_question(self, me: Combatant, other: Combatant) -> tuple[str, Working]:
        label = f"{me.brief} unarmed, up close"
        if spare := _unarmed_spare(me):
            return label, Working("first-strike", (spare, other.given), _UP_CLOSE)
        fields = {**_UP_CLOSE, "a_length": "", "a_unarmed": "yes"}
        steps = if_known(lambda: list(_limb_steps(me, other))) or []
        return label, Working("first-strike", (me.given, other.given), fields, steps)


SHEET = ClashSheet
