"""What else the listed weapons are called (`measure/weapons`).

A kind is a key of `WEAPONS`, or one without its grip, such as "spear".
"""

from collections.abc import Mapping

from rules_py._checks import one_of
from rules_py.measure.weapons import WEAPONS

__all__ = ["CLASSES", "GAME_NAMES", "REAL_NAMES", "kind_keys"]


def _split(names: Mapping[str, str]) -> Mapping[str, tuple[str, ...]]:
    return {kind: tuple(text.split(", ")) for kind, text in names.items()}


CLASSES: Mapping[str, str] = {
    "minor": "dagger",
    "small": "arming-sword",
    "medium": "long-sword",
    "great": "great-weapon",
}
"""The kind whose figures each of the game's classes has."""

GAME_NAMES = _split(
    {
        "arming-sword": "short sword",
        "long-sword": "battle axe, mace",
        "great-weapon": "two-handed sword, maul, great axe",
    }
)
"""The game's own examples, by the kind whose figures they share. These need no ruling."""

_HISTORICAL = _split(
    {
        "unarmed": "fist, bare hand, punch",
        "cestus": "caestus, knuckleduster, brass knuckles",
        "whip": "bullwhip, horsewhip, stockwhip",
        "garrote": "garrotte, garotte, strangling cord",
        "dagger": "knife, dirk, stiletto, poniard, rondel, rondel dagger, misericorde, baselard, "
        "main gauche, parrying dagger, bollock dagger, pugio, tanto, kris, jambiya, hunting knife",
        "club": "cudgel, truncheon, bludgeon, cosh, baton, shillelagh",
        "arming-sword": "knightly sword, broadsword, gladius, xiphos, spatha, wakizashi",
        "hand-axe": "hatchet, tomahawk, francisca",
        "long-sword": "bastard sword, hand-and-a-half sword, flanged mace, heavy mace, light mace",
        "mancatcher": "catchpole, sasumata",
        "war-flail": "flail, military flail",
        "spear": "boar spear, winged spear, hasta, dory, yari, assegai",
        "staff": "quarterstaff, bo staff",
        "great-weapon": "greatsword, zweihander, zweihänder, montante, spadone, nodachi, odachi, "
        "Dane axe",
        "polearm": "halberd, halbert, glaive, bill, billhook, bardiche, berdiche, voulge, "
        "guisarme, gisarme, fauchard, partisan, ranseur, spetum, corseque, poleaxe, pollaxe, "
        "bec de corbin, Lucerne hammer, Lochaber axe, war scythe, military fork, naginata, "
        "guandao, bill-guisarme, glaive-guisarme, guisarme-voulge, fauchard-fork",
        "pike": "sarissa, awl pike, lance on foot",
        "lance": "cavalry lance, heavy lance, light lance",
    }
)

REAL_NAMES: Mapping[str, tuple[str, ...]] = {
    kind: GAME_NAMES.get(kind, ()) + names for kind, names in _HISTORICAL.items()
}
"""Real weapons by their plain kind, the game's examples first. One of disputed kind is left out."""


def kind_keys(kind: str) -> tuple[str, ...]:
    """Gives the keys in `WEAPONS` of a kind: two where the grip decides.

    >>> kind_keys("polearm"), kind_keys("spear")
    (('polearm',), ('spear-1h', 'spear-2h'))
    """
    keys = (kind,) if kind in WEAPONS else (f"{kind}-1h", f"{kind}-2h")
    if keys[0] not in WEAPONS:
        one_of(REAL_NAMES, kind=kind)
    return keys
