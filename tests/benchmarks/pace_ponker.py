"""How much of Ponker is played, and not folded: python -m tests.benchmarks.pace_ponker [MATCHES]

A match is settled early if it is over before round 13, or has a lead that cannot be caught.
"""

import sys
from collections import Counter

from engine import computer_move, new_match
from engine.ponker import GAME
from tests.benchmarks.pairings import FIRST_SEED

LEAST_SHOWDOWNS, MOST_SETTLED = 0.55, 0.25  # at Kitchen table, with four players and with two


def pace(level, players, preset, matches):
    counts = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + matches):
        match, settled = new_match("ponker", seed, players, preset.options), False
        while True:
            if match.round_over:
                view = match.view(0)
                counts["rounds"] += 1
                counts["showdowns"] += bool(view.shown)
                counts["yours"] += any(one.seat == 0 for one in view.shown)
                settled |= match.round < 13 and (view.safe_leader is not None or bool(view.winners))
                if match.winners:
                    break
            match.play(computer_move(match.view(match.to_move), level, seed))
        counts["settled"] += settled
    return (
        counts["showdowns"] / counts["rounds"],
        counts["yours"] / matches,
        counts["settled"] / matches,
    )


def main(matches):
    print("| Level | Preset | Showdowns, 4 players | Yours a match | Settled early, 2 players | |")
    print("|---|---|---|---|---|---|")
    for level, fewer in (("easy", 1), ("normal", 1), ("expert", 5)):
        for preset in GAME.presets:
            showdowns, yours, _ = pace(level, 4, preset, matches // fewer // 4)
            *_, settled = pace(level, 2, preset, matches // fewer)
            met = showdowns >= LEAST_SHOWDOWNS and settled <= MOST_SETTLED
            verdict = ("met" if met else "**missed**") if preset is GAME.presets[0] else ""
            print(
                f"| {level} | {preset.name} | {showdowns:.0%} | {yours:.1f} | {settled:.0%} "
                f"| {verdict} |",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
