"""The fight: who is in it and who faces whom. The page and the command both read this."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from calculators import catalog, rulesets
from calculators.fighter import SIDES, Fighter, LimitError, Member, Side
from calculators.form.declaration import Calculator
from calculators.form.fields.base import LONGEST_TEXT
from calculators.form.own import spelled_out
from calculators.form.sheet import Cell, Combatant, Overview, Row, Working
from calculators.form.unknown import UnknownError
from calculators.render import words
from calculators.table.state import figures
from calculators.table.state.model import Campaign, Someone
from rules_py.working import Step

MOST_KINDS = 30
MOST_MEMBERS = 300
"""Both are for one side."""
_PLURAL = re.compile(r"([^isu]s|men|folk|mice)$|s (of|with|in|on) ", re.IGNORECASE)


class Facing(NamedTuple):
    """Two entries of the roster, in one position."""

    a: Combatant
    b: Combatant
    near: bool
    members: Sequence[tuple[int, int]]
    """For a near one, which of a's and b's number it holds for."""
    row: Row


@lru_cache(maxsize=4 * MOST_KINDS)
def _as_one(fighter: Fighter) -> Fighter:
    """A calculator's sentences are about one fighter, and "goblins hits" is none."""
    name = f"One of the {fighter.name}"
    is_plural = fighter.count > 1 and _PLURAL.search(name) and len(name) <= LONGEST_TEXT
    return replace(fighter, name=name) if is_plural else fighter


def state_of(fighter: Fighter) -> Member:
    """What holds for those of an entry who are still in the fight."""
    return fighter.member(next(iter(fighter.numbers), 1))


def _row_or_ask(draw: Callable[[], Row]) -> Row:
    """A sheet need not look out for unknown figures. The whole row then asks for one."""
    try:
        return draw()
    except UnknownError as unknown:
        return Row([Cell("", "", ask=unknown.ask)])


class Fight:
    def __init__(self, campaign: Campaign, *, alone: bool = False) -> None:
        self.campaign, self.rules, self.ruleset = campaign, campaign.rules, campaign.ruleset
        self.present: list[Fighter] = []
        """With figures that can be read, fallen or not."""
        self.unready: list[Fighter] = []
        self.combatants: dict[int, Combatant] = {}

        for side, title in SIDES.items():
            standing = [len(x.numbers) for x in campaign.fighting(side) if x.numbers]
            if len(standing) > MOST_KINDS or sum(standing) > MOST_MEMBERS:
                raise LimitError(
                    f"{title}: a side of {sum(standing)} in {len(standing)} entries is past the "
                    f"sheet’s limit of {MOST_MEMBERS} in {MOST_KINDS}. Take some out of the fight."
                )
        for fighter in campaign.fighting():
            self._enlist(fighter)

        party, foes = (
            [self.combatants[x.id] for x in self.on_side(side) if x.id in self.combatants]
            for side in SIDES
        )
        self.sheet = rulesets.sheet(self.ruleset)(figures.scene(campaign), party, foes)
        self.sheet.alone = alone
        self._near: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for (a, i), (b, j) in sorted(campaign.near):
            if self._stands((a, i)) and self._stands((b, j)) and self.sheet.positions:
                self._near.setdefault((a, b), []).append((i, j))
                self._near.setdefault((b, a), []).append((j, i))

    def _enlist(self, fighter: Fighter) -> None:
        if not fighter.numbers:
            self.present.append(fighter)
            return
        state = state_of(fighter)
        spares = [self.rules.inputs(_as_one(fighter), slot) for slot in fighter.slots]
        given = spares.pop(state.drawn)
        if given.errors:
            self.unready.append(fighter)
            return
        self.present.append(fighter)
        self.combatants[fighter.id] = Combatant(
            fighter.id,
            fighter.name,
            given,
            [spare for spare in spares if not spare.errors],
            fighter.count,
            fighter.numbers,
            state.modifiers,
            fighter.id,
        )

    def on_side(self, side: Side) -> list[Fighter]:
        return [x for x in self.present if self.campaign.side_of(x) == side]

    def weapon_name(self, me: Combatant) -> str:
        fighter = self.campaign.fighter(me.key)
        return figures.weapon_name(self.rules, fighter, state_of(fighter).drawn)

    def modifiers(self, me: Combatant) -> list[str]:
        """Such as "+2 to hit"."""
        totals = ((me.modifiers.get(x.name), x.words) for x in self.sheet.modifiers)
        return [f"{words.signed(total)} {what}" for total, what in totals if total]

    def _stands(self, member: Someone) -> bool:
        return member[0] in self.combatants and member[1] in self.combatants[member[0]].numbers

    def near(self, a: Combatant, b: Combatant) -> Sequence[tuple[int, int]]:
        return self._near.get((a.key, b.key), ())

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        return _row_or_ask(partial(self.sheet.pair, a, b, near=near))

    def own(self, me: Combatant) -> Row:
        """Their own figures, whoever they face."""
        return _row_or_ask(partial(self.sheet.fighter, me))

    def overview(self) -> Overview:
        try:
            return self.sheet.overview()
        except UnknownError as unknown:
            return Overview(cells=[Cell("", "", ask=unknown.ask)])

    def facings(self, a: Combatant, b: Combatant) -> Iterator[Facing]:
        """Apart, unless all of them are near; and near, if any are."""
        near = self.near(a, b)
        if len(near) < len(a.numbers) * len(b.numbers):
            yield Facing(a, b, False, (), self.pair(a, b, near=False))
        if near:
            yield Facing(a, b, True, near, self.pair(a, b, near=True))

    def other_pairs(self) -> Iterator[tuple[Combatant, Combatant]]:
        """Those of one side who are set against each other."""
        sides = {fighter.id: self.campaign.side_of(fighter) for fighter in self.present}
        for a, b in sorted(self.campaign.against | {(a, b) for a, b in self._near if a < b}):
            if a in self.combatants and b in self.combatants and sides[a] == sides[b]:
                yield self.combatants[a], self.combatants[b]

    def remarks(self) -> Iterator[Step]:
        """On those who have someone near."""
        around: dict[str, list[str]] = {}
        for (a, b), members in self._near.items():
            for mine, theirs in members:
                around.setdefault(f"{a} {self.combatants[a].called(mine)}", []).append(
                    self.combatants[b].called(theirs)
                )
        for member, opponents in around.items():
            yield from self.sheet.surrounded(member.partition(" ")[2], opponents)

    def link_fill(self, working: Working) -> tuple[Calculator, dict[str, list[str]]]:
        """As `fill`, for a link alone. The calculator keeps its example for an unknown figure."""
        wanted = catalog.load(working.calculator).groups
        return self.fill(working._replace(unneeded=[x for y in wanted for x in y.roster.values()]))

    def fill(self, working: Working) -> tuple[Calculator, dict[str, list[str]]]:
        """The calculator behind a figure, and the text for its fields."""
        calculator = catalog.load(working.calculator)
        texts = calculator.texts_for(working, self.sheet.given)
        # A weapon or people that the ruleset's own code names may be one that the group replaces.
        from_fighters = texts.keys() - working.fields.keys()
        offers = self.rules.offers(calculator)
        for field in calculator.fields:
            if field.lists_own and offers:
                texts[field.name] = [field.lists_own(next(iter(offers.values())))]
        spelled, _ = spelled_out(texts, offers, calculator.columns, from_fighters)
        return calculator, {name: list(column) for name, column in spelled.items()}
