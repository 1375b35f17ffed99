"""The party's best marching order, in words."""

from collections.abc import Sequence
from functools import lru_cache

from calculators.kit import Cell, Overview, Reordering, UnknownError, Value, if_known
from calculators.rulesets.space.column import Column, named
from calculators.rulesets.space.fighter import BACK, WEAPON
from rules_py import space

_best_order = lru_cache(maxsize=4)(space.best_order)  # Few taps change what it rests on.

_TOO_MANY = Reordering(
    "No best order.",
    f"It is worked out for up to {space.MOST_ORDERED} entries in the marching order. "
    "A counted entry, such as 6 guards, is one.",
    (),
)


def _best(party: Column, foes: Column) -> space.BestOrder:
    marchers: dict[int, list[space.Marcher]] = {entry: [] for entry in party.by_entry}
    for member in (x for rank in party.ranks for x in rank):
        given = member.entry.given
        marchers[member.entry.entry].append(space.Marcher(member.floor, given[WEAPON], given[BACK]))
    entries = tuple(map(tuple, marchers.values()))
    return _best_order(party.width, entries, foes.nearest.given[WEAPON])


def _exposed(party: Column) -> str:
    return named(x for x in party.ranks[0] if x.entry.given[BACK])


def _reordering(
    party: Column, now: int, best: space.BestOrder, order: Sequence[int]
) -> Reordering | None:
    if list(order) == list(party.by_entry):
        if not best.exposed:
            return None
        how = "No order has fewer of those who keep back in the front rank."
        return Reordering(f"{_exposed(party)} cannot keep back.", how, ())
    then = party.reordered(order)
    standing = sum(map(len, then.ranks))
    verdict = f"{best.strikers} of {standing} could."
    if best.strikers == standing:
        verdict = "Both could." if standing == 2 else f"All {standing} could."
    if best.strikers <= now:
        sheltered = (x for x in party.ranks[0] if x.entry.given[BACK] and x not in then.ranks[0])
        verdict = f"{named(sheltered)} should keep back, and {best.strikers} could then strike."
    front, *behind = map(named, then.ranks[:2])
    how = f"Put {front} in front" + (f", with {behind[0]} behind." if behind else ".")
    if best.exposed:
        how += f" {_exposed(then)} cannot keep back."
    return Reordering(verdict, how, order)


def advised(overview: Overview, party: Column, foes: Column) -> Overview:
    """Adds the best order, as far as the figures that it rests on are known."""
    values: dict[str, Value] = {"strikers": None, "best_strikers": None, "order": None}
    overview = overview._replace(values={"best_order": values})
    marks = if_known(lambda: party.strikers(foes) if party.ranks and foes.ranks else None)
    if marks is None:
        return overview
    values["strikers"] = now = sum(rank.count(True) for rank in marks)
    if len({x.entry.entry for rank in party.ranks for x in rank}) > space.MOST_ORDERED:
        return overview._replace(reordering=_TOO_MANY)
    try:
        best = _best(party, foes)
    except UnknownError as unknown:
        return overview._replace(cells=overview.cells or [Cell("Best order", "", ask=unknown.ask)])
    present = list(party.by_entry)
    order = [present[place] for place in best.order]
    values["best_strikers"] = best.strikers
    values["order"] = [party.by_entry[entry][0].name for entry in order]
    return overview._replace(reordering=_reordering(party, now, best, order))
