"""A field as a control, with its label, and its echo or error."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from calculators.form.fields import Choice, Field, Length, Switch, Whole
from calculators.form.inputs import LONGEST_LIST, Inputs
from calculators.form.own import entry_named, listed_as
from calculators.form.reading.lengths import Unit
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chip, chips, fold, segments, select, stepper

MOST_CHIPS = 12
NOT_GIVEN = "not given"
_MOST_RADIOS = 3
# In letters: what half of a phone's width holds.
_LONGEST_HALF_LABEL = 21
_LONGEST_HALF_OPTION = 14

Names = tuple[str, ...]


@lru_cache(maxsize=LONGEST_LIST)
def order_buttons(key: int, who: str, *, first: bool, last: bool, removable: bool = True) -> Html:
    up, down = f"Move {who} up", f"Move {who} down"
    return chips(
        button("Up", ("move", key, -1), label=up, icon="up", disabled=first, data_repeats=True),
        button("Down", ("move", key, 1), label=down, icon="down", disabled=last, data_repeats=True),
        button(
            "Remove", ("remove", key), label=f"Remove {who}", icon="remove", disabled=not removable
        ),
    )


@lru_cache(maxsize=LONGEST_LIST)
def list_row(
    scope: str, key: int, row: int, rows: int, head: Html, more: tuple[Html, ...], *, is_open: bool
) -> Html:
    who = f"no. {row + 1}"
    order = order_buttons(key, who, first=row == 0, last=row == rows - 1, removable=rows > 1)
    rest = fold("More", order, grid(more), is_open=is_open, aria_label=f"More about {who}")
    return el("li", head, rest, id=f"{scope}-row-{key}")


def grid(*fields: Child) -> Html:
    """Lays out controls two to a line, unless a field needs the width."""
    return el("div", fields, class_="wr-grid")


def form_buttons(form: str, done: str = "Done", *more: Child) -> Html:
    """Draws the two ways out of one of the table's forms."""
    finish = button(done, ("finish", form), style="wr-primary")
    return chips(finish, button("Cancel", ("cancel", form)), more)


def text_box(label: str, name: str, text: str, **more: Any) -> Html:
    # HTML drops a first line break, which must not be theirs.
    box = el("textarea", f"\n{text}", id=f"table-{name}", name=name, **more)
    return el("div", el("label", label, for_=f"table-{name}"), box, class_="wr-field")


def _other_names(field: Choice[Any], chosen: str) -> Html:
    options = []
    for name in field.also_offered:
        short = field.shortened.get(name)
        value = name if short else None
        options.append(el("option", short or name, value=value, selected=name == chosen))
    return el("optgroup", options, label="Other names")


def _choice(
    field: Choice[Any], text: str, value: object, shared: dict[str, Any], own: Names, hint: str
) -> Html:
    mine = entry_named(field, own, text) if value is None else None
    ours = [el("option", name, selected=name == mine) for name in own]
    replaced = {listed_as(field, name) for name in own} - {None if value is None else str(value)}
    as_typed = value is None or field.other_name(text)
    options = [
        el("option", label, value=str(option), selected=option == value and not as_typed)
        for option, label in field.options.items()
        if str(option) not in replaced
    ]
    offered = text if text in field.also_offered and not mine else ""
    others = _other_names(field, offered) if field.also_offered else None
    # A link's own wording, or its mistake, stays on show until something else is chosen.
    stray = (
        el("option", text, value=text, selected=True)
        if as_typed and text and not (offered or mine)
        else None
    )
    blank = None if text and hint != NOT_GIVEN else el("option", hint, value="", selected=not text)
    our_own = el("optgroup", ours, label="Our own") if ours else None
    return select(blank, stray, our_own, options, others, **shared)


def _radios(field: Choice[Any], value: object) -> list[Html]:
    return [
        el(
            "label",
            el(
                "input",
                type="radio",
                name=field.name,
                value=str(option),
                checked=option == value,
                autocomplete="off",
            ),
            el("span", label, class_="wr-segment"),
        )
        for option, label in field.options.items()
    ]


def _entry(
    field: Field[Any], text: str, unit: Unit | None, hint: str, shared: dict[str, Any]
) -> Html:
    is_negative = isinstance(field, Whole) and text.startswith("-") and text[1:].isdecimal()
    box = el(
        "input",
        type="text",
        value=text.replace("-", "−") if is_negative else text,
        placeholder=hint or None,
        inputmode="numeric" if isinstance(field, Whole) else None,
        autocapitalize="off" if isinstance(field, Length) else None,
        spellcheck="false",
        dir="auto",
        **shared,
    )
    if isinstance(field, Whole) and field.default:
        return stepper(box, field.label, text, field.low, field.high)
    takes_unit = isinstance(field, Length) and (not text or field.is_bare(text[:40]))
    symbol = field.shown_unit(unit).symbol if isinstance(field, Length) and takes_unit else ""
    return el("div", box, el("span", symbol, class_="wr-unit"), class_="wr-entry")


def picks_of(field: Field[Any], own: Names) -> list[tuple[str, str]]:
    """Lists the published one-tap values, and then the first few of the group's own."""
    return [*field.picks, *((x, x) for x in own[:MOST_CHIPS] if not listed_as(field, x))]


def _is_wide(field: Field[Any]) -> bool:
    options = field.options.values() if isinstance(field, Choice) else ()
    return (
        (field.house and not field.number)
        or isinstance(field, Switch)
        or len(field.label) > _LONGEST_HALF_LABEL
        or len(field.picks) > 2
        or any(len(option) > _LONGEST_HALF_OPTION for option in options)
    )


def _control(
    scope: str,
    field: Field[Any],
    row_key: int | None,
    text: str,
    value: object,
    note: tuple[str, str],
    unit: Unit | None,
    label: str,
    own: Names,
    hint: str,
    style: str,
) -> Html:
    key = f"{scope}-{field.name}-{row_key or 0}"
    kind, message = note
    note_line = el("p", message, id=f"{key}-note", class_=f"wr-note wr-{kind}")
    shared: dict[str, Any] = {
        "id": key,
        "name": field.name,
        "autocomplete": "off",  # Or Back would restore a value that the answer is not for.
        "data_house": field.house,
        "data_row": None if row_key is None else str(row_key),
        "aria_describedby": f"{key}-note",
        "aria_invalid": "true" if kind == "error" else None,
    }
    wide = _is_wide(field) or (own and not isinstance(field, Choice))
    style = f"wr-field {'wr-wide' if wide else ''} {style}".strip()
    if kind == "error":
        style += " wr-invalid"
    is_menu = field.folded or hint == NOT_GIVEN  # No radio button can be cleared.
    caption = el("label", label, for_=key)
    if isinstance(field, Switch):
        box = el("input", type="checkbox", value="yes", checked=bool(value), **shared)
        return el("div", el("label", box, field.label), note_line, class_=f"{style} wr-switch")
    if isinstance(field, Choice) and len(field.options) <= _MOST_RADIOS and not is_menu:
        choices = segments(_radios(field, value), label=field.label)
        title = el("span", label, class_="wr-label", aria_hidden="true")
        return el("div", title, choices, note_line, class_="wr-field wr-wide")
    remedies = field.remedies(text, unit) if kind == "error" else ()
    taps = [chip(tap, ("set", field.name, row_key, typed)) for tap, typed in remedies]
    corrections = chips(taps) if taps else None
    if isinstance(field, Choice):
        box = _choice(field, text, value, shared, own, hint)
        return el("div", caption, box, note_line, corrections, class_=f"{style} wr-chosen")
    picks = [
        chip(el("bdi", x), ("set", field.name, row_key, typed)) for x, typed in picks_of(field, own)
    ]
    return el(
        "div",
        caption,
        _entry(field, text, unit, hint, shared),
        note_line,
        corrections,
        chips(picks, label=field.label) if picks and row_key is None else None,
        class_=style,
    )


# Nearly every control is the same as at the last keystroke. A long list's rows get room of their
# own, so that ordinary typing fills only the small cache.
_cached_control = lru_cache(maxsize=128)(_control)
_cached_list_control = lru_cache(maxsize=4 * LONGEST_LIST)(_control)


def control(
    scope: str,
    field: Field[Any],
    given: Inputs,
    row: int = 0,
    label: str = "",
    *,
    key: int | None = None,
    aside: str = "",
    style: str = "",
) -> Html:
    """Draws a labelled control with its error or echo. An `aside` replaces the echo.

    `label` and `key` are for a list's row.
    """
    reading, error = given.readings.get((field.name, row)), given.errors.get((field.name, row))
    text = given.text(field, row)
    if error or reading is None:
        note = ("error", error or "")
    elif reading.doubt:
        note = ("echo" if isinstance(field, Choice) else "doubt", reading.doubt)
    else:
        # No need to say that 10 ft is 10 ft.
        unit = field.shown_unit(given.unit).symbol if isinstance(field, Length) else ""
        same = reading.echo in ("", text, f"{text} {unit}", f"{text} {unit.rstrip('s')}")
        note = ("echo", aside or ("" if same else reading.echo))
    value = reading.value if reading and isinstance(field, Choice | Switch) else None
    hint = field.hint_for(given) if field.hint_for else field.hint
    if field.name in given.missing:
        asks = given.rewording(field)
        text, value, note = "", None, ("echo", asks.if_empty if asks else "")
    if field.name in given.missing or field.name in given.clearable:
        hint = NOT_GIVEN
    if (field.name, row) in given.own.names:
        echo = "" if isinstance(field, Choice) or not reading else reading.echo or text
        text, value = given.own.names[field.name, row], None
        note = note if error else ("echo", echo if text else "")
    own = tuple(given.own.offered.get(field.name, ()))
    draw = _cached_list_control if row else _cached_control
    return draw(
        scope,
        field,
        key,
        text,
        value,
        note,
        given.unit,
        label or given.label(field),
        own,
        hint,
        style,
    )


def controls(scope: str, fields: Sequence[Field[Any]], given: Inputs) -> list[Html]:
    return [control(scope, field, given) for field in fields if given.shows(field)]
