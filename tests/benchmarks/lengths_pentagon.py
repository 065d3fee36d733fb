"""How long a match of Pentagon takes, for New game: `python -m tests.benchmarks.lengths_pentagon`.

The table's time for a move comes from a match tapped through the real app at normal speed. It is
multiplied by the moves in many matches of normal players, and a person's time is added for seat 0.
"""

import os
import tempfile
from statistics import median

from engine import computer_move, new_match
from engine.pentagon import GAME
from tests.benchmarks.pace import Counted
from tests.benchmarks.pairings import FIRST_SEED
from tests.handheld.playing import play_match

MATCHES = 21
SECONDS_TO_CHOOSE, SECONDS_TO_TAP, SECONDS_AT_THE_SCORE = 2.5, 1, 5  # assumed, of a person


def seconds_a_move():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        user = Counted(folder)
        user.sit("pentagon", FIRST_SEED, 3, GAME.presets[1].options)
        play_match(user)
        seconds = user.waited / 1000 / user.match.move_count
        user.switch_off()
    return seconds


def minutes(seed, players, preset, a_move):
    match, seconds = new_match("pentagon", seed, players, preset.options), 0
    while (seat := match.to_move) is not None:
        legal = match.legal_moves()
        if match.round_over:
            seconds += SECONDS_AT_THE_SCORE
        elif seat == 0:
            seconds += SECONDS_TO_CHOOSE if legal[1:] else SECONDS_TO_TAP
        match.play(computer_move(match.view(seat), "normal", seed) if legal[1:] else legal[0])
    return (seconds + a_move * match.move_count) / 60


if __name__ == "__main__":
    a_move = seconds_a_move()
    print(f"{a_move:.2f} s a move")
    for preset in GAME.presets:
        for form in GAME.forms:
            seeds = range(FIRST_SEED, FIRST_SEED + MATCHES)
            middle = median(minutes(seed, form.players, preset, a_move) for seed in seeds)
            print(f"{preset.name}, {form.name}: {middle:.1f} minutes", flush=True)
