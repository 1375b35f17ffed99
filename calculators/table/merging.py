"""Bringing other fighters into a table, without doubling anyone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators.render import words
from calculators.table.changes import Change
from calculators.table.model import Fighter, Table


class Arrival(NamedTuple):
    fighter: Fighter
    known: Fighter | None
    """The same fighter, already in the roster."""

    @property
    def new_rulesets(self) -> set[str]:
        return set(self.fighter.figures) - set(self.known.figures if self.known else ())


def _identity(fighter: Fighter) -> tuple[str, str, str]:
    """Two encounters may each have their Goblin, but a party has one Bran, whatever its name."""
    group = fighter.group.casefold() if fighter.side == "foes" else ""
    return fighter.name.casefold(), fighter.side, group


def arrivals(table: Table, fighters: Sequence[Fighter]) -> Iterator[Arrival]:
    known = {_identity(fighter): fighter for fighter in table.roster}
    return (Arrival(fighter, known.get(_identity(fighter))) for fighter in fighters)


def add_all(table: Table, fighters: Sequence[Fighter]) -> Change:
    """Someone already there only gains figures for a ruleset that they had none for."""
    roster, ids, added = {x.id: x for x in table.roster}, table.free_ids(), []
    spellings = {x.group.casefold(): x.group for x in table.roster}
    for arrival in arrivals(table, fighters):
        fighter, known = arrival
        if known is None:
            group = spellings.setdefault(fighter.group.casefold(), fighter.group)
            added.append(replace(fighter, id=next(ids), group=group))
            continue
        for ruleset in sorted(arrival.new_rulesets):
            known = known.with_figures(ruleset, fighter.figures[ruleset])
            roster[known.id] = known = known.with_spares(ruleset, fighter.spares.get(ruleset, ()))

    # One encounter joins a fight that has no foes. Among several, the GM picks.
    encounters = {x.group for x in added if x.side == "foes"} - set(table.groups())
    encounters -= {x.group for x in added if x.side == "party"}
    has_foes = any(x.side == "foes" for x in table.fighting())
    waiting = table.waiting | encounters if has_foes or len(encounters) > 1 else table.waiting
    merged = table._replace(roster=(*roster.values(), *added), waiting=waiting)
    label = (
        f"Added {words.counted(sum(x.count for x in added), 'fighter')}"
        if added
        else "Added figures"
    )
    return Change(merged, label)
