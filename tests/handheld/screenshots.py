"""Remakes the pictures in docs/pictures, by playing the app: `python build/make.py screenshots`."""

import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from tests.handheld.playing import always_calls, match_where
from tests.handheld.user import User

# isort: split
import pygame

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
# A fixed clock, so that a picture changes only when the app does.
MORNING = time.strptime("2026-05-08 09:41", "%Y-%m-%d %H:%M")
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
    "ponker": lambda: match_where(
        "ponker",
        lambda view: view.round == 2 and len(view.layout) == 3 and view.owed,
        7,
        choose=bets_now_and_then,
    ),
}


def bets_now_and_then(view):
    return "raise 40" if view.seat == 3 and "raise 40" in view.legal_moves else always_calls(view)


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, patch("time.localtime", lambda: MORNING):
        user = User(folder, bare=False)
        user.device.resize(DEVICE_WINDOW)
        user.step()
        pygame.image.save(pygame.display.get_surface(), PICTURES / "device.png")
        for game, position in POSITIONS.items():
            user.sit_at(position())
            user.screenshot(PICTURES / f"{game}.png", scale=2)
        user.switch_off()
    print(f"Wrote {len(POSITIONS) + 1} pictures to {PICTURES}")


if __name__ == "__main__":
    main()
