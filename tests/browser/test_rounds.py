"""The fight that opens each rules page, with no script."""

import pytest
from playwright.sync_api import expect

from tests.support.fights import WITH_ROUNDS


@pytest.mark.parametrize("ruleset", WITH_ROUNDS)
def test_a_fight_turns_by_finger_and_by_key_and_nothing_jumps(new_phone, host, ruleset):
    page = new_phone(java_script_enabled=False)
    page.goto(f"{host.url}rules/{ruleset}/")
    fight, shown = page.locator(".wr-rounds"), page.locator(".wr-round:visible")
    count, place = page.locator(".wr-round").count(), fight.bounding_box()
    for at in range(2, count + 1):
        shown.get_by_text("Next ›").click()
        expect(shown).to_contain_text(f"Round {at} of {count}")
        assert fight.bounding_box() == place
    page.keyboard.press("ArrowLeft")
    expect(shown).to_contain_text(f"Round {count - 1} of")
    anchor = shown.get_by_role("link").first.get_attribute("href")
    expect(page.locator(f"h2{anchor}")).to_have_count(1)
    page.emulate_media(media="print")
    expect(shown).to_have_count(count)
