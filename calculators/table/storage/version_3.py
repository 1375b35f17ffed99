"""Format version 3, brought up to date. It had one roster, with everything keyed by ruleset."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from calculators.fighter import GROUP, MOST_WEAPONS, SIDES, Fighter, Member, Side, Texts
from calculators.form.own import REMEMBERED
from calculators.form.units import UNIT
from calculators.rulesets.house import RULESET_OF
from calculators.table.state.campaigns import renumbered
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import CAMPAIGN_NAME, HIGHEST_ID, Campaign, Group, Table
from calculators.table.storage import json_parts, version_4
from calculators.table.storage.json_parts import figure, mapping, number, sequence, text, texts
from calculators.table.storage.text_file import FormatError
from rules_py.rulebook import RULESETS

_TABLE_KEYS = (
    *("format", "version", "ruleset", "house", "scene", "waiting", "against"),
    *("near", "cards", "own", "roster", "encounters", "followed"),
)
_FIGHTER_KEYS = (
    *("id", "name", "side", "group", "count", "out", "figures", "spares", "tag"),
    *("notes", "drawn", "modifiers"),
)


class _Entry(NamedTuple):
    """A fighter under every ruleset at once."""

    group: tuple[Side, str]
    out: set[int]
    figures: Mapping[str, Texts]
    spares: Mapping[str, Sequence[Texts]]
    drawn: Mapping[str, int]
    modifiers: Mapping[str, Mapping[str, int]]


def _extra(entry: Mapping[str, Any], known: Sequence[str], taken: Sequence[str]) -> dict[str, Any]:
    """Unknown keys are kept. One whose name now has a meaning gets another."""
    return {f"old_{x}" if x in taken else x: each for x, each in entry.items() if x not in known}


def _by_ruleset(entry: Mapping[str, Any], key: str, where: str) -> Iterable[tuple[str, Any]]:
    return mapping(entry.get(key, {}), where).items()


def _fighter(value: object, place: int) -> tuple[Fighter, _Entry]:
    where = json_parts.roster_place(value, place)
    entry = mapping(value, where)
    fighter, side = version_4.named_fighter(entry, where), version_4.side(entry, where)
    out = {number(x, f"{where}, out") for x in sequence(entry.get("out", []), f"{where}, out")}
    if max(out, default=0) > fighter.count:
        raise FormatError(f"{where}, out: expected numbers up to the count of {fighter.count}.")
    spares = {
        key: [texts(x, f"{where}, spares") for x in sequence(each, f"{where}, spares")]
        for key, each in _by_ruleset(entry, "spares", f"{where}, spares")
    }
    if any(len(each) >= MOST_WEAPONS for each in spares.values()):
        raise FormatError(f"{where}, spares: the limit is {MOST_WEAPONS} weapons in all.")
    figures, drawn, modifiers = (
        _by_ruleset(entry, key, f"{where}, {key}") for key in ("figures", "drawn", "modifiers")
    )
    return replace(fighter, extra=_extra(entry, _FIGHTER_KEYS, version_4.FIGHTER_KEYS)), _Entry(
        (side, figure(GROUP, entry.get("group", SIDES[side]), f"{where}, group")),
        out,
        {key: {} for key in spares if spares[key]}
        | {key: texts(x, f"{where}, {key}") for key, x in figures},
        spares,
        {key: number(x, f"{where}, drawn") for key, x in drawn},
        {key: version_4.modifiers(x, f"{where}, modifiers") for key, x in modifiers},
    )


def _under(rules: HouseRules, fighter: Fighter, entry: _Entry) -> Fighter:
    """A draw or a modifier held for the whole of a count, so each member gets it."""
    key = rules.ruleset
    fighter = rules.equipped(fighter, entry.figures.get(key, {}), entry.spares.get(key, ()))
    drawn = entry.drawn.get(key, 0)
    shared = Member(
        drawn=drawn if drawn in fighter.slots else 0, modifiers=entry.modifiers.get(key, {})
    )
    numbers = range(1, fighter.count + 1)
    return fighter.with_members({x: shared._replace(out=x in entry.out) for x in numbers})


class _OldTable:
    def __init__(self, document: Mapping[str, Any], against_key: str) -> None:
        listed = enumerate(version_4.roster_entries(document.get("roster")), 1)
        read = [_fighter(x, at) for at, x in listed]
        self.roster = version_4.with_ids((fighter for fighter, _ in read), "Roster entry")
        self.entries = [entry for _, entry in read]
        self.ruleset = text(document.get("ruleset"), "ruleset")
        if self.roster and not self.ruleset:
            raise FormatError("ruleset: this is missing. Give the table’s ruleset.")
        self.house = texts(document.get("house", {}), "house")
        self.own = {
            key: {
                kind: version_4.entries(x, f"own, {key}, {kind}")
                for kind, x in mapping(kinds, f"own, {key}").items()
            }
            for key, kinds in _by_ruleset(document, "own", "own")
        }
        self.scene = self._scene(document.get("scene", {}), "scene")
        self.encounters = {
            figure(GROUP, group, "encounters"): self._scene(x, f"encounters, {group}")
            for group, x in mapping(document.get("encounters", {}), "encounters").items()
        }
        waiting = sequence(document.get("waiting", []), "waiting")
        self.waiting = {figure(GROUP, group, "waiting") for group in waiting}
        self.against = version_4.against(document.get("against", []), self.roster, against_key)
        self.near = {
            key: version_4.near(pairs, self.roster, f"near, {key}")
            for key, pairs in _by_ruleset(document, "near", "near")
        }
        self.extra = _extra(document, _TABLE_KEYS, version_4.CAMPAIGN_KEYS)

    @staticmethod
    def _scene(value: object, where: str) -> dict[str, Texts]:
        return {key: texts(x, f"{where}, {key}") for key, x in mapping(value, where).items()}

    def rulesets(self) -> list[str]:
        """Lists the rulesets that the table has anything for, with its own first."""
        keys = [self.ruleset, *(key for entry in self.entries for key in entry.figures)]
        keys += [RULESET_OF.get(name, "") for name in self.house]
        keys += [key for key, kinds in self.own.items() if any(kinds.values())]
        for scene in (self.scene, *self.encounters.values()):
            keys += [key for key, fields in scene.items() if fields]
        found = list(dict.fromkeys(filter(None, keys)))
        return [next(iter(RULESETS))] if not found and (self.house or self.extra) else found

    def campaign(self, ruleset: str, first: str) -> Campaign:
        """Makes one ruleset's campaign. Whatever belongs to no ruleset goes to the `first`."""
        own = {kind: x for kind, x in self.own.get(ruleset, {}).items() if x}
        answers = own.pop(REMEMBERED, {})
        house = {
            name: value
            for name, value in self.house.items()
            if name == UNIT.name or RULESET_OF.get(name, first) == ruleset
        }
        rules, ids = HouseRules(ruleset, house, own), count(self.highest_id + 1)
        key, groups, roster = next(ids), dict[tuple[Side, str], Group](), []
        for fighter, entry in zip(self.roster, self.entries, strict=True):
            side, name = entry.group
            if entry.group not in groups:
                scene = self.encounters.get(name, {}).get(ruleset, {})
                groups[entry.group] = Group(next(ids), name, side, name not in self.waiting, scene)
            if ruleset in (entry.figures or [first]):
                roster.append(_under(rules, replace(fighter, group=groups[entry.group].id), entry))
        here, peopled = {x.id for x in roster}, {x.group for x in roster}
        return Campaign(
            key,
            CAMPAIGN_NAME.default,
            rules,
            tuple(x for x in groups.values() if x.id in peopled or x.scene),
            tuple(roster),
            self.scene.get(ruleset, {}),
            frozenset((a, b) for a, b in self.near.get(ruleset, ()) if {a[0], b[0]} <= here),
            frozenset(pair for pair in self.against if set(pair) <= here),
            answers,
            self.extra if ruleset == first else {},
        )

    @property
    def highest_id(self) -> int:
        return max((fighter.id for fighter in self.roster), default=0)


def migrate(document: Mapping[str, Any], against_key: str = "against") -> Table:
    """Makes a campaign for each ruleset, with those fighters who had figures for it."""
    old, table = _OldTable(document, against_key), version_4.with_cards(document)
    keys = old.rulesets()
    for key in keys:
        campaign = old.campaign(key, keys[0])
        if len(keys) > 1:
            title = RULESETS[key].title if key in RULESETS else "Another"
            campaign = replace(campaign, name=f"{title} campaign")
        if table.campaigns or max(campaign.ids) > HIGHEST_ID:
            campaign = renumbered(campaign, table.free_ids())
        table = table.with_campaign(campaign)
    return table
