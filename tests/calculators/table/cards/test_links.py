"""Links that survive a message and a printer, and say where they will not open."""

import base64
import hashlib
import json
import re
import zlib
from pathlib import Path

import pytest

from calculators.table.cards import offer, party, sealed
from calculators.table.page.view import rules_link
from calculators.table.storage import backup
from tests.support.asking import Tab
from tests.support.fights import scan

# As the first release of compressed codes wrote one. Never edit it.
VERSION_2 = (Path(__file__).parents[2] / "data" / "card-v2.txt").read_text().strip()
SITE = "https://example.org/"


def names(count):
    """They have nothing in common, so they compress badly."""
    return [f"Hook {hashlib.sha256(bytes([n])).hexdigest()[:30]}" for n in range(count)]


def campaign_with(weapon_names):
    gm = Tab("table").paste("Bran, pike")
    weapons = {x: {"weapon": "homebrew", "grade": "2", "damage": "8"} for x in weapon_names}
    campaign = gm.campaign | {"own": {"weapon": weapons}}
    return backup.load(json.dumps(gm.saved | {"campaigns": [campaign]})).campaign


def by_hand(version, data):
    text = f"{version}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    return f"{text}.{zlib.crc32(text.encode()):08x}"


def test_version_2_opens_from_a_message_and_is_refused_if_cut():
    assert "Widow’s needle" in Tab("card").set(paste=f"At 2.30: #card={VERSION_2}. Bye").text
    for length in range(0, len(VERSION_2), 7):
        assert "Ask the GM for it again" in scan(VERSION_2[:length]).text


def test_a_code_of_any_length_has_no_long_run_and_reads_back():
    noise = "".join(names(60))
    for length in range(len(noise)):
        content = ["measure", noise[:length]]
        code = sealed.write(content)
        assert max(map(len, re.findall(r"[\w-]+", code))) <= 200
        assert sealed.Envelope("card", "card").read(code, list) == content


def test_a_long_unbroken_link_of_version_1_still_opens():
    content = ["measure", {}, "Zoë", "", [{"weapon": "pike", "weapon_name": x} for x in names(4)]]
    code = by_hand(1, json.dumps(content).encode())
    assert len(code) > 300
    assert names(4)[3] in scan(code).text


def test_a_sealed_code_that_does_not_decompress_is_called_damaged():
    assert "changed or damaged" in scan(by_hand(2, b"not compressed")).text


@pytest.mark.parametrize("count", [21, 50])
def test_the_handout_has_a_code_with_many_own_weapons(count):
    assert 'class="wr-qr"' in rules_link.handout(campaign_with(names(count)), SITE, sharing=True)


def test_a_handout_with_no_code_says_how_to_get_one():
    handout = rules_link.handout(campaign_with(names(1)), SITE)
    assert ("wr-qr" in handout, "tap Share" in handout) == (False, True)


@pytest.mark.parametrize(
    ("site", "warns"),
    [
        ("http://127.0.0.1:8000/", True),
        ("http://localhost/", True),
        ("https://localhost.example.org/", False),
        (SITE, False),
    ],
)
def test_a_code_that_points_at_this_computer_says_so(site, warns):
    campaign = campaign_with([])
    for shown in (
        offer.offer(campaign, campaign.roster[0], site, 0),
        party.party_cards(campaign, site, 0),
        rules_link.shared(campaign, site),
    ):
        assert ("works only on this computer" in str(shown)) is warns
