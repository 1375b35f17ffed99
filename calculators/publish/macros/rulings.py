"""Citing the rulings that `rules_py` holds."""

from calculators.publish.macros import prose
from calculators.view.answer import badge
from rules_py import rulebook
from rules_py.working import Ruling


def ruling(record: Ruling) -> str:
    """Shows a ruling beside its rule, with its reason folded."""
    return prose.reasoned(record.text, record.reason)


def cite(*records: Ruling) -> str:
    """Cites rulings within a paragraph, without their reasons."""
    return " ".join([badge("ruling"), *(record.text for record in records)])


def all_rulings() -> str:
    titles = {key: x.title for key, x in rulebook.RULESETS.items() if rulebook.rulings(key)}
    blocks: list[str] = [prose.contents("Rulings by ruleset", titles)]
    for key, ruleset in rulebook.RULESETS.items():
        records = rulebook.rulings(key)
        if records:
            blocks.append(f"## {ruleset.title} {{: #{key} }}")
        for anchor, title in ruleset.rules.items():
            if own := [x for x in records if x.rule == f"{key}/{anchor}"]:
                blocks.append(f"### [{title}](rules/{key}.md#{anchor})")
                blocks += [prose.reasoned(x.text, x.reason, folded=False) for x in own]
    return "\n\n".join(blocks)
