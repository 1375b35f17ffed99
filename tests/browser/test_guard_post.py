"""The guard post on Thursday and a corridor on Sunday: evenings at which the sheet advises."""

import io

import pypdf
from playwright.sync_api import expect

from tests.browser.test_print import prints_on_one_side, squeezed
from tests.support.browsing import open_table, save_offline
from tests.support.fights import guard_post, stored

CORRIDOR = """Party:
Bran, human, pike 10 ft
Osric, human, staff 6 ft
Dagna, dwarf, axe 2 ft
Isolde, elf, sword 3 ft
Pip, halfling, dagger 1 ft
Foes: Corridor
2 Guard, human, halberd 7 ft"""
VERDICTS = {
    "Bran": "Attack.",
    "Dagna": "Close.",
    "Isolde": "Attack: closing does not pay.",
    "Pip": "Close.",
}


def fill_of_move(table, name):
    move = table.row(f"{name} against Hobgoblin").locator(".wr-move")
    return move.evaluate("x => getComputedStyle(x).backgroundColor")


def test_one_hobgoblin_is_closed_on_is_wounded_and_draws(page, host):
    save_offline(page, host)
    host.stop()
    table = open_table(page, host).start_campaign("Thursday", "measure").paste(guard_post())
    table.turn("Fight").advised()
    for name, verdict in VERDICTS.items():
        advice = table.row(f"{name} against Hobgoblin").locator(".wr-advice")
        expect(advice).to_contain_text(verdict)
        expect(advice.locator("strong")).to_be_in_viewport(ratio=1)
    assert fill_of_move(table, "Dagna") == fill_of_move(table, "Pip")
    assert fill_of_move(table, "Dagna") != fill_of_move(table, "Isolde")

    table.press("Dagna against Hobgoblin", "6+ to close")  # Skill 4 against 8 + 2.
    inside = table.tap("Hobgoblin 2 inside").row("Dagna against Hobgoblin, inside")
    expect(inside).to_contain_text("Is hit 13+ d3")  # Skill 2 against AC 15, and cramped.
    unhurt = inside.locator(".wr-advice").inner_text()
    table.open_member("Hobgoblin 2").tap("Lose 2 hit points").shows("7 of 9")
    expect(inside.locator(".wr-advice")).not_to_have_text(unhurt)
    wounded = inside.locator(".wr-advice").inner_text()
    page.reload()
    expect(table.advised().row("Dagna against Hobgoblin, inside")).to_contain_text(wounded)

    second = open_table(page.context.new_page(), host).advised().open_member("Hobgoblin 2")
    second.shows("7 of 9").pause()
    second.root.get_by_role("button", name="Draw the short sword 15+ this round").click()
    for tab in (second, table):
        expect(tab.root.locator(".wr-some")).to_have_text(
            ["Hobgoblin 1, 3 Halberd · 9 HP", "Hobgoblin 2 Short sword · 7 HP"]
        )
        expect(tab.row("Dagna against Hobgoblin, inside")).to_contain_text("Is hit 13+ d6")
        # A halberd is as long as his pike, and a short sword is at −2 against it.
        expect(tab.row("Bran against Hobgoblin")).to_contain_text(["12+ d8", "14+ d6"])
    advice = table.advised().root.locator(".wr-advice").all_inner_texts()
    assert len(advice) == 8
    prints_on_one_side(page, "Hobgoblin 1, 3", "Short sword", "7 HP", *advice)

    table.start_campaign("Sunday", "space").paste(CORRIDOR).turn("Fight")
    table.set(width=7).leave_box().shows("2 of 5 can strike").shows("All 5 could.")
    prints_on_one_side(page, "All 5 could.", "Put Dagna, Isolde and Pip in front")
    table.tap("Use this order").shows("5 of 5 can strike")
    expect(table.root.get_by_role("button", name="Use this order")).to_have_count(0)
    table.choose_campaign("Thursday").advised()
    assert table.root.locator(".wr-advice").all_inner_texts() == advice


def test_no_card_that_fits_a_page_is_split(page, host):
    foes = ["Hobgoblin", *(f"Sentry {letter}" for letter in "ABCDEFGHIJ")]
    sentries = "".join(f"\n{name}, club, HP 5" for name in foes[1:])
    open_table(page, host).store(stored("measure", guard_post() + sentries)).advised()
    for paper in ("A4", "Letter"):
        sides = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        texts = [squeezed(side.extract_text()) for side in sides]
        assert len(texts) > 1
        heads = [text.count(squeezed("On a d20")) for text in texts]
        assert sum(heads) == len(foes)
        rows = [text.count(squeezed("to win one on one")) for text in texts]
        assert rows == [len(VERDICTS) * cards for cards in heads]
