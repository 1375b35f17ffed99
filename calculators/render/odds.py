"""Odds as a bar under two fighters, and as a chart against the difference between them."""

from collections.abc import Callable
from fractions import Fraction

from calculators.render import people, svg, words
from calculators.render.markup import Child
from calculators.render.svg import Picture

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 312, 26, 136


def chance_bar(chance: Fraction | float, yours: str, theirs: str, faces: int = 1) -> Child:
    """Draws your share in blue and theirs in red, cut into a die's faces, for a `Scene`."""
    top, share = people.FLOOR + 2, svg.WIDTH * float(chance)
    cuts = (svg.WIDTH * face / faces for face in range(1, faces))
    return (
        svg.rect(0, top, share, 9, "mark you"),
        svg.rect(share, top, svg.WIDTH - share, 9, "mark them"),
        svg.path((f"M{x:.0f} {top}v9" for x in (*cuts, share)), "cut"),
        people.captions(yours, theirs, top + 24),
    )


def odds_chart(
    verb: str, stat: str, lead: int, chance_at: Callable[[int], Fraction], span: int
) -> Picture:
    """Draws a bar for each lead within `span` of even, shifted if need be to take in `lead`."""
    low = min(max(-span, lead - 2 * span), lead)
    leads = range(low, low + 2 * span + 1)
    step = (_RIGHT - _LEFT) / len(leads)

    def middle(at: int) -> float:
        return _LEFT + (at - low + 0.5) * step

    def level(chance: float) -> float:
        return _BOTTOM - chance * (_BOTTOM - _TOP)

    def bar(at: int) -> str:
        top = level(float(chance_at(at)))
        return svg.box(middle(at) - step * 0.4, top, step * 0.8, _BOTTOM - top)

    now = words.percent(chance_at(lead))
    if span > 10:
        tick_every = 5
    elif abs(lead) > 99:  # Labels of three digits need more room.
        tick_every = 4
    else:
        tick_every = 2
    ticks = [at for at in leads if at % tick_every == 0]
    ends = [f"{words.percent(chance_at(at))} at {words.signed(at)}" for at in (low, leads[-1])]
    description = (
        f"Chance to {verb} by your lead in {stat}: from {ends[0]} to {ends[1]}. "
        f"You are at {words.signed(lead)}, with {now}."
    )
    return svg.picture(
        178,
        description,
        svg.path((svg.segment(_LEFT, level(y), _RIGHT, level(y)) for y in (0, 0.5, 1)), "faint"),
        (svg.text(_LEFT - 4, level(y) + 4, f"{y:.0%}", "end") for y in (0, 0.5, 1)),
        svg.path((bar(at) for at in leads if at != lead), "mid"),
        svg.path(bar(lead), "mark you"),
        svg.arrow(middle(lead), 17, middle(lead), level(float(chance_at(lead))) - 1, "you"),
        svg.centred(middle(lead), 13, f"You: {now}", "you strong"),
        (svg.centred(middle(at), _BOTTOM + 19, words.signed(at)) for at in ticks),
        svg.text((_LEFT + _RIGHT) / 2, 173, f"Your {stat} minus theirs"),
    )
