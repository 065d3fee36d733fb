"""Expert's longest thinks with a tenth of one core: the screen says so, and still answers."""

from itertools import pairwise

import engine
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.speed.timing import seconds
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import plain_move, played, resume, stored
from tests.benchmarks.window.slow_taps import answers, slowed
from tests.benchmarks.window.watched import Watched

POSITIONS = 15
UNEXPLAINED = 1.0  # the longest that the table may stand still without saying why
OFF_THE_MENU = (4, 40)


def figures(dice):
    waits, thinks = [], []
    with open_desk() as desk:
        for game in engine.GAMES:
            match = hard_position(game, dice)
            for look, results in ((use_the_menu, waits), (sit_through, thinks)):
                folder = stored(desk, match, level="expert")
                with Watched(desk, folder=folder) as app, slowed(app):
                    resume(app, match)
                    if app.frame.find("Continue"):  # the melds are on show
                        plain_move(app)
                    results += look(app)
    yield answers("Tap while expert thinks: the menu", waits)
    lengths, silences = zip(*thinks, strict=True)
    yield Figure(
        "A long think says that it is thinking",
        f"thinks of {', '.join(map(duration, lengths))}",
        "",
        f"silent for {duration(max(silences))} at most",
        f"within {UNEXPLAINED:.0f} s",
        # With no think long enough to need saying, nothing would have been shown.
        max(silences) < min(UNEXPLAINED, max(lengths)),
    )


def hard_position(game, dice):
    """Of some positions with an opponent to move, the one over which expert takes longest."""

    def suits(match):
        return match.to_move != 0 and len(match.legal_moves()) > 1 and dice.random() < 0.1

    def think(match):
        return seconds(engine.computer_move, match.view(match.to_move), "expert", match.seed)

    matches = [played(game, dice, suits) for _ in range(POSITIONS)]
    think(matches[0])  # loads the player
    return max(matches, key=think)


def use_the_menu(app):
    """Open and close it. A tap counts only if the think outlasts it."""
    waits = []
    while app.frame.thinking:
        for where, layer in (("Menu", "Menu"), (OFF_THE_MENU, "LiveTable")):
            wait = app.tap(where, lambda frame, layer=layer: frame.layer == layer)
            waits += [wait] * app.frame.thinking
    return waits


def sit_through(app):
    """How long the think lasts, and for how long the screen does not say so."""
    first, moves = len(app.frames) - 1, app.frame.moves
    app.until(lambda frame: frame.moves > moves or not frame.thinking)
    frames = app.frames[first:]
    spans = [(frame, after.time - frame.time) for frame, after in pairwise(frames)]
    silent = sum(span for frame, span in spans if not frame.reads("is thinking"))
    return [(sum(span for _, span in spans), silent)]
