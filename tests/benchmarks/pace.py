"""How many taps a match takes, and how long the table keeps its player waiting.

The real app is tapped on a clock of its own, so the figures are the same on every machine.
"""

import os
import tempfile
from statistics import median
from unittest.mock import patch

import engine
from tests.benchmarks import lengths
from tests.benchmarks.figures import Figure
from tests.handheld.playing import play_match
from tests.handheld.user import User

SEEDS = range(1_000_001, 1_000_006)
TABLES = {
    "Pentagon, Classic, for two": ("pentagon", 2, 1),
    "Pentagon, Quick, three people": ("pentagon", 3, 3),
    "Ponker, Kitchen table, for four": ("ponker", 4, 1),
}


class Counted(User):
    taps = waited = 0

    def click(self, pos, button=1):
        self.taps += 1
        super().click(pos, button)

    def step(self, ms=0):
        if self.app.top.moving:  # no frame is needed before the flight's end
            ms = max(0, self.table.reel.ends - self.time)
        self.waited += 0 if self.app.top.at_rest else ms
        super().step(ms)


def counts(game, players, people, seed):
    form = engine.new_match(game, 0, players).form
    with tempfile.TemporaryDirectory() as folder, patch("os.fsync", lambda _: None):
        user = Counted(folder)
        user.device.show = lambda: None
        user.sit(game, seed, players, form.proposed and form.proposed.options, people=range(people))
        play_match(user)
        replay, own = user.match.copy(moves=0), 0
        for move in user.match.moves:
            own += replay.to_move < people and move != "deal"
            replay.play(move)
        user.switch_off()
    return user.taps, own, user.waited / 60_000


def figures(dice):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        for name, table in TABLES.items():
            matches = [counts(*table, seed) for seed in SEEDS]
            taps, moves, minutes = map(median, zip(*matches, strict=True))
            yield Figure(
                f"A match of {name}",
                f"{taps} taps, and {minutes:.1f} minutes of watching",
                f"{moves} moves by people",
                f"{sum(it[0] for it in matches) / sum(it[1] for it in matches):.2f} taps a move",
            )
        with tempfile.TemporaryDirectory() as folder:
            user = User(folder)
            yield from lengths.figures(user.app)
            user.switch_off()
    finally:
        del os.environ["SDL_VIDEODRIVER"]
