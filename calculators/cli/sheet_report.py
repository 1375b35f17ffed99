"""A fight sheet as plain text, and as JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import Any

from calculators.fighter import SIDES, Fighter
from calculators.form.sheet import Cell, Combatant, Row
from calculators.rulesets import RULESET
from calculators.table.fight import Facing, Fight
from calculators.table.state import figures
from calculators.table.state.model import Group
from rules_py.working import Step

Notes = Mapping[str, Sequence[str]]
UNASKED = (
    "Some pairs have no advice: the fight is too big, or they are of one side. Ask `duel` for one."
)


def _everyone(fight: Fight) -> list[Combatant]:
    return [*fight.sheet.party, *fight.sheet.foes]


def _group(fight: Fight, me: Combatant) -> Group:
    return fight.campaign.group(fight.campaign.fighter(me.entry).group)


def _not_given(fight: Fight, me: Combatant) -> list[str]:
    return figures.not_given(fight.rules, fight.campaign.fighter(me.entry), me.drawn)


def _pairs(fight: Fight) -> Iterator[tuple[Combatant, Combatant]]:
    return chain(product(fight.sheet.party, fight.sheet.foes), fight.other_pairs())


def _left_off(fight: Fight) -> Iterator[tuple[Fighter, str]]:
    for fighter in fight.unready:
        yield fighter, " ".join(figures.faults(fight.rules, fighter))


def _steps(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [step._asdict() for step in steps]


def _json_fighters(fight: Fight) -> Iterator[dict[str, Any]]:
    for me in _everyone(fight):
        row = fight.own(me)
        shared = {
            "side": _group(fight, me).side,
            "group": _group(fight, me).name,
            "weapon": fight.weapon_name(me),
            "defaults": _not_given(fight, me),
            "modifiers": {x.name: me.modifiers.get(x.name, 0) for x in fight.sheet.modifiers},
            "remarks": _steps(row.remarks),
        }
        for number in me.numbers:
            values = {**row.values, **fight.sheet.member(me, number)}
            yield {"name": me.called(number), **shared, "values": values}


def _json_pairs(fight: Fight) -> Iterator[dict[str, Any]]:
    for a, b in _pairs(fight):
        rows = {facing.near: facing.row for facing in fight.facings(a, b)}
        near = set(fight.near(a, b))
        for mine, theirs in product(a.numbers, b.numbers):
            row = rows[(mine, theirs) in near]
            yield {
                "a": a.called(mine),
                "b": b.called(theirs),
                "a_group": _group(fight, a).name,
                "b_group": _group(fight, b).name,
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
    report |= fight.overview().values
    given = fight.sheet.given
    if given.house_rules:
        report["house"] = {field.name: given.canonical(field) for field in given.house_rules}
    if _has_unasked_advice(x for a, b in _pairs(fight) for x in fight.facings(a, b)):
        notes = {**notes, "advice": [UNASKED]}
    joined = {name: "\n".join(each) for name, each in notes.items() if each}
    return report | ({"notes": joined} if joined else {})


def _called(me: Combatant) -> str:
    return f"{me.name} ×{len(me.numbers)}" if len(me.numbers) > 1 else me.called(me.numbers[0])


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
    if row.advice and row.advice.verdict:
        yield f"    {row.advice.verdict} {row.advice.text}"
    yield from (f"    {_remark(step)}" for step in row.remarks)


def _fighter_lines(fight: Fight) -> Iterator[str]:
    groups: dict[str, list[Combatant]] = {}
    for me in _everyone(fight):
        group = _group(fight, me)
        title = dict.fromkeys((SIDES[group.side], group.name))
        groups.setdefault(": ".join(title), []).append(me)
    for heading, fighters in groups.items():
        yield ""
        yield heading
        for me in fighters:
            weapon = fight.weapon_name(me)
            called = ", ".join(
                filter(None, (_called(me), weapon, fight.hit_points(me), *fight.modifiers(me)))
            )
            yield from _row_lines(called, fight.own(me))
            if missing := _not_given(fight, me):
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


def _has_unasked_advice(facings: Iterable[Facing]) -> bool:
    advice = (x.row.advice for x in facings)
    return any(x and x.working and not x.verdict for x in advice)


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
    better = " ".join(overview.reordering[:2]) if overview.reordering else ""
    if summary := [x for x in (overview.sentence, better, *map(_cell, overview.cells)) if x]:
        yield ""
        yield from summary
    yield from _fighter_lines(fight)
    every = (x for a, b in _pairs(fight) for x in fight.facings(a, b))
    facings = [x for x in every if any(cell.figure or cell.ask for cell in x.row.cells)]
    if facings:
        yield ""
        yield "Pairs"
    for facing in facings:
        yield from _row_lines(_facing_title(fight, facing), facing.row)
    if _has_unasked_advice(facings):
        yield ""
        yield UNASKED
    if remarks := list(map(_remark, fight.remarks())):
        yield ""
        yield from remarks
