"""What opens on the sheet: under a name, what that fighter can do; under a move, who made it."""

from collections.abc import Iterator, Sequence
from itertools import product

from calculators.fighter import Fighter
from calculators.form.sheet import Combatant
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chip, chips, menu, note, segment, segments, toggle
from calculators.table.fight import Facing, Fight, state_of
from calculators.table.fight.cells import Place
from calculators.table.page.screen import FIGHT
from calculators.table.state import figures

_STEPS = (-2, -1, 1, 2, 4)
"""Any modifier from −4 to +6 is the sum of two."""
MOVERS, OPPONENT = "movers", "opponent"


def _move(facing: Facing, mine: int, theirs: int) -> Place:
    return ("near", not facing.near, facing.a.key, mine, facing.b.key, theirs)


def move_event(facing: Facing, near: Sequence[tuple[int, int]], place: Place) -> Place:
    """The move itself if only one pair can make it, or else the question."""
    a, b = facing.a, facing.b
    if facing.near and len(near) == 1:
        return _move(facing, *near[0])
    if not facing.near and len(a.numbers) * len(b.numbers) == len(near) + 1:
        return _move(facing, *next(x for x in product(a.numbers, b.numbers) if x not in near))
    return ("open", *place, MOVERS)


def movers(fight: Fight, facing: Facing, number: int, place: Place) -> Iterator[Child]:
    """Which of several have changed position. With several on both sides, `number` is of `a`."""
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
    side = int(len(b.numbers) > 1)
    yield note(el("bdi", (a, b)[side].name), f": which is now {state}?")
    yield chips(
        chip(str(x[side]), _move(facing, *x), label=f"{(a, b)[side].called(x[side])} {state}")
        for x in pairs
    )


def tokens(fighter: Fighter, near: frozenset[int] = frozenset()) -> Html:
    """One tap takes someone out of the fight, and one brings them back."""

    def one(number: int) -> Html:
        out, who = fighter.member(number).out, fighter.called(number)
        return chip(
            str(number) if fighter.count > 1 else "Back in" if out else "Out",
            ("out", not out, fighter.id, number),
            label=f"Bring {who} back in" if out else f"Take {who} out",
            data_is="out" if out and fighter.count > 1 else "near" if number in near else None,
        )

    style = "wr-tokens" if fighter.count > 1 or not fighter.numbers else "wr-tokens wr-lone"
    return el("div", map(one, range(1, fighter.count + 1)), class_=style)


def _modifiers(fight: Fight, me: Combatant) -> Iterator[Html]:
    for name, what, example in fight.sheet.modifiers:
        total = me.modifiers.get(name, 0)
        steps = (
            segment(
                words.signed(step),
                ("modify", me.key, name, total + step),
                aria_label=f"{words.signed(step)} {what}",
            )
            for step in _STEPS
        )
        clear = segment(
            "Clear", ("modify", me.key, name, 0), aria_label=f"Clear {what}", disabled=not total
        )
        said = f"{words.signed(total)} {what}" if total else words.capital(what)
        yield note(el("strong", said), f" for this fight ({example})")
        yield segments(steps, clear, label=words.capital(what))


def _in_play(fight: Fight, fighter: Fighter) -> Iterator[Html]:
    for slot in fighter.slots:
        if slot != state_of(fighter).drawn and not fight.rules.inputs(fighter, slot).errors:
            name = figures.weapon_name(fight.rules, fighter, slot)
            yield chip(f"Use {name}", ("draw", fighter.id, slot))
    if fight.sheet.marches:
        for label, step, icon in (("Forward", -1, "up"), ("Back", 1, "down")):
            yield chip(label, ("march", fighter.id, step), data_icon=icon, data_repeats=True)
    if fighter.count == 1:
        yield chip("Out of the fight", ("out", True, fighter.id, 1))


def actions(
    fight: Fight, fighter: Fighter, place: Place, *, pairing: bool, move: Child = None
) -> Iterator[Child]:
    """Play comes first. What changes the roster stands apart, and is quiet."""
    side = fight.campaign.side_of(fighter)
    is_party = side == "party"
    yield note(el("bdi", fighter.notes)) if fighter.notes else None
    yield chips(_in_play(fight, fighter), move)
    if fighter.count > 1 and is_party:
        yield note("Tap who falls"), tokens(fighter)
    yield _modifiers(fight, fight.combatants[fighter.id])
    allies = tuple(
        (x.id, x.name) for x in fight.on_side(side) if x is not fighter and x.id in fight.combatants
    )
    yield el(
        "footer",
        button("Edit", ("edit", fighter.id, FIGHT)),
        button("Player’s card", ("card", fighter.id)) if is_party else None,
        button("Set against…", ("open", *place, OPPONENT)) if allies else None,
    )
    if pairing:
        yield menu("One of the same side", ("against", True, fighter.id), allies)
