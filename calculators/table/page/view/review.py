"""“Is this right?”: a line for each sure row, and each draft beside its source text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from calculators import rulesets
from calculators.fighter import COUNT, SIDE, SIDES
from calculators.form.reading.names import quoted
from calculators.form.unknown import Ask
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import (
    button,
    chips,
    fold,
    heading,
    menu,
    note,
    rows,
    segment,
    segments,
    toggle,
)
from calculators.roster_text import Doubt, UnknownColumn, column_meanings, written_weapons
from calculators.table.page import review
from calculators.table.page.forms.arrival import GROUP_NAME, WEAPONS
from calculators.table.page.forms.fighter import NOTES
from calculators.table.page.review import (
    CHOSEN,
    COLUMNS,
    HEADINGS,
    IS,
    LEFT_OUT,
    OTHERS,
    RIGHT,
    SAME_AS,
    Arrival,
    Reviewed,
)
from calculators.table.page.window import Window
from calculators.table.state import figures
from calculators.table.state.model import Campaign
from calculators.table.state.newcomers import SOMEONE_ELSE
from calculators.view.controls import control, grid

_MOST_ROWS, _MOST_DOUBTS, _LONGEST_SOURCE = 60, 3, 1200
_LONGEST_BESIDE_THE_SIDE = 20
"""In letters: the weapons that a phone shows whole, on one line with the side."""


def _tell(key: int | str, *what: str) -> tuple[str | int, ...]:
    return "review", "tell", key, *what


def _identity(window: Window, found: Reviewed, arrival: Arrival) -> Child:
    """A match can be denied, and anyone new can be somebody whom the text has not matched."""
    campaign = window.campaign
    if arrival.known:
        return button("Someone else", _tell(arrival.key, SAME_AS, str(SOMEONE_ELSE)))
    taken = {x.known for x in found.arrivals}
    free = [x for x in campaign.roster if x not in taken]
    free.sort(key=lambda x: campaign.side_of(x) != arrival.new.side)
    options = tuple((x.id, f"{x.name} ({campaign.group(x.group).name})") for x in free)
    return menu("Same as", _tell(arrival.key, SAME_AS), options) if options else None


def _choice(arrival: Arrival, doubt: Doubt) -> Child:
    taps = (
        toggle(
            label,
            _tell(arrival.key, CHOSEN + doubt.field, label),
            on=label == arrival.chosen(doubt),
        )
        for label in doubt.choices
    )
    return note(el("bdi", doubt.why)), chips(taps, label=doubt.why)


def _boxes(arrival: Arrival) -> Child:
    """The figures that are in doubt stand with the name. The rest fold away."""
    form, key, given = arrival.form, arrival.key, arrival.form.given
    ungiven = [x for x in arrival.doubts if x.is_required and x.field not in arrival.told]
    given = given.lacking([*given.missing.values(), *(Ask(0, 0, x.field, "") for x in ungiven)])
    doubted = {x.field for x in arrival.doubts}
    usual = [x for x in form.fields if x in (form.name, COUNT, WEAPONS)]
    in_doubt = [x for x in form.fields if x not in usual and x.name in doubted]
    rest = [x for x in (*form.body, GROUP_NAME, NOTES) if x not in in_doubt]
    # This goes by the text as it was read, so that typing moves no box.
    is_long = len(written_weapons(form.read.weapons)) > _LONGEST_BESIDE_THE_SIDE
    styles = {COUNT: "wr-how-many", WEAPONS: "wr-long" if is_long else ""}
    evident, shown, tucked = (
        [control("row", x, given, key=key, style=styles.get(x, "")) for x in xs if given.shows(x)]
        for xs in (usual, in_doubt, rest)
    )
    sides = (
        segment(label, _tell(key, SIDE.name, x), on=x == arrival.new.side)
        for x, label in SIDES.items()
    )
    is_asked = any(x.field == SIDE.name for x in arrival.choices)
    is_wrong = any((x.name, 0) in given.errors for x in rest)
    return (
        el("div", evident, None if is_asked else segments(sides, label="Side"), class_="wr-gist"),
        grid(shown) if shown else None,
        fold("Figures, group and notes", grid(tucked), is_open=is_wrong),
    )


def _verdicts(window: Window, found: Reviewed, arrival: Arrival) -> Html:
    key, row = arrival.key, arrival.row
    others = str(int(arrival.told.get(OTHERS, 0)) + 1)
    return chips(
        button("That’s right", _tell(key, IS, RIGHT)) if arrival.new.name else None,
        button("Leave out", _tell(key, IS, LEFT_OUT)),
        None if row.is_added else button("Add another", _tell(key, OTHERS, others)),
        _identity(window, found, arrival),
    )


def _card(window: Window, found: Reviewed, arrival: Arrival) -> Html:
    """A row that needs only a choice shows no boxes until it is opened."""
    row, is_open = arrival.row, window.screen.line == arrival.key
    title = "Check this one" if arrival.is_draft else f"Line {row.line}"
    doubts = list(dict.fromkeys(x.why for x in arrival.doubts))[:_MOST_DOUBTS]
    has_boxes = is_open or arrival.doubts or arrival.form.has_mistake
    more = chips(button("Change more", ("review", "open", arrival.key)))
    could_head = has_boxes and "\n" not in row.source and not row.is_added
    head = button("It’s a heading", _tell(HEADINGS, row.source, "yes")) if could_head else None
    return el(
        "div",
        el("div", el("strong", title), head, class_="wr-title"),
        el("blockquote", el("bdi", row.source[:_LONGEST_SOURCE])),
        note(el("bdi", " ".join(doubts))) if doubts else None,
        (_choice(arrival, x) for x in arrival.choices),
        (_boxes(arrival), _verdicts(window, found, arrival)) if has_boxes else more,
        class_="wr-query" if arrival.is_draft else "wr-query wr-opened",
        role="group",
        aria_label=f"{title}: {row.source[:60]}",
        id=f"row-{arrival.key}",
    )


def _line(campaign: Campaign, arrival: Arrival) -> Html:
    fighter, known = review.after(campaign, arrival), arrival.known
    fate = "new"
    if known:
        fate = "as before" if known is fighter else "update"
    changes = review.changes(campaign, known, fighter) if known else []
    parts = " · ".join(changes or figures.as_given(campaign.rules, fighter))
    about = el(
        "span", el("strong", el("bdi", fighter.counted_name)), " ", el("small", el("bdi", parts))
    )
    event = ("review", "open", arrival.key)
    return button(
        (about, el("small", fate)), event, style="wr-item wr-arrival", id=f"row-{arrival.key}"
    )


def _title(campaign: Campaign, arrival: Arrival) -> str:
    new, fields = arrival.new, rulesets.sheet(campaign.ruleset).fields
    passage = (f"{x.label} {new.passage[x.name]}" for x in fields if x.name in new.passage)
    side = SIDES[new.side] if arrival.has_side else "Whose side?"
    names = [new.group] if side in new.group.split() else [side, new.group]
    return " · ".join(x for x in (*names, *passage) if x)


def _groups(window: Window, found: Reviewed) -> Iterator[Child]:
    """A card for each run of one group."""
    campaign = window.campaign
    opened = {window.screen.line, *(x.key for x in found.drafts)}
    lines = {x.key for x in found.coming[:_MOST_ROWS] if not x.is_draft}
    listed = [x for x in found.arrivals if x.key in opened or x.key in lines]
    for title, run in groupby(listed, lambda x: _title(campaign, x)):
        items = [_card(window, found, x) if x.key in opened else _line(campaign, x) for x in run]
        yield heading(el("bdi", title)), rows(items)
    if more := sum(x.key not in opened and x.key not in lines for x in found.coming):
        yield note(f"And {more} more.")


def _columns(window: Window, unknown: Sequence[UnknownColumn]) -> Child:
    meanings, told = column_meanings(window.campaign.ruleset), review.columns_told(window)

    def asked(x: UnknownColumn) -> Html:
        title = x.column.title
        chosen = told.get(title, None if x.must_be_settled else meanings[-1][0])
        label = el(
            "p", "Column ", el("strong", el("bdi", quoted(title))), f", as in {quoted(x.sample)}"
        )
        choice = menu("What it holds", _tell(COLUMNS, title), meanings, chosen)
        return el(
            "div", label, choice, class_="wr-query" if x.must_be_settled else "wr-query wr-opened"
        )

    due = [asked(x) for x in unknown if x.must_be_settled or x.column.title in told]
    idle = [asked(x) for x in unknown if not (x.must_be_settled or x.column.title in told)]
    kept = fold(f"Columns kept as notes: {len(idle)}", idle) if idle else None
    return rows(due, kept, id="table-columns") if unknown else None


def _folded(title: str, items: Sequence[tuple[str, Child]]) -> Child:
    lines = [
        el("div", el("bdi", text[:300]), tap, class_="wr-title") for text, tap in items[:_MOST_ROWS]
    ]
    return fold(el("bdi", title), lines) if items else None


def _small_print(window: Window, found: Reviewed) -> Child:
    noted = [x.new for x in found.coming if x.new.notes]
    out = [x for x in found.arrivals if x.is_left_out and not x.is_draft]
    some = quoted("; ".join(x.notes for x in noted[:9]), 20)
    headings = [x for x, is_one in window.screen.checks.get(HEADINGS, {}).items() if is_one]
    return rows(
        _folded(f"Kept as notes: {some}", [(f"{x.name}: {x.notes}", None) for x in noted]),
        _folded(
            f"Left out: {words.counted(len(out), 'line')}",
            [(x.row.source, button("Change", ("review", "open", x.key))) for x in out],
        ),
        _folded(
            "Taken as headings", [(x, button("Change", _tell(HEADINGS, x, ""))) for x in headings]
        ),
        _folded(
            "How it was read",
            [(f"{x.new.name}: {y}", None) for x in found.coming for y in x.row.remarks],
        ),
    )


def preview(window: Window) -> Child:
    found, cancel = review.reviewed(window), button("Cancel", ("import", "cancel"))
    if found.roster.errors:
        return [note(x, style="error") for x in found.roster.errors], chips(cancel)
    prompt = "Tap anyone to change them." if found.coming else "There are no fighters here yet."
    if left := sum(x.is_unchecked for x in found.arrivals):
        prompt = f"{words.capital(words.counted(left, 'row'))} to check."
    elif any(x.must_be_settled for x in found.roster.columns):
        prompt = "Say what each marked column holds."
    label = review.in_words(window.campaign, found, "add", "update") or "Done"
    confirmable = sum(bool(x.doubts) and IS not in x.told for x in found.drafts)
    all_right = button(f"All {confirmable} are right as shown", ("review", "all right"))
    return (
        el("h2", "Is this right?"),
        note(prompt),
        note(window.screen.import_note, style="doubt"),
        _columns(window, found.roster.columns),
        _groups(window, found),
        chips(all_right) if confirmable > 1 else None,
        _small_print(window, found),
        chips(
            button(label, ("import", "add"), style="wr-primary", disabled=not found.coming), cancel
        ),
    )
