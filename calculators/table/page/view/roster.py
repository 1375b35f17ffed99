"""The Roster tab: fighters, by group."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial

from calculators import catalog, rulesets
from calculators.fighter import SIDES, Fighter
from calculators.form.unknown import if_known
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import (
    button,
    card,
    chips,
    fold,
    menu,
    note,
    row,
    rows,
    title_bar,
    toggle,
)
from calculators.table.cards.offer import offer
from calculators.table.cards.party import party_cards
from calculators.table.fight.cells import GIVE
from calculators.table.fight.saved_fighters import SavedFighters
from calculators.table.page.forms.fighter import FighterForm
from calculators.table.page.forms.names import GROUP_NAME, GroupForm
from calculators.table.page.screen import Handing
from calculators.table.page.view.campaigns import ruleset_menu
from calculators.table.page.window import Window
from calculators.table.state import figures
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Group
from calculators.view.controls import MOST_CHIPS, control, form_buttons, order_buttons, text_line
from calculators.view.links import calculator_page, filled_page, href

_MOST_LISTED = 30
"""Past this, groups are folded, so that a tap's cost follows the fight and not the roster."""
_MOST_FOUND = 60
"""A search's first letter matches nearly everyone, and listing them all would hold up the next."""
_ADD = chips(
    button("Add a fighter", ("add", "party"), icon="add", id="table-add"),
    button("Add a foe", ("add", "foes"), icon="add"),
)


@lru_cache(maxsize=512)
def _summary(rules: HouseRules, fighter: Fighter) -> str:
    given, ruleset = rules.inputs(fighter), rules.ruleset
    if given.errors:
        return "A figure cannot be read. Tap to mend it."
    usual, *spares = (figures.weapon_name(rules, fighter, slot) for slot in fighter.slots)
    summary = partial(rulesets.sheet(ruleset).summary, given, rulesets.figures(ruleset))
    if (results := if_known(summary)) is None:
        return words.capital(" · ".join(figures.as_given(rules, fighter)) or "No figures given")
    text = words.capital(f"{usual}: {results}" if usual else results)
    return words.unbroken(f"{text}. Also {words.listing(spares)}" if spares else text)


def _row(
    fighter: Fighter, results: str, below: Html | None = None, *, is_open: bool = False
) -> Html:
    name = el("strong", el("bdi", fighter.counted_name))
    event = ("finish", FighterForm.name) if is_open else ("edit", fighter.id)
    opener = row(name, event, results, aria_expanded=str(is_open).lower())
    return el("li", opener, below, id=f"fighter-{fighter.id}")


def _editor(form: FighterForm) -> Html:
    from calculators.table.page.view.editor import editor  # Most visits need none.

    return editor(form)


def _rows(
    window: Window, members: Sequence[Fighter], listed: Sequence[Fighter], *, ordering: bool
) -> Iterator[Html]:
    rules, draft = window.campaign.rules, window.screen.drafts.get(FighterForm.name)
    for fighter in listed:
        if draft and fighter.id == draft.key and (form := window.form(FighterForm)):
            yield _row(fighter, _summary(rules, fighter), _editor(form), is_open=True)
            continue
        first, last = fighter is members[0], fighter is members[-1]
        below = (
            order_buttons(fighter.id, fighter.name, first=first, last=last) if ordering else None
        )
        yield _row(fighter, _summary(rules, fighter), below)


def _options(form: GroupForm) -> Html:
    group = form.group
    key, name, waiting = group.id, group.name, not group.fighting
    others = tuple(
        (x.id, x.name)
        for x in form.table.campaigns
        if x is not form.campaign and not x.rules.is_foreign
    )
    return el(
        "li",
        control("table", GROUP_NAME, form.given),
        form_buttons(form.name),
        chips(
            button(
                "Add a fighter",
                ("add", group.side, key),
                icon="add",
                label=f"Add a fighter to {name}",
            ),
            button("Bring in" if waiting else "Bench", ("group", waiting, key), icon="swap"),
            button("Copy", ("copy-group", key), icon="copy", label=f"Copy {name}"),
            button("Remove", ("remove-group", key), icon="remove", label=f"Remove {name}"),
            menu("Copy to another campaign", ("copy-group-to", key), others) if others else None,
        ),
        id="table-group",
        class_="wr-editor",
    )


@lru_cache(maxsize=512)
def _heading(group: Group, action: str, *, is_open: bool) -> Html:
    about = [SIDES[group.side].lower()] if group.name != SIDES[group.side] else []
    if not group.fighting:
        about.append(group.state)
    options = button(
        action,
        ("finish", GroupForm.name) if is_open else ("options", group.id),
        label=f"{action} for {group.name}",
        aria_expanded=str(is_open).lower(),
    )
    return title_bar((el("bdi", group.name), " ", el("small", " · ".join(about))), options, level=3)


def _party_first(campaign: Campaign) -> list[Group]:
    return sorted(campaign.groups, key=lambda x: x.side != "party")


def _found(campaign: Campaign, wanted: str) -> list[Fighter]:
    """Gives those whose name or group has the words in it, in the order of the page."""
    return [
        fighter
        for group in _party_first(campaign)
        for fighter in campaign.fighters_in(group)
        if wanted.casefold() in f"{fighter.name}\n{group.name}".casefold()
    ]


def _groups(window: Window, edited: int, found: Collection[Fighter] | None) -> Iterator[Html]:
    """Draws the groups, with only those `found` during a search. `edited` is always listed."""
    campaign, screen, form = window.campaign, window.screen, window.form(GroupForm)
    marches = rulesets.sheet(campaign.ruleset).marches
    for group in _party_first(campaign):
        members, is_open = campaign.fighters_in(group), bool(form and form.group is group)
        is_long = len(campaign.roster) > _MOST_LISTED and found is None
        folds = is_long and (not group.fighting or len(members) > _MOST_LISTED)
        folded = folds and group.id not in screen.unfolded
        shown = found
        if shown is None:
            shown = () if folded else set(members)
        listed = [x for x in members if x in shown or x.id == edited]
        if found is not None and not listed:
            continue
        count = words.counted(sum(x.count for x in members), "fighter")
        unfold = row(count, ("unfold-group", group.id), aria_expanded=str(not folded).lower())
        items = (
            _options(form) if form and is_open else None,
            el("li", unfold) if folds else None,
            _rows(window, members, listed, ordering=marches and is_open),
        )
        heading = _heading(group, "Order and options" if marches else "Options", is_open=is_open)
        yield el("div", heading, el("ul", items, class_="wr-card wr-rows"), data_side=group.side)


def _shortcuts(campaign: Campaign, base: str) -> Child:
    """Links to this ruleset's calculators. One with a list opens on the party."""
    links, scene = [], figures.scene(campaign)
    for name in catalog.of_ruleset(campaign.ruleset):
        calculator, address = catalog.load(name), href(base, calculator_page(name))
        for group in (group for group in calculator.groups if group.repeats):
            party = SavedFighters(campaign).fill_party(group.roster, group.only_with)
            columns = {x.name: [member[x.name] for member in party] for x in group.roster}
            for field in rulesets.sheet(campaign.ruleset).fields:
                if field.name in (x.name for x in calculator.fields):
                    columns[field.name] = [scene.canonical(field)]
            # If the party is too long for a link, the page's own button brings it in.
            address = filled_page(base, name, columns) or address
        links.append(row(calculator.question, address))
    return fold("Calculators, with this roster", links)


def _lacking(window: Window, fighters: Sequence[Fighter]) -> Child:
    """A player cannot give a figure, so the GM is asked before the card goes."""
    from calculators.table.page.view.asking import asking  # Most visits need none.

    rules, opened = window.campaign.rules, window.screen.opened
    each = (rules.inputs(fighter, slot).missing for fighter in fighters for slot in fighter.slots)
    asks = {ask.question: ask for missing in each for ask in missing.values()}
    taps = (
        toggle(el("bdi", x), ("open", GIVE, x), on=opened == [GIVE, x])
        for x in list(asks)[:MOST_CHIPS]
    )
    form = [asking(window, ask) for question, ask in asks.items() if opened == [GIVE, question]]
    return card(note("Not given yet, and so left off:"), chips(taps), form) if asks else None


def handing(window: Window, handed: Handing) -> Child:
    """Draws one player's card, or the whole party's. It is None if that fighter has gone."""
    campaign, key, made = window.campaign, handed.fighter, handed.made
    fighter = next((x for x in campaign.roster if x.id == key), None)
    if not key:
        title, body = "The party’s cards", party_cards(campaign, window.site, made)
    elif fighter:
        title, body = f"{fighter.name}’s card", card(offer(campaign, fighter, window.site, made))
    else:
        return None
    bar = title_bar(el("bdi", title), button("Done", ("handed",)))
    lacking = _lacking(window, [fighter] if fighter else campaign.fighting("party"))
    return el("div", el("div", bar, lacking, class_="wr-screen-only"), body, id="table-card")


def section(window: Window) -> Child:
    campaign, wanted, form = window.campaign, window.screen.search, window.form(FighterForm)
    adding = card(_editor(form), style="wr-rows") if form and not form.draft.key else _ADD
    if not campaign.groups:
        return None if form else ruleset_menu(campaign), adding
    search = text_line("table", f"Find among {len(campaign.roster)} fighters", "search", wanted)
    found = _found(campaign, wanted.strip()) if wanted.strip() else None
    first = None if found is None else set(found[:_MOST_FOUND])
    groups = list(_groups(window, form.draft.key if form else 0, first))
    if found and (more := len(found[_MOST_FOUND:])):
        groups.append(note(f"And {more:,} more. Type more of a name or a group to find them."))
    return (
        search if len(campaign.roster) > MOST_CHIPS or wanted else None,
        el("div", groups or el("p", "Nobody has that name."), id="table-fighters"),
        adding,
    )


def footer(window: Window) -> Html:
    campaign = window.campaign
    cards = row("The party’s cards", ("card", 0), "To scan, or to print on one page")
    return rows(
        cards if campaign.fighting("party") else None,
        _shortcuts(campaign, window.base) if campaign.roster else None,
    )
