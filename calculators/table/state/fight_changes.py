"""Changes made during a fight. All but a wound set an end state, so a repeat does nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from calculators import rulesets
from calculators.fighter import MOST_MODIFIER, Fighter, LimitError, Member
from calculators.form.fields import Field
from calculators.form.sheet import Modifier
from calculators.render import words
from calculators.table.state import figures
from calculators.table.state.changes import Change
from calculators.table.state.model import Campaign, Group, ordered


def _with_each(
    campaign: Campaign, fighter: Fighter, numbers: Sequence[int], change: Callable[[Member], Member]
) -> Campaign:
    """Changes the members with these numbers, or with none the whole entry."""
    changed = {x: change(fighter.member(x)) for x in numbers or range(1, fighter.count + 1)}
    return campaign.with_fighter(fighter.with_members(changed))


def _called(fighter: Fighter, numbers: Sequence[int]) -> str:
    return fighter.called(numbers[0]) if len(numbers) == 1 else fighter.name


def bring(campaign: Campaign, group: Group, *, fighting: bool) -> Change:
    label = f"Brought in {group.name}" if fighting else f"Took out {group.name}"
    return Change(campaign.with_group(replace(group, fighting=fighting, fought=False)), label)


def take_out(campaign: Campaign, fighter: Fighter, number: int, *, out: bool) -> Change:
    changed = fighter.with_members({number: fighter.member(number)._replace(out=out)})
    label = f"{'Took out' if out else 'Brought back'} {fighter.called(number)}"
    return Change(campaign.with_fighter(changed), label)


def place(
    campaign: Campaign, a: tuple[Fighter, int], b: tuple[Fighter, int], *, near: bool
) -> Change:
    positions = rulesets.sheet(campaign.ruleset).positions
    assert positions
    pair = ordered((a[0].id, a[1]), (b[0].id, b[1]))
    pairs = campaign.near | {pair} if near else campaign.near - {pair}
    state = positions.near if near else positions.apart
    label = f"Put {state}: {a[0].called(a[1])} and {b[0].called(b[1])}"
    return Change(replace(campaign, near=pairs), label)


def set_against(campaign: Campaign, a: Fighter, b: Fighter, *, against: bool) -> Change:
    pair = ordered(a.id, b.id)
    if against:
        paired = replace(campaign, against=campaign.against | {pair})
        return Change(paired, f"Set {a.name} against {b.name}")
    near = frozenset(x for x in campaign.near if (x[0][0], x[1][0]) != pair)
    parted = replace(campaign, against=campaign.against - {pair}, near=near)
    return Change(parted, f"Parted {a.name} and {b.name}")


def wound(campaign: Campaign, fighter: Fighter, number: int, amount: int, full: int) -> Change:
    """A negative amount heals. With none of their `full` hit points left, they are out."""
    member, name = fighter.member(number), fighter.called(number)
    damage = min(max(min(member.damage, full) + amount, 0), full)
    changed = fighter.with_members({number: member._replace(damage=damage, out=damage == full)})
    label = (
        f"Put {name} at {full - damage} of {full}" if damage < full else f"Took out {name}, at 0"
    )
    return Change(campaign.with_fighter(changed), label)


def draw(campaign: Campaign, fighter: Fighter, slot: int, numbers: Sequence[int] = ()) -> Change:
    """Draws a weapon for this fight only. Slot 0 is their usual weapon."""
    weapon = figures.weapon_name(campaign.rules, fighter, slot)
    result = _with_each(campaign, fighter, numbers, lambda x: x._replace(drawn=slot))
    return Change(result, f"Armed {_called(fighter, numbers)}: {weapon}")


def modify(
    campaign: Campaign,
    fighter: Fighter,
    modifier: Modifier,
    total: int,
    numbers: Sequence[int] = (),
) -> Change:
    if abs(total) > MOST_MODIFIER:
        raise LimitError(f"A modifier is limited to {MOST_MODIFIER} either way.")

    def modified(member: Member) -> Member:
        totals = {**member.modifiers, modifier.name: total}
        return member._replace(modifiers={name: x for name, x in totals.items() if x})

    label = f"Put {_called(fighter, numbers)} at {words.signed(total)} {modifier.words}"
    return Change(_with_each(campaign, fighter, numbers, modified), label)


def with_scene(campaign: Campaign, field: Field[Any], text: str) -> Campaign:
    """Sets one of the sheet's own fields. It belongs to the encounter, if there is one."""
    encounters = campaign.encounters(fighting=True)
    if not encounters or field in rulesets.sheet(campaign.ruleset).lasting:
        return replace(campaign, scene={**campaign.scene, field.name: text})
    group = next((x for x in encounters if field.name in x.scene), encounters[0])
    return campaign.with_group(replace(group, scene={**group.scene, field.name: text}))


def _unfought(campaign: Campaign) -> Campaign:
    """Clears wounds, draws, modifiers and positions. Those of the party who are out stay out."""

    def fresh(fighter: Fighter) -> Fighter:
        is_party = campaign.side_of(fighter) == "party"
        members = {number: Member(out=x.out and is_party) for number, x in fighter.members.items()}
        return fighter.with_members(members) if members else fighter

    return replace(campaign, roster=tuple(map(fresh, campaign.roster)), near=frozenset())


def new_fight(campaign: Campaign) -> Change:
    return Change(_unfought(campaign), "Started a new fight")


def _has_begun(campaign: Campaign, group: Group) -> bool:
    keys = {fighter.id for fighter in campaign.fighters_in(group)}
    has_moved = any(key in keys for pair in campaign.near for key, _ in pair)
    return has_moved or any(fighter.members for fighter in campaign.fighters_in(group))


def go_on(campaign: Campaign, coming: Group | None, *, is_over: bool = True) -> Change:
    """Ends this fight, and brings on that encounter alone.

    Unless it `is_over`, one in which nothing has happened goes back to waiting.
    """
    result = _unfought(campaign)
    for group in campaign.encounters(fighting=True):
        fought = group.fought or _has_begun(campaign, group) or is_over
        result = result.with_group(replace(group, fighting=False, fought=fought))
    if not coming:
        return Change(result, "Ended the fight")
    return Change(
        result.with_group(replace(coming, fighting=True, fought=False)), f"Brought on {coming.name}"
    )
