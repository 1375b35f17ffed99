"""What opens under a name or a number: wounds, what is worth doing, and modifiers."""

from collections.abc import Iterator, Sequence

from calculators.fighter import Fighter
from calculators.form.sheet import Combatant, Option
from calculators.form.unknown import UnknownError
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chip, chips, fold, menu, note, segment, segments
from calculators.table.fight import Facing, Fight
from calculators.table.fight.cells import GIVE, Cells, Place, opener
from calculators.table.page.screen import FIGHT
from calculators.table.state import figures

MEMBER, OPPONENT = "member", "opponent"
_STEPS = (-2, -1, 1, 2, 4)
"""Any modifier from −4 to +6 is the sum of two."""
_WOUNDS = (5, 3, 2, 1, -1)
"""Any wound up to 8 is the sum of two. The last heals."""


def tokens(view: Cells, fighter: Fighter) -> Html:
    """Draws a number for each member, which opens that member."""
    fight = view.fight

    def one(number: int) -> Html:
        me, place = fight.member((fighter.id, number)), (MEMBER, fighter.id, number)
        state = fight.hit_points(me) if me else "out"
        is_open = view.within(place) is not None
        return chip(
            (el("b", str(number)), " ", el("small", state) if state else None),
            ("open",) if is_open else ("open", *place),
            label=", ".join(filter(None, (fighter.called(number), state))),
            aria_expanded=str(is_open).lower(),
            data_is="out" if not me else "near" if fight.around((fighter.id, number)) else None,
        )

    return el("div", map(one, range(1, fighter.count + 1)), class_="wr-tokens")


def _wound_words(wound: int) -> str:
    return f"{'Lose' if wound > 0 else 'Regain'} {words.counted(abs(wound), 'hit point')}"


def _wounds(view: Cells, me: Combatant, number: int, place: Place) -> Child:
    if not (field := view.fight.sheet.hit_points):
        return None
    try:
        full = me.given[field]
    except UnknownError as unknown:
        is_open = view.within((*place, GIVE)) is not None
        ask = opener(unknown.ask.question, (*place, GIVE), "", is_open=False)
        return view.ask(unknown.ask) if is_open else chips(ask)
    steps = (
        segment(
            words.signed(-wound),
            ("wound", me.entry, number, wound),
            aria_label=_wound_words(wound),
            disabled=wound < 0 and not me.damage,
            data_repeats=True,
        )
        for wound in _WOUNDS
    )
    left = el("strong", f"{max(full - me.damage, 0)} of {full}")
    return note(f"{field.label}: ", left), segments(steps, label=field.label)


def _option(option: Option, events: dict[str, Place]) -> Html:
    title = el("strong" if option.is_best else "span", option.title)
    about = el("small", f"{option.note}. The best move." if option.is_best else option.note)
    content = el("span", title, " ", about), el("b", option.chance)
    if option.does in events:
        return button(content, events[option.does], style="wr-item wr-option")
    return el("div", content, class_="wr-item wr-option wr-still")


def _modifiers(fight: Fight, me: Combatant, numbers: Sequence[int]) -> Child:
    def boxes() -> Iterator[Html]:
        for name, what, example in fight.sheet.modifiers:
            total = me.modifiers.get(name, 0)
            steps = (
                segment(
                    words.signed(step),
                    ("modify", me.entry, name, total + step, *numbers),
                    aria_label=f"{words.signed(step)} {what}",
                )
                for step in _STEPS
            )
            cleared = ("modify", me.entry, name, 0, *numbers)
            clear = segment("Clear", cleared, aria_label=f"Clear {what}", disabled=not total)
            now = f"{words.signed(total)} {what}" if total else words.capital(what)
            yield note(el("strong", now), f" for this fight ({example})")
            yield segments(steps, clear, label=words.capital(what))

    is_modified = any(x.name in me.modifiers for x in fight.sheet.modifiers)
    return fold("Modifiers", boxes(), is_open=is_modified) if fight.sheet.modifiers else None


def _other_weapons(
    fight: Fight, me: Combatant, numbers: Sequence[int]
) -> Iterator[tuple[int, Html]]:
    fighter = fight.campaign.fighter(me.entry)
    for slot in fighter.slots:
        if slot != me.drawn and not fight.rules.inputs(fighter, slot).errors:
            name = figures.weapon_name(fight.rules, fighter, slot)
            yield slot, chip(f"Use {name}", ("draw", me.entry, slot, *numbers))


def _footer(fight: Fight, fighter: Fighter, place: Place, *, pairing: bool) -> Child:
    """What changes the roster stands apart, and is quiet."""
    side = fight.campaign.side_of(fighter)
    others = (x for x in fight.on_side(side) if x is not fighter and x.id in fight.combatants)
    allies = tuple((x.id, x.name) for x in others)
    links = (
        button("Edit", ("edit", fighter.id, FIGHT)),
        button("Player’s card", ("card", fighter.id)) if side == "party" else None,
        button("Set against…", ("open", *place, OPPONENT)) if allies else None,
    )
    choice = menu("One of the same side", ("against", True, fighter.id), allies)
    return el("footer", links), choice if pairing else None


def actions(
    view: Cells,
    me: Combatant,
    numbers: Sequence[int],
    place: Place,
    facing: Facing | None,
    move: Place,
) -> Iterator[Child]:
    """Draws what these members of `me` can do.

    Options are against `facing`, whose position `move` changes.
    """
    fight, fighter = view.fight, view.fight.campaign.fighter(me.entry)
    yield note(el("bdi", fighter.notes)) if fighter.notes else None
    if len(numbers) == 1:
        yield _wounds(view, me, numbers[0], place)
    options, weapons = fight.options(facing, me), dict(_other_weapons(fight, me, numbers))
    spare = next(iter(weapons), me.drawn)
    events: dict[str, Place] = {"move": move, "draw": ("draw", me.entry, spare, *numbers)}
    yield [_option(x, events) for x in options]
    if facing and options:
        foe = facing.b if facing.a is me else facing.a
        yield note("Chance to beat ", el("bdi", foe.name), " one on one, acting first")
    if any(x.does == "draw" for x in options):
        del weapons[spare]
    taps = list(weapons.values())
    positions = fight.sheet.positions
    if facing and positions and not options and not any(x.moves for x in facing.row.cells):
        taps.append(chip(f"Put {positions.apart if facing.near else positions.near}", move))
    if fight.sheet.marches:
        for label, step, icon in (("Forward", -1, "up"), ("Back", 1, "down")):
            taps.append(chip(label, ("march", me.entry, step), data_icon=icon, data_repeats=True))
    if len(numbers) == 1:
        taps.append(chip("Out of the fight", ("out", True, me.entry, numbers[0])))
    yield chips(taps)
    if fighter.count > 1 and fight.campaign.side_of(fighter) == "party" and place[0] != MEMBER:
        yield note("Tap a number for that one alone"), tokens(view, fighter)
    yield _modifiers(fight, me, numbers)
    yield _footer(fight, fighter, place, pairing=view.within(place) == [OPPONENT])


def opened_member(view: Cells, fighter: Fighter) -> Child:
    """The panel of this entry's open number, if any. Their options are against one near."""
    fight, rest = view.fight, view.within((MEMBER, fighter.id))
    if not rest or rest[0] not in range(1, fighter.count + 1):
        return None
    number = int(rest[0])
    someone, name = (fighter.id, number), el("strong", el("bdi", fighter.called(number)))
    if not (me := fight.member(someone)):
        return note(name, " is out."), chips(chip("Bring back in", ("out", False, *someone)))
    around, positions = fight.around(someone), fight.sheet.positions
    facing: Facing | None = None
    move: Place = ()
    about = f" · {fight.weapon_name(me)}" if fight.weapon_name(me) else ""
    if around and positions:
        facing, move = fight.facing_of(someone, around[0]), ("near", False, *someone, *around[0])
        about += f" · {positions.near} with {words.listing(map(fight.called, around), most=3)}"
    place = (MEMBER, *someone)
    return note(name, el("bdi", about)), actions(view, me, [number], place, facing, move)
