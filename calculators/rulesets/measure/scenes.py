"""Two fighters from the side. Measure has no lengths, so a weapon is drawn by its grade."""

from calculators.kit import Child, Picture, Who, people, svg, words
from rules_py import measure
from rules_py.measure import AS_WRITTEN, Numbers, Position, Weapon

# A fighter's height, and the gap between two who are inside, in the same made-up unit as `_length`.
_HEIGHT, _INSIDE = 100, 26
# By a word in the weapon's name. None is a bare hand.
_KINDS: dict[str, people.Kind | None] = {
    **dict.fromkeys(("unarmed", "cestus", "garrote")),
    **dict.fromkeys(("improvised", "club"), "club"),
    **dict.fromkeys(("dagger", "sword", "rapier", "great"), "blade"),
    **dict.fromkeys(("spear", "pike", "lance", "mancatcher"), "spear"),
    "polearm": "halberd",
    "axe": "axe",
    "flail": "flail",
    "staff": "staff",
    "whip": "whip",
}


def _length(weapon: Weapon) -> float:
    """Gives a length that only has to look right. It grows fastest among the long weapons."""
    share = weapon.grade / measure.GRADES[-1]
    return 16 + 60 * share + 88 * share**3


def _fighter(side: people.Side, at: float, weapon: Weapon) -> people.Fighter:
    kinds = [_KINDS[word] for word in weapon.name.split() if word in _KINDS]
    is_bare_hand = kinds == [None]
    length = 0 if is_bare_hand else _length(weapon)
    return people.Fighter(side, at, _HEIGHT, length, kinds[0] if kinds else None)


def facing(
    mine: Weapon,
    theirs: Weapon,
    position: Position,
    description: str,
    below: Child,
    move: str = "",
    zone: str = "",
) -> Picture:
    """Draws the pair. `move` labels an arrow that takes you in, and `zone` the ground between."""
    longer = max(mine, theirs, key=lambda weapon: weapon.grade)
    gap = _INSIDE if position == "inside" else max(_length(longer) + 4, _INSIDE + 14)
    scene = people.Scene(_fighter("you", 0, mine), _fighter("them", gap, theirs))
    name = longer.name.split("handed ")[-1]  # A two-handed spear is just "the spear" here.
    label = f"inside the {name}" if position == "inside" else f"the {name}’s reach"
    if mine.grade == theirs.grade:
        label = "equal length"
    y = people.FLOOR - 14
    arrow = svg.arrow(scene.x(4), y, scene.x(gap - 6), y, "you")
    caption = svg.text(scene.x(gap / 2), y - 9, move, style="you strong")
    step_in = (arrow, caption if svg.width_of(move) < gap else None)
    return scene.picture(
        description, scene.zone(0, gap, zone or label), over=(below, step_in if move else None)
    )


def effect(
    weapon: Weapon, against: Weapon, position: Position, numbers: Numbers = AS_WRITTEN
) -> str:
    """Says what length does to a blow."""
    if modifier := measure.length_modifier(weapon, against, position, numbers=numbers):
        return f"{words.signed(modifier)} to hit"
    die = measure.damage_die(weapon, against, position, numbers=numbers)
    return "no penalty" if die == weapon.die else f"only d{die}"


def _holding(who: Who, weapon: Weapon) -> str:
    return who.title if who.title.lower() == weapon.name else f"{who.title}, {weapon.name}"


def exchange(
    you: Who,
    mine: Weapon,
    them: Who,
    theirs: Weapon,
    position: Position,
    numbers: Numbers = AS_WRITTEN,
) -> Picture:
    yours, others = effect(mine, theirs, position, numbers), effect(theirs, mine, position, numbers)
    description = (
        f"{'Inside' if position == 'inside' else 'At measure'}, with weapons drawn by grade. "
        f"{_holding(you, mine)}: {yours}. {_holding(them, theirs)}: {others}."
    )
    below = people.captions(f"{you.tag}: {yours}", f"{them.tag}: {others}")
    return facing(mine, theirs, position, description, below)
