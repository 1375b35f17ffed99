from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from calculators.kit import (
    UNIT,
    Answer,
    Calculator,
    Cell,
    Grid,
    Group,
    Inputs,
    Length,
    Onward,
    Result,
    Step,
    Value,
    folded,
    words,
)
from calculators.rulesets.space.corridor import abreast_plan, corridor_plans
from calculators.rulesets.space.fighter import (
    DRILLED,
    MARCHES,
    SQUEEZE,
    Side,
    ground_step,
    plural,
    ranks_in_words,
    tight_steps,
)
from calculators.rulesets.space.switches import DRILL_BY, SQUEEZE_BY, numbers_of
from rules_py import space
from rules_py.space import Body, Formation

WIDTH = Length(
    "width",
    "Passage width",
    str(space.STANDARD_HALL),
    high=5000,
    zero=False,
    rarely_inches=True,
    usual=(2, 100),
)
PARTY = Side("party", "People, or own width", in_rank=True)

MOST_KINDS_SHOWN = 12
MOST_RANKS_SUMMED = 3
MOST_TERMS = 6


def _kind(given: Inputs, row: int, body: Body) -> str:
    """Names a kind, such as "large human". It is empty for someone with a width of their own."""
    kind = PARTY.kind(given, row)
    if kind is None:
        return ""
    if body.slight:
        kind = f"slight {kind}"
    return kind if body.build == "average" else f"{body.build} {kind}"


def _several(name: str, count: int) -> str:
    if count == 1:
        return name
    is_people = name.split()[-1] in space.GROUND
    return f"{count} {plural(name)}" if is_people else f"{name} ({count})"


def _spaces(
    given: Inputs, bodies: Sequence[Body], *, drilled: bool, squeeze: bool
) -> list[Fraction]:
    numbers = numbers_of(given)
    needs = {x: x.space(drilled=drilled, squeeze=squeeze, numbers=numbers) for x in set(bodies)}
    return [needs[body] for body in bodies]


class _Party(NamedTuple):
    names: Sequence[str]
    bodies: Sequence[Body]
    width: Fraction

    def named(self, places: Sequence[int], most: int = 6) -> str:
        """Names them, and counts repeats: "2 humans and elf"."""
        counts = Counter(self.names[place] for place in places).items()
        return words.listing((_several(name, count) for name, count in counts), most=most)


def _ranks(formation: Formation) -> str:
    counts = formation.head_counts
    if len(counts) > 1 and set(counts) == {1}:
        return "single file"
    return ranks_in_words(counts) if counts else "nobody fits"


def _one_kind(given: Inputs, party: _Party, need: Fraction) -> tuple[str, str]:
    """Says how many like the first member fit, and how much is missing for another."""
    width, kind = party.width, _kind(given, 0, party.bodies[0])
    count = space.abreast(width, need)
    one = kind or f"of width {given.length(need)}"
    many = plural(kind) if kind else one
    fit = f"{words.counted(count, one, many)} {'fits' if count == 1 else 'fit'} abreast"
    missing = given.length(space.short_of_one_more(width, need))
    another = f"the {words.ordinal(count + 1)}" if count else "one"
    return f"{fit} in {given.length(width)}", f"{another} needs {missing} more"


def _headline(given: Inputs, party: _Party, formation: Formation, first: Fraction) -> str:
    sentences = []
    if formation.ranks and len(party.names) == 1:
        sentences.append("; ".join(_one_kind(given, party, first)) + ".")
    elif formation.ranks:
        front = formation.ranks[0]
        spare = given.length(front.spare) if front.spare else "nothing"
        sentences.append(
            f"{words.capital(_ranks(formation))}. "
            f"In front: {party.named(front.members)}, with {spare} to spare."
        )
    return " ".join([*sentences, _too_wide(given, party, formation)]).strip()


def _too_wide(given: Inputs, party: _Party, formation: Formation) -> str:
    if not formation.too_wide:
        return ""
    return (
        f"Too wide for {given.length(party.width)}, even alone: {party.named(formation.too_wide)}."
    )


def _key_figures(given: Inputs, party: _Party, formation: Formation, first: Fraction) -> list[Cell]:
    wide = (
        [Cell("Too wide", str(len(formation.too_wide)), "even alone")] if formation.too_wide else []
    )
    if not formation.ranks:
        return [Cell("Abreast", "None"), *wide]
    if len(party.names) == 1:
        missing = given.length(space.short_of_one_more(party.width, first))
        return [
            Cell("Abreast", str(space.abreast(party.width, first)), "side by side"),
            Cell("One more needs", missing, "more width"),
        ]
    front = formation.ranks[0]
    return [
        Cell("In front", str(len(front.members)), "side by side"),
        Cell("Ranks", str(len(formation.ranks)), "deep"),
        *(wide or [Cell("To spare", given.length(front.spare), "in front")]),
    ]


def _what_if(party: _Party, now: Formation, first: Fraction, spaces: Sequence[Fraction]) -> str:
    """Says what would change if the party needed these spaces instead."""
    if len(spaces) == 1:
        before, after = (space.abreast(party.width, need) for need in (first, spaces[0]))
        return "change nothing" if before == after else f"make it {after} abreast"
    then = space.form_ranks(party.width, spaces)
    if (now.head_counts, now.too_wide) == (then.head_counts, then.too_wide):
        return "leave the ranks as they are"
    freed = sorted(set(now.too_wide) - set(then.too_wide))
    if freed:
        return f"give {_ranks(then)}, and let {party.named(freed)} through"
    return f"give {_ranks(then)}"


def _rank_steps(
    given: Inputs, party: _Party, now: Formation, spaces: Sequence[Fraction]
) -> Iterator[Step]:
    rule, show = "space/abreast", given.length
    yield space.MIXED_RANK.step("Ranks fill in marching order.")
    for number, rank in enumerate(now.ranks[:MOST_RANKS_SUMMED], 1):
        sizes = Counter(spaces[place] for place in rank.members)
        taken = show(party.width - rank.spare)
        if len(rank.members) > 1 and len(sizes) <= MOST_TERMS:
            terms = (f"{n} × {show(size)}" if n > 1 else show(size) for size, n in sizes.items())
            taken = f"{' + '.join(terms)} = {taken}"
        text = f"Rank {number} takes {taken} of the {show(party.width)}."
        if number < len(now.ranks):
            behind = now.ranks[number].members[0]
            missing = show(spaces[behind] - rank.spare)
            text += f" The next, {party.names[behind]}, needs {missing} more."
        yield Step(text, rule)
    if len(now.ranks) > MOST_RANKS_SUMMED:
        yield Step("The ranks behind fill in the same way.", rule)
    alike = space.abreast(party.width, spaces[0])
    text = f"If all took {show(spaces[0])}, as the first does, {alike} would fit abreast."
    yield Step(text, rule)


def _steps(
    given: Inputs, party: _Party, now: Formation, spaces: Sequence[Fraction]
) -> Iterator[Step]:
    first = spaces[0]
    kinds: dict[Body, list[int]] = {}
    for place, body in enumerate(party.bodies):
        kinds.setdefault(body, []).append(place)
    for body, places in list(kinds.items())[:MOST_KINDS_SHOWN]:
        who = words.listing(dict.fromkeys(party.names[place] for place in places), most=4)
        yield ground_step(given, words.capital(who), body)
    if len(kinds) > MOST_KINDS_SHOWN:
        yield Step("The others’ spaces are worked out in the same way.", "space/ground")
    yield from tight_steps(given, list(party.bodies))
    if len(spaces) == 1:
        fit, missing = _one_kind(given, party, first)
        yield Step(f"At {given.length(first)} each, {fit}; {missing}.", "space/abreast")
    else:
        yield from _rank_steps(given, party, now, spaces)
    if not given[SQUEEZE]:
        squeezed = _spaces(given, party.bodies, drilled=given[DRILLED], squeeze=True)
        change = _what_if(party, now, first, squeezed)
        text = f"Nobody is squeezing. Squeezing would {change}."
        yield given.mark(Step(text, "space/squeeze"), SQUEEZE_BY)
    if not given[DRILLED]:
        drilled = _spaces(given, party.bodies, drilled=True, squeeze=given[SQUEEZE])
        change = _what_if(party, now, first, drilled)
        text = f"Drill, if the GM allows it, would {change}."
        yield given.mark(Step(text, "space/drill"), DRILL_BY)
    yield Step("Room to swing a weapon is not covered.", "space/abreast", "not covered")


def solve(given: Inputs) -> Result:
    bodies = PARTY.bodies(given)
    names = [
        given.optional(PARTY.name, row) or _kind(given, row, body) or f"no. {row + 1}"
        for row, body in enumerate(bodies)
    ]
    party = _Party(names, bodies, given[WIDTH])
    spaces = _spaces(given, bodies, drilled=given[DRILLED], squeeze=given[SQUEEZE])
    formation = space.form_ranks(party.width, spaces)
    abreast = space.abreast(party.width, spaces[0])
    values: dict[str, Value] = {
        "abreast": abreast,
        "ranks": formation.head_counts,
        "spare": formation.ranks[0].spare if formation.ranks else party.width,
        "too_wide": [place + 1 for place in formation.too_wide],
    }
    text = _headline(given, party, formation, spaces[0])
    answer = Answer(text, values, list(_steps(given, party, formation, spaces)))
    figures = _key_figures(given, party, formation, spaces[0])
    wide = _too_wide(given, party, formation)
    if not formation.ranks:
        plan = abreast_plan(party.width, 0, min(spaces), "", given.length)
        return Result(answer, pictures=[plan], key_figures=figures, caveat=wide)
    if len(bodies) == 1:
        # One entry asks how many of that kind fit, so the plan shows them all.
        kind = _kind(given, 0, bodies[0])
        plan = abreast_plan(party.width, abreast, spaces[0], kind, given.length)
        return Result(answer, pictures=[plan], key_figures=figures)
    rows = [
        (str(place), party.named(rank.members, most=len(names)), given.length(rank.spare))
        for place, rank in enumerate(formation.ranks, 1)
    ]
    plans = corridor_plans(party.width, formation, spaces, names, given.length)
    return Result(
        answer,
        [Grid("Ranks, from the front", ("Rank", "Who", "Spare"), rows)],
        plans,
        figures,
        caveat=wide,
    )


def _front_and_behind(given: Inputs) -> dict[str, str]:
    """Takes the first of the front rank as the ally, with the first of the next rank behind."""
    spaces = _spaces(given, PARTY.bodies(given), drilled=given[DRILLED], squeeze=given[SQUEEZE])
    ranks = space.form_ranks(given[WIDTH], spaces).ranks
    front, *behind = [rank.members[0] for rank in ranks] or [0]
    carried = {field.name: given.text(field) for field in (DRILLED, SQUEEZE)}
    for field in (*PARTY.fields, PARTY.name):
        carried[field.name.replace("party", "ally")] = given.text(field, front)
    if behind:
        carried["name"] = given.text(PARTY.name, behind[0])
    return carried


CALCULATOR = Calculator(
    title="Frontage",
    question="How many fit side by side?",
    rule="space/abreast",
    groups=[
        Group("", [WIDTH, folded(DRILLED), folded(SQUEEZE), SQUEEZE_BY, DRILL_BY, UNIT]),
        Group(
            "Marching order",
            [*PARTY.fields, PARTY.name],
            PARTY.roster(),
            repeats=True,
            only_with=MARCHES,
        ),
    ],
    solve=solve,
    example={"party": ["human", "dwarf", "elf", "halfling", "human"]},
    see_also=[
        Onward(
            "Does a spear reach from the second rank?",
            "second-rank",
            _front_and_behind,
            fighters=(),
        ),
        Onward("How far off does the enemy stand?", "fighting-distance", fighters=()),
        Onward("Do we fit under the ceiling?", "headroom", fighters=()),
    ],
    more="Drill and squeezing",
)
