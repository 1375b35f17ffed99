"""Both sides facing in the passage: a scale plan, and who can strike."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from calculators.kit import Cell, Child, Overview, Picture, UnknownError, svg, words
from calculators.rulesets.space.column import Column, Member, named
from calculators.rulesets.space.fighter import WEAPON, ranks_in_words
from rules_py import space

_TOP, _MARGIN, _MOST_BREADTH, _MOST_SCALE = 26, 4, 190, 26
_MOST_RANKS = 6
_LEAST_WITH_ARROWS = 8
"""Pixels to a foot. Below it, arrows would hide the fighters."""
# Filled, ringed or dashed, so that the marks survive a black and white printer.
_MARKS = {
    True: ("token", "Can strike"),
    False: ("ring", "Cannot"),
    None: ("ring dashed", "Not covered"),
}


class _Side(NamedTuple):
    title: str
    column: Column
    strikers: Sequence[Sequence[bool | None]]
    """Empty with nobody to face."""
    passed: Mapping[int | str, Collection[int | str]]
    """By their keys, the allies past whom each of the second rank can strike."""

    def marked(self, mark: bool | None) -> list[Member]:
        """Lists those who can strike (True), cannot (False) or are not covered (None)."""
        return [
            member
            for rank, marks in zip(self.column.ranks, self.strikers, strict=False)
            for member, own in zip(rank, marks, strict=True)
            if own is mark
        ]

    @property
    def depths(self) -> list[float]:
        """Gives the depth of each rank that is drawn."""
        return [max(float(x.floor) for x in rank) for rank in self.column.ranks[:_MOST_RANKS]]


class _Token(NamedTuple):
    member: Member
    x: float
    y: float
    radius: float


def _tag(member: Member, size: float) -> str:
    """Gives the whole name if it fits its circle, or else initials. Part of one would mislead."""
    parts = member.entry.name.split()
    number = str(member.number) if member.entry.strength > 1 else ""
    initials = "".join(part[0] for part in parts).upper()
    tags = (member.name, initials + number, number)
    return next((tag for tag in tags if svg.width_of(tag) <= size - 2), "")


def _tokens(side: _Side, front: float, way: int, scale: float) -> Iterator[list[_Token]]:
    """Places each rank against the upper wall. `way` is 1 if the rear is to the right, or −1."""
    for rank, depth in zip(side.column.ranks, side.depths, strict=False):
        y, tokens = float(_TOP), []
        for member in rank:
            radius = float(member.floor) * scale / 2
            tokens.append(_Token(member, front + way * radius, y + radius, radius))
            y += 2 * radius
        yield tokens
        front += way * depth * scale


def _strike(me: _Token, ally: _Token, way: int, tip: float) -> Child:
    """Draws an arrow along the back of the front rank, then over the ally, clear of their name."""
    seam, y = me.x - way * me.radius, ally.y - way * ally.radius * 0.6
    start = me.y - way * me.radius * 0.6
    shaft = f"M{me.x:.1f} {start:.1f}H{seam:.1f}V{y:.1f}H{tip:.1f}"
    head = [svg.segment(tip, y, tip + 6 * way, y + barb) for barb in (-4, 4)]
    return svg.path([shaft, *head], "halo"), svg.path([shaft, *head], "mark-line plain")


def _strikes(side: _Side, ranks: Sequence[list[_Token]], way: int, tip: float) -> Iterator[Child]:
    """Draws each one's strike past the nearest ally whom they can reach past."""
    for me in ranks[1] if len(ranks) > 1 else ():
        passed = side.passed.get(me.member.entry.key, ())
        if allies := [x for x in ranks[0] if x.member.entry.key in passed]:
            yield _strike(me, min(allies, key=lambda x: abs(x.y - me.y)), way, tip)


def _circles(side: _Side, ranks: Sequence[list[_Token]], colour: str) -> Iterator[Child]:
    for place, rank in enumerate(ranks):
        for at, (member, x, y, radius) in enumerate(rank):
            style, _ = _MARKS[side.strikers[place][at] if side.strikers else False]
            yield svg.circle(x, y, radius, f"{style} {colour}")
            if tag := _tag(member, 2 * radius):
                yield svg.text(x, y + 5, tag, style="paper" if style == "token" else colour)


def _described(side: _Side) -> Iterator[str]:
    yield f"{side.title}: {ranks_in_words(side.column.formation.head_counts)}."
    if len(side.column.ranks) > _MOST_RANKS:
        yield f"The first {_MOST_RANKS} are drawn."
    for mark, (_, label) in _MARKS.items():
        if members := side.marked(mark):
            yield f"{label}: {named(members)}."
    for me in side.column.in_rank(2):
        if passed := side.passed.get(me.key):
            who = named(x for x in side.column.ranks[1] if x.entry is me)
            allies = named(x for x in side.column.ranks[0] if x.entry.key in passed)
            yield f"{who} can strike past {allies}."


def _plan(
    width: Fraction, party: _Side, foes: _Side, gaps: Sequence[Fraction], show: svg.ShowLength
) -> Picture:
    sides = [side for side in (party, foes) if side.column.ranks]
    taken = max(sum(float(x.floor) for x in rank) for s in sides for rank in s.column.ranks)
    # In a great hall, empty floor would shrink the fighters to dots.
    cropped = width > 2 * max(taken, space.STANDARD_HALL)
    breadth = taken if cropped else float(width)
    gap = float(gaps[0]) if gaps else 0.0
    length = sum(party.depths) + gap + sum(foes.depths)
    scale = min((svg.WIDTH - 2 * _MARGIN) / length, _MOST_BREADTH / breadth, _MOST_SCALE)
    front = (svg.WIDTH - length * scale) / 2 + sum(party.depths) * scale
    bottom, right = _TOP + breadth * scale, svg.WIDTH - _MARGIN

    ours = list(_tokens(party, front, -1, scale))
    theirs = list(_tokens(foes, front + gap * scale, 1, scale))
    shapes: list[Child] = [
        svg.centred(svg.WIDTH / 2, 14, f"{show(width)} wide"),
        svg.line(0, _TOP - 3, svg.WIDTH, _TOP - 3, "wall"),
        svg.line(0, bottom + 3, svg.WIDTH, bottom + 3, "faint" if cropped else "wall"),
        list(_circles(party, ours, "you")),
        list(_circles(foes, theirs, "them")),
    ]
    if scale >= _LEAST_WITH_ARROWS:
        shapes += _strikes(party, ours, -1, front + gap * scale)
        shapes += _strikes(foes, theirs, 1, front)
    description = [f"Plan to scale of a passage {show(width)} wide."]
    if cropped:
        description.append("Its empty part is left out.")
    y = bottom + 20
    if gaps:
        apart = f"{' to '.join(map(show, gaps))} apart"
        description.append(f"The front ranks are {apart}.")
        shapes.append(svg.centred(front + gap * scale / 2, y, apart))
        y += 18
    for side, x, anchor, title, colour in (
        (party, _MARGIN, "start", "Party →", "you"),
        (foes, right, "end", "← Foes", "them"),
    ):
        if side.column.ranks:
            shapes.append(svg.text(x, 14, title, anchor, f"{colour} strong"))
            description += _described(side)
        if behind := side.column.ranks[_MOST_RANKS:]:
            shapes.append(svg.text(x, y, words.counted(len(behind), "more rank"), anchor))
    if any(len(side.column.ranks) > _MOST_RANKS for side in sides):
        y += 18
    if any(side.marked(False) or side.marked(None) for side in sides):
        used = (look for mark, look in _MARKS.items() if any(s.marked(mark) for s in sides))
        shapes.append(svg.legend(y, used))
    return svg.picture(y + 6, " ".join(description), shapes)


def _verdict(side: _Side) -> Iterator[str]:
    if side.strikers:
        standing = sum(map(len, side.column.ranks))
        yield f"{side.title}: {len(side.marked(True))} of {standing} can strike."
    elif side.column.ranks:
        yield f"{side.title}: {ranks_in_words(side.column.formation.head_counts)}."


def _gaps(party: Column, foes: Column) -> list[Fraction]:
    """Gives the least and the most distance between the front ranks."""
    pairs = product(party.front, foes.front)
    gaps = [space.fighting_distance(a.given[WEAPON], b.given[WEAPON]) for a, b in pairs]
    return sorted({min(gaps), max(gaps)})


def _facing(side: _Side, enemies: Column) -> _Side:
    column, nearest = side.column, enemies.nearest
    passed = {
        me.key: {ally.key for ally in column.allies_passed(me, nearest)} for me in column.in_rank(2)
    }
    return side._replace(strikers=column.strikers(enemies), passed=passed)


def standoff(width: Fraction, party: Column, foes: Column, show: svg.ShowLength) -> Overview:
    ours, theirs = _Side("Party", party, (), {}), _Side("Foes", foes, (), {})
    gaps: list[Fraction] = []
    asking: Sequence[Cell] = ()
    if party.ranks and foes.ranks:
        try:
            ours, theirs, gaps = _facing(ours, foes), _facing(theirs, party), _gaps(party, foes)
        except UnknownError as unknown:
            asking = [Cell("Who can strike", "", ask=unknown.ask)]
    sentences = [*_verdict(ours), *_verdict(theirs)]
    if wide := [*party.too_wide, *foes.too_wide]:
        sentences.append(f"Too wide for {show(width)}: {named(wide)}.")
    # The plan is to scale, so it too needs the weapons, which set the gap between the sides.
    if asking or not (party.ranks or foes.ranks):
        return Overview(" ".join(sentences), cells=asking)
    return Overview(" ".join(sentences), [_plan(width, ours, theirs, gaps, show)])
