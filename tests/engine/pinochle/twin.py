"""The meld table, stated plainly and slowly. The real counter must agree with it."""

from collections import Counter

from engine import card_text, suit_text

TABLE = {
    "run": [0, 150, 1500, 2250, 3000],
    "royal": [0, 40, 80, 120, 160],
    "marriage": [0, 20, 40, 60, 80],
    "dix": [0, 10, 20, 30, 40],
    "pinochle": [0, 40, 300, 600, 900],
    "aces": [0, 100, 1000, 1500, 2000],
    "kings": [0, 80, 800, 1200, 1600],
    "queens": [0, 60, 600, 900, 1200],
    "jacks": [0, 40, 400, 600, 800],
}


def plain_meld(cards, trump, deck=48, extra_royals=False, melds=""):
    held = Counter(map(card_text, cards))
    trump = suit_text(trump)
    table = dict(TABLE)
    for name, *values in (change.split() for change in melds.split(",") if change):
        table[name] = [0, *map(int, values), *TABLE[name][len(values) + 1 :]]

    runs = min(held[rank + trump] for rank in "ATKQJ")
    points = table["run"][runs]
    kings, queens = held["K" + trump] - runs, held["Q" + trump] - runs
    if runs and extra_royals:
        points += table["royal"][1] * (kings + queens)
    else:
        points += table["royal"][min(kings, queens)]
    for suit in "SHDC".replace(trump, ""):
        points += table["marriage"][min(held["K" + suit], held["Q" + suit])]
    points += table["dix"][held[("7" if deck == 64 else "9") + trump]]

    points += table["pinochle"][min(held["QS"], held["JD"])]

    for name in ("aces", "kings", "queens", "jacks"):
        points += table[name][min(held[name[0].upper() + suit] for suit in "SHDC")]
    return points
