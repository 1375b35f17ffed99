"""The sheet's cards of figures: one for each foe, with a row for each who faces them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice

from calculators.fighter import Fighter
from calculators.form.sheet import Combatant, Row
from calculators.form.unknown import if_known
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, card, chip, note
from calculators.table.fight import Facing
from calculators.table.fight.cells import ACROSS, Cells, Place, drawn_cell, opener, panel
from calculators.table.page.view import panels

_MOST_OTHER_PAIRS = 30

Columns = dict[int, str]
"""By their place in a row, the cells that are headed, and the style of each."""


@lru_cache(maxsize=512)
def _name(
    name: str, count: str, about: str, modifiers: str, place: Place, *, is_open: bool
) -> Html:
    title = el("span", el("bdi", name), count and f"\N{NO-BREAK SPACE}{count}")
    marked = modifiers and el("mark", modifiers)
    return opener((title, " ", el("small", about), " ", marked), place, "wr-who", is_open=is_open)


def _columns(rows: Sequence[Row]) -> Columns:
    """Empty unless all the rows have the same labels. A later one that is all blank goes."""
    if len({tuple(cell.label for cell in row.cells[:ACROSS]) for row in rows}) != 1:
        return {}
    down = list(zip(*(row.cells[:ACROSS] for row in rows), strict=True))
    used = [
        at
        for at, cells in enumerate(down)
        if not at or any(x.figure or x.note or x.ask for x in cells)
    ]
    # A move is in words, which need room. So does a figure that stands alone beside it.
    moving = [at for at in used if any(x.moves for x in down[at])]
    broad = [0] if moving and len(down) < ACROSS else moving
    return {at: "wr-broad" if at in broad else "" for at in used}


def _card(head: list[Child], rows: Sequence[Row], columns: Columns, body: Child, key: str) -> Html:
    """`head` starts with the name."""
    labels = (el("small", rows[0].cells[at].label, class_=x or None) for at, x in columns.items())
    headings = el("div", el("div", labels), class_="wr-headings", aria_hidden="true")
    style = "wr-kind wr-headed" if columns else "wr-kind"
    name = el("div", head[0], class_="wr-name") if head[0] else None
    return card(
        el("header", name, head[1:], headings if columns else None), body, style=style, id=key
    )


class SheetView(Cells):
    def _about(self, me: Combatant, *, in_full: bool) -> str:
        weapon = self.fight.weapon_name(me)
        glance = if_known(partial(self.fight.sheet.glance, me)) if in_full else ""
        glance = words.unbroken(glance or "")
        return f"{weapon} · {glance}" if weapon and glance not in weapon else weapon or glance

    def _who(self, me: Combatant, about: str, place: Place, count: str | None = None) -> Html:
        if count is None:
            count = f"×{len(me.numbers)}" if me.strength > 1 else ""
        modifiers = ", ".join(self.fight.modifiers(me)) if me.modifiers else ""
        return _name(
            me.name, count, about, modifiers, place, is_open=self.within(place) is not None
        )

    def _actions(self, me: Combatant, place: Place, move: Child = None) -> Child:
        if (rest := self.within(place)) is None:
            return None
        fighter, pairing = self.fight.campaign.fighter(me.key), rest == [panels.OPPONENT]
        return panel(panels.actions(self.fight, fighter, place, pairing=pairing, move=move))

    def _figures(self, row: Row, columns: Columns, place: Place, move: Place = ()) -> Child:
        choosing = self.within((*place, panels.MOVERS)) is not None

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
        lines = (first, dict.fromkeys(range(ACROSS, len(row.cells)), ""))
        return (
            (el("div", line(styles), class_="wr-cells") for styles in lines if styles),
            self.remarks(row),
        )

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
            about = f"no.\N{NO-BREAK SPACE}{which} " * (b.strength > 1) + positions.near
            label += f", {positions.near}"

        move: Place = ()
        unrolled = None
        if positions:
            move = panels.move_event(facing, self.fight.near(a, b), place)
            if self.within(own) is not None and not any(cell.moves for cell in row.cells):
                unrolled = chip(f"Put {positions.apart if near else positions.near}", move)
        opened = self.working(row, place) or self._actions(a, own, unrolled)
        if (chosen := self.within((*place, panels.MOVERS))) is not None:
            which_one = panels.movers(self.fight, facing, int(chosen[0]) if chosen else 0, place)
            opened = panel(
                which_one, self.questions(row._replace(questions=row.questions[:1]), place)
            )
        return el(
            "div",
            self._who(a, about, own, count),
            self._figures(row, columns, place, move),
            opened,
            id="-".join(map(str, place)),
            class_="wr-row wr-near" if near else "wr-row",
            role="group",
            aria_label=label,
        )

    def _against(self, head: list[Child], facings: Sequence[Facing], key: str) -> Html:
        rows = [facing.row for facing in facings]
        columns = _columns(rows)
        return _card(head, rows, columns, (self._facing(x, columns) for x in facings), key)

    def _foe(self, foe: Fighter) -> Html:
        fight, place, key = self.fight, ("kind", foe.id), f"kind-{foe.id}"
        b = fight.combatants.get(foe.id)
        if b is None:
            fallen = el("s", el("bdi", foe.name)), " ", el("small", "Out")
            return self._against([fallen, panels.tokens(foe)], (), key)
        facings = [x for a in fight.sheet.party for x in fight.facings(a, b) if x.row.cells]
        near = frozenset(theirs for facing in facings for _, theirs in facing.members)
        name = self._who(b, self._about(b, in_full=True), place)
        return self._against(
            [name, self._actions(b, place), panels.tokens(foe, near)], facings, key
        )

    def foes(self) -> list[Html]:
        return [self._foe(x) for x in self.fight.on_side("foes")]

    def other_pairs(self) -> Iterator[Html]:
        pairs = self.fight.other_pairs()
        for a, b in islice(pairs, _MOST_OTHER_PAIRS):
            part = button(
                "Part them",
                ("against", False, a.key, b.key),
                label=f"Part {a.name} and {b.name}",
                style="wr-screen-only",
            )
            title = el("span", "Against ", el("bdi", b.name)), " ", part
            yield self._against([title], list(self.fight.facings(a, b)), f"against-{a.key}-{b.key}")
        if more := sum(1 for _ in pairs):
            yield note(f"{words.counted(more, 'more pair')} will show as these are parted.")

    def own(self, title: str, side: Sequence[Combatant], own: Mapping[int, Row], key: str) -> Html:
        """Each one's own figures, whoever they face."""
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
