"""Cards and suits as text."""

import pytest

from engine import card_name, card_text, parse_cards, parse_suit, suit_text
from engine.cards import card_label, quoted

EVERY_TEXT = [rank + suit for rank in "23456789TJQKA" for suit in "SHDCRVXT"]


def test_each_of_the_104_cards_has_its_own_text():
    cards = parse_cards(" ".join(EVERY_TEXT))
    assert len(set(cards)) == 104
    assert list(map(card_text, cards)) == EVERY_TEXT


@pytest.mark.parametrize(
    ("typed", "texts"),
    [
        ("AS 10h, q♦", "AS TH QD"),
        ("as,kd\n\t7r", "AS KD 7R"),
        ("Q♠\ufe0f 9♡ tt 10T", "QS 9H TT TT"),
        (" , ", ""),
    ],
)
def test_cards_are_read_as_people_type_them(typed, texts):
    assert list(map(card_text, parse_cards(typed))) == texts.split()


@pytest.mark.parametrize("word", ["1S", "11S", "A", "S", "AZ", "SA", "ASKD", "Aſ", "１０H", "10"])
def test_a_bad_word_is_named(word):
    with pytest.raises(ValueError, match=f"'{word}' is not a card"):
        parse_cards(f"AS {word} KD")


@pytest.mark.parametrize("value", [None, b"AS", 7, ["AS"]])
def test_cards_are_read_from_text_only(value):
    with pytest.raises(ValueError, match="written as text"):
        parse_cards(value)


def test_a_card_has_a_name_and_a_label():
    ten, queen = parse_cards("TH QV")
    assert (card_name(ten), card_label(ten)) == ("ten of hearts", "10♥")
    assert (card_name(queen), card_label(queen)) == ("queen of doves", "QV")


@pytest.mark.parametrize("write", [card_text, card_name])
@pytest.mark.parametrize("value", [-1, 104, True, 3.0, "AS", None])
def test_what_is_no_card_has_no_text(write, value):
    with pytest.raises(ValueError, match="is not a card"):
        write(value)


@pytest.mark.parametrize("typed", ["H", "h", "♥", "♡", "♥\ufe0f", " Hearts "])
def test_a_suit_is_read_from_its_letter_symbol_or_name(typed):
    assert suit_text(parse_suit(typed)) == "H"


@pytest.mark.parametrize("typed", ["", "Z", "SH", "ſ", None, 0])
def test_a_bad_suit_is_refused_with_the_suits(typed):
    with pytest.raises(ValueError, match="the suits are S, H, D, C, R, V, X, T"):
        parse_suit(typed)


@pytest.mark.parametrize(
    "value",
    ["x" * 10**6, "\x1b[2J\n", "\ud800", 10**5000, [10**5000], [0] * 10**5],
    ids=["long", "control", "surrogate", "huge", "huge in a list", "long list"],
)
def test_input_is_quoted_short_and_printable(value):
    assert len(quoted(value)) <= 41
    assert quoted(value).isprintable()
