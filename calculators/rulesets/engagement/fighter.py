"""An Engagement fighter's fields."""

from calculators.kit import Choice, Inputs, Switch, Whole, words
from calculators.rulesets.engagement.switches import TRAINED_FROM
from rules_py import engagement
from rules_py.engagement import EXOTIC, Level, Modifiers, Reach

REACH_NAMES: dict[Reach, str] = {"close": "Close", "reach": "Reach", "reach-plus": "Reach+"}

ARCHETYPE = Choice[str](
    "archetype",
    "Weapon archetype",
    "martial-two-handed",
    options={key: words.label(key) for key in (*engagement.ARCHETYPES, EXOTIC)},
)
LEVEL = Choice[Level](
    "level", "Skill level", "adept", options={key: words.label(key) for key in engagement.LEVELS}
)
REACH = Choice[Reach]("reach", "Weapon’s range", "reach", options=REACH_NAMES)
TRAINED = Switch("trained", "Skilled enough to use a Reach weapon at Close", "no", folded=True)
EXTRAS = tuple(
    Whole(f"extra_{stat}", f"Extra {stat.title()}", "0", low=-100, high=100, folded=True)
    for stat in Modifiers._fields
)
FORCE = Whole("force", "Force, without the weapon", str(engagement.AVERAGE_STAT), low=0, high=500)


def by_hand(archetype: str) -> bool:
    """Tells whether this is bare hands or gauntlets, whose range is Close by default."""
    listed = engagement.ARCHETYPES.get(archetype)
    return listed is not None and listed.family == "natural"


def modifiers(given: Inputs) -> Modifiers | None:
    extras = Modifiers(*(given[extra] for extra in EXTRAS))
    return engagement.weapon_modifiers(given[ARCHETYPE], extras)


def is_trained(given: Inputs) -> bool:
    enough = given[TRAINED_FROM]
    if enough == "never":
        return given[TRAINED]  # Their level then changes nothing, so it need not be known.
    return engagement.trained_for_close(given[LEVEL], enough, singled_out=given[TRAINED])


def total_force(saved: Inputs) -> int | None:
    """Adds up their Force in a shove. Gives None for an Exotic weapon."""
    weapon = modifiers(saved)
    if weapon is None:
        return None
    return engagement.shove_force(saved[FORCE], weapon, saved[REACH], trained=is_trained(saved))


def shove_total(saved: Inputs) -> str:
    """Gives their total as text. It is empty for an Exotic weapon, so the calculator asks."""
    total = total_force(saved)
    return "" if total is None else str(total)


FIGURES = (ARCHETYPE, LEVEL, REACH, FORCE, *EXTRAS, TRAINED)
