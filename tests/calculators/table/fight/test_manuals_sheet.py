"""The manual's worked sheet, as a sixth ruleset in a scratch copy of the code."""

import json
import shutil

import pytest

from calculators.form.declaration import DeclarationError
from calculators.form.sheet import Working
from calculators.table.cards import sealed
from calculators.table.fight import Fight
from tests.support import asking
from tests.support.copies import add_the_manuals_ruleset, copy_python, edit, run_python
from tests.support.fights import campaign_of

SHEET = "calculators/rulesets/lunge/sheet.py"
ROSTER = "Party:\nBran, rapier (blade 4 ft)\nFoes:\nBandit, cutlass (blade 0.5 m)"
BRAN, BANDIT = "tab.id_of('Bran')", "tab.id_of('Bandit')"
OWN_REACH, THEIR_REACH = (f"['open', 'own', {who}, 'cell', 0]" for who in (BRAN, BANDIT))
HITS = f"['open', 'pair', {BRAN}, {BANDIT}, 'apart', 'cell', 0]"


@pytest.fixture
def project(tmp_path):
    shutil.copy(asking.__file__, tmp_path)
    return add_the_manuals_ruleset(copy_python(tmp_path))


def seen(project, *steps):
    """The words of a Lunge table after each step, which is Python that uses `tab`."""
    start = "from asking import Tab; tab = Tab('table').set(ruleset='lunge')"
    script = "\n".join([start, *(f"print({step}.text)" for step in steps)])
    return run_python(project, "-c", script).splitlines()


def test_its_example_is_offered_and_answered(project):
    empty, fight = seen(project, "tab", "tab.do(['example'])")
    assert "Show an example fight" in empty
    assert "Reach 4 ft standing" in fight
    assert "Hits Stand Is hit Lunge" in fight  # At 4 ft, with blades of 4 ft and 2½ ft.


@pytest.mark.parametrize("length", ["length", "str(length)"])
@pytest.mark.parametrize(("unit", "blade"), [("feet", "4 ft"), ("metres", "1.22 m")])
def test_a_length_given_to_a_working_is_the_same_in_either_unit(project, length, unit, blade):
    edit(project / SHEET, '{"distance": length}', f'{{"distance": {length}}}')
    _, mine, theirs = seen(
        project,
        f"tab.paste({ROSTER!r}).set(unit={unit!r})",
        f"tab.do({OWN_REACH})",
        f"tab.do({THEIR_REACH})",
    )
    assert blade in mine.partition("The blade reaches")[2][:20]
    assert "Yes, from where you stand." in mine
    assert "Yes, from where you stand." in theirs


def test_a_working_has_the_sheets_fields_and_the_house_rules(project):
    # 1.7 m is about 5.6 ft: beyond 4 ft and a lunge of 1, and within the usual lunge of 2.
    _, usual, short = seen(
        project,
        f"tab.paste({ROSTER!r}).set(unit='metres').set(distance='1.7')",
        f"tab.do({HITS})",
        f"tab.set(lunge_step='1 ft').do({HITS})",
    )
    assert "Hits Lunge" in usual
    assert "Yes, with a lunge." in usual
    assert "Hits Short" in short
    assert "Is hit Short No." in short


def test_the_command_prints_it(project):
    (project / "roster.txt").write_text(ROSTER, encoding="utf-8")
    line = ["-m", "calculators", "sheet", "roster.txt", "ruleset=lunge", "unit=metres"]
    assert "Hits: Lunge; Is hit: Short" in run_python(project, *line, "distance=1.7")
    bran, _ = json.loads(run_python(project, *line, "--json"))["fighters"]
    assert bran["values"] == {"reach": 4}


def test_it_needs_no_example(project):
    edit(project / SHEET, "    example = EXAMPLE", "")
    empty, fight = seen(project, "tab", f"tab.paste({ROSTER!r})")
    assert "Show an example fight" not in empty
    assert "Hits Stand Is hit Short" in fight


def test_a_working_that_names_no_field_is_pointed_out():
    with pytest.raises(DeclarationError, match=r"'distanse'.* Did you mean distance\?"):
        Fight(campaign_of("touch")).fill(Working("melee-range", (), {"distanse": 1}))


def test_its_card_is_its_own_or_else_its_row_of_the_sheet(project):
    card = ["lunge", {"lunge_step": "1"}, "Bran", "", [{"blade": "4"}]]
    scan = f"Tab('card', link=[('card', {sealed.write(card)!r})])"
    (own,) = seen(project, f"{scan}.do(['open', 'lead', 0])")
    assert "From where you stand 4 ft Yes, from where you stand." in own
    assert "A lunge adds 1 ft (as written, 2 ft)." in own
    (project / "calculators/rulesets/lunge/card.py").unlink()
    (plain,) = seen(project, f"{scan}.do(['open', 'fact', 0, 0])")
    assert "Reach 4 ft standing Yes, from where you stand." in plain
    assert "A lunge reaches 1 ft further (as written, 2 ft)." in plain
