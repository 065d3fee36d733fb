"""For `ponker_tables.py`: how often each layout is dealt."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, combinations, product
from math import comb, fsum, prod

from ponker_layouts import (
    Counts,
    Values,
    combinations_of,
    counts_of,
    holds,
    layouts_of,
    ways_to_make,
)

from engine.cards import CARD_COUNT, Card
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS, colour_of, value_of
from engine.ponker.odds import (
    FIVE_CARD_BANDS,
    TEN_CARD_BANDS,
    TEN_CARD_SHARES,
    WHOLE,
    Ranking,
    band_of,
    row_of,
    showdowns_won,
)
from engine.ponker.packing import value_key
from engine.shuffle import Shuffler

DEALS_A_SAMPLE = comb(CARD_COUNT, MAX_CARDS) // 4_000_000
FEWEST_SAMPLES = 8
FIRST_HANDS = 4_000
SHUFFLES_A_HAND = 25
SHUFFLES_A_ROW = 130


def deals_of(values: Values) -> int:
    return prod(comb(32 if value == 10 else 8, count) for value, count in Counter(values).items())


def deals_without(values: Values, groups: Sequence[Counts]) -> int:
    """How many deals of these values have none of those groups in one colour."""
    whole = counts_of(values)
    groups = [group for group in groups if holds(whole, group)]
    one_colour = {0: 1}
    for value, count in Counter(values).items():
        in_a_colour = 8 if value == 10 else 2
        one_colour = {
            part: deals * comb(in_a_colour, taken)
            for before, deals in one_colour.items()
            for taken in range(min(count, in_a_colour) + 1)
            for part in [before + counts_of([value] * taken)]
            if not any(holds(part, group) for group in groups)
        }
    two_colours = Counter[Counts]()
    for (first, deals), (second, more) in product(one_colour.items(), repeat=2):
        two_colours[first + second] += deals * more
    return sum(deals * two_colours[whole - part] for part, deals in two_colours.items())


def best_hands(values: Values) -> list[int]:
    """How many deals of these values have each of `HANDS` as their best, and how many none."""
    counts, left = counts_of(values), deals_of(values)
    found, ruled_out = [], []
    for every_way in ways_to_make():
        ways = [way for way in every_way if holds(counts, way.cards)] if left else []
        ruled_out += [way.matching for way in ways]
        without = left if not ways else deals_without(values, ruled_out) if ways[0].matching else 0
        found.append(left - without)
        left = without
    return [*found, left]


@cache
def _cards_worth(value: int) -> list[Card]:
    return [card for card in range(CARD_COUNT) if value_of(card) == value]


@cache
def _colourings(value: int, count: int) -> list[tuple[tuple[Card, ...], int]]:
    """Cards for each way to colour that many of a value, and how many deals colour them so."""
    example, deals = {}, Counter[tuple[int, ...]]()
    for cards in combinations(_cards_worth(value), count):
        colours = tuple(sorted(map(colour_of, cards)))
        example[colours] = cards
        deals[colours] += 1
    return [(example[colours], deals[colours]) for colours in example]


def strengths_dealt(values: Values) -> Counter[int]:
    """How many deals of these values have each strength.

    It is exact for five cards, and wherever colours do not matter. Otherwise the deals are shared
    out by a sample of their colours.
    """
    deals, layouts = deals_of(values), layouts_of(counts_of(values))
    if len(layouts) == 1:
        return Counter({layouts[0].strength: deals})
    seen = Counter[int]()
    if len(values) == FIRST_CARDS:
        for parts in product(*(_colourings(*held) for held in Counter(values).items())):
            hand = [card for cards, _ in parts for card in cards]
            seen[evaluate(hand)] += prod(ways for _, ways in parts)
        return seen
    shuffler = Shuffler(value_key(values), 0)
    for _ in range(max(FEWEST_SAMPLES, deals // DEALS_A_SAMPLE)):
        hand = []
        for value in values:
            pile = _cards_worth(value)
            while (card := pile[shuffler.below(len(pile))]) in hand:
                pass
            hand.append(card)
        seen[evaluate(hand)] += 1
    return Counter({strength: deals * times // seen.total() for strength, times in seen.items()})


def ranking(size: int) -> Ranking:
    return _ranked(_dealt(size)[0])


def _dealt(size: int) -> tuple[Counter[int], list[Counter[int]]]:
    """How many deals have each strength; and for each value, how many cards of it they hold."""
    dealt, holding = Counter[int](), [Counter[int]() for _ in range(10)]
    for values in combinations_of(size):
        strengths = strengths_dealt(values)
        dealt.update(strengths)
        for value in values:
            holding[value - 1].update(strengths)
    return dealt, holding


def _ranked(dealt: Mapping[int, int]) -> Ranking:
    strengths = sorted(dealt)
    weaker = accumulate((dealt[strength] for strength in strengths), initial=0)
    return Ranking(array("I", strengths), array("Q", weaker))


def standings_without(dealt: Counter[int], holding: Sequence[Counter[int]]) -> array[int]:
    """A row for each strength: its standing once a card of each value has left the deck."""
    rankings = [
        _ranked({strength: dealt[strength] - held[strength] // copies for strength in dealt})
        for value, held in enumerate(holding, 1)
        for copies in [len(_cards_worth(value))]
    ]
    rows = (ranking.standing(strength) for strength in sorted(dealt) for ranking in rankings)
    return array("H", [round(WHOLE * standing) for standing in rows])


def draws_to(values: Values, shuffles: int = SHUFFLES_A_ROW) -> list[int]:
    """How often five cards of these values end in each band, in 255ths."""
    shuffler, counts = Shuffler(value_key(values), 1), Counter[int]()
    for _ in range(shuffles):
        rest, first = shuffler.shuffled(range(CARD_COUNT)), []
        for value in values:
            first.append(next(card for card in rest if value_of(card) == value))
            rest.remove(first[-1])
        rest = shuffler.shuffled(rest)
        for end in range(FIRST_CARDS, len(rest), FIRST_CARDS):
            share = showdowns_won(first + rest[end - FIRST_CARDS : end])
            counts[band_of(share, TEN_CARD_BANDS)] += 1
    return [round(255 * counts[band] / counts.total()) for band in range(len(TEN_CARD_SHARES))]


def draws_table() -> array[int]:
    rows = sorted(combinations_of(FIRST_CARDS), key=row_of)
    return array("B", [count for values in rows for count in draws_to(values)])


def band_draws(ten_cards: Ranking, hands: int = FIRST_HANDS) -> array[int]:
    """A row for each five-card band: how often its sampled hands ended in each ten-card band."""
    shuffler, outcomes = Shuffler(0, 0), []
    for _ in range(hands):
        deck = shuffler.shuffled(range(CARD_COUNT))
        first, rest, shares = deck[:FIRST_CARDS], deck[FIRST_CARDS:], []
        for _ in range(SHUFFLES_A_HAND):
            rest = shuffler.shuffled(rest)
            for end in range(FIRST_CARDS, len(rest), FIRST_CARDS):
                strength = evaluate(first + rest[end - FIRST_CARDS : end])
                # Equal layouts are spread over the shares that they span, so no band is empty.
                low, high = ten_cards.beaten(strength), ten_cards.beaten(strength + 1)
                shares.append(low + (high - low) * shuffler.below(1000) / 1000)
        outcomes.append(shares)
    width = len(TEN_CARD_BANDS) - 1
    counts = array("I", [0]) * (width * (len(FIVE_CARD_BANDS) - 1))
    for place, shares in enumerate(sorted(outcomes, key=fsum)):
        row = band_of(place / hands, FIVE_CARD_BANDS)
        for share in shares:
            counts[row * width + band_of(share, TEN_CARD_BANDS)] += 1
    return counts


def odds_tables() -> list[array[int]]:
    best = array("Q", map(sum, zip(*map(best_hands, combinations_of(MAX_CARDS)), strict=True)))
    dealt, holding = _dealt(MAX_CARDS)
    ten_cards, without = _ranked(dealt), standings_without(dealt, holding)
    return [best, *ranking(FIRST_CARDS), *ten_cards, band_draws(ten_cards), without]
