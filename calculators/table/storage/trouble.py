"""Telling the reader that their changes are not being stored."""

from calculators.render.markup import Child, el
from calculators.render.parts import button
from calculators.table.storage.text_file import FormatError
from calculators.view.protocol import Storage

TROUBLES = {
    "full": "This browser’s storage is full",
    "blocked": "This browser has blocked storage",
    "conflict": "Another tab saved while this one could not",
}
_CRAMPED = (
    "Saved, but storage is nearly full. Undo lasts only until this page is closed or reloaded."
)


def unsaved(storage: Storage, fault: FormatError | None) -> Child:
    """Draws a short warning for the bar that stays in view, as the full one may be screens away."""
    trouble = storage.get("trouble")
    if trouble == "cramped":
        return el("div", el("span", _CRAMPED, class_="wr-doubt"))
    if not (trouble or (fault and storage.get("unsaved"))):
        return None
    why = TROUBLES[trouble] if trouble else "The stored table cannot be read"
    warning = el("span", f"Not saved. {why}.", class_="wr-error")
    return el("div", warning, button("Export now", ("export",)))
