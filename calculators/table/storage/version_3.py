"""Format version 3, brought up to date. It had one roster, with everything keyed by ruleset."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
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
    """Their side, and their group's name."""
    out: set[int]
    """The numbers of the members who are out of the fight."""
    figures: Mapping[str, Texts]
    spares: Mapping[str, Sequence[Texts]]
    drawn: Mapping[str, int]
    modifiers: Mapping[str, Mapping[str, int]]


def _extra(entry: Mapping[str, Any], known: Sequence[str], taken: Sequence[str]) -> dict[str, Any]:
    """Picks the keys that version 3 did not know. One that version 4 has `taken` gains `old_`."""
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
    figures = _by_ruleset(entry, "figures", f"{where}, figures")
    drawn = _by_ruleset(entry, "drawn", f"{where}, drawn")
    modifiers = _by_ruleset(entry, "modifiers", f"{where}, modifiers")
    # A spare weapon is enough to put them in that ruleset's campaign.
    with_spares: dict[str, Texts] = {key: {} for key in spares if spares[key]}
    under_every_ruleset = _Entry(
        group=(side, figure(GROUP, entry.get("group", SIDES[side]), f"{where}, group")),
        out=out,
        figures=with_spares | {key: texts(x, f"{where}, {key}") for key, x in figures},
        spares=spares,
        drawn={key: number(x, f"{where}, drawn") for key, x in drawn},
        modifiers={key: version_4.modifiers(x, f"{where}, modifiers") for key, x in modifiers},
    )
    extra = _extra(entry, _FIGHTER_KEYS, version_4.FIGHTER_KEYS)
    return replace(fighter, extra=extra), under_every_ruleset


def _equipped(rules: HouseRules, fighter: Fighter, entry: _Entry) -> Fighter:
    """Gives the fighter under one ruleset. Every member gets the entry's draw and modifiers."""
    key = rules.ruleset
    fighter = rules.equipped(fighter, entry.figures.get(key, {}), entry.spares.get(key, ()))
    drawn = entry.drawn.get(key, 0)
    shared = Member(
        drawn=drawn if drawn in fighter.slots else 0, modifiers=entry.modifiers.get(key, {})
    )
    numbers = range(1, fighter.count + 1)
    return fighter.with_members({x: shared._replace(out=x in entry.out) for x in numbers})


class _OldTable:
    """All that a version 3 document holds, checked, and still keyed by ruleset."""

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
        if not found and (self.house or self.extra):
            return [next(iter(RULESETS))]  # A unit or an unknown key needs a campaign to keep it.
        return found

    def _groups(self, ruleset: str, ids: Iterator[int]) -> dict[tuple[Side, str], Group]:
        """Makes a group for each side and name that the roster mentions."""
        return {
            (side, name): Group(
                id=next(ids),
                name=name,
                side=side,
                fighting=name not in self.waiting,
                scene=self.encounters.get(name, {}).get(ruleset, {}),
            )
            for side, name in dict.fromkeys(entry.group for entry in self.entries)
        }

    def campaign(self, ruleset: str, first: str) -> Campaign:
        """Makes one ruleset's campaign. Whatever belongs to no ruleset goes to the `first`."""
        own = {kind: x for kind, x in self.own.get(ruleset, {}).items() if x}
        answers = own.pop(REMEMBERED, {})
        house = {
            name: value
            for name, value in self.house.items()
            if name == UNIT.name or RULESET_OF.get(name, first) == ruleset
        }
        rules = HouseRules(ruleset, house, own)
        ids = count(self.highest_id + 1)
        campaign_id = next(ids)
        groups = self._groups(ruleset, ids)
        roster = tuple(
            _equipped(rules, replace(fighter, group=groups[entry.group].id), entry)
            for fighter, entry in zip(self.roster, self.entries, strict=True)
            if ruleset in (entry.figures or [first])
        )
        fighter_ids = {fighter.id for fighter in roster}
        groups_in_use = {fighter.group for fighter in roster}
        near = self.near.get(ruleset, ())
        return Campaign(
            id=campaign_id,
            name=CAMPAIGN_NAME.default,
            rules=rules,
            groups=tuple(x for x in groups.values() if x.id in groups_in_use or x.scene),
            roster=roster,
            scene=self.scene.get(ruleset, {}),
            near=frozenset(pair for pair in near if {key for key, _ in pair} <= fighter_ids),
            against=frozenset(pair for pair in self.against if set(pair) <= fighter_ids),
            answers=answers,
            extra=self.extra if ruleset == first else {},
        )

    @property
    def highest_id(self) -> int:
        return max((fighter.id for fighter in self.roster), default=0)


def migrate(document: Mapping[str, Any], against_key: str = "against") -> Table:
    """Makes a campaign for each ruleset, with those fighters who had figures for it.

    `against_key` is what the file called the pairs under `against`, for an error to name.
    """
    old, table = _OldTable(document, against_key), version_4.without_campaigns(document)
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
