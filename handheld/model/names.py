"""What somebody may be called. A name is checked when it is typed: a stored one always opens."""

import unicodedata
from collections.abc import Iterable

from handheld.model.sitting import MAX_NAME, YOU

# Letters and symbols, to Unicode, that leave no ink: Hangul's fillers and the empty Braille cell.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
# Greek and Cyrillic letters that are drawn as Latin ones are.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXSIJaeopcyxsijABEZHIKMNOPTYXo"
)


def checked_name(typed: str, taken: Iterable[str]) -> str:
    """The name without stray spaces, or a ValueError in a player's words."""
    name = tidied(typed)
    if len(name) > MAX_NAME:
        raise ValueError(f"A name has room for {MAX_NAME} letters.")
    if alike(name, YOU):
        raise ValueError(f'"{YOU}" is what the table calls whoever is playing.')
    for other in taken:
        if alike(name, other):
            raise ValueError(f"There is already somebody called {other}.")
    return name


def tidied(typed: str) -> str:
    """Without stray spaces; or a ValueError, if nothing in it can be seen."""
    name = " ".join(typed.split())
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in _visible(name)):
        raise ValueError("A name needs a letter that can be seen.")
    return name


def _visible(name: str) -> str:
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name)
        if not (letter.isspace() or letter in _BLANKS or unicodedata.category(letter) == "Cf")
        and not "\ufe00" <= letter <= "\ufe0f"  # these only choose how the letter before is drawn
    )


def alike(one: str, other: str) -> bool:
    one, other = _visible(one), _visible(other)
    twins = one.translate(_TWINS).casefold() == other.translate(_TWINS).casefold()
    return twins or one.casefold() == other.casefold()
