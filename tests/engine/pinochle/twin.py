"""The meld table, stated plainly and slowly. The real counter must agree with it."""

from collections import Counter

from engine import card_text, suit_text

RUN = [0, 150, 1500, 2250, 3000]
PINOCHLE = [0, 40, 300, 600, 900]
AROUND = {
    "A": [0, 100, 1000, 1500, 2000],
    "K": [0, 80, 800, 1200, 1600],
    "Q": [0, 60, 600, 900, 1200],
    "J": [0, 40, 400, 600, 800],
}


def plain_meld(cards, trump, deck=48, extra_royals=False):
    held = Counter(map(card_text, cards))
    trump = suit_text(trump)

    runs = min(held[rank + trump] for rank in "ATKQJ")
    points = RUN[runs]
    kings, queens = held["K" + trump] - runs, held["Q" + trump] - runs
    points += 40 * (kings + queens if runs and extra_royals else min(kings, queens))
    points += 20 * sum(min(held["K" + suit], held["Q" + suit]) for suit in "SHDC" if suit != trump)
    points += 10 * held[("7" if deck == 64 else "9") + trump]

    points += PINOCHLE[min(held["QS"], held["JD"])]

    for rank, table in AROUND.items():
        points += table[min(held[rank + suit] for suit in "SHDC")]
    return points
