"""Engagement's card: modifiers in each band, free attacks and the shove."""

from collections.abc import Iterator

from calculators.kit import (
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
from calculators.rulesets.engagement import switches
from calculators.rulesets.engagement.fighter import (
    ARCHETYPE,
    FORCE,
    LEVEL,
    REACH,
    REACH_NAMES,
    is_trained,
    modifiers,
    total_force,
)
from calculators.rulesets.engagement.switches import numbers_of
from rules_py import engagement


def _in_band(me: Inputs, distance: words.Exact) -> list[Fact]:
    weapon, numbers = modifiers(me), numbers_of(me)
    working = Working("weapon-profile", (me,), {"distance": distance})
    if not engagement.can_attack(me[REACH], distance, numbers=numbers):
        return [Fact("", "Out of range", "", working, "figure")]
    if weapon is None:
        return [Fact("", "Not covered", "so ask your GM", working)]
    here = engagement.modifiers_at(
        weapon, me[REACH], distance, trained=is_trained(me), numbers=numbers
    )
    return [
        Fact(
            "",
            words.signed(now),
            "too close" if now != full else "",
            working,
            "figure" if now < full else None,
        )
        for now, full in zip(here, weapon, strict=True)
    ]


def _free_attacks(me: Inputs) -> Fact:
    numbers = numbers_of(me)
    edges = [me.length(x) for x in engagement.attack_edges(me[REACH], numbers=numbers)]
    run = {"start": numbers.reach_edge + numbers.close_edge, "end": 0}
    note = "either way, if you stand still."
    working = Working("free-attacks", (me,), run)
    return Fact("A free attack when they cross", " or ".join(edges), note, working)


def _shove(me: Inputs) -> Fact:
    force, die, rule = total_force(me), f"d{numbers_of(me).shove_die}", "engagement/shove"
    if force is None:
        roll, text = f"{die} + Force", "An Exotic weapon’s Force is not given, so the GM sets it."
        total = Step(text, "engagement/skill", "not covered")
    else:
        roll = f"{die} {words.plus(force)}"
        sums = f"{me[FORCE]} {words.plus(force - me[FORCE])} = {words.number(force)}"
        total = engagement.FORCE_AT_CLOSE.step(f"Yours is {sums}.")
    against = f"against {die} + their Force"
    tie = f"A tie goes to {switches.TIES.options[me[switches.TIES]].lower()}."
    steps = [
        me.mark(Step(f"Before any other action, roll {roll} {against}.", rule), switches.SHOVE_DIE),
        total,
        me.mark(Step(tie, rule, "ruling"), switches.TIES),
        Step("Success moves them to Reach. Failure ends your turn, and they attack.", rule),
    ]
    working = Working("shove", (me,), steps=steps)
    return Fact("To shove them out to Reach", roll, f"{against}.\n{tie}", working)


def _want_of_skill(me: Inputs) -> Iterator[Fact]:
    skill = engagement.skill(me[ARCHETYPE], me[LEVEL])
    if skill and skill.under_skilled:
        note = f"Under-skilled: it needs {words.label(skill.needed)}. The GM sets the penalty."
        working = Working("weapon-profile", (me,), {"distance": numbers_of(me).close_edge})
        yield Fact("", "", note, working, "note")


def _bands(me: Inputs) -> list[Line]:
    close, reach = numbers_of(me).close_edge, numbers_of(me).reach_edge
    return [
        Line("Close", f"up to {me.length(close)}", _in_band(me, close)),
        Line("Reach", f"up to {me.length(reach)}", _in_band(me, reach)),
    ]


def face(me: Inputs) -> Face:
    want_of_skill = if_known(lambda: list(_want_of_skill(me))) or []
    return Face(
        {
            LEVEL: if_known(lambda: words.label(me[LEVEL])) or "",
            FORCE: if_known(lambda: f"Force {me[FORCE]}") or "",
        },
        if_known(lambda: f"{words.label(me[ARCHETYPE])}, range {REACH_NAMES[me[REACH]]}") or "",
        header=("They are at", *map(words.label, engagement.Modifiers._fields)),
        lines=if_known(lambda: _bands(me)) or [],
        facts=[*want_of_skill, *known_facts(lambda: _free_attacks(me), lambda: _shove(me))],
    )
