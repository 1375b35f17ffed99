"""Text that has been typed into a form, and is not stored yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from calculators.form.fields import Field, Switch
from calculators.form.inputs import Inputs


def _on_show(name: str, given: Inputs) -> str:
    """Gives the text in a box. An unknown figure's is empty, though it reads as its default."""
    return "" if name in given.missing else given.texts[name][0]


def _led_to(box: Field[Any], text: str, before: Inputs) -> dict[str, str]:
    """Gives the text that this typing puts in other boxes."""
    others = dict(box.leads_to(before.without_faults(), text)) if box.leads_to else {}
    for name in others.keys() & before.missing.keys():
        if [others[name]] == before.texts[name]:  # It was only handed back its own default.
            others[name] = ""
    return others


@dataclass
class Draft:
    """A draft holds only the touched boxes, so the rest follow what another tab stores."""

    key: Any = 0
    """The id or name of what is being edited. It is empty for something new."""
    start: dict[str, str] = field(default_factory=dict)
    """What the boxes of something new begin with."""
    typed: dict[str, str] = field(default_factory=dict)
    put_aside: dict[str, dict[str, str]] = field(default_factory=dict)
    """By a switch's name, the text that it displaced. Switching back restores it."""
    slot: int = 0
    """In a fighter's form, the weapon on show."""
    origin: str = ""
    """The tab to go back to."""
    refused: bool = False
    """Done has been tried, so a box that is still empty is now a mistake."""

    def type_into(self, box: Field[Any], text: str, before: Inputs) -> None:
        """Takes typing. Some boxes fill others, as Homebrew starts from the chosen weapon."""
        was = before.own.names.get((box.name, 0), before.text(box))
        if box.leads_to and text != was:
            others = _led_to(box, text, before)
            self.typed |= self._switched(box, others, before) if isinstance(box, Switch) else others
        self.typed[box.name] = text

    def _switched(self, switch: Switch, others: dict[str, str], before: Inputs) -> dict[str, str]:
        """Gives the boxes that a switch changes. What they held is put aside until it goes back."""
        changes = {name: text for name, text in others.items() if text != _on_show(name, before)}
        changes |= self.put_aside.get(switch.name, {})
        self.put_aside[switch.name] = {name: _on_show(name, before) for name in changes}
        return changes

    def over(self, stored: Mapping[str, str]) -> dict[str, str]:
        return {**stored, **self.start, **self.typed}
