"""Storage warnings, and the backup."""

from collections.abc import Iterator

from calculators.render.markup import Child, el
from calculators.render.parts import button, chips
from calculators.table.state.model import Campaign
from calculators.table.storage import backup
from calculators.table.storage.text_file import FormatError
from calculators.table.storage.trouble import TROUBLES
from calculators.table.storage.unknowns import unread_settings
from calculators.view.links import ONE_FILE, href
from calculators.view.protocol import Storage

_NOT_SAVED = "changes here are not being saved. They last until this tab closes"


def warnings(campaign: Campaign, storage: Storage, fault: FormatError | None) -> Iterator[Child]:
    if bad := [el("p", text) for text in unread_settings(campaign)]:
        yield el("div", bad, class_="wr-card wr-warning")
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
            class_="wr-card wr-warning",
        )
    if (trouble := storage.get("trouble", "")) in TROUBLES:
        text = f"{TROUBLES[trouble]}, so {_NOT_SAVED}: export to keep them."
        if trouble == "conflict":
            text += " Then reload to see the saved table."
        yield el("div", el("p", text), chips(export), class_="wr-card wr-warning")


def _how_it_is_kept(storage: Storage, base: str) -> Child:
    install = el("a", "install the site", href=href(base, "offline/"))
    risk = (
        "Clearing this browser’s data clears the table. "
        if storage.get("persistent")
        else "This browser may clear its storage: Safari does after a week with no tap on this "
        "site, and a private window does when it closes. "
    )
    if base == ONE_FILE:
        risk += "Moving or renaming this file can hide its table, so export first. "
    return (
        f"The table is saved on this device only. {risk}Export all your campaigns, and ",
        "keep it safe." if base == ONE_FILE else (install, " to be safer."),
    )


def section(storage: Storage, fault: FormatError | None, base: str) -> Child:
    kept = (
        (
            button(f"Download set-aside copy {place}", ("rescue", place)),
            button(f"Open set-aside copy {place}", ("restore", place)),
        )
        for place in range(1, len(storage.get("kept", [])) + 1)
    )
    exports = [
        button("Export", ("export",), style="wr-primary"),
        button("Download", ("export", "plain"), style="wr-if-sharing-files"),
    ]
    about: Child
    if fault and not storage.get("unsaved"):
        # An export would be empty, and could be taken for the rescue.
        about, exports = "The stored table cannot be exported. Download its data, above.", []
    elif fault:
        about = "An export has only what you have made in this tab, and none of the stored table."
    elif storage.get("trouble") in TROUBLES:
        about = "Export all your campaigns, with the changes that are not saved."
    else:
        about = _how_it_is_kept(storage, base)
    return el("p", about), chips(exports, button("Copy as text", data_action="copy-table"), kept)
