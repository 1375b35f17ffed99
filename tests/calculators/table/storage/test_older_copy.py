"""A copy of the last release, which a device may have saved, meets a table stored by this one."""

import json

import pytest

from tests.support.asking import Tab, plain
from tests.support.copies import copy_release, run_python
from tests.support.release import LAST_RELEASE

ASK = """
import json, sys
from calculators import bridge
request = {"widget": "table", "base": "", "storage": {"saved": sys.argv[1]}}
print(json.dumps(bridge.answer(request)))
"""


@pytest.mark.parametrize("release", ["fa71e66", LAST_RELEASE])
def test_it_calls_the_table_newer_and_leaves_it_alone(release, tmp_path):
    gm = Tab("table").paste("Bran, pike\nFoes:\nOgre, club").set(shorter_penalty=-4)
    printed = run_python(copy_release(release, tmp_path), "-c", ASK, gm.storage["saved"])
    refused = json.loads(printed)
    assert "The stored table is from a newer version" in plain(refused["html"])
    assert "Ogre" not in refused["html"]
    assert "save" not in refused
