"""A calculator on a phone: what the first screen holds, and what stays still."""

import pytest
from playwright.sync_api import expect

from calculators import catalog
from calculators.view import answer
from tests.support import transcripts
from tests.support.browsing import open_calculator
from tests.support.pictures import result_of

pytestmark = pytest.mark.shared_python

CUT_OFF = """(pinned, drawn) => Object.entries(drawn).flatMap(([line, html]) => {
    pinned.querySelector(".wr-key").outerHTML = html;
    return [...pinned.querySelectorAll(".wr-key, .wr-key :is(small, strong)")]
        .filter(x => x.scrollWidth > x.clientWidth || x.scrollHeight > x.clientHeight + 2)
        .map(x => `${x.textContent} in ${line}`);
})"""


def test_the_key_figures_and_the_main_fields_share_the_first_screen(page, host):
    for name in catalog.names():
        root = open_calculator(page, host, name).root
        expect(root.locator(".wr-key")).to_be_in_viewport(ratio=1)
        last = root.locator(".wr-fields :is(input, select):visible").last.bounding_box()
        assert last["y"] + last["height"] <= 740, name
        if root.locator(".wr-picture").count():
            picture, rare = (root.locator(x).first.bounding_box() for x in ("figure", ".wr-rare"))
            assert last["y"] < picture["y"] < rare["y"], name


def test_every_transcripts_key_figures_are_shown_whole_with_their_labels(page, host):
    lines = [
        "headroom height=1.8m weapon=1m",
        "duel a_weapon=dagger a_skill=3 a_hp=2 b_weapon=polearm b_skill=5 b_hp=48 base=10",
    ]
    for file in transcripts.FOLDER.glob("*.txt"):
        lines += [line for line, said in transcripts.cases(file) if "Key figures" in said]
    drawn = {line: answer.key_figures(result_of(line).key_figures) for line in lines}
    pinned = open_calculator(page, host, "headroom", "?height=1.8m&weapon=1m").says("about").pinned
    assert "\n".join(pinned.evaluate(CUT_OFF, drawn)) == ""


def test_a_field_stays_put_while_it_is_edited_and_a_tile_can_be_tapped(page, host):
    widget = open_calculator(page, host, "melee-range")
    box = widget.field("distance")
    top = box.bounding_box()["y"]
    for text, state in (("3", "live"), ("x" * 90, "error"), ("15 ft", "live"), ("", "error")):
        widget.set(distance=text).reaches(state)
        assert box.bounding_box()["y"] == top

    # The sentence and the picture lie above this switch, and both change height.
    switch = widget.set(distance=2).reaches().unfold().field("half_within")
    switch.evaluate("box => box.scrollIntoView({block: 'center'})")
    top = switch.bounding_box()["y"]
    widget.set(half_within=False).says("no penalty")
    assert switch.bounding_box()["y"] == pytest.approx(top, abs=1)

    # A pikeman's grid is 11 tiles wide, and takes 300 of the picture's 320.
    grid = widget.root.locator("[data-tiles] svg")
    grid.evaluate("grid => grid.scrollIntoView({block: 'center'})")
    scale = grid.bounding_box()["width"] / 320
    grid.tap(position={"x": (160 - 3 * 300 / 11) * scale, "y": (154 + 300 / 11) * scale})
    widget.says("3 tiles ahead and 1 aside")


def test_a_stepper_stops_at_its_limit(page, host):
    widget = open_calculator(page, host, "close-in")
    widget.tap("Lower Rounds of trying").reaches()
    lower = widget.root.get_by_role("button", name="Lower Rounds of trying")
    expect(lower).to_be_disabled()
    lower.click(force=True)
    widget.field("rounds").press("ArrowDown")
    expect(widget.field("rounds")).to_have_value("1")
    widget.set(rounds=999)
    for _ in range(2):
        widget.field("rounds").press("ArrowUp")
    expect(widget.reaches().field("rounds")).to_have_value("1000")
