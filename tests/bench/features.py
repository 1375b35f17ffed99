"""Each feature of the page, on a small input and on the largest that it takes."""

from statistics import median

from calculators.fighter import MOST_FIGHTERS
from calculators.form.inputs import LONGEST_LIST
from calculators.table.cards.party import MOST_PRINTED
from calculators.table.fight import MOST_KINDS
from tests.bench import inputs
from tests.bench.browser import ANSWERED, MOST_SECONDS, by_name, new_profile, typing_ms
from tests.bench.sheet import TAP_BUTTON, TIMED
from tests.support.browsing import open_calculator, open_table
from tests.support.fights import PUBLISHED

ROUNDS = 3
CHOOSE_FILE = f"""(root, text) => ({TIMED})(root, () => {{
    const chosen = new DataTransfer(), box = root.querySelector("input[type=file]");
    chosen.items.add(new File([text], "backup.json"));
    box.files = chosen.files;
    box.dispatchEvent(new Event("input", {{bubbles: true}}));
}})"""
EXPORT = f"""root => ({ANSWERED})(root, () => root.querySelector("[data-do*=export]").click())"""
UNTIL_FOUND = """async (box, words) => {
    const start = performance.now();
    box.value = words;
    box.dispatchEvent(new InputEvent("input", {bubbles: true}));
    await new Promise(resolve => document.addEventListener("search-answered", ({detail}) => {
        if (detail === words) setTimeout(resolve); // The results are drawn after this event.
    }));
    if (!document.querySelector(".md-search-result__link").getBoundingClientRect().height)
        throw new Error(`Nothing was shown for ${words}`);
    return performance.now() - start;
}"""
SEARCHES = {
    "one word": ("shove", "brace", "ceiling", "dagger", "crowding"),
    "a long question with slips": (
        "can my dwraf with a two handed spaer hit the goblin from the secnod row of a corridor",
        "what do I roll to get insdie the reach of a polaerm when I only have a dagegr in hand",
        "who acts frist when we are up clsoe and both of us have the very same raech and speed",
    ),
}


def _tap_ms(table, words):
    table.pause()
    return table.root.evaluate(TAP_BUTTON, words)


def _keeping(table, size, seed):
    """A campaign is pasted, searched, changed and exported, and another is imported."""
    roster = inputs.dungeon("measure", size, seed)
    yield "a paste's preview", typing_ms(table.clear().turn("Roster"), "paste", [roster])
    yield "adding those pasted", _tap_ms(table, f"Add {size} fighters")
    yield "finding a fighter", typing_ms(table.turn("Roster"), "search", ["r"])
    table.set(search="").turn("Our rules")
    yield "changing a house rule", _tap_ms(table, "Lower Shorter")
    with table.turn("Backup").page.expect_download():
        yield "an export", table.root.evaluate(EXPORT)

    backup = inputs.as_backup("measure", inputs.dungeon("measure", size, seed + ROUNDS))
    yield "a backup's preview", table.clear().turn("Backup").root.evaluate(CHOOSE_FILE, backup)
    yield "adding that backup", _tap_ms(table, "Add 1 campaign")


def _playing(table, ruleset, roster):
    """A foe falls, and then the party's cards are made."""
    table.store(inputs.as_backup(ruleset, roster)).turn("Fight")
    table.root.locator(".wr-kind .wr-name button").last.evaluate("x => x.click()")
    yield "a fall on the sheet", _tap_ms(table.reaches(), "Out of the fight")
    yield "the party's cards", _tap_ms(table.turn("Roster"), "The party’s cards")
    assert table.root.locator(".wr-qr").count() >= 5
    table.tap("Done").reaches()


def _reported(timings, about, summed_up=median):
    for feature, each in by_name(timings).items():
        what, ms = f"{about}, {feature} (within {MOST_SECONDS} s)", summed_up(each)
        yield what, f"{ms:.0f} ms", ms <= MOST_SECONDS * 1000


def table_features(playwright, host):
    assert MOST_PRINTED == MOST_KINDS, "The largest fight's party should be the most cards too."
    with new_profile(playwright) as page:
        table = open_table(page, host)
        for size in (inputs.FEW, MOST_FIGHTERS):
            rounds = (x for seed in range(ROUNDS) for x in _keeping(table, size, seed))
            yield from _reported(rounds, f"With {size} fighters")
        for size in (5, MOST_KINDS):
            fights = (x for key in PUBLISHED for x in _playing(table, key, inputs.fight(key, size)))
            yield from _reported(fights, f"With {size} a side, under the slowest ruleset", max)


def longest_list(playwright, host):
    party = "&".join(f"party={2 + place / 100:.2f}" for place in range(LONGEST_LIST))
    with new_profile(playwright) as page:
        widget = open_calculator(page, host, "frontage", f"?{party}")
        timings = [("a changed width", typing_ms(widget, "width", range(11, 18)))]
        yield from _reported(timings, f"With {LONGEST_LIST} in frontage")


def site_search(playwright, host):
    with new_profile(playwright) as page:
        page.goto(host.url, wait_until="networkidle")
        page.get_by_role("button", name="Search").click()
        box = page.locator(".md-search__input")
        timings = [
            (kind, box.evaluate(UNTIL_FOUND, words))
            for kind, searches in SEARCHES.items()
            for words in searches
        ]
        yield from _reported(timings, "The site's search")


MEASURES = (table_features, longest_list, site_search)
