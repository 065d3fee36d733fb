"""Fits the weights by which Pinochle's players pass and bury cards.

    python build/pinochle_passing.py

On random deals several plans are each played out, and least squares explains the differences
between them. The weights start at nothing. A gift's worth depends on what is given back, and the
plans tried are those near the best, so it goes round twice, adding to its evidence.
"""

from __future__ import annotations

import sys
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from pinochle_deals import random_deal, rules_for, write_weights

from engine.cards import Card
from engine.pinochle.player import passing
from engine.pinochle.player.contract import play_contract
from engine.pinochle.player.passing import BURIAL, GIFT, RETURN, WEIGHTS
from engine.pinochle.player.weights import PASSING
from engine.pinochle.rules import Rules

SINGLE, DOUBLE = [rules_for(4, 48, 4)], [rules_for(4, 80, 4), rules_for(4, 96, 3)]
FITS = (
    (RETURN, SINGLE, 4000),
    (GIFT, SINGLE, 4000),
    (BURIAL, [rules_for(3, 48), rules_for(4, 48, kitty=True)], 2000),
    (RETURN, DOUBLE, 600),
    (GIFT, DOUBLE, 600),
)
PLANS = 6  # on each deal
TRICK_POINT = 1.3  # beside a point of meld, since the opponents lose it too
MOST_MELD = 400  # more than this, gained by luck, only makes a won match more won
CAUTION = 40  # as if each weight had been seen this often to be nothing


def trials(rules: Rules, purpose: str, dice: Random) -> tuple[list[list[int]], list[float]]:
    """One deal: for each plan, its weights' places, and its gain beyond the meld in plain sight."""
    hands, declarer, trump = random_deal(rules, dice)
    partner, count = (declarer + 2) % rules.players, rules.pass_cards or rules.widow_size
    if purpose == RETURN:
        for card in passing.for_declarer(rules, hands[partner], trump, count):
            hands[partner].remove(card)
            hands[declarer].append(card)
    hand, side = hands[partner if purpose == GIFT else declarer], rules.side_of(declarer)
    best = passing.plans(rules, hand, trump, count, purpose)[0].cards
    places, gains, melds = [], [], []
    for changed in range(PLANS):
        cards: list[Card] = dice.sample(best, count - (changed + 2) // 3)
        kept = list(hand)
        for card in cards:
            kept.remove(card)
        while len(cards) < count:
            cards.append(kept.pop(dice.randrange(len(kept))))
        gift, shed = (cards, None) if purpose == GIFT else ((), cards)
        result = play_contract(rules, hands, declarer, trump, gift, shed)
        seen = passing.meld_after(rules, kept, cards, trump, purpose)
        places.append(passing.weights_in(hand, cards, trump))
        gains.append(TRICK_POINT * result.taken[side])
        melds.append(result.melds[side] - seen)
    most = min(melds) + MOST_MELD
    return places, [gain + min(meld, most) for gain, meld in zip(gains, melds, strict=True)]


def main() -> None:
    dice = Random(0)
    squares = {name: CAUTION * np.eye(WEIGHTS) for name in PASSING}
    sums = {name: np.zeros(WEIGHTS) for name in PASSING}
    PASSING.update({name: [0] * WEIGHTS for name in PASSING})
    for share in (0.25, 1):
        for purpose, forms, deals in FITS:
            passing._worths.cache_clear()
            name = passing.name_of(forms[0], purpose)
            for _ in range(round(share * deals)):
                places, gains = trials(dice.choice(forms), purpose, dice)
                counts = np.array([np.bincount(each, minlength=WEIGHTS) for each in places])
                differences = counts - counts.mean(axis=0)
                squares[name] += differences.T @ differences
                sums[name] += differences.T @ gains
            PASSING[name] = [round(x) for x in np.linalg.solve(squares[name], sums[name]).tolist()]
    write_weights("PASSING", PASSING)


if __name__ == "__main__":
    main()
