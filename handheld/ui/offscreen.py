"""A device with no window, for an app that is seen and heard somewhere else."""

from pygame import Surface

from handheld.art.theme import SCREEN


class Offscreen:
    def __init__(self) -> None:
        self.screen = Surface(SCREEN.size, depth=32)
        self.visible, self.stays_awake = True, False
        self.fresh = False  # whoever takes the picture away clears this
        self.sounds: list[str] = []

    def show(self) -> None:
        self.fresh = True

    def wake(self) -> None:
        """It has no loop of its own to wake."""

    def play(self, name: str) -> None:
        self.sounds.append(name)
