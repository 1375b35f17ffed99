"""Text that has been typed into a form, and is not stored yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from calculators.form.fields import Field, Switch
from calculators.form.inputs import Inputs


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
        if box.leads_to and text != before.own.names.get((box.name, 0), before.text(box)):
            led = dict(box.leads_to(before.without_faults(), text))
            # A box that was unknown must not be handed its own default.
            led |= {x: "" for x in led if x in before.missing and [led[x]] == before.texts[x]}
            had = {name: "" if name in before.missing else before.texts[name][0] for name in led}
            changes = {name: text for name, text in led.items() if text != had[name]}
            if isinstance(box, Switch):
                led = changes = changes | self.put_aside.get(box.name, {})
                self.put_aside[box.name] = {name: had[name] for name in changes}
            self.typed |= led
        self.typed[box.name] = text

    def over(self, stored: Mapping[str, str]) -> dict[str, str]:
        return {**stored, **self.start, **self.typed}
