"""Every way in which a table can change."""

from typing import Any, NamedTuple

from calculators import rulesets
from calculators.form.fields import Field
from calculators.render import words
from calculators.table.model import FIGHTER_NAME, MOST_FIGHTERS, Fighter, Table
from rules_py.rulebook import RULESETS


class Change(NamedTuple):
    table: Table
    label: str
    topic: str = ""


class RosterFullError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"The roster is limited to {MOST_FIGHTERS} fighters. Remove some first.")


def _replaced(table: Table, fighter: Fighter) -> Table:
    return table._replace(roster=tuple(fighter if x.id == fighter.id else x for x in table.roster))


def add(table: Table) -> Change:
    if len(table.roster) >= MOST_FIGHTERS:
        raise RosterFullError
    key = next(table.free_ids())
    fighter = Fighter(key, f"Fighter {key}", {}).with_figures(table.ruleset)
    return Change(table._replace(roster=(*table.roster, fighter)), f"Added {fighter.name}")


def give_figures(table: Table, fighter: Fighter) -> Change:
    label = f"Gave {fighter.name} figures for {RULESETS[table.ruleset].title}"
    return Change(_replaced(table, fighter.with_figures(table.ruleset)), label)


def edit(
    table: Table, fighter: Fighter, ruleset: str, field: Field[Any], text: str, sitting: str
) -> Change:
    if field is FIGHTER_NAME:
        edited, label = fighter._replace(name=text), f"Named {text}"
    else:
        edited = fighter.with_figures(ruleset, **{field.name: text})
        label = f"Changed {fighter.name}: {field.label}"
    return Change(_replaced(table, edited), label, topic=f"{sitting} {fighter.id} {field.name}")


def remove(table: Table, fighter: Fighter) -> Change:
    roster = tuple(x for x in table.roster if x.id != fighter.id)
    without = table._replace(
        roster=roster, near=frozenset(x for x in table.near if fighter.id not in x)
    )
    return Change(without, f"Removed {fighter.name}")


def move(table: Table, fighter: Fighter, step: int) -> Change:
    roster = list(table.roster)
    place = roster.index(fighter)
    roster.insert(max(place + step, 0), roster.pop(place))
    label = f"Moved {fighter.name} {'up' if step < 0 else 'down'}"
    return Change(table._replace(roster=tuple(roster)), label)


def place(table: Table, a: Fighter, b: Fighter, *, near: bool) -> Change:
    pairing, pair = rulesets.pairing(table.ruleset), {(min(a.id, b.id), max(a.id, b.id))}
    if not pairing:
        return Change(table, "")
    if near:
        return Change(
            table._replace(near=table.near | pair), f"{a.name} and {b.name} are {pairing.near}"
        )
    label = f"{a.name} and {b.name} are back {pairing.apart}"
    return Change(table._replace(near=table.near - pair), label)


def new_fight(table: Table) -> Change:
    return Change(table._replace(near=frozenset()), "Started a new fight")


def choose_ruleset(table: Table, ruleset: str) -> Change:
    return Change(table._replace(ruleset=ruleset), f"Switched to {RULESETS[ruleset].title}")


def set_switch(table: Table, switch: Field[Any], text: str) -> Change:
    house = {name: value for name, value in table.house.items() if name != switch.name}
    if text != switch.default:
        house[switch.name] = text
    return Change(table._replace(house=house), f"Changed a house rule: {switch.label}")


def add_all(table: Table, other: Table) -> Change:
    if len(table.roster) + len(other.roster) > MOST_FIGHTERS:
        raise RosterFullError
    added = (x._replace(id=key) for x, key in zip(other.roster, table.free_ids(), strict=False))
    label = f"Imported {words.counted(len(other.roster), 'fighter')}"
    return Change(table._replace(roster=(*table.roster, *added)), label)
