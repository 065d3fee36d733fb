"""Peak memory over rounds of Ponker against six experts, with sound and animation."""

import engine
from tests.benchmarks.figures import at_most, mebibytes
from tests.benchmarks.window import floor, processes
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import plain_move, played, resume, stored
from tests.benchmarks.window.watched import Watched


def figures(dice):
    with open_desk() as desk:
        bare = floor.bare_window(desk, frames=10).peak
        match = played("ponker", dice, lambda match: match.round_over, players=7)
        others = [played(game, dice, lambda match: match.round == 3) for game in engine.GAMES[:2]]
        peaks = [
            play_a_round(desk, match, stored(desk, *shelf, level="expert", speed="fast"))
            for shelf in ([match], [*others, match])
        ]
    what = "Peak memory, in a round against six experts"
    yield at_most(1.5, what, peaks[0], floor.NAME, bare, mebibytes)
    yield at_most(1.5, "… with the other two games stored", peaks[1], floor.NAME, bare, mebibytes)


def play_a_round(desk, match, folder):
    with Watched(desk, folder=folder) as app:
        resume(app, match)
        app.tap("Next round", lambda frame: not frame.at_rest)
        while not app.settle().find("Next round"):
            plain_move(app)
        return processes.memory(app.process, "VmHWM")
