"""The party's cards. tests/browser/test_cards.py prints them."""

from tests.support.asking import Tab


def party(size, weapons="arming sword"):
    heroes = [f"Hero {chr(65 + x % 26)}{'x' * (x // 26)}, {weapons}, HP 9" for x in range(size)]
    return Tab("table").paste("\n".join([*heroes, "Foes: Den", "Ogre, club"]))


def test_each_of_the_party_gets_a_card_and_no_foe_does_and_nothing_is_stored():
    gm = party(3)
    before = dict(gm.storage)
    gm.do(["card"])
    assert len({x["tag"] for x in gm.campaign["roster"]}) == 4
    assert gm.html.count('class="wr-qr"') == 3
    assert "Ogre" not in gm.text
    assert "They print on one page" in gm.text
    assert gm.storage == before


def test_spare_weapons_give_way_only_to_save_a_second_page():
    assert "deals d4" in party(2, "arming sword, dagger").do(["card"]).text
    six = party(6, "arming sword, dagger").do(["card"]).text
    assert "spare weapons are only named" in six
    assert six.count("Also carries: Dagger") == 6
    assert "deals d4" not in six


def test_a_party_too_large_is_told_so():
    assert "too many for one page, so they print on 2" in party(9).do(["card"]).text
    assert "past the limit of 30" in party(31).do(["card"]).text
