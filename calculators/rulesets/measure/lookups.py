"""Ready-made tables and phrases for Measure's pages."""

from itertools import groupby

from calculators.kit import MOST_OWN as MOST_OWN
from calculators.kit import table, words
from calculators.rulesets.measure.advice import MOST_STATES as MOST_STATES
from calculators.rulesets.measure.which_weapon import HP
from rules_py import measure
from rules_py.measure.duel import solve_duel

CRAMPED_GRADES = words.counted(measure.CRAMPED_GAP, "grade")
DUEL_SKILL = 2
DUEL_HIT_POINTS = 10
MOST_RANKED_HIT_POINTS = HP.high
UNLISTED = (
    "unlisted weapon, custom weapon, own weapon, katana, trident, war hammer, warhammer, scimitar, "
    "sabre, cutlass, falchion, machete, kukri, khopesh, estoc, claymore, morningstar, war pick, "
    "pickaxe, scythe, sickle, javelin, harpoon, pitchfork, nunchaku, sai, kama, spiked chain, net"
)
"""What players look for and the list lacks. The search leads from these to the list."""
_MATCHUPS = (
    ("unarmed", "pike"),
    ("dagger", "polearm"),
    ("dagger", "spear-2h"),
    ("dagger", "arming-sword"),
    ("arming-sword", "pike"),
    ("arming-sword", "spear-2h"),
    ("arming-sword", "great-weapon"),
    ("long-sword-2h", "pike"),
    ("rapier", "pike"),
)


def weapons() -> str:
    armed = [weapon for weapon in measure.WEAPONS.values() if not weapon.unarmed]
    rows = (
        (grade, words.capital(", ".join(f"{x.name} d{x.die}" for x in armed if x.grade == grade)))
        for grade in measure.GRADES
    )
    return table(("Grade", "Weapon and damage die"), rows)


def weapon_names() -> str:
    rows = (
        (
            words.capital(kind.replace("-", " ")),
            words.capital(", ".join(names)),
        )
        for kind, names in measure.REAL_NAMES.items()
    )
    return table(("Kind", "Also called"), rows)


def close_rolls(span: int) -> str:
    rows = (
        (
            words.signed(lead),
            words.target_odds(measure.close_roll(lead, 0)),
            words.percent(measure.close_within(lead, 0, 2)),
        )
        for lead in range(-span, span + 1)
    )
    return table(("Your skill minus theirs", "Roll", "Within two rounds"), rows)


def grade_gaps() -> str:
    def weapon(grade: int) -> measure.Weapon:
        return next(x for x in measure.WEAPONS.values() if x.grade == grade and not x.unarmed)

    def effects(gap: int) -> tuple[str, str]:
        short, long = weapon(0), weapon(gap)
        cramped = measure.is_cramped(long, short, "inside")
        die = f"d{measure.damage_die(long, short, 'inside')}" if cramped else "its own die"
        return words.signed(measure.length_modifier(short, long, "measure")), die

    rows = []
    for alike, run in groupby(measure.GRADES, effects):
        first, *rest = run
        rows.append((f"{first}–{rest[-1]}" if rest else str(first), *alike))
    return table(("Grades apart", "Shorter, at measure", "Longer, inside"), rows)


def _duels() -> list[tuple[str, float, float]]:
    solved = []
    for keys in _MATCHUPS:
        a, b = (measure.Fighter(measure.WEAPONS[key], DUEL_SKILL) for key in keys)
        duel = solve_duel(a, b, DUEL_HIT_POINTS, DUEL_HIT_POINTS)
        solved.append(
            (
                words.capital(f"{a.weapon.name} against {b.weapon.name}"),
                duel.a_wins_standing,
                duel.a_wins,
            )
        )
    return solved


def duels() -> str:
    rows = (
        (name, words.percent(standing), words.percent(best)) for name, standing, best in _duels()
    )
    return table(("Shorter weapon’s chance to win", "Nobody closes", "Best play"), rows)


def duel_findings() -> str:
    solved = _duels()
    gains = [round(100 * (best - standing)) for _, standing, best in solved]
    turned = sum(standing < 0.5 < best for _, standing, best in solved)
    gained = sum(gain > 0 for gain in gains)
    worth = "usually" if gained > len(solved) / 2 else "not usually"
    decisive = "It can be decisive" if turned else "It is not decisive: the long weapon can reopen"
    return (
        f"Closing gains a point or more in {gained} of these {len(solved)} matchups, by at most "
        f"{words.counted(max(gains), 'point')}, and makes the underdog the favourite in "
        f"{turned or 'none'} of them. So getting inside is {worth} worth the round "
        f"against a much longer weapon. {decisive}."
    )
