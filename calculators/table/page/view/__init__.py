"""The table's page: four tabs, of which only one is drawn at a time."""

from calculators.render.markup import Child, Html, el, join
from calculators.render.parts import button, note
from calculators.table.page.screen import BACKUP, FIGHT, ROSTER, RULES, TABS
from calculators.table.page.view import campaigns, import_preview, roster, safekeeping, sheet
from calculators.table.page.window import Window
from calculators.table.storage.trouble import unsaved
from calculators.view.answer import notice_slot
from calculators.view.links import href

_ICONS = {FIGHT: "fight", ROSTER: "roster", RULES: "rules", BACKUP: "backup"}


def _tabs(window: Window) -> Html:
    links = (
        el(
            "a",
            title,
            href=href(window.base, "table/", key),
            data_tab=key,
            data_icon=_ICONS[key],
            aria_current="page" if key == window.screen.tab else None,
        )
        for key, title in TABS.items()
    )
    is_typed = any(draft.typed for draft in window.screen.drafts.values())
    last = "What you have typed" if is_typed else window.ledger.last_change
    undo = button(
        "Undo",
        ("undo",),
        style="wr-undo",
        icon="undo",
        title=last or "Nothing to undo",
        disabled=not last,
        data_repeats=True,
    )
    tabs = el("nav", links, aria_label="The table’s tabs")
    return el("div", tabs, undo, class_="wr-tabs wr-screen-only")


def _bar(window: Window) -> Html:
    screen, undone = window.screen, window.ledger.last_undone
    redo = el("div", el("span", f"Undone: {undone}"), button("Redo", ("redo",), data_repeats=True))
    return el(
        "div",
        notice_slot(),
        screen.refusal and el("div", note(screen.refusal, style="error")),
        screen.done and el("div", el("bdi", f"{screen.done}."), class_="wr-done"),
        unsaved(window.storage, window.ledger.fault),
        redo if screen.undoing and undone else None,
        class_="wr-bar wr-screen-only",
    )


def _tab(window: Window) -> Child:
    screen = window.screen
    title = el("h2", TABS[screen.tab])
    if screen.choosing:
        return campaigns.listed(window)
    if screen.tab == RULES and screen.rules_link is not None:
        from calculators.table.page.view import rules_link  # A fight in play needs none of it.

        return rules_link.offered(window, screen.rules_link)
    if screen.tab == BACKUP:
        keeping = safekeeping.section(window.storage, window.ledger.fault, window.base)
        return title, keeping, import_preview.restoring(window)
    if window.campaign.rules.is_foreign:
        return campaigns.listed(window)
    if screen.tab == RULES:
        from calculators.table.page.view import our_rules

        return our_rules.tab(window)
    if screen.tab == FIGHT:
        return sheet.section(window)
    if screen.handing and (offered := roster.handing(window, screen.handing)):
        return offered
    adding = import_preview.section(window)
    if screen.is_bringing_in:
        return title, campaigns.ruleset_menu(window.campaign), adding
    return title, roster.section(window), adding, roster.footer(window)


def page(window: Window) -> Html:
    tab = window.screen.tab
    if window.storage:
        body: Child = campaigns.head(window), _tab(window)
    else:  # At build time, an empty roster would look like a lost one.
        body = el("div", (el("span", id=key) for key in TABS if key != tab), class_="wr-awaited")
    warnings = safekeeping.warnings(window.campaign, window.storage, window.ledger.fault)
    section = el("section", body, id=tab)
    return join([_tabs(window), el("div", warnings, role="alert"), section, _bar(window)])
