"""The real app, run by its real entry point, but printing a line of JSON for each frame it shows.

The app imports all of this anyway, and pays for the printing: its figures are a little the worse.
"""

import json
import os
import sys
import time

from handheld.cli import main
from handheld.device.window import Device
from handheld.ui.loop import Loop

# isort: split
import pygame

WITH_PAD = "--pad" in sys.argv  # the probe's own flag


def watch(app):
    device, window = app.device, pygame.display.get_wm_info()["window"]
    woke, drawn, lifts, pad = time.thread_time(), None, 0, None

    def wait(timeout, lend):
        nonlocal woke, lifts, pad
        inputs = Device.wait(device, timeout, lend)
        if WITH_PAD and drawn and not pad:
            from tests.handheld.device.pad import Pad

            pad = Pad()
            Device.wait(device, 0)
            # One press, to show that the app hears it.
            for down in True, False:
                pad.set("down", down)
                inputs += Device.wait(device, 0)
        woke = time.thread_time()
        lifts += sum(type(each).__name__ == "StylusUp" for each in inputs)
        return inputs

    def show():
        nonlocal drawn
        Device.show(device)
        frame = {"time": time.monotonic(), "cost": time.thread_time() - woke, "lifts": lifts}
        frame |= {"layer": type(app.top).__name__, "at_rest": app.top.at_rest}
        if table := next((layer for layer in app.stack if hasattr(layer, "referee")), None):
            frame["flights"] = len(table.reel.beat.flights) if app.top.moving else 0
            frame["moves"], frame["thinking"] = table.sitting.match.move_count, table.thinking
            frame["showing_move"] = bool(table.telling)
        frame["pad"] = app.top.focus is not None and pad is not None
        if app.canvas is not drawn:
            drawn = app.canvas
            frame["texts"] = [text.text for text in drawn.texts]
            frame["targets"] = {name_of(it): (it.ring or it.rect).center for it in drawn.targets}
            left, top = pygame.display.get_window_position()
            area = device.layout.screen.move(left, top)
            frame["place"] = window, area.x, area.y, device.layout.scale
        os.write(1, f"{json.dumps(frame)}\n".encode())

    device.wait, device.show = wait, show


def name_of(target):
    if not target.tap:
        return ""
    if target.ring and target.first:
        return "playable card"
    return str(target.key[-1] if isinstance(target.key, tuple) else target.key)


def run(loop, *arguments, real=Loop.run, **keywords):
    watch(loop.app)
    real(loop, *arguments, **keywords)


if __name__ == "__main__":
    Loop.run = run
    sys.exit(main([word for word in sys.argv[1:] if word != "--pad"]))
