"""Each dressing of each length, in every kind of length field."""

from fractions import Fraction
from itertools import product

import pytest

from calculators import catalog
from calculators.form.fields import Length
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import FEET, METRES, is_bare, read_length

METRE = Fraction(10000, 3048)
WIDTH = Length("width", "Width", "10")
WEAPON = Length("weapon", "Weapon", "3", named={"unarmed": 0})
FIELDS = [x for name in catalog.names() for x in catalog.load(name).fields if isinstance(x, Length)]

LENGTHS = {
    "4'": 4,
    "3 feet": 3,
    "8′": 8,
    "10-foot": 10,
    "10 ft.": 10,
    "5’6”": Fraction(11, 2),
    "5-foot-6": Fraction(11, 2),
    "2½ ft": Fraction(5, 2),
    "30 in": Fraction(5, 2),
    "1,80 mètre": Fraction(9, 5) * METRE,
    "5'10\" (178 cm)": Fraction(35, 6),
}
BEFORE = ["", "c. ", "c.", "ca. ", "circa ", "about ", "approx. ", "~", "≈ ", "up to ", "reach "]
BEFORE += ["Reach: ", "length of about "]
AFTER = ["", "+", " +", " tall", "-wide", " long", " high", " or so", " or more", " (approx.)", "*"]
AFTER += [" reach", " long +"]
DRESSINGS = list(product(BEFORE, AFTER))


def dressed(text):
    for before, after in DRESSINGS:
        yield before + text + after
    for before, after in zip(BEFORE, AFTER, strict=True):
        yield f" {before}{text}{after} ".upper().replace(" ", " \u00a0")


@pytest.mark.parametrize(("plain", "feet"), LENGTHS.items())
def test_a_dressed_length_is_read_echoed_and_stored_plain(plain, feet):
    echo = WIDTH.read(plain).echo
    for text in dressed(plain):
        assert WEAPON.read(text)[:2] == (feet, echo), text
        assert read_length(WEAPON.canonical(text, METRES), FEET) == feet, text


def test_every_length_field_takes_a_dressing():
    assert any(field.named for field in FIELDS)
    for field in FIELDS:
        feet = min(10, int(field.high * field.unit.in_metres * METRE))  # Within its limit.
        for text in (f"about {feet} feet", f"c. {feet}' +", f"reach {feet} ft. ({feet * 0.3:g} m)"):
            assert field.read(text).value * field.unit.in_metres == feet / METRE


def test_a_dressed_bare_number_keeps_the_unit_it_was_typed_in():
    for text in dressed("3"):
        assert is_bare(text), text
        assert WEAPON.with_unit(text, None) == "3 ft"
        assert WEAPON.canonical(text, METRES) == "3 m"
    assert WIDTH.read("8+ ft").value == WIDTH.read("8 or so feet").value == 8


@pytest.mark.parametrize(
    "span", ["5′–13′", "7-8 ft", "5 to 8", "5 ft or 8 ft", "5~8 ft", "5'+ - 8'"]
)
def test_a_range_is_refused_however_it_is_dressed(span):
    for text in (*dressed(span), f"between {span}", f"{span} (2 m)", f"about {span} to about 20"):
        with pytest.raises(UnreadableError, match="is a range"):
            WEAPON.read(text)


def test_metres_and_centimetres_in_other_languages():
    for word in ("mètres", "metro", "metros", "metri", "Meter", "metrów", "м", "метра", "米"):
        assert WIDTH.read(f"1,5 {word}").value == Fraction(3, 2) * METRE
        assert WIDTH.canonical(f"1,5 {word}") in ("1,5 m", "1,5 Meter")
    for word in ("centimètres", "centímetros", "centimetri", "Zentimeter", "см", "сантиметров"):
        assert WIDTH.read(f"150 {word}").value == Fraction(3, 2) * METRE


@pytest.mark.parametrize("form", ["{} ({})", "{} [{}]", "{} / {}", "{} = {}", "{} (about {}) tall"])
def test_two_units_must_agree(form):
    for inches in range(12, 240, 7):
        feet, centimetres = f"{inches // 12}'{inches % 12}\"", round(inches * 2.54)
        assert WIDTH.read(form.format(feet, f"{centimetres} cm")).value == Fraction(inches, 12)
        assert WIDTH.read(form.format(f"{centimetres} cm", feet)).value == centimetres * METRE / 100
        with pytest.raises(UnreadableError, match="different lengths"):
            WIDTH.read(form.format(feet, f"{round(centimetres * 1.15)} cm"))
    assert WIDTH.read(form.format("5 ft", "1.5 m")).value == 5
    assert WIDTH.read(form.format("6 ft", "2 m")).value == 6


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("about 3 cubits", "“cubits” is not a unit that we know"),
        ("2 локтя", "“локтя” is not a unit"),
        ("2 squares", "how big a square is: only Touch does"),
        ("10 ft (2 squares)", "only Touch"),
        ("6 ft (6 ft 1 in)", "different lengths"),
        ("5'10\" (190 cm)", "different lengths"),
        ("6 (1.8 m)", "two figures"),
        *((pair, "two figures") for pair in ("10/15 ft.", "5/10", "10 / 5", "5/5", "20/60 ft")),
        ("about -3", "negative"),
        ("about 1,800", "ambiguous"),
        ("3 + 2", "not a length"),
        ("under 3 ft", "not a length"),
        ("6 ft (1.8 m) twice", "not a length"),
    ],
)
def test_a_refusal_names_its_cause(text, why):
    for field in (WIDTH, WEAPON):
        with pytest.raises(UnreadableError, match=why):
            field.read(text)


@pytest.mark.parametrize(
    ("text", "why"), [("halberd", "no list of weapons"), ("unarmd", "Did you mean unarmed?")]
)
def test_space_asks_for_a_named_weapons_length(text, why):
    given, _ = catalog.load("headroom").run({"weapon": [text]})
    assert why in given.errors_by_field()["weapon"]
