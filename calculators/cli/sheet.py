"""`reach sheet`: a file and some fields, made into a fight."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from calculators import rulesets
from calculators.cli import roster_faults, sheet_report
from calculators.cli.console import exact, field_help, malformed, pairs, refuse, show
from calculators.cli.progress import showing_progress
from calculators.fighter import LimitError
from calculators.fighter.fields import Fields, house_fields, only
from calculators.form.fields import Text
from calculators.form.inputs import Inputs, Texts, group_by_name, preferred_unit
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.roster_text import Roster, read_roster
from calculators.rulesets import RULESET
from calculators.table.fight import Fight
from calculators.table.state import newcomers
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Table
from calculators.table.storage.backup_file import is_backup, read_backup
from calculators.table.storage.text_file import MOST_BYTES, FormatError, read_text

FILE = "file"
CAMPAIGN = Text("campaign", "A backup’s campaign", hint="the one that was open last")
_SUFFIXES = (".json", ".csv", ".tsv", ".txt", ".md")
"""By these, a file with = in its name is told from a field."""
Notes = dict[str, list[str]]


class _FieldError(Exception):
    def __init__(self, errors: Mapping[str, str]) -> None:
        self.errors = errors


def _fields(ruleset: str) -> Fields:
    return (*rulesets.sheet(ruleset).fields, *house_fields(ruleset))


def _checked(fields: Fields, texts: Texts) -> Inputs:
    given = Inputs(fields, texts)
    if given.errors:
        raise _FieldError(given.errors_by_field())
    return given


def _ruleset(typed: Texts, otherwise: str) -> str:
    return _checked((RULESET,), {RULESET.name: typed.get(RULESET.name, [otherwise])})[RULESET]


def _read_file(path: str, notes: Notes) -> str:
    try:
        with Path(path).open("rb") as file:
            text, warning = read_text(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise FormatError(f"{quoted(path, 200)} cannot be read: {error.strerror}.") from None
    if warning:
        notes[FILE].append(warning)
    return text


def _with_fields(campaign: Campaign, typed: Texts, notes: Notes) -> Campaign:
    """Gives the campaign with the typed fields in place of its own."""
    ruleset, rules = campaign.ruleset, campaign.rules
    fields, switches = _fields(ruleset), house_fields(ruleset)
    for name in only(rules.house, switches).keys() - rules.switches.keys() - typed.keys():
        notes[name] = [f"The file’s {quoted(rules.house[name])} cannot be read, so is unused."]
    stored = {**only(campaign.scene_texts, rulesets.sheet(ruleset).fields), **rules.switches}
    texts: Texts = {name: [text] for name, text in stored.items()}
    given = _checked((RULESET, CAMPAIGN, *fields), {**texts, **typed})
    notes |= {name: [read.doubt] for (name, _), read in given.readings.items() if read.doubt}
    return replace(
        campaign,
        rules=replace(rules, house={x.name: given.text(x) for x in switches}),
        scene={x.name: given.text(x) for x in rulesets.sheet(ruleset).fields},
        groups=tuple(replace(group, scene={}) for group in campaign.groups),
    )


def _chosen(table: Table, typed: Texts) -> Campaign:
    """The backup's open campaign, or the last open of those that the command names."""
    among = [table.campaign_with(key) for key in table.opened] or [table.campaign]
    holds = f"It has {words.listing(f'{quoted(x.name)} ({x.ruleset})' for x in among)}."
    if name := _checked((CAMPAIGN,), {CAMPAIGN.name: typed.get(CAMPAIGN.name, [""])})[CAMPAIGN]:
        among = [x for x in among if x.name.casefold() == name.casefold()]
        if not among:
            raise _FieldError({CAMPAIGN.name: f"The file has no campaign {quoted(name)}. {holds}"})
    if RULESET.name in typed:
        ruleset = _ruleset(typed, "")
        among = [x for x in among if x.ruleset == ruleset]
        if not among:
            raise _FieldError({RULESET.name: f"The file has no such {ruleset} campaign. {holds}"})
    if among[0].rules.is_foreign:
        why = f"The file’s {quoted(among[0].ruleset)} is not known here. {holds}"
        raise _FieldError({RULESET.name: why})
    return among[0]


def _unused(roster: Roster) -> Iterator[str]:
    for row in roster.rows:
        yield from (f"Line {row.line}: {remark}" for remark in row.remarks)
        if row.is_left_out:
            yield f"Line {row.line}: {quoted(row.source)} is no fighter, and is left out."
        elif row.fighter.notes:
            yield f"Line {row.line}: kept as notes: {quoted(row.fighter.notes, 200)}."


def _without(texts: Mapping[str, str], typed: Texts) -> dict[str, str]:
    return {name: text for name, text in texts.items() if name not in typed}


def _campaign(text: str, typed: Texts, notes: Notes) -> Campaign:
    if is_backup(text):
        return _with_fields(_chosen(read_backup(text), typed), typed, notes)
    if CAMPAIGN.name in typed:
        raise _FieldError({CAMPAIGN.name: "Only a backup has campaigns, and this is a roster."})
    blank = Campaign(0, "", HouseRules(_ruleset(typed, RULESET.default)))
    campaign = _with_fields(blank, typed, notes)
    asked_for, assumed = campaign.scene, []
    if RULESET.name not in typed:
        assumed = [f"No ruleset is given, so this is read as ruleset={campaign.ruleset}."]
    roster = read_roster(text, campaign.ruleset, preferred_unit(typed))
    nobody = [] if roster.fighters else ["There are no fighters here. Give one to a line."]
    if trouble := list(roster_faults.faults(roster, campaign.rules)) or nobody:
        raise FormatError("\n".join([*trouble, *assumed]))
    notes[RULESET.name] = assumed
    notes[FILE] += _unused(roster)
    campaign = newcomers.appended(campaign, roster.fighters, count(1))
    # What is typed takes the place of what a heading says.
    groups = (replace(x, fighting=True, scene=_without(x.scene, typed)) for x in campaign.groups)
    scene = {**campaign.scene, **{x: y for x, y in asked_for.items() if x in typed}}
    return replace(campaign, groups=tuple(groups), scene=scene)


def _help_lines(program: str, keys: Sequence[str]) -> Iterator[str]:
    yield f"usage: {program} sheet FILE [ruleset=KEY] [campaign=NAME] [field=value ...] [--json]"
    yield ""
    yield "The fight sheet for a backup, or for a roster: a list, CSV, TSV or a Markdown table."
    yield ""
    yield from field_help(RULESET, {RULESET.name: [f"the backup’s, or {RULESET.default}"]})
    yield from field_help(CAMPAIGN, {})
    for key in keys:
        yield ""
        yield f"With ruleset={key}:"
        for field in _fields(key):
            yield from field_help(field, {})


def _path_and_fields(arguments: Sequence[str]) -> tuple[str | None, Texts]:
    path = next((word for word in arguments if "=" not in word), None)
    if path is None and arguments and arguments[0].endswith(_SUFFIXES):
        path = arguments[0]
    rest = list(arguments)
    if path is not None:
        rest.remove(path)
    if errors := malformed(rest):
        raise _FieldError(errors)
    return path, group_by_name(pairs(rest))


def _output(
    arguments: Sequence[str], program: str, *, wants_help: bool, as_json: bool
) -> list[str]:
    path, typed = _path_and_fields(arguments)
    if wants_help:
        keys = [_ruleset(typed, "")] if RULESET.name in typed else list(RULESET.options)
        return list(_help_lines(program, keys))
    if path is None:
        raise FormatError(f"Give a roster or a backup, as in: {program} sheet party.csv")
    notes: Notes = {FILE: []}
    fight = Fight(_campaign(_read_file(path, notes), typed, notes))
    if as_json:
        return [json.dumps(sheet_report.as_json(fight, notes), default=exact)]
    return list(sheet_report.lines(fight, notes))


def main(arguments: Sequence[str], program: str, *, wants_help: bool, as_json: bool) -> int:
    try:
        with showing_progress():
            lines = _output(arguments, program, wants_help=wants_help, as_json=as_json)
        show(*lines)
    except _FieldError as refusal:
        return refuse(refusal.errors, as_json=as_json)
    except (FormatError, LimitError) as error:
        return refuse({FILE: str(error)}, as_json=as_json)
    return 0
