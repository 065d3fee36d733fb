"""Peak memory in a round of Ponker against six experts, with sound and animation."""

from tests.benchmarks.figures import at_most, mebibytes
from tests.benchmarks.window import floor, processes
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import at_a_card, plain_move, played, resume, stored
from tests.benchmarks.window.watched import Watched


def figures(dice):
    match = played("ponker", dice, lambda match: match.round_over, players=7)
    others = [played(game, dice, at_a_card) for game in ("pentagon", "pinochle")]
    with open_desk() as desk:
        bare = floor.bare_window(desk, frames=10).peak
        for limit, what, earlier in (
            (1.3, "Peak memory, at a seven-player table", []),
            (1.5, "… after playing the other two games", others),
        ):
            yield at_most(limit, what, peak(desk, earlier, match), floor.NAME, bare, mebibytes)


def peak(desk, earlier, match):
    with Watched(desk, folder=stored(desk, *earlier, match, level="expert", speed="fast")) as app:
        for other in earlier:
            resume(app, other)
            plain_move(app)
            app.settle()
            app.tap("x", lambda frame: frame.layer == "Today")
        resume(app, match)
        plain_move(app)
        while not app.settle().find("Next round|Result"):
            plain_move(app)
        return processes.memory(app.process, "VmHWM")
