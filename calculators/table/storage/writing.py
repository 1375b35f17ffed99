"""A table as text, in the newest version of the backup format."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from calculators.fighter import MOST_FIGHTERS, MOST_GROUPS, Fighter, Member, Weapon
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import MOST_CAMPAIGNS, Campaign, Group, Table

FORMAT = "within-reach-table"
VERSION = 4


def _pairs(record: Mapping[str, Any]) -> str:
    """The inside of a JSON object. Pieces are joined as text, so that unchanged ones are kept."""
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"), default=dict)[1:-1]


def _object(*pieces: str) -> str:
    return f"{{{','.join(filter(None, pieces))}}}"


def _list(key: str, items: Iterable[str]) -> str:
    return f'"{key}":[{",".join(items)}]'


def _if_any(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _small(record: Weapon | Member) -> dict[str, Any]:
    return _if_any(**record._replace(extra={})._asdict()) | dict(record.extra)


@lru_cache(maxsize=4 * MOST_FIGHTERS)
def _fighter(fighter: Fighter) -> str:
    optional = _if_any(
        count=fighter.count if fighter.count > 1 else None,
        figures=fighter.figures,
        people=fighter.people,
        weapons=list(map(_small, fighter.weapons)),
        members={number: _small(x) for number, x in fighter.members.items()},
        tag=fighter.tag,
        notes=fighter.notes,
    )
    always = {"id": fighter.id, "name": fighter.name, "group": fighter.group}
    return _object(_pairs({**always, **optional, **fighter.extra}))


@lru_cache(maxsize=4 * MOST_GROUPS)
def _group(group: Group) -> str:
    always = {"id": group.id, "name": group.name, "side": group.side, "fighting": group.fighting}
    return _object(
        _pairs({**always, **_if_any(fought=group.fought, scene=group.scene), **group.extra})
    )


def _rules(rules: HouseRules) -> str:
    house = dict(sorted(rules.house.items()))
    return _pairs({"ruleset": rules.ruleset, "house": house, **_if_any(own=rules.own)})


@lru_cache(maxsize=2 * MOST_CAMPAIGNS)
def campaign_text(campaign: Campaign) -> str:
    optional = _if_any(
        answers=campaign.answers,
        scene=campaign.scene,
        against=sorted(campaign.against),
        near=sorted(campaign.near),
    )
    return _object(
        _pairs({"id": campaign.id, "name": campaign.name}),
        _rules(campaign.rules),
        _pairs({**campaign.extra, **optional}),
        _list("groups", map(_group, campaign.groups)),
        _list("roster", map(_fighter, campaign.roster)),
    )


def dump(table: Table, *, readable: bool = False) -> str:
    """Writes the table. Loading and dumping must give the same text, as undo edits that text."""
    head = {"format": FORMAT, "version": VERSION, **table.extra}
    head |= _if_any(cards=table.cards, followed=sorted(table.followed))
    campaigns = _list("campaigns", map(campaign_text, table.campaigns))
    text = _object(_pairs(head), campaigns, _pairs({"opened": table.opened}))
    return json.dumps(json.loads(text), ensure_ascii=False, indent=2) + "\n" if readable else text
