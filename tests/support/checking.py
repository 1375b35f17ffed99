"""A GM who checks a pasted roster against what it should say, and counts the taps."""

import re
from typing import NamedTuple

from tests.support.browsing import stored_campaign

_ROWS = "#table-import [id^=row-]:is(.wr-query, .wr-arrival)"
_READ_ROW = """row => {
    const boxes = [...row.querySelectorAll("input[type=text][name], select[name]")];
    const side = row.querySelector("[aria-label=Side] [aria-pressed=true]");
    const values = Object.fromEntries(boxes.map(box => [box.name, box.value]));
    return {
        ...values,
        source: row.querySelector("blockquote").textContent,
        side: side?.textContent ?? "",
    };
}"""
_NOT_FIGURES = {"source", "group", "notes", "people_name"}
_NONE = ("", "0", "average", "medium")


class Person(NamedTuple):
    side: str
    count: str
    name: str
    weapons: str
    figures: dict

    @property
    def boxes(self):
        return {"name": self.name, "count": self.count, "weapons": self.weapons, **self.figures}


def people_of(truth):
    for line in truth.strip().splitlines():
        *who, figures = (x.strip() for x in line.split("|"))
        yield Person(*who, dict(x.split("=") for x in figures.split(", ") if x))


def _plain(text):
    """Letter case, hyphens and the way of writing feet and inches make no difference."""
    text = re.sub(r"(\d+)'(\d+)\"", r"\1 ft \2 in", text.replace("(weapon ", "("))
    return text.replace("-", " ").casefold()


def _differences(shown, person):
    """What to put in each box that is wrong."""
    given = {x: "" for x, text in shown.items() if x not in _NOT_FIGURES and text not in _NONE}
    wanted = given | person.boxes | {"side": person.side}
    return {x: text for x, text in wanted.items() if _plain(shown.get(x, "")) != _plain(text)}


def _as_stored(campaign, fighter):
    def written(weapon):
        figures = ", ".join(f"{x} {text}" for x, text in weapon.get("figures", {}).items())
        name = weapon.get("name") or weapon.get("kind", "")
        return f"{name} ({figures})" if figures else name

    return {
        "side": next(x["side"] for x in campaign["groups"] if x["id"] == fighter["group"]),
        "name": fighter["name"],
        "count": str(fighter.get("count", 1)),
        "weapons": ", ".join(map(written, fighter.get("weapons", []))),
        "people": fighter.get("people", ""),
        **fighter.get("figures", {}),
    }


def stored_faults(page, people):
    campaign = stored_campaign(page)
    stored = [_as_stored(campaign, x) for x in campaign.get("roster", [])]
    by_name = {_plain(x["name"]): x for x in stored}
    if sorted(_plain(x["name"]) for x in stored) != sorted(_plain(x.name) for x in people):
        return [f"The roster has {[x['name'] for x in stored]}"]
    return [by_name[_plain(x.name)] for x in people if _differences(by_name[_plain(x.name)], x)]


class Checker:
    """A menu is two taps, and a box is one. Opening a sure row counts only if it is wrong."""

    def __init__(self, table, people):
        self.table, self.people = table, people
        self.preview = table.root.locator("#table-import")
        self.taps, self.sure_but_wrong, self._closed = 0, [], []

    def _click(self, control):
        self.table.pause()
        control.click()
        self.table.reaches()

    def _tap(self, scope, label):
        self.taps += 1
        self._click(scope.get_by_role("button", name=label, exact=True))

    def _unfold_to(self, control):
        if not control.is_visible():
            self.taps += 1
            self._click(control.locator("xpath=ancestor::details[1]/summary"))

    def _put(self, box, text):
        self._unfold_to(box)
        if box.evaluate("box => box.tagName") == "SELECT":
            self.taps += 2
            box.select_option(text)
        else:
            self.taps += 1
            box.fill(text)
        self.table.reaches()

    def _keys(self):
        return self.table.root.locator(_ROWS).evaluate_all("rows => rows.map(x => x.id)")

    def _open(self, key):
        """The row, with its boxes on show."""
        row = self.preview.locator(f"#{key}")
        if not row.locator("[name=name]").count():
            more = row.get_by_role("button", name="Change more")
            self._click(more if more.count() else row)
        return row

    def _settle_columns(self):
        asked = self.preview.locator("#table-columns > .wr-query:not(.wr-opened)")
        while asked.count():
            sample = re.search("as in “(.*)”", asked.first.locator("p").inner_text())[1]
            is_weapon = any(sample in x.weapons for x in self.people)
            menu = asked.first.locator("select")
            option = menu.locator("option", has_text="weapon" if is_weapon else "notes").first
            self._put(menu, option.get_attribute("value"))

    def _cast(self):
        """Who each row is: one whose name it shows, or else one whom its text names."""
        closed = self.preview.locator(".wr-arrival, .wr-query:not(:has([name=name]))")
        self._closed = closed.evaluate_all("rows => rows.map(x => x.id)")
        shown = {key: self._open(key).evaluate(_READ_ROW) for key in self._keys()}
        cast = {key: [] for key in shown}
        for person in self.people:
            name = _plain(person.name)
            named = [key for key, x in shown.items() if _plain(x["name"]) == name]
            named += [key for key, x in shown.items() if name in _plain(x["name"])]
            mentioned = [key for key, x in shown.items() if name in _plain(x["source"])]
            if named:
                cast[named[0]].insert(0, person)
            elif mentioned:
                cast[mentioned[-1]].append(person)
            else:
                self.sure_but_wrong.append(f"{person.name} is left out unasked")
        return cast

    def _mend(self, key, person):
        """With no person, the row is no fighter."""
        row = self.preview.locator(f"#{key}")
        is_sure = "Check this one" not in row.text_content()
        sides = row.get_by_role("group", name="whose side")
        if person and sides.count():
            self._tap(sides, person.side.title())
        row = self._open(key)
        shown = row.evaluate(_READ_ROW)
        shown["side"] = shown["side"] or (person.side if person else "")
        wrong = _differences(shown, person) if person else {"name": "no fighter"}
        if wrong and is_sure:
            self.sure_but_wrong.append(f"“{shown['source']}” should have {wrong}")
        if wrong and key in self._closed:
            self.taps += 1
        if not person:
            self._tap(row, "Leave out")
            return
        for name, text in wrong.items():
            if name == "side":
                self._tap(row.get_by_role("group", name="Side", exact=True), text.title())
            else:
                self._put(row.locator(f"[name={name}]"), text)

    def _add_another(self, key, person):
        before = self._keys()
        self._tap(self._open(key), "Add another")
        (added,) = set(self._keys()) - set(before)
        self._mend(added, person)

    def _confirm(self):
        if not self.preview.get_by_text(re.compile(r"^\d+ rows? to check")).count():
            return
        every = self.preview.get_by_role("button", name="are right as shown")
        one = self.preview.locator(".wr-query:not(.wr-opened)").get_by_text("That’s right")
        self.taps += 1
        self._click(every.or_(one).last)

    def bring_to_truth(self):
        self._settle_columns()
        for key, people in self._cast().items():
            self._mend(key, people[0] if people else None)
            for other in people[1:]:
                self._add_another(key, other)
        self._confirm()
        self.taps += 1
        self._click(self.preview.locator(".wr-primary"))
