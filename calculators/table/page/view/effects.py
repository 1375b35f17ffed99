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

Figure = words.Exact | float
_MOST_UNFOLDED = 5
_LONGEST_SERIES = 12


def _converted(effect: Effect, preferred: Unit | None) -> Effect:
    if isinstance(effect.unit, str):
        return effect
    unit = preferred or effect.unit
    scale = effect.unit.in_metres / unit.in_metres
    rows = {label: x and x * scale for label, x in effect.rows.items()}
    return effect._replace(rows=rows, unit=unit)


def _with_unit(figure: str, unit: Unit | str) -> str:
    if isinstance(unit, str):
        return figure
    symbol = unit.symbol.removesuffix("s") if figure in ("1", "½") else unit.symbol
    return f"{figure}\N{NO-BREAK SPACE}{symbol}"


def _figure_and_change(now: Figure, was: Figure, unit: Unit | str) -> tuple[str, str]:
    """Words a row's figure, and how far it is from the one as written."""
    if unit == "chance":
        moved = points(float(now), float(was))
        figure = words.percent(float(now) if isinstance(now, int) else now)
        return figure, f"{moved} points" if moved else ""
    figure = _with_unit(words.mixed(now, about="≈", under="<"), unit)
    if now == was:
        return figure, ""
    gap = _with_unit(words.mixed(max(now - was, was - now), about="", under="<"), unit)
    return figure, f"+{gap}" if now > was else f"−{gap}"


def _bars(ours: Effect, written: Effect) -> list[Bar] | None:
    """Gives the bars, or None until worked out. Unless ordered, the biggest changes lead."""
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
        figure, change = _figure_and_change(now[label], was[label], ours.unit)
        return Bar(label, at, figure, before, change, label in ours.own)

    def order(x: Bar) -> tuple[float, bool]:
        moved = round(abs(float(now[x.label] - was[x.label])), 9) if x.change else 0
        return -moved, not x.own

    bars = [bar(label) for label in now]
    return bars if ours.ordered else sorted(bars, key=order)


def _section(effect: Effect, bars: Sequence[Bar] | None) -> Iterator[Child]:
    """Draws the same rows with figures or without, so nothing jumps when they come."""
    rows = [dot_row(x) for x in bars] if bars else [blank_row()] * len(effect.rows)
    most = _LONGEST_SERIES if effect.ordered else _MOST_UNFOLDED
    shown = len(rows) if len(rows) <= most + 1 else most
    yield note(el("b", effect.title))
    yield el("div", rows[:shown], class_="wr-scales")
    if rest := rows[shown:]:
        yield fold(f"{len(rest)} more", el("div", rest, class_="wr-scales"))


def effects_card(house: HouseRules, base: str, *, outdated: bool) -> Child:
    """Draws the effects once a rule differs. It is `outdated` while a number is unreadable."""
    module = rulesets.part(house.ruleset, "effects")
    rules = house.for_ruleset()
    has_entries = any(shelf.stored for shelf in house.shelves.values())
    if module is None or not (has_entries or rules.given.house_rules):
        return None
    ours: Sequence[Effect] = module.effects(rules)
    written = module.effects(house.for_ruleset(as_written=True))
    ours, written = ([_converted(x, rules.given.unit) for x in each] for each in (ours, written))
    drawn = [(x, _bars(x, y)) for x, y in zip(ours, written, strict=True) if x.rows]
    busy = any(bars is None for _, bars in drawn)
    if not (busy or has_entries or any(bar.change for _, bars in drawn for bar in bars or ())):
        return None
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
