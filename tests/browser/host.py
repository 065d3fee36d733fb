"""The app as the command line starts it, but with short matches and a clock that runs fast.

With no --game, it taps the match that Today offers to continue.
"""

import sys

from tests.handheld.device import player as mouse

# isort: split
import engine
from handheld import cli, launch
from handheld.beam import phone
from handheld.ui.frames import milliseconds
from handheld.ui.loop import Loop

HASTE = 12
SHORT = {"pentagon": {"target": 20}, "pinochle": {"rounds": 1}, "ponker": {"rounds": 2}}


def short_match(game, seed, players=None, options=None, new_match=engine.new_match):
    return new_match(game, seed, players, SHORT[game])


def switch_on(*parts, real=launch.switch_on):
    loop = real(*parts, clock=lambda: milliseconds() * HASTE)
    if "--game" not in sys.argv:
        loop.turn(sleep=False)
        game = engine.find_game(loop.app.store.unfinished[0].game)
        row = next(it for it in loop.app.canvas.targets if it.key == game.title)
        mouse.click(loop.app.device.to_window(row.rect.center), 1)
    return loop


if __name__ == "__main__":
    engine.new_match, launch.switch_on = short_match, switch_on
    phone.FRAME_MS *= HASTE
    Loop._longest_sleep = lambda loop, real=Loop._longest_sleep: -(-real(loop) // HASTE)
    sys.exit(cli.main())
