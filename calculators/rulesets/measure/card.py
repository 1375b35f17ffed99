"""Measure's card: what the weapon in hand does against each run of grades."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from calculators.kit import (
    Character,
    Face,
    Fact,
    Field,
    Inputs,
    Line,
    Step,
    Working,
    if_known,
    words,
)
from calculators.rulesets.measure import switches
from calculators.rulesets.measure.fighter import HOMEBREW, SAVED
from calculators.rulesets.measure.matchup import attack_sum, bracing_weapons, damage
from calculators.rulesets.measure.switches import numbers_of
from rules_py import measure
from rules_py.measure import Attack, Fighter, Position, Weapon

_FAMILIAR = ("whip", "dagger", "hand-axe", "war-flail", "staff", "pike")
"""The weapons that stand for their grades."""


def _bonus(value: int) -> str:
    return words.plus(value, gap="")


def _blow(me: Inputs, against: Weapon, position: Position) -> Attack:
    """Works out a blow against AC 0, so that the roll needed is minus the bonus to hit."""
    foe = Fighter(against, ac=0)
    return measure.attack(SAVED.fighter(me), foe, position, numbers=numbers_of(me))


def _outcome(me: Inputs, against: Weapon, position: Position) -> Fact:
    mine, blow, numbers = SAVED.fighter(me).weapon, _blow(me, against, position), numbers_of(me)
    note = f"deals only d{blow.die}" if blow.die < mine.die else f"deals d{blow.die}"
    if measure.is_cramped(against, mine, position, numbers=numbers):
        note = f"d{blow.die}; theirs max d{numbers.cramped_die}"
    bonus = _bonus(-blow.roll.needs)
    if blow.die < mine.die:
        return Fact("", bonus, note, red="note")
    return Fact("", bonus, note, red="figure" if blow.modifier else None)


def _steps(me: Inputs, against: Weapon, position: Position) -> Iterator[Step]:
    fighter, blow, numbers = SAVED.fighter(me), _blow(me, against, position), numbers_of(me)
    mine, rule = fighter.weapon, "measure/length-penalty"
    roll = attack_sum(fighter, blow)
    text = f"Roll {roll} against their AC. A natural {measure.D20} hits, and a natural 1 misses."
    yield Step(text, "measure/attack", "context")
    penalty = f"At measure that is {words.signed(blow.modifier)} to hit."
    match measure.length_reason(mine, against, position):
        case "both unarmed":
            yield measure.BOTH_UNARMED.step()
        case "unarmed":
            step = Step(f"You are unarmed against a weapon. {penalty}", rule)
            yield me.mark(step, switches.UNARMED_PENALTY)
        case "shorter":
            step = Step(f"Your grade {mine.grade} is the shorter. {penalty}", rule)
            yield me.mark(step, switches.SHORTER_PENALTY)
        case "inside":
            text = (
                "Inside, nobody takes a length penalty. A weapon that is longer by "
                f"{words.counted(numbers.cramped_gap, 'grade')} or more deals at most "
                f"d{numbers.cramped_die}. Yours is grade {mine.grade}."
            )
            yield me.mark(Step(text, "measure/inside"), switches.CRAMPED_GAP, switches.CRAMPED_DIE)
        case _:
            yield Step(f"Your grade {mine.grade} is not the shorter, so takes no penalty.", rule)


def _weapons(me: Character) -> dict[str, Weapon]:
    """Lists the weapons as the group plays them, with its own first and then the familiar."""
    own = {key: SAVED.fighter(x).weapon for key, x in me.rules.weapons.items()}
    return {
        key: own.get(key) or measure.WEAPONS[key] for key in (*own, *_FAMILIAR, *measure.WEAPONS)
    }


def _foes(me: Character) -> list[tuple[Weapon, dict[str, str]]]:
    """Picks a weapon of every grade, shortest first, each with the calculator's fields for it."""
    weapons = _weapons(me)
    foes = [(x, {"b_weapon": key}) for key, x in weapons.items() if x.unarmed][:1]
    for grade in measure.GRADES:
        keys = [key for key, x in weapons.items() if x.grade == grade and not x.unarmed]
        if keys:
            foes.append((weapons[keys[0]], {"b_weapon": keys[0]}))
        else:
            unlisted = Weapon("homebrew", grade, int(SAVED.damage.default))
            foes.append((unlisted, {"b_weapon": HOMEBREW, "b_grade": str(grade)}))
    return foes


def _line(me: Inputs, run: Sequence[tuple[Weapon, dict[str, str]]]) -> Line:
    (first, _), (last, fields) = run[0], run[-1]
    grades = "–".join(dict.fromkeys((str(first.grade), str(last.grade))))
    names = dict.fromkeys("fists" if x.unarmed else x.name for x in (first, last))
    facts = []
    for at in measure.POSITIONS:
        working = Working(
            "penalties", (me,), {"position": at, **fields}, list(_steps(me, last, at))
        )
        facts.append(_outcome(me, last, at)._replace(working=working))
    title = "Unarmed" if last.unarmed else f"Grade {grades}"
    return Line(title, (" to " if len(run) > 2 else ", ").join(names), facts)


def _close(me: Inputs) -> Fact:
    against = f"against {words.number(me[switches.BASE])} + their skill"
    roll = f"d{measure.D20} {words.plus(me[SAVED.skill])}"
    text = f"Roll {roll} (your Weapon Skill) {against}. A tie succeeds, and nothing else counts."
    steps = [
        me.mark(Step(text, "measure/close"), switches.BASE),
        Step("Getting back to measure is the same roll, and also takes a round.", "measure/reopen"),
    ]
    if me[switches.NATURALS]:
        steps.append(Step(f"{switches.NATURALS.label}.", "measure/close", "house"))
    working = Working("close-in", (me,), steps=steps)
    return Fact("To close, or get back out", roll, f"{against}.\nIt takes your round.", working)


def _brace(me: Character) -> Fact:
    fighter, rule = SAVED.fighter(me), "measure/brace"
    met = measure.braced_attack(fighter, fighter, charging=True, numbers=numbers_of(me))
    if met is None:
        why = Step(f"Bracing takes {bracing_weapons(_weapons(me).values())}.", rule, "context")
        return Fact("", "", "This weapon cannot brace.", Working("penalties", (me,), {}, [why]))
    text = (
        "Bracing costs your action, and strikes the first enemy to arrive. "
        f"A charge {words.multiplies(met.dice, 'the damage dice')}."
    )
    steps = [me.mark(Step(text, rule, "context"), switches.CHARGE_DICE)]
    condition = ", on foot" if measure.brace_reason(fighter.weapon) == "on foot" else ""
    note = f"against a charge, d{met.die} against a Close{condition}."
    working = Working("penalties", (me,), {"a_braced": "yes", "charge": "yes"}, steps)
    return Fact("Braced, you deal", damage(met), note, working)


def _draw(me: Inputs) -> Fact:
    penalty = words.signed(me[switches.DRAW_PENALTY])
    text = (
        f"You may drop what you hold, draw this and attack in the same round, at {penalty}. "
        "That adds to any length penalty."
    )
    steps = [
        me.mark(Step(text, "measure/draw", "context"), switches.DRAW_PENALTY),
        measure.DRAW_KEEPS_POSITION.step(),
    ]
    return Fact("To draw and attack", penalty, "that round.", Working("duel", (me,), steps=steps))


def face(me: Character) -> Face:
    bonus, hit_points = me[SAVED.bonus], if_known(lambda: me[SAVED.hp])
    own: dict[Field[Any], str] = {
        SAVED.skill: f"Weapon Skill {words.number(me[SAVED.skill])}",
        SAVED.bonus: f"Bonus {_bonus(bonus)}" if bonus else "",
        SAVED.ac: f"AC {words.number(SAVED.defence(me))}",
        SAVED.hp: f"HP {hit_points}" if hit_points else "",
    }
    fighter = if_known(lambda: SAVED.fighter(me))
    if not fighter:
        return Face(own, facts=[_close(me)])
    runs = groupby(_foes(me), lambda foe: [_outcome(me, foe[0], at) for at in measure.POSITIONS])
    return Face(
        own,
        f"Grade {fighter.weapon.grade}. To hit, add to a d{measure.D20}:",
        header=("Against", "At measure", "Inside"),
        lines=[_line(me, list(run)) for _, run in runs],
        facts=[_close(me), _brace(me), _draw(me)],
    )
