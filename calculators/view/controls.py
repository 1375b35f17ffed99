"""A field as a control, with its label, and its echo or error."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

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


def text_line(scope: str, label: str, name: str, text: str) -> Html:
    """Draws a box for one line that belongs to no form, such as a link or a search."""
    key = f"{scope}-{name}"
    box = el(
        "input",
        type="text",
        id=key,
        name=name,
        value=text,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return el("div", el("label", label, for_=key), box, class_="wr-field")


def _other_names(field: Choice[Any], chosen: str) -> Html:
    options = []
    for name in field.also_offered:
        short = field.shortened.get(name)
        value = name if short else None
        options.append(el("option", short or name, value=value, selected=name == chosen))
    return el("optgroup", options, label="Other names")


def _radio(field: Choice[Any], option: object, *, checked: bool) -> Html:
    box = el(
        "input",
        type="radio",
        name=field.name,
        value=str(option),
        checked=checked,
        autocomplete="off",
    )
    return el("label", box, el("span", field.options[option], class_="wr-segment"))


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


class _Note(NamedTuple):
    """The line under a control."""

    kind: Literal["error", "doubt", "echo"]
    message: str


class _Control(NamedTuple):
    """All that a control shows. Two that are equal look the same, so one can key a cache."""

    id: str
    field: Field[Any]
    row_key: int | None
    """In a list, the key of its row."""
    label: str
    text: str
    value: object
    """The option or the switch's state that the text was read as, if any."""
    note: _Note
    hint: str
    unit: Unit | None
    own: Names
    """The group's own entries that it takes."""
    style: str


def _attributes(box: _Control) -> dict[str, Any]:
    return {
        "id": box.id,
        "name": box.field.name,
        "autocomplete": "off",  # Or Back would restore a value that the answer is not for.
        "data_house": box.field.house,
        "data_row": None if box.row_key is None else str(box.row_key),
        "aria_describedby": f"{box.id}-note",
        "aria_invalid": "true" if box.note.kind == "error" else None,
    }


def _menu(box: _Control, field: Choice[Any]) -> Html:
    text, value, own = box.text, box.value, box.own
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
    blank = stray = None
    if not text or box.hint == NOT_GIVEN:
        blank = el("option", box.hint, value="", selected=not text)
    if as_typed and text and not (offered or mine):
        # A link's own wording, or its mistake, stays on show until something else is chosen.
        stray = el("option", text, value=text, selected=True)
    our_own = el("optgroup", ours, label="Our own") if ours else None
    return select(blank, stray, our_own, options, others, **_attributes(box))


def _entry(box: _Control) -> Html:
    field, text = box.field, box.text
    is_negative = isinstance(field, Whole) and text.startswith("-") and text[1:].isdecimal()
    entry = el(
        "input",
        type="text",
        value=text.replace("-", "−") if is_negative else text,
        placeholder=box.hint or None,
        inputmode="numeric" if isinstance(field, Whole) else None,
        autocapitalize="off" if isinstance(field, Length) else None,
        spellcheck="false",
        dir="auto",
        **_attributes(box),
    )
    if isinstance(field, Whole) and field.default:
        return stepper(entry, field.label, text, field.low, field.high)
    symbol = ""
    if isinstance(field, Length) and (not text or field.is_bare(text[:40])):
        symbol = field.shown_unit(box.unit).symbol
    return el("div", entry, el("span", symbol, class_="wr-unit"), class_="wr-entry")


def _taps(box: _Control, values: Sequence[tuple[str, str]], label: str | None = None) -> Child:
    """Draws chips, each of which types its text into the box."""
    taps = [chip(el("bdi", x), ("set", box.field.name, box.row_key, text)) for x, text in values]
    return chips(taps, label=label) if taps else None


def _drawn(box: _Control) -> Html:
    field, is_wrong = box.field, box.note.kind == "error"
    note_line = el("p", box.note.message, id=f"{box.id}-note", class_=f"wr-note wr-{box.note.kind}")
    is_wide = _is_wide(field) or (box.own and not isinstance(field, Choice))
    style = f"wr-field {'wr-wide' if is_wide else ''} {box.style}".strip()
    if is_wrong:
        style += " wr-invalid"
    if isinstance(field, Switch):
        tick = el(
            "input", type="checkbox", value="yes", checked=bool(box.value), **_attributes(box)
        )
        return el("div", el("label", tick, field.label), note_line, class_=f"{style} wr-switch")
    needs_menu = field.folded or box.hint == NOT_GIVEN  # No radio button can be cleared.
    if isinstance(field, Choice) and len(field.options) <= _MOST_RADIOS and not needs_menu:
        radios = (_radio(field, x, checked=x == box.value) for x in field.options)
        title = el("span", box.label, class_="wr-label", aria_hidden="true")
        choices = segments(radios, label=field.label)
        return el("div", title, choices, note_line, class_="wr-field wr-wide")
    caption = el("label", box.label, for_=box.id)
    remedies = _taps(box, field.remedies(box.text, box.unit)) if is_wrong else None
    if isinstance(field, Choice):
        return el(
            "div", caption, _menu(box, field), note_line, remedies, class_=f"{style} wr-chosen"
        )
    picks = _taps(box, picks_of(field, box.own), field.label) if box.row_key is None else None
    return el("div", caption, _entry(box), note_line, remedies, picks, class_=style)


# Nearly every control is the same as at the last keystroke. A long list's rows get room of their
# own, so that ordinary typing fills only the small cache.
_cached_control = lru_cache(maxsize=128)(_drawn)
_cached_list_control = lru_cache(maxsize=4 * LONGEST_LIST)(_drawn)


def _note(field: Field[Any], given: Inputs, row: int, aside: str) -> _Note:
    reading, error = given.readings.get((field.name, row)), given.errors.get((field.name, row))
    text = given.text(field, row)
    if (field.name, row) in given.own.names and not error:
        # An own entry's name is in the box, so the line says what it stands for.
        if isinstance(field, Choice) or not (reading and given.own.names[field.name, row]):
            return _Note("echo", "")
        return _Note("echo", reading.echo or text)
    if field.name in given.missing:
        asks = given.rewording(field)
        return _Note("echo", asks.if_empty if asks else "")
    if error or reading is None:
        return _Note("error", error or "")
    if reading.doubt:
        return _Note("echo" if isinstance(field, Choice) else "doubt", reading.doubt)
    # No need to say that 10 ft is 10 ft.
    unit = field.shown_unit(given.unit).symbol if isinstance(field, Length) else ""
    same = reading.echo in ("", text, f"{text} {unit}", f"{text} {unit.rstrip('s')}")
    return _Note("echo", aside or ("" if same else reading.echo))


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
    reading, text = given.readings.get((field.name, row)), given.text(field, row)
    value = reading.value if reading and isinstance(field, Choice | Switch) else None
    if (field.name, row) in given.own.names:
        text, value = given.own.names[field.name, row], None
    elif field.name in given.missing:
        text, value = "", None
    hint = field.hint_for(given) if field.hint_for else field.hint
    if field.name in given.missing or field.name in given.clearable:
        hint = NOT_GIVEN
    box = _Control(
        id=f"{scope}-{field.name}-{key or 0}",
        field=field,
        row_key=key,
        label=label or given.label(field),
        text=text,
        value=value,
        note=_note(field, given, row, aside),
        hint=hint,
        unit=given.unit,
        own=tuple(given.own.offered.get(field.name, ())),
        style=style,
    )
    return _cached_list_control(box) if row else _cached_control(box)


def controls(scope: str, fields: Sequence[Field[Any]], given: Inputs) -> list[Html]:
    return [control(scope, field, given) for field in fields if given.shows(field)]
