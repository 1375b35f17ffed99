"""The fight: who is in it and who faces whom. The page and the command both read this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from calculators import catalog, rulesets
from calculators.fighter import SIDES, Fighter, LimitError, Side
from calculators.form.declaration import Calculator
from calculators.form.own import spelled_out
from calculators.form.sheet import Cell, Combatant, Option, Overview, Row, Working
from calculators.form.unknown import UnknownError
from calculators.render import words
from calculators.table.fight import members
from calculators.table.state import figures
from calculators.table.state.model import Campaign, Someone
from rules_py.working import Step

MOST_KINDS = 30
MOST_MEMBERS = 300
"""One side may have this many entries, and this many members in all."""
MOST_UNALIKE = 60
"""One side may have this many combatants. Members in different states count apart."""


class Facing(NamedTuple):
    """Two combatants, in one position."""

    a: Combatant
    b: Combatant
    near: bool
    members: Sequence[tuple[int, int]]
    """If they are near, the pairs of member numbers (a's, then b's) that are so."""
    row: Row


def _row_or_ask(draw: Callable[[], Row]) -> Row:
    """Draws a row. If it meets an unknown figure, the whole row asks for that instead."""
    try:
        return draw()
    except UnknownError as unknown:
        return Row([Cell("", "", ask=unknown.ask)])


class Fight:
    def __init__(self, campaign: Campaign, *, alone: bool = False) -> None:
        self.campaign, self.rules, self.ruleset = campaign, campaign.rules, campaign.ruleset
        self.present: list[Fighter] = []
        """The fighters whose figures can be read, fallen or not."""
        self.unready: list[Fighter] = []
        self.combatants: dict[int, list[Combatant]] = {}
        """The combatants of each entry that has someone standing, by its id."""

        for side, title in SIDES.items():
            standing = [len(x.numbers) for x in campaign.fighting(side) if x.numbers]
            if len(standing) > MOST_KINDS or sum(standing) > MOST_MEMBERS:
                raise LimitError(
                    f"{title}: a side of {sum(standing)} in {len(standing)} entries is past the "
                    f"sheet’s limit of {MOST_MEMBERS} in {MOST_KINDS}. Take some out of the fight."
                )
        self._around = self._who_is_near_whom()
        for fighter in campaign.fighting():
            self._enlist(fighter)
        self._members = {
            (me.entry, number): me
            for each in self.combatants.values()
            for me in each
            for number in me.numbers
        }
        self.sheet = rulesets.sheet(self.ruleset)(figures.scene(campaign), *map(self._side, SIDES))
        self.sheet.alone = alone
        self._near: dict[tuple[int | str, int | str], list[tuple[int, int]]] = {}
        for someone, others in self._around.items():
            for other in others:
                if (a := self.member(someone)) and (b := self.member(other)):
                    self._near.setdefault((a.key, b.key), []).append((someone[1], other[1]))

    def _who_is_near_whom(self) -> dict[Someone, list[Someone]]:
        around: dict[Someone, list[Someone]] = {}
        fighting = {fighter.id: fighter for fighter in self.campaign.fighting()}
        for a, b in sorted(self.campaign.near) if rulesets.sheet(self.ruleset).positions else ():
            if all(key in fighting and number in fighting[key].numbers for key, number in (a, b)):
                around.setdefault(a, []).append(b)
                around.setdefault(b, []).append(a)
        return around

    def _modifiers_of(self, fighter: Fighter, number: int) -> Mapping[str, int]:
        """Gives a member's modifiers. The one for outnumbering follows how many are near now."""
        modifiers, sheet = dict(fighter.member(number).modifiers), rulesets.sheet(self.ruleset)
        if sheet.outnumbered and sheet.outnumbered.name in modifiers:
            opponents = len(self.around((fighter.id, number)))
            modifiers[sheet.outnumbered.name] = sheet.outnumbering(opponents) if opponents else 0
        return {name: total for name, total in modifiers.items() if total}

    def _enlist(self, fighter: Fighter) -> None:
        each = list(members.combatants(self.rules, fighter, partial(self._modifiers_of, fighter)))
        if any(me.given.errors for me in each):
            self.unready.append(fighter)
            return
        self.present.append(fighter)
        if each:
            self.combatants[fighter.id] = each

    def _side(self, side: Side) -> list[Combatant]:
        each = [me for x in self.on_side(side) for me in self.combatants.get(x.id, ())]
        if len(each) > MOST_UNALIKE:
            raise LimitError(
                f"{SIDES[side]}: {len(each)} with different wounds, weapons or modifiers is past "
                f"the sheet’s limit of {MOST_UNALIKE}. Undo, or take a group out of the fight."
            )
        return each

    def on_side(self, side: Side) -> list[Fighter]:
        return [x for x in self.present if self.campaign.side_of(x) == side]

    def member(self, someone: Someone) -> Combatant | None:
        """The combatant that they are one of. It is None if they are out."""
        return self._members.get(someone)

    def called(self, someone: Someone) -> str:
        return self.campaign.fighter(someone[0]).called(someone[1])

    def around(self, someone: Someone) -> Sequence[Someone]:
        return self._around.get(someone, ())

    def weapon_name(self, me: Combatant) -> str:
        return figures.weapon_name(self.rules, self.campaign.fighter(me.entry), me.drawn)

    def hit_points(self, me: Combatant) -> str:
        """Words their hit points, as "7 HP". It is empty if there are none to give."""
        field = self.sheet.hit_points
        if not field or field.name in me.given.missing:
            return ""
        return f"{max(me.given[field] - me.damage, 0)}\N{NO-BREAK SPACE}HP"

    def modifiers(self, me: Combatant) -> list[str]:
        """Words each of their modifiers, as "+2 to hit"."""
        totals = ((me.modifiers.get(x.name), x.words) for x in self.sheet.all_modifiers())
        return [f"{words.signed(total)} {what}" for total, what in totals if total]

    def near(self, a: Combatant, b: Combatant) -> Sequence[tuple[int, int]]:
        return self._near.get((a.key, b.key), ())

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        return _row_or_ask(partial(self.sheet.pair, a, b, near=near))

    def own(self, me: Combatant) -> Row:
        """Gives their own figures, whoever they face."""
        return _row_or_ask(partial(self.sheet.fighter, me))

    def overview(self) -> Overview:
        try:
            return self.sheet.overview()
        except UnknownError as unknown:
            return Overview(cells=[Cell("", "", ask=unknown.ask)])

    def facings(self, a: Combatant, b: Combatant) -> Iterator[Facing]:
        """Gives the pair apart, unless all of them are near; and near, if any are."""
        near = self.near(a, b)
        if len(near) < len(a.numbers) * len(b.numbers):
            yield Facing(a, b, False, (), self.pair(a, b, near=False))
        if near:
            yield Facing(a, b, True, near, self.pair(a, b, near=True))

    def facing_of(self, one: Someone, other: Someone) -> Facing | None:
        """The row of two who are near, with the party's side first as on the sheet."""
        a, b = self.member(one), self.member(other)
        if not (a and b):
            return None
        if b in self.sheet.party and a not in self.sheet.party:
            a, b = b, a
        return Facing(a, b, True, self.near(a, b), self.pair(a, b, near=True))

    def options(self, facing: Facing | None, me: Combatant) -> Sequence[Option]:
        return self.sheet.options(facing.a, facing.b, me, near=facing.near) if facing else ()

    def other_pairs(self) -> Iterator[tuple[Combatant, Combatant]]:
        """Gives the pairs of one side who are set against each other."""
        sides = {fighter.id: self.campaign.side_of(fighter) for fighter in self.present}
        near = {(a[0], b[0]) for a, others in self._around.items() for b in others if a < b}
        for a, b in sorted(self.campaign.against | near):
            if a in self.combatants and b in self.combatants and sides[a] == sides[b]:
                yield from product(self.combatants[a], self.combatants[b])

    def outnumbered(self) -> Iterator[tuple[Someone, int]]:
        """Gives each who has several near, with the bonus that it gives against them."""
        for someone, others in self._around.items():
            if self.member(someone) and (bonus := self.sheet.outnumbering(len(others))):
                yield someone, bonus

    def remarks(self) -> Iterator[Step]:
        """Gives the ruleset's remarks on those who have someone near."""
        for someone, others in self._around.items():
            yield from self.sheet.surrounded(self.called(someone), list(map(self.called, others)))

    def link_fill(self, working: Working) -> tuple[Calculator, dict[str, list[str]]]:
        """Fills a calculator for a link alone. It keeps its example for an unknown figure."""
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
