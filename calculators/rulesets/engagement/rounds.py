"""You with a halberd against a raider with a sword, for Engagement's page."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.kit import Picture, Round, Shown, Who, words
from calculators.rulesets.engagement.pictures import bands_picture, shove_view
from rules_py import engagement
from rules_py.engagement import AVERAGE_STAT, CLOSE_EDGE, REACH_EDGE, SHOVE_DIE

HALBERD = engagement.ARCHETYPES["martial-two-handed"].modifiers
SWORD = engagement.ARCHETYPES["martial-one-handed"].modifiers
YOURS = engagement.shove_force(AVERAGE_STAT, HALBERD, "reach")
THEIRS = engagement.shove_force(AVERAGE_STAT, SWORD, "close")
BEYOND = Fraction(REACH_EDGE + CLOSE_EDGE)
AT_REACH = Fraction(CLOSE_EDGE + REACH_EDGE + 1, 2)
AT_CLOSE = Fraction(CLOSE_EDGE + 1, 2)


def _move(start: Fraction, end: Fraction) -> tuple[Picture, Shown]:
    attacks = engagement.free_attacks("reach", start, end)
    picture = bands_picture("reach", [start, end], attacks, words.feet, kind="halberd")
    edges = words.listing(words.feet(attack.edge) for attack in attacks)
    return picture, Shown("you", len(attacks), f"free attack for you, as he crosses {edges}.")


def _modifiers(distance: Fraction) -> Shown:
    finesse, agility, force = map(words.signed, engagement.modifiers_at(HALBERD, "reach", distance))
    return Shown("you", finesse, f"Finesse from your halberd, {agility} Agility and {force} Force.")


def _shove(your_die: int, their_die: int) -> tuple[list[Shown], bool]:
    yours, theirs = YOURS + your_die, THEIRS + their_die
    dice = [
        Shown("you", your_die, f"on your d{SHOVE_DIE}, + Force {YOURS}, makes {yours}."),
        Shown("them", their_die, f"on his, + Force {THEIRS}, makes {theirs}."),
    ]
    return dice, engagement.shove_wins(yours, theirs)


def rounds() -> Iterator[Round]:
    picture, attack = _move(BEYOND, AT_REACH)
    text = (
        "You stand still with a halberd, and a raider runs into your [Reach](#bands). "
        "Moving into your range gives you a [free attack](#free-attacks)."
    )
    yield Round(picture, [attack, _modifiers(AT_REACH)], text)

    picture, attack = _move(AT_REACH, AT_CLOSE)
    text = (
        "He presses on, out of your range and so past another free attack. "
        "But at [Close](#bands) your halberd loses its Finesse and Force."
    )
    yield Round(picture, [attack, _modifiers(AT_CLOSE)], text)

    chance = engagement.shove(YOURS, THEIRS).chance
    held = shove_view(Who(), Who(is_you=False), chance)
    moved = bands_picture("reach", [AT_CLOSE, AT_REACH], (), words.feet, kind="halberd")
    outcomes = {
        True: "He goes back to Reach, and your halberd has its modifiers again.",
        False: "It fails, so your turn ends and he has a free attack.",
    }
    tries = (
        ("Before anything else, you [shove](#shove) him.", 1 + SHOVE_DIE // 2, SHOVE_DIE // 2),
        ("You [shove](#shove) again.", SHOVE_DIE, 1),
    )
    for text, your_die, their_die in tries:
        dice, wins = _shove(your_die, their_die)
        yield Round(moved if wins else held, dice, f"{text} {outcomes[wins]}")
