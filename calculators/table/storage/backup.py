"""Loading a table from text. The browser's storage and an exported file share this one format.

It is documented in docs/manual/backup-format.md. Every version ever released must still load.
"""

import json
from dataclasses import replace
from typing import Any

from calculators.table.state.campaigns import tagged
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Table
from calculators.table.storage import json_parts, version_4
from calculators.table.storage.json_file import parse
from calculators.table.storage.text_file import MOST_BYTES, FormatError
from calculators.table.storage.writing import FORMAT, VERSION, campaign_text, dump

_MOST_REMEMBERED = 8


class NewerVersionError(FormatError):
    pass


def _migrated(document: dict[str, Any], version: int) -> Table:
    from calculators.table.storage import (  # They load every ruleset.
        version_1,
        version_2,
        version_3,
    )

    version_4.roster_entries(document.get("roster"))
    if version == 1:
        return version_3.migrate(version_1.migrate(document), against_key="inside")
    return version_3.migrate(version_2.migrate(document) if version == 2 else document)


def _read(text: str) -> Table:
    document = parse(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FormatError(
            f"This is not a Within Reach table, whose format is “{FORMAT}”. To bring fighters "
            "from another tool, paste them as a list, or as cells from a spreadsheet."
        )
    version = json_parts.number(document.get("version"), "version")
    if version > VERSION:
        raise NewerVersionError(
            f"version: this is format {version}, from a newer Within Reach. This copy reads up to "
            f"format {VERSION}, so update it first."
        )
    table = version_4.read(document) if version == VERSION else _migrated(document, version)
    # Tags come from the text, so they are the same each time until they have been stored.
    return table._replace(campaigns=tuple(tagged(x, text) for x in table.campaigns))


# A tap must not pay to read fighters that it did not touch, so recent tables are remembered.
_recent: dict[str, Table] = {}


def _remember(text: str, table: Table) -> None:
    _recent.pop(text, None)
    _recent[text] = table
    if len(_recent) > _MOST_REMEMBERED:
        del _recent[next(iter(_recent))]


def load(text: str) -> Table:
    """Gives all of the table, or raises a `FormatError`."""
    table = _recent.get(text) or _read(text)
    _remember(text, table)
    return table


def _changed_part(campaign: Campaign, before: Campaign) -> Campaign:
    """Leaves out what is as it was, and the pairs, which `tidied` has checked."""
    fighters = set(campaign.roster) - set(before.roster)
    needed = {fighter.group for fighter in fighters}
    groups = set(campaign.groups) - {x for x in before.groups if x.id not in needed}
    return replace(
        campaign,
        rules=HouseRules(campaign.ruleset) if campaign.rules is before.rules else campaign.rules,
        answers={} if campaign.answers is before.answers else campaign.answers,
        groups=tuple(groups),
        roster=tuple(fighters),
        near=frozenset(),
        against=frozenset(),
    )


def dump_checked(table: Table, before: Table) -> str:
    """Gives the text to store. What has changed is read back first, so it is sure to load again."""
    text = dump(table)
    if len(text) > MOST_BYTES:
        raise FormatError(f"The table would be past the limit of {MOST_BYTES // 1_000_000} MB.")
    earlier = {campaign.id: campaign for campaign in before.campaigns}
    for campaign in set(table.campaigns) - set(before.campaigns):
        was = earlier.get(campaign.id)
        version_4.campaign(
            json.loads(campaign_text(_changed_part(campaign, was) if was else campaign))
        )
    _remember(text, table)
    return text
