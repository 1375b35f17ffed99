"""One side of a fight, formed up in the passage."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from calculators.kit import Combatant, Inputs, words
from calculators.rulesets.space.fighter import DRILLED, MARCHES, SAVED, SQUEEZE, WEAPON
from calculators.rulesets.space.switches import numbers_of
from rules_py import space

_MOST_LISTED = 6

Strikes = list[tuple[Combatant, space.SecondRank]]


class Member(NamedTuple):
    entry: Combatant
    number: int
    floor: Fraction

    @property
    def name(self) -> str:
        return self.entry.called(self.number)


def named(members: Iterable[Member]) -> str:
    """Names them, and counts repeats: "Bran and Goblin ×5"."""
    alike: dict[int, list[Member]] = {}
    for member in members:
        alike.setdefault(member.entry.entry, []).append(member)
    names = (
        f"{x.entry.name}\N{NO-BREAK SPACE}×{len(more) + 1}" if more else x.name
        for x, *more in alike.values()
    )
    return words.listing(names, most=_MOST_LISTED)


@lru_cache(maxsize=256)  # Each pair asks for the floor of every ally in front.
def floor_of(saved: Inputs, *, drilled: bool = False, squeeze: bool = False) -> Fraction:
    (body,) = SAVED.bodies(saved)
    return body.space(drilled=drilled, squeeze=squeeze, numbers=numbers_of(saved))


class Column:
    """One side in marching order. Ranks are formed only on asking, as a width may be unknown."""

    def __init__(
        self, entries: Sequence[Combatant], width: Fraction, *, drilled: bool, squeeze: bool
    ) -> None:
        self.entries, self.width, self.drilled, self.squeeze = entries, width, drilled, squeeze
        self.keys = [entry.key for entry in entries]
        self.by_entry: dict[int, list[Combatant]] = {}
        """Members of one entry who differ are several combatants, and still march together."""
        for me in entries:
            self.by_entry.setdefault(me.entry, []).append(me)
        self.switches = {
            DRILLED.name: "yes" if drilled else "no",
            SQUEEZE.name: "yes" if squeeze else "no",
        }
        """Whether they are drilled or squeezing, as text for a calculator's fields."""
        self._strikes: dict[tuple[int | str, int | str], Strikes] = {}
        """Those worked out so far. The rows, the plan and the advice all ask for the same."""

    def reordered(self, order: Sequence[int]) -> "Column":
        entries = [me for entry in order for me in self.by_entry[entry]]
        return Column(entries, self.width, drilled=self.drilled, squeeze=self.squeeze)

    def called(self, me: Combatant, name: str) -> str:
        """Gives their name, with their numbers if others of their entry differ from them."""
        if len(self.by_entry[me.entry]) == 1:
            return name
        return f"{name} {', '.join(map(str, me.numbers))}"

    def floor(self, me: Combatant) -> Fraction:
        return floor_of(me.given, drilled=self.drilled, squeeze=self.squeeze)

    @cached_property
    def order(self) -> list[Member]:
        order: list[Member] = []
        for together in self.by_entry.values():
            marching = [(x, self.floor(x)) for x in together if x.given[MARCHES]]
            members = (Member(x, number, floor) for x, floor in marching for number in x.numbers)
            order += sorted(members, key=lambda member: member.number)
        return order

    @cached_property
    def formation(self) -> space.Formation:
        return space.form_ranks(self.width, [member.floor for member in self.order])

    @cached_property
    def ranks(self) -> list[list[Member]]:
        return [[self.order[place] for place in rank.members] for rank in self.formation.ranks]

    @cached_property
    def places(self) -> dict[int | str, dict[int, int]]:
        """Gives the rank of each who stands in one, by combatant and number. The front is 1."""
        places: dict[int | str, dict[int, int]] = {key: {} for key in self.keys}
        for place, rank in enumerate(self.ranks, 1):
            for member in rank:
                places[member.entry.key][member.number] = place
        return places

    @cached_property
    def front(self) -> list[Combatant]:
        return self.in_rank(1)

    @property
    def nearest(self) -> Combatant:
        """Finds whoever in front has the shortest weapon, and so is the easiest to reach."""
        return min(self.front, key=lambda me: me.given[WEAPON])

    @property
    def too_wide(self) -> list[Member]:
        return [self.order[place] for place in self.formation.too_wide]

    def in_rank(self, place: int) -> list[Combatant]:
        return [entry for entry in self.entries if place in self.places[entry.key].values()]

    def past_allies(self, me: Combatant, enemy: Combatant) -> Strikes:
        """Works out a strike from the second rank, past each entry in the front one."""
        pair = me.key, enemy.key
        if pair not in self._strikes:
            mine, enemys = me.given[WEAPON], enemy.given[WEAPON]
            self._strikes[pair] = [
                (ally, space.second_rank(mine, self.floor(ally), ally.given[WEAPON], enemys))
                for ally in self.front
            ]
        return self._strikes[pair]

    def allies_passed(self, me: Combatant, enemy: Combatant) -> list[Combatant]:
        """Lists those in the front rank past whom a strike from the second reaches."""
        return [ally for ally, strike in self.past_allies(me, enemy) if strike.reaches]

    def strikers(self, enemies: "Column") -> list[list[bool | None]]:
        """Lists, rank by rank, who can strike at least one of the enemy's front rank."""
        nearest = enemies.nearest
        past = {
            me.key: [strike for _, strike in self.past_allies(me, nearest)]
            for me in self.in_rank(2)
        }
        return [
            [space.strikes_from(place, past.get(member.entry.key, ())) for member in rank]
            for place, rank in enumerate(self.ranks, 1)
        ]
