"""Every weapon, ranked by its chance in a duel against one of them or against them all."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators.kit import (
    WEAPON_NAME,
    Answer,
    Bar,
    Calculator,
    Cell,
    Entries,
    Grid,
    Group,
    Inputs,
    Onward,
    Picture,
    Ranked,
    Ranking,
    Result,
    Step,
    Text,
    Whole,
    chance_bar,
    points,
    slowly,
    to_carry,
    words,
)
from calculators.rulesets.measure import weapon_names
from calculators.rulesets.measure.fighter import HOMEBREW, SAVED
from calculators.rulesets.measure.matchup import house_steps
from calculators.rulesets.measure.own_weapons import (
    LISTED,
    Contestant,
    WeaponList,
    as_text,
    contestants,
    listed_key,
)
from calculators.rulesets.measure.scenes import facing
from calculators.rulesets.measure.switches import IN_A_DUEL, NATURALS, numbers_of
from rules_py import measure
from rules_py.measure import Numbers, Weapon
from rules_py.measure.ranking import solving_duels
from rules_py.stepwise import Work, within

ALL = "all"
MOST_HIT_POINTS = 100
_PLACES = 9  # The solver is good to this many, so chances that agree so far are level.
_LONGEST_IN_A_LABEL = 14


def _as_typed(entries: Entries) -> str:
    return as_text(
        {
            name: measure.WEAPONS.get(x[AGAINST.name])
            or Weapon(name, int(x[GRADE.name]), int(x[DAMAGE.name]))
            for name, x in entries.items()
        }
    )


AGAINST = replace(
    SAVED.weapon,
    name="against",
    label="Against",
    default=ALL,
    options={ALL: "All weapons", **SAVED.weapon.options},
    leads_to=None,
)
_IF_HOMEBREW = (AGAINST.name, HOMEBREW)
GRADE = replace(SAVED.grade, shown_when=_IF_HOMEBREW)
DAMAGE = replace(SAVED.damage, shown_when=_IF_HOMEBREW)
CALLED = Text(WEAPON_NAME.name, WEAPON_NAME.label, hint="optional", shown_when=_IF_HOMEBREW)
HP = Whole("hp", "Hit points each", SAVED.hp.default, low=1, high=MOST_HIT_POINTS)
OWN = WeaponList(
    "own", "More weapons to rank", hint="none", folded=True, minor=True, lists_own=_as_typed
)

Chances = Mapping[str, Sequence[float]]
"""By each weapon's key, its chance against each opponent."""


class _Contest(NamedTuple):
    weapons: tuple[Weapon, ...]
    opponents: tuple[Weapon, ...]
    naturals: bool = False
    numbers: Numbers = measure.AS_WRITTEN


def _solving(hp: int, *contests: _Contest) -> Work[list[list[list[float]]]]:
    tables = []
    for at, (weapons, opponents, naturals, numbers) in enumerate(contests):
        work = solving_duels(weapons, opponents, hp, naturals=naturals, numbers=numbers)
        tables.append((yield from within(work, at / len(contests), (at + 1) / len(contests))))
    return tables


def _opponents(given: Inputs, field: Mapping[str, Contestant]) -> dict[str, Contestant]:
    key = given[AGAINST]
    if key != HOMEBREW:
        return {x: field[x] for x in (LISTED if key == ALL else [key])}
    name = given.optional(CALLED) or "homebrew weapon"
    weapon = Weapon(name, given[GRADE], given[DAMAGE])
    return {listed_key(name) or name: Contestant(words.capital(name), weapon, True)}


def _chances(given: Inputs, *sides: Mapping[str, Contestant]) -> tuple[Chances, Chances]:
    """Under the group's rules, and as written, where a listed weapon has its listed figures."""
    mine, theirs = (tuple(x.weapon for x in side.values()) for side in sides)
    ours = _Contest(mine, theirs, given[NATURALS], numbers_of(given))
    mine, theirs = (tuple(LISTED.get(key, x).weapon for key, x in side.items()) for side in sides)
    tables = slowly(_solving, given[HP], *dict.fromkeys([ours, _Contest(mine, theirs)]))
    return dict(zip(sides[0], tables[0], strict=True)), dict(zip(sides[0], tables[-1], strict=True))


def _means(chances: Chances) -> dict[str, float]:
    return {key: sum(row) / len(row) for key, row in chances.items()}


def _with_article(name: str) -> str:
    if name == measure.UNARMED.name:
        return "bare hands"
    if not name[0].islower():
        return name  # The group's own spelling, which may be a proper name.
    return f"{'an' if name[0] in 'aeiou' and not name.startswith('one-') else 'a'} {name}"


def _side(prefix: str, key: str, one: Contestant) -> Iterator[tuple[str, str]]:
    """A weapon as the duel's fields. The group's own go as figures, so they open anywhere."""
    weapon = one.weapon
    if not one.own or weapon.unarmed:
        yield f"{prefix}weapon", measure.UNARMED.name if one.own else key
    else:
        yield f"{prefix}weapon", HOMEBREW
        yield from ((f"{prefix}grade", str(weapon.grade)), (f"{prefix}damage", str(weapon.die)))
    if one.own:
        yield f"{prefix}name", one.label


def _hardest(key: str, chances: Sequence[float], opponents: Sequence[str]) -> str:
    """Its own kind only if there is no other."""
    odds = {x: round(chance, _PLACES) for x, chance in zip(opponents, chances, strict=True)}
    return min(odds, key=lambda x: (x == key, odds[x]))


def _sentence(whom: str, field: Mapping[str, Contestant], wins: Mapping[str, float]) -> str:
    levels: dict[float, list[str]] = {}
    for key, chance in wins.items():
        levels.setdefault(round(chance, _PLACES), []).append(field[key].weapon.name)
    (top, best), *rest = ((words.percent(x), words.listing(y, "or", 3)) for x, y in levels.items())
    text = f"Best against {whom}: {best}, winning {top}."
    return f"{text} Next: {rest[0][1]}, at {rest[0][0]}." if rest else text


def _picture(best: Contestant, foe: Contestant, whom: str, chance: float) -> Picture:
    share, rest = words.percent(chance), words.percent(1 - chance)
    description = f"{words.capital(best.weapon.name)} against {whom}, at best play: wins {share}."
    yours, theirs = (
        x if len(x) <= _LONGEST_IN_A_LABEL else other
        for x, other in ((best.label, "The best"), (foe.label, "Theirs"))
    )
    bar = chance_bar(chance, f"{yours} {share}", f"{theirs} {rest}")
    return facing(best.weapon, foe.weapon, measure.OPENING, description, bar)


def _steps(given: Inputs, field: Mapping[str, Contestant]) -> Iterator[Step]:
    if other := AGAINST.other_name(given.text(AGAINST)):
        yield from weapon_names.name_steps(other)
    text = (
        f"Each duel opens at measure, between unarmoured fighters of equal skill with "
        f"{words.counted(given[HP], 'hit point')} each. Both close or reopen whenever it pays."
    )
    yield Step(text, "measure/inside")
    if given[AGAINST] == ALL:
        text = f"A figure is the mean of {len(LISTED)} duels, one against each listed weapon."
        yield Step(text, "measure/weapons", "context")
    for key, one in field.items():
        if one.own:
            figures = f"grade {one.weapon.grade}, d{one.weapon.die}"
            instead = ", in place of the listed figures" if key in LISTED else ""
            text = f"{one.label}: {'unarmed' if one.weapon.unarmed else figures}{instead}."
            yield Step(text, "measure/weapons", "house")
    yield from house_steps(given)
    text = "Bracing, counterattacks, weapon traits and a lance’s horse are left out."
    yield Step(text, "measure/attack", "not covered")


def solve(given: Inputs) -> Result:
    field, every = contestants(given[OWN]), given[AGAINST] == ALL
    opponents = _opponents(given, field)
    chances, written_chances = _chances(given, field, opponents)
    means, written = _means(chances), _means(written_chances)
    wins = dict(sorted(means.items(), key=lambda x: -round(x[1], _PLACES)))
    changed = any(points(wins[key], written[key]) for key in wins)

    shared = [(f"{side}_hp", str(given[HP])) for side in "ab"]
    shared += [(x.name, given.canonical(x)) for x in to_carry(given)]
    bars = []
    for key, chance in wins.items():
        one, foe_key = field[key], _hardest(key, chances[key], list(opponents))
        was, change = written[key] if changed else None, points(chance, written[key])
        bar = Bar(one.label, chance, words.percent(chance), was, change, one.own)
        duel = [*_side("a_", key, one), *_side("b_", foe_key, opponents[foe_key]), *shared]
        against = _with_article(opponents[foe_key].weapon.name)
        odds = words.percent(chances[key][list(opponents).index(foe_key)])
        opens = f"Hardest duel: {odds} against {against}" if every else ""
        bars.append(Ranked(bar, "duel", duel, opens))

    best, top = field[next(iter(wins))], bars[0].bar
    if every:
        whom, foe = "all weapons", LISTED[SAVED.weapon.default]._replace(label="All weapons")
    else:
        (foe,) = opponents.values()
        whom = _with_article(foe.weapon.name)
    brief = next(x for x in (whom, foe.label, "it") if len(x) <= _LONGEST_IN_A_LABEL)
    figures = [
        Cell(
            f"Best against {brief}", best.label, f"grade {best.weapon.grade} · d{best.weapon.die}"
        ),
        Cell("Wins", top.figure, "on average" if every else "at best play"),
    ]
    grid = Grid(
        "Chance to win",
        ("Weapon", "Wins", *["As written"] * changed),
        [
            (field[key].label, words.percent(x), *[words.percent(written[key])] * changed)
            for key, x in wins.items()
        ],
    )
    caption = (
        "Average chance. Tap one for its hardest duel."
        if every
        else "Chance to win. Tap a weapon for its duel."
    )
    values = {"wins": wins, "as_written": {key: written[key] for key in wins}}
    return Result(
        Answer(_sentence(whom, field, wins), values, list(_steps(given, field))),
        [grid],
        [_picture(best, foe, whom, top.share)],
        figures,
        Ranking(caption, bars),
    )


def _as_a_pair(given: Inputs) -> dict[str, str]:
    """You have the same hit points as they do, and "all" is no weapon for them to hold."""
    return {"1.hp": given.text(HP)} | ({"2.weapon": ""} if given[AGAINST] == ALL else {})


CALCULATOR = Calculator(
    title="Which weapon",
    question="Which weapon is best?",
    rule="measure/weapons",
    groups=[
        Group(
            "",
            [AGAINST, HP, GRADE, DAMAGE, CALLED, OWN],
            {
                AGAINST: SAVED.weapon,
                GRADE: SAVED.grade,
                DAMAGE: SAVED.damage,
                CALLED: WEAPON_NAME,
                HP: SAVED.hp,
            },
        ),
        Group("", IN_A_DUEL),
    ],
    solve=solve,
    see_also=[
        Onward("Should I close, or keep swinging?", "duel", _as_a_pair, fighters=[1, 0]),
        Onward("What does each of us roll?", "penalties", _as_a_pair, fighters=[1, 0]),
        Onward("What do I roll to close?", "close-in", _as_a_pair, fighters=[1, 0]),
    ],
    more="Our own weapons",
)
