"""What a weapon field takes beside the listed keys, and what the working says of it."""

import re
from functools import cache
from itertools import chain
from typing import NamedTuple

from calculators.kit import Step, words
from rules_py import measure

_ONE_HANDED = ("dagger", "arming-sword", "hand-axe", "rapier")
_TWO_HANDED = ("war-flail", "staff", "great-weapon", "polearm", "pike")
_TOO_BROAD = {
    "sword": ["short sword", "arming sword", "long sword", "rapier", "two-handed sword"],
    "sword 1H": ["short sword", "arming sword", "long sword 1H", "rapier"],
    "axe": ["hand axe", "battle axe", "great axe"],
    "axe 1H": ["hand axe", "battle axe 1H"],
    "axe 2H": ["battle axe 2H", "great axe"],
}
_NATURAL = r"\b(?:teeth|tooth|(?:claw|bite|fang|talon|jaw|tusk|beak)s?)\W*$"

_FAMILIAR = ("flail", "glaive", "greatsword", "halberd", "knife", "quarterstaff")
OFFERED = sorted(map(words.capital, chain(_FAMILIAR, *measure.GAME_NAMES.values())))
"""The menu's other names. The rest are read when they are typed, pasted or in a link."""
SHORTENED = {"Two-handed sword": "Two-hander"}


class _Named(NamedTuple):
    name: str
    """Without a grip."""
    key: str


@cache
def _kinds() -> dict[str, str]:
    """Gives the kind of weapon that each name stands for."""
    own = {kind.replace("-", " "): kind for kind in (*measure.REAL_NAMES, "rapier")}
    classes = {x: kind for name, kind in measure.CLASSES.items() for x in (name, f"{name} weapon")}
    real = {name: kind for kind, names in measure.REAL_NAMES.items() for name in names}
    # An axe may be spelt "ax".
    spelt = real | {name[:-1]: kind for name, kind in real.items() if name.endswith("axe")}
    return classes | spelt | own


@cache
def _named() -> dict[str, _Named]:
    """Gives the listed weapon that each name stands for, with a grip where it has one."""
    named: dict[str, _Named] = {}
    for name, kind in _kinds().items():
        keys = measure.kind_keys(kind)
        if len(keys) > 1:
            named |= {f"{name} {key[-2:].upper()}": _Named(name, key) for key in keys}
            continue
        named[name] = _Named(name, kind)
        if kind in _ONE_HANDED + _TWO_HANDED and "handed" not in name:
            named[f"{name} {'1H' if kind in _ONE_HANDED else '2H'}"] = named[name]
    return named


def other_names() -> dict[str, str | list[str]]:
    by_grip = {x: [f"{x} 1H", f"{x} 2H"] for x in _kinds() if x not in _named()}
    return {**{name: named.key for name, named in _named().items()}, **by_grip, **_TOO_BROAD}


@cache
def grips() -> dict[str, str]:
    """Gives "spear in one hand" for "spear 1H", and so on for every name that takes a grip."""
    hands = {"1H": "in one hand", "2H": "in two hands"}
    names = (*_kinds(), *_TOO_BROAD)
    return {f"{name} {grip}": f"{name} {hands[grip]}" for name in names for grip in hands}


def name_steps(other_name: str) -> list[Step]:
    name, key = _named()[other_name]
    kind, listed = _kinds()[name], measure.WEAPONS[key].name
    if name.removesuffix(" weapon") in measure.CLASSES:
        text = f"The {words.capital(name.split()[0])} class has the figures of the {listed}."
    elif any(name in (x, x[:-1]) for x in measure.GAME_NAMES.get(kind, ())):
        text = f"The game gives the {name} the figures of the {listed}."
    elif name == "lance on foot":
        text = f"A lance on foot is a {listed}."
    elif name == kind.replace("-", " "):
        return []
    else:
        return [measure.PLAIN_KIND.step(f"Here “{name}” is taken as “{listed}”.")]
    return [Step(text, "measure/weapons", "context")]


def if_unlisted(text: str) -> str:
    if re.search(_NATURAL, text.casefold()):
        return f"{measure.TEETH_AND_CLAWS.text} The GM picks their grade and die, as Homebrew."
    return "For an unlisted weapon, give its grade and die as Homebrew."
