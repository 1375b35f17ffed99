"""The reader's game decides only where an empty table starts."""

import pytest

from calculators.table.state.model import Table
from calculators.table.storage import backup
from calculators.table.storage.saved_table import open_stored
from tests.support.fights import campaign_of

CLASH = backup.dump(Table().with_campaign(campaign_of("clash")))


@pytest.mark.parametrize(
    ("storage", "ruleset"),
    [
        ({"game": "touch"}, "touch"),
        ({"game": ""}, "measure"),
        ({"game": "since-removed"}, "measure"),
        ({"game": "touch", "saved": CLASH}, "clash"),
        ({"game": "touch", "saved": backup.dump(Table())}, "touch"),
        ({"game": "touch", "unsaved": CLASH}, "clash"),
    ],
)
def test_a_table_opens_on_its_own_ruleset_or_else_the_readers(storage, ruleset):
    assert open_stored(storage).table.campaign.ruleset == ruleset
