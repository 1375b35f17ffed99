"""The sheet's cards of figures: one for each foe, with a row for each who faces them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice

from calculators.fighter import Fighter
from calculators.form.sheet import Combatant, Row
from calculators.form.unknown import if_known
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, card, chip, chips, note, toggle
from calculators.table.fight import Facing
from calculators.table.fight.cells import ACROSS, Cells, Place, drawn_cell, opener, panel
from calculators.table.page.view import member, movers

_MOST_OTHER_PAIRS, _MOST_NUMBERS = 30, 5

Columns = dict[int, str]
"""By their place in a row, the cells that are headed, and the style of each."""


@lru_cache(maxsize=512)
def _name(
    name: str, count: str, about: str, modifiers: str, place: Place, *, is_open: bool
) -> Html:
    title = el(
        "span", el("bdi", name), " ", el("span", count, class_="wr-whole") if count else None
    )
    marked = modifiers and el("mark", modifiers)
    return opener((title, " ", el("small", about), " ", marked), place, "wr-who", is_open=is_open)


def _foes_own(row: Row) -> list[int]:
    """Gives the places of the cells that get a line under the foe's name."""
    return [at for at, cell in enumerate(row.cells) if cell.brief and cell.brief.is_foes]


def _columns(rows: Sequence[Row]) -> Columns:
    """Gives the columns, if all the rows have the same headings. A later, blank one goes."""
    if len({tuple(cell.headings for cell in row.cells[:ACROSS]) for row in rows}) != 1:
        return {}
    down = list(zip(*(row.cells[:ACROSS] for row in rows), strict=True))
    used = [
        at
        for at, cells in enumerate(down)
        if not at or any(x.figure or x.note or x.ask for x in cells)
        if at not in _foes_own(rows[0])
    ]
    # A move is in words, which need room. So does a figure that stands alone beside it.
    moving = [at for at in used if any(x.moves for x in down[at])]
    broad = [0] if moving and len(down) < ACROSS else moving
    styles = {at: "wr-broad" if at in broad else "" for at in used}
    return styles | {at: "wr-several" for at in used if len(down[at][0].headings) > 1}


def _heading(texts: Sequence[str], style: str) -> Html:
    return el("span", (el("small", x) for x in texts), class_=f"wr-across {style}".strip())


def _card(
    head: list[Child],
    rows: Sequence[Row],
    columns: Columns,
    body: Child,
    key: str,
    corner: str = "",
) -> Html:
    """Draws one card of the sheet. `head` starts with the name."""
    labels = (_heading(rows[0].cells[at].headings, x) for at, x in columns.items())
    headings = el(
        "div", el("small", corner), el("div", labels), class_="wr-headings", aria_hidden="true"
    )
    style = "wr-kind wr-headed" if columns else "wr-kind"
    if "wr-several" in columns.values():
        style += " wr-briefed"
    name = el("div", head[0], class_="wr-name") if head[0] else None
    return card(
        el("header", name, head[1:], headings if columns else None), body, style=style, id=key
    )


class SheetView(Cells):
    def _about(self, me: Combatant, *, in_full: bool, wounds: bool = True) -> str:
        weapon = self.fight.weapon_name(me)
        glance = if_known(partial(self.fight.sheet.glance, me)) if in_full else ""
        glance = words.unbroken(glance or "")
        parts = (words.capital(weapon), "" if glance in weapon else glance)
        return " · ".join(filter(None, (*parts, self.fight.hit_points(me) if wounds else "")))

    def _which(self, me: Combatant) -> str:
        """Gives "×3" for a whole entry, or else the numbers of those who differ from the rest."""
        if len(self.fight.combatants[me.entry]) > 1:
            return (
                ", ".join(map(str, me.numbers))
                if len(me.numbers) <= _MOST_NUMBERS
                else f"×{len(me.numbers)}"
            )
        return f"×{len(me.numbers)}" if me.strength > 1 else ""

    def _who(self, me: Combatant, about: str, place: Place, count: str | None = None) -> Html:
        if count is None:
            count = self._which(me)
        modifiers = ", ".join(self.fight.modifiers(me)) if me.modifiers else ""
        return _name(
            me.name, count, about, modifiers, place, is_open=self.within(place) is not None
        )

    def _actions(
        self, me: Combatant, place: Place, facing: Facing | None = None, move: Place = ()
    ) -> Child:
        if self.within(place) is None:
            return None
        return panel(member.actions(self, me, me.numbers, place, facing, move))

    def _figures(
        self, row: Row, columns: Columns, place: Place, move: Place = (), foes_line: Child = None
    ) -> Child:
        choosing = self.within((*place, movers.MOVERS)) is not None

        def one(at: int, style: str = "") -> Html:
            if row.cells[at].moves and move:
                return drawn_cell(row.cells[at], move, style=f"{style} wr-move", is_open=choosing)
            return self.cell(row.cells[at], (*place, "cell", at), style)

        def line(styles: Columns) -> Iterator[Html]:
            """Neighbours that lack the same figure share one button."""
            for ask, run in groupby(styles, lambda at: row.cells[at].ask):
                places = list(run)
                if ask:
                    yield one(places[0], f"wr-span-{len(places)}")
                else:
                    yield from (one(at, styles[at]) for at in places)

        first = columns or dict.fromkeys(range(min(len(row.cells), ACROSS)), "")
        upper, lower = (
            el("div", line(styles), class_="wr-cells") if styles else None
            for styles in (first, dict.fromkeys(range(ACROSS, len(row.cells)), ""))
        )
        return upper, foes_line, lower, self.remarks(row)

    def _foes_line(self, facing: Facing, place: Place) -> Child:
        """Draws the foe's own figures, under the same headings as those who face them."""
        row, positions = facing.row, self.fight.sheet.positions
        cells = [self.cell(row.cells[x], (*place, "cell", x)) for x in _foes_own(row)]
        if not cells:
            return None
        where = el("small", positions.apart) if positions and not facing.near else None
        name = el("span", el("bdi", facing.b.name), " ", where)
        return el("div", name, el("div", cells, class_="wr-cells"), class_="wr-reply")

    def _facing(self, facing: Facing, columns: Columns) -> Html:
        a, b, near, members, row = facing
        place: Place = ("pair", a.key, b.key, "near" if near else "apart")
        own, positions = (*place, "who"), self.fight.sheet.positions
        count, about = None, self._about(a, in_full=len(row.cells) < ACROSS)
        label = f"{a.name} against {b.name}"
        if near and positions:
            mine, theirs = (sorted(set(numbers)) for numbers in zip(*members, strict=True))
            count = ", ".join(map(str, mine)) if a.strength > 1 else ""
            which = words.listing(map(str, theirs), most=4)
            if a.strength > 1 and len(mine) > 1:
                which = words.listing((f"{j} on {i}" for i, j in members), most=4)
            near_whom = f"no.\N{NO-BREAK SPACE}{which} {positions.near}"
            state = near_whom if len(b.numbers) > 1 else words.capital(positions.near)
            about = " · ".join(filter(None, (state, self.fight.hit_points(a))))
            label += f", {positions.near}"

        move: Place = ()
        if positions:
            move = movers.move_event(facing, self.fight.near(a, b), place)
        styles = ["wr-row", "wr-near"] if near else ["wr-row"]
        if not columns and len(row.cells) >= ACROSS and not row.cells[0].ask:
            styles.append("wr-stacked")
        opened = self.working(row, place) or self._actions(a, own, facing, move)
        if (chosen := self.within((*place, movers.MOVERS))) is not None:
            which_one = movers.which(self.fight, facing, int(chosen[0]) if chosen else 0, place)
            opened = panel(
                which_one, self.questions(row._replace(questions=row.questions[:1]), place)
            )
        foes_line = self._foes_line(facing, place) if near else None
        return el(
            "div",
            self._who(a, about, own, count),
            self._figures(row, columns, place, move, foes_line),
            self.advice(row.advice, place),
            opened,
            id="-".join(map(str, place)),
            class_=" ".join(styles),
            role="group",
            aria_label=label,
        )

    def _facings(self, facings: Sequence[Facing], columns: Columns) -> Iterator[Child]:
        """Draws the rows against one foe, whose own figures lead. A near pair's row has its own."""
        apart = next((x for x in facings if not x.near), None)
        if apart:
            place = ("foe", apart.b.key, apart.a.key)
            if line := self._foes_line(apart, place):
                yield el(
                    "div",
                    line,
                    self.working(apart.row._replace(questions=()), place),
                    id="-".join(map(str, place)),
                    class_="wr-row wr-foes-own",
                )
        yield from (self._facing(x, columns) for x in facings)

    def _against(self, head: list[Child], facings: Sequence[Facing], key: str) -> Html:
        rows = [facing.row for facing in facings]
        columns = _columns(rows)
        body = self._facings(facings, columns)
        return _card(head, rows, columns, body, key, self.fight.sheet.corner)

    def _outnumbering(self, foe: Fighter) -> Iterator[Html]:
        """Draws the outnumbering in the card of that foe, or of the first who outnumbers."""
        fight, modifier = self.fight, self.fight.sheet.outnumbered
        for someone, bonus in fight.outnumbered():
            around, me = fight.around(someone), fight.member(someone)
            is_party = fight.campaign.side_of(fight.campaign.fighter(someone[0])) == "party"
            entry, _ = around[0] if is_party else someone
            if me and modifier and entry == foe.id:
                is_on = modifier.name in me.modifiers
                event = ("modify", someone[0], modifier.name, 0 if is_on else bonus, someone[1])
                label = f"{len(around)} on {fight.called(someone)}: {words.signed(bonus)} to hit"
                yield toggle(el("bdi", label), event, on=is_on)

    def _set_apart(self, me: Combatant) -> Html:
        """Heads the rows of those of a foe's count who differ from the rest."""
        place = ("kind", me.key)
        name = self._who(me, self._about(me, in_full=False), (*place, "some"))
        return el(
            "div", name, self._actions(me, (*place, "some")), class_="wr-some", id=f"some-{me.key}"
        )

    def _foe(self, foe: Fighter) -> Html:
        fight, key = self.fight, f"kind-{foe.id}"
        each, opened = fight.combatants.get(foe.id), member.opened_member(self, foe)
        numbers = (member.tokens(self, foe), opened and panel(opened)) if foe.count > 1 else None
        if not each:
            fallen = el("s", el("bdi", foe.name)), " ", el("small", "Out")
            back = chip("Back in", ("out", False, foe.id, 1), label=f"Bring {foe.name} back in")
            return self._against([fallen, numbers or el("div", back, class_="wr-tokens")], (), key)
        facings = {
            b.key: [x for a in fight.sheet.party for x in fight.facings(a, b) if x.row.cells]
            for b in each
        }
        rows = [facing.row for of_one in facings.values() for facing in of_one]
        columns = _columns(rows)
        body = (
            (
                self._set_apart(b) if len(each) > 1 else None,
                self._facings(facings[b.key], columns),
            )
            for b in each
        )
        bonuses = chips(self._outnumbering(foe))
        return _card(
            [*self._head(foe, each), numbers, bonuses], rows, columns, body, key, fight.sheet.corner
        )

    def _head(self, foe: Fighter, each: Sequence[Combatant]) -> tuple[Html, Child]:
        """The name, and what opens under it. That is for all who are as the first."""
        fight, first, place = self.fight, each[0], ("kind", foe.id, "all")
        count = f"×{len(foe.numbers)}" if foe.count > 1 else ""
        about = self._about(first, in_full=True, wounds=foe.count == 1)
        name = self._who(
            first._replace(modifiers={}) if len(each) > 1 else first, about, place, count
        )
        if self.within(place) is None:
            return name, None
        someone = (foe.id, first.numbers[0])
        around = fight.around(someone) if len(first.numbers) == 1 else ()
        facing = fight.facing_of(someone, around[0]) if around else None
        move = ("near", False, *someone, *around[0]) if around else ()
        return name, self._actions(first, place, facing, move)

    def party_member(self) -> Iterator[Html]:
        """Draws a card for an open member of a counted party entry, who has none otherwise."""
        for fighter in self.fight.on_side("party"):
            if opened := member.opened_member(self, fighter):
                yield card(member.tokens(self, fighter), panel(opened), style="wr-kind")

    def foes(self) -> list[Html]:
        return [self._foe(x) for x in self.fight.on_side("foes")]

    def other_pairs(self) -> Iterator[Html]:
        pairs = self.fight.other_pairs()
        for a, b in islice(pairs, _MOST_OTHER_PAIRS):
            part = button(
                "Part them",
                ("against", False, a.entry, b.entry),
                label=f"Part {a.name} and {b.name}",
                style="wr-screen-only",
            )
            title = el("span", "Against ", el("bdi", b.name)), " ", part
            yield self._against([title], list(self.fight.facings(a, b)), f"against-{a.key}-{b.key}")
        if more := sum(1 for _ in pairs):
            yield note(f"{words.counted(more, 'more pair')} will show as these are parted.")

    def own(
        self, title: str, side: Sequence[Combatant], own: Mapping[int | str, Row], key: str
    ) -> Html:
        """Draws each one's own figures, whoever they face."""
        rows = [own[me.key]._replace(remarks=()) for me in side]
        columns = _columns(rows)

        def one(me: Combatant, row: Row) -> Html:
            place = ("own", me.key)
            return el(
                "div",
                self._who(me, self._about(me, in_full=False), (*place, "who")),
                self._figures(row, columns, place),
                self.working(row, place) or self._actions(me, (*place, "who")),
                id=f"own-{me.key}",
                class_="wr-row",
                role="group",
                aria_label=me.name,
            )

        return _card([title], rows, columns, map(one, side, rows), f"side-{key}")
