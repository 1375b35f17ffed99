"""The list of fighters, and the editor for one of them."""

from functools import lru_cache

from calculators import catalog, rulesets
from calculators.form.fields import Choice, Switch
from calculators.form.reading import UnreadableError
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.table.model import FIGHTER_NAME, Fighter, Table
from calculators.table.screen import Draft, Screen
from calculators.view.controls import MOST_CHIPS, button, chips, controls, fold, order_buttons
from calculators.view.links import calculator_page, href
from rules_py.rulebook import RULESETS

# Many hosts refuse an address of 8 KB.
_LONGEST_ADDRESS = 6000


def _summary(ruleset: str, figures: dict[str, str]) -> str:
    if not figures:
        return f"No {RULESETS[ruleset].title} figures yet"
    parts = []
    for place, field in enumerate(rulesets.figures(ruleset)):
        text = figures[field.name]
        if not text or (place and text == field.canonical(field.default)):
            continue
        try:
            value = field.read(text).value
        except UnreadableError:
            return f"{field.label} is {quoted(text)}, which cannot be read. Tap to mend it."
        if isinstance(field, Choice):
            text = field.options[value].rstrip("…")
        if place == 0 and not (text[0].isdigit() or isinstance(field, Switch)):
            parts.append(words.capital(text))
        else:
            plain = isinstance(field, Switch) and text == "yes"
            parts.append(field.label if plain else f"{field.label}: {text}")
    return " · ".join(parts)


@lru_cache(maxsize=2048)
def _row(
    key: int, name: str, ruleset: str, figures: tuple[tuple[str, str], ...], ends: tuple[bool, bool]
) -> Html:
    about = (el("bdi", name), el("small", _summary(ruleset, dict(figures))))
    return el(
        "li",
        button(about, ("edit", key), style="wr-fighter", title="Edit"),
        order_buttons(key, name, first=ends[0], last=ends[1]),
        id=f"fighter-{key}",
    )


def _editor(table: Table, fighter: Fighter, draft: Draft) -> Html:
    given = table.read(fighter, table.ruleset, **draft.typed)
    fields = (FIGHTER_NAME, *rulesets.figures(table.ruleset))
    shown, folded = ([x for x in fields if x.folded == tucked] for tucked in (False, True))
    status = "Mend the marked field. Until then it keeps its old value." if given.errors else ""
    return el(
        "li",
        el("div", controls("fighter", shown, given), class_="wr-grid"),
        fold("More", controls("fighter", folded, given)) if folded else None,
        el("p", status, class_="wr-note wr-error"),
        chips(button("Done", ("done",), style="wr-primary")),
        id=f"editing-{fighter.id}",
        class_="wr-editor",
        data_autofocus=True,
        data_settles=True,
    )


def _shortcuts(table: Table, base: str) -> Child:
    """This ruleset's calculators. One with a list opens on the saved party."""
    links = []
    for name in catalog.of_ruleset(table.ruleset):
        calculator = catalog.load(name)
        listed = next((group for group in calculator.groups if group.repeats), None)
        party = table.fill_party(table.ruleset, listed.roster, listed.only_with) if listed else []
        changed = {
            field.name
            for place, field in enumerate(listed.roster if listed else ())
            if place == 0 or any(member[field.name] != field.default for member in party)
        }
        query = [pair for member in party for pair in member.items() if pair[0] in changed]
        address = href(base, calculator_page(name), query=query)
        if len(address) > _LONGEST_ADDRESS:
            address = href(base, calculator_page(name))  # Its own button brings the party in.
        links.append(el("a", calculator.title, href=address, class_="wr-button"))
    return el("p", "Take them to a calculator", class_="wr-heading"), chips(links)


def section(table: Table, screen: Screen, base: str) -> Child:
    wanted, last = screen.search.strip().casefold(), len(table.roster) - 1
    draft = screen.draft
    rows = [
        _editor(table, x, draft)
        if draft and x.id == draft.key
        else _row(
            x.id,
            x.name,
            table.ruleset,
            tuple(x.figures.get(table.ruleset, {}).items()),
            (place == 0, place == last),
        )
        for place, x in enumerate(table.roster)
        if wanted in x.name.casefold() or (draft and x.id == draft.key)
    ]
    search = el(
        "div",
        el("label", f"Find among {len(table.roster)} fighters", for_="table-search"),
        el("input", type="text", id="table-search", name="search", value=screen.search),
        class_="wr-field",
    )
    empty = (
        "Nobody has that name."
        if table.roster
        else "Add the party once, and any foes that you reuse."
    )
    return (
        search if len(table.roster) > MOST_CHIPS or wanted else None,
        el("ol", rows, class_="wr-list", id="table-fighters") if rows else el("p", empty),
        chips(button("+ Add a fighter", ("add",), id="table-add")),
        el("p", screen.roster_error, class_="wr-note wr-error"),
        _shortcuts(table, base) if table.roster else None,
    )
