"""Both sides facing in the passage: a scale plan, and who can strike."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from calculators.kit import Cell, Child, Overview, Picture, UnknownError, svg, words
from calculators.rulesets.space.column import Column, Member
from calculators.rulesets.space.fighter import WEAPON, ranks_in_words
from rules_py import space

_TOP, _MARGIN, _MOST_BREADTH, _MOST_SCALE = 26, 4, 190, 26
_MOST_RANKS, _MOST_LISTED = 6, 6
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

    def marked(self, mark: bool | None) -> list[Member]:
        ranks = zip(self.column.ranks, self.strikers, strict=False)
        return [x for rank in ranks for x, own in zip(*rank, strict=True) if own is mark]

    @property
    def depths(self) -> list[float]:
        """Of the ranks that are drawn."""
        return [max(float(x.floor) for x in rank) for rank in self.column.ranks[:_MOST_RANKS]]


def _named(members: Iterable[Member]) -> str:
    """Repeats are counted: "Bran and Goblin ×5"."""
    alike: dict[int, list[Member]] = {}
    for member in members:
        alike.setdefault(member.entry.key, []).append(member)
    names = (f"{x.entry.name} ×{len(more) + 1}" if more else x.name for x, *more in alike.values())
    return words.listing(names, most=_MOST_LISTED)


def _tag(member: Member, size: float) -> str:
    """As much of a name as fits in its circle."""
    letters = int((size - 3) / svg.LETTER_WIDTH)
    if len(member.name) <= letters:
        return member.name
    if member.entry.strength == 1:
        return member.name[:letters]
    tags = (f"{member.name[0]}{member.number}", str(member.number))
    return next((tag for tag in tags if len(tag) <= letters), "")


def _circles(side: _Side, front: float, way: int, scale: float) -> Iterator[Child]:
    """Each rank stands against the upper wall, and `way` leads to the rear."""
    colour = "them" if way > 0 else "you"
    for place, depth in enumerate(side.depths):
        y = float(_TOP)
        for at, member in enumerate(side.column.ranks[place]):
            radius = float(member.floor) * scale / 2
            style, _ = _MARKS[side.strikers[place][at] if side.strikers else False]
            x = front + way * radius
            yield svg.circle(x, y + radius, radius, f"{style} {colour}")
            if tag := _tag(member, 2 * radius):
                yield svg.text(
                    x, y + radius + 5, tag, style="paper" if style == "token" else colour
                )
            y += 2 * radius
        front += way * depth * scale


def _described(side: _Side) -> Iterator[str]:
    yield f"{side.title}: {ranks_in_words(side.column.formation.head_counts)}."
    if len(side.column.ranks) > _MOST_RANKS:
        yield f"The first {_MOST_RANKS} are drawn."
    for mark, (_, label) in _MARKS.items():
        if members := side.marked(mark):
            yield f"{label}: {_named(members)}."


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

    shapes: list[Child] = [
        svg.centred(svg.WIDTH / 2, 14, f"{show(width)} wide"),
        svg.line(0, _TOP - 3, svg.WIDTH, _TOP - 3, "wall"),
        svg.line(0, bottom + 3, svg.WIDTH, bottom + 3, "faint" if cropped else "wall"),
        list(_circles(party, front, -1, scale)),
        list(_circles(foes, front + gap * scale, 1, scale)),
    ]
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
    if gaps:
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
    """The least and the most distance between the front ranks."""
    pairs = product(party.front, foes.front)
    gaps = [space.fighting_distance(a.given[WEAPON], b.given[WEAPON]) for a, b in pairs]
    return sorted({min(gaps), max(gaps)})


def standoff(width: Fraction, party: Column, foes: Column, show: svg.ShowLength) -> Overview:
    ours, theirs = _Side("Party", party, ()), _Side("Foes", foes, ())
    gaps: list[Fraction] = []
    asking: Sequence[Cell] = ()
    if party.ranks and foes.ranks:
        try:
            strikers, gaps = (party.strikers(foes), foes.strikers(party)), _gaps(party, foes)
            ours, theirs = _Side("Party", party, strikers[0]), _Side("Foes", foes, strikers[1])
        except UnknownError as unknown:
            asking = [Cell("Who can strike", "", ask=unknown.ask)]
    sentences = [*_verdict(ours), *_verdict(theirs)]
    if wide := [*party.too_wide, *foes.too_wide]:
        sentences.append(f"Too wide for {show(width)}: {_named(wide)}.")
    # The plan is to scale, so it too needs the weapons, which set the gap between the sides.
    if asking or not (party.ranks or foes.ranks):
        return Overview(" ".join(sentences), cells=asking)
    return Overview(" ".join(sentences), [_plan(width, ours, theirs, gaps, show)])
