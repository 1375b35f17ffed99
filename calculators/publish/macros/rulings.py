"""Citing the rulings that `rules_py` holds."""

from calculators.publish.macros import prose
from calculators.view.answer import badge
from rules_py import rulebook
from rules_py.working import Ruling


def ruling(record: Ruling) -> str:
    """Beside its rule, with its reason."""
    return prose.aside("ruling", record.reason, caller=lambda: record.text)


def cite(*records: Ruling) -> str:
    """Within a paragraph, with no reason."""
    return " ".join([badge("ruling"), *(record.text for record in records)])


def all_rulings() -> str:
    blocks = []
    for key, ruleset in rulebook.RULESETS.items():
        records = rulebook.rulings(key)
        if records:
            blocks.append(f"## {ruleset.title}")
        for anchor, title in ruleset.rules.items():
            if own := [ruling(x) for x in records if x.rule == f"{key}/{anchor}"]:
                blocks += [f"**[{title}](rules/{key}.md#{anchor})**", *own]
    return "\n\n".join(blocks)
