from calculators.kit import (
    NAME,
    UNIT,
    Answer,
    Calculator,
    Cell,
    Group,
    Inputs,
    Onward,
    Result,
    Step,
    Who,
    name_field,
)
from calculators.rulesets.space.fighter import WEAPON, weapon_field
from calculators.rulesets.space.side_view import distance_view
from rules_py import space

MY_WEAPON = weapon_field("weapon", "Weapon length", "6")
MY_NAME = name_field("")
ENEMY_WEAPON = weapon_field("enemy_weapon", "Weapon length", "2")
ENEMY_NAME = name_field("enemy_")

_RULE = "space/distance"


def solve(given: Inputs) -> Result:
    mine, theirs, show = given[MY_WEAPON], given[ENEMY_WEAPON], given.length
    gap = space.fighting_distance(mine, theirs)
    me, enemy = given.optional(MY_NAME) or "You", given.optional(ENEMY_NAME) or "the enemy"

    steps = []
    if ruling := space.distance_ruling(mine, theirs):
        steps.append(given.cite(ruling))
    steps.append(Step(f"The shorter of {show(mine)} and {show(theirs)} is {show(gap)}.", _RULE))
    why = "both weapons" if mine == theirs else "the shorter weapon"
    text = f"{me} and {enemy} fight {show(gap)} apart, the length of {why}."
    if ruling:
        text = f"{me} and {enemy} fight {show(gap)} apart, as someone is unarmed."
    figures = [
        Cell("Distance", show(gap), "apart"),
        Cell("Longer weapon", show(max(mine, theirs)), "the same" if mine == theirs else ""),
    ]
    you, them = Who(given.optional(MY_NAME)), Who(given.optional(ENEMY_NAME), is_you=False)
    picture = distance_view(mine, theirs, gap, show, you, them)
    return Result(Answer(text, {"gap": gap}, steps), pictures=[picture], key_figures=figures)


def _in_front(given: Inputs) -> dict[str, str]:
    """Fills an onward link in which you become the ally in front."""
    return {
        **{f"ally_{field.name}": given.text(field) for field in (MY_WEAPON, MY_NAME)},
        **{field.name: given.text(field) for field in (ENEMY_WEAPON, ENEMY_NAME)},
    }


CALCULATOR = Calculator(
    title="Fighting distance",
    question="How far apart do we stand?",
    rule=_RULE,
    groups=[
        Group("You", [MY_WEAPON, MY_NAME], {MY_WEAPON: WEAPON, MY_NAME: NAME}),
        Group("Them", [ENEMY_WEAPON, ENEMY_NAME], {ENEMY_WEAPON: WEAPON, ENEMY_NAME: NAME}),
        Group("", [UNIT]),
    ],
    solve=solve,
    see_also=[
        Onward("Does a spear reach from behind me?", "second-rank", _in_front, fighters=()),
        Onward("How many fit abreast?", "frontage", fighters=()),
        Onward("How high can I strike?", "headroom", fighters=[0]),
    ],
    more="Names",
)
