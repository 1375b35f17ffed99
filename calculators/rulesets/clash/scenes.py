"""Fighters from the side. Reach is to scale; the game gives no heights, so a body only hints."""

from calculators.kit import Picture, Who, people, svg, words
from rules_py import clash
from rules_py.clash import AS_WRITTEN, Numbers

_HUMAN_HEIGHT = 1.75


def _fighter(
    side: people.Side, at: float, fighter: clash.Fighter, numbers: Numbers
) -> people.Fighter:
    growth = 1 + abs(fighter.size) / 5
    height = _HUMAN_HEIGHT * (growth if fighter.size > 0 else 1 / growth)
    kind: people.Kind | None = "limb" if fighter.unarmed else None
    return people.Fighter(side, at, height, float(fighter.reach_under(numbers)), kind)


def first_strike_view(
    you: Who,
    a: clash.Fighter,
    them: Who,
    b: clash.Fighter,
    position: clash.Position,
    strike: clash.FirstStrike,
    show: svg.ShowLength,
    numbers: Numbers = AS_WRITTEN,
) -> Picture:
    """Draws the pair where the longer reach lands, or up close where the shorter does."""
    mine, theirs = a.reach_under(numbers), b.reach_under(numbers)
    gap = float(max(mine, theirs) if position == "apart" else min(mine, theirs))
    scene = people.Scene(_fighter("you", 0, a, numbers), _fighter("them", gap, b, numbers))
    verdict, style = "a tie", "quiet"
    if strike.first != "tie":
        first, style = (you, "you") if strike.first == "a" else (them, "them")
        verdict = first.short.does("strike") + " first"
    description = (
        f"{'Apart' if position == 'apart' else 'Up close'}, with reach to scale. "
        f"{you.title}: {show(mine)}. {them.title}: {show(theirs)}. {words.capital(verdict)}."
    )
    ends, y = (scene.x(0), scene.x(gap)), people.FLOOR - 14
    blow = None
    if strike.first != "tie" and ends[1] - ends[0] > 12:
        start, end = ends if strike.first == "a" else ends[::-1]
        blow = svg.arrow(start, y, end, y, style)
    below = people.captions(f"{you.tag}: {show(mine)}", f"{them.tag}: {show(theirs)}")
    return scene.picture(description, scene.zone(0, gap, verdict), over=(blow, below))


def reach_view(
    who: Who, fighter: clash.Fighter, show: svg.ShowLength, numbers: Numbers = AS_WRITTEN
) -> Picture:
    """Draws a reach, with a human at the tip for scale."""
    held, total = words.as_written(fighter.length), fighter.reach_under(numbers)
    length, reach = float(held), float(total)
    scene = people.Scene(
        _fighter("you", 0, fighter, numbers), people.Fighter("them", reach, _HUMAN_HEIGHT)
    )
    own = f"{'limb' if fighter.unarmed else 'weapon'} {show(held)}"
    gain = f"size +{show(total - held)}" if reach > length else ""
    parts = (scene.x(length / 2), own, "strong"), (scene.x((length + reach) / 2), gain, "strong")
    description = f"Reach to scale, against a human: {', '.join(filter(None, (own, gain)))}."
    whole = scene.zone(0, reach, f"{who.tag}’s reach" if who.name else "your reach")
    added = svg.rect(scene.x(length), people.FLOOR - 10, (reach - length) * scene.scale, 10, "mid")
    return scene.picture(
        description, whole, added if gain else None, over=svg.row(people.FLOOR + 22, *parts)
    )
