"""The real app, run by its real entry point, but printing a line of JSON for each frame it shows.

The app imports all of this anyway, and pays for the printing: its figures are a little the worse.
"""

# First, because it sets up what must be in place before pygame is imported.
from handheld.device.window import Device

# isort: split
import json
import os
import sys
import time

import pygame

from handheld.app import App
from handheld.cli import main


def watch(app):
    device, window = app.device, pygame.display.get_wm_info()["window"]
    woke, drawn, lifts = time.thread_time(), None, 0

    def wait(timeout, lend):
        nonlocal woke, lifts
        inputs = Device.wait(device, timeout, lend)
        woke = time.thread_time()
        lifts += sum(type(each).__name__ == "StylusUp" for each in inputs)
        return inputs

    def show():
        nonlocal drawn
        Device.show(device)
        frame = {"time": time.monotonic(), "cost": time.thread_time() - woke, "lifts": lifts}
        frame |= {"layer": type(app.top).__name__, "at_rest": app.top.at_rest}
        if play := next((layer.play for layer in app.stack if hasattr(layer, "play")), None):
            frame["flights"] = len(play.reel.beat.flights) if app.top.moving else 0
            frame["moves"], frame["showing_move"] = play.match.move_count, bool(play.telling)
            frame["thinking"] = play.thought is not None and play.thought.thread.is_alive()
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


def run(app, *arguments, real=App.run, **keywords):
    watch(app)
    real(app, *arguments, **keywords)


if __name__ == "__main__":
    App.run = run
    sys.exit(main())
