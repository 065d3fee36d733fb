"""Cards as people type them: "A 10 K Q J of spades", "as ts ks", "♥ AKQ", "two jacks of clubs"."""

import re
import unicodedata

from engine.cards import (
    RANK_LETTERS,
    RANK_NAMES,
    SUIT_LETTERS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    Rank,
    Suit,
    card_of,
    quoted,
)

_NAMED = {name: rank for rank, name in enumerate(RANK_NAMES)} | {"deuce": 0}
_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS.lower())} | {"10": _NAMED["ten"]}
_PLURALS = {name + ("es" if name == "six" else "s"): rank for name, rank in _NAMED.items()}
_COUNTS = {"two": 2, "both": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_SUITS = {
    word: suit
    for words in (SUIT_NAMES, [name[:-1] for name in SUIT_NAMES], SUIT_SYMBOLS, "♤♡♢♧")
    for suit, word in enumerate(words)
} | {letter: suit for suit, letter in enumerate(SUIT_LETTERS.lower())}
_RANK = "10|[2-9tjqka]"
_NAME = "|".join(_NAMED)
_MANNERS = (
    (r"(?:an? +)?pair +of", "two"),
    # "A king of hearts" is one card, and "A king queen of hearts" is three.
    (rf"and|the|an|a(?= +(?:{_NAME})\b(?! +(?:{_NAME}|{_RANK})\b))", " "),
    ("in", "of"),
    (rf"(?:two|both) +({_RANK})['’]?s(?= +of)", r"\1 \1"),
    (rf"([shdc])({_RANK})", r"\1 \2"),
)
_EXAMPLE = "write cards as in QS JD, or A 10 K of spades"


def typed_hands(text: str) -> list[list[Card]]:
    """Several hands, with "vs", "against" or a slash between them."""
    return [typed_cards(hand) for hand in re.split(r"(?i)/|\b(?:vs|versus|against)\b", text)]


def typed_suit(word: str) -> Suit | None:
    return _SUITS.get(word.replace("\ufe0f", "").strip().lower())


def typed_cards(text: str) -> list[Card]:
    """A suit follows its ranks, or goes before them. What is not certain is a ValueError."""
    cards: list[Card] = []
    ranks: list[Rank] = []  # that wait for their suit
    heading: Suit | None = None  # a suit that was named before its ranks
    words = _words(text)
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        # T is ten, and also Ponker's tridents.
        if word in _SUITS and (word != "t" or before == "of"):
            if ranks:
                cards, ranks = cards + [card_of(rank, _SUITS[word]) for rank in ranks], []
            elif after and after not in _SUITS.keys() - {"t"} and before != "of":
                heading = _SUITS[word]
            else:
                raise ValueError(f"it is not clear which cards are {quoted(word)}: {_EXAMPLE}")
        elif word in _PLURALS and before in _COUNTS:
            ranks += [_PLURALS[word]] * _COUNTS[before]
        elif word == "of" or (word in _COUNTS and after in _PLURALS):
            continue
        elif word in _NAMED:
            ranks.append(_NAMED[word])
        elif re.fullmatch(f"(?:{_RANK})+", word):
            ranks += [_RANKS[rank] for rank in re.findall(_RANK, word)]
        else:
            named = " ".join(words[max(0, words.index(word) - 2) :][:3]) if before == "of" else word
            typed = re.search(re.escape(named), text, re.IGNORECASE)
            raise ValueError(f"{quoted(typed[0] if typed else word)} is not a card: {_EXAMPLE}")
        if heading is not None:
            cards, ranks = cards + [card_of(rank, heading) for rank in ranks], []
    if ranks:
        raise ValueError(f"the {RANK_NAMES[ranks[-1]]} has no suit: {_EXAMPLE}")
    return cards


def _words(text: str) -> list[str]:
    """In small letters, without the words that say nothing, and with "QS" as "q of s"."""
    text = unicodedata.normalize("NFKC", text).lower()
    for said, meant in _MANNERS:
        text = re.sub(rf"\b(?:{said})\b", meant, text)
    found = re.findall(r"[♠-♧]|[^\s♠-♧\ufe0f\u200b,;:.&+()\"'–—-]+", text)
    words = []
    for word, after in zip(found, [*found[1:], ""], strict=False):
        one_card = re.fullmatch(f"({_RANK})(t)", word) and after != "of" and after not in _SUITS
        if one_card or (word not in _PLURALS and re.fullmatch(f"(?:(?:{_RANK})+[shdcrvx])+", word)):
            word = f"{word[:-1]} of t" if one_card else re.sub("[shdcrvx]", r" of \g<0> ", word)
        words += word.split()
    return words
