from collections.abc import Iterator

from calculators.kit import (
    Answer,
    Calculator,
    Cell,
    Group,
    Inputs,
    Onward,
    Result,
    Step,
    Value,
    Whole,
    odds_chart,
    words,
)
from calculators.rulesets.measure.fighter import SAVED, skill_field
from calculators.rulesets.measure.matchup import (
    COIN_FLIP,
    close_roll,
    house_steps,
    roll_order,
    skill_terms,
)
from calculators.rulesets.measure.switches import BASE, NATURALS
from rules_py import measure
from rules_py.dice import Roll, at_least_once

SKILL = skill_field("skill", "Your Weapon Skill", "2")
OPPONENT_SKILL = skill_field("opponent_skill", "Their Weapon Skill", "4")
ROUNDS = Whole("rounds", "Rounds of trying", "2", low=1, high=1000)


def _steps(given: Inputs, roll: Roll, reopen: Roll) -> Iterator[Step]:
    skill, theirs, rounds = given[SKILL], given[OPPONENT_SKILL], given[ROUNDS]
    yield Step(
        f"Base {given[BASE]} {skill_terms(skill, theirs)} "
        f"= {words.number(roll.needs)} on a d{roll.sides}. "
        "Strength, Agility, armour and shield play no part.",
        "measure/close",
    )
    yield from house_steps(given)
    if roll.chance in (0, 1):
        text = f"A natural 1 or {roll.sides} does not decide this roll, unless you switch that on."
        yield Step(text, "measure/close")
    if skill == theirs and given.is_default(BASE) and not measure.is_coin_flip():
        text = (
            f"The game calls equal skill a coin-flip, but it comes to {words.percent(roll.chance)}."
        )
        yield Step(text, "measure/close")
    if rounds > 1 and 0 < roll.chance < 1:
        within = words.percent(at_least_once(roll.chance, rounds))
        yield Step(
            f"Keep trying, and you are inside within {rounds} rounds: {within}.", "measure/close"
        )
    yield Step(
        f"Or attack from where you are: at {words.signed(measure.SHORTER_PENALTY)} with the "
        f"shorter weapon, or {words.signed(measure.UNARMED_PENALTY)} unarmed.",
        "measure/length-penalty",
    )
    text = f"To reopen, they spend a round of their own and need {words.target_odds(reopen)}."
    yield Step(text, "measure/reopen")


def solve(given: Inputs) -> Result:
    skill, theirs = given[SKILL], given[OPPONENT_SKILL]
    roll, reopen = close_roll(given, skill, theirs), close_roll(given, theirs, skill)
    text = f"{roll_order(roll)}: {words.percent(roll.chance)}. "
    within = at_least_once(roll.chance, given[ROUNDS])
    values: dict[str, Value] = {
        "needs": roll.needs,
        "chance": roll.chance,
        "within": within,
        "reopen_chance": reopen.chance,
    }
    chart = odds_chart(
        "close", "skill", skill - theirs, lambda lead: close_roll(given, lead, 0).chance, span=14
    )
    cost = "It costs your round." if roll.chance else "Attack instead."
    figures = [
        Cell("Close", words.target(roll), "costs your round" if roll.chance else "attack instead"),
        Cell("Chance", words.percent(roll.chance), "each try"),
    ]
    if given[ROUNDS] > 1:
        figures.append(Cell(f"In {given[ROUNDS]} rounds", words.percent(within)))
    answer = Answer(text + cost, values, list(_steps(given, roll, reopen)))
    return Result(answer, pictures=[chart], key_figures=figures)


CALCULATOR = Calculator(
    title="Close in",
    question="What do I roll to get inside a longer weapon?",
    rule="measure/close",
    groups=[
        Group("", [SKILL], roster={SKILL: SAVED.skill}),
        Group("", [OPPONENT_SKILL], roster={OPPONENT_SKILL: SAVED.skill}),
        Group("", [ROUNDS, BASE, NATURALS]),
    ],
    solve=solve,
    see_also=[
        COIN_FLIP,
        Onward("What does each of us roll to hit?", "penalties"),
        Onward("Should I close, or keep swinging?", "duel"),
    ],
)
