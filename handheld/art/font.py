"""Our proportional pixel font, in its faces. Any text at all can be measured and drawn."""

import unicodedata
from functools import lru_cache

import pygame

from handheld.art import glyphs
from handheld.art.grids import CLEAR, INK, Grid, paint, sheet
from handheld.art.theme import Colour

LINE = 13

_ELLIPSIS = "…"
_DOTLESS = {"i": "ı", "j": "ȷ"}
_LIGATURES = {"Ĳ": "IJ", "ĳ": "ij", "ŉ": "’n"}
# Greek and Cyrillic letters, over the letters whose shapes they share.
_TWINS = (
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧκνοАВЕЅІЈКМНОРСТХГПФаеѕіјорсух",
    "ABEZHIKMNOPTYXкvoABESIJKMHOPCTXΓΠΦaesijopcyx",
)
# Marks left over after composing, and formatting characters such as joiners, take no room.
_UNSEEN = ("Mn", "Me", "Cf")


class Font:
    def __init__(
        self, *sheets: str, line: int, top: int, baseline: int, fallback: "Font | None" = None
    ) -> None:
        """`top` is the capitals' first row, and `baseline` is the row under their last.

        The second sheet has Greek and Cyrillic. What is on none is the fallback's, stretched.
        """
        self.line = line
        self.top = top
        self.baseline = baseline
        self._sheets = sheets
        self._fallback = fallback

    def width(self, text: str) -> int:
        """How wide the text is, with the blank column that follows every letter."""
        return _width(self, text)

    def render(self, text: str, colour: Colour) -> pygame.Surface:
        """One line of text. The picture is shared: copy it before changing it."""
        return _render(self, text, colour)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines that fit the width, broken at newlines and spaces, and inside a word too long."""
        lines = []
        for paragraph in _composed(text).replace("\r\n", "\n").split("\n"):
            start = 0
            while (end := self._fitting(paragraph, start, width)) < len(paragraph):
                line = paragraph[start : _last_break(paragraph, start, end)]
                lines.append(line.rstrip(" "))
                start += len(line)
                while paragraph.startswith(" ", start):
                    start += 1
            if start < len(paragraph) or not paragraph:
                lines.append(paragraph[start:])
        return lines

    def shorten(self, text: str, width: int) -> str:
        """The text if it fits, or else as much as fits before an ellipsis."""
        if self.width(text) <= width:
            return text
        room = width - self.width(_ELLIPSIS)
        if room < 0:
            return ""
        text = _composed(text)
        return text[: self._fitting(text, 0, room)].rstrip() + _ELLIPSIS

    def lacks(self, text: str) -> bool:
        """Whether any of it is drawn as a box."""
        seen = (it for it in _composed(text) if unicodedata.category(it) not in _UNSEEN)
        return any(not it.isspace() and self._glyph(it) is None for it in seen)

    def _fitting(self, text: str, start: int, width: int) -> int:
        """Where the longest stretch from `start` that fits the width ends."""
        for end in range(start, len(text)):
            width -= len(_spaced(self, text[end])[0])
            if width < 0:
                return end
        return len(text)

    def _glyph(self, letter: str) -> Grid | None:
        letter = _twin(letter)
        eastern = "\u0370" <= letter <= "\u04ff" or letter == "№"
        drawn = sheet("font", self._sheets[eastern]) if self._sheets[eastern:] else {}
        if grid := drawn.get(letter) or drawn.get(f"U+{ord(letter):04X}"):
            return glyphs.placed(grid, self.top, self.line)
        if glyph := self._built(letter):
            return glyph
        smaller = self._fallback
        if smaller is None or (glyph := smaller._glyph(letter)) is None:
            return None
        more = (self.baseline - self.top) - (smaller.baseline - smaller.top)
        glyph = glyphs.stretched(glyph, letter, more, smaller.baseline)
        return glyphs.placed(glyph, self.top - smaller.top, self.line)

    def _built(self, letter: str) -> Grid | None:
        """A letter put together from its parts."""
        if letter in _LIGATURES:
            left, right = map(self._glyph, _LIGATURES[letter])
            return left and right and glyphs.beside(left, right)
        plain, *marks = list(unicodedata.normalize("NFD", letter))
        if not marks:
            return None
        plain = _twin(plain)
        dotless = plain in _DOTLESS and unicodedata.combining(marks[-1]) == glyphs.ABOVE
        glyph = self._glyph(_DOTLESS[plain] if dotless else plain)
        for mark in marks:
            glyph = glyph and glyphs.accented(glyph, plain, mark, self.baseline)
        return glyph


def _twin(letter: str) -> str:
    place = _TWINS[0].find(letter)
    return letter if place < 0 else _TWINS[1][place]


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _last_break(text: str, start: int, end: int) -> int:
    """Where to end a line that overflows at `end`. It always takes a letter, however narrow."""
    space = text.rfind(" ", start, end + 1)
    if space > start and text[start:space].strip(" "):
        return space
    joint = max(text.rfind(sign, start + 1, end) for sign in "/\\-")
    return joint + 1 if joint > start else max(end, start + 1)


@lru_cache(maxsize=1024)
def _spaced(font: Font, letter: str) -> Grid:
    if unicodedata.category(letter) in _UNSEEN:
        return ("",) * font.line
    glyph = font._glyph(" " if letter.isspace() else letter)
    if glyph is None:
        box = font._glyph(glyphs.BOX)
        assert box is not None
        glyph = glyphs.patterned(box, ord(letter))
    return tuple(row + CLEAR for row in glyph)


@lru_cache(maxsize=1024)
def _width(font: Font, text: str) -> int:
    return sum(len(_spaced(font, letter)[0]) for letter in _composed(text))


@lru_cache(maxsize=160)
def _render(font: Font, text: str, colour: Colour) -> pygame.Surface:
    letters = [_spaced(font, letter) for letter in _composed(text)]
    rows = tuple(map("".join, zip(*letters, strict=True))) or ("",) * font.line
    return paint(rows, {INK: colour})


_HEADINGS = "large", "large-greek-cyrillic"
REGULAR = Font("regular", "regular-greek-cyrillic", line=LINE, top=2, baseline=10)
BOLD = Font("bold", "bold-greek-cyrillic", line=LINE, top=2, baseline=10, fallback=REGULAR)
LARGE = Font(*_HEADINGS, line=18, top=3, baseline=14, fallback=BOLD)

# Large print has two faces for each of the usual ones. Where there is room, one that is larger
# both ways; and elsewhere one that is only taller, and so fits wherever the usual one does.
LARGER = {
    REGULAR: Font("light", line=16, top=2, baseline=13, fallback=REGULAR),
    BOLD: Font(*_HEADINGS, line=16, top=2, baseline=13, fallback=BOLD),
}
TALLER = {font: Font(line=15, top=2, baseline=12, fallback=font) for font in LARGER}


def in_print(font: Font, large: bool) -> Font:
    """The face for running text, in large print or the usual."""
    return LARGER.get(font, font) if large else font
