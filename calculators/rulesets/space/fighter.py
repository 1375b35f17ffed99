"""A Space fighter's fields, and the working for the floor that they need."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from calculators.kit import (
    NAME,
    Choice,
    Field,
    Figure,
    Filled,
    Inputs,
    Length,
    Step,
    Switch,
    name_field,
    words,
)
from calculators.rulesets.space.switches import DRILL_BY, SQUEEZE_BY, numbers_of
from rules_py import space
from rules_py.space import Body, Build

DRILLED = Switch("drilled", "Drilled together", "no")
SQUEEZE = Switch("squeeze", "Squeezing", "no")
HEIGHT = Length("height", "Height", "6", zero=False, usual=(2.5, 13))


def weapon_field(name: str, label: str, default: str) -> Length:
    advice = "Space has no list of weapons. Type its length, or unarmed."
    named = {"unarmed": space.UNARMED_LENGTH}
    return Length(name, label, default, named=named, usual=(0.25, 25), if_unlisted=lambda _: advice)


def plural(people: str) -> str:
    return people[:-1] + "ves" if people.endswith("f") else people + "s"


def ranks_in_words(counts: Sequence[int]) -> str:
    if len(counts) > 6:
        return f"{len(counts)} ranks, with {counts[0]} in front"
    if len(counts) == 1:
        return f"one rank of {counts[0]}"
    return f"ranks of {words.listing(map(str, counts))}"


class Side:
    def __init__(self, name: str, label: str, *, in_rank: bool = False, whose: str = "") -> None:
        """`in_rank` is for a form that also has `DRILLED` and `SQUEEZE`."""
        prefix = "" if name == "people" else f"{name}_"
        self.people = Length(
            name,
            label,
            "human",
            zero=False,
            named=space.GROUND,
            usual=(1, 15),
            in_use=self._space_in_rank if in_rank else None,
            picks=[(words.label(people), people) for people in space.GROUND],
        )
        self.build = Choice[Build](
            f"{prefix}build",
            f"{whose}build".capitalize(),
            "average",
            options={build: words.label(build) for build in space.BUILDS},
            folded=True,
        )
        self.slight = Switch(f"{prefix}slight", "Slight frame", "no", folded=True)
        self.name = name_field(prefix, f"{whose}name".capitalize())
        self.fields: tuple[Field[Any], ...] = (self.people, self.build, self.slight)

    def _space_in_rank(self, given: Filled, row: int, ground: Fraction) -> Fraction:
        build, slight = given.optional(self.build, row), given.optional(self.slight, row)
        body = Body(ground, build or "average", bool(slight))
        return body.space(drilled=given[DRILLED], squeeze=given[SQUEEZE], numbers=numbers_of(given))

    def roster(self) -> dict[Field[Any], Figure]:
        return {**dict(zip(self.fields, SAVED.fields, strict=True)), self.name: NAME}

    def bodies(self, given: Inputs) -> list[Body]:
        columns = (given.each(self.people), given.each(self.build), given.each(self.slight))
        return list(map(Body, *columns))

    def kind(self, given: Inputs, row: int = 0) -> str | None:
        """Gives the listed people, unless they have a width of their own."""
        return self.people.name_in(given.text(self.people, row))


def ground_step(given: Inputs, who: str, body: Body) -> Step:
    terms = [given.length(body.ground)]
    if change := space.BUILDS[body.build]:
        terms.append(f"{'+' if change > 0 else '−'} {given.length(abs(change))} ({body.build})")
    if body.slight:
        terms.append(f"− {given.length(space.SLIGHT_FRAME)} (slight frame)")
    if len(terms) > 1:
        terms.append(f"= {given.length(max(body.wanted(), Fraction(0)))}")
    return Step(f"{who}: {' '.join(terms)} of floor.", "space/ground")


def tight_steps(given: Inputs, bodies: list[Body]) -> Iterator[Step]:
    drilled, squeeze, numbers = given[DRILLED], given[SQUEEZE], numbers_of(given)
    if drilled:
        text = f"Drilled: each takes {given.length(numbers.drill_by)} less."
        yield given.mark(Step(text, "space/drill"), DRILL_BY)
    if squeeze:
        text = f"Squeezing: each gives up {given.length(numbers.squeeze_by)}."
        yield given.mark(Step(text, "space/squeeze"), SQUEEZE_BY)
    rulings = {
        x
        for body in set(bodies)
        for x in body.rulings(drilled=drilled, squeeze=squeeze, numbers=numbers)
    }
    if space.ADJUSTMENTS_ADD_UP in rulings:
        yield space.ADJUSTMENTS_ADD_UP.step()
    if space.NEVER_UNDER_LEAST in rulings:
        least = given.length(space.LEAST_SPACE)
        yield given.cite(space.NEVER_UNDER_LEAST, f"So the narrowest counts as {least}.")


SAVED = Side("people", "People, or own width")
WEAPON = weapon_field("weapon", "Weapon length", "3")
MARCHES = Switch("marches", "In the marching order", "yes")
BACK = Switch("back", "Keeps out of the front rank", "no", folded=True)
FIGURES = (SAVED.people, WEAPON, HEIGHT, MARCHES, SAVED.build, SAVED.slight, BACK)
