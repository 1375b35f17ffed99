"""A party holds a corridor, for Space's page. The ruleset gives no dice, and no weapon's length."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.kit import Round, Shown, Who, words
from calculators.rulesets.space.corridor import corridor_plan
from calculators.rulesets.space.side_view import distance_view, second_rank_view
from rules_py import space

WIDTH = Fraction(7)
PARTY = {"Isolde": "human", "Dorn": "dwarf", "Bran": "human"}
SWORD, SPEAR, CLUB, HALBERD = map(Fraction, (3, 5, 2, 7))
BRAN, ISOLDE, FOE = Who("Bran"), Who("Isolde"), Who("Bandit", is_you=False)


def _from_behind(enemy_weapon: Fraction, text: str) -> Round:
    floor = space.GROUND[PARTY["Isolde"]]
    rank = space.second_rank(SPEAR, floor, SWORD, enemy_weapon)
    names = (BRAN, ISOLDE, FOE)
    picture = second_rank_view(SPEAR, floor, rank, words.feet, (SWORD, enemy_weapon), names)
    outcome = "reaches" if rank.reaches else f"is {words.feet(rank.needed - SPEAR)} short"
    sums = f"{words.feet(floor)} + {words.feet(rank.gap)}"
    needed = f"is needed: {sums}. His {words.feet(SPEAR)} spear {outcome}."
    return Round(picture, [Shown("you", words.feet(rank.needed), needed)], text)


def rounds() -> Iterator[Round]:
    floors = [space.GROUND[people] for people in PARTY.values()]
    formation = space.form_ranks(WIDTH, floors)
    front = formation.head_counts[0]
    taken = " + ".join(map(words.feet, floors[:front]))
    yield Round(
        corridor_plan(WIDTH, formation, floors, list(PARTY), words.feet, leads=True),
        [Shown("you", front, f"fit abreast in {words.feet(WIDTH)}: {taken}.")],
        "Isolde, Dorn the dwarf and Bran hold a corridor. Each needs [some floor](#ground), "
        "and they stand [side by side](#abreast) while it lasts.",
    )
    gap = space.fighting_distance(SWORD, CLUB)
    lengths = f"apart: her sword is {words.feet(SWORD)}, and his club {words.feet(CLUB)}."
    yield Round(
        distance_view(SWORD, CLUB, gap, words.feet, ISOLDE, FOE),
        [Shown("them", words.feet(gap), lengths)],
        "A bandit comes at Isolde. They [stand apart](#distance) by the shorter of their weapons.",
    )
    yield _from_behind(
        CLUB,
        "Bran thrusts from the [second rank](#second-rank). "
        "His spear must span Isolde’s floor and the gap beyond her.",
    )
    yield _from_behind(
        HALBERD,
        "The next bandit has a halberd. "
        "Now Isolde’s sword is the shorter, so the [gap](#distance) grows.",
    )
