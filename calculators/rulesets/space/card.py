"""Space's card: floor, headroom, and which peoples the weapon reaches past."""

from collections.abc import Iterator
from itertools import groupby

from calculators.kit import (
    WEAPON_NAME,
    Character,
    Face,
    Fact,
    Inputs,
    Line,
    Step,
    Working,
    if_known,
    known_facts,
    words,
)
from calculators.rulesets.space import switches
from calculators.rulesets.space.fighter import HEIGHT, SAVED, WEAPON, ground_step
from calculators.rulesets.space.switches import numbers_of
from rules_py import space


def _floor(me: Inputs) -> tuple[Fact, Fact]:
    """Gives the floor that they need as they stand, and in a tight place."""
    (body,), numbers = SAVED.bodies(me), numbers_of(me)
    usual, squeezed, drilled = (
        me.length(body.space(numbers=numbers, **how))
        for how in ({}, {"squeeze": True}, {"drilled": True})
    )
    ground = ground_step(me, "You", body)
    squeeze = Step(f"Squeezing gives up {me.length(numbers.squeeze_by)}.", "space/squeeze")
    drill = Step(f"If the GM allows it, drill saves {me.length(numbers.drill_by)}.", "space/drill")
    steps = [
        ground,
        me.mark(squeeze, switches.SQUEEZE_BY),
        me.mark(drill, switches.DRILL_BY),
        me.cite(space.NEVER_UNDER_LEAST),
    ]
    tight = Working("frontage", (me,), {"squeeze": "yes"}, steps)
    return (
        Fact(
            "Floor",
            usual,
            "",
            Working("frontage", (me,), steps=[ground, *map(me.cite, body.rulings())]),
        ),
        Fact("Floor in a tight place", squeezed, f"squeezing, or {drilled} drilled.", tight),
    )


def _past_allies(me: Character) -> Iterator[Line]:
    weapon, show, rule = me[WEAPON], me.length, "space/second-rank"
    grounds = {**space.GROUND, **{name: x[SAVED.people] for name, x in me.rules.peoples.items()}}
    widest_first = sorted(grounds, key=grounds.__getitem__, reverse=True)
    for ground, alike in groupby(widest_first, grounds.__getitem__):
        peoples = list(alike)
        least = space.second_rank(weapon, ground, space.UNARMED_LENGTH, space.UNARMED_LENGTH)
        gap = weapon - least.needed
        if not least.reaches:
            figure, note = "Short", f"by {show(-gap)}"
        else:
            figure, note = (
                "Yes",
                f"if the foe is within {show(gap)} of them" if gap else "if they are toe to toe",
            )
        text = (
            f"Your {show(weapon)} must cover their {show(ground)} of floor, and the gap to the foe."
        )
        steps = [
            Step(text, rule),
            Step("The gap is the shorter of the ally’s weapon and the foe’s.", "space/distance"),
            Step("A penalty to hit, and third ranks, are not covered.", rule, "not covered"),
        ]
        working = Working("second-rank", (me,), {"ally": peoples[0]}, steps)
        fact = Fact("", figure, note, working, None if least.reaches else "figure")
        yield Line(words.capital(", ".join(peoples)), show(ground), [fact])


def _headroom(me: Inputs) -> Fact:
    needed = space.vertical_space(me[HEIGHT], numbers=numbers_of(me))
    return Fact("Headroom", me.length(needed), "", Working("headroom", (me,)))


def _overhead(me: Inputs) -> Fact:
    room = space.headroom(me[HEIGHT], me[WEAPON], numbers=numbers_of(me))
    return Fact("Strikes up to", me.length(room.overhead), "", Working("headroom", (me,)))


def _people(me: Inputs) -> str:
    width = me.length(me[SAVED.people])
    return words.capital(SAVED.kind(me) or f"{width} wide")


def face(me: Character) -> Face:
    length = if_known(lambda: f"{me.length(me[WEAPON])} long")
    return Face(
        {
            SAVED.people: if_known(lambda: _people(me)) or "",
            HEIGHT: if_known(lambda: f"Height {me.length(me[HEIGHT])}") or "",
            SAVED.build: "" if me.is_default(SAVED.build) else f"{me[SAVED.build].title()} build",
            SAVED.slight: SAVED.slight.label if me[SAVED.slight] else "",
        },
        length if length and me.optional(WEAPON_NAME) else "",
        known_facts(lambda: _floor(me)[0], lambda: _headroom(me), lambda: _overhead(me)),
        header=("Ally in front", "You strike past"),
        lines=if_known(lambda: list(_past_allies(me))) or [],
        facts=known_facts(lambda: _floor(me)[1]),
    )
