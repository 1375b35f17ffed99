"""Storage warnings, export and import."""

from collections.abc import Iterator

from calculators import rulesets
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.render.markup import Child, el
from calculators.rulesets.house import SWITCHES
from calculators.table import backup
from calculators.table.json_file import MOST_BYTES, FormatError
from calculators.table.model import Table
from calculators.table.screen import Screen
from calculators.view.controls import button, chips
from calculators.view.links import ONE_FILE, href
from calculators.view.protocol import Storage
from rules_py.rulebook import RULESETS

_TROUBLES = {
    "full": "This browser’s storage is full",
    "blocked": "This browser has blocked storage",
    "conflict": "Another tab saved while this one could not",
}
_NOT_SAVED = "changes here are not being saved. They last until this tab closes"


def _bad_figures(table: Table) -> Iterator[str]:
    for fighter in table.roster:
        for ruleset, name in sorted(fighter.faults):
            label = next(x.label for x in rulesets.figures(ruleset) if x.name == name)
            yield (
                f"Under {RULESETS[ruleset].title}, {fighter.name}’s “{label}” is "
                f"{quoted(fighter.figures[ruleset][name])}, which cannot be read. "
                "Open the fighter under that ruleset, and give it again."
            )


def unsaved(storage: Storage, fault: FormatError | None) -> Child:
    """For the bar that stays in view, as the full warning may be screens away."""
    trouble = storage.get("trouble")
    if not (trouble or (fault and storage.get("unsaved"))):
        return None
    why = _TROUBLES[trouble] if trouble else "The stored table cannot be read"
    said = el("span", f"Not saved. {why}.", class_="wr-error")
    return el("div", said, button("Export now", ("export",)), class_="wr-unsaved")


def warnings(table: Table, storage: Storage, fault: FormatError | None) -> Iterator[Child]:
    if bad := [el("p", text) for text in _bad_figures(table)]:
        yield el("div", bad, class_="wr-warning")
    export = button("Export this table", ("export",))
    if fault:
        what = (
            "is from a newer version"
            if isinstance(fault, backup.NewerVersionError)
            else "is damaged"
        )
        yield el(
            "div",
            el("p", f"The stored table {what}. It has been left untouched, so {_NOT_SAVED}."),
            el("p", str(fault), class_="wr-note"),
            chips(
                button("Download the stored data", ("rescue", 0)),
                button("Set it aside and start saving", ("set-aside",)),
            ),
            class_="wr-warning",
        )
    if trouble := storage.get("trouble"):
        text = f"{_TROUBLES[trouble]}, so {_NOT_SAVED}: export to keep them."
        text += " Then reload to see the saved table." * (trouble == "conflict")
        yield el("div", el("p", text), chips(export), class_="wr-warning")


def _describe(table: Table) -> str:
    names = words.listing((fighter.name for fighter in table.roster), most=8)
    house = words.listing(f"{SWITCHES[name].label}: {text}" for name, text in table.house.items())
    return (
        f"{words.counted(len(table.roster), 'fighter')}{f' ({names})' if names else ''}, under "
        f"{RULESETS[table.ruleset].title}, with {words.counted(len(table.near), 'pair')} "
        f"inside. House rules: {house or 'none'}."
    )


def _preview(table: Table, screen: Screen) -> Child:
    other, defaulted = backup.load(screen.importing)
    missing = f"Figures that the file leaves out ({defaulted}) take their defaults." * bool(
        defaulted
    )
    return el(
        "div",
        el("p", el("strong", "The file holds "), _describe(other)),
        el("p", f"{screen.import_note} {missing}".strip(), class_="wr-note wr-doubt"),
        (el("p", text, class_="wr-note wr-error") for text in _bad_figures(other)),
        el("p", el("strong", "Replacing drops "), _describe(table)),
        el("p", "Adding keeps all of that, and appends only the fighters. You can undo either."),
        chips(
            button("Replace this table", ("import", "replace"), style="wr-primary"),
            button("Add its fighters", ("import", "add")),
            button("Cancel", ("import", "cancel")),
        ),
        class_="wr-warning",
        id="table-import",
        data_autofocus=True,
    )


def section(table: Table, screen: Screen, storage: Storage, base: str) -> Child:
    chooser = el(
        "input",
        type="file",
        class_="wr-unseen",
        data_do='["file"]',
        data_most_bytes=str(MOST_BYTES),
    )
    kept = (
        button(f"Download set-aside copy {place}", ("rescue", place))
        for place in range(1, len(storage.get("kept", [])) + 1)
    )
    install = el("a", "install the site", href=href(base, "offline/"))
    risk = (
        "Clearing this browser’s data clears the table. "
        if storage.get("persistent")
        else "This browser may clear its storage: Safari does after a week of use without a visit, "
        "and a private window does when it closes. "
    )
    return (
        el(
            "p",
            f"The table is saved on this device only. {risk}Export a backup, and ",
            "keep it safe." if base == ONE_FILE else (install, " to be safer."),
        ),
        chips(
            button("Export", ("export",)), el("label", "Import…", chooser, class_="wr-button"), kept
        ),
        el("p", screen.import_error, class_="wr-note wr-error"),
        _preview(table, screen) if screen.importing else None,
    )
