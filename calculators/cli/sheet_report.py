"""A fight sheet as plain text, and as JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import Any

from calculators.fighter import SIDES, Fighter
from calculators.form.sheet import Cell, Combatant, Row
from calculators.rulesets import RULESET
from calculators.table.fight import Facing, Fight, state_of
from calculators.table.state import figures
from rules_py.working import Step

Notes = Mapping[str, Sequence[str]]


def _standing(fight: Fight) -> dict[int, Fighter]:
    """By id, the party first."""
    return {x.id: x for side in SIDES for x in fight.on_side(side) if x.id in fight.combatants}


def _pairs(fight: Fight) -> Iterator[tuple[Combatant, Combatant]]:
    return chain(product(fight.sheet.party, fight.sheet.foes), fight.other_pairs())


def _left_off(fight: Fight) -> Iterator[tuple[Fighter, str]]:
    for fighter in fight.unready:
        yield fighter, " ".join(figures.faults(fight.rules, fighter))


def _steps(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [step._asdict() for step in steps]


def _json_fighters(fight: Fight) -> Iterator[dict[str, Any]]:
    for fighter in _standing(fight).values():
        me = fight.combatants[fighter.id]
        row = fight.own(me)
        shared = {
            "side": fight.campaign.side_of(fighter),
            "group": fight.campaign.group(fighter.group).name,
            "weapon": fight.weapon_name(me),
            "defaults": figures.not_given(fight.rules, fighter, state_of(fighter).drawn),
            "modifiers": {x.name: me.modifiers.get(x.name, 0) for x in fight.sheet.modifiers},
            "remarks": _steps(row.remarks),
        }
        for number in me.numbers:
            values = {**row.values, **fight.sheet.member(me, number)}
            yield {"name": me.called(number), **shared, "values": values}


def _json_pairs(fight: Fight) -> Iterator[dict[str, Any]]:
    standing = _standing(fight)
    for a, b in _pairs(fight):
        rows = {facing.near: facing.row for facing in fight.facings(a, b)}
        near = set(fight.near(a, b))
        for mine, theirs in product(a.numbers, b.numbers):
            row = rows[(mine, theirs) in near]
            yield {
                "a": a.called(mine),
                "b": b.called(theirs),
                "a_group": fight.campaign.group(standing[a.key].group).name,
                "b_group": fight.campaign.group(standing[b.key].group).name,
                "values": dict(row.values),
                "remarks": _steps(row.remarks),
            }


def as_json(fight: Fight, notes: Notes) -> dict[str, Any]:
    report: dict[str, Any] = {
        "ruleset": fight.ruleset,
        "overview": fight.overview().sentence,
        "fighters": list(_json_fighters(fight)),
        "pairs": list(_json_pairs(fight)),
        "remarks": _steps(fight.remarks()),
        "left_off": [
            {"name": x.name, "side": fight.campaign.side_of(x), "why": why}
            for x, why in _left_off(fight)
        ],
    }
    given = fight.sheet.given
    if given.house_rules:
        report["house"] = {field.name: given.canonical(field) for field in given.house_rules}
    said = {name: "\n".join(each) for name, each in notes.items() if each}
    return report | ({"notes": said} if said else {})


def _called(me: Combatant) -> str:
    return f"{me.name} ×{len(me.numbers)}" if me.strength > 1 else me.name


def _cell(cell: Cell) -> str:
    if cell.ask:
        return f"{cell.label or 'Not given'}: {cell.ask.question}"
    note = cell.note.replace("\N{NO-BREAK SPACE}", " ")
    return f"{cell.label}: {cell.figure or note}" + (f" ({note})" if note and cell.figure else "")


def _remark(step: Step) -> str:
    return f"- {step.text} [{step.basis}: {step.rule}]"


def _row_lines(title: str, row: Row) -> Iterator[str]:
    yield f"  {title}"
    if cells := [_cell(cell) for cell in row.cells if cell.figure or cell.note or cell.ask]:
        yield f"    {'; '.join(cells)}"
    yield from (f"    {_remark(step)}" for step in row.remarks)


def _fighter_lines(fight: Fight) -> Iterator[str]:
    groups: dict[str, list[Fighter]] = {}
    for fighter in _standing(fight).values():
        group = fight.campaign.group(fighter.group)
        title = dict.fromkeys((SIDES[group.side], group.name))
        groups.setdefault(": ".join(title), []).append(fighter)
    for heading, fighters in groups.items():
        yield ""
        yield f"{heading}"
        for fighter in fighters:
            me = fight.combatants[fighter.id]
            weapon = fight.weapon_name(me)
            called = ", ".join(filter(None, (_called(me), weapon, *fight.modifiers(me))))
            yield from _row_lines(called, fight.own(me))
            if missing := figures.not_given(fight.rules, fighter, state_of(fighter).drawn):
                yield f"    Not given: {'; '.join(missing)}"


def _facing_title(fight: Fight, facing: Facing) -> str:
    a, b, positions = facing.a, facing.b, fight.sheet.positions
    title = f"{_called(a)} against {_called(b)}"
    if positions is None:
        return title
    if not facing.near:
        return f"{title}, {positions.apart}"
    who = "; ".join(f"{a.called(i)} and {b.called(j)}" for i, j in facing.members)
    return f"{who}, {positions.near}"


def lines(fight: Fight, notes: Notes) -> Iterator[str]:
    given = fight.sheet.given
    fields = (x for x in given.fields if not x.number or x in given.house_rules)
    settings = "; ".join(f"{x.name} = {given.text(x)}" for x in fields if given.text(x))
    yield f"{RULESET.options[fight.ruleset]}: {settings}"
    for name, each in notes.items():
        yield from (f"Note on {name}: {note}" for note in each)
    for fighter, why in _left_off(fight):
        yield f"Left off: {fighter.name}. {why}"
    if not fight.combatants:
        yield ""
        yield "Nobody is in the fight."
        return

    overview = fight.overview()
    if summary := [x for x in (overview.sentence, *map(_cell, overview.cells)) if x]:
        yield ""
        yield from summary
    yield from _fighter_lines(fight)
    every = (x for a, b in _pairs(fight) for x in fight.facings(a, b))
    facings = [x for x in every if any(cell.figure or cell.ask for cell in x.row.cells)]
    if facings:
        yield ""
        yield f"Pairs. {fight.sheet.legend}" if fight.sheet.legend else "Pairs"
    for facing in facings:
        yield from _row_lines(_facing_title(fight, facing), facing.row)
    if remarks := list(map(_remark, fight.remarks())):
        yield ""
        yield from remarks
