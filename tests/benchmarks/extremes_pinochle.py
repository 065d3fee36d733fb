"""Whether the levels keep their order at the extremes of each option.

    python -m tests.benchmarks.extremes_pinochle [BETTER WORSE [MATCHES]]

Matches have three rounds at most, unless the option is about how a match ends.
"""

import sys

from engine.arena import compare
from engine.pinochle.meld_table import MeldTable
from tests.benchmarks.pairings import FIRST_SEED


def every_meld(points):
    return ", ".join(f"{row} {points} {points} {points} {points}" for row in MeldTable._fields)


EXTREMES = {
    "every meld 5,000": {"melds": every_meld(5000), "rounds": 0},
    "every meld 500": {"melds": every_meld(500), "rounds": 0},
    "no meld": {"melds": every_meld(0), "rounds": 0},
    "a run 5,000": {"melds": "run 5000 5000 5000 5000", "rounds": 0},
    "a dix 5,000": {"melds": "dix 5000 5000 5000 5000", "rounds": 0},
    "to 100": {"target": 100, "rounds": 0},
    "to 100, bid to win": {"target": 100, "rounds": 0, "bid_to_win": True},
    "one round": {"rounds": 1},
    "from 100": {"lowest_bid": 100, "dealer_discount": 50},
    "from 300, no passing": {"lowest_bid": 300, "pass_cards": 0},
    "nobody stuck": {"lowest_bid": 300, "stick_dealer": False, "misdeal": True},
    "one call, kitty": {"one_call": True, "kitty": True},
    "both minimums": {"meld_minimum": 200, "trick_minimum": 200, "trump_marriage": True},
    "moon, and sets given": {"moon": 1500, "set_scoring": "give", "must_beat": "trump"},
}


def main(better="normal", worse="easy", matches="100"):
    for name, options in EXTREMES.items():
        options = {"rounds": 3} | options
        found = compare(
            "pinochle", better, worse, int(matches), options=options, seed=FIRST_SEED, jobs=1
        )
        standing = found.standings[0]
        low, high = standing.interval
        print(f"{name}: {better} won {standing.win_rate:.0%} ({low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
