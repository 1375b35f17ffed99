"""The words that stand for numbers, so that a sentence changes when its number does."""

from fractions import Fraction

from rules_py._checks import Exact

__all__ = ["amount", "multiplies", "share", "signed", "spelled", "times"]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PARTS = {3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}


def amount(value: Exact, places: int = 6) -> str:
    """Writes a number exactly: as a decimal if that many places will do, or else a fraction.

    >>> amount(5), amount(Fraction(15, 2)), amount(Fraction(1, 3))
    ('5', '7.5', '1/3')
    """
    scaled = abs(value) * 10**places
    if value.denominator == 1 or scaled.denominator != 1:
        return str(value)
    units, rest = divmod(scaled.numerator, 10**places)
    return f"{'-' if value < 0 else ''}{units}.{rest:0{places}}".rstrip("0")


def signed(value: int) -> str:
    """Writes a modifier with its sign.

    >>> signed(5), signed(0), signed(-5)
    ('+5', '0', '−5')
    """
    return f"+{value}" if value > 0 else str(value).replace("-", "−")


def spelled(count: int) -> str:
    """Writes a small count in letters.

    >>> spelled(5), spelled(40)
    ('five', '40')
    """
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def times(count: int) -> str:
    """Says how often.

    >>> times(2), times(3)
    ('twice', '3 times')
    """
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def multiplies(factor: int, what: str) -> str:
    """Says what a factor does to something.

    >>> multiplies(2, "the dice"), multiplies(5, "the dice")
    ('doubles the dice', 'multiplies the dice by 5')
    """
    if factor == 1:
        return f"leaves {what} unchanged"
    verb = {2: "doubles", 3: "triples", 4: "quadruples"}.get(factor)
    return f"{verb} {what}" if verb else f"multiplies {what} by {factor}"


def share(part: Exact, of: str = "") -> str:
    """Words a part of something.

    >>> share(Fraction(1, 2), "the range"), share(Fraction(1, 4), "the range")
    ('half the range', 'a quarter of the range')
    >>> share(Fraction(2, 3))
    'two thirds'
    """
    if part == Fraction(1, 2):
        return f"half {of}".strip()
    name = _PARTS.get(part.denominator)
    if name is None:
        words = {"0": "none", "1": "all"}.get(str(part), str(part))
    elif part.numerator == 1:
        words = f"{'an' if name[0] == 'e' else 'a'} {name}"
    else:
        words = f"{spelled(part.numerator)} {name}s"
    return f"{words} of {of}" if of else words
