"""The examples in the README and the manual."""

import doctest
import re

import pytest

from calculators.table import backup
from calculators.tools import paths, processes
from tests.support.asking import command
from tests.support.projects import PYTHON, copy_project

MANUAL = paths.DOCS / "manual"
PAGES = [paths.CODE / "README.md", *sorted(MANUAL.glob("*.md"))]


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
    ("line", "expected"), [x for x in COMMANDS if not x[0].startswith("ledge")]
)
def test_a_command_prints_what_the_manual_shows(line, expected):
    assert shows(expected, command(line)[1]), command(line)[1]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_a_library_example_runs(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, block.count(">>> "))


def test_the_sample_backup_loads():
    (sample,) = blocks("json", MANUAL / "backup-format.md")
    assert [x.name for x in backup.load(sample).table.roster] == ["Pikeman", "Cutpurse"]


def test_following_the_manual_adds_a_calculator(site, tmp_path):
    project, page = copy_project(tmp_path), MANUAL / "extending.md"
    (project / "calculators/catalog/ledge.py").write_text(blocks("python", page)[0], "utf-8")
    with (project / "docs/rules/space.md").open("a", encoding="utf-8") as rules:
        rules.write("\n" + blocks("markdown", page)[0])

    ((line, expected),) = [x for x in COMMANDS if x[0].startswith("ledge")]
    assert shows(
        expected, processes.run([PYTHON, "-m", "calculators", *line.split()], "", cwd=project)
    )
    processes.run([PYTHON, "-m", "calculators.cli.reach", "build", "site"], "", cwd=project)
    for file in ("calculators/ledge/index.html", "rules/space/index.html", "within-reach.html"):
        assert 'data-calculator="ledge"' in (project / "site" / file).read_text(encoding="utf-8")
