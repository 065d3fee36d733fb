"""Somebody at a second app, which draws on a surface of its own and is served by the same loop."""

from handheld.device import inputs
from handheld.model.settings import Settings
from handheld.screens.start import Start
from handheld.screens.today import Today
from handheld.ui.app import App
from handheld.ui.frames import Frames
from handheld.ui.jobs import inline
from handheld.ui.offscreen import Offscreen
from tests.handheld.user import PAUSE, User


class Beside(User):
    """They share the host's store and time, and have their own settings, sounds and input."""

    def __init__(self, host, **settings):
        self.host = host
        self.keys_only = self.check_layout = False
        self.frame, self.on_frame = host.frame, None
        self.device = Offscreen()
        self.app = App(
            self.device, host.app.store, Start, inline, self.device, Settings(**settings)
        )
        self.app.open(Today(self.app))
        self.loop = Frames(self.app, lambda: self.time)
        host.app.duties.append(self.loop)
        self.step()

    @property
    def time(self):
        return self.host.time

    @time.setter
    def time(self, ms):
        self.host.time = ms

    def step(self, ms=0):
        self.host.step(ms)

    def give(self, *events):
        self.loop.turn(events)
        self.step()

    def click(self, pos, button=1):
        self.give(inputs.StylusDown(pos), inputs.StylusUp(pos))

    def key(self, name, settle=True):
        """By the device's own names: "action", "back", "soft_left"."""
        self.step(PAUSE * settle)
        self.give(inputs.Key(name))
        if settle:
            self.settle()
