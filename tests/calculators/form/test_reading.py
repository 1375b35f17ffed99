from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.form.fields import Length, Whole
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import METRES
from calculators.render import words

WIDTH = Length("width", "Width", "10", rarely_inches=True)
METRE = Fraction(10000, 3048)

SPELLINGS = {
    Fraction(5, 2): [
        "2.5",
        "2,5",
        "2 1/2",
        "2-1/2'",
        "2½ ft",
        "2 ½",
        "5/2",
        "+2.50",
        " 2\u00a01⁄2 ",
        "30in",
    ],
    Fraction(11, 2): [
        *("5'6\"", "5’6”", "5′ 6″", "5'6", "5 ft 6 in", "66 in", "5'-6\"", "5'6''", "5FT6IN"),
        *("5 feet, 6 inches", "5 foot 6", "5 ft. 6 in.", "5 feet and 6 inches", "1 yd 2 ft 6 in"),
    ],
    Fraction(133, 24): ["5' 6½\"", "5'6.5", "5 ft 6 1/2 in"],
    10: ["10-foot", "10 ft.", "10 Feet", "10'", "10.", "１０"],
    Fraction(18, 10) * METRE: [
        "1,8 m",
        "180cm",
        "1.8 metres",
        "1.8 Meters",
        "1m80",
        "1 m 80 cm",
        "1800 mm",
    ],
    6: ["2 yards", "2yd"],
    Fraction(1, 8): ["0,125", ".125", "⅛"],
}


@pytest.mark.parametrize(
    ("text", "feet"), [(x, feet) for feet, all_ in SPELLINGS.items() for x in all_]
)
def test_lengths_as_people_type_them(text, feet):
    assert WIDTH.read(text).value == feet


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((text, "range") for text in ("7-8'", "7–8 ft", "7 to 8", "7'-8'", "2 m - 3 m", "7 or 8")),
        *((text, "range") for text in ("6ft-80in", "2m-250cm", "5'-6")),
        *((text, "ambiguous") for text in ("1,800", "1,800 mm")),
        *((text, "negative") for text in ("-1", "−2 ft")),
        *((text, "not a length") for text in ("nan", "inf", "1e999", "1 800", "5'14", "6 in 5 ft")),
        *((text, "not a length") for text in ("1m8", "5 ft 3 cm", "2²", "1.2.3", "ft", "1,2,3")),
        ("", "empty"),
        ("1/0", "0 underneath"),
        ("2 3/2", "mixed number"),
        ("10 fet", "Did you mean feet"),
        ("1001", "past the limit"),
        ("9" * 10_000, "over 100 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_for_certain_is_refused(text, why):
    with pytest.raises(UnreadableError, match=why):
        WIDTH.read(text)


def test_what_was_read_is_echoed():
    assert WIDTH.read("2,5").echo == "2 ft 6 in"
    assert WIDTH.read("2", METRES).echo == "2 m"


def test_ten_inches_as_a_width_is_read_but_queried():
    reading = WIDTH.read('10"')
    assert reading.value == Fraction(10, 12)
    assert "Did you mean feet?" in reading.doubt
    assert not WIDTH.read("10 in").doubt


@given(
    st.integers(0, 900),
    st.integers(0, 11),
    st.sampled_from(["{}'{}\"", "{}’ {}”", "{} FT {} IN", "{}'{}"]),
)
def test_feet_and_inches_are_exact(feet, inches, form):
    assert WIDTH.read(form.format(feet, inches)).value == feet + Fraction(inches, 12)


@given(st.fractions(0, 900, max_denominator=48))
def test_an_exact_echo_reads_back_as_the_same_length(length):
    echo = words.feet_and_inches(length)
    if not echo.startswith(("about", "under")):
        assert WIDTH.read(echo).value == length


@given(st.text("0123456789 .,/-'\"½ftinmcydo+e٣", max_size=14) | st.text())
def test_any_text_is_a_value_in_range_or_a_clear_error(text):
    for field, high in ((WIDTH, 1000), (Whole("n", "N", "0", low=0, high=9), 9)):
        try:
            assert 0 <= field.read(text).value <= high
        except UnreadableError as error:
            assert str(error).endswith((".", "?"))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
        (Fraction(9999, 10000), "over 99.9%"),
        (Fraction(999, 1000), "99.9%"),
        (Fraction(996, 1000), "99.6%"),
        (Fraction(1, 1000), "0.1%"),
        (Fraction(1, 400), "0.2%"),
        (Fraction(319, 400), "80%"),
        (1.0, "over 99.9%"),
        (0.0, "under 0.1%"),
    ],
)
def test_only_certainty_is_shown_as_certain(chance, shown):
    assert words.percent(chance) == shown
