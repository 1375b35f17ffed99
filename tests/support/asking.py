"""Asking the calculators, by the command and as a widget does."""

import contextlib
import io
import itertools
import json
import re
import shlex
from html import unescape

from calculators import bridge, cli
from calculators.render.markup import escape
from calculators.table.storage import backup

_CLOCK = itertools.count(1_800_000_000_000, 1000)


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def command(line):
    """(exit status, output) of the command line."""
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        status = cli.main(shlex.split(line) if isinstance(line, str) else line)
    return status, output.getvalue()


def ask(line):
    return json.loads(command(f"{line} --json")[1])


class Tab:
    """A widget and the browser's storage, without the browser. Tabs may share a `storage`."""

    hurried = False
    """Whether slow work is put by, as it is for a browser."""

    def __init__(self, widget, storage=None, link=(), fragment=""):
        self.widget, self.link, self.memory = widget, link, None
        self.fragment, self.taps = fragment, 0
        self.storage = {"saved": None} if storage is None else storage
        self.do()

    def do(self, *events):
        request = {"widget": self.widget, "base": "", "link": self.link, "events": events}
        request |= {"site": "https://example.org/", "memory": self.memory, "storage": self.storage}
        request |= {"fragment": self.fragment, "hurried": self.hurried}
        self.response = json.loads(bridge.respond(json.dumps(request | {"now": next(_CLOCK)})))
        self.fragment = self.response.get("tab", self.fragment)
        if "game" in self.response:
            self.storage["game"] = self.response["game"]
        self.memory, self.html = self.response["memory"], self.response["html"]
        if save := self.response.get("save"):
            place = "unsaved" if save["mode"] == "hold" else "saved"
            self.storage |= {place: save["table"], "history": save["history"]}
        return self

    def turn(self, tab):
        """To one of the table's tabs: fight, roster, house or backup."""
        self.fragment = f"table-{tab}"
        return self.do()

    def tap(self, label, within=None):
        """The first button that says this, or is so labelled. In a sheet's row, a part will do."""
        html = self.html
        if within:
            row = re.search(
                f'aria-label="{re.escape(escape(within))}">(.*?)(class="wr-row|$)', html
            )
            assert row, f"No row is labelled {within!r}"
            html = row[1]
        buttons = re.findall(r'<button[^>]* data-do="([^"]*)"([^>]*)>(.*?)</button>', html)
        events = [
            event
            for event, attributes, content in buttons
            if label == plain(content)
            or f'aria-label="{escape(label)}"' in attributes
            or (within and label in plain(content))
        ]
        assert events, f"No button says {label!r}: {[plain(x) for *_, x in buttons]}"
        self.taps += 1
        return self.do(json.loads(unescape(events[0])))

    def tap_row(self, title):
        """In a list of rows, which also says something below each title."""
        titles = (plain(x) for x in re.findall(r'class="wr-item"[^>]*>(.*?)</button>', self.html))
        return self.tap(next(x for x in titles if x.startswith(title)))

    def type(self, **fields):
        """Without leaving the last box, so it is still a draft."""
        return self.do(*(["set", name, 0, str(text)] for name, text in fields.items()))

    def set(self, **fields):
        """On the table it then leaves the box, which stores it. An open form stays open."""
        self.type(**fields)
        says = self.says
        if self.widget == "table" and any(x["typed"] for x in self.memory["drafts"].values()):
            self.do(["settle"])
            self.response["announce"] = self.says or says
        return self

    def add(self, side="party", **fields):
        return self.do(["add", side]).set(**fields)

    def paste(self, roster):
        return self.set(paste=roster).do(["import", "add"])

    @property
    def text(self):
        return plain(self.html)

    def fighter(self, name):
        """As stored."""
        return next(x for x in self.campaign["roster"] if x["name"] == name)

    def id_of(self, name):
        """Of a fighter, a group or a campaign."""
        named = (*self.campaign["roster"], *self.campaign["groups"], *self.saved["campaigns"])
        return next(x["id"] for x in named if x["name"] == name)

    def figures(self, name, slot=0):
        """All that was given of them with that weapon in hand, own entries filled in."""
        campaign = backup.load(self.storage["saved"]).campaign
        return campaign.rules.texts(campaign.fighter(self.id_of(name)), slot)

    @property
    def says(self):
        return self.response["announce"]

    def linked(self, name):
        return [text for field, text in self.response["link"] if field == name]

    @property
    def saved(self):
        return json.loads(self.storage["saved"])

    @property
    def campaign(self):
        """The open one, as stored."""
        return next(x for x in self.saved["campaigns"] if x["id"] == self.saved["opened"][0])

    @property
    def names(self):
        return [fighter["name"] for fighter in self.campaign["roster"]]
