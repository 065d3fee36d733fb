"""The font, cards, felts and icons."""

import io
import itertools
import math
import operator
import runpy
import string
import struct
import unicodedata
from pathlib import Path
from typing import get_args

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import REGULARS, new_match
from engine.cards import CARD_COUNT, parse_card, parse_suit, rank_of, suit_of
from handheld.art import cards, faces
from handheld.art.cards import Inks
from handheld.art.felt import felt, swatch
from handheld.art.font import BOLD, LARGE, LARGER, REGULAR, TALLER
from handheld.art.grids import parse_sheet, sheet
from handheld.art.icons import icon, wallpaper
from handheld.files import asset
from handheld.model.settings import CHOICES

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
FACES = pytest.mark.parametrize(
    "font",
    [REGULAR, BOLD, LARGE, *LARGER.values(), *TALLER.values()],
    ids=["regular", "bold", "large", "larger", "larger bold", "taller", "taller bold"],
)
LATIN = [chr(code) for code in (*range(0x21, 0x7F), *range(0xA1, 0x180)) if code != 0xAD]
GREEK = [chr(code) for code in range(0x386, 0x3CF) if chr(code).isalpha()]
CYRILLIC = [*map(chr, range(0x400, 0x460)), "Ґ", "ґ"]
PONKER_PAIRS = ("SX", "DV", "CT", "HR")
SIGNS = "♠♥♦♣…–—−×·•‘’“”€✓←→↑↓▲▼◀▶½±"
ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from(" \n\0\u0301\ud800aW/"))
# On linear RGB: Machado, Oliveira and Fernandes (2009), and Viénot, Brettel and Mollon (1999).
SIGHTS = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan-2009": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan-2009": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "protan-1999": ((0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1)),
    "deutan-1999": ((0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1)),
}
XYZ_OVER_WHITE = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def pixels(picture):
    return picture.get_size(), pygame.image.tobytes(picture, "RGBA")


def drawn(text, font=REGULAR):
    return pixels(font.render(text, BLACK))


def luminance(colour):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def apart(one, other, sight):
    """The CIE76 distance between two colours, as that sight has them."""

    def times(matrix, parts):
        return [min(1, max(0, sum(map(operator.mul, row, parts)))) for row in matrix]

    def lab(colour):
        linear = [v / 3294.6 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        seen = times(XYZ_OVER_WHITE, times(SIGHTS[sight], linear))
        x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in seen)
        return 116 * y - 16, 500 * (x - y), 200 * (y - z)

    return math.dist(lab(one), lab(other))


def test_capitals_stand_on_rows_two_to_nine():
    for font, letter in itertools.product((REGULAR, BOLD), set(string.ascii_uppercase) - {"Q"}):
        inked = font.render(letter, BLACK).get_bounding_rect()
        assert (inked.top, inked.bottom) == (2, 10), letter


@pytest.mark.parametrize("usual", [REGULAR, BOLD], ids=["regular", "bold"])
def test_large_print_is_taller_and_in_a_tight_place_no_wider(usual):
    for letter in (*LATIN, *GREEK, *CYRILLIC, *SIGNS, "李"):
        assert TALLER[usual].width(letter) == usual.width(letter), letter
    for font, heights in (usual, [8, 6]), (TALLER[usual], [10, 8]), (LARGER[usual], [11, 8]):
        assert [font.render(it, BLACK).get_bounding_rect().h for it in "Hx"] == heights


def test_a_prompt_of_44_letters_fits_the_screen():
    assert REGULAR.width("Follow clubs, and beat the king if you can. ") <= 230


@FACES
def test_digits_are_all_one_width(font):
    assert len({font.width(digit) for digit in string.digits}) == 1


@FACES
def test_latin_greek_cyrillic_and_signs_are_all_drawn(font):
    letters = [*LATIN, *GREEK, *CYRILLIC, *SIGNS]
    assert [letter for letter in letters if font.lacks(letter)] == []


@FACES
@pytest.mark.parametrize("script", [LATIN, GREEK, CYRILLIC], ids=["Latin", "Greek", "Cyrillic"])
def test_no_two_letters_of_a_script_look_alike(font, script):
    # Eth and the barred D are one shape in any font.
    letters = [letter for letter in script if letter.isalpha() and letter != "Đ"]
    seen = {}
    assert [a + b for a in letters if (b := seen.setdefault(drawn(a, font), a)) != a] == []


def test_decomposed_accents_look_composed():
    name = "Zoë Dvořák"
    assert drawn(unicodedata.normalize("NFD", name)) == drawn(name)


@FACES
def test_greek_and_cyrillic_are_as_tall_as_latin(font):
    def rows(letter):
        inked = font.render(letter, BLACK).get_bounding_rect()
        return inked.top, inked.bottom

    assert {rows(letter) for letter in "ΓΔΘΛΞΠΣΦΨΩБЖЗИЛУЧШЪЫЬЭЮЯ"} == {rows("H")}
    assert {rows(letter) for letter in "αεικπστυωвгжзиклмнптчшъыьэюя"} == {rows("x")}


def test_a_letter_that_no_font_has_is_a_box_unlike_any_others():
    letters = "日本李王אב😀\0\ud800"
    assert all(map(REGULAR.lacks, letters))
    assert {REGULAR.width(letter) for letter in letters} == {REGULAR.width("\ufffd")}
    assert len({drawn(letter) for letter in letters}) == len(letters)


@FACES
@SEEDED
@given(ANY_TEXT)
def test_any_text_is_drawn_as_wide_as_it_measures(font, text):
    assert font.render(text, WHITE).get_size() == (font.width(text), font.line)


@SEEDED
@given(ANY_TEXT, st.integers(30, 120))
def test_wrapping_fits_and_loses_only_spaces(text, width):
    lines = REGULAR.wrap(text, width)
    assert all(REGULAR.width(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(unicodedata.normalize("NFC", text).split())


def test_lines_break_at_newlines_then_spaces_then_slashes():
    assert REGULAR.wrap("a\n\nb", 100) == ["a", "", "b"]
    assert REGULAR.wrap("lead a trump", REGULAR.width("lead a")) == ["lead a", "trump"]
    assert REGULAR.wrap("/games/saves", REGULAR.width("/games/sa")) == ["/games/", "saves"]
    assert REGULAR.wrap("ace", 0) == ["a", "c", "e"]


def test_a_name_is_shortened_only_when_it_must_be():
    assert BOLD.shorten("Wilhelmina", BOLD.width("Wilhelmina")) == "Wilhelmina"
    assert BOLD.shorten("Wilhelmina", BOLD.width("Wilh…")) == "Wilh…"
    assert BOLD.shorten("Wilhelmina", 1) == ""


@pytest.mark.parametrize("inks", Inks)
@pytest.mark.parametrize("dim", [False, True])
def test_every_card_is_known_by_the_strip_that_shows(inks, dim):
    for draw, size, strip in (
        (cards.face, (36, 50), (17, 21)),
        (cards.small_face, (15, 23), (12, 23)),
        (cards.slim_face, (15, 32), (12, 32)),
    ):
        drawings = [draw(card, inks, dim) for card in range(CARD_COUNT)]
        assert {face.get_size() for face in drawings} == {size}
        assert len({pixels(face.subsurface((0, 0), strip)) for face in drawings}) == CARD_COUNT


def test_the_strip_holds_only_the_rank_and_the_suit():
    def part(card, area):
        return pixels(cards.face(card, Inks.TWO).subsurface(area))

    for card in range(CARD_COUNT):
        # Below the rank a card matches the two of its suit; beside the index it is blank.
        assert part(card, (0, 11, 17, 10)) == part(suit_of(card), (0, 11, 17, 10))
        assert part(card, (13, 0, 4, 21)) == part(parse_card("2S"), (13, 0, 4, 21))


def test_large_print_has_an_index_half_as_tall_again_in_the_same_strip_and_no_pips():
    def inked(picture, area):
        part = picture.subsurface(area)
        return pygame.mask.from_threshold(part, cards.ink(0, Inks.TWO), (1, 1, 1))

    def height(mask):
        first, *rest = mask.get_bounding_rects()
        return first.unionall(rest).h

    spades = [parse_card(f"{rank}S") for rank in "23456789TJQKA"]
    for card in spades:
        usual, large = cards.face(card, Inks.TWO), cards.large_face(card, Inks.TWO)
        assert height(inked(large, (0, 0, 17, 50))) >= 1.5 * height(inked(usual, (0, 0, 17, 21)))
        slim = cards.slim_face(card, Inks.TWO)
        assert height(inked(slim, slim.get_rect())) == height(inked(large, (0, 0, 17, 50)))
        assert not inked(large, (15, 0, 2, 50)).count()
        assert not inked(large, (17, 17, 19, 14)).count()
    for inks in Inks:
        corners = [cards.large_face(it, inks).subsurface(0, 0, 14, 30) for it in range(CARD_COUNT)]
        assert len(set(map(pixels, corners))) == CARD_COUNT


def test_a_number_card_has_that_many_pips():
    for card in map(parse_card, (f"{rank}D" for rank in "23456789T")):
        field = cards.face(card, Inks.TWO).subsurface((17, 0, 19, 50))
        ink = pygame.mask.from_threshold(field, cards.ink(suit_of(card), Inks.TWO), (1, 1, 1))
        assert len(ink.connected_components()) == rank_of(card) + 2


@pytest.mark.parametrize("size", ["tiny", "small", "medium", "large"])
def test_suits_differ_in_shape_alone(size):
    shapes = [pygame.mask.from_surface(cards.pip(suit, Inks.TWO, size)) for suit in range(8)]
    for one, other in itertools.combinations(shapes, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared < 0.9 * (one.count() + other.count() - shared)


def test_ponker_pairs_its_suits_in_four_colours():
    inks = [{cards.ink(parse_suit(suit), Inks.PAIRED) for suit in pair} for pair in PONKER_PAIRS]
    assert [len(pair) for pair in inks] == [1, 1, 1, 1]
    assert len(set.union(*inks)) == 4


@pytest.mark.parametrize("inks", Inks)
def test_a_dimmed_card_is_darker_but_readable(inks):
    paper, stroke = (5, 30), (2, 6) if inks is Inks.PAIRED else (8, 2)
    for suit in "SHDCRVXT":
        bright, dim = (cards.face(parse_card("7" + suit), inks, dim) for dim in (False, True))
        assert contrast(bright.get_at(paper), dim.get_at(paper)) >= 2
        assert contrast(dim.get_at(paper), dim.get_at(stroke)) >= 3


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("inks", Inks)
def test_every_pair_of_inks_is_25_apart_to_the_colour_blind(inks, sight):
    for one, other in itertools.combinations({cards.ink(suit, inks) for suit in range(8)}, 2):
        assert apart(one, other, sight) >= 25, (one, other)


def test_the_simulation_confuses_a_plain_red_and_green():
    red, green = (208, 16, 28), (0, 124, 44)
    assert apart(red, green, "normal") > 100
    assert min(apart(red, green, sight) for sight in SIGHTS) < 18


def test_suit_signs_on_paper_are_in_their_inks():
    def colours(text, colour, inks):
        _, data = pixels(cards.lettering(text, colour, REGULAR, inks))
        return {pixel[:3] for pixel in struct.iter_unpack("4B", data) if pixel[3]}

    for inks, (suit, sign) in itertools.product(Inks, enumerate("♠♥♦♣")):
        assert colours(f"Zoë led the 9{sign}.", BLACK, inks) == {BLACK, cards.ink(suit, inks)}
    assert colours("9♠ on the felt", WHITE, Inks.TWO) == {WHITE}


@pytest.mark.parametrize("inks", [Inks.TWO, Inks.FOUR])
def test_the_log_prints_suits_in_the_deck_s_inks(switch_on, inks):
    user = switch_on(speed="none", four_colours=inks is Inks.FOUR)
    match = new_match("pentagon", 1, hands=["9D 8D", "TD JD"], dealer=1)
    match.play("play 9D")
    user.sit_at(match)
    user.menu("Log of the round")
    diamond = cards.ink(parse_suit("D"), inks)
    assert pygame.mask.from_threshold(user.device.screen, diamond, (1, 1, 1)).count() >= 2 * 25


def test_badges_show_whole_in_the_strip_and_leave_the_index_whole():
    def ink_in(picture, area):
        part = picture.subsurface(area)
        return pygame.mask.from_threshold(part, cards.ink(0, Inks.TWO), (1, 1, 1)).count()

    six = parse_card("6S")
    worn = ["take_two", "take_one", "miss", "order", "order miss"]
    drawings = [cards.face(six, Inks.TWO, badges=badges) for badges in worn]
    assert len({pixels(face.subsurface(0, 0, 17, 21)) for face in drawings}) == len(worn)
    assert len({pixels(face.subsurface(17, 0, 19, 50)) for face in drawings}) == 1
    assert len({pixels(face.subsurface(0, 21, 17, 29)) for face in drawings}) == 1
    plain = ink_in(cards.face(six, Inks.TWO), (0, 0, 17, 21))
    assert {ink_in(face, (0, 0, 17, 21)) for face in drawings} == {plain}


def test_every_back_on_offer_is_drawn():
    for size in (cards.CARD, cards.SMALL):
        backs = {pixels(cards.back(design, size)) for design in CHOICES["back"]}
        assert [found for found, _ in backs] == [size] * len(CHOICES["back"])


@pytest.mark.parametrize("name", [*(name for name in CHOICES["felt"] if name != "picture"), None])
def test_white_text_reads_on_every_felt_and_the_wallpaper(name):
    picture = felt(name) if name else wallpaper()
    size, data = pixels(picture)
    colours = set(struct.iter_unpack("4B", data))
    assert size == (240, 268)
    assert {alpha for *_, alpha in colours} == {255}
    assert min(contrast(colour, WHITE) for colour in colours) >= 4.5
    if name:
        assert contrast(swatch(name), picture.get_at((120, 120))) < 1.6


@pytest.mark.parametrize(("size", "measures"), [("small", (20, 24)), ("large", (40, 48))])
def test_everybody_has_a_face_of_their_own_in_every_expression(size, measures):
    everybody = [*REGULARS, *faces.PEOPLE]
    drawings = [faces.face(who, it, size) for who in everybody for it in get_args(faces.Expression)]
    drawings.append(faces.face(None, "plain", size))
    assert {drawing.get_size() for drawing in drawings} == {measures}
    assert len(set(map(pixels, drawings))) == len(drawings)


@pytest.mark.parametrize("stored", ["", "Zed", "../cards/pips"])
def test_a_face_that_is_not_known_is_the_silhouette(stored):
    assert pixels(faces.face(stored, "pleased")) == pixels(faces.face(None))


def test_every_icon_is_drawn_at_its_size():
    sizes = {"dealer": (11, 11), "trophy": (48, 48), "hand_over": (64, 48)}
    for name in (*sheet("icons", "small"), *sheet("icons", "large")):
        size = (13, 8) if name.startswith("chip_") else sizes.get(name, (16, 16))
        assert icon(name).get_size() == size, name


@pytest.mark.parametrize("rows", ["## #\n##", "## #\n# #"])
def test_a_badly_edited_sheet_is_named(rows):
    with pytest.raises(ValueError, match=r"pips\.txt: .*'a"):
        parse_sheet(f": a b\n{rows}\n", "pips.txt")


def test_the_windows_icon_has_its_four_sizes():
    data = Path(asset("icon.ico")).read_bytes()
    (count,) = struct.unpack_from("<H", data, 4)
    entries = struct.iter_unpack("<8x2I", data[6 : 6 + 16 * count])
    pictures = [pygame.image.load(io.BytesIO(data[at : at + length])) for length, at in entries]
    assert [picture.get_width() for picture in pictures] == [16, 32, 48, 256]


def test_the_script_remakes_the_program_icon():
    script = runpy.run_path(str(Path(__file__).parents[2] / "build" / "art.py"))
    _, stored = pixels(pygame.image.load(asset("icon.png")))
    _, remade = pixels(script["icon"](128))
    # Smoothing rounds differently from one processor to another.
    assert sum(abs(a - b) for a, b in zip(stored, remade, strict=True)) < 3 * len(stored)
