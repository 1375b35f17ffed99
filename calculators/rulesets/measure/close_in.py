from collections.abc import Iterator

from calculators.kit import (
    NAME,
    Answer,
    Calculator,
    Cell,
    Group,
    Inputs,
    Onward,
    Picture,
    Result,
    Step,
    Value,
    Who,
    Whole,
    chance_bar,
    name_field,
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
from calculators.rulesets.measure.scenes import facing
from calculators.rulesets.measure.switches import BASE, NATURALS, SHORTER_PENALTY, UNARMED_PENALTY
from rules_py import measure
from rules_py.dice import Roll, at_least_once

SKILL = skill_field("skill", "Weapon Skill", "2")
OPPONENT_SKILL = skill_field("opponent_skill", "Weapon Skill", "4")
MY_NAME, OPPONENT_NAME = name_field(""), name_field("opponent_")
ROUNDS = Whole("rounds", "Rounds of trying", "2", low=1, high=1000)


def _steps(given: Inputs, roll: Roll, reopen: Roll) -> Iterator[Step]:
    skill, theirs, rounds = given[SKILL], given[OPPONENT_SKILL], given[ROUNDS]
    text = (
        f"Base {words.number(given[BASE])} {skill_terms(skill, theirs)} "
        f"= {words.number(roll.needs)} on a d{roll.sides}. "
        "Strength, Agility, armour and shield play no part."
    )
    yield given.mark(Step(text, "measure/close"), BASE)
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
    text = (
        f"Or attack from where you are: at {words.signed(given[SHORTER_PENALTY])} with the "
        f"shorter weapon, or {words.signed(given[UNARMED_PENALTY])} unarmed."
    )
    yield given.mark(Step(text, "measure/length-penalty"), SHORTER_PENALTY, UNARMED_PENALTY)
    text = f"To reopen, they spend a round of their own and need {words.target_odds(reopen)}."
    if not reopen.chance:
        text = "Once you are inside, they cannot reopen."
    yield Step(text, "measure/reopen")


def _picture(you: Who, them: Who, roll: Roll) -> Picture:
    """Draws any short weapon against any long one. The bar has a cell for each die face."""

    def faces(low: int, high: int) -> str:
        return f"{low}–{high}" if low < high else str(low)

    wins, loses = faces(roll.lowest_success, roll.sides), faces(1, roll.lowest_success - 1)
    description = f"On a d{roll.sides}, you get inside on {wins}, and are held off on {loses}."
    yours, theirs = f"{you.tag}: in on {wins}", f"{them.short.does('hold')} on {loses}"
    if roll.chance == 0:
        description = f"You are held off, whatever the d{roll.sides} shows."
        yours = f"{you.tag}: never in"
    elif roll.chance == 1:
        description = f"You get inside, whatever the d{roll.sides} shows."
        theirs = f"{them.tag}: no hold"
    bar = chance_bar(roll.chance, yours, theirs, roll.sides)
    short, long = measure.WEAPONS["dagger"], measure.WEAPONS["pike"]
    move = "close" if roll.chance else ""
    return facing(short, long, "measure", description, bar, move, "the longer reach")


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
    you, them = Who(given.optional(MY_NAME)), Who(given.optional(OPPONENT_NAME), is_you=False)
    figures = [
        Cell(
            you.brief.does("close"),
            words.target(roll),
            "costs your round" if roll.chance else "attack instead",
        ),
        Cell("Chance", words.percent(roll.chance), "each try"),
    ]
    if given[ROUNDS] > 1 and 0 < roll.chance < 1:
        figures.append(Cell(f"In {given[ROUNDS]} rounds", words.percent(within), "if you keep on"))
    answer = Answer(text + cost, values, list(_steps(given, roll, reopen)))
    return Result(answer, pictures=[_picture(you, them, roll), chart], key_figures=figures)


CALCULATOR = Calculator(
    title="Close in",
    question="What do I roll to get inside?",
    rule="measure/close",
    groups=[
        Group("You", [SKILL, MY_NAME], {SKILL: SAVED.skill, MY_NAME: NAME}),
        Group(
            "Them",
            [OPPONENT_SKILL, OPPONENT_NAME],
            {OPPONENT_SKILL: SAVED.skill, OPPONENT_NAME: NAME},
        ),
        Group("", [ROUNDS, BASE, NATURALS, SHORTER_PENALTY, UNARMED_PENALTY]),
    ],
    solve=solve,
    see_also=[
        COIN_FLIP,
        Onward("What does each of us roll?", "penalties"),
        Onward("Should I close, or keep swinging?", "duel"),
        Onward("Which weapon is best?", "which-weapon", fighters=[1, 0]),
    ],
    more="Names",
)
