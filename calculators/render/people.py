"""People seen from the side, and their weapons. Blue is you or the party, and red is them.

A `Scene` stands fighters along a floor, to one scale. `person` and `weapon` are for other views.
"""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, radians, sin, tan
from typing import Literal, NamedTuple

from calculators.render import svg
from calculators.render.markup import Child, Html, el

Side = Literal["you", "ally", "them"]
Pose = Literal["guard", "limb", "push", "raised", "down", "high", "overhead"]
Kind = Literal["blade", "spear", "halberd", "axe", "club", "staff", "flail", "whip", "limb"]

HEIGHT, FLOOR, TALLEST = 150, 120, 102
_SMALLEST, _ROOM = 14, 300
_BACK_FOOT = 0.34  # How far it lies behind the hips, as a share of the height.
FRONT = 0.22
"""How far a body comes ahead of its hips, as a share of the height."""
_CLEARANCE = 0.06  # Over a head, as a share of the height.
_LONGEST_TILTED = 0.75  # As a share of the height. A longer weapon is lifted level.
_AXE_HEAD = 0.22  # The room that it needs under the haft, as a share of the height.
_TILTS = range(5, 95, 5)


class _Body(NamedTuple):
    """100 high and facing right, from the floor under the hips."""

    hand: tuple[int, int]
    arms: str
    head: str = "M7-90h0"
    trunk: str = "M3-70-2-48"
    legs: str = "M-29-5-17-26-4-45M0-45 16-29 15-5"


_POSES: dict[Pose, _Body] = {
    "guard": _Body((30, -59), "M-17-54-15-67 0-73M6-72 15-61 30-59"),
    "limb": _Body((7, -71), "M-17-54-15-67 0-73"),
    "high": _Body((30, -110), "M-17-54-15-67 0-73M6-72 24-87 30-110"),
    "overhead": _Body((30, -110), "M-16-110-16-88-1-73M6-72 24-87 30-110"),
    "push": _Body((42, -70), "M40-78 24-70 10-72M10-68 25-61 42-66", "M18-88h0", "M10-69-2-48"),
    "raised": _Body(
        (13, -118),
        "M-15-52-14-65-3-73M5-73 14-94 13-118",
        "M-1-90h0",
        "M0-70 0-48",
        "M-13-5-9-26-3-45M3-45 10-27 11-5",
    ),
    "down": _Body(
        (40, -12),
        "M4-25 6-37 17-45M23-43 34-29 40-12",
        "M35-58h0",
        "M20-44-1-31",
        "M-30-5-8-5-4-29M-1-29 19-23 15-5",
    ),
}


def hand_of(pose: Pose, height: float) -> tuple[float, float]:
    """Gives how far the hand is ahead of the hips, and above the floor."""
    ahead, up = _POSES[pose].hand
    return ahead * height / 100, -up * height / 100


def person(
    x: float, floor: float, height: float, style: str, facing: int = 1, pose: Pose = "guard"
) -> Html:
    """Draws a person with hips over `x`. The style is a `Side`, with `ghost` for a faint one."""
    body, size = _POSES[pose], height / 100
    strokes = ((body.head, 20), (body.trunk, 16), (body.legs, 10), (body.arms, 7))
    return el(
        "g",
        (el("path", d=line, stroke_width=width) for line, width in strokes),
        class_=f"person {style}",
        transform=f"translate({x:.1f} {floor:.1f})scale({facing * size:.3g} {size:.3g})",
    )


# Each is drawn back from its tip, at the size that suits a person 100 high.
_POINT = "M0 0-14-2.5v5z"
_HEADS: dict[Kind, str] = {
    "spear": _POINT,
    "halberd": f"{_POINT}M-21 0q0-5 4-8q-9-6-19 0q9 1 9 8l-2 8z",
    "axe": "M-5-3h-4V4Q-9 8-14 8H-20Q-16 16-3 15L-5 5z",
    "club": "M-3-3a3 3 0 0 1 0 6L-22 0z",
    "flail": "M0 0q3 7-2 13a4 4 0 1 0 .1 0",
}
_BUTTS: dict[Kind, int] = {"spear": 62, "halberd": 62, "staff": 36, "limb": 0}


def weapon(
    grip: tuple[float, float], tip: tuple[float, float], kind: Kind, height: float, style: str = ""
) -> Html:
    """Draws a weapon from `grip` to `tip`. The wielder's `height` sets how stout it is."""
    size = max(height / 100, 0.4)
    across, down = tip[0] - grip[0], tip[1] - grip[1]
    length = round(hypot(across, down) / size, 1)
    butt = _BUTTS.get(kind, 7)
    outline = f"M0 0H{-length - butt:g}{_HEADS.get(kind, '')}"
    if kind == "blade":
        guard = min(5 - length, 0)
        outline += f"M{guard:g}-6v12m0-7.8L{guard / 4:g}-1.5 0 0 {guard / 4:g} 1.5 {guard:g} 1.8z"
    elif kind == "whip":
        outline += "M0 0c14-12 14 8 4 16s-4 14 6 16c-10-2-16-8-6-16S14-12 0 0"
    facing = -1 if across < 0 else 1
    turn = degrees(atan2(down * facing, abs(across)))
    place = f"translate({tip[0]:.1f} {tip[1]:.1f})rotate({turn:.1f})"
    return el(
        "path",
        d=outline,
        class_=f"weapon {kind} {style}".strip(),
        transform=f"{place}scale({facing * size:.3g} {size:.3g})",
    )


class Fighter(NamedTuple):
    """Give every length in one unit, whichever it is."""

    side: Side
    at: float
    """Where the hand is along the floor, which is where the weapon's length starts."""
    height: float
    length: float = 0
    kind: Kind | None = None
    """If not given, a blade if it is short and a spear if it is long."""
    pose: Pose = "guard"
    ghost: bool = False

    @property
    def facing(self) -> int:
        return -1 if self.side == "them" else 1

    @property
    def stance(self) -> Pose:
        return "limb" if self.kind == "limb" and self.length else self.pose

    @property
    def weapon_kind(self) -> Kind:
        return self.kind or kind_by_length(self.length, self.height)

    @property
    def hips(self) -> float:
        return self.at - self.facing * hand_of(self.stance, self.height)[0]

    def drawn(self, hand: float, scale: float) -> "Fighter":
        """Scales this fighter into a picture's units."""
        height = max(self.height * scale, _SMALLEST)
        return self._replace(
            at=hand, height=height, length=self.length * scale, kind=self.weapon_kind
        )

    @property
    def ends(self) -> tuple[float, float]:
        """Gives where the back foot and the weapon's tip are along the floor."""
        behind = hand_of(self.stance, self.height)[0] + _BACK_FOOT * self.height
        return self.at - self.facing * behind, self.at + self.facing * self.length


def kind_by_length(length: float, height: float) -> Kind:
    return "blade" if length < 0.8 * height else "spear"


class _Hold(NamedTuple):
    pose: Pose
    tilt: float = 0
    """Upwards, in degrees."""

    def top(self, fighter: Fighter) -> float:
        return hand_of(self.pose, fighter.height)[1] + fighter.length * sin(radians(self.tilt))

    def strikes(self, fighter: Fighter, other: Fighter) -> bool:
        """Tells whether a weapon that is held this way would be drawn through the other."""
        ahead, tilt = (other.hips - fighter.at) * fighter.facing, radians(self.tilt)
        near, far = ahead - FRONT * other.height, ahead + FRONT * other.height
        head = _AXE_HEAD * fighter.height if fighter.kind == "axe" else 0
        if far < 0 or fighter.length * cos(tilt) + head * sin(tilt) <= near:
            return False
        # A weapon never dips, so it is lowest where it first comes to the other's body.
        there = hand_of(self.pose, fighter.height)[1] + max(near, 0) * tan(tilt)
        return there < other.height * (1 + _CLEARANCE)


def _hold(fighter: Fighter, others: Sequence[Fighter]) -> _Hold:
    """Finds the plainest way to hold a weapon that takes it through nobody."""
    level = _Hold(fighter.stance)
    in_the_way = [x for x in others if fighter.length and level.strikes(fighter, x)]
    if not in_the_way:
        return level
    holds = [_Hold(fighter.stance, tilt) for tilt in _TILTS]
    is_short = fighter.length < _LONGEST_TILTED * fighter.height
    past_a_friend = any(x.facing == fighter.facing for x in in_the_way)
    if fighter.kind != "limb":
        pose: Pose = "overhead" if fighter.weapon_kind in _BUTTS else "high"
        # Two that are lifted against each other cross, or they would look like one.
        crosses = any(
            x.length >= _LONGEST_TILTED * x.height and _Hold(x.stance).strikes(x, fighter)
            for x in in_the_way
        )
        lifted = [_Hold(pose, tilt) for tilt in (_TILTS[1:] if crosses else (0, *_TILTS))]
        # Held level, it still shows how far it reaches.
        holds = holds + lifted if is_short and not past_a_friend else [lifted[0], *holds, *lifted]
    clear = (hold for hold in holds if not any(hold.strikes(fighter, x) for x in others))
    return next(clear, holds[-1])


def armed(
    fighter: Fighter, hand: float, scale: float, rise: float = 0, among: Sequence[Fighter] = ()
) -> tuple[Child, Html]:
    """Draws weapon and body, with the hand at `hand`. `rise` lifts the tip clear of another.

    The weapon keeps clear of those that it is `among`, who are in the picture's units.
    """
    me = fighter.drawn(hand, scale)
    hold, kind = _hold(me, among), me.weapon_kind
    style = f"{me.side} ghost" if me.ghost else me.side
    body = person(me.hips, FLOOR, me.height, style, me.facing, hold.pose)
    if not me.length:
        return None, body
    grip = hand, FLOOR - hand_of(hold.pose, me.height)[1]
    lift = min(rise, me.length / 8) if hold == _Hold(me.stance) else 0
    tip = hand + me.facing * me.length * cos(radians(hold.tilt)), FLOOR - hold.top(me) - lift
    return weapon(grip, tip, kind, me.height, style if kind == "limb" else ""), body


def _all_except(fighters: Sequence[Fighter], place: int) -> list[Fighter]:
    return [*fighters[:place], *fighters[place + 1 :]]


class Scene:
    """Fighters on one floor, as large as will fit. Its height never changes."""

    def __init__(self, *fighters: Fighter) -> None:
        self.fighters = fighters
        ends = [end for fighter in fighters for end in fighter.ends]
        tallest = max(fighter.height for fighter in fighters)
        highest = max(
            _hold(x, _all_except(fighters, place)).top(x) + 2 * _CLEARANCE * x.height
            for place, x in enumerate(fighters)
        )
        self._is_lifted = highest > tallest
        self.scale = min(_ROOM / (max(ends) - min(ends)), TALLEST / max(tallest, highest))
        self._origin = (svg.WIDTH - (max(ends) + min(ends)) * self.scale) / 2

    def x(self, at: float) -> float:
        """Turns a place along the floor into the picture's units."""
        return self._origin + at * self.scale

    def zone(self, start: float, end: float, label: str = "", style: str = "tint") -> Child:
        """Marks a stretch of floor. A label that does not fit inside goes overhead."""
        left, right = sorted((self.x(start), self.x(end)))
        inside = svg.width_of(label) + 8 < right - left and not self._is_lifted
        top = 6 if inside else 19
        patch = el("rect", x=left, y=top, width=right - left, height=FLOOR - top, class_=style)
        return patch, svg.row(24 if inside else 13, ((left + right) / 2, label, "quiet"))

    def picture(self, description: str, *behind: Child, over: Child = None) -> svg.Picture:
        longest = max(self.fighters, key=lambda fighter: (fighter.length, -fighter.facing))
        rise = 14 if sum(bool(fighter.length) for fighter in self.fighters) > 1 else 0
        placed = [x.drawn(self.x(x.at), self.scale) for x in self.fighters]
        drawn = (
            armed(
                x, self.x(x.at), self.scale, rise if x is longest else 0, _all_except(placed, place)
            )
            for place, x in enumerate(self.fighters)
        )
        # Weapons go first, so that a hand closes over its own.
        weapons, bodies = zip(*drawn, strict=True)
        return svg.picture(HEIGHT, description, behind, floor(), weapons, bodies, over)


def floor() -> Html:
    return svg.line(0, FLOOR, svg.WIDTH, FLOOR, "floor")


def captions(yours: str, theirs: str, y: float = FLOOR + 22) -> Child:
    """Writes a caption under each side's feet, in its colour."""
    return svg.row(y, (0, yours, "you strong"), (svg.WIDTH, theirs, "them strong"))
