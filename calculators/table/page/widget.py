"""The table's side of the bridge: apply a tab's events to the newest stored table."""

from calculators.table.cards import sealed
from calculators.table.page import events, rules_events
from calculators.table.page.forms.entry import EntryForm
from calculators.table.page.screen import FIGHT, RULES, TABS
from calculators.table.page.view import page
from calculators.table.page.window import Window
from calculators.table.state import campaigns
from calculators.table.storage import window_state
from calculators.view.links import ADD_ENTRY
from calculators.view.protocol import Request, Response
from rules_py.rulebook import RULESETS

_STALE = "Nothing was changed. Another window has deleted that campaign, or changed its ruleset."


def _follow_address(window: Window, fragment: str) -> None:
    """Opens what the address names: a tab, a group's rules, or an entry to add."""
    screen = window.screen
    screen.tab = fragment if fragment in TABS else FIGHT
    screen.rules_link, screen.handing, screen.choosing = None, None, False
    screen.refusal, screen.done, screen.undoing = "", "", False
    field, _, text = fragment.partition("=")
    # A link that is cut short within its first word is still a link.
    if fragment and (field == sealed.RULES or sealed.RULES.startswith(fragment)):
        rules_events.paste_link(window, fragment)
    elif field == ADD_ENTRY:
        screen.tab = RULES
        ruleset, _, entry = text.partition("/")
        kind, _, name = entry.partition("/")
        if ruleset in RULESETS and kind in ("weapon", "people"):
            window.commit(campaigns.open_followed(window.table, ruleset))
            window.follow_open_campaign()
            events.handle(window, ["entry", kind, name])


def _leave_tab(window: Window) -> None:
    """Stores what was typed. A form stays open only on this tab, or while it has a mistake."""
    window.store_drafts()
    for form in list(window.forms()):
        if not (form.draft.typed or window.screen.tab in form.tabs):
            del window.screen.drafts[form.name]


def _for_leaving(window: Window, response: Response) -> None:
    """A page that is closing cannot wait for Python, so it is told now what to store then."""
    before = window.ledger.fingerprint
    if any(draft.typed for draft in window.screen.drafts.values()):
        events.attempt(window, Window.store_drafts)
    if window.ledger.fingerprint != before:
        window.follow_open_campaign()
        memory = window_state.keep(window.screen)
        response["on_leaving"] = {"save": window.ledger.save(), "memory": memory}


def answer_table(request: Request) -> Response:
    window = Window(request)
    screen, response, fragment = window.screen, window.response, request.get("fragment", "")
    has_turned, screen.address = fragment != screen.address, fragment
    taps, is_stale = request.get("events", ()), window.has_lost_campaign
    if is_stale or not screen.campaign:
        window.follow_open_campaign()
    if has_turned:
        events.attempt(window, _follow_address, fragment)
    tab = screen.tab
    if is_stale and taps:
        window.ledger.announcement = screen.refusal = _STALE
    else:
        for event in taps:
            events.handle(window, event)
    if has_turned:
        events.attempt(window, _leave_tab)
    events.attempt(window, Window.follow_open_campaign)

    # Back must not return to a link's question once it has been answered.
    is_asking = screen.rules_link or any(isinstance(x, EntryForm) for x in window.forms())
    if screen.tab != tab or ("=" in screen.address and not is_asking):
        response["tab"] = screen.address = screen.tab
    response["html"], response["announce"] = page(window), window.ledger.announcement
    response["memory"] = window_state.keep(screen)
    window.ledger.saved_with(response)
    _for_leaving(window, response)
    return response
