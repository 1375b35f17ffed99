"""What opens under a move: which of several made it."""

from collections.abc import Iterator, Sequence
from itertools import product

from calculators.render.markup import Child, el
from calculators.render.parts import chip, chips, note, toggle
from calculators.table.fight import Facing, Fight
from calculators.table.fight.cells import Place

MOVERS = "movers"


def _move(facing: Facing, mine: int, theirs: int) -> Place:
    return ("near", not facing.near, facing.a.entry, mine, facing.b.entry, theirs)


def move_event(facing: Facing, near: Sequence[tuple[int, int]], place: Place) -> Place:
    """The move itself if only one pair can make it, or else the question."""
    a, b = facing.a, facing.b
    if facing.near and len(near) == 1:
        return _move(facing, *near[0])
    if not facing.near and len(a.numbers) * len(b.numbers) == len(near) + 1:
        return _move(facing, *next(x for x in product(a.numbers, b.numbers) if x not in near))
    return ("open", *place, MOVERS)


def which(fight: Fight, facing: Facing, number: int, place: Place) -> Iterator[Child]:
    """Asks which of several have moved. With several on both sides, `number` is of `a`."""
    a, b, positions = facing.a, facing.b, fight.sheet.positions
    if not positions:
        return
    state, near = positions.apart if facing.near else positions.near, set(fight.near(a, b))
    pairs = [x for x in product(a.numbers, b.numbers) if (x in near) == facing.near]
    ours = sorted({mine for mine, _ in pairs})
    if len(ours) > 1 and len(b.numbers) > 1:
        number = number if number in ours else ours[0]
        pairs = [x for x in pairs if x[0] == number]
        yield note(el("bdi", a.name), " no.")
        yield chips(
            toggle(str(x), ("open", *place, MOVERS, x), on=x == number, label=a.called(x))
            for x in ours
        )
    if len(b.numbers) > 1:
        several, moves = b, {theirs: _move(facing, mine, theirs) for mine, theirs in pairs}
    else:
        several, moves = a, {mine: _move(facing, mine, theirs) for mine, theirs in pairs}
    yield note(el("bdi", several.name), f": which is now {state}?")
    yield chips(
        chip(str(x), move, label=f"{several.called(x)} {state}") for x, move in moves.items()
    )
