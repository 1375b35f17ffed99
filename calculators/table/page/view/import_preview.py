"""The paste box and the file chooser, and a preview of what they would bring in."""

from collections.abc import Iterator, Sequence

from calculators import rulesets
from calculators.fighter import LimitError
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chips, note, rows
from calculators.table.cards import kept
from calculators.table.page import imports
from calculators.table.page.view import campaigns
from calculators.table.page.window import Window
from calculators.table.state.model import Campaign, Table
from calculators.table.storage.backup_file import is_backup, read_backup, twin_of
from calculators.table.storage.text_file import MOST_BYTES, FormatError
from calculators.table.storage.unknowns import not_understood
from calculators.view.controls import text_box

_CANCEL = button("Cancel", ("import", "cancel"))


def _doubts(texts: Sequence[str], style: str = "doubt") -> Iterator[Html]:
    return (el("p", text, class_=f"wr-note wr-{style}") for text in texts)


def _arriving(table: Table, campaign: Campaign) -> Html:
    twin = twin_of(campaign, table)
    names = words.listing((fighter.name for fighter in campaign.roster), most=6)
    about = el("small", el("bdi", campaigns.about(campaign), names and f": {names}"))
    title = el("span", el("strong", el("bdi", campaign.name)), " ", about)
    return el(
        "div", title, el("small", "here already" if twin else "new"), class_="wr-item wr-arrival"
    )


def _backup_preview(window: Window) -> Child:
    table, other = window.table, read_backup(window.screen.importing)
    notes = [window.screen.import_note, *(x for y in other.campaigns for x in not_understood(y))]
    if other.extra:
        notes.append(
            f"Kept, but not known to this copy: {words.listing(map(quoted, other.extra))}."
        )
    cards = words.listing((x.label for x in kept.cards(other).values()), most=8)
    new = sum(not twin_of(campaign, table) for campaign in other.campaigns)
    if new:
        label = f"Add {words.counted(new, 'campaign')}"
    elif cards:
        label = "Add its cards"
    else:
        label = "Done"
    return (
        el("p", "The file holds:" if other.campaigns or cards else "The file holds nothing."),
        rows(_arriving(table, campaign) for campaign in other.campaigns),
        cards and el("p", "Kept cards: ", el("bdi", cards), "."),
        _doubts(notes),
        note("Your own campaigns stay as they are.") if table.campaigns else None,
        chips(button(label, ("import", "add"), style="wr-primary"), _CANCEL),
    )


def _file_chooser() -> Html:
    box = el(
        "input",
        type="file",
        class_="wr-unseen",
        data_do='["file"]',
        data_most_bytes=str(MOST_BYTES),
    )
    return el("label", "Import a file…", box, class_="wr-button")


def _box(label: str, name: str, text: str, lines: int, hint: str | None = None) -> Html:
    return text_box(
        label, name, text, rows=lines, placeholder=hint, spellcheck="false", autocapitalize="off"
    )


def restoring(window: Window) -> Child:
    screen = window.screen
    preview = _backup_preview(window) if screen.importing else None
    return (
        el("h3", "Bring one back"),
        chips(_file_chooser()),
        el("div", _box("Or paste a backup", "backup_text", screen.backup, 2), id="table-pasting"),
        el("div", _doubts([screen.import_error], "error"), preview, id="table-import"),
    )


def _review(window: Window) -> Child:
    try:
        imports.reviewing()
        from calculators.table.page.view import review

        return review.preview(window)
    except (FormatError, LimitError) as error:
        again = button("Try again", ("paste",)) if isinstance(error, FormatError) else None
        return note(str(error), style="error"), chips(again, _CANCEL)


def section(window: Window) -> Html:
    """Draws the import. While `screen.is_bringing_in`, it is all of the Roster tab."""
    screen, campaign = window.screen, window.campaign
    preview: Child = chips(_CANCEL) if screen.pasting else None
    if screen.importing:
        preview = _backup_preview(window)
    elif screen.pasted.strip() and not is_backup(screen.pasted):
        preview = _review(window)
    is_empty = not (campaign.roster or "fighter" in screen.drafts)
    pasting = screen.pasting or screen.is_bringing_in or is_empty
    label = "Paste your notes, cells from a spreadsheet, or a backup"
    box = el(
        "div",
        _box(label, "paste", screen.pasted, 7, rulesets.sheet(campaign.ruleset).example),
        id="table-pasting",
        data_autofocus=screen.pasting and screen.is_bringing_in and not screen.pasted,
    )
    ways = chips(None if pasting else button("Paste a roster", ("paste",)), _file_chooser())
    return el(
        "div",
        el("div", box if pasting else None, ways),
        el("div", _doubts([screen.import_error], "error"), preview, id="table-import"),
        id="table-bringing",
    )
