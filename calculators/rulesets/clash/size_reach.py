from calculators.kit import METRES, UNIT, Answer, Calculator, Cell, Group, Inputs, Onward, Result
from calculators.rulesets.clash.fighter import SCALE, Side, reach_step

SIDE = Side("", "1.5")


def solve(given: Inputs) -> Result:
    fighter = SIDE.fighter(given)
    bonus = fighter.reach - fighter.length
    gain = given.length(bonus, METRES) if bonus else "nothing"
    text = f"Reach {given.length(fighter.reach, METRES)}: size adds {gain}."
    answer = Answer(text, {"reach": fighter.reach}, [reach_step(given, fighter), SCALE])
    figures = [Cell("Reach", given.length(fighter.reach, METRES)), Cell("Size adds", gain)]
    return Result(answer, key_figures=figures)


CALCULATOR = Calculator(
    title="Reach from size",
    question="How far does a big creature reach?",
    rule="clash/size",
    groups=[Group("", [SIDE.unarmed, SIDE.length, SIDE.size, UNIT], SIDE.roster())],
    solve=solve,
    see_also=[Onward("Does this fighter strike first?", "first-strike")],
)
