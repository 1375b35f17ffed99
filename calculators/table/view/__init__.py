"""The table's page, one module for each section."""

from typing import NamedTuple

from calculators import rulesets
from calculators.form.inputs import Inputs
from calculators.render.markup import Child, Html, el, join
from calculators.rulesets.house import HOUSE_RULES
from calculators.table.backup import RULESET
from calculators.table.json_file import FormatError
from calculators.table.model import Table
from calculators.table.screen import Screen
from calculators.table.view import fight, roster, safekeeping
from calculators.view.answer import notice_slot
from calculators.view.controls import button, control, controls, fold
from calculators.view.protocol import Storage


def _section(key: str, title: str, *content: Child) -> Html:
    return el("section", el("h2", title), content, id=f"table-{key}")


class TableView(NamedTuple):
    table: Table
    screen: Screen
    storage: Storage
    fault: FormatError | None
    last_change: str
    base: str

    def announcement(self) -> str:
        return fight.sentence(self.table, self.screen)

    def _house_rules(self) -> Child:
        given = self.table.read()
        groups = (
            (el("p", title, class_="wr-heading wr-wide"), controls("table", switches, given))
            for title, switches in HOUSE_RULES.items()
        )
        changed = len(self.table.house)
        return (
            el("p", "Every calculator on this device uses these, unless its link says otherwise."),
            fold(f"Switches: {changed or 'none'} changed", groups),
        )

    def html(self) -> Html:
        table, screen = self.table, self.screen
        if not self.storage:
            # At build time. An empty roster here would look like a lost one.
            waiting = el("p", "Your saved table appears here once the calculator has started.")
            return join([el("div", notice_slot(), class_="wr-bar"), waiting])
        undo = el(
            "div",
            el("span", self.last_change or "Nothing to undo"),
            button("Undo", ("undo",), disabled=not self.last_change, data_repeats=True),
            class_="wr-undo",
        )
        ruleset = control("table", RULESET, Inputs([RULESET], {RULESET.name: [table.ruleset]}))
        pairing = rulesets.pairing(table.ruleset)
        return join(
            [
                el(
                    "div",
                    notice_slot(),
                    undo,
                    safekeeping.unsaved(self.storage, self.fault),
                    class_="wr-bar",
                ),
                el("div", safekeeping.warnings(table, self.storage, self.fault), role="alert"),
                _section("fight", "The fight", fight.section(table, screen, pairing, self.base))
                if pairing and len(screen.pair(table)) == 2
                else None,
                _section("roster", "Roster", ruleset, roster.section(table, screen, self.base)),
                _section("house", "House rules", self._house_rules()),
                _section(
                    "backup", "Backup", safekeeping.section(table, screen, self.storage, self.base)
                ),
            ]
        )
