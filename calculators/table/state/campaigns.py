"""Changes to the list of campaigns."""

from collections.abc import Iterator
from dataclasses import replace
from zlib import crc32

from calculators.fighter.fields import only
from calculators.form.units import UNIT
from calculators.table.state.changes import Change, afresh, new_group, unused_name
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Group, Table, ordered
from calculators.table.state.rule_changes import moved
from rules_py.rulebook import RULESETS


def renumbered(campaign: Campaign, ids: Iterator[int]) -> Campaign:
    """The same campaign, fight and all, with each id replaced by the next of these."""
    key = next(ids)
    groups = {group.id: next(ids) for group in campaign.groups}
    new = {fighter.id: next(ids) for fighter in campaign.roster}
    return replace(
        campaign,
        id=key,
        groups=tuple(replace(x, id=groups[x.id]) for x in campaign.groups),
        roster=tuple(replace(x, id=new[x.id], group=groups[x.group]) for x in campaign.roster),
        near=frozenset(ordered((new[a], i), (new[b], j)) for (a, i), (b, j) in campaign.near),
        against=frozenset(ordered(new[a], new[b]) for a, b in campaign.against),
    )


def tagged(campaign: Campaign, seed: str) -> Campaign:
    """Gives everyone a tag from the start, so that no undo can take a card holder's."""
    if all(fighter.tag for fighter in campaign.roster):
        return campaign
    start = f"{crc32(seed.encode(errors='replace')):08x}"
    roster = (x if x.tag else replace(x, tag=f"{start}{x.id}") for x in campaign.roster)
    return replace(campaign, roster=tuple(roster))


def untagged(campaign: Campaign) -> Campaign:
    return replace(campaign, roster=tuple(replace(x, tag="") for x in campaign.roster))


def with_added(table: Table, campaign: Campaign) -> Table:
    """Adds it and opens it, under ids and a name that no other has."""
    name = unused_name(campaign.name, (x.name for x in table.campaigns))
    return table.with_open(replace(renumbered(campaign, table.free_ids()), name=name))


def start(table: Table, name: str, rules: HouseRules) -> Change:
    result = with_added(table, Campaign(0, name, rules))
    return Change(result, f"Started {result.campaign.name}")


def plain_rules(like: Campaign, ruleset: str) -> HouseRules:
    """Gives that ruleset as written, in the unit that the reader has been using."""
    return HouseRules(ruleset, only(like.rules.house, [UNIT]))


def turn_to_ruleset(table: Table, ruleset: str) -> Change:
    """A campaign with anything in it never changes ruleset, so another one is opened."""
    campaign, title = table.campaign, RULESETS[ruleset].title
    rules = plain_rules(campaign, ruleset)
    if campaign.is_blank:
        return Change(replace(campaign, rules=rules, scene={}), f"Switched to {title}")
    if playing := table.playing(ruleset):
        return open_campaign(table, playing[0])
    return start(table, f"{title} campaign", rules)


def open_followed(table: Table, ruleset: str) -> Change:
    """Opens the campaign that this ruleset's calculators follow, or makes one for them."""
    playing = table.playing(ruleset)
    return open_campaign(table, playing[0]) if playing else turn_to_ruleset(table, ruleset)


def open_campaign(table: Table, campaign: Campaign) -> Change:
    return Change(table.with_open(campaign), f"Opened {campaign.name}")


def copy_campaign(table: Table, campaign: Campaign) -> Change:
    name = unused_name(campaign.name, (x.name for x in table.campaigns), "copy")
    copied = replace(untagged(campaign), name=name)
    return Change(with_added(table, copied), f"Copied {campaign.name}")


def try_under(table: Table, campaign: Campaign, ruleset: str) -> Change:
    """A new campaign with the same names, counts and weapon names, and none of the figures."""
    rules = plain_rules(campaign, ruleset)
    roster = (afresh(moved(x, campaign.rules, rules), x.id, x.group) for x in campaign.roster)
    groups = (replace(x, scene={}) for x in campaign.groups)
    name = unused_name(campaign.name, (), f"({RULESETS[ruleset].title})")
    result = with_added(table, Campaign(0, name, rules, tuple(groups), tuple(roster)))
    return Change(result, f"Started {result.campaign.name}")


def delete(table: Table, campaign: Campaign) -> Change:
    campaigns = tuple(x for x in table.campaigns if x.id != campaign.id)
    opened = tuple(key for key in table.opened if key != campaign.id)
    return Change(table._replace(campaigns=campaigns, opened=opened), f"Deleted {campaign.name}")


def _agreed(source: HouseRules, target: HouseRules) -> HouseRules:
    """The target's rules, with only the entries that the source shares: two bites may differ."""
    agreed = target
    for kind, shelf in target.shelves.items():
        theirs = source.shelves.get(kind, shelf)
        alike = {x: y for x, y in shelf.entries.items() if theirs.entry(x) == y}
        agreed = agreed.with_entries(kind, alike)
    return agreed


def copy_group_to(table: Table, source: Campaign, group: Group, target: Campaign) -> Change:
    ids = table.free_ids()
    copied = new_group(target, next(ids), group.side, group.name)
    if source.ruleset == target.ruleset:
        copied = replace(copied, scene=group.scene)
    rules = _agreed(source.rules, target.rules)
    fighters = (moved(x, source.rules, rules) for x in source.fighters_in(group))
    roster = (*target.roster, *(afresh(x, next(ids), copied.id) for x in fighters))
    result = replace(target.with_group(copied), roster=roster)
    return Change(result, f"Copied {group.name} to {target.name}")
