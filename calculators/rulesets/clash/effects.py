"""What a group's rules do to reach."""

from calculators.kit import METRES, Effect, Rules, words
from calculators.rulesets.clash.fighter import SAVED
from calculators.rulesets.clash.switches import numbers_of
from rules_py import clash

_SIZES = range(7)


def effects(rules: Rules) -> list[Effect]:
    numbers = numbers_of(rules.given)
    peoples = {**clash.SIZES, **{name: x[SAVED.size] for name, x in rules.peoples.items()}}
    sizes = {words.capital(name): size for name, size in peoples.items()}
    sizes |= {f"Size {size}": size for size in _SIZES if size not in clash.SIZES.values()}
    length = SAVED.length.read(SAVED.length.default).value
    by_size = {
        label: clash.reach(length, size, numbers=numbers)
        for label, size in sorted(sizes.items(), key=lambda x: x[1])
    }
    big = max(clash.SIZES.values())
    by_weapon = {
        words.capital(name): SAVED.fighter(x)._replace(size=big).reach_under(numbers)
        for name, x in rules.weapons.items()
    }
    weapon = rules.given.length(length, METRES)
    title, ours = f"Reach with a {weapon} weapon", list(map(words.capital, rules.peoples))
    return [
        Effect(title, by_size, METRES, "size-reach", ordered=True, own=ours),
        Effect(f"Reach of our weapons at size {big}", by_weapon, METRES, own=by_weapon),
    ]
