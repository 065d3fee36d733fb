"""What becomes of a level's contracts, and how long its moves take, when it plays every seat.

    python -m tests.benchmarks.contracts_pinochle normal 1000 --players 3 --option lowest_bid=180

First rounds are played, on game numbers that were not used for tuning. Times are CPU times.
"""

import argparse
from collections import Counter
from time import process_time

from engine import LEVELS, computer_move, new_match
from engine.pinochle import AuctionWon, Bid, Outcome, Passed
from handheld.commands.options import add_option_flag, parse_options
from tests.benchmarks.pairings import FIRST_SEED


def main():
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("deals", type=int)
    parser.add_argument("--players", type=int)
    add_option_flag(parser, "deck=80")
    asked = parser.parse_args()
    seen, seconds = Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + asked.deals):
        match = new_match("pinochle", seed, asked.players, parse_options(asked.option))
        while not match.round_over:
            view, start = match.view(match.to_move), process_time()
            match.play(computer_move(view, asked.level, seed))
            seconds.append(process_time() - start)
        *events, end = match.view(None).events
        seen["made"] += end.outcome is Outcome.MADE
        seen["conceded"] += end.outcome in (Outcome.CONCEDED, Outcome.NO_MARRIAGE)
        seen["dealer stuck"] += any(isinstance(it, AuctionWon) and it.stuck for it in events)
        seen["at the lowest bid"] += end.bid == match.options["lowest_bid"]
        seen["calls"] += sum(isinstance(it, Bid | Passed) for it in events)
        seen["contract"] += end.bid or 0
    print(", ".join(f"{name} {count / asked.deals:.3f}" for name, count in seen.items()))
    seconds.sort()
    p99, slowest = (1000 * seconds[at] for at in (len(seconds) * 99 // 100, -1))
    print(f"{len(seconds)} moves: 99% within {p99:.0f} ms, and the slowest {slowest:.0f} ms")


if __name__ == "__main__":
    main()
