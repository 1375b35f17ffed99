"""Every ruling, gathered from the rule pages so that each is written once."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace

from jinja2 import Environment, StrictUndefined

from calculators.publish.macros import prose
from calculators.tools import paths
from rules_py.rulebook import RULESETS, rule_title
from rules_py.working import Basis


class _Collector:
    """Stands in for two macros while a rule page is rendered again."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self._heading = ""

    def rule(self, key: str, words: str) -> str:
        ruleset, _, anchor = key.partition("/")
        self._heading = f"**[{rule_title(key)}](rules/{ruleset}.md#{anchor})**"
        return ""

    def aside(self, basis: Basis, why: str = "", *, caller: Callable[[], str]) -> str:
        if basis == "ruling":
            self.found += [self._heading, prose.aside(basis, why, caller=caller)]
            self._heading = ""
        return ""


def collect(names: Mapping[str, object], filters: Mapping[str, Callable[..., str]]) -> str:
    jinja = Environment(undefined=StrictUndefined)
    jinja.filters.update(filters)
    collector = _Collector()
    for key, ruleset in RULESETS.items():
        collector.found.append(f"## {ruleset.title}")
        source = (paths.DOCS / "rules" / f"{key}.md").read_text(encoding="utf-8")
        jinja.from_string(source).render(
            names, rule=collector.rule, aside=collector.aside, page=SimpleNamespace(url="")
        )
    return "\n\n".join(collector.found)
