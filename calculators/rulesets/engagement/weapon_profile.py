from collections.abc import Iterator
from typing import Any

from calculators.kit import (
    UNIT,
    Answer,
    Calculator,
    Field,
    Group,
    Inputs,
    Length,
    Result,
    Step,
    Value,
    words,
)
from calculators.rulesets.engagement.fighter import (
    ARCHETYPE,
    EXTRAS,
    LEVEL,
    REACH,
    REACH_NAMES,
    TRAINED,
    is_trained,
    modifiers,
)
from calculators.rulesets.engagement.pictures import bands_picture
from calculators.rulesets.engagement.switches import TRAINED_FROM
from rules_py import engagement
from rules_py.engagement import Modifiers

DISTANCE = Length("distance", "Distance to the target", "10", rarely_inches=True)
_WEAPON: tuple[Field[Any], ...] = (ARCHETYPE, LEVEL, REACH, *EXTRAS, TRAINED)


def _stats(weapon: Modifiers) -> str:
    return ", ".join(f"{stat.title()} {words.signed(n)}" for stat, n in weapon._asdict().items())


def _skill_steps(given: Inputs) -> Iterator[Step]:
    level, key = given[LEVEL], given[ARCHETYPE]
    if key in engagement.ARCHETYPES:
        family = engagement.ARCHETYPES[key].family
        needed = engagement.USED_FROM[family]
        needs = f"{words.label(family)} weapons need {words.label(needed)} or better"
        if family == "natural":
            yield Step("Anyone may use bare hands or gauntlets.", "engagement/skill", "ruling")
        elif engagement.under_skilled(key, level):
            yield Step(f"{needs}, so {words.label(level)} takes a penalty.", "engagement/skill")
            yield Step("The size of that penalty is not given.", "engagement/skill", "not covered")
        else:
            yield Step(f"{needs}, so there is no skill penalty.", "engagement/skill")
    made = words.listing(map(words.label, engagement.makes_and_mends(level))) or "no"
    inherited = level not in engagement.MADE_FROM.values() and made != "no"
    text = f"{words.label(level)} makes and mends {made} weapons."
    yield Step(text, "engagement/skill", "ruling" if inherited else "rule")


def _band_steps(given: Inputs) -> Iterator[Step]:
    reach, distance = given[REACH], given[DISTANCE]
    band = engagement.band(distance)
    place = "beyond Reach" if band == "beyond" else f"in the {words.label(band)} band"
    on_edge = distance in (engagement.CLOSE_EDGE, engagement.REACH_EDGE)
    text = f"{'Exactly ' * on_edge}{given.length(distance)} is {place}."
    yield Step(words.capital(text), "engagement/bands", "ruling" if on_edge else "rule")
    weapon = f"A {REACH_NAMES[reach]} weapon"
    if not engagement.too_close(reach, distance):
        works = "works there in full" if engagement.in_band(reach, distance) else "falls short"
        yield Step(f"{weapon} {works}.", "engagement/bands")
    elif is_trained(given):
        text = f"{weapon} keeps its modifiers at Close, as the GM finds the skill enough."
        yield Step(text, "engagement/bands", "house")
    else:
        text = f"{weapon} used at Close loses its Finesse and Force modifiers."
        yield Step(text, "engagement/bands")


def _headline(given: Inputs, now: Modifiers | None, *, under_skilled: bool | None) -> str:
    reach, distance = given[REACH], given[DISTANCE]
    if not engagement.can_attack(reach, distance):
        return (
            f"Out of range: a {REACH_NAMES[reach]} weapon cannot hit at {given.length(distance)}."
        )
    if now is None:
        return "In range, but an Exotic weapon’s modifiers are not covered."
    hampered = engagement.too_close(reach, distance) and not is_trained(given)
    text = f"{'You can hit, but it is too close' if hampered else 'In range'}: {_stats(now)}."
    return text + " Under-skilled: the GM sets a penalty." * bool(under_skilled)


def solve(given: Inputs) -> Result:
    reach, distance, weapon = given[REACH], given[DISTANCE], modifiers(given)
    if weapon is None:
        now, under_skilled = None, None
        text = "Exotic weapons’ modifiers, and who uses them unpenalised, are not given."
        first = Step(text, "engagement/skill", "not covered")
    else:
        now = engagement.modifiers_at(weapon, reach, distance, trained=is_trained(given))
        under_skilled = engagement.under_skilled(given[ARCHETYPE], given[LEVEL])
        own = ", with this weapon’s extras" * any(given[extra] for extra in EXTRAS)
        text = f"{words.label(given[ARCHETYPE])}{own}: {_stats(weapon)}, in melee only."
        first = Step(text, "engagement/archetypes")
    values: dict[str, Value] = {
        **(dict.fromkeys(Modifiers._fields) if now is None else now._asdict()),
        "under_skilled": under_skilled,
        "in_range": engagement.can_attack(reach, distance),
        "in_band": engagement.in_band(reach, distance),
        "makes_and_mends": engagement.makes_and_mends(given[LEVEL]),
    }
    steps = [first, *_band_steps(given), *_skill_steps(given)]
    answer = Answer(_headline(given, now, under_skilled=under_skilled), values, steps)
    return Result(answer, pictures=[bands_picture(reach, [distance], [], given.length)])


CALCULATOR = Calculator(
    title="Weapon profile",
    question="What does my weapon give me at this distance?",
    rule="engagement/bands",
    groups=[
        Group("", _WEAPON, roster={field: field for field in _WEAPON}),
        Group("", [DISTANCE, TRAINED_FROM, UNIT]),
    ],
    solve=solve,
)
