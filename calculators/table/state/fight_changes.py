"""Changes made during a fight. Each says where things end up, so a repeat does nothing."""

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


def _with_each(campaign: Campaign, fighter: Fighter, **state: Any) -> Campaign:
    numbers = range(1, fighter.count + 1)
    changed = {number: fighter.member(number)._replace(**state) for number in numbers}
    return campaign.with_fighter(fighter.with_members(changed))


def bring(campaign: Campaign, group: Group, *, fighting: bool) -> Change:
    label = f"Brought in {group.name}" if fighting else f"Took out {group.name}"
    return Change(campaign.with_group(replace(group, fighting=fighting)), label)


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


def draw(campaign: Campaign, fighter: Fighter, slot: int) -> Change:
    """For this fight only. Slot 0 is their usual weapon."""
    weapon = figures.weapon_name(campaign.rules, fighter, slot)
    return Change(_with_each(campaign, fighter, drawn=slot), f"Armed {fighter.name}: {weapon}")


def modify(campaign: Campaign, fighter: Fighter, modifier: Modifier, total: int) -> Change:
    if abs(total) > MOST_MODIFIER:
        raise LimitError(f"A modifier is limited to {MOST_MODIFIER} either way.")
    totals = {**fighter.member(1).modifiers, modifier.name: total}
    modifiers = {name: x for name, x in totals.items() if x}
    label = f"Put {fighter.name} at {words.signed(total)} {modifier.words}"
    return Change(_with_each(campaign, fighter, modifiers=modifiers), label)


def with_scene(campaign: Campaign, field: Field[Any], text: str) -> Campaign:
    """Sets one of the sheet's own fields. It belongs to the encounter, if there is one."""
    encounters = campaign.encounters(fighting=True)
    if not encounters or field in rulesets.sheet(campaign.ruleset).lasting:
        return replace(campaign, scene={**campaign.scene, field.name: text})
    group = next((x for x in encounters if field.name in x.scene), encounters[0])
    return campaign.with_group(replace(group, scene={**group.scene, field.name: text}))


def _unfought(campaign: Campaign) -> Campaign:
    """The party's own absences stay as they are."""

    def fresh(fighter: Fighter) -> Fighter:
        is_party = campaign.side_of(fighter) == "party"
        members = {number: Member(out=x.out and is_party) for number, x in fighter.members.items()}
        return fighter.with_members(members) if members else fighter

    return replace(campaign, roster=tuple(map(fresh, campaign.roster)), near=frozenset())


def new_fight(campaign: Campaign) -> Change:
    return Change(_unfought(campaign), "Started a new fight")


def go_on(campaign: Campaign, coming: Group | None) -> Change:
    """Ends this fight, and brings on that encounter alone."""
    result = _unfought(campaign)
    for group in campaign.encounters(fighting=True):
        result = result.with_group(replace(group, fighting=False))
    if not coming:
        return Change(result, "Ended the fight")
    return Change(result.with_group(replace(coming, fighting=True)), f"Brought on {coming.name}")
