"""What every form has."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from calculators.fighter import Texts
from calculators.fighter.fields import Fields, only
from calculators.form.inputs import Inputs
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign, Table


class Form:
    name: ClassVar[str]
    """What a window calls its draft."""
    tabs: ClassVar[tuple[str, ...]]
    """Where it is shown."""

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        """A subclass sets `fields` and `stored`, or raises `GoneError` if its subject has gone."""
        self.table, self.campaign, self.draft = table, campaign, draft
        self.fields: Fields = ()
        self.stored: Texts = {}

    @cached_property
    def texts(self) -> Texts:
        return self.draft.over(self.stored)

    def read(self) -> Inputs:
        return Inputs(self.fields, {x: [text] for x, text in only(self.texts, self.fields).items()})

    @cached_property
    def given(self) -> Inputs:
        return self.read()

    @property
    def has_mistake(self) -> bool:
        """A fault in what was already stored does not stop another box from being changed."""
        return any(name in self.draft.over({}) for name, _ in self.given.errors)

    def change(self) -> Change:
        """Gives the change that the form would store. It must have no mistake."""
        raise NotImplementedError

    def once_stored(self, change: Change) -> Draft:
        """The draft with which the form stays open."""
        return replace(self.draft, start={}, typed={}, refused=False)
