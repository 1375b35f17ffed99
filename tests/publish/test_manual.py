"""The examples in the README and the manual."""

import doctest
import re

import pytest

from calculators.publish.macros.library import library
from calculators.table.storage import backup
from calculators.table.storage.unknowns import not_understood
from calculators.tools import paths, processes
from tests.support.asking import command
from tests.support.copies import PYTHON, add_the_manuals_ruleset, copy_project

MANUAL = paths.DOCS / "manual"
PAGES = [paths.CODE / "README.md", *sorted(MANUAL.glob("*.md"))]

# A blade of 2½ ft reaches 4 ft with the usual lunge, but not with this table's.
FILL_FROM_ROSTER = """
import json
from calculators import bridge
typed = {"ruleset": "lunge", "lunge_step": "1"}
events = [["set", name, None, text] for name, text in typed.items()]
events += [["add", "party"], ["set", "blade", None, "2.5"], ["finish", "fighter"]]
table = bridge.answer({"widget": "table", "base": "", "events": events, "storage": {"saved": None}})
saved = table["save"]["table"]
(fighter,) = json.loads(saved)["campaigns"][0]["roster"]
request = {"events": [["fill", 0, fighter["id"]]], "storage": {"saved": saved}}
print(bridge.answer({"widget": "thrust", "base": "", **request})["announce"])
"""


def blocks(language, *pages):
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages or PAGES)
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
    assert found
    return found


def shows(expected, output):
    return doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS)


COMMANDS = [
    example
    for block in blocks("console")
    for example in re.findall(r"^\$ (?:reach|python3 -m calculators) (.*)\n([^$]*)", block, re.M)
]


@pytest.mark.parametrize(
    ("line", "expected"), [x for x in COMMANDS if not x[0].startswith("thrust")]
)
def test_a_command_prints_what_the_manual_shows(line, expected):
    assert shows(expected, command(line)[1]), command(line)[1]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_a_library_example_runs(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, block.count(">>> "))


def test_the_sample_backup_loads():
    (sample,) = blocks("json", MANUAL / "backup-format.md")
    assert [x.name for x in backup.load(sample).campaign.roster] == ["Bran", "Wolf"]
    assert not list(not_understood(backup.load(sample).campaign))


@pytest.fixture(scope="module")
def extended(site, tmp_path_factory):
    """A copy with the manual's ruleset."""
    project = copy_project(tmp_path_factory.mktemp("extended"))
    add_the_manuals_ruleset(project)
    processes.run([PYTHON, "-m", "calculators.cli.reach", "build", "site"], "", cwd=project)
    return project


@pytest.mark.long
def test_following_the_manual_adds_a_ruleset(extended):
    def python(*arguments):
        return processes.run([PYTHON, *arguments], "", cwd=extended)

    def page(address):
        return (extended / "site" / address).read_text(encoding="utf-8")

    ((line, expected),) = [x for x in COMMANDS if x[0].startswith("thrust")]
    assert shows(expected, python("-m", "calculators", *line.split()))
    assert "1 passed" in python("-m", "doctest", "-v", "rules_py/lunge.py")
    for address, words in {
        "rules/lunge/index.html": "A lunge adds 2 ft",
        "cheat-sheets/lunge/index.html": "the very tip",
        "calculators/thrust/index.html": "Yes, with a lunge.",
        "index.html": 'href="calculators/thrust/" data-icon="next">Try yours',
        "rules/index.html": "A step buys reach.",
        "questions/index.html": "Lunge does not cover these",
        "glossary/index.html": 'href="../cheat-sheets/lunge/"',
        "credits/index.html": "Our own table’s game",
        "rulings/index.html": "which includes the end",
        "search/search_index.json": "rules/lunge/#thrust",
        "within-reach.html": 'data-calculator="thrust"',
    }.items():
        assert words in page(address), address
    assert python("-c", FILL_FROM_ROSTER) == "No.\n"


def test_the_library_reference_shows_types_constants_and_examples():
    reference = library()
    assert "def rule_title(rule: str) -> str" in reference
    assert "TILE_FEET = 5" in reference
    assert "shove_die: int = number(6, " in reference
    assert ">>> rule_title(" in reference
    assert "_checks" not in reference
