"""The cards' faces and backs. Every picture is shared: copy one before changing it.

A hand shows only the left 17 pixels of each card, so the index has that column to itself, and
the pips stand to the right of it.
"""

from enum import Enum
from functools import lru_cache

import pygame

from engine.cards import (
    ACE,
    JACK,
    RANK_LETTERS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    THREE,
    Card,
    Rank,
    Suit,
    rank_of,
    suit_of,
)
from handheld.art.font import Font
from handheld.art.glyphs import stretched
from handheld.art.grids import CLEAR, INK, Grid, paint, palette, sheet
from handheld.art.theme import Colour, mixed

CARD = (36, 50)
SMALL = (15, 23)
SLIM = (15, 32)  # a small card in large print, where there is room


class Inks(Enum):
    TWO = "two"
    FOUR = "four"
    PAIRED = "paired"  # eight suits in four colours, where only the colour counts


_BLACK, _RED, _BLUE = (20, 20, 28), (216, 22, 18), (16, 64, 208)
# The green leans to blue, which keeps it from the red for those who confuse the two.
_GREEN, _GREY = (0, 128, 100), (100, 110, 124)
# By suit: spades, hearts, diamonds, clubs, roses, doves, axes, tridents.
_INKS = {
    Inks.TWO: (_BLACK, _RED, _RED, _BLACK, _RED, _RED, _BLACK, _BLACK),
    Inks.FOUR: (_BLACK, _RED, _BLUE, _GREEN, _RED, _BLUE, _BLACK, _GREEN),
    Inks.PAIRED: (_BLACK, _RED, _GREY, _BLUE, _RED, _GREY, _BLACK, _BLUE),
}
_PAPER, _PAPER_EDGE, _BORDER = (255, 255, 252), (226, 228, 232), (64, 68, 84)
_DIMMED = (164, 172, 168)  # multiplies the card, so that the ink darkens with the paper
_DARK = 384  # the most that the parts of a dark colour add up to
_STEEL, _SILVER = (58, 66, 82), (176, 186, 202)

# Letters of the palette: a court's robe, shadow, highlight and lining by ink; its hair by rank.
_ROBES = {_BLACK: "dkGr", _RED: "rRqB", _BLUE: "bBcr", _GREEN: "eEfR", _GREY: "gGlV"}
_HAIR = {"J": ("nN", "tn"), "Q": ("nN", "Yo"), "K": ("lG", "tn")}

_ACE = (18, 34)
# The middles of the pips, from the two to the ten.
_LEFT, _MIDDLE, _RIGHT = 20, 25, 30
_LAYOUTS = tuple(
    [(x, y) for x in (_LEFT, _RIGHT) for y in sides] + [(_MIDDLE, y) for y in middle]
    for sides, middle in (
        ((), (12, 37)),
        ((), (10, 25, 40)),
        ((9, 40), ()),
        ((9, 40), (25,)),
        ((8, 25, 42), ()),
        ((8, 25, 42), (16,)),
        ((8, 25, 42), (16, 33)),
        ((6, 18, 32, 44), (25,)),
        ((5, 19, 30, 44), (12, 37)),
    )
)


def ink(suit: Suit, inks: Inks) -> Colour:
    return _INKS[inks][suit]


@lru_cache(maxsize=128)
def pip(suit: Suit, inks: Inks, size: str) -> pygame.Surface:
    """The suit's sign: "tiny" is 7 pixels square, "small" 9, "medium" 13 and "large" 21."""
    grid, colour = sheet("cards", "pips")[f"{SUIT_NAMES[suit]}.{size}"], ink(suit, inks)
    return _silvered(grid) if colour == _GREY else _inked(grid, colour)


def lettering(text: str, colour: Colour, font: Font, inks: Inks) -> pygame.Surface:
    """A line of text. If it is dark, and so on paper, its suit signs are in their own inks."""
    picture = font.render(text, colour)
    if sum(colour) > _DARK or not any(sign in text for sign in SUIT_SYMBOLS):
        return picture
    picture = picture.copy()
    for place, letter in enumerate(text):
        if letter in SUIT_SYMBOLS:
            sign = font.render(letter, ink(SUIT_SYMBOLS.index(letter), inks))
            picture.blit(sign, (font.width(text[:place]), 0))
    return picture


# Each takes 7 KB, and no screen shows as many as this.
@lru_cache(maxsize=80)
def face(card: Card, inks: Inks, dim: bool = False, badges: str = "") -> pygame.Surface:
    """`badges` names what the card wears beside its index, from the top down: "order miss"."""
    rank, suit = rank_of(card), suit_of(card)
    picture = _blank(CARD).copy()
    if rank == ACE:
        _gild(picture, suit)
        _centre(picture, pip(suit, inks, "large"), *_ACE)
    elif rank >= JACK:
        picture.blit(_court(rank, ink(suit, inks)), (1, 1))
        picture.blit(_border(CARD), (0, 0))
    else:
        for x, y in _LAYOUTS[rank]:
            size = "medium" if rank <= THREE else "tiny"
            _centre(picture, pip(suit, inks, size), x + bool(badges), y)
    _index(picture, sheet("cards", "ranks")[RANK_LETTERS[rank]], suit, inks, 5 if badges else 8)
    for place, name in enumerate(badges.split()):
        picture.blit(paint(sheet("cards", "badges")[name], palette()), (10, 3 + 9 * place))
    return _dimmed(picture) if dim else picture


@lru_cache(maxsize=80)
def large_face(
    card: Card, inks: Inks, dim: bool = False, badges: str = "", fanned: bool = False
) -> pygame.Surface:
    """For large print. The index is said again on the right, for a card whose foot is covered.

    One that is `fanned` has none there, since a sliver of it would only confuse.
    """
    suit, picture = suit_of(card), _blank(CARD).copy()
    rank = sheet("cards", "ranks")[f"{RANK_LETTERS[rank_of(card)]}.large"]
    x = 7 if inks is Inks.PAIRED else 8  # its hands lie closer
    _rank(picture, rank, suit, inks, x, tab=CARD[0] - 2)
    _centre(picture, pip(suit, inks, "medium"), x, 24)
    if not fanned and inks is not Inks.PAIRED:  # in a sum, it would seem one card more
        _centre(picture, _inked(rank, ink(suit, inks)), 26, 39)
        _centre(picture, pip(suit, inks, "medium"), 27, 9)
    for place, name in enumerate(badges.split()):
        picture.blit(paint(sheet("cards", "badges")[name], palette()), (5, 32 + 8 * place))
    return _dimmed(picture) if dim else picture


@lru_cache(maxsize=128)
def small_face(card: Card, inks: Inks, dim: bool = False, large: bool = False) -> pygame.Surface:
    """It is all index. In large print, a suit that does not count gives room to the rank."""
    ranks, letter, suit = sheet("cards", "ranks"), RANK_LETTERS[rank_of(card)], suit_of(card)
    picture, rank = _blank(SMALL).copy(), ranks.get(f"{letter}.small", ranks[letter])
    if large and inks is Inks.PAIRED:
        _rank(picture, stretched(rank, letter, 3, len(rank)), suit, inks, 6, tab=SMALL[0] - 2)
        _centre(picture, pip(suit, inks, "tiny"), 6, 18)
    else:
        _index(picture, rank, suit, inks, 6)
    return _dimmed(picture) if dim else picture


@lru_cache(maxsize=128)
def slim_face(card: Card, inks: Inks, dim: bool = False) -> pygame.Surface:
    """Large print's index, on a card that is no wider than a small one."""
    ranks, letter, suit = sheet("cards", "ranks"), RANK_LETTERS[rank_of(card)], suit_of(card)
    picture, rank = _blank(SLIM).copy(), ranks.get(f"{letter}.slim", ranks[f"{letter}.large"])
    _rank(picture, rank, suit, inks, 7, tab=SLIM[0] - 2)
    sign = pip(suit, inks, "medium")  # trimmed, so that it does not run into the next card's
    _centre(picture, sign.subsurface(sign.get_rect().inflate(-2, 0)), 7, 24)
    return _dimmed(picture) if dim else picture


@lru_cache(maxsize=16)
def back(design: str, size: tuple[int, int]) -> pygame.Surface:
    name = design if size == CARD else f"{design}.small"
    picture = _blank(size).copy()
    _centre(picture, paint(sheet("cards", "backs")[name], palette()), size[0] // 2, size[1] // 2)
    return picture


def _index(picture: pygame.Surface, rank: Grid, suit: Suit, inks: Inks, x: int) -> None:
    _rank(picture, rank, suit, inks, x, tab=min(picture.get_width() - 2, 15))
    _centre(picture, pip(suit, inks, "small"), x, 17 if inks is Inks.PAIRED else 16)


def _rank(picture: pygame.Surface, rank: Grid, suit: Suit, inks: Inks, x: int, tab: int) -> None:
    """In Ponker only colour counts, so the rank is on a tab of it, of that width."""
    colour, y = ink(suit, inks), 2 + len(rank) // 2
    if inks is Inks.PAIRED:
        picture.fill(colour, (1, 1, tab, len(rank) + 2))
        picture.blit(_border(picture.get_size()), (0, 0))
        _centre(picture, paint(rank, {INK: _PAPER, "+": mixed(_PAPER, colour, 0.45)}), x, y)
    else:
        _centre(picture, _inked(rank, colour), x, y)


def _gild(picture: pygame.Surface, suit: Suit) -> None:
    """Lay a gold rim, and its shadow, where an ace's pip will go."""
    grid = sheet("cards", "pips")[f"{SUIT_NAMES[suit]}.large"]
    for colour, steps in (
        (_PAPER_EDGE, ((2, 1), (1, 2), (2, 2))),
        (palette()["Y"], ((-1, 0), (1, 0), (0, -1), (0, 1))),
    ):
        outline = paint(grid, dict.fromkeys("#+-=", colour))
        for across, down in steps:
            _centre(picture, outline, _ACE[0] + across, _ACE[1] + down)


def _court(rank: Rank, colour: Colour) -> pygame.Surface:
    letter, colours = RANK_LETTERS[rank], palette()
    dress = _ROBES[colour] + _HAIR[letter][colour in (_RED, _BLUE)]
    worn = {str(number): colours[part] for number, part in enumerate(dress, 1)}
    return paint(sheet("cards", "courts")[letter], colours | worn)


@lru_cache(maxsize=3)
def _blank(size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA, 32)
    inside = picture.get_rect().inflate(-2, -2)
    picture.fill(_PAPER_EDGE, inside)
    picture.fill(_PAPER, (inside.topleft, (inside.width - 1, inside.height - 1)))
    picture.blit(_border(size), (0, 0))
    return picture


@lru_cache(maxsize=3)
def _border(size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    cut = 2 if size == CARD else 1
    right, bottom = width - 1, height - 1
    corners = [(cut, 0), (right - cut, 0), (right, cut), (right, bottom - cut)]
    corners += [(right - cut, bottom), (cut, bottom), (0, bottom - cut), (0, cut)]
    picture = pygame.Surface(size, pygame.SRCALPHA, 32)
    pygame.draw.polygon(picture, _BORDER, corners, width=1)
    return picture


def _inked(grid: Grid, colour: Colour) -> pygame.Surface:
    tints = {"+": mixed(colour, _PAPER, 0.45), "-": mixed(colour, _PAPER, 0.75)}
    return paint(grid, {INK: colour, "=": mixed(colour, (0, 0, 0), 0.3), **tints})


def _silvered(grid: Grid) -> pygame.Surface:
    """Grey as bright metal in a dark rim: a flat grey would look as if it were switched off."""
    picture = paint(grid, {INK: _STEEL, "=": _STEEL, "+": _GREY, "-": _PAPER})
    solid = {(x, y) for y, row in enumerate(grid) for x, dot in enumerate(row) if dot != CLEAR}
    for x, y in solid:
        if grid[y][x] == INK and solid >= {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
            picture.set_at((x, y), mixed(_PAPER, _SILVER, min(1.4, (x + y) / len(grid) + 0.1)))
    return picture


def _centre(picture: pygame.Surface, part: pygame.Surface, x: int, y: int) -> None:
    picture.blit(part, part.get_rect(center=(x, y)))


def _dimmed(picture: pygame.Surface) -> pygame.Surface:
    picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return picture
