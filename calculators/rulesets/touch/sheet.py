"""Touch's fight sheet."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from calculators.kit import (
    NAME,
    WEAPON_NAME,
    Cell,
    Combatant,
    Field,
    Inputs,
    Row,
    Sheet,
    Step,
    UnknownError,
    Value,
    Working,
    words,
)
from calculators.rulesets.touch.fighter import (
    LISTED_SIZE,
    NATURAL,
    REACH,
    SIZE,
    TOUCH,
    WIELDER_SIZE,
    reach_of,
    threat_of,
)
from calculators.rulesets.touch.switches import DIAGONALS, numbers_of
from calculators.rulesets.touch.tiles import tiles
from rules_py.touch import Span, Threat

_EXAMPLE = """\
Party:
Bran, pike (reach 3), touch 1
Isolde, sword (reach 1), touch 1
Grukk, giant pike (reach 3, size huge), touch 2
Wren, staff (reach 2), touch 1
Pip, fists (reach 0, natural), touch 1

Foes: Goblin ambush
6 Goblin, short spear (reach 1), touch 1
"""


_threat = lru_cache(maxsize=128)(threat_of)  # Every pair asks for two.


def _attack(me: Combatant, distance: Fraction | int, *steps: Step) -> Working:
    return Working("melee-range", (me.given,), {"distance": distance}, steps)


def _within(threat: Threat) -> str:
    return "within" if threat.half_is_within else "under"


def _limits(span: Span) -> str:
    """Words a span, such as "over 2, up to 4 tiles"."""
    if span.near == span.far:
        return f"exactly {tiles(span.far)}"
    far = f"{'up to' if span.with_far else 'under'} {tiles(span.far)}"
    if span.with_near and not span.near:
        return far
    return f"{'from' if span.with_near else 'over'} {words.mixed(span.near)}, {far}"


def _span_cell(label: str, span: Span, me: Combatant, what: str, rule: str) -> Cell:
    """Gives a span in tiles straight ahead. The working's exact limits settle a diagonal."""
    ahead, limits = span.whole_tiles, _limits(span)
    step = Step(f"{words.capital(limits)}: {what}.", rule)
    if not ahead:
        distance = span.far if span.with_far else (span.near + span.far) / 2
        return Cell(label, "Barely", limits, _attack(me, distance, step))
    figure = str(ahead[0]) if len(ahead) == 1 else f"{ahead[0]}–{ahead[-1]}"
    unit = "tile away" if ahead[-1] == 1 else "tiles away"
    return Cell(label, figure, unit, _attack(me, ahead[0], step))


def _is_plural(me: Combatant) -> bool:
    return me.strength > 1 and words.is_plural(me.name)


def _no_reply(me: Combatant, other: Combatant, span: Span) -> Cell:
    verb = "hit" if _is_plural(me) else "hits"
    what = (
        f"{me.given[NAME]} {verb} unhindered, and {other.given[NAME]}, with a range of "
        f"{tiles(_threat(other.given).melee_range)}, cannot reply"
    )
    return _span_cell(f"{me.brief} {verb}, no reply", span, me, what, "touch/range")


def _both_hit(a: Combatant, b: Combatant) -> Cell:
    shorter = min(a, b, key=lambda me: _threat(me.given).melee_range)
    span = Span(Fraction(0), _threat(shorter.given).melee_range, with_near=True)
    what = "both are in range. Nowhere does one hit unhindered with no reply"
    return _span_cell("Both can hit", span, shorter, what, "touch/range")


def _crowded(me: Combatant, span: Span) -> Cell:
    what = f"{words.possessive(me.given[NAME])} attacks are crowded"
    label = f"{me.brief} {'are' if _is_plural(me) else 'is'} crowded"
    return _span_cell(label, span, me, what, "touch/crowding")


def _ends(span: Span | None) -> Value:
    """Gives the first and last tile straight ahead."""
    return [span.whole_tiles[0], span.whole_tiles[-1]] if span and span.whole_tiles else None


class TouchSheet(Sheet):
    weapon = (REACH, LISTED_SIZE, SIZE, NATURAL)
    people = (TOUCH, WIELDER_SIZE)
    natural = NATURAL
    unlabelled = (TOUCH, SIZE)
    nouns = {SIZE: "weapon’s size"}
    nouns_of_a_kind = {SIZE: "size"}
    handy = {REACH: ("0", "1", "2", "3")}
    for_the_rest = {TOUCH: ("The rest are Medium", "medium")}
    synonyms = {
        "weapon reach": REACH,
        "listed": LISTED_SIZE,
        "base size": LISTED_SIZE,
        "weapon size": SIZE,
        "natural attack": NATURAL,
        "brawling": NATURAL,
        "unarmed": NATURAL,
        "creature size": WIELDER_SIZE,
        "body size": WIELDER_SIZE,
    }
    repeats_roster = True
    example = _EXAMPLE

    @classmethod
    def weapon_name(cls, saved: Inputs) -> str:
        kind = "natural attack" if saved[NATURAL] else "weapon"
        return f"Reach {words.mixed(reach_of(saved))} {kind}"

    @classmethod
    def evident(cls, weapon: Mapping[str, str]) -> Mapping[Field[Any], str]:
        return {REACH: "0"} if weapon.get(NATURAL.name) == "yes" else {}

    @classmethod
    def needed(cls, given: Mapping[str, str]) -> Sequence[Field[Any]]:
        """Needs one size only if the other was given. The rules list a size only for a pike."""
        is_pike = "pike" in given.get(WEAPON_NAME.name, "").casefold()
        if SIZE.name in given and not is_pike:
            return (REACH, LISTED_SIZE, TOUCH)
        if given.get(LISTED_SIZE.name, LISTED_SIZE.default) != SIZE.default:
            return (REACH, SIZE, TOUCH)
        return (REACH, TOUCH)

    @classmethod
    def summary(cls, saved: Inputs, figures: Sequence[Field[Any]]) -> str:
        threat, numbers, crowding = threat_of(saved), numbers_of(saved), "never crowded"
        if threat.unwieldy_under(numbers):
            crowding = (
                f"crowded {_within(threat)} {words.mixed(threat.crowded_within_under(numbers))}"
            )
        return f"range {words.mixed(threat.melee_range)}, {crowding}"

    def glance(self, me: Combatant) -> str:
        return f"range\N{NO-BREAK SPACE}{words.mixed(_threat(me.given).melee_range)}"

    def fighter(self, me: Combatant) -> Row:
        try:
            threat, numbers = _threat(me.given), numbers_of(self.given)
        except UnknownError as unknown:
            cells = [Cell(label, "", ask=unknown.ask) for label in ("Range", "Crowded")]
            return Row(cells, dict.fromkeys(("melee_range", "crowded_within")))
        furthest = threat.melee_range
        note = "no diagonals" if threat.misses_diagonal else ""
        if me.given[DIAGONALS]:
            note = "diagonals too"
        cells = [Cell("Range", tiles(furthest), note, _attack(me, furthest))]
        limit = threat.crowded_within_under(numbers) if threat.unwieldy_under(numbers) else None
        if limit is None:
            cells.append(Cell("Crowded", "Never", "", _attack(me, min(furthest, Fraction(1)))))
        else:
            note = "or nearer" if threat.half_is_within else "only nearer"
            cells.append(Cell("Crowded", tiles(limit), note, _attack(me, limit)))
        return Row(cells, {"melee_range": furthest, "crowded_within": limit})

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        """Gives a pair's row. One who is never crowded has no cell for it."""
        try:
            threats = _threat(a.given), _threat(b.given)
        except UnknownError as unknown:
            names = (f"{side}_{what}" for side in "ab" for what in ("outreaches", "crowds"))
            return Row([Cell("Who can hit", "", ask=unknown.ask)], dict.fromkeys(names))
        numbers = numbers_of(self.given)
        lead, crowded = None, []
        values: dict[str, Value] = {}
        for me, other, (mine, theirs) in ((a, b, threats), (b, a, threats[::-1])):
            side: Literal["a", "b"] = "a" if me is a else "b"
            free = mine.outreaches(theirs, numbers=numbers)
            pressing = mine.crowds(theirs, numbers=numbers)
            values |= {f"{side}_outreaches": _ends(free), f"{side}_crowds": _ends(pressing)}
            if free:
                lead = _no_reply(me, other, free)._replace(whose=side)
            if span := mine.crowded_span(numbers=numbers):
                crowded.append(_crowded(me, span))
        return Row([lead or _both_hit(a, b), *crowded], values)


SHEET = TouchSheet
