"""An entry's members as the sheet sees them: those to whom the same has happened are one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from calculators.fighter import UNFOUGHT, Fighter, Member
from calculators.form.fields.base import LONGEST_TEXT
from calculators.form.sheet import Combatant
from calculators.render import words
from calculators.table.state.house_rules import HouseRules


@lru_cache(maxsize=128)  # Other caches know a fighter by identity, so it must be the same copy.
def _as_one(fighter: Fighter) -> Fighter:
    """Renames a crowd "One of the goblins", as a calculator's sentences are about one fighter."""
    name = f"One of the {fighter.name}"
    is_plural = fighter.count > 1 and words.is_plural(fighter.name) and len(name) <= LONGEST_TEXT
    return replace(fighter, name=name) if is_plural else fighter


def first_standing(fighter: Fighter) -> Member:
    """The member who stands for an entry where only one can, as in a calculator."""
    return fighter.member(next(iter(fighter.numbers), 1))


def combatants(
    rules: HouseRules, fighter: Fighter, modifiers_of: Callable[[int], Mapping[str, int]]
) -> Iterator[Combatant]:
    """Groups the members who are alike, the untouched first. The first has the entry's id."""
    alike: dict[tuple[int, int, tuple[tuple[str, int], ...]], list[int]] = {}
    for number in fighter.numbers:
        member = fighter.member(number)
        modifiers = () if member is UNFOUGHT else tuple(sorted(modifiers_of(number).items()))
        alike.setdefault((member.damage, member.drawn, modifiers), []).append(number)
    armed = [rules.inputs(_as_one(fighter), slot) for slot in fighter.slots]
    for at, state in enumerate(sorted(alike, key=any)):
        (damage, drawn, modifiers), numbers = state, alike[state]
        yield Combatant(
            f"{fighter.id}.{numbers[0]}" if at else fighter.id,
            fighter.name,
            armed[drawn],
            [spare for slot, spare in enumerate(armed) if slot != drawn and not spare.errors],
            fighter.count,
            numbers,
            dict(modifiers),
            fighter.id,
            damage,
            drawn,
        )
