"""What it changes: a ruleset's figures as written, against the same under the group's rules."""

from collections.abc import Iterator, Sequence

from calculators import catalog, rulesets
from calculators.form.effects import Effect
from calculators.form.reading.lengths import Unit
from calculators.render import words
from calculators.render.markup import Child, el
from calculators.render.parts import button, card, chips, fold, note, progress, title_bar
from calculators.render.scales import Bar, blank_row, dot_row, points
from calculators.table.state.house_rules import HouseRules
from calculators.view.links import calculator_page, href

_MOST_UNFOLDED = 5


def _converted(effect: Effect, preferred: Unit | None) -> Effect:
    """A row has no room for a unit, so the title names it."""
    if isinstance(effect.unit, str):
        return effect
    unit = preferred or effect.unit
    scale = effect.unit.in_metres / unit.in_metres
    rows = {label: x and x * scale for label, x in effect.rows.items()}
    return effect._replace(title=f"{effect.title}, in {unit.symbol}", rows=rows)


def _bars(ours: Effect, written: Effect, mine: Sequence[str]) -> list[Bar] | None:
    """The biggest changes first, and then the group's own. None if there are no figures yet."""
    now = {label: x for label, x in ours.rows.items() if x is not None}
    was = {label: x for label, x in written.rows.items() if x is not None}
    if len(now) < len(ours.rows) or len(was) < len(written.rows):
        return None
    was = now | was
    low, high = min(*now.values(), *was.values()), max(*now.values(), *was.values())
    if ours.unit != "chance":  # Chances differ by little, so they fill the scale.
        low = min(low, 0)

    def bar(label: str) -> Bar:
        at, before = (float((x[label] - low) / (high - low or 1)) for x in (now, was))
        if ours.unit != "chance":
            gap = now[label] - was[label]
            figure, sign = words.brief(now[label]), "+" if gap > 0 else "−"
            change = sign + words.brief(max(gap, -gap)).lstrip("≈") if gap else ""
        else:
            chance = now[label]
            figure = words.percent(chance if not isinstance(chance, int) else float(chance))
            change = points(float(chance), float(was[label]))
        is_mine = label.partition(",")[0].casefold() in mine or label.casefold() in mine
        return Bar(label, at, figure, before, change, is_mine)

    def order(x: Bar) -> tuple[float, bool]:
        return -round(abs(float(now[x.label] - was[x.label])), 9) if x.change else 0, not x.own

    return sorted(map(bar, now), key=order)


def _section(effect: Effect, bars: Sequence[Bar] | None) -> Iterator[Child]:
    """It has the same rows with figures or without, so nothing jumps when they come."""
    rows = [dot_row(x) for x in bars] if bars else [blank_row()] * len(effect.rows)
    shown = len(rows) if len(rows) <= _MOST_UNFOLDED + 1 else _MOST_UNFOLDED
    yield note(el("b", effect.title))
    yield el("div", rows[:shown], class_="wr-scales")
    if rest := rows[shown:]:
        yield fold(f"{len(rest)} more", el("div", rest, class_="wr-scales"))


def effects_card(house: HouseRules, base: str, *, outdated: bool) -> Child:
    """It is `outdated` while one of the numbers' boxes cannot be read."""
    module = rulesets.part(house.ruleset, "effects")
    if module is None:
        return None
    rules = house.for_ruleset()
    ours: Sequence[Effect] = module.effects(rules)
    written = module.effects(house.for_ruleset(as_written=True))
    names = [name for shelf in house.shelves.values() for name in shelf.stored]
    mine = [x.casefold() for x in (*names, *rules.weapons, *rules.peoples)]
    ours, written = ([_converted(x, rules.given.unit) for x in each] for each in (ours, written))
    drawn = [(x, _bars(x, y, mine)) for x, y in zip(ours, written, strict=True) if x.rows]
    busy = any(bars is None for _, bars in drawn)
    links = (
        button(catalog.load(name).title, href(base, calculator_page(name)), icon="next")
        for name in dict.fromkeys(x.calculator for x in ours if x.calculator)
    )
    return card(
        title_bar("What it changes", progress() if busy else None, level=3),
        note("○ as written, ", el("span", "●", class_="wr-changed"), " ours, and the difference"),
        (_section(effect, bars) for effect, bars in drawn),
        chips(links),
        style="wr-effects wr-outdated" if outdated else "wr-effects",
        aria_busy="true" if busy else None,
    )
