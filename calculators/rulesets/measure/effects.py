"""What a group's rules do to each weapon's chance in a duel, and to the worth of a spare."""

from calculators.kit import Effect, Rules, UnfinishedError, slowly, words
from calculators.rulesets.measure.fighter import SAVED
from calculators.rulesets.measure.switches import NATURALS, numbers_of
from rules_py import measure
from rules_py.measure import Fighter, Numbers, Weapon
from rules_py.measure.duel import solving_duel
from rules_py.measure.ranking import solving_duels
from rules_py.stepwise import Work, within

# A spare matters most to a long weapon with a short one inside it.
_CAUGHT, _SPARE, _FOE = ("great-weapon", "spear-2h", "pike"), "arming-sword", "dagger"
_RANKING_SHARE = 0.9  # Of the time that both take.


def _solving(
    weapons: tuple[tuple[str, Weapon], ...], hp: int, naturals: bool, numbers: Numbers
) -> Work[tuple[list[float], list[float]]]:
    """Solves each weapon's mean chance, and its chance when caught inside with a spare."""
    by_key = dict(weapons)
    listed = [by_key[key] for key in measure.WEAPONS]
    ranking = solving_duels(list(by_key.values()), listed, hp, naturals=naturals, numbers=numbers)
    rows = yield from within(ranking, 0, _RANKING_SHARE)
    caught = []
    for key in _CAUGHT:
        work = solving_duel(
            Fighter(by_key[key]),
            Fighter(by_key[_FOE]),
            hp,
            hp,
            position="inside",
            a_spare=by_key[_SPARE],
            naturals=naturals,
            numbers=numbers,
        )
        caught.append((yield from within(work, _RANKING_SHARE, _RANKING_SHARE)).a_wins)
    return [sum(row) / len(row) for row in rows], caught


def effects(rules: Rules) -> list[Effect]:
    given, hp = rules.given, int(SAVED.hp.default)
    weapons = {**measure.WEAPONS, **{x: SAVED.fighter(y).weapon for x, y in rules.weapons.items()}}
    labels = {key: SAVED.weapon.options.get(key) or words.capital(key) for key in weapons}
    ranked = Effect(
        "Chance to win a duel",
        dict.fromkeys(labels.values()),
        calculator="which-weapon",
        own=[labels[key] for key in rules.weapons],
    )
    drawing = Effect(
        f"With a {measure.WEAPONS[_FOE].name} inside, and a sword to draw",
        dict.fromkeys(f"{SAVED.weapon.options[key]} and spare" for key in _CAUGHT),
        calculator="duel",
    )
    try:
        means, caught = slowly(
            _solving, tuple(weapons.items()), hp, given[NATURALS], numbers_of(given)
        )
    except UnfinishedError:
        return [ranked, drawing]
    best_first = sorted(zip(labels.values(), means, strict=True), key=lambda x: -round(x[1], 9))
    return [
        ranked._replace(rows=dict(best_first)),
        drawing._replace(rows=dict(zip(drawing.rows, caught, strict=True))),
    ]
