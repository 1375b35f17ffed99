"""Side views, to scale: standing apart, striking past an ally, and striking up and down."""

from fractions import Fraction
from math import sqrt

from calculators.kit import Child, Picture, Who, people, svg
from rules_py.space import Headroom, SecondRank

_USUAL_HEIGHT = 6  # For those whose height is not asked.
_YOU, _ALLY, _THEM = Who(), Who("Ally"), Who(is_you=False)
_LINE, _TOP, _DEPTH, _LEDGE, _LABELS = 17, 10, 156, 116, 164


def distance_view(
    weapon: Fraction,
    enemy_weapon: Fraction,
    gap: Fraction,
    show: svg.ShowLength,
    you: Who = _YOU,
    them: Who = _THEM,
) -> Picture:
    scene = people.Scene(
        people.Fighter("you", 0, _USUAL_HEIGHT, float(weapon)),
        people.Fighter("them", float(gap), _USUAL_HEIGHT, float(enemy_weapon)),
    )
    description = (
        f"Side view, to scale along the floor: weapons of {show(weapon)} and "
        f"{show(enemy_weapon)}, across a gap of {show(gap)}."
    )
    below = people.captions(f"{you.tag}: {show(weapon)}", f"{them.tag}: {show(enemy_weapon)}")
    return scene.picture(description, scene.zone(0, float(gap), f"{show(gap)} apart"), over=below)


def second_rank_view(
    weapon: Fraction,
    ally_space: Fraction,
    rank: SecondRank,
    show: svg.ShowLength,
    front_weapons: tuple[Fraction, Fraction] = (Fraction(0), Fraction(0)),
    names: tuple[Who, Who, Who] = (_YOU, _ALLY, _THEM),
) -> Picture:
    space, needed = float(ally_space), float(rank.needed)
    # The ally is drawn to suit the floor that they fill.
    ally_height = min(max(1.8 * space, 3.5), _USUAL_HEIGHT * 2)
    fighters = (
        people.Fighter("you", 0, _USUAL_HEIGHT, float(weapon)),
        people.Fighter("ally", space, ally_height, float(front_weapons[0])),
        people.Fighter("them", needed, _USUAL_HEIGHT, float(front_weapons[1])),
    )
    scene = people.Scene(*fighters)
    outcome = "reaches" if rank.reaches else f"is {show(rank.needed - weapon)} short"
    description = (
        f"Side view, to scale along the floor: the ally fills {show(ally_space)}, then a gap of "
        f"{show(rank.gap)} to the enemy. The weapon, {show(weapon)} long, {outcome}."
    )
    tags = (
        (scene.x(x.at - x.facing * x.height / 4), who.tag, f"{side} strong")
        for x, who, side in zip(fighters, names, ("you", "you", "them"), strict=True)
    )
    floor = svg.row(
        people.FLOOR + 22,
        (scene.x(space / 2), f"ally {show(ally_space)}", ""),
        (scene.x((space + needed) / 2), f"gap {show(rank.gap)}", ""),
    )
    ticks = (svg.segment(x, 19, x, people.FLOOR + 7) for x in map(scene.x, (0, space, needed)))
    zone = svg.rect(scene.x(0), 19, needed * scene.scale, people.FLOOR - 19, "tint")
    return scene.picture(
        description, zone, svg.path(ticks, "faint"), over=(svg.row(13, *tags), floor)
    )


def _strikers(height: Fraction, room: Headroom, floor: float, scale: float) -> Child:
    """Draws one striking up from the top of their space, and a paler one down from the ledge."""
    tall, length = max(float(height) * scale, 14), float(room.below) * scale
    kind = people.kind_by_length(length, tall)
    stands, kneels = _LEDGE - 82, _LEDGE + 6 - people.hand_of("down", tall)[0]
    shapes: list[Child] = [people.person(kneels, floor, tall, "you ghost", pose="down")]
    if length:
        shapes += [people.weapon((_LEDGE + 6, floor), (_LEDGE + 6, floor + length), kind, tall)]
    rise = float(room.overhead - room.vertical_space) * scale
    if rise > 0:
        # Under a ceiling, it leans.
        x, y = (
            stands + people.hand_of("raised", tall)[0],
            floor - float(room.vertical_space) * scale,
        )
        lean = min(sqrt(max(length**2 - rise**2, 0)), _LEDGE)
        shapes += [
            svg.line(x, y, x, floor - people.hand_of("raised", tall)[1], "wall"),
            people.weapon((x, y), (x + lean, y - rise), kind, tall),
        ]
    return shapes, people.person(stands, floor, tall, "you", pose="raised" if rise > 0 else "guard")


def headroom_view(
    height: Fraction,
    room: Headroom,
    ceiling: Fraction | None,
    target: Fraction | None,
    show: svg.ShowLength,
    you: Who = _YOU,
) -> Picture:
    levels = [
        (room.overhead, f"Strikes up {show(room.overhead)}", "dashed you"),
        (room.vertical_space, f"Needs {show(room.vertical_space)}", "faint"),
        (height, f"{you.tag}: {show(height)}", "faint"),
        (-room.below, f"Strikes down {show(room.below)}", "dashed you"),
    ]
    if ceiling is not None:
        levels.append((ceiling, f"Ceiling {show(ceiling)}", "wall"))
    if target is not None:
        label = f"Target {show(-target)} down" if target < 0 else f"Target {show(target)}"
        levels.append((target, label, "mark-line them"))
    # At one height, the ceiling is listed first.
    levels.sort(key=lambda level: (level[0], level[2] == "wall"), reverse=True)
    # A far ceiling or target would shrink the fighter to a dot, so it stops at the picture's edge.
    top = min(levels[0][0], room.vertical_space + room.below + height)
    bottom = max(levels[-1][0], -room.below - height)
    scale = _DEPTH / float(top - bottom)

    def y(level: Fraction) -> float:
        return _TOP + float(top - min(max(level, bottom), top)) * scale

    floor, label_y = y(Fraction(0)), _TOP - float(_LINE)
    shapes: list[Child] = [
        svg.rect(0, y(room.vertical_space), _LEDGE, floor - y(room.vertical_space), "tint"),
        svg.rect(0, floor, _LEDGE, _TOP + _DEPTH + 6 - floor, "soft"),
        svg.line(0, floor, _LEDGE, floor, "floor"),
    ]
    for place, (level, label, style) in enumerate(levels, 1):
        later = len(levels) - place
        # Close levels must not overprint.
        label_y = min(max(y(level), label_y + _LINE), _TOP + _DEPTH - later * _LINE)
        far = ""
        if level > top:
            far = " ↑"
        elif level < bottom:
            far = " ↓"
        caption = svg.fitted(label + far, svg.WIDTH - _LABELS)
        colour = style.partition(" ")[2]
        shapes += [
            svg.line(0 if level > 0 else _LEDGE, y(level), _LABELS - 18, y(level), style),
            svg.line(_LABELS - 18, y(level), _LABELS - 4, label_y, "faint"),
            svg.text(_LABELS, label_y + 5, caption, "start", colour and f"{colour} strong"),
        ]
    description = f"Side view to scale, from the top. {'. '.join(x[1] for x in levels)}."
    return svg.picture(
        2 * _TOP + _DEPTH, description, shapes, _strikers(height, room, floor, scale)
    )
