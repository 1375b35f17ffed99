"""A hunter against a thug and then an ogre, for Clash's page. The ruleset gives no dice."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.kit import Round, Shown, Who, words
from calculators.rulesets.clash.scenes import first_strike_view
from rules_py import clash
from rules_py.clash import Fighter, Position

SPEAR = Fighter(2, speed=3)
FIST = Fighter(Fraction(7, 10), unarmed=True, speed=SPEAR.speed)
THUG = Fighter(Fraction(1, 2), speed=2)
OGRE = Fighter(Fraction(3, 2), size=4, speed=1)


def _round(hunter: Fighter, name: str, foe: Fighter, position: Position, text: str) -> Round:
    strike = clash.first_strike(hunter, foe, position)
    you, them = Who("Hunter"), Who(name, is_you=False)
    picture = first_strike_view(you, hunter, them, foe, position, strike, words.metres)
    first, second = (hunter, foe) if strike.first == "a" else (foe, hunter)
    leader = "The hunter" if strike.first == "a" else f"The {name.lower()}"
    if strike.advantage:
        figure = words.metres(first.reach)
        gains = (
            f"{clash.ADVANTAGE} advantage and {words.counted(clash.FREE_ACTIONS, 'free action')}"
        )
        outcome = f"against {words.metres(second.reach)}. {leader} is first, with {gains}."
    else:
        figure, outcome = str(first.speed), f"in speed, against {second.speed}. {leader} is first."
    return Round(picture, [Shown("you" if strike.first == "a" else "them", figure, outcome)], text)


def rounds() -> Iterator[Round]:
    yield _round(
        SPEAR,
        "Thug",
        THUG,
        "apart",
        "A thug with a knife meets a hunter with a spear. "
        "While they are [apart](#apart), the longer reach leads.",
    )
    yield _round(
        SPEAR,
        "Thug",
        THUG,
        "close",
        "The thug gets in; the ruleset does not say how. "
        "[Up close](#up-close) the shorter reach leads, round after round.",
    )
    yield _round(
        FIST,
        "Thug",
        THUG,
        "close",
        "The hunter punches instead. Nobody has the advantage up close "
        "against someone unarmed, so [speed decides](#order).",
    )
    gain = words.metres(clash.size_bonus(OGRE.size))
    yield _round(
        SPEAR,
        "Ogre",
        OGRE,
        "apart",
        f"An ogre arrives. His spear is only {words.metres(words.as_written(OGRE.length))}, "
        f"but a [size](#size) of {OGRE.size} adds {gain}.",
    )
