"""What a table holds: campaigns, and a player's cards.

Figures and switches are text, spelled as a link would spell them. Nothing here reads that text,
so what a later release wrote, and this one does not know, is carried along untouched.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple, TypeVar

from calculators.fighter import EMPTY, MOST_FIGHTERS, MOST_GROUPS, Fighter, LimitError, Side, Texts
from calculators.fighter.fields import only
from calculators.form.fields import Text
from calculators.form.own import KINDS, MOST_OWN, Entries
from calculators.form.units import UNIT
from calculators.table.state.house_rules import HouseRules
from rules_py.rulebook import RULESETS

MOST_CAMPAIGNS = 50
MOST_PAIRS = 2000
MOST_CARDS = 100
HIGHEST_ID = 10**9

CAMPAIGN_NAME = Text("campaign_name", "Campaign’s name", "My campaign")

COLUMN = "column: "
"""With its title, the key of what the GM has said that a roster's column holds."""

Someone = tuple[int, int]
"""A fighter's id, and which of their count this is, from 1."""
Pair = tuple[Someone, Someone]
"""Two who are near each other, with the lower id first."""

_Paired = TypeVar("_Paired", int, Someone)


def ordered(a: _Paired, b: _Paired) -> tuple[_Paired, _Paired]:
    """A pair as a campaign holds it."""
    return (a, b) if a < b else (b, a)


class GoneError(LookupError):
    """A tap may be a moment old, and name something that another tab has since removed."""


# Like a fighter, a group and a campaign are known by identity.
@dataclass(frozen=True, eq=False)
class Group:
    id: int
    name: str
    side: Side
    fighting: bool = True
    scene: Texts = field(default_factory=dict)
    """The sheet's own fields for this encounter, such as its passage's width."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    fought: bool = False
    """Its fight has been ended."""

    @property
    def state(self) -> str:
        if self.fighting:
            return "in the fight"
        if self.side == "party":
            return "benched"
        return "finished" if self.fought else "waiting"


@dataclass(frozen=True, eq=False)
class Campaign:
    id: int
    name: str
    rules: HouseRules
    groups: tuple[Group, ...] = ()
    roster: tuple[Fighter, ...] = ()
    """In marching order, which may mingle two groups."""
    scene: Texts = field(default_factory=dict)
    """The sheet's own fields, where no encounter in the fight has its own."""
    near: frozenset[Pair] = frozenset()
    """Those who are inside, up close or at Close."""
    against: frozenset[tuple[int, int]] = frozenset()
    """Fighters who are set against each other whatever their sides, the lower id first."""
    answers: Entries = field(default_factory=dict)
    """What the GM has told the roster reader. It heeds only those about a `COLUMN`."""
    extra: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ruleset(self) -> str:
        return self.rules.ruleset

    @property
    def given_name(self) -> str:
        """Gives the name that the GM chose, if any. Every GM's first has the same name."""
        return "" if self.name == CAMPAIGN_NAME.default else self.name

    @property
    def is_blank(self) -> bool:
        """Whether it could change ruleset and lose nothing."""
        return not (self.roster or self.groups or self.answers) and self.rules.is_as_written

    @cached_property
    def _groups(self) -> Mapping[int, Group]:
        return {group.id: group for group in self.groups}

    def group(self, key: int) -> Group:
        if key not in self._groups:
            raise GoneError(key)
        return self._groups[key]

    def fighter(self, key: int) -> Fighter:
        for fighter in self.roster:
            if fighter.id == key:
                return fighter
        raise GoneError(key)

    def side_of(self, fighter: Fighter) -> Side:
        return self._groups[fighter.group].side

    def fighters_in(self, group: Group) -> list[Fighter]:
        return [fighter for fighter in self.roster if fighter.group == group.id]

    def fighting(self, side: Side | None = None) -> list[Fighter]:
        """Gives those whose group is in the fight, fallen or not."""
        groups = {x.id for x in self.groups if x.fighting and side in (None, x.side)}
        return [fighter for fighter in self.roster if fighter.group in groups]

    def encounters(self, *, fighting: bool) -> list[Group]:
        """The groups of foes that are in the fight, or those that are not."""
        return [x for x in self.groups if x.side == "foes" and x.fighting == fighting]

    @property
    def scene_texts(self) -> Texts:
        """The sheet's own fields, for this fight. Of two encounters, the first has its way."""
        texts = dict(self.scene)
        for group in reversed(self.encounters(fighting=True)):
            texts |= group.scene
        return texts

    @property
    def ids(self) -> set[int]:
        return {self.id, *self._groups, *(fighter.id for fighter in self.roster)}

    def with_fighter(self, fighter: Fighter) -> "Campaign":
        return replace(self, roster=_placed(self.roster, fighter))

    def with_group(self, group: Group) -> "Campaign":
        return replace(self, groups=_placed(self.groups, group))


_Record = TypeVar("_Record", Fighter, Group, Campaign)


def _placed(records: tuple[_Record, ...], record: _Record) -> tuple[_Record, ...]:
    """Puts it in the place of the one with its id, or else at the end."""
    return tuple(({x.id: x for x in records} | {record.id: record}).values())


class Table(NamedTuple):
    campaigns: tuple[Campaign, ...] = ()
    opened: tuple[int, ...] = ()
    """The ids of the campaigns, with the open one first and the longest closed last."""
    cards: tuple[str, ...] = ()
    """The code of each player's card that is kept here. No campaign bears on them."""
    followed: frozenset[str] = frozenset()
    """The sheet's hints that need not be shown again."""
    extra: Mapping[str, Any] = EMPTY
    game: str = ""
    """What the reader says they play. It is stored apart, and a first campaign starts with it."""
    last_id: int = 0
    """The highest id given on this device, even if since removed. The history keeps it."""

    @property
    def campaign(self) -> Campaign:
        """The open campaign. With none it is a blank one, which its first change will store."""
        if self.opened:
            return self.campaign_with(self.opened[0])
        ruleset = self.game if self.game in RULESETS else next(iter(RULESETS))
        return Campaign(self.last_id + 1, CAMPAIGN_NAME.default, HouseRules(ruleset))

    def campaign_with(self, key: int) -> Campaign:
        for campaign in self.campaigns or [self.campaign]:
            if campaign.id == key:
                return campaign
        raise GoneError(key)

    def playing(self, ruleset: str) -> list[Campaign]:
        """The campaigns of that ruleset, starting with the one that was open last."""
        return [x for x in map(self.campaign_with, self.opened) if x.ruleset == ruleset]

    def following(self, ruleset: str) -> Campaign:
        """The campaign that a calculator follows. With none, only the reader's unit applies."""
        unit = only(self.campaign.rules.house, [UNIT])
        return next(iter(self.playing(ruleset)), Campaign(0, "", HouseRules(ruleset, unit)))

    def with_campaign(self, campaign: Campaign) -> "Table":
        opened = tuple(dict.fromkeys((*self.opened, campaign.id)))
        return self._replace(campaigns=_placed(self.campaigns, campaign), opened=opened)

    def with_open(self, campaign: Campaign) -> "Table":
        opened = tuple(dict.fromkeys((campaign.id, *self.opened)))
        return self.with_campaign(campaign)._replace(opened=opened)

    def free_ids(self) -> Iterator[int]:
        """Gives ids that were never used, as another tab may still show an old one's button."""
        used = self.campaign.ids.union(*(campaign.ids for campaign in self.campaigns))
        start = max(self.last_id, *used) + 1
        return (key for key in count(start if start < HIGHEST_ID // 2 else 1) if key not in used)


def _sizes(campaign: Campaign) -> Iterator[tuple[int, int, str]]:
    """Gives each size that has a limit: how many, the limit, and of what."""
    yield len(campaign.roster), MOST_FIGHTERS, "fighters"
    yield len(campaign.groups), MOST_GROUPS, "groups"
    yield max(len(campaign.against), len(campaign.near)), MOST_PAIRS, "pairs"
    for kind, plural in KINDS.items():
        yield len(campaign.rules.own.get(kind, ())), MOST_OWN, f"own {plural}"


def check_limits(table: Table, before: Table) -> None:
    """Refuses growth past a limit. A table that was stored past one still opens."""
    sizes = [
        (len(table.campaigns), len(before.campaigns), MOST_CAMPAIGNS, "campaigns"),
        (len(table.cards), len(before.cards), MOST_CARDS, "cards"),
    ]
    earlier = {campaign.id: campaign for campaign in before.campaigns}
    for campaign in table.campaigns:
        was = earlier.get(campaign.id) or Campaign(0, "", HouseRules(""))
        for (size, limit, what), (had, _, _) in zip(_sizes(campaign), _sizes(was), strict=True):
            sizes.append((size, had, limit, what))
    for size, had, limit, what in sizes:
        if size > max(limit, had):
            raise LimitError(f"{size} {what} is past the limit of {limit}.")
