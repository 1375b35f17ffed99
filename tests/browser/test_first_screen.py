"""A calculator on a phone: what the first screen holds, and what stays still."""

import pytest
from playwright.sync_api import expect

from calculators import catalog
from calculators.view import answer
from tests.support import transcripts
from tests.support.browsing import open_calculator
from tests.support.calculators import has_picture
from tests.support.pictures import result_of

pytestmark = pytest.mark.shared_python

CUT_OFF = """(pinned, drawn) => Object.entries(drawn).flatMap(([line, html]) => {
    pinned.querySelector(".wr-key").outerHTML = html;
    const bottom = part => part.getBoundingClientRect().bottom;
    return [...pinned.querySelectorAll(".wr-key, .wr-key :is(small, strong)")]
        .filter(x => x.scrollWidth > x.clientWidth || bottom(x) > bottom(x.closest(".wr-key")) + 1)
        .map(x => `${x.textContent} in ${line}`);
})"""


CLASHING_LABELS = """(figure, drawn) => Object.entries(drawn).flatMap(([line, svg]) => {
    figure.innerHTML = svg;
    const frame = figure.firstChild.getBoundingClientRect();
    const labels = [...figure.querySelectorAll("text")].map(x => [x, x.getBoundingClientRect()]);
    // A line's box is taller than its letters.
    const meet = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 12;
    return labels
        .filter(([label, box], at) => box.left < frame.left - 1 || box.right > frame.right + 1
            || parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a < 12
            || labels.slice(0, at).some(([, other]) => meet(box, other)))
        .map(([label]) => `${label.textContent} in ${line}`);
})"""
FAULTY_FIELDS = """root => {
    for (const fold of root.querySelectorAll("details")) fold.open = true;
    const pen = document.createElement("canvas").getContext("2d");
    const cut = [...root.querySelectorAll("select")].flatMap(menu => {
        const {font, paddingLeft, paddingRight} = getComputedStyle(menu);
        const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        pen.font = font;
        return [...menu.options].map(x => x.text).filter(x => pen.measureText(x).width > room);
    });
    const boxes = [...root.querySelectorAll(".wr-grid .wr-field")].map(field => ({
        name: field.querySelector("[name]").name,
        whole: field.offsetWidth > 0.6 * field.closest(".wr-grid").offsetWidth,
        top: field.querySelector("[name]").getBoundingClientRect().top,
    }));
    const level = x => boxes.some(other => other !== x && Math.abs(other.top - x.top) < 1);
    return [...cut, ...boxes.filter(x => !x.whole && !level(x)).map(x => `${x.name} is alone`)];
}"""
LONG = "'Wilhelmina Wamwright-Mumm'"
EXTREMES = [
    f"penalties a_name={LONG} b_name=隊長隊長隊長隊長隊長 a_weapon=homebrew b_weapon=great-weapon",
    "penalties a_name=Isolde b_name=Goblin position=inside b_weapon=lance b_bonus=-9",
    "penalties a_name=Isolde b_name=Goblin b_braced=yes charge=yes",
    f"close-in name={LONG} opponent_name={LONG} skill=-100 rounds=1000",
    f"duel a_name={LONG} b_name={LONG} a_skill=60 a_hp=40 b_hp=1",
    "duel a_weapon=dagger a_skill=3 a_hp=2 b_weapon=polearm b_skill=5 b_hp=48 base=10",
    f"first-strike a_name={LONG} b_name={LONG} a_length=999 b_size=1000 b_length=1cm unit=feet",
    f"size-reach name={LONG} length=1cm size=1000 unit=feet",
    f"weapon-profile name={LONG} distance=0 unit=metres",
    f"free-attacks name={LONG} start=300 nearest=0 end=300 unit=metres",
    f"shove name={LONG} opponent_name={LONG} force=-1000 opponent_force=1000",
    "melee-range touch=200 reach=200",
    f"fighting-distance name={LONG} enemy_name={LONG} weapon=300m enemy_weapon=1m",
    f"second-rank name={LONG} ally_name={LONG} enemy_name={LONG} weapon=999 ally=1m",
    "headroom height=1.8m weapon=1m",
    f"headroom name={LONG} height=1.8m weapon=1cm ceiling=300m target=-300m",
    f"frontage width=1m party=elf party=2 party_name={LONG}",
    "frontage width=5000 party=500human",
]


def cases():
    lines = [*catalog.names(), *EXTREMES]
    for file in transcripts.FOLDER.glob("*.txt"):
        lines += [line for line, said in transcripts.cases(file) if "Key figures" in said]
    return {line: result_of(line) for line in lines}


def test_question_picture_and_answer_fill_a_small_first_screen_and_no_field_is_askew(page, host):
    faults = {}
    for name in catalog.names():
        root = open_calculator(page, host, name).root
        title, key, field = (
            x.first.bounding_box()
            for x in (page.locator("h1"), *map(root.locator, (".wr-answer", ".wr-field")))
        )
        assert title["y"] < key["y"] < field["y"] < 740 - 44, name
        if has_picture(name):
            assert title["y"] < root.locator("figure").first.bounding_box()["y"] < key["y"], name
        assert key["y"] + key["height"] <= 640, name
        faults[name] = root.evaluate(FAULTY_FIELDS)
    assert faults == {name: [] for name in catalog.names()}


def test_an_error_keeps_the_columns_level_and_the_answer_stays_in_sight(page, host):
    widget = open_calculator(page, host, "first-strike").set(a_length="7-8").reaches("error")
    assert widget.root.evaluate(FAULTY_FIELDS) == []
    widget.set(a_length=3, b_name="Pip").says("You strike first")
    widget.field("b_name").evaluate("box => box.scrollIntoView({block: 'center'})")
    expect(widget.root.locator(".wr-lead-picture")).not_to_be_in_viewport()
    expect(widget.pinned).to_be_in_viewport(ratio=1)


def test_an_error_covers_no_field_and_a_sentence_takes_no_room(page, host):
    widget = open_calculator(page, host, "duel").reaches()
    assert widget.root.locator(".wr-unseen:has([data-answer])").bounding_box()["height"] == 1
    widget.set(b_hp="x").reaches("error")
    widget.field("b_hp").evaluate("box => scrollBy(0, box.getBoundingClientRect().top - 100)")
    card = widget.pinned.bounding_box()
    assert card["y"] + card["height"] < widget.field("b_hp").bounding_box()["y"]


def test_key_figures_are_whole_and_labels_are_legible_whatever_is_asked(page, host):
    results, widget = cases(), open_calculator(page, host, "headroom").reaches()
    figures = {line: answer.key_figures(x.key_figures) for line, x in results.items()}
    pictures = {
        f"{line} ({place})": picture.svg
        for line, result in results.items()
        for place, picture in enumerate(result.pictures)
    }
    clashing = widget.root.locator("figure").first.evaluate(CLASHING_LABELS, pictures)
    assert "\n".join([*widget.pinned.evaluate(CUT_OFF, figures), *clashing]) == ""


def test_a_field_stays_put_while_it_is_edited_and_a_tile_can_be_tapped(page, host):
    widget = open_calculator(page, host, "melee-range")
    box = widget.field("distance")
    box.scroll_into_view_if_needed()
    top = box.bounding_box()["y"]
    for text, state in (("3", "live"), ("x" * 90, "error"), ("15 ft", "live"), ("", "error")):
        widget.set(distance=text).reaches(state)
        assert box.bounding_box()["y"] == top

    # The working lies above this switch, and changes height.
    switch = (
        widget.set(distance=2)
        .reaches()
        .unfold("The working")
        .unfold("House rules")
        .field("half_within")
    )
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
