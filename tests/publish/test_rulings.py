"""A ruling is typed once, in its record."""

import re

from calculators import catalog
from calculators.tools import paths
from rules_py import rulebook
from tests.support.transcripts import FOLDER, transcribe

RECORDS = [record for key in rulebook.RULESETS for record in rulebook.rulings(key)]
DOCS = paths.CODE / "docs"


def test_every_ruling_in_the_working_starts_with_its_record():
    written = [path.read_text(encoding="utf-8") for path in FOLDER.glob("*.txt")]
    working = "\n".join([*written, *map(transcribe, catalog.names())])
    steps = set(re.findall(r"^ +- (.*) \[ruling: (\S+)\]$", working, re.MULTILINE))
    assert {rule.partition("/")[0] for _, rule in steps} == {x.id.split("/")[0] for x in RECORDS}
    retyped = [
        text
        for text, rule in steps
        if not any(record.rule == rule and text.startswith(record.text) for record in RECORDS)
    ]
    assert retyped == []


def test_no_page_types_a_ruling():
    marks = r"""(aside\(|badge\(|basis=)\s*["']ruling["']|(?<!`)\{ruling\}"""
    typed = []
    for page in DOCS.rglob("*.md"):
        # The manual prints a ruleset's source, which is where its rulings belong.
        prose = re.sub(r"(?ms)^```python\n.*?^```", "", page.read_text(encoding="utf-8"))
        text = " ".join(prose.replace("'", "’").split())
        typed += [(page.name, x.id) for x in RECORDS if x.text in text]
        typed += [(page.name, x[0]) for x in re.finditer(marks, page.read_text(encoding="utf-8"))]
    assert typed == []
