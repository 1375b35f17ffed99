"""The table's page as a GM works it: by the labels of its buttons and menus."""

import json

from bs4 import BeautifulSoup

from tests.support.asking import Tab, plain


class GM(Tab):
    def __init__(self, storage=None, fragment=""):
        super().__init__("table", storage, fragment=fragment)

    @property
    def page(self):
        return BeautifulSoup(self.html, "html.parser")

    def choose(self, menu, option):
        """From the menu with that label, the first option that starts so."""
        select = self.page.find("select", attrs={"aria-label": menu})
        value = next(x["value"] for x in select("option") if x.text.startswith(option))
        self.taps += 2  # One opens it.
        return self.do([*json.loads(select["data-do"]), value])

    def press(self, place, label):
        """The button in that part of the page whose words, or whose title, are these."""
        said = {plain(str(x)): x for x in reversed(place("button"))}
        said = {next(x.stripped_strings, ""): x for x in reversed(said.values())} | said
        self.taps += 1
        return self.do(json.loads(said[label]["data-do"]))

    def tap_number(self, member):
        """Its label goes on to say how they are."""
        labels = (x["aria-label"] for x in self.page.select(".wr-tokens button"))
        return self.tap(next(x for x in labels if x.split(",")[0] == member))

    def take_out(self, member):
        return self.tap_number(member).tap("Out of the fight")

    def tap_option(self, title):
        """Among what the open fighter can do."""
        options = (plain(str(x)) for x in self.page.select("button.wr-option"))
        return self.tap(next(x for x in options if x.startswith(title)))

    def answer(self, label):
        """In the panel that asks for an unknown figure."""
        return self.press(self.page.select_one(".wr-asking"), label)

    @property
    def question(self):
        return next((x["aria-label"] for x in self.page.select(".wr-asking")), None)

    @property
    def drafts(self):
        """The preview's open rows."""
        return self.page.select(".wr-query[role=group]")

    def draft(self, source, place=0):
        return [x for x in self.drafts if source in x.blockquote.text][place]

    def check(self, source, label, place=0):
        return self.press(self.draft(source, place), label)

    def mend(self, source, place=0, **boxes):
        for name, text in boxes.items():
            box = self.draft(source, place).find(attrs={"name": name})
            self.do(["set", name, int(box["data-row"]), str(text)])
        return self

    def tap_arrival(self, name):
        """A row in the preview of a pasted roster."""
        row = next(x for x in self.page.select(".wr-arrival") if x.strong.text.startswith(name))
        return self.do(json.loads(row["data-do"]))

    def edit(self, name):
        return self.do(["edit", self.id_of(name)])

    def add_entry(self, kind, name, **figures):
        self.turn("house").tap(f"Add a {kind}")
        return self.type(entry_name=name, **figures).tap("Save")

    def list_campaigns(self):
        heading = self.page.select_one(".wr-campaign button")
        return self if heading["aria-expanded"] == "true" else self.tap(heading["aria-label"])

    def start(self, name, ruleset):
        self.list_campaigns().tap("New campaign").type(campaign_name=name, campaign_ruleset=ruleset)
        return self.tap("Start this campaign")

    def open(self, name):
        return self.list_campaigns().tap_row(name)

    def options(self, campaign):
        return self.list_campaigns().tap(f"Options for {campaign}")

    def group_options(self, group):
        self.turn("roster")
        return self.tap(
            next(
                x["aria-label"]
                for x in self.page.select("h3 ~ button[aria-label]")
                if x["aria-label"].endswith(f"ptions for {group}")
            )
        )

    def rules_link(self):
        """The part after the #."""
        button = self.turn("house").do(["open", "share"]).page.select_one("[data-action=share]")
        return button["data-url"].partition("#")[2]

    def follow(self, fragment):
        self.fragment = fragment
        return self.do()

    def take_for(self, campaign):
        """The heading may have the same label."""
        chip = self.page.find(attrs={"aria-label": "Take them for"}).find(string=campaign)
        return self.do(json.loads(chip.find_parent("button")["data-do"]))

    def leave(self):
        """Closes the page and opens it again, storing what a browser would store."""
        if leaving := self.response.get("on_leaving"):
            self.storage |= {
                "saved": leaving["save"]["table"],
                "history": leaving["save"]["history"],
            }
            self.memory = leaving["memory"]
        return self.do()

    def ids(self, *names):
        return [self.id_of(name) for name in names]

    def group(self, name):
        return next(x for x in self.campaign["groups"] if x["name"] == name)

    def members(self, group):
        return [x for x in self.campaign["roster"] if x["group"] == self.group(group)["id"]]

    @property
    def campaigns(self):
        return [x["name"] for x in self.saved["campaigns"]]

    @property
    def heading(self):
        return self.page.select_one(".wr-campaign button").text

    @property
    def confirmation(self):
        return "".join(x.text for x in self.page.select(".wr-done"))
