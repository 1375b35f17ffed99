from calculators.declaration import Calculator, Group, Result
from calculators.inputs import Inputs
from calculators.reading.lengths import METRES
from calculators.sides.clash import SCALE, Side, reach_step
from calculators.switches import UNIT
from rules_py.working import Answer

SIDE = Side("", "1.5")


def solve(given: Inputs) -> Result:
    fighter = SIDE.fighter(given)
    bonus = fighter.reach - fighter.length
    gain = given.length(bonus, METRES) if bonus else "nothing"
    text = f"Reach {given.length(fighter.reach, METRES)}: size adds {gain}."
    return Result(Answer(text, {"reach": fighter.reach}, [reach_step(given, fighter), SCALE]))


CALCULATOR = Calculator(
    title="Reach from size",
    question="How far does a big creature reach?",
    rule="clash/size",
    groups=[Group("", [*SIDE.reach_fields, UNIT], SIDE.roster())],
    solve=solve,
)
