"""Remakes the pictures in docs/pictures, by playing the app: `python build/make.py screenshots`."""

import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from engine.ponker.stakes import KITCHEN_TABLE
from tests.handheld.playing import always_calls, match_where, play_round, sensible
from tests.handheld.user import User

# isort: split
import pygame

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
# A fixed clock, so that a picture changes only when the app does.
MORNING = time.strptime("2026-05-08 09:41 +0000", "%Y-%m-%d %H:%M %z")
DEVICE_WINDOW = (560, 904)

POSITIONS = {
    "pentagon": lambda: match_where(
        "pentagon",
        lambda view: view.ordered is not None and len(view.hand) > 6 and len(view.playable) > 1,
        3,
    ),
    "pinochle": lambda: match_where(
        "pinochle",
        lambda view: (
            view.round == 2 and len(view.trick) == 3 and 1 < len(view.playable) < 9 < len(view.hand)
        ),
    ),
}


def careless(view):
    return view.legal_moves[-1] if view.trick else sensible(view)


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, patch("time.localtime", lambda *_: MORNING):
        user = User(folder, bare=False)
        user.device.resize(DEVICE_WINDOW)
        user.step()
        pygame.image.save(pygame.display.get_surface(), PICTURES / "device.png")
        for game, position in POSITIONS.items():
            user.sit_at(position())
            user.screenshot(PICTURES / f"{game}.png", scale=2)
        user.sit("ponker", 8, 4, KITCHEN_TABLE.options)
        play_round(user, always_calls)
        user.screenshot(PICTURES / "ponker.png", scale=2)
        user.sit("pinochle", 3)
        play_round(user, careless)
        user.tap("Review")
        user.screenshot(PICTURES / "review.png", scale=2)
        user.switch_off()
    print(f"Wrote the pictures in {PICTURES}")


if __name__ == "__main__":
    main()
