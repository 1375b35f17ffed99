"""Clash's card: who goes first against each kind of reach."""

from collections.abc import Iterator

from calculators.kit import (
    METRES,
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
from calculators.rulesets.clash.fighter import SAVED, ruling_step
from calculators.rulesets.clash.switches import numbers_of
from rules_py import clash

_WHY = {
    "longer": Step("Apart, the longer reach attacks first, with the advantage.", "clash/apart"),
    "shorter": Step("Up close, the shorter reach begins, with the advantage.", "clash/up-close"),
    "equal reach": Step("With equal reach, nobody has the advantage.", "clash/order"),
    "unarmed opponent": Step(
        "Up close, the shorter reach gains nothing against someone unarmed.", "clash/up-close"
    ),
}


def _first(me: Inputs, foe: clash.Fighter, position: clash.Position) -> Fact:
    strike = clash.first_strike(SAVED.fighter(me), foe, position, numbers=numbers_of(me))
    steps = [_WHY[strike.reason], clash.TOTAL_REACH.step()]
    if foe.unarmed:
        steps.append(clash.TEETH_AND_CLAWS.step())
    if not strike.advantage:
        yours = if_known(lambda: f" Your speed is {words.number(me[SAVED.speed])}.")
        text = f"The faster acts first.{yours or ''}"
        steps += [
            Step(text, "clash/order"),
            Step("A tie has no rule.", "clash/order", "not covered"),
        ]
    fields = {
        "position": position,
        "b_length": foe.length,
        "b_unarmed": "yes" if foe.unarmed else "no",
    }
    working = Working("first-strike", (me,), {k: str(x) for k, x in fields.items()}, steps)
    if not strike.advantage:
        return Fact("", "Speed", "decides", working)
    theirs = strike.first == "b"
    return Fact(
        "", "They" if theirs else "You", "with advantage", working, "figure" if theirs else None
    )


def _lines(me: Inputs) -> Iterator[Line]:
    reach = SAVED.fighter(me).reach_under(numbers_of(me))
    shown = me.length(reach, METRES)
    foes = [
        ("Shorter", f"under {shown}", clash.Fighter(reach / 2)),
        ("Equal", shown, clash.Fighter(reach)),
        ("Longer", f"over {shown}", clash.Fighter(reach + 1)),
        ("Longer, unarmed", f"over {shown}", clash.Fighter(reach + 1, unarmed=True)),
    ]
    for title, note, foe in foes if reach else foes[1:]:
        yield Line(title, note, [_first(me, foe, at) for at in clash.POSITIONS])


def _advantage(me: Inputs) -> Fact:
    numbers, rule = numbers_of(me), "clash/apart"
    actions = words.counted(clash.FREE_ACTIONS, "extra free action")
    text = f"It is {clash.ADVANTAGE} advantage, and by the game’s table {actions} per opponent."
    steps = [
        Step(text, rule),
        ruling_step(numbers.meeting_a_runner),
        Step("What an advantage or WP is worth is not given.", rule, "not covered"),
    ]
    note = f"per opponent.\nApart, {words.signed(numbers.wp_against_runner)} WP against a runner."
    figure = f"{words.signed(clash.FREE_ACTIONS)} free action"
    return Fact("With the advantage", figure, note, Working("first-strike", (me,), steps=steps))


def _reach(me: Inputs) -> Fact:
    fighter = SAVED.fighter(me)
    reach = fighter.reach_under(numbers_of(me))
    note = "unarmed" if fighter.unarmed else ""
    if bonus := reach - me[SAVED.length]:
        note = f"with {me.length(bonus, METRES)} from size"
    return Fact("Reach", me.length(reach, METRES), note, Working("size-reach", (me,)))


def face(me: Inputs) -> Face:
    size = if_known(lambda: me[SAVED.size])
    return Face(
        {
            SAVED.speed: if_known(lambda: f"Speed {words.number(me[SAVED.speed])}") or "",
            SAVED.size: f"Size {words.number(size)}" if size else "",
        },
        lead=known_facts(lambda: _reach(me)),
        header=("Against", "First, apart", "First, up close"),
        lines=if_known(lambda: list(_lines(me))) or [],
        facts=[_advantage(me)],
    )
