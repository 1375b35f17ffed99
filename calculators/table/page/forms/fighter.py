"""The form for one fighter, with one of their weapons on show."""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from calculators import rulesets
from calculators.fighter import (
    COUNT,
    FIGHTER_NAME,
    GROUP,
    LONGEST_NOTES,
    SIDES,
    WEAPON_BONUS,
    Fighter,
    Side,
    Texts,
)
from calculators.fighter.fields import Fields, figure_fields, only, weapon_fields, without
from calculators.form.fields import Choice, Field, Reading
from calculators.form.inputs import Inputs
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import Unit
from calculators.table.page.forms.base import Form
from calculators.table.page.screen import ROSTER
from calculators.table.state.changes import Change, group_for, new_group
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign, GoneError, Group, Table
from calculators.table.state.rule_changes import holdings
from calculators.table.state.shelf import Holding, Shelf

_NEW_GROUPS: dict[Side, str] = {"party": "A new group of the party", "foes": "A new encounter"}


class LongText(Field[str]):
    def read(self, text: str, preferred: Unit | None = None) -> Reading:
        if len(text) > LONGEST_NOTES:
            raise UnreadableError(f"That is past the limit of {LONGEST_NOTES:,} characters.")
        return Reading(text.encode(errors="replace").decode())


NOTES = LongText("notes", "Notes")


@lru_cache(maxsize=1)
def _group_field(groups: tuple[Group, ...]) -> Choice[str]:
    """A group is chosen by its id, and a new one by its side."""
    options = {str(x.id): ": ".join(dict.fromkeys((SIDES[x.side], x.name))) for x in groups}
    options |= {str(side): label for side, label in _NEW_GROUPS.items()}
    return Choice[str](GROUP.name, "Side and group", "party", options=options, folded=True)


def begin_new(campaign: Campaign, side: Side, group: Group | None) -> Draft:
    group = group or group_for(campaign, side)
    name = f"{'Fighter' if side == 'party' else 'Foe'} {len(campaign.roster) + 1}"
    return Draft(0, {FIGHTER_NAME.name: name, GROUP.name: str(group.id) if group else side})


def _as_typed(held: Holding, shelf: Shelf) -> dict[str, str]:
    """A kind goes in the main figure's box. One that is not known is only a name."""
    kind = {shelf.lead.name if shelf.knows(held.kind) else shelf.name_key: held.kind}
    texts = {**kind, **held.figures, **({shelf.name_key: held.name} if held.name else {})}
    return {name: text for name, text in texts.items() if text}


class FighterForm(Form):
    name, tabs = "fighter", (ROSTER,)

    def __init__(self, table: Table, campaign: Campaign, draft: Draft) -> None:
        super().__init__(table, campaign, draft)
        self.rules = rules = campaign.rules
        self.fighter = fighter = campaign.fighter(draft.key) if draft.key else Fighter(0, "")
        if draft.slot not in fighter.slots:
            raise GoneError(draft.slot)
        self.group_field = _group_field(campaign.groups)
        self.weapon_fields: Fields = weapon_fields(rules.ruleset)
        if self.weapon_fields and rulesets.sheet(rules.ruleset).signed:
            self.weapon_fields += (WEAPON_BONUS,)
        own = (FIGHTER_NAME, COUNT, self.group_field, NOTES)
        self.fields = tuple(
            dict.fromkeys((*own, *figure_fields(rules.ruleset), *self.weapon_fields))
        )

        weapon = fighter.weapon(draft.slot)
        self.held = {"weapon": Holding(weapon.kind, weapon.name, weapon.figures)}
        if people := rules.shelves.get("people"):
            self.held["people"] = holdings(fighter, "people", people)[0]
        stored = dict(fighter.figures)
        for kind, shelf in rules.shelves.items():
            stored |= _as_typed(self.held[kind], shelf)
        if weapon.bonus:
            stored[WEAPON_BONUS.name] = str(weapon.bonus)
        self.stored = stored | {field.name: str(getattr(fighter, field.name)) for field in own}

    def _is_changed(self, field: Field[Any] | None) -> bool:
        if not field or field.name not in self.draft.typed:
            return False
        return self.draft.typed[field.name] != self.stored.get(field.name, field.default)

    def _is_another(self, shelf: Shelf) -> bool:
        """Whether another weapon or people has been chosen, and not only a figure corrected."""
        lead, natural = shelf.lead, rulesets.sheet(self.rules.ruleset).natural
        if natural in shelf.fields and self._is_changed(natural):
            return True
        if not (self._is_changed(lead) and lead.name in self.stored):
            return False
        text = self.draft.typed[lead.name]
        is_shared = isinstance(lead, Choice) and not lead.own_figures  # Many weapons have each.
        return bool(shelf.named(text)) or (shelf.knows(text) and not is_shared) or text == "unarmed"

    @cached_property
    def texts(self) -> Texts:
        texts, typed = self.draft.over(self.stored), self.draft.typed
        for kind, shelf in self.rules.shelves.items():
            dropped = []
            if shelf.named(typed.get(shelf.lead.name, "")):
                dropped += [field.name for field in shelf.fields[1:]]
            elif self._is_changed(shelf.lead):
                # They now have a name and figures of their own, which start as their kind's.
                texts = {**shelf.figures_of(self.held[kind].kind), **texts}
            if self._is_another(shelf):
                its_own = (
                    [shelf.name_key, WEAPON_BONUS.name] if kind == "weapon" else [shelf.name_key]
                )
                dropped += [name for name in its_own if name not in typed]
            texts = {name: text for name, text in texts.items() if name not in dropped}
        return texts

    def read(self) -> Inputs:
        return self.rules.read_form(self.fields, self.texts)

    def _spelled(self) -> dict[str, str]:
        """The figures to store. A kind stays a name, and an empty box is left out."""
        texts, given = dict(self.texts), self.given
        kinds = [x.lead for x in self.rules.shelves.values() if x.knows(texts.get(x.lead.name, ""))]
        for field in self.fields:
            is_typed = field.name in self.draft.typed and field.name not in given.missing
            if is_typed and field.name in texts and field not in kinds:
                texts[field.name] = given.canonical(field)
        figures = without(texts, (FIGHTER_NAME, COUNT, GROUP, NOTES))
        return {name: text for name, text in figures.items() if text}

    def _with_figures(self, fighter: Fighter) -> Fighter:
        texts, slot = self._spelled(), self.draft.slot
        old = fighter.weapon(slot)
        theirs = {*only(texts, self.weapon_fields), *old.figures}
        body = {name: text for name, text in texts.items() if name not in theirs}
        weapon = self.rules.weapon_from({x: text for x, text in texts.items() if x in theirs})
        fighter = self.rules.with_body(fighter, body)
        return fighter.with_weapon(slot, weapon._replace(extra=old.extra))

    def change(self) -> Change:
        campaign, given, ids = self.campaign, self.given, self.table.free_ids()
        fighter = replace(self.fighter, id=self.fighter.id or next(ids))
        if (chosen := given[self.group_field]) in _NEW_GROUPS:
            group = new_group(campaign, next(ids), "party" if chosen == "party" else "foes")
            campaign, chosen = campaign.with_group(group), str(group.id)
        notes = given[NOTES] if NOTES.name in self.draft.typed else fighter.notes
        fighter = replace(
            fighter, name=given[FIGHTER_NAME], group=int(chosen), count=given[COUNT], notes=notes
        )
        label = f"{'Changed' if self.fighter.id else 'Added'} {fighter.name}"
        return Change(campaign.with_fighter(self._with_figures(fighter).with_members({})), label)

    def once_stored(self, change: Change) -> Draft:
        key = self.draft.key or next(self.table.free_ids())
        return replace(super().once_stored(change), key=key)
