"""The evaluator's plain twin: the table of hands as the rules give it, tried on every group.

It shares nothing with the engine, and reads cards from their text.
"""

from functools import cache, lru_cache
from itertools import combinations

from engine import card_text

NAMES = (
    *("Mega Ponk", "Super Ponk", "Triple Ponk", "Double Ponk"),
    *("Seven-card Ponk", "Six-card Ponk", "Lucky Sevens", "Five-card Ponk", "Three Card Run"),
    *("Four-card Ponk", "Flush", "Three-card Ponk", "Weak Flush", "Two-card Ponk"),
    *("Mega Toon", "Super Toon", "Triple Toon", "Double Toon", "Toon"),
)
RANKS = {name: len(NAMES) - place for place, name in enumerate(NAMES)}
PAIRS = {5: "Mega Ponk", 4: "Super Ponk", 3: "Triple Ponk", 2: "Double Ponk", 1: "Two-card Ponk"}
TOONS = {10: "Mega Toon", 8: "Super Toon", 6: "Triple Toon", 4: "Double Toon", 2: "Toon"}
COLOURS = {"S": "black", "X": "black", "D": "grey", "V": "grey"}
COLOURS |= {"C": "blue", "T": "blue", "H": "red", "R": "red"}


@cache
def face(card):
    """All that matters of a card: its value, with an ace as 1, and its colour."""
    rank, suit = card_text(card)
    return (1 if rank == "A" else 10 if rank in "TJQK" else int(rank)), COLOURS[suit]


@lru_cache(maxsize=500_000)
def rank_of(group):
    """The rank of the best hand that is exactly these faces, or 0."""
    values = sorted(value for value, _ in group)
    colours = [colour for _, colour in group]
    size, aces, tens = len(group), values.count(1), values.count(10)
    totals = {sum(values) + 10 * elevens for elevens in range(aces + 1)}
    flush_total = size >= 3 and any(16 <= total <= 21 for total in totals)
    off_colour = size - max(map(colours.count, colours))
    made = {
        PAIRS.get(aces): aces == tens == size / 2,
        "Seven-card Ponk": size == 7 and 21 in totals,
        "Six-card Ponk": size == 6 and 21 in totals,
        "Lucky Sevens": values == [7, 7, 7],
        "Five-card Ponk": size == 5 and 21 in totals,
        "Three Card Run": values == [6, 7, 8],
        "Four-card Ponk": size == 4 and 21 in totals,
        "Flush": flush_total and off_colour == 0,
        "Three-card Ponk": size == 3 and 21 in totals,
        "Weak Flush": flush_total and off_colour == 1,
        TOONS.get(tens): tens == size,
    }
    return max((RANKS[name] for name, is_made in made.items() if name and is_made), default=0)


def groups_of(faces):
    """Every group that might be a hand: all that total 21 or less, aces with tens, and tens."""
    small = [((), 0)]
    for one in faces:
        small += [((*group, one), total + one[0]) for group, total in small if total + one[0] <= 21]
    groups = {group for group, _ in small if len(group) > 1}
    aces, tens = ([one for one in faces if one[0] == value] for value in (1, 10))
    for size in PAIRS:
        groups |= {a + t for a in combinations(aces, size) for t in combinations(tens, size)}
    for size in TOONS:
        groups.update(combinations(tens, size))
    return groups


def without(faces, group):
    rest = list(faces)
    for one in group:
        rest.remove(one)
    return tuple(rest)


@lru_cache(maxsize=500_000)
def best_ranks(faces):
    """Of the ways to make the best hand, the one that leaves the best second, and so on."""
    ranks = {group: rank_of(group) for group in groups_of(faces)}
    best = max(ranks.values(), default=0)
    if not best:
        return ()
    return best, *max(best_ranks(without(faces, group)) for group in ranks if ranks[group] == best)


def ranks(cards):
    """The best layout, as a tuple that compares as layouts do."""
    return best_ranks(tuple(sorted(map(face, cards))))


def names(cards):
    return [NAMES[-rank] for rank in ranks(cards)]
