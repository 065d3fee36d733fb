"""Decisions to measure on, from whole matches of Ponker."""

from itertools import count, islice
from random import Random

from engine import computer_move, new_match
from tests.benchmarks.pairings import FIRST_SEED

_EACH_MATCH = 25  # at most, so that a few long matches do not make up the sample


def positions(players, preset, wanted):
    """Matches that stand at a decision. Normal plays them, with one seat in three left to easy."""

    def every_match():
        for seed in count(FIRST_SEED + 1000 * players):
            match, found = new_match("ponker", seed, players, preset.options), []
            while (seat := match.to_move) is not None:
                found += [match.move_count] * (not match.round_over)
                level = "normal" if (seat + seed) % 3 else "easy"
                match.play(computer_move(match.view(seat), level, seed))
            yield from map(match.copy, Random(seed).sample(found, min(len(found), _EACH_MATCH)))

    return list(islice(every_match(), wanted))
