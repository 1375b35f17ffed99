"""What each tap on the Roster tab does."""

from collections.abc import Callable

from calculators.fighter import Fighter, Side
from calculators.table.page.forms.fighter import FighterForm, begin_new
from calculators.table.page.forms.names import GroupForm
from calculators.table.page.screen import ROSTER, Handing
from calculators.table.page.window import Window
from calculators.table.state import campaigns, changes
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign, GoneError


def _edit(window: Window, draft: Draft) -> None:
    window.close_forms()
    window.begin(FighterForm, draft)
    screen = window.screen
    screen.opened, screen.handing, screen.tab = [], None, ROSTER


def add(window: Window, side: Side, key: int = 0) -> None:
    campaign = window.campaign
    _edit(window, begin_new(campaign, side, campaign.group(key) if key else None))
    window.screen.search = ""


def edit(window: Window, key: int, origin: str = "") -> None:
    _edit(window, Draft(window.campaign.fighter(key).id, origin=origin))
    window.reveal(f"fighter-{key}")


def _stored_fighter(window: Window) -> tuple[Fighter, Draft]:
    """The fighter in the open form, with all that has been typed."""
    if not (form := window.form(FighterForm)):
        raise GoneError
    if form.draft.typed or not form.draft.key:
        window.store(form)
    draft = window.screen.drafts[FighterForm.name]
    return window.campaign.fighter(draft.key), draft


def show_weapon(window: Window, slot: int) -> None:
    fighter, draft = _stored_fighter(window)
    draft.slot = slot if slot in fighter.slots else 0


def add_weapon(window: Window) -> None:
    fighter, draft = _stored_fighter(window)
    window.commit(changes.add_weapon(window.campaign, fighter))
    draft.slot = len(fighter.slots)


def _change_spare(window: Window, change: Callable[[Campaign, Fighter, int], Change]) -> None:
    fighter, draft = _stored_fighter(window)
    if draft.slot:
        window.commit(change(window.campaign, fighter, draft.slot))
        draft.slot = 0


def remove_weapon(window: Window) -> None:
    _change_spare(window, changes.remove_weapon)


def take_weapon(window: Window) -> None:
    _change_spare(window, changes.make_usual)


def copy(window: Window) -> None:
    fighter, _ = _stored_fighter(window)
    key = next(window.table.free_ids())
    window.commit(changes.copy_fighter(window.campaign, fighter, key))
    edit(window, key)


def remove(window: Window, key: int) -> None:
    window.commit(changes.remove(window.campaign, window.campaign.fighter(key)), confirm=True)


def move(window: Window, key: int, step: int) -> None:
    campaign = window.campaign
    fighter = campaign.fighter(key)
    among = campaign.fighters_in(campaign.group(fighter.group))
    window.commit(changes.move(campaign, fighter, step, among))


def hand_out(window: Window, key: int = 0) -> None:
    """Shows one fighter's card. With no key, it shows the whole party's."""
    screen = window.screen
    screen.handing = Handing(key, window.ledger.now // 1000, screen.tab)
    screen.opened, screen.tab = [], ROSTER
    window.reveal("table-card")


def handed(window: Window) -> None:
    screen = window.screen
    if screen.handing:
        screen.tab, screen.handing = screen.handing.origin, None
        window.reveal(screen.tab)


def group_options(window: Window, key: int) -> None:
    window.close_forms()
    window.begin(GroupForm, Draft(window.campaign.group(key).id))


def copy_group(window: Window, key: int) -> None:
    campaign = window.campaign
    window.commit(changes.copy_group(campaign, campaign.group(key), window.table.free_ids()))
    window.screen.drafts[GroupForm.name] = Draft(window.campaign.groups[-1].id)
    window.reveal("table-group")


def copy_group_to(window: Window, key: int, target: str) -> None:
    table, campaign = window.table, window.campaign
    to = table.campaign_with(int(target or 0))
    window.commit(campaigns.copy_group_to(table, campaign, campaign.group(key), to), confirm=True)
    window.close_forms()


def remove_group(window: Window, key: int) -> None:
    window.commit(changes.remove_group(window.campaign, window.campaign.group(key)), confirm=True)


def unfold(window: Window, key: int) -> None:
    window.screen.unfolded = sorted(set(window.screen.unfolded) ^ {key})
