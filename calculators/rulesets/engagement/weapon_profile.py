from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from calculators.kit import (
    NAME,
    UNIT,
    Answer,
    Calculator,
    Cell,
    Field,
    Group,
    Inputs,
    Length,
    Onward,
    Result,
    Step,
    Value,
    Who,
    name_field,
    words,
)
from calculators.rulesets.engagement.fighter import (
    ARCHETYPE,
    EXTRAS,
    FORCE,
    LEVEL,
    REACH,
    REACH_NAMES,
    TRAINED,
    by_hand,
    is_trained,
    modifiers,
)
from calculators.rulesets.engagement.pictures import bands_picture
from calculators.rulesets.engagement.switches import EDGES, TRAINED_FROM, numbers_of
from rules_py import engagement
from rules_py.engagement import Fit, Modifiers, Skill

DISTANCE = Length("distance", "Distance to them", "10", rarely_inches=True, usual=(0, 120))
_KIND = replace(
    ARCHETYPE, leads_to=lambda _, chosen: {REACH.name: "close"} if by_hand(chosen) else {}
)
_REST: tuple[Field[Any], ...] = (REACH, LEVEL, *EXTRAS, TRAINED)
_FIGURES: dict[Field[Any], Field[Any]] = {_KIND: ARCHETYPE, **{field: field for field in _REST}}
MY_NAME = name_field("")
_FITS: dict[Fit, str] = {
    "full": "works there in full",
    "hampered": "used at Close loses its Finesse and Force modifiers",
    "trained": "keeps its modifiers at Close, as the GM finds the skill enough",
    "short": "falls short",
}


def _stats(weapon: Modifiers) -> str:
    return ", ".join(f"{stat.title()} {words.signed(n)}" for stat, n in weapon._asdict().items())


def _skill_steps(given: Inputs, skill: Skill | None) -> Iterator[Step]:
    rule, level = "engagement/skill", words.label(given[LEVEL])
    if skill and skill.ruling:
        yield skill.ruling.step()
    elif skill:
        needs = f"{words.label(skill.family)} weapons need {words.label(skill.needed)} or better"
        if skill.under_skilled:
            yield Step(f"{needs}, so {level} takes a penalty.", rule)
            yield Step("The size of that penalty is not given.", rule, "not covered")
        else:
            yield Step(f"{needs}, so there is no skill penalty.", rule)
    made = words.listing(map(words.label, engagement.makes_and_mends(given[LEVEL]))) or "no"
    text = f"{level} makes and mends {made} weapons."
    ruling = engagement.making_ruling(given[LEVEL])
    yield ruling.step(f"So {text}") if ruling else Step(text, rule)


def _band_steps(given: Inputs, fit: Fit) -> Iterator[Step]:
    rule, distance = "engagement/bands", given[DISTANCE]
    numbers = numbers_of(given)
    band = engagement.band(distance, numbers=numbers)
    place = "beyond Reach" if band == "beyond" else f"in the {words.label(band)} band"
    if ruling := engagement.band_ruling(distance, numbers=numbers):
        step = given.cite(ruling, f"So the target is {place}.")
    else:
        step = Step(words.capital(f"{given.length(distance)} is {place}."), rule)
    yield given.mark(step, *EDGES)
    text = f"A {REACH_NAMES[given[REACH]]} weapon {_FITS[fit]}."
    yield Step(text, rule, "house" if fit == "trained" else "rule")


def _headline(given: Inputs, fit: Fit, now: Modifiers | None, skill: Skill | None) -> str:
    if fit == "short":
        weapon, distance = REACH_NAMES[given[REACH]], given.length(given[DISTANCE])
        return f"Out of range: a {weapon} weapon cannot hit at {distance}."
    if now is None:
        return "In range, but an Exotic weapon’s modifiers are not covered."
    verdict = "You can hit, but it is too close" if fit == "hampered" else "In range"
    text = f"{verdict}: {_stats(now)}."
    if skill and skill.under_skilled:
        text += " Under-skilled: the GM sets a penalty."
    return text


def _key_figures(given: Inputs, fit: Fit, now: Modifiers | None, skill: Skill | None) -> list[Cell]:
    if fit == "short":
        return [Cell(f"At {given.length(given[DISTANCE])}", "Out of range")]
    if now is None:
        return [Cell("Target", "In range"), Cell("Modifiers", "Not covered")]
    close = "too close" if fit == "hampered" else "modifier"
    cells = [
        Cell("Finesse", words.signed(now.finesse), close),
        Cell("Agility", words.signed(now.agility), "modifier"),
        Cell("Force", words.signed(now.force), close),
    ]
    if skill and skill.under_skilled:
        cells.append(Cell("Skill penalty", "?", "GM sets it"))
    return cells


def solve(given: Inputs) -> Result:
    reach, distance, weapon = given[REACH], given[DISTANCE], modifiers(given)
    numbers, trained = numbers_of(given), is_trained(given)
    fit = engagement.fit(reach, distance, trained=trained, numbers=numbers)
    skill = engagement.skill(given[ARCHETYPE], given[LEVEL])
    if weapon is None:
        now = None
        text = "Exotic weapons’ modifiers, and who uses them unpenalised, are not given."
        first = Step(text, "engagement/skill", "not covered")
    else:
        now = engagement.modifiers_at(weapon, reach, distance, trained=trained, numbers=numbers)
        own = ", with this weapon’s extras" if any(given[extra] for extra in EXTRAS) else ""
        text = f"{words.label(given[ARCHETYPE])}{own}: {_stats(weapon)}, in melee only."
        first = Step(text, "engagement/archetypes")
    values: dict[str, Value] = {
        **(dict.fromkeys(Modifiers._fields) if now is None else now._asdict()),
        "under_skilled": skill.under_skilled if skill else None,
        "in_range": engagement.can_attack(reach, distance, numbers=numbers),
        "in_band": engagement.in_band(reach, distance, numbers=numbers),
        "makes_and_mends": engagement.makes_and_mends(given[LEVEL]),
    }
    steps = [first, *_band_steps(given, fit), *_skill_steps(given, skill)]
    answer = Answer(_headline(given, fit, now, skill), values, steps)
    bare = by_hand(given[ARCHETYPE])
    you = Who(given.optional(MY_NAME))
    picture = bands_picture(
        reach, [distance], [], given.length, you, "limb" if bare else None, numbers=numbers
    )
    figures, caveat = _key_figures(given, fit, now, skill), ""
    if bare and reach != "close":
        caveat = "Only a very long limb strikes at Reach. For ordinary hands, choose Close."
    return Result(answer, pictures=[picture], key_figures=figures, caveat=caveat)


def _evident(texts: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """Gives bare hands a range of Close, unless the reader has given another."""
    kind = Inputs([ARCHETYPE], {ARCHETYPE.name: texts.get(ARCHETYPE.name, ())})
    return {REACH.name: ["close"]} if not kind.errors and by_hand(kind[ARCHETYPE]) else {}


CALCULATOR = Calculator(
    title="Weapon profile",
    question="What does my weapon give me here?",
    rule="engagement/bands",
    groups=[
        Group("", [*_FIGURES, MY_NAME], {**_FIGURES, MY_NAME: NAME}),
        Group("", [DISTANCE, *EDGES, TRAINED_FROM, UNIT]),
    ],
    solve=solve,
    see_also=[
        Onward("Do I get a free attack?", "free-attacks"),
        Onward(
            "Can I shove with this weapon, at average Force?",
            "shove",
            lambda _: {"1.force": FORCE.default},
        ),
    ],
    more="Extras, training and name",
    evident=_evident,
)
